//! The machine that learns: a cup for each number of stones, with a token in it for each move.
//!
//! It throws away the last token that it drew in a game that it lost. That token is never a winning
//! move, since after one it would have met a cup with another in it, and drawn again.

mod round;

use crate::game::{Dice, Ending, Position, Rules, Seat, Setup};
use crate::strategy::{Solver, starter_to_win};
pub use round::Round;

use super::named_rules::UP_TO_2;

/// A record drops this many results at a time, so that it can be shown in rows of as many.
pub const RESULTS_IN_A_ROW: usize = 10;
const MAX_RESULTS: usize = 10 * RESULTS_IN_A_ROW;

/// What a machine plays: one heap, which has a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MachineGame {
    pub rules: Rules,
    pub start: Position,
}

impl MachineGame {
    pub const MAX_STONES: u32 = 21;
    pub const USUAL: Self = Self { rules: UP_TO_2, start: Position::of([8]) };

    pub fn allows(start: &Position) -> bool {
        start.heap_count() == 1 && (1..=Self::MAX_STONES).contains(&start.total())
    }

    /// The machine has the side that can win, or there would be nothing to learn.
    pub fn starter(self) -> Seat {
        starter_to_win(&self.setup()).other()
    }

    fn setup(self) -> Setup {
        Setup { rules: self.rules, start: self.start, ..Setup::default() }
    }

    /// The number of each cup.
    pub fn cups(self) -> impl Iterator<Item = u32> {
        1..=self.start.total()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub cup: u32,
    pub amount: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub games: u32,
    /// How many of them a person won.
    pub beaten: u32,
    /// Whether it won each of the latest.
    pub results: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Machine {
    pub game: MachineGame,
    pub thrown_away: Vec<Token>,
    pub record: Record,
    /// With the number of games, this fixes what it draws.
    pub seed: u64,
}

impl Machine {
    pub const MAX_PRACTICE: u32 = 1000;

    /// With full cups.
    pub fn new(game: MachineGame, seed: u64) -> Self {
        Self { game, thrown_away: Vec::new(), record: Record::default(), seed }
    }

    /// The tokens in a cup.
    pub fn tokens(&self, cup: u32) -> impl Iterator<Item = u32> {
        let amounts = self.game.rules.takes.amounts(cup);
        amounts.filter(move |&amount| !self.thrown_away.contains(&Token { cup, amount }))
    }

    /// The cups that had tokens, and have none left.
    pub fn emptied_cups(&self) -> impl Iterator<Item = u32> {
        let least = self.game.rules.takes.least();
        self.game.cups().filter(move |&cup| cup >= least && self.tokens(cup).next().is_none())
    }

    /// What it may take: a token's worth, or with an empty cup anything.
    fn choices(&self, cup: u32) -> Vec<u32> {
        let tokens = Vec::from_iter(self.tokens(cup));
        if tokens.is_empty() { self.game.rules.takes.amounts(cup).collect() } else { tokens }
    }

    /// Whether some draws and some replies would still end in its loss.
    pub fn can_be_beaten(&self) -> bool {
        let Rules { ending, takes } = self.game.rules;
        // By the number of stones: whether it may lose with its own turn next, and with the other's.
        let (mut on_its_turn, mut on_theirs) = (Vec::new(), Vec::new());
        for stones in 0..=self.game.start.total() {
            let left = |amount: u32| (stones - amount) as usize;
            let is_over = stones < takes.least();
            let draws_badly = self.choices(stones).into_iter().any(|it| on_theirs[left(it)]);
            let has_reply = takes.amounts(stones).any(|it| on_its_turn[left(it)]);
            on_its_turn.push(draws_badly || is_over && ending == Ending::Normal);
            on_theirs.push(has_reply || is_over && ending == Ending::Misere);
        }
        let at_start = if self.game.starter() == Seat::Opponent { on_its_turn } else { on_theirs };
        at_start.last() == Some(&true)
    }

    /// Plays an opponent who takes any winning move, or in a trap any move at all. Returns whether it
    /// won each game.
    pub fn practise(&mut self, games: u32) -> Vec<bool> {
        let (solver, starter) = (Solver::new(self.game.rules), self.game.starter());
        let (beaten, mut results) = (self.record.beaten, Vec::new());
        for _ in 0..games {
            let mut round = Round::started_by(self.clone(), starter);
            while let Some(mv) = round.perfect_move(&solver)
                && round.play(mv).is_ok()
            {}
            results.push(round.game.winner() == Some(Seat::Opponent));
            *self = round.machine;
        }
        self.record.beaten = beaten;
        results
    }

    /// Whether play could have left it so. Its claims about traps rest on that.
    pub fn is_possible(&self) -> bool {
        let (solver, Record { games, beaten, results }) =
            (Solver::new(self.game.rules), &self.record);
        let is_bad_move = |&Token { cup, amount }: &Token| {
            let left = cup.checked_sub(amount).and_then(|left| Position::new([left]).ok());
            self.game.rules.takes.allows(amount) && left.is_some_and(|it| solver.mover_wins(&it))
        };
        self.thrown_away.iter().all(is_bad_move)
            && *beaten as usize <= self.thrown_away.len()
            && results.len() <= MAX_RESULTS.min(*games as usize)
    }

    fn dice(&self, position: &Position) -> Dice {
        Dice::at(self.seed.wrapping_add(self.record.games.into()), position)
    }

    /// At the end of a game. `lost_by` is the last token drawn, if it lost.
    fn learn(&mut self, lost_by: Option<Token>) {
        let record = &mut self.record;
        record.games = record.games.saturating_add(1);
        record.beaten += u32::from(lost_by.is_some());
        record.results.push(lost_by.is_none());
        if record.results.len() > MAX_RESULTS {
            record.results.drain(..RESULTS_IN_A_ROW);
        }
        self.thrown_away.extend(lost_by);
    }
}
