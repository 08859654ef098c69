//! The picture of a climb. Each right answer colours a step, and every fifth wins a prize.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::learning::Climb;

const FLIGHT: u32 = 10;
/// More would be too thin to see.
const MAX_STEPS: u32 = 50;
const STEPS_TO_A_PRIZE: u32 = 5;
/// How many the template can draw. After that they come round again.
const PRIZES: u32 = 8;
const COLOURS: u32 = 5;

/// The ground that the climber starts on lies left of the first step.
const GROUND_WIDE: u32 = 30;
const STAIRS_WIDE: u32 = 300;
/// The thickness of the floor, which lies below 0.
const FLOOR: u32 = 4;
/// Of the climber, the flag and a prize.
const FIGURE: u32 = 24;

#[derive(Template)]
#[template(path = "puzzles/climb/stairs.html")]
pub struct Stairs {
    climb: Climb,
    /// The height of the ground, and how many steps are drawn above it.
    ground: u32,
    steps: u32,
    size: Size,
}

/// In the drawing's own units.
struct Size {
    high: u32,
    /// Of the last step.
    top: f32,
    /// Of a prize that is won.
    prize_scale: f32,
}

const SMALL: Size = Size { high: 64, top: 40.0, prize_scale: 0.8 };
const LARGE: Size = Size { high: 290, top: 220.0, prize_scale: 1.7 };

impl HtmlSafe for Stairs {}

impl Stairs {
    /// One flight, low enough to stand above a board. A step that was just won stays in view.
    pub fn nearby(climb: Climb, has_just_risen: bool) -> Self {
        let ground = climb.height.saturating_sub(has_just_risen.into()) / FLIGHT * FLIGHT;
        Self { climb, ground, steps: FLIGHT, size: SMALL }
    }

    pub fn whole(climb: Climb) -> Self {
        let top = (climb.height / FLIGHT * FLIGHT).saturating_add(FLIGHT);
        let steps = top.min(MAX_STEPS);
        Self { climb, ground: top - steps, steps, size: LARGE }
    }

    fn view_box(&self) -> String {
        let (high, wide) = (self.size.high, GROUND_WIDE + STAIRS_WIDE + FIGURE / 2);
        format!("0 -{high} {wide} {}", high + FLOOR)
    }

    /// The height that each step stands for.
    fn heights(&self) -> impl Iterator<Item = u32> {
        (1..=self.steps).map(|step| self.ground.saturating_add(step))
    }

    /// The middle of a step's tread. `None` for a height that is out of the picture.
    fn tread(&self, height: u32) -> Option<(f32, f32)> {
        let step = height.checked_sub(self.ground).filter(|&step| step <= self.steps)? as f32;
        let rise = self.size.top / self.steps as f32;
        let middle =
            if step == 0.0 { -(GROUND_WIDE as f32) } else { (2.0 * step - 1.0) * self.step_wide() };
        Some((GROUND_WIDE as f32 + middle / 2.0, step * rise))
    }

    fn step_wide(&self) -> f32 {
        STAIRS_WIDE as f32 / self.steps as f32
    }

    /// A path's `d`.
    fn step(&self, height: &u32) -> String {
        let ((middle, high), wide) = (self.tread(*height).unwrap_or_default(), self.step_wide());
        format!("M{:.1} 0v-{high:.1}h{:.1}V0z", middle - wide * 0.46, wide * 0.92)
    }

    fn step_class(&self, height: &u32) -> String {
        let latest = if *height == self.climb.height { " latest" } else { "" };
        match *height <= self.climb.height {
            true => format!("step-{}{latest}", height % COLOURS),
            false => "ahead".to_owned(),
        }
    }

    /// A `transform` that stands a figure on a step.
    fn stand_at(&self, height: u32) -> Option<String> {
        let (middle, high) = self.tread(height)?;
        Some(format!("translate({:.1} -{:.1})", middle - (FIGURE / 2) as f32, high + FIGURE as f32))
    }

    fn climber(&self) -> Option<String> {
        self.stand_at(self.climb.height)
    }

    /// It marks an earlier best, until the climber gets there.
    fn flag(&self) -> Option<String> {
        self.stand_at(self.climb.earlier_best)
            .filter(|_| self.climb.earlier_best > self.climb.height)
    }

    /// Which each is, and its `transform`. Those that are won line up in the sky, and the others
    /// wait on their steps, unless the flag stands there.
    fn prizes(&self) -> Vec<(u32, String)> {
        let won = self.climb.height / STEPS_TO_A_PRIZE;
        let in_sky = (won.saturating_sub(PRIZES)..won).zip(0..).map(|(prize, place)| {
            let (high, scale, along) = (self.size.high, self.size.prize_scale, place * FIGURE);
            (prize % PRIZES, format!("translate(0 -{high}) scale({scale}) translate({along})"))
        });
        let has_prize = |height: &u32| {
            height.is_multiple_of(STEPS_TO_A_PRIZE)
                && *height > self.climb.height
                && *height != self.climb.earlier_best
        };
        let waiting = self.heights().filter(has_prize).filter_map(|height| {
            Some(((height / STEPS_TO_A_PRIZE - 1) % PRIZES, self.stand_at(height)?))
        });
        in_sky.chain(waiting).collect()
    }
}
