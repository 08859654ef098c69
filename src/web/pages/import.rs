//! Joining a game from a pasted message: show what was understood, then start it.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{BadHeaps, Ending, Game, Keyword, Opponent, Rules, Seat, Setup};
use crate::message::{Next, Reading};
use crate::web::Urls;
use crate::web::body::Form;
use crate::web::extract::Visit;
use crate::web::fields::{self, FieldErrors};
use crate::web::respond::{self, Answer};
use crate::web::views::{Diagram, Rule};
use crate::web::words::{self, Named, Sides};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    message: String,
    /// `start` makes the game. Anything else only reads the message.
    action: String,
    opponent: String,
    name: String,
    opponent_name: String,
    /// These two count only where the message states none.
    ending: String,
    max_take: String,
    /// Who moves next.
    next: String,
    id: String,
}

#[derive(Template)]
#[template(path = "import.html")]
struct Page<'a> {
    urls: &'a Urls,
    form: &'a Fields,
    id: Uuid,
    errors: FieldErrors,
    alert: Option<String>,
    understood: Option<Understood>,
}

struct Understood {
    game: Game,
    reading: Reading,
}

pub async fn show(visit: Visit) -> Answer {
    respond::page(&Page::new(&visit.app.urls, &Fields::default()))
}

pub async fn submit(visit: Visit, Form(mut form): Form<Fields>) -> Answer {
    if form.action != "start" {
        // Answers about the last text must not overrule what a new one says.
        form.ending.clear();
        form.max_take.clear();
        form.next.clear();
    }
    let mut page = Page::new(&visit.app.urls, &form);
    let mut errors = FieldErrors::default();
    let understood = understand(&form, &mut errors);
    page.understood = errors.check("message", understood);
    let starts = form.action == "start" && errors.is_empty();
    let Some(Understood { game, .. }) = page.understood.as_ref().filter(|_| starts) else {
        return errors.on(|errors| Page { errors, ..page });
    };
    match visit.start(page.id, game.clone()).await {
        Ok(id) => respond::see(visit.app.urls.game(&id)),
        Err(problem) => {
            respond::page_with(Some(&problem), &Page { alert: Some(problem.sentence()), ..page })
        }
    }
}

/// Fails if the message is refused. Other refused fields go into `errors`, and take their defaults.
fn understand(form: &Fields, errors: &mut FieldErrors) -> Result<Understood, String> {
    let reading = Reading::of(&form.message).map_err(|fault| words::fault(&fault))?;
    if reading.start.total() == 0 {
        return Err(words::bad_heaps(&BadHeaps::NoStones));
    }
    let (usual_opponent, next) = match reading.next {
        Next::Reader => (Opponent::Message, Seat::Owner),
        Next::Sender(_) => (Opponent::Message, Seat::Opponent),
        // A game's text does not say who played. Here no one moves before the player can look.
        Next::Seat(seat) => (Opponent::Local, seat),
    };
    let (opponent, owner_name, opponent_name) =
        errors.players(&form.opponent, &form.name, &form.opponent_name);
    let chosen = errors.rules(&form.ending, &form.max_take, reading.rules());
    let rules = Rules {
        ending: reading.ending.unwrap_or(chosen.ending),
        max_take: reading.max_take.or(chosen.max_take),
    };
    let setup = Setup {
        start: reading.start,
        rules,
        starter: errors.choice("next", &form.next).unwrap_or(next).after(reading.moves().len()),
        owner_name,
        opponent_name,
        ..Setup::default()
    };
    let game = Game::replay(setup.against(opponent.unwrap_or(usual_opponent)), reading.moves());
    Ok(Understood { game: game.map_err(words::illegal_move)?, reading })
}

impl<'a> Page<'a> {
    fn new(urls: &'a Urls, form: &'a Fields) -> Self {
        let id = fields::id_or_new(&form.id);
        Self { urls, form, id, errors: FieldErrors::default(), alert: None, understood: None }
    }
}
