//! Why a position is won or lost: in words, and as a table of its groups.

use askama::Template;
use askama::filters::HtmlSafe;

use super::groups::GroupsTable;
use super::why_set;
use crate::game::{Ending, Keyword, Move, Position, Rules};
use crate::strategy::{Groups, Hint, NimReason, Reason, Solver};
use crate::web::words::{Catalogue, Markup, arg};

type Paragraph = Vec<Markup>;

#[derive(Template)]
#[template(path = "views/why.html")]
pub struct Why<'a> {
    paragraphs: Vec<Paragraph>,
    pub groups: Option<GroupsTable<'a>>,
    pub afterword: Option<Markup>,
}

impl HtmlSafe for Why<'_> {}

impl<'a> Why<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules, position: &Position) -> Self {
        match Reason::of(rules, position) {
            Reason::WorkedUp => {
                let paragraphs = why_set::worked_up(t, rules, position);
                Self { paragraphs, groups: None, afterword: None }
            }
            Reason::Values => Self {
                paragraphs: why_set::values(t, rules, position),
                groups: Some(GroupsTable::new(t, rules, position)),
                afterword: None,
            },
            Reason::Nim(reason) => Self::of_nim(t, rules, position, reason),
        }
    }

    /// For a lost position of plain Nim, and a reader who has not met the groups.
    pub fn without_groups(t: &'a Catalogue, rules: Rules, position: &Position) -> Self {
        let mut why = Self { groups: None, ..Self::new(t, rules, position) };
        if Reason::of(rules, position) == Reason::Nim(NimReason::Paired) {
            why.paragraphs = vec![vec![t.why_trap(position)]];
        }
        why
    }

    fn of_nim(t: &'a Catalogue, rules: Rules, position: &Position, reason: NimReason) -> Self {
        let is_counted = position.tallest() > rules.takes.most();
        let explainer = Explainer { t, rules, position, is_counted };
        let mut rounds =
            vec![t.why_rounds(arg::Most(rules.takes.most()), arg::Round(rules.takes.most() + 1))];

        // A game such as 21 has a simpler rule of its own.
        if is_counted && position.tallest() == position.total() {
            let paragraphs = vec![rounds, explainer.lone_heap()];
            return Self { paragraphs, groups: None, afterword: None };
        }
        if matches!(reason, NimReason::Singles(_) | NimReason::OneBigHeap(_)) {
            rounds.push(t.why_one_left_over());
        }
        let mut paragraphs = Vec::from_iter(is_counted.then_some(rounds));
        paragraphs.push(explainer.explain(reason));
        let has_twist = rules.ending == Ending::Misere && reason == NimReason::Unpaired;
        Self {
            paragraphs,
            // One heap has nothing to pair with.
            groups: (position.heap_count() > 1).then(|| GroupsTable::new(t, rules, position)),
            afterword: has_twist.then(|| t.why_until_the_endgame()),
        }
    }
}

struct Explainer<'a> {
    t: &'a Catalogue,
    rules: Rules,
    position: &'a Position,
    /// Some heap is over the take limit, so heaps count only for their remainders.
    is_counted: bool,
}

impl Explainer<'_> {
    fn explain(&self, reason: NimReason) -> Paragraph {
        let (t, ending) = (self.t, self.rules.ending.keyword());
        match reason {
            NimReason::Singles(singles) => self.singles(singles),
            NimReason::OneBigHeap(singles) => self.one_big_heap(singles),
            NimReason::Twins => vec![t.why_twins(), t.why_twins_reply(ending)],
            NimReason::OneTwoThree => vec![t.why_one_two_three(ending)],
            NimReason::Paired => vec![t.why_paired(), t.why_paired_reply(ending)],
            NimReason::Unpaired => {
                let groups = Groups::of(self.rules, self.position);
                let odd = groups.sizes.iter().copied().filter(|size| groups.is_unpaired(size));
                let unpaired = t.why_unpaired(t.group_sizes(&Vec::from_iter(odd)));
                [unpaired].into_iter().chain(self.mending(&groups)).collect()
            }
        }
    }

    fn lone_heap(&self) -> Paragraph {
        let t = self.t;
        let wins = Solver::new(self.rules).mover_wins(self.position);
        vec![
            t.why_lone_heap(
                arg::Ending(self.rules.ending.keyword()),
                arg::Round(self.rules.takes.most() + 1),
            ),
            if wins { t.why_lone_heap_won() } else { t.why_lone_heap_lost() },
        ]
    }

    fn singles(&self, singles: u32) -> Paragraph {
        let t = self.t;
        vec![
            if self.is_counted { t.why_singles_counted() } else { t.why_singles() },
            t.why_singles_aim(self.rules.ending.keyword()),
            match (Solver::new(self.rules).mover_wins(self.position), singles) {
                (false, _) => t.why_singles_lost(singles),
                (true, 0) => t.why_singles_none_yet(self.rules.takes.most()),
                (true, _) => t.why_singles_won(singles),
            },
        ]
    }

    fn one_big_heap(&self, singles: u32) -> Paragraph {
        let t = self.t;
        let takes_it_all = singles == 0 && self.rules.ending == Ending::Normal;
        let cut_it_down = t.why_cut_it_down(self.rules.ending.keyword());
        match (takes_it_all, self.is_counted) {
            (true, false) => vec![t.why_only_heap()],
            (true, true) => vec![t.why_only_heap_counted()],
            (false, false) => vec![t.why_one_big_heap(singles), cut_it_down],
            (false, true) => vec![t.why_one_big_heap_counted(singles), cut_it_down],
        }
    }

    /// The hinted move, by the groups that it leaves in its heap.
    fn mending(&self, groups: &Groups) -> Option<Markup> {
        let Move { heap, amount } = Hint::at(self.rules, self.position)?.mv;
        let (.., worth) = groups.heaps.get(heap.index())?;
        let left = worth.checked_sub(amount)?;
        let kept = groups.sizes.iter().filter(|&size| left & size != 0);
        let kept = Vec::from_iter(kept.map(u32::to_string));
        Some(match kept.len() {
            0 => self.t.why_needs_no_groups(arg::Heap(heap), arg::Amount(amount)),
            1 => self.t.why_needs_one_group(arg::Heap(heap), arg::Size(left), arg::Amount(amount)),
            _ => self.t.why_needs_groups(
                arg::Heap(heap),
                arg::Sum(format!("{} = {left}", kept.join(" + "))),
                arg::Amount(amount),
            ),
        })
    }
}
