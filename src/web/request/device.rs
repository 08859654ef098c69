//! The players who share one browser, and which of them is playing. Only its cookies know them.

use uuid::Uuid;

use super::animal::Animal;
use crate::game::Keyword;
use crate::store::PlayerId;
use crate::web::urls::mark_of;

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
        let id = playing.or(players.first().map(|first| first.id)).unwrap_or_else(new_id);
        let listed = players.iter().copied().find(|player| player.id == id);
        let playing = match (listed, free_animal(&players)) {
            (Some(listed), _) => listed,
            (None, Some(animal)) => {
                players.push(DevicePlayer { animal, id });
                DevicePlayer { animal, id }
            }
            // The list is full, so an id that it lacks is a mangled copy of one of them.
            (None, None) => players[0],
        };
        Self { players, playing, has_list, is_new }
    }

    pub fn players(&self) -> &[DevicePlayer] {
        &self.players
    }

    pub fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    /// The animal of the one who is playing. Someone who plays alone is never shown theirs.
    pub fn shown_animal(&self) -> Option<Animal> {
        self.is_shared().then_some(self.playing.animal)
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

    pub fn marked(&self, mark: &str) -> Option<DevicePlayer> {
        self.players.iter().copied().find(|player| player.mark() == mark)
    }

    pub fn is_full(&self) -> bool {
        free_animal(&self.players).is_none()
    }

    /// `None` if the device is full.
    pub fn with_new_player(&self) -> Option<Self> {
        let new = DevicePlayer { animal: free_animal(&self.players)?, id: new_id() };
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
        mark_of(self.players.iter().map(|player| player.id))
    }
}

impl DevicePlayer {
    pub fn mark(&self) -> String {
        mark_of([self.id])
    }
}

fn new_id() -> PlayerId {
    PlayerId(Uuid::new_v4())
}

fn free_animal(players: &[DevicePlayer]) -> Option<Animal> {
    Animal::ALL.iter().copied().find(|&animal| players.iter().all(|it| it.animal != animal))
}
