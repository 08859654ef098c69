//! A game in a picture and a few words.

use crate::game::{Game, Takes};
use crate::web::i18n::{Catalogue, Markup, Sides};
use crate::web::race::RaceWords;
use crate::web::ui::Miniature;

pub struct Summary {
    pub miniature: Miniature,
    pub title: Markup,
    pub details: Vec<Markup>,
}

impl Summary {
    pub fn of(t: &Catalogue, game: &Game) -> Self {
        let (setup, position) = (game.setup(), game.position());
        let (mut details, now) = match RaceWords::of(t, setup) {
            Some(race) => {
                (vec![race.name(), race.ending_name(), race.adds_in_brief()], race.now(&position))
            }
            None => {
                let mut rules = vec![t.position(setup.start), t.ending(setup.rules.ending)];
                match setup.rules.takes {
                    Takes::Any => {}
                    Takes::UpTo(most) => rules.push(t.games_limit(most.get())),
                    Takes::Only(set) => rules.push(t.games_set(t.amounts(set))),
                }
                (rules, t.games_now(position).with_breaks())
            }
        };
        details.push(t.move_count(game.turns().len()));
        if game.winner().is_none() && !game.turns().is_empty() {
            details.push(now);
        }
        let title = t.game_title(setup).unwrap_or_else(|| Sides::new(t, setup).matchup());
        Self { miniature: Miniature::of_game(setup, position), title, details }
    }
}
