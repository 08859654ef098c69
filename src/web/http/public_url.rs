//! The address that players open, as the host gives it.

use std::fmt;
use std::str::FromStr;

use tower_http::csrf::CsrfLayer;
use url::Url;

#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser sends it: lower case, and with no default port.
    origin: String,
    /// Empty, or like `/nim`. It needs no escaping in a page, a header or a cookie.
    prefix: String,
    origin_check: CsrfLayer,
}

impl PublicUrl {
    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    /// A check that lets forms come from this origin, whatever `Host` a proxy sends.
    pub fn origin_check(&self) -> CsrfLayer {
        self.origin_check.clone()
    }

    pub fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let malformed = "write the whole address, such as https://example.org/nim";
        let url = Url::parse(text).map_err(|_| malformed)?;
        let origin = url.origin().ascii_serialization();
        let origin_check = CsrfLayer::new().add_trusted_origin(&origin).map_err(|_| malformed)?;
        if url.query().is_some() || url.fragment().is_some() || url.authority().contains('@') {
            return Err("leave out the user name, query or fragment");
        }
        let prefix = url.path().trim_end_matches('/');
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-._~%".contains(c);
        if !prefix.chars().all(is_plain) || prefix.contains("//") {
            return Err("keep the sub-path to letters, digits, single slashes and - . _ ~");
        }
        Ok(Self { origin, prefix: prefix.to_owned(), origin_check })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.prefix)
    }
}
