//! The words that must never swap in a translation, and what a language's grammar asks for.

use super::{assert_reads, assert_says};
use crate::support::Server;

#[test]
fn even_wins_under_win_last_and_odd_under_lose_last() {
    let server = Server::start();
    for (tag, even, odd) in [
        ("es", "número par", "número impar"),
        ("fr", "nombre pair", "nombre impair"),
        ("de", "eine gerade", "eine ungerade"),
        ("zh-Hans", "偶数", "奇数"),
        ("ar", "زوجي", "فردي"),
    ] {
        let player = server.player().speaking(tag);
        for (ending, right, wrong) in [("normal", even, odd), ("misere", odd, even)] {
            let why = player.get(&format!("/analysis?heaps=1,1,4&ending={ending}")).text(".why p");
            assert!(why.contains(right) && !why.contains(wrong), "{tag}, {ending}: {why}");
        }
    }
}

#[test]
fn won_is_not_lost_and_first_is_not_second() {
    let server = Server::start();
    for (tag, wins, loses, first, second) in [
        ("es", "ganar", "trampa", "Empiezo yo", "Voy después"),
        ("fr", "gagner", "piège", "Je joue en premier", "Je joue en second"),
        ("de", "gewinnen", "falle", "Ich fange an", "Ich komme danach"),
        ("zh-Hans", "能赢", "陷阱", "我先手", "我后手"),
        ("ar", "الفوز", "فخ", "ألعب أولًا", "ألعب ثانيًا"),
    ] {
        let player = server.player().speaking(tag);
        for (heaps, verdict) in [("2,3", wins), ("2,2", loses)] {
            let found = player.get(&format!("/analysis?heaps={heaps}")).text("#verdict");
            assert!(found.to_lowercase().contains(verdict), "{tag}, {heaps}: {found}");
        }
        assert_reads(&player.get("/learn/11"), "[value=first], [value=second]", &[first, second]);
    }
}

#[test]
fn sentences_and_lists_are_joined_as_each_language_joins_them() {
    let server = Server::start();
    let text = |path: &str, css| server.player().get(path).text(css);
    assert!(!text("/analysis?heaps=3,5,6&lang=zh-Hans", ".why p + p").contains("。 "));
    assert!(text("/analysis?heaps=21&takes=1,8&lang=es", "main p").contains("1 u 8"));
    assert!(text("/analysis?heaps=21&takes=1,9&lang=es", "main p").contains("1 o 9"));
    assert!(text("/analysis?ending=x&lang=ar", "[role=alert]").contains("normal، misere"));
}

#[test]
fn stones_are_counted_as_each_language_counts() {
    let server = Server::start();
    for (tag, size, label) in [
        ("ar", 1, "حجر واحد"),
        ("ar", 2, "حجران"),
        ("ar", 3, "3 أحجار"),
        ("ar", 11, "11 حجرًا"),
        ("ar", 100, "100 حجر"),
        ("de", 1, "1 Stein"),
        ("de", 21, "21 Steine"),
    ] {
        let page = server.player().get(&format!("/new?heaps={size}&lang={tag}"));
        assert_eq!(page.heap_labels(), [label]);
    }
}

#[test]
fn a_date_is_written_as_each_language_writes_it() {
    let server = Server::start();
    for (tag, date) in [
        ("es", "miércoles 1 de octubre de 2025"),
        ("fr", "mercredi 1er octobre 2025"),
        ("de", "Mittwoch, 1. Oktober 2025"),
        ("zh-Hans", "2025年10月1日星期三"),
        ("ar", "الأربعاء 1 أكتوبر 2025"),
    ] {
        assert_says(&server.player().speaking(tag).get("/daily/2025-10-01"), "title", date);
    }
}
