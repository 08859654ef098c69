//! The fields of Analysis and of the chart, read as a race.

use crate::game::{Ending, Keyword, NotARace, OneHeapGame, Position, Race, Rules, typed};
use crate::web::forms::{FieldError, FieldErrors, PositionForm, filled};
use crate::web::i18n::Catalogue;
use crate::web::ui::{Tile, Tiles};

/// A blank target is the race to 20, with its own limit unless another is given.
pub fn read_race(form: &mut PositionForm, errors: &mut FieldErrors) -> Option<Race> {
    let usual = OneHeapGame::RaceTo20;
    let ending = form.rules.read_ending(errors).unwrap_or(Ending::Normal);
    form.rules.ending = ending.keyword().to_owned();
    let target = filled(form.heaps());
    let start = target.map_or(Ok(usual.position()), Position::parse_start).ok();
    let start = start.filter(|start| start.heap_count() == 1);
    let start = errors.check("heaps", start.ok_or(FieldError::BadTarget));
    // Their own refusals speak of stones.
    let mut bad_takes = FieldErrors::default();
    let takes = match (form.rules.has_takes(), target) {
        (false, None) => Some(usual.takes()),
        _ => form.rules.read_takes(&mut bad_takes).filter(|_| bad_takes.is_empty()),
    };
    let field = bad_takes.0.first().map_or("max_take", |(field, _)| field);
    let takes = errors.check(field, takes.ok_or(FieldError::NotARace(NotARace::NoLimit)));
    Race::new(Rules { ending, takes: takes? }, start?).ok().filter(|_| errors.is_empty())
}

/// The position at the number `at`, which is 0 if blank.
pub fn read_position(race: Race, at: &str, errors: &mut FieldErrors) -> Option<Position> {
    let position = filled(at).map_or(Some(0), typed::number).and_then(|at| race.position(at));
    errors.check("at", position.ok_or(FieldError::NotOnTheTrack { target: race.target() }))
}

pub fn endings<'a>(t: &Catalogue, chosen: &'a str) -> Tiles<'a> {
    let tile = |ending: &Ending| Tile::new(ending.keyword(), t.race_ending_name(ending.keyword()));
    Tiles::new("ending", t.field_ending(), chosen, Ending::ALL.iter().map(tile).collect())
}
