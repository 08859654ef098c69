//! The players who share one browser, and which of them is playing. Only its cookies know them.

use uuid::Uuid;

use super::animal::Animal;
use crate::game::Keyword;
use crate::store::PlayerId;

#[derive(Clone, Copy)]
pub struct DevicePlayer {
    pub animal: Animal,
    pub id: PlayerId,
}

#[derive(Clone)]
pub struct Device {
    /// In the order in which they were added. The one who is playing is among them.
    players: Vec<DevicePlayer>,
    pub playing: DevicePlayer,
    /// Whether the browser keeps a list of its players, as it does once it has had two.
    pub has_list: bool,
    /// Whether the browser sent no id, so that the player has just been made.
    pub is_new: bool,
}

impl Device {
    /// From what could be read of the cookies. Each makes up for what the other has lost.
    pub fn of(playing: Option<PlayerId>, mut players: Vec<DevicePlayer>) -> Self {
        let (has_list, is_new) = (!players.is_empty(), players.is_empty() && playing.is_none());
        let first = players.first().copied();
        let id = playing.or(first.map(|first| first.id)).unwrap_or_else(new_id);
        let listed = players.iter().copied().find(|player| player.id == id);
        let unlisted = free_animal(&players).filter(|_| listed.is_none());
        let unlisted = unlisted.map(|animal| DevicePlayer { animal, id });
        players.extend(unlisted);
        let playing = listed.or(unlisted).unwrap_or_else(|| players[0]);
        Self { players, playing, has_list, is_new }
    }

    pub fn players(&self) -> &[DevicePlayer] {
        &self.players
    }

    /// The animal of the one who is playing. Someone who plays alone is never shown theirs.
    pub fn shown_animal(&self) -> Option<Animal> {
        (self.players.len() > 1).then_some(self.playing.animal)
    }

    pub fn has(&self, animal: Animal) -> bool {
        self.players.iter().any(|player| player.animal == animal)
    }

    /// Counted from one.
    pub fn number_of(&self, animal: Animal) -> usize {
        self.players.iter().take_while(|player| player.animal != animal).count() + 1
    }

    pub fn numbered(&self, number: usize) -> Option<DevicePlayer> {
        self.players.get(number.checked_sub(1)?).copied()
    }

    pub fn player(&self, id: PlayerId) -> Option<DevicePlayer> {
        self.players.iter().copied().find(|player| player.id == id)
    }

    /// The one that a new player would get. `None` if the device is full.
    pub fn free_animal(&self) -> Option<Animal> {
        free_animal(&self.players)
    }

    /// `None` if the device is full.
    pub fn with_new_player(&self) -> Option<Self> {
        let new = DevicePlayer { animal: self.free_animal()?, id: new_id() };
        Some(Self::of(Some(new.id), [self.players(), &[new]].concat()))
    }

    pub fn switched_to(&self, playing: DevicePlayer) -> Self {
        Self { playing, ..self.clone() }
    }

    /// `None` if nobody would be left.
    pub fn without(&self, gone: DevicePlayer) -> Option<Self> {
        let left = Vec::from_iter(self.players.iter().copied().filter(|it| it.id != gone.id));
        let playing = Some(self.playing.id).filter(|&id| id != gone.id);
        (!left.is_empty()).then(|| Self::of(playing, left))
    }

    /// It changes when a player is added or removed, and with it what their numbers mean.
    pub fn mark(&self) -> String {
        mark(&self.players)
    }
}

impl DevicePlayer {
    pub fn mark(&self) -> String {
        mark(&[*self])
    }
}

/// Stands for these players in a page. It is a piece of a hash, which gives no id away.
fn mark(players: &[DevicePlayer]) -> String {
    let hash = |so_far, player: &DevicePlayer| Uuid::new_v5(&so_far, player.id.0.as_bytes());
    let (piece, ..) = players.iter().fold(Uuid::nil(), hash).as_fields();
    format!("{piece:08x}")
}

fn new_id() -> PlayerId {
    PlayerId(Uuid::new_v4())
}

fn free_animal(players: &[DevicePlayer]) -> Option<Animal> {
    Animal::ALL.iter().copied().find(|&animal| players.iter().all(|it| it.animal != animal))
}
