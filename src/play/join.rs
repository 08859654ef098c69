//! A game made from somebody's message, and from what the player chose beside it.

use super::error::Refusal;
use crate::game::{BadHeaps, Ending, Game, Name, Opponent, Rules, Seat, Setup, Takes};
use crate::message::{Next, Reading};

#[derive(Clone)]
pub struct JoinChoices {
    pub opponent: Option<Opponent>,
    pub owner_name: Option<Name>,
    pub opponent_name: Option<Name>,
    /// These two count only where the message states none.
    pub ending: Option<Ending>,
    pub takes: Option<Takes>,
    /// Who moves next.
    pub next: Option<Seat>,
}

impl JoinChoices {
    pub fn game(self, reading: &Reading) -> Result<Game, Refusal> {
        if reading.start.total() == 0 {
            return Err(Refusal::BadHeaps(BadHeaps::NoStones));
        }
        let (usual_opponent, usual_next) = match reading.next {
            Next::Reader => (Opponent::Message, Seat::Owner),
            Next::Sender(_) => (Opponent::Message, Seat::Opponent),
            // A game's text does not say who played. Here no one moves before the player can look.
            Next::Seat(seat) => (Opponent::Local, seat),
        };
        let setup = Setup {
            start: reading.start,
            rules: Rules {
                ending: reading.ending.or(self.ending).unwrap_or(reading.rules().ending),
                takes: reading.takes.or(self.takes).unwrap_or(Takes::Any),
            },
            starter: self.next.unwrap_or(usual_next).after(reading.moves().len()),
            owner_name: self.owner_name,
            opponent_name: self.opponent_name,
            ..Setup::default()
        };
        setup.rules.check_start(&setup.start)?;
        Ok(Game::replay(setup.against(self.opponent.unwrap_or(usual_opponent)), reading.moves())?)
    }
}
