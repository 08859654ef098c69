//! A player's animal, on a disc of its own colour.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::web::request::Animal;

#[derive(Template)]
#[template(path = "ui/animal_picture.html")]
pub struct AnimalPicture(pub Animal);

impl HtmlSafe for AnimalPicture {}
