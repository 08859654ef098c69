//! Styles and the icon, inside the binary. Each is named after its content, so a browser may keep
//! it for good.

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use uuid::Uuid;

const CSS: &str = "text/css; charset=utf-8";

/// These files of `static/`, one after another.
macro_rules! joined {
    ($($file:literal,)+) => {
        concat!($(include_str!(concat!("../../static/", $file))),+)
    };
}

/// All that a game needs, as one request.
pub static GAME_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let css = joined![
        "theme.css",
        "base.css",
        "navigation.css",
        "buttons.css",
        "notices.css",
        "table.css",
        "heaps.css",
        "stones.css",
        "take.css",
        "sidebar.css",
    ];
    Asset::new("nim", "css", CSS, css)
});

/// What the other pages add.
pub static PAGES_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let css = joined![
        "prose.css",
        "cards.css",
        "fields.css",
        "choices.css",
        "setup.css",
        "lists.css",
        "lesson.css",
        "diagram.css",
        "groups.css",
        "analysis.css",
        "review.css",
        "worksheet.css",
        "print.css",
    ];
    Asset::new("pages", "css", CSS, css)
});

pub static ICON: LazyLock<Asset> =
    LazyLock::new(|| Asset::new("icon", "svg", "image/svg+xml", joined!["icon.svg",]));

pub struct Asset {
    pub name: String,
    pub content_type: &'static str,
    pub plain: &'static str,
    /// Made once, and so smaller than what the compression layer has time for.
    pub gzipped: Option<Vec<u8>>,
}

impl Asset {
    fn new(stem: &str, extension: &str, content_type: &'static str, plain: &'static str) -> Self {
        let (hash, ..) = Uuid::new_v5(&Uuid::nil(), plain.as_bytes()).as_fields();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(plain.as_bytes()).and_then(|()| encoder.finish()).ok();
        Self { name: format!("{stem}.{hash:08x}.{extension}"), content_type, plain, gzipped }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        [&*GAME_STYLE, &*PAGES_STYLE, &*ICON].into_iter().find(|asset| asset.name == name)
    }
}
