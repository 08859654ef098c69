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

/// Minified, so that comments and layout cost a visitor nothing.
fn for_any_browser(css: &str) -> String {
    minifier::css::minify(css).map_or_else(|_| css.to_owned(), |small| small.to_string())
}

/// For a browser with `aspect-ratio`, which came after all that the board's layout needs. An older
/// one gets `board/plain.css` instead. The condition goes on last, because the minifier would spoil
/// a media query inside it.
fn for_newer_browsers(css: &str) -> String {
    format!("@supports (aspect-ratio:1){{{}}}", for_any_browser(css))
}

/// All that an ordinary game needs, as one request.
pub static GAME_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let parts = [
        for_any_browser(joined![
            "ui/theme.css",
            "ui/base.css",
            "ui/navigation.css",
            "ui/buttons.css",
            "ui/double_tap.css",
            "ui/notices.css",
            "ui/picture.css",
            "game/sidebar.css",
            "board/status.css",
            "board/next_steps.css",
            "board/plain.css",
        ]),
        for_newer_browsers(joined![
            "board/table.css",
            "board/cairns.css",
            "board/stones.css",
            "board/wall.css",
            "board/take.css",
            "board/motion.css",
            "game/game_over.css",
        ]),
    ];
    Asset::stylesheet("nim", &parts)
});

/// What the other pages add.
pub static PAGES_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let parts = [
        for_any_browser(joined![
            "ui/prose.css",
            "ui/cards.css",
            "by_message/correspondence.css",
            "import/sender_card.css",
            "ui/controls.css",
            "ui/tiles.css",
            "new_game/setup_form.css",
            "ui/lists.css",
            "ui/player_tile.css",
            "players/list.css",
            "ui/shortcuts.css",
            "learn/courses.css",
            "board/lesson_box.css",
            "board/small_chart.css",
            "board/stones_across.css",
            "game/game_over_triumph.css",
            "puzzles/stairs.css",
            "race/track.css",
            "machine/cups.css",
            "machine/page.css",
        ]),
        for_newer_browsers(joined![
            "board/tall_cairns.css",
            "board/bands.css",
            "game/face_to_face.css",
            "board/room_for_words.css",
            "learn/quiz.css",
            "board/frames.css",
            "board/drawn_groups.css",
            "board/rows.css",
            "board/rows_stacked.css",
            "board/shown_move.css",
            "puzzles/climb.css",
            "race/track_table.css",
            "machine/page_table.css",
            "explain/analysis_table.css",
        ]),
        for_any_browser(joined![
            "puzzles/index.css",
            "daily/calendar.css",
            "ui/miniature.css",
            "ui/diagram.css",
            "explain/groups.css",
            "explain/analysis.css",
            "review/review.css",
            "teach/worksheet.css",
            "machine/labels.css",
            "explain/chart.css",
            "race/chart.css",
            "race/step.css",
            "teach/class_link.css",
            "teach/plans.css",
            "site/rules.css",
            "ui/plain.css",
            "ui/print.css",
        ]),
    ];
    Asset::stylesheet("pages", &parts)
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

    /// Each is made once, and kept.
    fn stylesheet(stem: &str, parts: &[String]) -> Self {
        Self::new(stem, "css", "text/css; charset=utf-8", parts.concat().leak().as_bytes())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        [&*GAME_STYLE, &*PAGES_STYLE]
            .into_iter()
            .chain(ICONS.iter().map(|(_, icon)| icon))
            .find(|asset| asset.name == name)
    }
}
