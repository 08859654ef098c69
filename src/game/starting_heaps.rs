//! The starting positions on offer.

use super::{BadHeaps, Dice, Direction, Ending, Keyword, Position, Rules, Setup, Takes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingHeaps {
    Three,
    Four,
    Five,
    Simple,
    Standard,
    Complex,
}

impl StartingHeaps {
    pub const ALL: [Self; 6] =
        [Self::Three, Self::Four, Self::Five, Self::Simple, Self::Standard, Self::Complex];

    pub fn position(self) -> Position {
        match self {
            Self::Three => const { Position::of([1, 3, 5]) },
            Self::Four => const { Position::of([1, 3, 5, 7]) },
            Self::Five => const { Position::of([3, 4, 5, 6, 7]) },
            Self::Simple => const { Position::of([1, 2, 3]) },
            Self::Standard => const { Position::of([3, 4, 5]) },
            Self::Complex => const { Position::of([2, 5, 7, 9]) },
        }
    }
}

/// One heap is a game only with a take limit, so each of these brings its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OneHeapGame {
    Ten,
    TwentyOne,
    RaceTo20,
    RaceTo100,
}

impl Keyword for OneHeapGame {
    const ALL: &[Self] = &[Self::Ten, Self::TwentyOne, Self::RaceTo20, Self::RaceTo100];

    fn keyword(self) -> &'static str {
        match self {
            Self::Ten => "ten",
            Self::TwentyOne => "twenty-one",
            Self::RaceTo20 => "race-20",
            Self::RaceTo100 => "race-100",
        }
    }
}

impl OneHeapGame {
    pub fn of(setup: &Setup) -> Option<Self> {
        let wanted = (setup.start, setup.rules.takes, setup.counting);
        Self::ALL.iter().copied().find(|it| (it.position(), it.takes(), it.counting()) == wanted)
    }

    pub fn setup(self) -> Setup {
        let rules = Rules { ending: Ending::Normal, takes: self.takes() };
        Setup { start: self.position(), rules, counting: self.counting(), ..Setup::default() }
    }

    pub fn position(self) -> Position {
        match self {
            Self::Ten => const { Position::of([10]) },
            Self::TwentyOne => const { Position::of([21]) },
            Self::RaceTo20 => const { Position::of([20]) },
            Self::RaceTo100 => const { Position::of([100]) },
        }
    }

    pub fn takes(self) -> Takes {
        let most = match self {
            Self::Ten | Self::RaceTo20 => 2,
            Self::TwentyOne => 3,
            Self::RaceTo100 => 10,
        };
        Takes::up_to(most).unwrap_or(Takes::Any)
    }

    pub fn counting(self) -> Direction {
        match self {
            Self::Ten | Self::TwentyOne => Direction::Down,
            Self::RaceTo20 | Self::RaceTo100 => Direction::Up,
        }
    }
}

/// A random start, in which every heap has a move. Fails if no position has that many heaps.
pub fn deal(heaps: usize, takes: Takes, dice: &mut Dice) -> Result<Position, BadHeaps> {
    let (fewest, most) = match (heaps, takes) {
        // Enough for three rounds, so that the end is not in sight from the start.
        (1, _) => ((3 * takes.round()).min(70), 7 * takes.round()),
        (_, Takes::Any | Takes::UpTo(_)) => (1, 7),
        (_, Takes::Only(_)) => (takes.least(), 2 * takes.round()),
    };
    let sizes = fewest.max(takes.least())..=most.min(Position::MAX_STONES);
    Position::new((0..heaps).map(|_| dice.roll(sizes.clone())))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_deal_suits_what_a_turn_may_take() {
        for (heaps, takes, fewest, most) in [
            (1, "1-3", 12, 28),
            (1, "1,3,4", 15, 35),
            (1, "1-60", 70, 100),
            (1, "100", 100, 100),
            (3, "1-3", 1, 7),
            (3, "8,9", 8, 34),
        ] {
            let deal = |seed| deal(heaps, takes.parse().unwrap(), &mut Dice::new(seed)).unwrap();
            let sizes = BTreeSet::from_iter((0..500).flat_map(|seed| deal(seed).sizes()));
            assert_eq!(sizes, BTreeSet::from_iter(fewest..=most), "{heaps} heaps, {takes}");
        }
    }
}
