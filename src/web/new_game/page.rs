//! New game: the form that starts one, and links that fill it in.

use askama::Template;
use uuid::Uuid;

use super::setup_form::{DEFAULT_COUNT, SetupForm, layout_value};
use crate::game::{
    Direction, Game, Help, Keyword, OneHeapGame, Position, Seat, Seating, StartingHeaps, typed,
};
use crate::play::new_id;
use crate::web::board::OfferTable;
use crate::web::forms::{self, FieldErrors, RulesForm, Switch};
use crate::web::http::{HandlerResult, WebError, heavy_work, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::race::RaceWords;
use crate::web::request::{Form, PageContext, Query};
use crate::web::state::Visit;
use crate::web::teach::class_link;
use crate::web::ui::{Controls, Field, Miniature, Picture, RulesLine, Tile, Tiles};
use crate::web::urls::{Assignment, Offer, Starter};

pub async fn show(Visit { app, t, player }: Visit, Query(link): Query<SetupForm>) -> HandlerResult {
    let id = new_id();
    // A link ignores what this browser played last, so that it is the same game for everyone.
    if link == SetupForm::default() {
        let remembered = app.play.remembered_setup(&player).await?;
        return respond::page(&NewGamePage::new(&t, SetupForm::of(&remembered), id));
    }
    let offer = match link.offer(id) {
        Ok(offer) => offer,
        Err(errors) => return NewGamePage::new(&t, link, id).refusing(&errors),
    };
    if link.asks_for_link() {
        return class_link::page(&t, Assignment::game(offer)).await;
    }
    heavy_work::wait_if_large(&offer.setup.start).await;
    // Random heaps are shown only to a player who must choose a side. The form's id deals them again.
    let is_ready = offer.player_chooses || !link.heaps.is_empty() && !offer.setup.kind.is_dealt();
    let mut form = SetupForm::of(&offer.setup);
    if link.rules.has_takes() {
        form.rules = RulesForm::of(Some(offer.setup.rules.ending), offer.setup.rules.takes);
    }
    form.remember = link.remember;
    let page = NewGamePage::new(&t, form, id);
    respond::page(&NewGamePage { offer: is_ready.then_some(offer), ..page })
}

pub async fn submit(Visit { app, t, player }: Visit, Form(form): Form<SetupForm>) -> HandlerResult {
    let id = forms::id_or_new(&form.id);
    let offer = match form.offer(id) {
        Ok(offer) => offer,
        Err(errors) => return NewGamePage::new(&t, form, id).refusing(&errors),
    };
    if form.asks_for_link() {
        return respond::redirect(&t.urls.class_link(&Assignment::game(offer)));
    }
    if offer.player_chooses {
        return respond::redirect(&t.urls.offer(&offer));
    }
    match app.play.start(&player, id, Game::new(offer.setup)).await.map_err(WebError::from) {
        Ok(id) => t.redirect_after_storing(&t.urls.game(&id)),
        Err(problem) => {
            let alert = Some(t.problem(&problem).text);
            let page = NewGamePage { alert, ..NewGamePage::new(&t, form, id) };
            respond::page_with(Some(&problem), &page)
        }
    }
}

#[derive(Template)]
#[template(path = "new_game/page.html")]
struct NewGamePage<'a> {
    t: &'a PageContext,
    form: SetupForm,
    id: Uuid,
    controls: Controls<'a>,
    /// Why a game that was in order was not started.
    alert: Option<Markup>,
    /// The game that a link asked for.
    offer: Option<Offer>,
}

impl<'a> NewGamePage<'a> {
    fn new(t: &'a PageContext, form: SetupForm, id: Uuid) -> Self {
        let (form, controls) = (form.completed(), Controls::new(t, &FieldErrors::default()));
        Self { t, form, id, controls, alert: None, offer: None }
    }

    fn refusing(self, errors: &FieldErrors) -> HandlerResult {
        let page = Self { controls: Controls::new(self.t, errors), ..self };
        respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
    }

    fn title(&self) -> Markup {
        let t = self.t;
        match &self.offer {
            _ if self.alert.is_some() || !self.controls.errors.is_empty() => t.new_title_refused(),
            Some(Offer { setup, .. }) => match RaceWords::of(t, setup) {
                Some(race) => race.name(),
                None => t.new_title_of(
                    arg::Position(setup.start),
                    arg::Ending(t.ending(setup.rules.ending)),
                ),
            },
            None => t.new_title(),
        }
    }

    fn offers_no_help(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.setup.allows().help == Help::Off)
    }

    /// A setting that is in force, or refused, is never out of sight.
    fn shows_more(&self) -> bool {
        let form = &self.form;
        form.starter != Seat::Owner.keyword()
            || form.hints != Switch::On.keyword()
            || form.counting != Direction::Down.keyword()
            || form.rules.has_takes()
            || !form.seed.is_empty()
    }

    fn boards(&self) -> Tiles<'_> {
        let (t, form) = (self.t, &self.form);
        let layout = |layout: StartingHeaps| {
            let position = layout.position();
            Tile::new(&layout_value(layout), t.new_layout(position))
                .showing(Miniature::of(position))
        };
        let one_heap = |game: &OneHeapGame| {
            let (setup, start) = (&game.setup(), game.position());
            let (label, note) = match RaceWords::of(t, setup) {
                Some(race) => (race.name(), race.adds_in_brief()),
                None => (t.new_layout(start), t.new_one_heap_takes(game.takes().most())),
            };
            Tile::new(game.keyword(), label).noted(note).showing(Miniature::of_game(setup, start))
        };
        let mut layouts = StartingHeaps::ALL;
        layouts.sort_by_key(|layout| (layout.position().heap_count(), layout.position().total()));
        let mut tiles = Vec::from(layouts.map(layout));
        tiles.extend(OneHeapGame::ALL.iter().map(one_heap));
        tiles.push(Tile::new("random", t.new_random()).pictured(Picture::Die));
        tiles.push(Tile::new("custom", t.new_custom()).pictured(Picture::Pencil));

        let mut boards = Tiles::new("heaps", t.new_heaps(), &form.heaps, tiles);
        let custom = self.controls.text("custom", t.new_custom_heaps(), &form.custom);
        boards.fields = vec![self.counts(), custom];
        boards
    }

    fn starters(&self) -> Tiles<'_> {
        let t = self.t;
        let mut starters = Tiles::seats(t, "starter", t.new_starter(), &self.form.starter);
        let ask = Tile::new(Starter::Choose.keyword(), t.new_ask()).noted(t.new_ask_note());
        starters.tiles.push(ask);
        starters
    }

    fn countings(&self) -> Tiles<'_> {
        let t = self.t;
        let tile = |way: Direction, label, note| Tile::new(way.keyword(), label).noted(note);
        let tiles = vec![
            tile(Direction::Down, t.race_counting_down(), t.race_counting_down_note()),
            tile(Direction::Up, t.race_counting_up(), t.race_counting_up_note()),
        ];
        Tiles::new("counting", t.race_counting(), &self.form.counting, tiles)
    }

    fn seatings(&self) -> Tiles<'_> {
        let t = self.t;
        let tiles = vec![
            Tile::new(Seating::Beside.keyword(), t.new_beside()).noted(t.new_beside_note()),
            Tile::new(Seating::Opposite.keyword(), t.new_opposite()).noted(t.new_opposite_note()),
        ];
        Tiles::new("seating", t.new_seating(), &self.form.seating, tiles)
    }

    fn help(&self) -> Tiles<'_> {
        let t = self.t;
        let tiles = vec![
            Tile::new(Switch::On.keyword(), t.new_help_on()).noted(t.new_help_on_note()),
            Tile::new(Switch::Off.keyword(), t.new_help_off()).noted(t.new_help_off_note()),
        ];
        Tiles::new("hints", t.new_help(), &self.form.hints, tiles)
    }

    /// Up to five, and the last game's if it had more.
    fn counts(&self) -> Field<'_> {
        let last = typed::number(&self.form.count).unwrap_or(DEFAULT_COUNT);
        let counts = (1..=Position::MAX_HEAPS).filter(|&count| count <= 5 || count == last);
        let options = counts.map(|count| (count, count));
        self.controls.select("count", self.t.new_count(), &self.form.count, options)
    }
}
