//! What a step of a plan needs: a button on the screen, and an address on paper.

use super::pupil_link::PupilLink;
use crate::game::{Direction, Opponent, Position, Race, Rules, Seat, Seating, Setup};
use crate::learning::{Lesson, MachineGame, Material, Plan};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::{Button, Picture};
use crate::web::urls::{Assignment, Offer, Starter, Urls};

/// After this many games the usual machine, opened with no state, has learnt all that it can.
const FULL_TRAINING: u32 = 30;

pub struct Handout {
    pub button: Button,
    /// For a class link, the one that pupils type.
    pub link: PupilLink,
}

impl Handout {
    pub fn of(t: &PageContext, plan: &Plan, material: &Material) -> Option<Self> {
        let link = |label, assignment| Self {
            button: Button::link(Picture::QrCode, label, t.urls.class_link(&assignment)),
            link: PupilLink::new(t, &assignment),
        };
        let page = |picture, label, url: String| Self {
            link: PupilLink::to_page(t, url.clone()),
            button: Button::link(picture, label, url),
        };
        let print = |label, url| page(Picture::Printer, label, url);
        let show = |label, url| page(Picture::Screen, label, url);
        let blank = |chart| print(t.teach_print_chart(), Urls::without_key(chart));
        let chart = |rules, start| match plan.counting {
            Direction::Down => t.urls.chart(&rules, &start),
            Direction::Up => t.urls.race_chart(Race { rules, start }),
        };
        let machine = MachineGame::USUAL;
        Some(match *material {
            Material::Pairs(rules, start) => {
                link(t.teach_link_pairs(), game(plan, Opponent::Local, rules, start))
            }
            Material::Computer(strength, rules, start) => link(
                game_label(t, plan, rules, start),
                game(plan, Opponent::Computer(strength), rules, start),
            ),
            Material::Lesson(number) => {
                let lesson = Lesson::numbered(number)?;
                let is_quiz = lesson.questions().is_some();
                let label = if is_quiz { t.teach_link_quiz() } else { t.teach_link_lesson() };
                link(label, Assignment::Lesson(lesson))
            }
            Material::WholeCourse(course) => {
                link(t.teach_link_course(), Assignment::Course(course))
            }
            Material::BlankChart(rules, largest) => blank(chart(rules, largest)),
            Material::Chart(rules, largest) => {
                show(t.teach_show_chart(), Urls::with_pattern(chart(rules, largest)))
            }
            Material::BlankValues(rules, largest) => {
                blank(t.urls.chart_of_values(&rules, &largest))
            }
            Material::Values(rules, largest) => show(
                t.teach_show_values(),
                Urls::with_pattern(t.urls.chart_of_values(&rules, &largest)),
            ),
            Material::Worksheet(rules, level) => {
                print(t.teach_print_worksheet(), t.urls.worksheet(level, rules, 1))
            }
            Material::Analysis(rules, position) => {
                show(t.teach_show_analysis(), t.urls.analysis(&rules, &position))
            }
            Material::Proof => show(t.teach_show_proof(), t.urls.proof()),
            Material::Machine => link(t.teach_link_machine(), Assignment::Machine(machine)),
            Material::CupLabels => print(t.teach_print_labels(), t.urls.cup_labels(machine)),
            Material::TrainedMachine => {
                show(t.teach_show_machine(), t.urls.machine_after_practice(machine, FULL_TRAINING))
            }
        })
    }
}

fn game_label(t: &PageContext, plan: &Plan, rules: Rules, start: Position) -> Markup {
    match plan.counting {
        Direction::Up => t.teach_link_race(start.total()),
        Direction::Down if plan.has_both_endings() => {
            t.teach_link_ending(arg::Position(start), arg::Ending(t.ending(rules.ending)))
        }
        Direction::Down => t.teach_link_computer(start),
    }
}

fn game(plan: &Plan, opponent: Opponent, rules: Rules, start: Position) -> Assignment {
    let (counting, seating) = (plan.counting, Seating::Opposite);
    let setup = Setup { start, rules, counting, seating, has_hints: false, ..Setup::default() };
    let starter = match opponent {
        Opponent::Local => Starter::Seat(Seat::Owner),
        _ => Starter::Choose,
    };
    Assignment::game(Offer::new(setup.against(opponent), starter))
}
