//! What leaves the screen: pages on paper, and a link by camera.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::Browser;
use crate::support::{Server, languages};

/// What a program prints about a file with these bytes.
fn ask(program: &str, args: &[&str], bytes: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let output = Command::new(program).args(args).arg(file.path()).output().expect(program);
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs chromium and pdfinfo"]
fn a_sheet_its_key_an_analysis_and_a_chart_are_a_page_each_on_a4_and_letter() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    for (path, pages) in [
        ("/worksheet", 2),
        ("/worksheet?level=medium&ending=misere", 2),
        ("/worksheet?level=hard", 2),
        ("/worksheet?level=hard&sheet=5&key=off", 1),
        ("/worksheet?max_take=3", 2),
        ("/worksheet?level=hard&takes=1,3,4", 2),
        ("/worksheet?level=hard&max_take=14", 2),
        ("/worksheet?level=hard&takes=1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31,33,35", 2),
        ("/analysis", 1),
        ("/analysis?heaps=3,6,9,11,13", 1),
        ("/analysis?heaps=21&max_take=3", 1),
        ("/analysis?heaps=7,9,5&takes=1,3,4", 1),
        ("/chart?heaps=100&max_take=3&key=off", 1),
        ("/chart?counting=up&key=off", 1),
        ("/chart?heaps=100&max_take=10&counting=up&key=off", 1),
        ("/chart?heaps=100&max_take=10&counting=up&pattern=on", 1),
        ("/analysis?heaps=100&max_take=10&counting=up", 1),
        ("/chart?heaps=25,25&key=off", 1),
        ("/chart?heaps=50,50&takes=1,3,4", 1),
        ("/chart?heaps=100&takes=1,3,4&pattern=on", 1),
        ("/chart?heaps=100&max_take=1&pattern=on", 1),
        ("/chart?heaps=100&max_take=4&pattern=on", 1),
        ("/chart?heaps=100&max_take=20&pattern=on", 1),
        ("/chart?heaps=100,100&takes=1,3,4&pattern=on", 1),
    ] {
        browser.visit(&server, path);
        assert_eq!(pages_on_a4_and_letter(&browser), [pages; 2], "{path}");
    }
    for tag in languages() {
        for path in ["/worksheet?level=hard", "/worksheet?level=hard&takes=1,3,4"] {
            browser.visit(&server, &format!("{path}&lang={tag}"));
            assert_eq!(pages_on_a4_and_letter(&browser), [2; 2], "{path} in {tag}");
        }
        browser.visit(&server, &format!("/machine/labels?lang={tag}"));
        assert_eq!(pages_on_a4_and_letter(&browser), [1; 2], "the labels in {tag}");
    }
}

#[test]
#[ignore = "needs chromium and pdfinfo"]
fn a_plan_fits_a_screen_and_a_sheet_and_so_does_a_class_link_in_every_language() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    let too_tall = "return all('.plan')
        .filter(plan => plan.offsetHeight > innerHeight).map(plan => plan.id)";
    let is_code_large_and_in_view = "const code = document.querySelector('.code');
        return code.offsetHeight > innerHeight / 10 && code.scrollWidth <= code.clientWidth
            && document.querySelector('.class-link').offsetHeight <= innerHeight";
    for tag in languages() {
        browser.visit(&server, &format!("/teach?lang={tag}"));
        assert_eq!(pages_on_a4_and_letter(&browser), [8; 2], "{tag}");
        for (width, height) in [(390, 844), (1024, 768)] {
            browser.resize(width, height);
            assert_eq!(browser.measure(too_tall), json!([]), "{tag}, {width} wide");
        }
        for path in ["/new?heaps=16&takes=1,3,4&starter=choose&hints=off&", "/learn/why?"] {
            browser.visit(&server, &format!("{path}action=share"));
            assert_eq!(browser.evaluate(is_code_large_and_in_view), true, "{path} in {tag}");
            assert_eq!(pages_on_a4_and_letter(&browser), [1; 2], "{path} in {tag}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn on_paper_analysis_has_its_stones_and_no_form() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    browser.visit(&server, "/analysis");
    browser.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let printed = "return [all('form, .options').some(e => e.checkVisibility()),
        all('.stone b').every(e => least(e) > 0 && getComputedStyle(e).printColorAdjust == 'exact')]";
    assert_eq!(browser.measure(printed), json!([false, true]));
}

/// Each figure is marked at its top and at its foot, and both marks must come out on one sheet.
#[test]
#[ignore = "needs chromium and pdftotext"]
fn no_figure_of_the_proof_is_cut_in_two_in_any_language() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    for tag in languages() {
        browser.visit(&server, &format!("/proof?lang={tag}"));
        browser.measure(
            "for (const table of all('main table')) for (const mark of table.querySelectorAll('caption, tr:first-child > :first-child'))
                 mark.append(Object.assign(document.createElement('span'), { textContent: ` Q${all('main table').indexOf(table)}Q` }))",
        );
        for (width, height) in [(8.27, 11.69), (8.5, 11.0)] {
            let text = ask("sh", &["-c", r#"pdftotext "$0" -"#], &browser.pdf(width, height));
            for figure in 0..7 {
                let sheets =
                    text.split('\u{c}').filter(|sheet| sheet.contains(&format!("Q{figure}Q")));
                assert_eq!(sheets.count(), 1, "figure {figure} in {tag}");
            }
        }
    }
}

fn pages_on_a4_and_letter(browser: &Browser) -> [u32; 2] {
    [(8.27, 11.69), (8.5, 11.0)].map(|(width, height)| {
        let facts = ask("pdfinfo", &[], &browser.pdf(width, height));
        facts.lines().find_map(|line| line.strip_prefix("Pages:")).unwrap().trim().parse().unwrap()
    })
}

#[test]
#[ignore = "needs chromium and zbarimg"]
fn a_camera_reads_the_class_link_from_a_projector_light_or_dark() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.resize(1024, 768);
    browser.visit(&server, "/new?heaps=21&takes=1,3,4&starter=choose&hints=off&action=share");
    for scheme in ["light", "dark"] {
        browser.prefer(&[("prefers-color-scheme", scheme)]);
        let read = ask("zbarimg", &["--raw", "--quiet", "--nodbus"], &browser.screenshot());
        assert_eq!(read.trim(), browser.page().printed_link());
    }
}
