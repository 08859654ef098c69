//! The picture of a quiz's question. It gives nothing away, until an answer changes it.

use crate::game::Turn;
use crate::learning::{Answer, Ask, Drawing, Question};
use crate::strategy::{groups_of, groups_up_to, one_move_from};
use crate::web::board::{Board, Frames, Motion};
use crate::web::i18n::Catalogue;
use crate::web::ui::BoardShape;

impl<'a> Board<'a> {
    /// `turns` are those that the answer shows.
    pub fn of_question(
        t: &'a Catalogue,
        question: &Question,
        answer: Option<Answer>,
        turns: &'a [Turn],
    ) -> Self {
        let mut board = Self::new(t, question.rules, question.position, turns);
        board.is_live = answer.is_none() && question.is_on_board();
        if let Some(Answer::Move(_)) = answer {
            board.motion = Motion::Take;
        }
        let is_drawn = answer.is_some() || !question.is_bare;
        if question.drawing == Drawing::Groups {
            board.shape = BoardShape::side_by_side(&question.position);
            board.frames = is_drawn.then(|| frames(t, &board, question, answer));
        } else if is_drawn {
            board.draw(question.drawing);
        }
        if let (Drawing::Rows, Some(frames), Some(_)) =
            (question.drawing, &mut board.frames, answer)
        {
            frames.point_out(question.rules.extra_stones(board.position.total()));
        }
        match (question.ask, answer) {
            (Ask::Leave(heap), None) => board.covered = Some(heap),
            (_, Some(Answer::Cover(heap))) => board.marked = Some(heap),
            _ => {}
        }
        fill_in_chart(&mut board, question, answer);
        board
    }
}

/// An answer that names partners marks only those, so that there is still something to find.
fn frames(t: &Catalogue, board: &Board, question: &Question, answer: Option<Answer>) -> Frames {
    let position = &board.position;
    let has_partners = |group| {
        let is_there = position.sizes().any(|size| groups_of(size).contains(&group));
        is_there && question.biggest_alone() != Some(group)
    };
    let judged = match answer {
        None => vec![],
        Some(Answer::Split(parts)) => return Frames::of_split(t, position, parts),
        // One heap has no partners to speak of.
        Some(_) if position.heap_count() == 1 => vec![],
        Some(Answer::Alone(Some(group))) if has_partners(group) => vec![group],
        Some(_) => groups_up_to(position.tallest()),
    };
    Frames::of_groups(t, position, &judged)
}

fn fill_in_chart(board: &mut Board, question: &Question, answer: Option<Answer>) {
    let Some(chart) = &mut board.chart else { return };
    let stones = question.position.total();
    if matches!(question.ask, Ask::IsTrap | Ask::Value) {
        let is_found = answer.is_some_and(|answer| question.is_right(answer));
        chart.blank_from = stones + u32::from(is_found);
        chart.here = vec![stones];
    }
    if answer.is_some() && question.position.heap_count() == 1 && question.ask != Ask::Move {
        chart.reached = one_move_from(question.rules.takes, stones);
    }
}
