//! Class links that are short enough to type.

use crate::support::{COURSES, NAMED_LAYOUTS, ONE_HEAP_GAMES, RACES, Server, lessons};

/// These may be written on paper somewhere. No line here may change.
const PINNED: [(&str, &str); 11] = [
    (
        "K61RNKZ5",
        "/new?heaps=21&max_take=3&ending=misere&opponent=optimal&starter=choose&hints=off&seed=1",
    ),
    ("J75F8TDH", "/new?heaps=100,13&takes=1,3,4&opponent=easy&starter=opponent&seed=1&lang=es"),
    ("B7XDTTWD", "/new?heaps=31,4,5&opponent=message&lang=fr"),
    (
        "2W46J9BW",
        "/new?heaps=2,5,7,9&max_take=14&opponent=local&seating=opposite&hints=off&lang=de",
    ),
    ("N7KY5STY", "/new?heaps=3,4,5,6,7&lang=zh-Hans"),
    ("K7M4S890", "/learn/17?lang=ar"),
    ("K7M4XGY5", "/learn/why?lang=en"),
    ("K7M4XQZE", "/climb/why"),
    ("K7PAYZFS", "/puzzles/9999"),
    ("K6JASPFF", "/new?heaps=100&max_take=10&counting=up&opponent=optimal"),
    ("K7M6C6ZM", "/machine?heaps=21&ending=misere&takes=1,3,4"),
];

/// Where a pupil goes. A game is marked as one that they did not choose.
fn for_pupils(target: &str) -> String {
    let (page, language) = target.split_at(target.find("&lang=").unwrap_or(target.len()));
    if page.starts_with("/new?") { format!("{page}&remember=off{language}") } else { target.into() }
}

/// The link on the projector for this page, without the server's address.
fn projected(server: &Server, path: &str) -> String {
    let separator = if path.contains('?') { '&' } else { '?' };
    let page = server.player().get(&format!("{path}{separator}action=share"));
    assert!(page.has("svg[role=img]"), "{path}");
    page.printed_link().strip_prefix(&server.url()).unwrap().to_owned()
}

#[test]
fn a_code_keeps_its_meaning_and_stores_nothing() {
    let server = Server::start();
    for (code, target) in PINNED {
        let short = format!("/c/{code}");
        let answer = server.player().try_get(&short).unwrap();
        assert_eq!((answer.status, answer.header("location")), (303, &*for_pupils(target)));
        assert_eq!((projected(&server, target), server.player().get(target).status), (short, 200));
    }
    assert_eq!(server.game_count(), 0);
}

#[test]
fn every_game_on_new_game_has_a_short_link() {
    let server = Server::start();
    let teacher = server.player();
    for heaps in NAMED_LAYOUTS.into_iter().chain(ONE_HEAP_GAMES).chain(RACES).chain(["random"]) {
        for count in ["1", "5"] {
            let form = teacher.get("/new").press("share").with("heaps", heaps).with("count", count);
            let page = teacher.submit(&form.with("starter", "choose"));
            assert_eq!(page.printed_link().len(), server.url().len() + "/c/12345678".len());
            assert_eq!(
                server.player().open(&page.printed_link()).path + "&action=share",
                page.path
            );
        }
    }
}

#[test]
fn what_does_not_fit_a_code_keeps_its_long_link() {
    let server = Server::start();
    for long in [
        "/new?heaps=32,4,5",
        "/new?heaps=1,2,3,4,8",
        "/new?heaps=1,1,1,1,1,1",
        "/new?heaps=50&max_take=15",
        "/new?heaps=50&takes=2,3&lang=es",
        "/new?heaps=3,4,5&seed=2",
        "/puzzles/4294967295",
    ] {
        assert_eq!(projected(&server, long), for_pupils(long));
    }
}

#[test]
fn every_lesson_course_and_climb_and_a_puzzle_leads_to_a_short_link_to_itself() {
    let server = Server::start();
    let teacher = server.player();
    let courses =
        COURSES.map(|(name, _)| [format!("/learn/{name}"), format!("/climb/{name}")]).concat();
    let lessons = lessons().map(|number| format!("/learn/{number}"));
    for path in
        lessons.chain(courses).chain(["/puzzles/1".into(), teacher.get("/puzzles/today").path])
    {
        let link = teacher.get(teacher.get(&path).link_to("action=share")).printed_link();
        assert!(link.contains("/c/"), "{link}");
        assert_eq!(server.player().open(&link).path, path);
    }
    assert_eq!(teacher.get("/learn/255?action=share").status, 404);
}

#[test]
fn a_code_may_be_typed_any_ordinary_way() {
    let server = Server::start();
    for typed in [
        "/c/k61rnkz5",
        "/C/K61RNKZ5",
        "/c/K6lRNKZ5/",
        "/c/K6IR NKZ5",
        "/c/K61R-NKZ5).",
        "/c/K٦١RNKZ٥",
        "/c/Ｋ６１ＲＮＫＺ５",
        "/c?code=+k61r+nkz5+",
        "/C?code=K61RNKZ5",
        "/c?code=nim.example/K61RNKZ5",
        "/c?code=http%3A%2F%2Fnim.example%3A8080%2Fnim%2Fc%2FK61RNKZ5",
        "/c?code=NIM.EXAMPLE/C/K61R+NKZ5/",
        "/c?code=nim.example/c/k61rnkz5%3Ffrom%3Dchat",
    ] {
        assert_eq!(server.player().get(typed).path, for_pupils(PINNED[0].1), "{typed}");
    }
}

#[test]
fn a_mistyped_code_comes_back_to_be_put_right() {
    let server = Server::start();
    let pupil = server.player();
    for typed in ["K61RNKZS", "K61RNK5Z", "K61RNKZ", "K61RNKZ55", "K61RNKé", "<b>&'x"] {
        let page = pupil.get(&format!("/c/{typed}"));
        assert_eq!((page.status, page.field("code")), (404, typed));
        assert!(!page.description("[name=code]").is_empty());
    }
    let blank = pupil.get("/c/");
    assert_eq!((blank.status, blank.attrs("main form", "action")), (200, vec!["/c"]));
}

#[test]
fn a_pupil_who_misses_the_link_is_offered_the_field() {
    let server = Server::start();
    let pupil = server.player();
    for (path, status, filled_in) in
        [("/K61RNKZ5", 404, "K61RNKZ5"), ("/cK61RNKZ5", 404, ""), ("/C", 200, ""), ("/c", 200, "")]
    {
        let page = pupil.get(path);
        assert_eq!((page.status, page.field("code")), (status, filled_in), "{path}");
        assert!(page.has("form[action='/c'] [name=code][autocorrect=off][spellcheck=false]"));
    }
    for path in ["/", "/new?heaps=21&hints=off", "/learn/17"] {
        assert!(pupil.get(path).has("footer a[href='/c']"), "{path}");
    }
    assert!(!pupil.get("/daily/2999-01-01").has("[name=code]"), "that is no missed link");
}
