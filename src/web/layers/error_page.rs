//! Tells of a [`WebError`]: a program gets a sentence, and a person a page, if the handler drew none.

use askama::Template;
use axum::extract::Request;
use axum::http::Method;
use axum::http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use super::other_players_page::OtherPlayersPage;
use crate::play::PlayError;
use crate::web::forms::FieldErrors;
use crate::web::http::{WebError, accept};
use crate::web::i18n::{Catalogue, ErrorWords, Markup};
use crate::web::request::PageContext;
use crate::web::ui::Controls;
use crate::web::urls::{CODE_LENGTH, REPLY};

/// Runs the rest of the stack, for `page_context`.
pub async fn draw(t: &PageContext, request: Request, next: Next) -> Response {
    let is_post = request.method() == Method::POST;
    let is_for_a_program =
        request.uri().path() == REPLY || accept::wants_plain_text(request.headers());

    let (mut head, body) = next.run(request).await.into_parts();
    let has_page = head.headers.contains_key(CONTENT_TYPE);
    let mut problem = head.extensions.remove::<WebError>();
    match problem {
        // This is where a browser that refuses cookies ends up, straight after its first move.
        Some(WebError::Play(PlayError::NoSuchGame | PlayError::OtherPlayersGame(_)))
            if t.device.is_new =>
        {
            problem = Some(WebError::NeedsCookie);
            head.status = if is_post { WebError::NeedsCookie.status() } else { head.status };
        }
        Some(WebError::Play(PlayError::OtherPlayersGame(owner)))
            if t.device.player(owner).is_some() =>
        {
            let theirs = WebError::OtherPlayersPage { owner, page: t.this_page() };
            head.status = theirs.status();
            problem = Some(theirs);
        }
        _ => {}
    }
    let told = match problem {
        Some(problem) if is_for_a_program => sentence(&problem).into_response(),
        Some(problem) if !has_page => match page(t, &problem, is_post) {
            Ok(page) => Html(page).into_response(),
            Err(_) => sentence(&problem).into_response(),
        },
        _ => return Response::from_parts(head, body),
    };
    let (told_head, body) = told.into_parts();
    head.headers.remove(CONTENT_LENGTH);
    head.headers.remove(CONTENT_ENCODING);
    head.headers.extend(told_head.headers);
    Response::from_parts(head, body)
}

fn page(t: &PageContext, problem: &WebError, is_post: bool) -> askama::Result<String> {
    if let WebError::OtherPlayersPage { owner, page } = problem
        && let Some(owner) = t.device.player(*owner)
    {
        return OtherPlayersPage { t, owner: owner.animal, page, is_post }.render();
    }
    ErrorPage::new(t, problem).render()
}

/// The first sentence names the cause, and the rest speak of the page. A message's fault is one
/// sentence, whatever it quotes.
fn sentence(problem: &WebError) -> String {
    let text = Catalogue::english().problem(problem).text.to_plain_text();
    match text.split_once(". ") {
        Some((first, _)) if problem.fault().is_none() => format!("{first}.\n"),
        _ => text + "\n",
    }
}

#[derive(Template)]
#[template(path = "layers/error_page.html")]
struct ErrorPage<'a> {
    t: &'a PageContext,
    words: ErrorWords,
    advice: Vec<Markup>,
    /// Whether the advice is for whoever hosts the server.
    is_for_hosts: bool,
    /// What to fill in the field for a code with. `None` if there is no such field.
    code: Option<&'a str>,
}

impl<'a> ErrorPage<'a> {
    fn new(t: &'a PageContext, problem: &WebError) -> Self {
        let public = t.urls.public().map(ToString::to_string);
        let advice = match problem {
            WebError::NeedsCookie => {
                let address = public.map(|url| t.problem_needs_cookie_address(url + "/"));
                [t.problem_needs_cookie_advice()].into_iter().chain(address).collect()
            }
            WebError::CrossSite => vec![
                t.problem_cross_site_advice(),
                public.map_or(t.problem_cross_site_unset(), |url| t.problem_cross_site_set(url)),
            ],
            WebError::TooLarge { .. } => vec![t.problem_too_large_advice()],
            WebError::Play(PlayError::Damaged(id)) => {
                vec![t.problem_damaged_advice(t.urls.delete(id))]
            }
            _ => Vec::new(),
        };
        let is_for_hosts = matches!(problem, WebError::CrossSite);
        // A pupil who leaves out the `/c/` of a short link comes here.
        let path = t.path().trim_start_matches('/');
        let is_like_a_code = path.len() == CODE_LENGTH && path.chars().all(char::is_alphanumeric);
        let code = if is_like_a_code { path } else { "" };
        let code = matches!(problem, WebError::NotFound).then_some(code);
        Self { t, words: t.problem(problem), advice, is_for_hosts, code }
    }
}
