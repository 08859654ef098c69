//! What a host has chosen for their own server's pages.

use jiff::tz::TimeZone;
use url::Url;

use crate::game::visible_line;
use crate::web::i18n::Catalogue;

pub struct Site {
    /// In place of "Nim".
    pub name: Option<String>,
    pub links: Vec<FooterLink>,
    /// For a browser that asks for none of ours.
    pub language: &'static Catalogue,
    pub time_zone: TimeZone,
    pub forget_after_days: Option<u32>,
}

#[derive(Clone)]
pub struct FooterLink {
    pub label: String,
    pub address: String,
}

impl FooterLink {
    /// Reads `Label=URL`. A blank line, such as the last of a variable, is no link.
    pub fn parse(line: &str) -> Result<Option<Self>, &'static str> {
        const MALFORMED: &str =
            "write it as Label=URL, such as Contact=https://example.org/contact";
        if visible_line(line).is_none() {
            return Ok(None);
        }
        let (label, address) = line.split_once('=').ok_or(MALFORMED)?;
        let (label, address) = (visible_line(label).ok_or(MALFORMED)?, address.trim());
        // Otherwise two links on one line would pass for one, which leads nowhere.
        let is_link = |text| matches!(Self::parse(text), Ok(Some(_)));
        if address.contains([' ', '\t', '\\']) || address.split([',', ';']).skip(1).any(is_link) {
            return Err(
                "put each link on a line of its own, and write a space in an address as %20",
            );
        }
        // A browser takes what follows two slashes for another site's name.
        let is_path = address.starts_with('/') && !address.starts_with("//");
        let address = match Url::parse(address) {
            Ok(url) if matches!(url.scheme(), "http" | "https" | "mailto") => url.into(),
            _ if is_path => address.to_owned(),
            _ => return Err("write the address as https://…, http://…, mailto:… or /a/path"),
        };
        Ok(Some(Self { label, address }))
    }
}
