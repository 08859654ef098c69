//! A browser that keeps its cookie and submits the forms that it is shown.

use std::sync::Mutex;

use reqwest::Method;
use reqwest::blocking::{Client, RequestBuilder};
use reqwest::redirect::Policy;

use super::{Game, Page, Server, Submission};

pub struct Player {
    origin: String,
    client: Client,
    /// The `Cookie` header.
    pub cookie: Mutex<String>,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

impl Player {
    pub fn new(origin: &str) -> Self {
        let client = Client::builder().redirect(Policy::none()).no_proxy().build().unwrap();
        Self { origin: origin.to_owned(), client, cookie: Mutex::default(), headers: Vec::new() }
    }

    /// With this `Accept-Language`.
    pub fn speaking(mut self, languages: &str) -> Self {
        self.headers.push(("accept-language", languages.to_owned()));
        self
    }

    /// The same browser, at a server that has started again.
    pub fn at(self, server: &Server) -> Self {
        Self { origin: server.url(), ..self }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let mut request = self.client.request(method, format!("{}{path}", self.origin));
        let cookie = ("cookie", self.cookie.lock().unwrap().clone());
        for (name, value) in
            self.headers.iter().chain([&cookie]).filter(|(_, value)| !value.is_empty())
        {
            request = request.header(*name, value.as_bytes());
        }
        request
    }

    fn fetch(&self, path: &str, request: RequestBuilder) -> reqwest::Result<Page> {
        let response = request.send()?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let page = Page::new(path, status, headers, response.text()?);
        page.cookies().into_iter().for_each(|cookie| self.keep(cookie));
        Ok(page)
    }

    fn keep(&self, set_cookie: &str) {
        let cookie = set_cookie.split(';').next().unwrap();
        let name = cookie.split_inclusive('=').next().unwrap();
        let mut jar = self.cookie.lock().unwrap();
        let others = jar.split("; ").filter(|old| !old.is_empty() && !old.starts_with(name));
        *jar = Vec::from_iter([cookie].into_iter().chain(others)).join("; ");
    }

    pub fn try_get(&self, path: &str) -> reqwest::Result<Page> {
        self.fetch(path, self.request(Method::GET, path))
    }

    /// Does not follow a redirect.
    pub fn try_send(&self, form: &Submission) -> reqwest::Result<Page> {
        if form.is_post {
            return self
                .fetch(&form.path, self.request(Method::POST, &form.path).form(&form.fields));
        }
        self.try_get(&format!(
            "{}?{}",
            form.path,
            serde_urlencoded::to_string(&form.fields).unwrap()
        ))
    }

    pub fn send(&self, form: &Submission) -> Page {
        self.try_send(form).unwrap()
    }

    pub fn post_body(&self, path: &str, body: impl Into<Vec<u8>>) -> Page {
        self.fetch(path, self.request(Method::POST, path).body(body.into())).unwrap()
    }

    pub fn get(&self, path: &str) -> Page {
        let page = self.try_get(path).unwrap();
        if page.status == 303 { self.get(page.header("location")) } else { page }
    }

    /// Follows a whole link to this server, as a page prints one.
    #[track_caller]
    pub fn open(&self, link: &str) -> Page {
        self.get(link.strip_prefix(&self.origin).expect(link))
    }

    /// Sends a form that must be accepted, and gives the page that it leads to.
    #[track_caller]
    pub fn submit(&self, form: &Submission) -> Page {
        let mut page = self.send(form);
        if page.status == 303 {
            page = self.get(page.header("location"));
        }
        assert_eq!(page.status, 200, "{:?}", page.texts("[role=alert], h1"));
        page
    }

    #[track_caller]
    pub fn press(&self, page: &Page, button: &str) -> Page {
        self.submit(&page.press(button))
    }

    /// Opens a Setup link and starts its game.
    #[track_caller]
    pub fn start(&self, query: &str) -> Page {
        self.press(&self.get(&format!("/new?{query}")), "start")
    }

    #[track_caller]
    pub fn take(&self, page: &Page, mv: &str) -> Page {
        self.submit(&page.press("take").with("move", mv))
    }

    #[track_caller]
    pub fn take_all(&self, page: Page, moves: &str) -> Page {
        moves.split(' ').fold(page, |page, mv| self.take(&page, mv))
    }

    pub fn take_best(&self, page: &Page) -> Page {
        self.take(page, &self.game(page).best_move())
    }

    /// Plays a stored game for as long as the board offers a move.
    pub fn play_out(&self, mut page: Page) -> Page {
        while page.can_press("take") {
            page = self.take_best(&page);
        }
        page
    }

    /// Tries each answer to a quiz's question, and gives the page of the first that leads on.
    #[track_caller]
    pub fn answer_rightly(&self, question: &Page) -> Page {
        let buttons = question.attrs("[name=answer]", "value").into_iter();
        let moves = question.moves().into_iter().map(|mv| self.take(question, mv));
        let mut tries = buttons.map(|button| self.press(question, button)).chain(moves);
        let leads_on =
            |page: &Page| page.next_question().is_some() || !page.has_link_to("question=");
        tries.find(leads_on).expect(&question.path)
    }

    /// Wins a quiz by trying, and a game by its hints. Where that asks who starts, it is the computer.
    pub fn win_lesson(&self, number: u8) -> Page {
        let mut page = self.get(&format!("/learn/{number}"));
        while page.has("[name=question]") {
            let right = self.answer_rightly(&page);
            let Some(next) = right.next_question() else { return right };
            page = self.get(next);
        }
        if page.can_press("second") {
            page = self.press(&page, "second");
        }
        while page.can_press("take") {
            page =
                self.press(&self.get(&page.link_to("hint=1").replace("hint=1", "hint=3")), "take");
        }
        page
    }

    /// Pastes a correspondent's message as a program would, with no preview. It must be accepted.
    #[track_caller]
    pub fn receive(&self, page: &Page, message: &str) -> Page {
        self.submit(&page.press("read").with("message", message).forging("action", "receive"))
    }

    /// Pastes a message at `/import`, and gives what was understood or the refusal.
    pub fn import(&self, message: &str) -> Page {
        self.send(&self.get("/import").press("read").with("message", message))
    }

    /// Starts a game from its text, as Player A.
    pub fn carry(&self, text: &str) -> Page {
        let page = self.import(text);
        self.submit(&page.press("start").with("next", page.attrs("[name=next]", "value")[0]))
    }

    /// A game by message that waits at 2/5/7/6, as the samples expect.
    pub fn start_awaiting_sample(&self) -> Page {
        self.take(&self.start("heaps=2,5,7,9&opponent=message&opponent_name=Club"), "D3")
    }

    #[track_caller]
    pub fn get_text(&self, path: &str) -> String {
        let text = self.get(path);
        assert_eq!((text.status, text.header("content-type")), (200, "text/plain; charset=utf-8"));
        text.body
    }

    /// The message that this board has to send.
    #[track_caller]
    pub fn outgoing(&self, page: &Page) -> String {
        self.get_text(&format!("{}/message", page.game_path()))
    }

    #[track_caller]
    pub fn game_at(&self, path: &str) -> Game {
        Game::parse(&self.get_text(&format!("{path}/text")))
    }

    /// The stored game on this board. The page must be current: it must offer that game's moves.
    #[track_caller]
    pub fn game(&self, page: &Page) -> Game {
        let game = self.game_at(page.game_path());
        assert_eq!(page.moves(), game.legal_moves(), "the board is not that of {game:?}");
        game
    }
}
