//! `/reply` reads a message alike in every encoding that it promises.

use crate::support::{Page, Server, assert_has};

fn windows_1252(letter: char) -> u8 {
    match letter {
        '…' => 0x85,
        '’' => 0x92,
        '“' => 0x93,
        '”' => 0x94,
        '–' => 0x96,
        _ => u8::try_from(letter).unwrap(),
    }
}

/// Every encoding but plain UTF-8.
fn other_encodings(text: &str) -> [(&'static str, Vec<u8>); 6] {
    let marked = format!("\u{feff}{text}");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [
        ("UTF-8 with a byte-order mark", marked.clone().into_bytes()),
        ("UTF-16LE", little(text)),
        ("UTF-16LE with a byte-order mark", little(&marked)),
        ("UTF-16BE", big(text)),
        ("UTF-16BE with a byte-order mark", big(&marked)),
        ("Windows-1252", text.chars().map(windows_1252).collect()),
    ]
}

/// The answer to `text`, which must be the same in every encoding and with either line ending.
#[track_caller]
fn reply_in_every_encoding(server: &Server, text: &str) -> Page {
    let program = server.player();
    let expected = program.post_body("/reply", text);
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        assert_eq!(program.post_body("/reply", text.clone()).body, expected.body, "{text:?}");
        for (encoding, bytes) in other_encodings(&text) {
            let answer = program.post_body("/reply", bytes);
            let (found, wanted) =
                ((answer.status, &answer.body), (expected.status, &expected.body));
            assert_eq!(found, wanted, "{text:?} in {encoding}");
        }
    }
    expected
}

const HISTORY: &str = "> Rules: Normal play (last to take wins).\n> Pile A: 1\n> Pile B: 5\n";

#[test]
fn the_published_format_gets_one_answer() {
    let server = Server::start();
    for query in ["ending=misere", "ending=normal", "max_take=3", "takes=1,3,4"] {
        let player = server.player();
        let challenge =
            player.start(&format!("heaps=5,9&opponent=message&starter=opponent&{query}"));
        let answer = reply_in_every_encoding(&server, &player.outgoing(&challenge));
        assert_eq!(answer.status, 200, "{query}");
        assert_eq!(reply_in_every_encoding(&server, &answer.body).status, 200, "{query}");
    }
}

#[test]
fn an_ending_or_a_limit_that_has_lost_a_character_is_refused_for_its_encoding() {
    let server = Server::start();
    let program = server.player();
    for line in [
        "Misère",
        "MISÈRE",
        "Whoever can’t move loses",
        "Take limit: 1–3",
        "Take 2–4 stones at a time",
        "You may take 1–3",
        "Takes: 1–3",
    ] {
        let text = format!("{line}\nPile A: 4\nPile B: 9\n");
        let clean = program.post_body("/reply", text.clone());
        assert_eq!(clean.status, 200, "{line}");
        for (encoding, bytes) in other_encodings(&text) {
            let answer = program.post_body("/reply", bytes);
            if encoding.ends_with("byte-order mark") {
                assert_eq!(answer.body, clean.body, "{line} in {encoding}");
            } else {
                assert_eq!(answer.status, 422, "{line} in {encoding}: {}", answer.body);
                assert_has(&answer.body, "encoding");
                assert_has(&answer.body, "Line 1");
            }
        }
    }
}

#[test]
fn terms_in_the_query_settle_what_a_lost_character_left_in_doubt() {
    let server = Server::start();
    let text = b"Mis\xe8re\nPile A: 1\nPile B: 3\n";
    assert_has(&server.player().post_body("/reply?ending=misere", text).body, "Pile B: remove 3\n");
}

#[test]
fn no_break_spaces_do_not_hide_the_move() {
    let server = Server::start();
    for mv in [
        "I\u{a0}take\u{a0}2\u{a0}from\u{a0}B",
        "Pile\u{a0}A:\u{a0}|\u{a0}\u{a0}\u{a0}(1)\nPile\u{a0}B:\u{a0}|||\u{a0}(3)",
    ] {
        let answer = reply_in_every_encoding(&server, &format!("{mv}\n\n{HISTORY}"));
        assert_has(&answer.body, "Move: Pile B: remove 2\n");
        assert_has(&answer.body, "Pile A: |         (1)\nPile B: |         (1)\n");
    }
}

#[test]
fn a_refusal_names_the_same_line() {
    let server = Server::start();
    // In Windows-1252 the ellipsis is the byte that Latin-1 has for a line break.
    let text = "Hello…\n\nIt’s a fine day – at last…\n\u{a0}\nNormal play\nPile A: | (1)\nPile B: |||| (5)\n";
    let refusal = reply_in_every_encoding(&server, text);
    assert_eq!(refusal.status, 422);
    let mut numbers = refusal.body.split(|letter: char| !letter.is_ascii_digit());
    assert!(numbers.any(|number| number == "7"), "{}", refusal.body);
}
