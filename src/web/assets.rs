//! Styles and the icon, inside the binary. Each is named after its content, so a browser may keep
//! it for good.

use std::io::Write;
use std::sync::LazyLock;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::IntoResponse;
use flate2::Compression;
use flate2::write::GzEncoder;
use uuid::Uuid;

use super::extract::Segment;
use super::problem::Problem;
use super::respond::Answer;

const CSS: &str = "text/css; charset=utf-8";

/// All that a game needs, as one request.
pub static STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let css =
        concat!(include_str!("../../static/base.css"), include_str!("../../static/board.css"));
    Asset::new("nim", "css", CSS, css)
});

/// What the other pages add.
pub static PAGES_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let css =
        concat!(include_str!("../../static/pages.css"), include_str!("../../static/teaching.css"));
    Asset::new("pages", "css", CSS, css)
});

pub static ICON: LazyLock<Asset> = LazyLock::new(|| {
    Asset::new("icon", "svg", "image/svg+xml", include_str!("../../static/icon.svg"))
});

pub struct Asset {
    name: String,
    content_type: &'static str,
    plain: &'static str,
    gzipped: Option<Vec<u8>>,
}

impl Asset {
    fn new(stem: &str, extension: &str, content_type: &'static str, plain: &'static str) -> Self {
        let (hash, ..) = Uuid::new_v5(&Uuid::nil(), plain.as_bytes()).as_fields();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(plain.as_bytes()).and_then(|()| encoder.finish()).ok();
        Self { name: format!("{stem}.{hash:08x}.{extension}"), content_type, plain, gzipped }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

pub async fn serve(Segment(name): Segment<String>, request: HeaderMap) -> Answer {
    let assets: [&'static Asset; 3] = [&STYLE, &PAGES_STYLE, &ICON];
    let asset = assets.into_iter().find(|asset| asset.name == name).ok_or(Problem::NotFound)?;
    let headers = [
        (CONTENT_TYPE, asset.content_type),
        (CACHE_CONTROL, "max-age=31536000, immutable"),
        (VARY, "accept-encoding"),
    ];
    let accepted = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let takes_gzip =
        accepted.is_some_and(|list| list.split(',').any(|coding| coding.trim() == "gzip"));
    Ok(match asset.gzipped.as_deref().filter(|_| takes_gzip) {
        Some(gzipped) => (headers, [(CONTENT_ENCODING, "gzip")], gzipped).into_response(),
        None => (headers, asset.plain).into_response(),
    })
}
