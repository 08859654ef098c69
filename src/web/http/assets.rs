//! Styles and icons, inside the binary. Each is named after its content, so a browser may keep
//! it for good.

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use uuid::Uuid;

/// An asset's `Cache-Control`.
pub const KEPT_FOR_GOOD: &str = "max-age=31536000, immutable";

/// These files of `static/`, one after another.
macro_rules! joined {
    ($($file:literal,)+) => {
        concat!($(include_str!(concat!("../../../static/", $file))),+)
    };
}

/// All that an ordinary game needs, as one request.
pub static GAME_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let css = joined![
        "ui/theme.css",
        "ui/base.css",
        "ui/navigation.css",
        "ui/buttons.css",
        "ui/double_tap.css",
        "ui/notices.css",
        "ui/picture.css",
        "board/table.css",
        "board/status.css",
        "board/cairns.css",
        "board/stones.css",
        "board/wall.css",
        "board/take.css",
        "board/next_steps.css",
        "game/sidebar.css",
        "board/motion.css",
        "game/game_over.css",
    ];
    Asset::stylesheet("nim", css)
});

/// What the other pages add.
pub static PAGES_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let css = joined![
        "ui/prose.css",
        "ui/cards.css",
        "by_message/correspondence.css",
        "ui/controls.css",
        "ui/tiles.css",
        "new_game/setup_form.css",
        "ui/lists.css",
        "board/tall_cairns.css",
        "board/bands.css",
        "game/face_to_face.css",
        "game/game_over_triumph.css",
        "board/lesson_box.css",
        "learn/courses.css",
        "learn/quiz.css",
        "board/frames.css",
        "board/drawn_groups.css",
        "board/rows.css",
        "board/small_chart.css",
        "puzzles/climb.css",
        "puzzles/stairs.css",
        "puzzles/index.css",
        "daily/calendar.css",
        "ui/miniature.css",
        "ui/diagram.css",
        "explain/groups.css",
        "explain/analysis.css",
        "review/review.css",
        "teach/worksheet.css",
        "explain/chart.css",
        "teach/class_link.css",
        "teach/plans.css",
        "ui/print.css",
    ];
    Asset::stylesheet("pages", css)
});

/// The tab's icon goes inside each page, which leaves a first visit's third request to the manifest.
pub static TAB_ICON: LazyLock<String> = LazyLock::new(|| {
    let svg = include_str!("../../../static/site/icon.svg").trim().replace('"', "'");
    format!("data:image/svg+xml,{}", svg.replace('#', "%23"))
});

/// For a home screen, each with its size.
pub static ICONS: LazyLock<[(&str, Asset); 2]> = LazyLock::new(|| {
    let png = |stem, bytes| Asset::new(stem, "png", "image/png", bytes);
    [
        ("192x192", png("icon-192", include_bytes!("../../../static/site/icon-192.png"))),
        ("512x512", png("icon-512", include_bytes!("../../../static/site/icon-512.png"))),
    ]
});

pub struct Asset {
    pub name: String,
    pub content_type: &'static str,
    pub plain: &'static [u8],
    /// Made once, and so smaller than what the compression layer has time for.
    pub gzipped: Option<Vec<u8>>,
}

impl Asset {
    fn new(stem: &str, extension: &str, content_type: &'static str, plain: &'static [u8]) -> Self {
        let (hash, ..) = Uuid::new_v5(&Uuid::nil(), plain).as_fields();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(plain).and_then(|()| encoder.finish()).ok();
        Self { name: format!("{stem}.{hash:08x}.{extension}"), content_type, plain, gzipped }
    }

    /// Minified, so that comments and layout cost a visitor nothing. Each is made once, and kept.
    fn stylesheet(stem: &str, css: &'static str) -> Self {
        let css = minifier::css::minify(css).map_or(css, |small| small.to_string().leak());
        Self::new(stem, "css", "text/css; charset=utf-8", css.as_bytes())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        [&*GAME_STYLE, &*PAGES_STYLE]
            .into_iter()
            .chain(ICONS.iter().map(|(_, icon)| icon))
            .find(|asset| asset.name == name)
    }
}
