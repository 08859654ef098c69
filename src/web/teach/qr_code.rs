//! A link as a QR code.

use askama::Template;
use askama::filters::HtmlSafe;
use qrcode::Color;

use crate::web::i18n::Markup;

/// The white border that a reader needs, in modules.
const MARGIN: usize = 4;

#[derive(Template)]
#[template(path = "teach/qr_code.html")]
pub struct QrCode {
    label: Markup,
    size: usize,
    path: String,
}

impl HtmlSafe for QrCode {}

impl QrCode {
    /// `None` if the link is too long for any code.
    pub fn new(link: &str, label: Markup) -> Option<Self> {
        let code = qrcode::QrCode::new(link).ok()?;
        let width = code.width();
        let modules = code.into_colors().into_iter().enumerate();
        let dark = modules.filter(|&(_, colour)| colour == Color::Dark);
        let square = |(i, _)| format!("M{} {}h1v1h-1z", i % width + MARGIN, i / width + MARGIN);
        Some(Self { label, size: width + 2 * MARGIN, path: dark.map(square).collect() })
    }
}
