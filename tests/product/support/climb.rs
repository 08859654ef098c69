//! Answering a climb's board from what its page shows.

use super::{Page, Player, Server, Submission};

impl Player {
    /// The forms for a right answer and a wrong one. Analysis says which is which.
    #[track_caller]
    pub fn climb_answers(&self, board: &Page) -> [Submission; 2] {
        let heaps = Vec::from_iter(board.described_heaps().iter().map(u32::to_string)).join(",");
        let ending = if board.body.contains("stone loses") { "misere" } else { "normal" };
        // The tallest heap offers every amount that is of any use here.
        let takes = Vec::from_iter(board.moves().iter().map(|mv| &mv[1..])).join(",");
        let analysis = format!("/analysis?heaps={heaps}&ending={ending}&takes={takes}");
        let text = self.request(reqwest::Method::GET, &analysis).header("accept", "text/plain");
        let text = text.send().unwrap().error_for_status().unwrap().text().unwrap();
        let winning = text.lines().filter_map(|line| line.strip_prefix("Move: Pile "));
        let winning = Vec::from_iter(winning.map(|mv| mv.replace(": remove ", "")));
        let losing = board.moves().into_iter().find(|mv| !winning.iter().any(|it| it == mv));
        let take = |mv| board.press("take").with("move", mv);
        [winning.first().map_or(board.press("trap"), |mv| take(mv)), take(losing.unwrap())]
    }

    /// Answers the next boards, rightly for each `+` and wrongly for each `-`. Gives the last reason.
    #[track_caller]
    pub fn climb(&self, path: &str, answers: &str) -> Page {
        let answer = |sign| {
            let [right, wrong] = self.climb_answers(&self.get(path));
            self.submit(if sign == '+' { &right } else { &wrong })
        };
        Vec::from_iter(answers.chars().map(answer)).pop().unwrap()
    }
}

impl Server {
    /// Each is `course|height|lives|earlier best`.
    pub fn climbs(&self) -> Vec<String> {
        self.database().rows("SELECT course, height, lives, earlier_best FROM climbs ORDER BY 1, 2")
    }

    /// Puts the only player of this climb at a board, such as `5/7 normal 1-3`, with all their lives.
    pub fn set_climb(&self, course: &str, height: u32, board: &str) {
        self.database().run(&format!(
            "UPDATE climbs SET height = {height}, lives = 3, board = '{board}'
             WHERE course = '{course}'"
        ));
    }
}
