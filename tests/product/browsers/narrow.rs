//! Measuring whether any page fits across a phone, at the usual size of text and with large text.

use std::cell::RefCell;

use serde_json::json;

use super::Browser;
use super::fitting::Screen;
use crate::support::Server;

/// A screen, the size of its text in percent, and the least that a stone may measure there.
const PHONES: [(Screen, u32, u32); 4] =
    [((320, 640), 100, 14), ((360, 640), 150, 32), ((360, 640), 200, 32), ((740, 340), 200, 32)];

/// A word may be broken only if it is too long for most of a line, or is there to be copied.
const MISFITS: &str = r"
    const range = (node, ...ends) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        if (ends.length) range.setStart(node, ends[0]), range.setEnd(node, ends[1]);
        return range;
    };
    const isSeen = e => e.checkVisibility() && !e.closest('.sr') && box(e).width > 1;
    const isCutShort = e => [e, e.parentElement].some(e => getComputedStyle(e).textOverflow == 'ellipsis');
    const names = any('bdi').filter(name => {
        const around = box(name.closest('p, li, h1, h3, th, button, label')), { left, right } = box(range(name));
        return around.width > 1 && !isCutShort(name)
            && (left < Math.max(around.left - 1, 0) || right > Math.min(around.right + 1, innerWidth));
    });
    const labels = any('.tile, button, .button, .pick, .calendar th, .calendar a, .small-chart th, .score td')
        .filter(e => e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (range(text).getClientRects().length < 2 || parent.closest('.copy, code') || !isSeen(parent)) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}\d]+/gu)) {
            const parts = [...range(text, index, index + word.length).getClientRects()];
            const width = parts.reduce((sum, part) => sum + part.width, 0);
            if (new Set(parts.map(part => part.top)).size > 1 && width < Math.min(innerWidth, 360) * 0.66) broken.push(word);
        }
    }
    const stones = any('.stone').map(least).filter(size => size < LEAST);
    const frames = any('.frames').filter(e => ['top', 'bottom'].some(
        side => Math.abs(box(e)[side] - box(e.previousElementSibling)[side]) > 2));
    return [
        ...frames.map(e => 'frames beside their stones: ' + e.parentElement.id),
        ...document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : [],
        ...names.map(name => 'name outside its box: ' + name.innerText),
        ...labels.map(label => 'label outside its box: ' + label.innerText),
        ...broken.map(word => 'broken word: ' + word),
        ...stones.slice(0, 1).map(size => 'crushed stone: ' + size),
    ]";

/// It gathers the faults of page after page.
#[derive(Default)]
pub struct Narrow {
    faults: RefCell<Vec<String>>,
}

impl Narrow {
    pub fn check(&self, browser: &Browser, state: &str) {
        for ((width, height), percent, least) in PHONES {
            browser.resize(width, height);
            browser.set_text_size(percent);
            let found = browser.measure(&format!("const LEAST = {least}; {MISFITS}"));
            if found != json!([]) {
                self.faults.borrow_mut().push(format!("{state}, {width} px, {percent}%: {found}"));
            }
        }
        browser.set_text_size(100);
    }

    #[track_caller]
    pub fn assert_all_fitted(self) {
        let faults = self.faults.into_inner();
        assert!(faults.is_empty(), "{faults:#?}");
    }
}

#[test]
#[ignore = "needs chromium"]
fn each_kind_of_fault_is_found_where_it_is_planted() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    for (css, style, fault) in [
        // Wide enough only when the text has really grown.
        ("footer", "width: 12rem", "200%: [\"scrolls sideways"),
        (".players bdi", "position: relative; left: -999px", "name outside its box"),
        (".tools a", "flex: none; width: 9px", "label outside its box"),
        (".players bdi", "width: 1em", "broken word: You"),
        (".stones", "grid-auto-rows: 24px", "crushed stone"),
        (".frames", "top: 9px", "frames beside their stones"),
    ] {
        browser.visit(&server, "/?groups=on");
        browser.measure(&format!("all('{css}')[0].style.cssText = '{style}'"));
        let narrow = Narrow::default();
        narrow.check(&browser, "planted");
        assert!(narrow.faults.into_inner().concat().contains(fault), "{fault}");
    }
}
