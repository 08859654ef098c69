//! The end of a game: a scene, one large button, and at most two small ones.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use crate::game::{Game, Kind, Opponent, Setup, Strength};
use crate::learning::{Course, Lesson, LessonsWon};
use crate::play::{FollowUp, dealt_again, new_id};
use crate::store::StoredGame;
use crate::web::board::GameFields;
use crate::web::request::PageContext;
use crate::web::ui::{Button, Link, Mood, Picture};
use crate::web::urls::{Offer, OpenHelp};

#[derive(Template)]
#[template(path = "game/game_over.html")]
pub struct GameOver<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    game: &'a Game,
    setup: &'a Setup,
    /// On a shared device somebody here has always won.
    pub is_win: bool,
    lessons_won: LessonsWon,
    next_step: Option<Link>,
    fields: GameFields,
    /// For the game that a button would make.
    next_id: Uuid,
}

impl HtmlSafe for GameOver<'_> {}

impl<'a> GameOver<'a> {
    /// `None` until the game is over.
    pub fn new(
        t: &'a PageContext,
        stored: &'a StoredGame,
        open_help: OpenHelp,
        lessons_won: LessonsWon,
        next_step: Option<Link>,
    ) -> Option<Self> {
        let (game, setup) = (&stored.game, stored.game.setup());
        let is_win = setup.is_at_board(game.winner()?);
        let (fields, next_id) = (GameFields::of(stored, open_help), new_id());
        Some(Self { t, stored, game, setup, is_win, lessons_won, next_step, fields, next_id })
    }

    /// A lesson or a puzzle is against Optimal too, but is set up to be won.
    pub fn is_triumph(&self) -> bool {
        match self.setup.kind {
            Kind::Lesson(_) | Kind::Test(_) => self.finishes_course(),
            Kind::Puzzle(_) => false,
            _ => self.is_win && self.setup.opponent == Opponent::OPTIMAL,
        }
    }

    fn finishes_course(&self) -> bool {
        let lesson = Lesson::of(self.setup).filter(|_| self.is_win);
        lesson.is_some_and(|lesson| self.lessons_won.finished_course_with(lesson))
    }

    fn scene(&self) -> Picture {
        match (self.is_triumph(), self.is_win) {
            (true, _) => Picture::Trophy,
            (false, true) => Picture::Sun,
            (false, false) => Picture::Rain,
        }
    }

    /// The large one first.
    fn buttons(&self) -> Vec<Button> {
        let t = self.t;
        if let Some(next) = self.next_in_course() {
            return [next.primary()]
                .into_iter()
                .chain(self.daily_lesson())
                .chain([self.review()])
                .collect();
        }
        let Some(strength) = self.setup.opponent.strength() else {
            let rematch = Button::action(Picture::Swap, t.game_rematch(), "rematch");
            return vec![rematch.primary(), self.review()];
        };
        let play_again = Button::action(Picture::Again, t.game_play_again(), "restart");
        match (self.is_win, strength.stronger(), strength.weaker()) {
            (true, Some(stronger), _) => {
                vec![self.take_on(stronger).primary(), play_again, self.review()]
            }
            (true, None, _) => vec![self.fresh_board().primary(), self.review()],
            // With help off, a class is looking for the trick by itself.
            (false, None, _) if self.lessons_won.is_empty() && self.setup.has_hints => {
                vec![self.learn_the_trick().primary(), self.try_again(), self.review()]
            }
            (false, _, Some(weaker)) => {
                let face = Picture::Computer(weaker, Mood::Calm);
                let easier = Button::action(face, t.game_easier(), "weaker");
                vec![self.try_again().primary(), easier, self.review()]
            }
            (false, _, None) => vec![self.try_again().primary(), self.review()],
        }
    }

    /// `None` outside the courses, the daily game and the puzzles.
    fn next_in_course(&self) -> Option<Button> {
        let step = self.next_step.clone()?;
        let is_repeated = !self.is_win && self.setup.kind.lesson().is_some();
        let picture = if is_repeated { Picture::Again } else { Picture::Next };
        Some(Button::link(picture, step.text, step.url))
    }

    /// `None` unless this is a daily game.
    fn daily_lesson(&self) -> Option<Button> {
        let Setup { kind, rules, start, .. } = self.setup;
        let (label, url) = match Lesson::that_teaches(*rules, start) {
            Some(lesson) => (self.t.game_learn_the_trick(), self.t.urls.lesson(lesson)),
            None => (self.t.nav_analysis(), self.t.urls.analysis(rules, start)),
        };
        kind.day().map(|_| Button::link(Picture::Wand, label, url))
    }

    fn review(&self) -> Button {
        let label = if self.is_win { self.t.game_review() } else { self.t.game_why_lost() };
        Button::link(Picture::Magnifier, label, self.t.urls.review(&self.stored.id))
    }

    fn take_on(&self, strength: Strength) -> Button {
        let face = Picture::Computer(strength, Mood::Calm);
        let label = match strength {
            Strength::Optimal => self.t.game_take_on_optimal(),
            _ => self.t.game_take_on_medium(),
        };
        if FollowUp::Stronger.may_be_hopeless(self.setup) {
            let setup = self.setup.clone().against(Opponent::Computer(strength));
            Button::link(face, label, self.first_or_second(setup))
        } else {
            Button::action(face, label, "stronger")
        }
    }

    fn try_again(&self) -> Button {
        let (setup, label) = (self.setup, self.t.game_try_again());
        if FollowUp::Restart.may_be_hopeless(setup) {
            Button::link(Picture::Again, label, self.first_or_second(setup.clone()))
        } else {
            Button::action(Picture::Again, label, "restart")
        }
    }

    fn fresh_board(&self) -> Button {
        let setup = dealt_again(self.setup.clone(), self.next_id);
        let url = self.first_or_second(setup.unwrap_or_else(|_| self.setup.clone()));
        Button::link(Picture::Die, self.t.game_new_board(), url)
    }

    fn learn_the_trick(&self) -> Button {
        let has_one_heap = self.setup.start.heap_count() == 1;
        let course = if has_one_heap { Course::Count } else { Course::Win };
        let url = match (self.setup.race(), course.lessons().next()) {
            (Some(race), _) => self.t.urls.race_analysis(race, 0),
            (None, Some(first)) => self.t.urls.lesson(first),
            (None, None) => self.t.urls.learn(),
        };
        Button::link(Picture::Wand, self.t.game_learn_the_trick(), url)
    }

    /// The page that shows this game, and asks who is to start it.
    fn first_or_second(&self, setup: Setup) -> String {
        let setup = Setup { kind: Kind::Plain, ..setup };
        self.t.urls.offer(&Offer { setup, player_chooses: true })
    }
}
