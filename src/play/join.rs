//! A game made from somebody's message, and from what the player chose beside it.

use uuid::Uuid;

use super::error::{ActionError, PlayError};
use super::service::{Play, Player};
use super::start::id_named_after;
use crate::game::{BadHeaps, Ending, Game, Kind, Name, Opponent, Rules, Seat, Setup, Takes};
use crate::message::{MessageError, Next, Reading, Terms};

#[derive(Clone)]
pub struct JoinChoices {
    pub opponent: Option<Opponent>,
    pub owner_name: Option<Name>,
    pub opponent_name: Option<Name>,
    pub ending: Option<Ending>,
    pub takes: Option<Takes>,
    /// If not, the last two count only where the message gives none that is clear.
    pub overrules: bool,
    /// Who moves next.
    pub next: Option<Seat>,
}

impl JoinChoices {
    pub fn game(self, reading: &Reading) -> Result<Game, ActionError> {
        if reading.start.total() == 0 {
            return Err(ActionError::BadHeaps(BadHeaps::NoStones));
        }
        let rules = self.rules(reading)?;
        rules.check_start(&reading.start)?;
        let (moves, end) = reading.play(rules)?;
        // Only a game by message is won with a move left: at one stone, or by resignation.
        let is_by_message = reading.game_text.is_by_message
            || reading.game_text.winner.is_some() && rules.has_move(&end);
        let (usual_opponent, usual_next) = match reading.next {
            Next::Reader => (Opponent::Message, Seat::Owner),
            Next::Sender(_) => (Opponent::Message, Seat::Opponent),
            Next::Seat(seat) if is_by_message => (Opponent::Message, seat),
            // The text does not say who played. Here no one moves before the player can look.
            Next::Seat(seat) => (Opponent::Local, seat),
        };
        let (opponent, next) =
            (self.opponent.unwrap_or(usual_opponent), self.next.unwrap_or(usual_next));
        // With no move made, the opponent knows of this game only if it is as they proposed it.
        let is_as_proposed = next == usual_next && !matches!(reading.next, Next::Seat(_));
        let setup = Setup {
            start: reading.start,
            rules,
            starter: next.after(moves.len()),
            owner_name: self.owner_name,
            opponent_name: self.opponent_name,
            kind: if is_as_proposed || !moves.is_empty() { Kind::Joined } else { Kind::Plain },
            ..Setup::default()
        };
        let mut game = Game::replay(setup.against(opponent), moves)?;
        if let (Some(winner), Next::Seat(_), Opponent::Message, None) =
            (reading.game_text.winner, reading.next, opponent, game.winner())
        {
            game.resign(if next == usual_next { winner.other() } else { winner })?;
        }
        Ok(game)
    }

    fn rules(&self, reading: &Reading) -> Result<Rules, MessageError> {
        if self.overrules {
            return reading.rules(self.ending, Some(self.takes.unwrap_or(Takes::Any)));
        }
        let Terms { ending, takes } = &reading.terms;
        let has_ending = ending.as_ref().is_some_and(|term| term.value.is_ok());
        let has_takes = takes
            .as_ref()
            .is_some_and(|term| term.get().is_ok_and(|takes| takes.value != Takes::Any));
        reading.rules(self.ending.filter(|_| !has_ending), self.takes.filter(|_| !has_takes))
    }
}

impl Play {
    /// As [`Self::start`]. But a player who goes back to the form only to add the opponent's name
    /// gets the game that it has already made, with that name.
    pub async fn join(
        &self,
        player: &Player,
        asked_id: Uuid,
        game: Game,
    ) -> Result<Uuid, PlayError> {
        if let (Opponent::Message, Some(name)) =
            (game.setup().opponent, &game.setup().opponent_name)
        {
            let id = id_named_after(player, asked_id, &game, None);
            if let Some(stored) = self.find(player, id).await?
                && stored.game.setup().opponent_name.as_ref().is_none_or(|given| given == name)
            {
                self.name_opponent(&stored, Some(name.clone())).await?;
                return Ok(id);
            }
        }
        self.start(player, asked_id, game).await
    }
}
