//! The plans for a class, and the tools to make one's own.

use askama::Template;

use super::pupil_link::PupilLink;
use crate::game::{Opponent, Position, Rules, Seat, Seating, Setup};
use crate::learning::{Lesson, Material, PLANS, Plan};
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::{Button, Miniature, Picture};
use crate::web::urls::{Assignment, Offer, Starter, Urls};

pub async fn show(t: PageContext) -> HandlerResult {
    respond::page(&TeachPage { t: &t })
}

#[derive(Template)]
#[template(path = "teach/plans.html")]
struct TeachPage<'a> {
    t: &'a PageContext,
}

/// A button, and for a class link what a printed plan gives beside it.
struct Handout {
    button: Button,
    link: Option<PupilLink>,
}

impl TeachPage<'_> {
    fn length(&self, plan: &Plan) -> Markup {
        self.t.teach_length(arg::Age(plan.age), arg::Minutes(plan.minutes))
    }

    fn handout(&self, material: &Material) -> Option<Handout> {
        let t = self.t;
        let link = |label, assignment| Handout {
            button: Button::link(Picture::QrCode, label, t.urls.class_link(&assignment)),
            link: Some(PupilLink::new(t, &assignment)),
        };
        let page =
            |picture, label, url| Handout { button: Button::link(picture, label, url), link: None };
        let blank = |chart| page(Picture::Printer, t.teach_print_chart(), Urls::without_key(chart));
        let show = |label, url| page(Picture::Screen, label, url);
        Some(match *material {
            Material::Pairs(rules, start) => {
                link(t.teach_link_pairs(), game(Opponent::Local, rules, start))
            }
            Material::Computer(strength, rules, start) => {
                link(t.teach_link_computer(start), game(Opponent::Computer(strength), rules, start))
            }
            Material::Lesson(number) => {
                let lesson = Lesson::numbered(number)?;
                let is_quiz = lesson.questions().is_some();
                let label = if is_quiz { t.teach_link_quiz() } else { t.teach_link_lesson() };
                link(label, Assignment::Lesson(lesson))
            }
            Material::WholeCourse(course) => {
                link(t.teach_link_course(), Assignment::Course(course))
            }
            Material::BlankChart(rules, largest) => blank(t.urls.chart(&rules, &largest)),
            Material::Chart(rules, largest) => {
                show(t.teach_show_chart(), Urls::with_pattern(t.urls.chart(&rules, &largest)))
            }
            Material::BlankValues(rules, largest) => {
                blank(t.urls.chart_of_values(&rules, &largest))
            }
            Material::Values(rules, largest) => show(
                t.teach_show_values(),
                Urls::with_pattern(t.urls.chart_of_values(&rules, &largest)),
            ),
            Material::Worksheet(rules, level) => {
                page(Picture::Printer, t.teach_print_worksheet(), t.urls.worksheet(level, rules, 1))
            }
            Material::Analysis(rules, position) => {
                show(t.teach_show_analysis(), t.urls.analysis(&rules, &position))
            }
            Material::Proof => show(t.teach_show_proof(), t.urls.proof()),
        })
    }
}

fn game(opponent: Opponent, rules: Rules, start: Position) -> Assignment {
    let setup =
        Setup { start, rules, seating: Seating::Opposite, has_hints: false, ..Setup::default() };
    let starter = match opponent {
        Opponent::Local => Starter::Seat(Seat::Owner),
        _ => Starter::Choose,
    };
    Assignment::game(Offer::new(setup.against(opponent), starter))
}
