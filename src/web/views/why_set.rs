//! Why a position is won or lost under a take set, where none of plain Nim's reasons holds.

use crate::game::{Keyword, Position, Rules};
use crate::strategy::{Chart, Groups, Hint};
use crate::web::words::{Catalogue, Markup, arg, heap_name};

/// Paragraphs for a position that is solved from the end of the game upward.
pub fn worked_up(t: &Catalogue, rules: Rules, position: &Position) -> Vec<Vec<Markup>> {
    let is_lone_heap = position.heaps_over(0) == 1;
    let mut method = Vec::from_iter((!is_lone_heap).then(|| t.why_no_shortcut()));
    method.push(t.why_work_up(rules.ending.keyword()));

    let mut verdict = Vec::new();
    if is_lone_heap {
        let size = position.tallest();
        let lost = t.every_number_of(Chart::of_one_heap(rules).lost_heaps(size));
        verdict.extend(lost.map(|lost| t.why_lost_heaps(arg::Size(size), arg::Sizes(lost))));
    }
    verdict.push(match winning_move(rules, position) {
        Some((heap, amount, after)) => {
            t.why_leaves_lost(arg::Heap(heap), arg::Amount(amount), arg::Position(after))
        }
        None => t.why_all_leave_won(),
    });
    vec![method, verdict]
}

/// Paragraphs for several heaps under Win last, which Grundy values decide.
pub fn values(t: &Catalogue, rules: Rules, position: &Position) -> Vec<Vec<Markup>> {
    let mending =
        Hint::at(rules, position).filter(|hint| hint.wins).and_then(|Hint { mv, .. }| {
            let after = rules.apply(position, mv).ok()?;
            let &(_, left, value) = Groups::of(rules, &after).heaps.get(mv.heap.index())?;
            Some(t.why_values_unpaired(
                arg::Amount(mv.amount),
                arg::Heap(mv.heap),
                arg::Size(left),
                arg::Value(value),
            ))
        });
    let verdict = mending.unwrap_or_else(|| t.why_values_paired());
    vec![vec![t.why_values()], vec![t.why_values_split(), verdict]]
}

/// The hinted move's heap and amount, and what it leaves.
fn winning_move(rules: Rules, position: &Position) -> Option<(&'static str, u32, Position)> {
    let Hint { mv, .. } = Hint::at(rules, position).filter(|hint| hint.wins)?;
    Some((heap_name(position, mv.heap), mv.amount, rules.apply(position, mv).ok()?))
}
