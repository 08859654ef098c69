//! A quiz's questions, the labels of its buttons, and the reason that each answer gets.

use crate::game::{Keyword, Position};
use crate::learning::{Answer, Ask, Claim, Drawing, Lesson, Question};
use crate::strategy::{
    BadPart, Reason, Solver, Win, check_split, groups_alone, groups_of, one_move_from,
};
use crate::web::i18n::{Catalogue, Markup, arg, sum};

impl Catalogue {
    pub fn question(&self, question: &Question) -> Markup {
        let count = question.position.total();
        match question.ask {
            Ask::IsTrap if question.drawing == Drawing::Rows => self.quiz_is_trap_in_rows(),
            Ask::IsTrap => self.quiz_is_trap(count),
            Ask::Split(_) => self.quiz_split(count),
            Ask::Alone => self.quiz_alone(),
            Ask::Cover => self.quiz_cover(),
            Ask::Leave(heap) => self.quiz_leave(heap),
            Ask::Value => self.quiz_value(count),
            Ask::Claim(claim) => self.claim_question(claim.name),
            Ask::Move => self.quiz_move(),
            Ask::AnyMove => self.quiz_any_move(),
        }
    }

    /// What a learner needs to be told with the question.
    pub fn lead(&self, lesson: Lesson, question: &Question) -> Markup {
        let task = self.lesson_task(lesson.number);
        match (question.ask, question.is_bare, question.drawing) {
            (Ask::Claim(claim), ..) => self.claim_lead(claim.name),
            (Ask::Cover, ..) => self.quiz_cover_lead(),
            (Ask::Split(_), ..) | (_, false, _) => task,
            (_, true, Drawing::Rows) => self.quiz_bare_rows(),
            (_, true, _) => self.paragraph([task, self.quiz_bare_groups()]),
        }
    }

    pub fn answer(&self, answer: Answer) -> Markup {
        match answer {
            Answer::IsTrap(true) => self.quiz_yes(),
            Answer::IsTrap(false) => self.quiz_no(),
            Answer::Split(parts) => self.quiz_sum(sum(parts)),
            Answer::Alone(None) => self.quiz_alone_none(),
            Answer::Alone(Some(number)) | Answer::Value(number) => self.list_number(number),
            Answer::Cover(heap) => self.quiz_heap(heap),
            Answer::Claim(claim, letter) => self.claim_answer(variant(claim, letter).as_str()),
            Answer::Move(turn) => self.list_number(turn.after.size(turn.mv.heap)),
        }
    }

    pub fn reason_for(&self, question: &Question, answer: Answer) -> Markup {
        let position = &question.position;
        match answer {
            Answer::IsTrap(_) => self.paragraph(self.whether_trap(question)),
            Answer::Split(parts) => self.split(position.total(), parts),
            Answer::Alone(group) => match group.or(question.biggest_alone()) {
                Some(group) => self.count_of_group(position, group),
                None => self.quiz_all_partners(),
            },
            Answer::Cover(heap) => {
                let (group, heap) = (arg::Group(question.biggest_alone()), arg::Heap(heap));
                match question.is_right(answer) {
                    true => self.quiz_cover_right(group, heap),
                    false => self.quiz_cover_wrong(group, heap),
                }
            }
            Answer::Value(value) => self.value(question, value),
            Answer::Claim(claim, letter) => self.claim_reason(variant(claim, letter).as_str()),
            Answer::Move(turn) => {
                let left = self.what_is_left(question, &turn.after).into_iter();
                self.paragraph(left.chain(self.how_to_mend(question, answer)))
            }
        }
    }

    fn whether_trap(&self, Question { rules, position, drawing, .. }: &Question) -> Vec<Markup> {
        if *drawing != Drawing::Rows {
            return self.worked_backwards(*rules, position);
        }
        let extra = rules.extra_stones(position.total());
        let verdict = if extra == 0 { self.quiz_trap() } else { self.quiz_no_trap() };
        vec![self.quiz_extra(extra), verdict]
    }

    fn split(&self, count: u32, parts: &[u32]) -> Markup {
        match check_split(parts) {
            Err(BadPart::NoGroup(part)) => self.quiz_split_no_group(part),
            Err(BadPart::Twice(part)) => {
                self.quiz_split_twice(arg::Part(part), arg::Double(part * 2))
            }
            Ok(()) => {
                let group = parts.first().copied().unwrap_or(count);
                let (rest, sum) = (arg::Rest(count - group), arg::Sum(sum(parts)));
                self.quiz_split_right(rest, arg::Count(count), arg::Group(group), sum)
            }
        }
    }

    fn count_of_group(&self, position: &Position, group: u32) -> Markup {
        let count = position.sizes().filter(|&size| groups_of(size).contains(&group)).count();
        self.quiz_count_of_group(arg::Count(count), arg::Group(group))
    }

    fn value(&self, question: &Question, value: u32) -> Markup {
        let (solver, count) = (Solver::new(question.rules), question.position.total());
        let lefts = one_move_from(question.rules.takes, count);
        match lefts.into_iter().find(|&left| solver.worth(left) == value) {
            Some(left) => {
                self.quiz_value_taken(arg::Left(left), arg::Value(value), arg::Count(count))
            }
            None if value == solver.worth(count) => self.value_found(&solver, count),
            None => {
                let missing = arg::Missing(solver.worth(count));
                self.quiz_value_too_big(arg::Count(count), missing, arg::Value(value))
            }
        }
    }

    /// After a wrong move among groups, where to look. After a right count, the sum.
    fn how_to_mend(&self, question: &Question, answer: Answer) -> Option<Markup> {
        let Win { mv, left, .. } = Reason::of(question.rules, &question.position).win?;
        match (question.ask, question.drawing, question.is_right(answer)) {
            (Ask::Move, Drawing::Groups, false) => Some(
                self.quiz_look_at_heap(arg::Group(question.biggest_alone()), arg::Heap(mv.heap)),
            ),
            (Ask::Leave(_), _, true) => {
                Some(self.quiz_leave_sum(arg::Sum(sum(&groups_of(left))), arg::Needed(left)))
            }
            _ => None,
        }
    }

    /// What a move has left, in the terms of the question's picture.
    fn what_is_left(&self, question: &Question, after: &Position) -> Vec<Markup> {
        let (rules, solver) = (question.rules, Solver::new(question.rules));
        let mut sentences = vec![match solver.mover_wins(after) {
            true => self.quiz_left_no_trap(),
            false => self.quiz_left_trap(),
        }];
        match question.drawing {
            Drawing::Stones => sentences.push(self.why_singles_aim(rules.ending.keyword())),
            Drawing::Rows => sentences.push(self.quiz_extra(rules.extra_stones(after.total()))),
            Drawing::Groups => sentences.push(self.groups_alone(&groups_alone(after))),
            Drawing::Traps => sentences.extend(self.worked_backwards(rules, after)),
            Drawing::ValueChart | Drawing::Values => {
                let values = Vec::from_iter(after.sizes().map(|size| solver.worth(size)));
                sentences.push(self.why_values_are(self.each_of(&values)));
            }
        }
        sentences
    }
}

/// A catalogue chooses a variant only by a borrowed string, so pass this as one.
fn variant(claim: Claim, letter: char) -> String {
    format!("{}-{letter}", claim.name)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A name that a catalogue lacks would get the words of another claim.
    #[test]
    fn every_button_has_a_label_and_every_wrong_answer_a_reason_of_its_own() {
        for t in Catalogue::all() {
            let mut claims = HashSet::new();
            for question in Lesson::all().filter_map(Lesson::questions).flatten() {
                let (mut seen, mut words) = (HashSet::new(), Vec::new());
                for answer in question.choices() {
                    words.push(t.answer(answer));
                    let is_wrong = !question.is_right(answer);
                    words.extend(is_wrong.then(|| t.reason_for(question, answer)));
                    if let Answer::Claim(..) = answer {
                        assert!(claims.insert(t.reason_for(question, answer).to_string()));
                    }
                }
                if let Ask::Claim(claim) = question.ask {
                    assert!(claims.insert(t.question(question).to_string()), "{claim:?}");
                    assert!(claims.insert(t.claim_lead(claim.name).to_string()), "{claim:?}");
                }
                let is_new = words.iter().all(|words| seen.insert(words.to_string()));
                assert!(is_new, "{}: {question:?}", t.tag());
            }
        }
    }
}
