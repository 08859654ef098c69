//! Frames that stand still round a board's stones: its full rows, or a quiz's groups.

use std::iter;

use crate::game::{Heap, Position, Rules};
use crate::strategy::{check_part, groups_alone, groups_of};
use crate::web::i18n::{Catalogue, Markup, arg, heap_name, sum};

pub struct Frames {
    /// The classes of each heap's frames, from the ground up.
    by_heap: Vec<Vec<String>>,
    /// What the frames show, for a screen reader and a text browser.
    pub words: Markup,
}

impl Frames {
    /// With `has_marked_stone` the last stone lies below the rows, and is no part of them.
    pub fn of_rows(
        t: &Catalogue,
        rules: Rules,
        position: &Position,
        has_marked_stone: bool,
    ) -> Self {
        let (row, mut by_heap, mut words) = (rules.full_row(), Vec::new(), Vec::new());
        for (heap, size) in position.heaps() {
            let in_rows = size.saturating_sub(has_marked_stone.into());
            let (rows, extra) = (in_rows / row, rules.extra_stones(in_rows));
            let below = has_marked_stone.then_some("row blank");
            let frames = below.into_iter().chain(iter::repeat_n("row", rows as usize));
            by_heap.push(frames.map(str::to_owned).collect());
            let heap = arg::Heap(heap_name(position, heap));
            words.push(t.drawn_rows(heap, arg::Row(row), arg::Rows(rows), arg::Extra(extra)));
        }
        words.extend(has_marked_stone.then(|| t.drawn_marked_stone()));
        Self { by_heap, words: t.paragraph(words) }
    }

    /// For a reason about the rows of one heap: ticks the full ones, and rings the extra stones.
    pub fn point_out(&mut self, extra: u32) {
        for frames in &mut self.by_heap {
            frames.iter_mut().for_each(|row| row.push_str(" ticked"));
            frames.extend((extra > 0).then(|| format!("of-{extra} alone")));
        }
    }

    /// Only the groups that are `judged` show whether they are alone. Of several that match, the
    /// first is the one.
    pub fn of_groups(t: &Catalogue, position: &Position, judged: &[u32]) -> Self {
        let mut alone = groups_alone(position);
        let mark = |group: u32| {
            let is_alone = alone.extract_if(.., |alone| *alone == group).count() > 0;
            match (judged.contains(&group), is_alone) {
                (false, _) => "plain",
                (true, true) => "alone",
                (true, false) => "partnered",
            }
        };
        Self::of_parts(t, position, position.sizes().map(groups_of), mark)
    }

    /// One heap in parts that may not be groups. Those that are wrong stand out.
    pub fn of_split(t: &Catalogue, position: &Position, parts: &[u32]) -> Self {
        let mark = |part| if check_part(parts, part).is_ok() { "plain" } else { "alone" };
        Self::of_parts(t, position, [parts.to_vec()], mark)
    }

    fn of_parts(
        t: &Catalogue,
        position: &Position,
        heaps: impl IntoIterator<Item = Vec<u32>>,
        mut mark: impl FnMut(u32) -> &'static str,
    ) -> Self {
        let (mut by_heap, mut words) = (Vec::new(), Vec::new());
        for (heap, parts) in Heap::all().zip(heaps) {
            by_heap.push(parts.iter().map(|&part| format!("of-{part} {}", mark(part))).collect());
            words.extend((!parts.is_empty()).then(|| heap_in_groups(t, position, heap, &parts)));
        }
        Self { by_heap, words: t.paragraph(words) }
    }

    pub fn round(&self, heap: &Heap) -> &[String] {
        self.by_heap.get(heap.index()).map_or(&[], Vec::as_slice)
    }
}

pub fn heap_in_groups(t: &Catalogue, position: &Position, heap: Heap, parts: &[u32]) -> Markup {
    t.drawn_groups_heap(arg::Heap(heap_name(position, heap)), arg::Sum(sum(parts)))
}
