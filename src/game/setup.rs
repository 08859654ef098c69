//! Everything that is settled before the first move.

use super::{Direction, Ending, Kind, Name, Position, Rules, StartingHeaps};

/// A choice that forms, links and the database all spell the same way. Spellings never change.
pub trait Keyword: Copy + 'static {
    const ALL: &[Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.keyword().eq_ignore_ascii_case(text.trim()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Player A, whose browser holds the game.
    Owner,
    /// Player B.
    Opponent,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::Owner => Self::Opponent,
            Self::Opponent => Self::Owner,
        }
    }

    /// Who is to move `moves` moves after this seat was, or equally before.
    pub fn after(self, moves: usize) -> Self {
        if moves.is_multiple_of(2) { self } else { self.other() }
    }
}

impl Keyword for Seat {
    const ALL: &[Self] = &[Self::Owner, Self::Opponent];

    fn keyword(self) -> &'static str {
        match self {
            Self::Owner => "me",
            Self::Opponent => "opponent",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Medium,
    Optimal,
}

impl Strength {
    pub fn stronger(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Optimal),
            Self::Optimal => None,
        }
    }

    pub fn weaker(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Optimal => Some(Self::Medium),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strength),
    /// A second person at the same device.
    Local,
    /// A correspondent, whose moves are pasted in.
    Message,
}

impl Opponent {
    pub const OPTIMAL: Self = Self::Computer(Strength::Optimal);

    /// `None` for a person.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Computer(strength) => Some(strength),
            Self::Local | Self::Message => None,
        }
    }
}

impl Keyword for Opponent {
    const ALL: &[Self] = &[
        Self::Computer(Strength::Easy),
        Self::Computer(Strength::Medium),
        Self::OPTIMAL,
        Self::Local,
        Self::Message,
    ];

    fn keyword(self) -> &'static str {
        match self {
            Self::Computer(Strength::Easy) => "easy",
            Self::Computer(Strength::Medium) => "medium",
            Self::Computer(Strength::Optimal) => "optimal",
            Self::Local => "local",
            Self::Message => "message",
        }
    }
}

/// How two people sit at one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Beside,
    Opposite,
}

impl Keyword for Seating {
    const ALL: &[Self] = &[Self::Beside, Self::Opposite];

    fn keyword(self) -> &'static str {
        match self {
            Self::Beside => "beside",
            Self::Opposite => "opposite",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: Position,
    pub rules: Rules,
    pub counting: Direction,
    pub opponent: Opponent,
    pub starter: Seat,
    pub owner_name: Option<Name>,
    pub opponent_name: Option<Name>,
    pub seating: Seating,
    pub kind: Kind,
    /// The setting Help, which games made from this one keep. Ask [`Setup::allows`] what holds.
    pub has_hints: bool,
    /// Fixes the computer's replies. With none, each game has its own.
    pub seed: Option<u64>,
}

impl Default for Setup {
    /// What the blank fields of a form or a link stand for.
    fn default() -> Self {
        Self {
            start: StartingHeaps::Three.position(),
            rules: Rules::plain(Ending::Normal),
            counting: Direction::Down,
            opponent: Opponent::Computer(Strength::Medium),
            starter: Seat::Owner,
            owner_name: None,
            opponent_name: None,
            seating: Seating::Beside,
            kind: Kind::Plain,
            has_hints: true,
            seed: None,
        }
    }
}

impl Setup {
    /// The game that a newcomer finds, and can win by guessing.
    pub fn first_visit() -> Self {
        Self { opponent: Opponent::Computer(Strength::Easy), ..Self::default() }
    }

    /// The game that correspondents play unless they agree on another.
    pub fn standard_by_message() -> Self {
        Self {
            start: StartingHeaps::Standard.position(),
            rules: Rules::plain(Ending::Misere),
            opponent: Opponent::Message,
            ..Self::default()
        }
    }

    /// What is played against an opponent when nothing else is said.
    pub fn default_against(opponent: Option<Opponent>) -> Self {
        match opponent {
            Some(Opponent::Message) => Self::standard_by_message(),
            _ => Self::default(),
        }
    }

    /// Sets the opponent, and keeps only the names and the seating that such a game has.
    pub fn against(self, opponent: Opponent) -> Self {
        let is_person = !matches!(opponent, Opponent::Computer(_));
        Self {
            opponent,
            owner_name: self.owner_name.filter(|_| opponent == Opponent::Local),
            opponent_name: self.opponent_name.filter(|_| is_person),
            seating: if opponent == Opponent::Local { self.seating } else { Seating::Beside },
            ..self
        }
    }

    pub fn name(&self, seat: Seat) -> Option<&str> {
        match seat {
            Seat::Owner => self.owner_name.as_ref(),
            Seat::Opponent => self.opponent_name.as_ref(),
        }
        .map(Name::as_str)
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Opponent && matches!(self.opponent, Opponent::Computer(_))
    }

    /// Whether that seat's moves are made on the board.
    pub fn is_at_board(&self, seat: Seat) -> bool {
        seat == Seat::Owner || self.opponent == Opponent::Local
    }
}
