//! Several players in one browser.

use super::{Page, Player};

impl Player {
    #[track_caller]
    pub fn add_player(&self) -> Page {
        self.press(&self.get("/players"), "add")
    }

    /// `number` is counted from one. Gives the front page.
    #[track_caller]
    pub fn switch_to(&self, number: usize) -> Page {
        self.press(&self.get("/players"), &number.to_string())
    }

    #[track_caller]
    pub fn remove_player(&self, animal: &str) -> Page {
        let asked = self.get(self.get("/players").link_to(&format!("/{animal}/remove")));
        self.press(&asked, "remove")
    }

    #[track_caller]
    pub fn cookie_value(&self, name: &str) -> String {
        let jar = self.cookie.lock().unwrap();
        let value = jar.split("; ").find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        value.expect(name).to_owned()
    }
}
