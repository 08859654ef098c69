//! A game as `/games/{id}/text` tells it, and the textbook way to play one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Normal,
    Misere,
}

/// A is the browser that owns the game, and B its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    A,
    B,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    Won(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub start: Vec<u32>,
    pub ending: Ending,
    pub max_take: Option<u32>,
    /// As the text lists a take set: `1, 3 or 4`.
    pub takes: Option<String>,
    pub starter: Seat,
    /// As the `move` field spells them: `B2`. Undone moves are not here.
    pub moves: Vec<String>,
    pub heaps: Vec<u32>,
    pub status: Status,
}

impl Game {
    #[track_caller]
    pub fn parse(text: &str) -> Self {
        let (history, state) = text.split_once("\nState:\n").expect(text);
        let after = |prefix| history.lines().filter_map(move |line| line.strip_prefix(prefix));
        Self {
            start: piles(history),
            ending: match after("Rules: ").next_back() {
                Some("Normal play (last to take wins).") => Ending::Normal,
                Some("Misère (last to take loses).") => Ending::Misere,
                _ => panic!("no ending in:\n{text}"),
            },
            max_take: after("Take limit: at most ")
                .next()
                .map(|rest| rest.trim_end_matches(" a turn.").parse().unwrap()),
            takes: after("Take limit: exactly ")
                .next()
                .map(|rest| rest.trim_end_matches(" a turn.").to_owned()),
            starter: match after("Player ").next() {
                Some("A goes first.") => Seat::A,
                Some("B goes first.") => Seat::B,
                _ => panic!("no starter in:\n{text}"),
            },
            moves: after("Move: Pile ").map(|rest| rest.replace(": remove ", "")).collect(),
            heaps: piles(state),
            status: match state.lines().last() {
                Some("Player A to move.") => Status::ToMove(Seat::A),
                Some("Player B to move.") => Status::ToMove(Seat::B),
                Some("Player A wins.") => Status::Won(Seat::A),
                Some("Player B wins.") => Status::Won(Seat::B),
                _ => panic!("no status in:\n{text}"),
            },
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Won(_))
    }

    pub fn legal_moves(&self) -> Vec<String> {
        if self.is_over() {
            return Vec::new();
        }
        let mut moves = legal_moves(&self.heaps, self.max_take);
        if let Some(list) = &self.takes {
            moves.retain(|mv| list.split([',', ' ']).any(|amount| amount == &mv[1..]));
        }
        moves
    }

    /// A winning move if there is one, and else the first.
    pub fn best_move(&self) -> String {
        // Under a take limit, whole rounds cancel out and only the remainders count.
        let remainder = |size: &u32| self.max_take.map_or(*size, |most| size % (most + 1));
        let heaps = Vec::from_iter(self.heaps.iter().map(remainder));
        winning_move(&heaps, self.ending).unwrap_or_else(|| self.legal_moves().remove(0))
    }
}

/// The counts of lines such as `Pile A: ||  (2)`.
fn piles(text: &str) -> Vec<u32> {
    let lines = text.lines().filter(|line| line.starts_with("Pile "));
    lines.map(|line| line.split(['(', ')']).nth(1).unwrap().parse().unwrap()).collect()
}

fn legal_moves(heaps: &[u32], max_take: Option<u32>) -> Vec<String> {
    let mut moves = Vec::new();
    for (letter, &size) in ('A'..).zip(heaps) {
        let most = size.min(max_take.unwrap_or(size));
        moves.extend((1..=most).map(|amount| format!("{letter}{amount}")));
    }
    moves
}

/// The heap's index and the amount: `B2` is `(1, 2)`.
pub fn split_move(mv: &str) -> (usize, u32) {
    (usize::from(mv.as_bytes()[0] - b'A'), mv[1..].parse().unwrap())
}

pub fn heaps_after(heaps: &[u32], mv: &str) -> Vec<u32> {
    let (heap, amount) = split_move(mv);
    let mut after = heaps.to_vec();
    after[heap] -= amount;
    after
}

/// A winning move by the textbook rule, with no help from the server.
pub fn winning_move(heaps: &[u32], ending: Ending) -> Option<String> {
    legal_moves(heaps, None).into_iter().find(|mv| {
        let after = heaps_after(heaps, mv);
        let target = u32::from(ending == Ending::Misere && after.iter().all(|&size| size <= 1));
        after.iter().fold(0, |sum, size| sum ^ size) == target
    })
}
