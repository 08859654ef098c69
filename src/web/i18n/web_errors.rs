//! Why a request or a field is refused.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::game::{BadHeaps, BadTakes, IllegalMove, Name, NotARace, Position, Rules, Unplayable};
use crate::learning::{Machine, MachineGame};
use crate::play::{ActionError, Limited, PlayError};
use crate::store::{MAX_GAMES, StoreError};
use crate::web::forms::FieldError;
use crate::web::http::WebError;

/// How much of a word that is not a number is quoted back.
const QUOTED_CHARS: usize = 20;

pub struct ErrorWords {
    pub heading: Markup,
    pub text: Markup,
}

impl Catalogue {
    pub fn problem(&self, problem: &WebError) -> ErrorWords {
        let (heading, text) = match problem {
            WebError::NotFound => (self.problem_not_found(), self.problem_not_found_text()),
            WebError::WrongMethod => {
                (self.problem_wrong_method(), self.problem_wrong_method_text())
            }
            WebError::Malformed => (self.problem_malformed(), self.problem_malformed_text()),
            WebError::NotAForm => (self.problem_not_a_form(), self.problem_not_a_form_text()),
            WebError::NeedsCookie => {
                (self.problem_needs_cookie(), self.problem_needs_cookie_text())
            }
            WebError::CrossSite => (self.problem_cross_site(), self.problem_cross_site_text()),
            WebError::OtherPlayersPage { .. } => {
                (self.players_title(), self.other_players_refused())
            }
            WebError::RemovedPlayersPage => (self.removed_players(), self.removed_players_text()),
            WebError::PlayersChanged => (self.players_title(), self.players_changed()),
            WebError::TooSlow => (self.problem_too_slow(), self.problem_too_slow_text()),
            WebError::TooLarge { max_bytes } => {
                (self.problem_too_large(), self.problem_too_large_text(max_bytes / 1024))
            }
            WebError::Busy => (self.problem_busy(), self.problem_busy_text()),
            WebError::Internal => (self.problem_internal(), self.problem_internal_text()),
            WebError::Field(error) => (self.problem_refused(), self.field_error(error)),
            WebError::Play(error) => self.play_error(error),
        };
        ErrorWords { heading, text }
    }

    fn play_error(&self, error: &PlayError) -> (Markup, Markup) {
        match error {
            PlayError::NoSuchGame | PlayError::OtherPlayersGame(_) => {
                (self.problem_no_such_game(), self.problem_no_such_game_text())
            }
            PlayError::Damaged(_) => (self.problem_damaged(), self.problem_damaged_text()),
            PlayError::Stale => (self.problem_stale(), self.problem_stale_text()),
            PlayError::ClimbMovedOn => (self.problem_stale(), self.climb_moved_on()),
            PlayError::DayEnded => (self.daily_title(), self.daily_ended()),
            PlayError::NotYet => (self.problem_not_yet(), self.problem_not_yet_text()),
            PlayError::Refused(refusal) => (self.problem_refused(), self.refusal(refusal)),
            PlayError::TooManyGames => {
                (self.problem_too_many_games(), self.problem_too_many_games_text(MAX_GAMES))
            }
            PlayError::TooFast { limited: Limited::Answers, .. } => {
                (self.problem_too_many_answers(), self.problem_too_many_answers_text())
            }
            PlayError::TooFast { limited: Limited::NewGames, per_minute, retry_seconds } => (
                self.problem_too_fast(),
                self.problem_too_fast_text(arg::Most(per_minute), arg::Seconds(retry_seconds)),
            ),
            PlayError::Store(StoreError::Overloaded) => {
                (self.problem_busy(), self.problem_busy_text())
            }
            PlayError::Store(StoreError::Closed) => {
                (self.problem_closed(), self.problem_closed_text())
            }
            PlayError::Store(StoreError::NotSaved(_)) => {
                (self.problem_not_saved(), self.problem_not_saved_text())
            }
            PlayError::Store(StoreError::Unreadable(_)) => {
                (self.problem_internal(), self.problem_internal_text())
            }
        }
    }

    pub fn field_error(&self, error: &FieldError) -> Markup {
        match error {
            FieldError::NotAChoice { field, keywords } => {
                self.field_not_a_choice(arg::Field(*field), arg::Keywords(self.in_a_row(keywords)))
            }
            FieldError::NotAComputer => self.field_not_a_computer(),
            FieldError::BadHeaps(bad) => self.bad_heaps(bad),
            FieldError::BadHeapCount => self.field_bad_count(Position::MAX_HEAPS),
            FieldError::BadTakeLimit => self.field_bad_limit(Position::MAX_STONES),
            FieldError::BadTakes(bad) => self.bad_takes(bad),
            FieldError::TakesAndLimit => self.takes_and_limit(),
            FieldError::NotARace(NotARace::SeveralHeaps) => self.race_has_one_heap(),
            FieldError::NotARace(NotARace::NoLimit) => self.race_needs_limit(Position::MAX_STONES),
            FieldError::NotARace(NotARace::ByMessage) => self.race_not_by_message(),
            FieldError::BadTarget => self.race_bad_target(Position::MAX_STONES),
            FieldError::NotOnTheTrack { target } => self.race_bad_number(target),
            FieldError::BadMachineHeap => self.machine_bad_heap(MachineGame::MAX_STONES),
            FieldError::BadPractice => self.machine_bad_practice(Machine::MAX_PRACTICE),
            FieldError::BadMachineState => self.machine_bad_address(),
            FieldError::BadSeed => self.field_bad_seed(),
            FieldError::BadCode => self.code_wrong(),
            FieldError::TooFewPositions => self.field_too_few_positions(),
            FieldError::TooManyHeapsToChart => self.field_too_many_to_chart(),
            FieldError::BadTypedMove => self.field_bad_typed_move(),
            FieldError::BadSheetNumber => self.field_bad_sheet(),
            FieldError::NameTooLong => self.field_name_too_long(Name::MAX_CHARS),
            FieldError::NoMove => self.field_no_move(),
            FieldError::NoAnswer => self.field_no_answer(),
            FieldError::NoSide => self.import_no_side(),
            FieldError::NoSuchPlayer { count } => self.players_no_such(count),
            FieldError::TooManyPlayers { most } => self.players_full(most),
            FieldError::OnlyPlayer => self.players_only(),
            FieldError::NoAction => self.field_no_action(),
            FieldError::Refused(refusal) => self.refusal(refusal),
        }
    }

    fn refusal(&self, refusal: &ActionError) -> Markup {
        match refusal {
            ActionError::IllegalMove(why) => self.illegal_move(*why),
            ActionError::BadHeaps(bad) => self.bad_heaps(bad),
            ActionError::BadMessage(fault, quote) => self.fault(fault, quote.as_deref()),
            ActionError::OwnTurn => self.refused_own_turn(),
            ActionError::AlreadyOver => self.refused_already_over(),
            ActionError::OpponentsTurn => self.refused_opponents_turn(),
            ActionError::NothingToUndo => self.refused_undo(),
            ActionError::UndoIsOff => self.refused_undo_is_off(),
            ActionError::NothingToRedo => self.refused_redo(),
            ActionError::NotByMessage => self.refused_not_by_message(),
            ActionError::NothingToSend => self.refused_nothing_to_send(),
            ActionError::Unplayable(Unplayable::NoMove { least }) => self.takes_no_move(least),
            ActionError::Unplayable(Unplayable::TooManyHeapsToSearch) => {
                self.takes_too_many_heaps(Rules::MAX_SEARCHED_HEAPS)
            }
            ActionError::NoHelpByMessage => self.refused_help(),
            ActionError::HelpIsOff => self.refused_help_is_off(),
            ActionError::NoStrongerComputer => self.refused_stronger(),
            ActionError::NoWeakerComputer => self.refused_weaker(),
            ActionError::NoSuchRetry => self.refused_retry(),
            ActionError::NoRevision => self.refused_no_revision(),
        }
    }

    fn illegal_move(&self, why: IllegalMove) -> Markup {
        match why {
            IllegalMove::GameOver => self.illegal_game_over(),
            IllegalMove::NoSuchHeap(heap) => self.illegal_no_such_heap(heap),
            IllegalMove::TakesNothing => self.illegal_takes_nothing(),
            IllegalMove::TooFewStones { heap, has } => {
                self.illegal_too_few(arg::Count(has), arg::Heap(heap))
            }
            IllegalMove::OverLimit(most) => self.illegal_over_limit(most.get()),
            IllegalMove::NotInSet(set) => self.illegal_not_in_set(self.amounts(set)),
        }
    }

    fn bad_heaps(&self, bad: &BadHeaps) -> Markup {
        match bad {
            BadHeaps::NoHeaps => self.heaps_none(),
            BadHeaps::NoStones => self.heaps_no_stones(),
            BadHeaps::TooManyHeaps => self.heaps_too_many(Position::MAX_HEAPS),
            BadHeaps::TooManyStones => self.heaps_too_tall(Position::MAX_STONES),
            BadHeaps::NotANumber(word) => self.heaps_not_a_number(quoted(word)),
        }
    }

    fn bad_takes(&self, bad: &BadTakes) -> Markup {
        match bad {
            BadTakes::Empty => self.takes_none(),
            BadTakes::Zero => self.takes_zero(),
            BadTakes::TooLarge => self.takes_too_large(Position::MAX_STONES),
            BadTakes::NotAnAmount(word) => self.takes_not_an_amount(quoted(word)),
        }
    }
}

fn quoted(word: &str) -> String {
    word.chars().take(QUOTED_CHARS).collect()
}
