//! Drives the built page in Chromium, and compares its answers with the native libraries'.
//! `cargo xtask web --test` builds it and runs these.

mod chromium;
mod judges;
mod page;
mod play;
mod solve;
mod worksheet;

use jugs_kit::{Puzzle, Request};
use jugs_web::{Link, Sheet, Stage};
use page::Page;
use serde_json::json;

fn puzzle(json: &str) -> Puzzle {
    json.parse::<Request>().unwrap().puzzle
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_damaged_link_gets_a_message_and_its_text_stays_text() {
    let mut page = Page::open(r#"#v=1&solve={"jugs":[3],"<img src=x>":1}"#);
    assert!(page.text("[role=alert]").contains("unknown field `<img src=x>`"));
    assert_eq!(page.texts("img").len(), 0);
    page.click("Play Die Hard");
    assert_eq!(page.text("h1"), "Die Hard");

    page.load(Link::Worksheet(Sheet { count: 1_000_000, ..Sheet::default() }));
    assert_eq!(page.text("#count-note"), "A sheet has 1 to 60 exercises.");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn every_view_fits_a_narrow_screen_and_names_its_controls() {
    let wide = puzzle(
        r#"{"jugs":[999999999999999999,1000000000000000000],"tap":true,"target":500000000000000000}"#,
    );
    let many = puzzle(r#"{"jugs":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16],"tap":true,"total":3}"#);
    let mut page = Page::open("");
    let phone = json!({"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": false});
    page.0.call("Emulation.setDeviceMetricsOverride", phone);
    let mut links = vec![Link::Worksheet(Sheet::default()), Link::Judge("uva571")];
    links.push(Link::Play(Stage::Level(u32::MAX)));
    for puzzle in [wide, many] {
        links
            .extend([Link::Play(Stage::Puzzle(puzzle.clone().into())), Link::Solve(puzzle.into())]);
    }
    for link in links {
        page.load(&link);
        assert_eq!(page.each("html", "it.scrollWidth - it.clientWidth"), ["0"], "{link:?}");
        let tree = page.0.call("Accessibility.getFullAXTree", json!({}));
        let is_control =
            |role| ["button", "link", "textbox", "combobox", "slider", "image"].contains(&role);
        let nodes = tree["nodes"].as_array().unwrap().iter();
        let controls = nodes.filter(|node| node["role"]["value"].as_str().is_some_and(is_control));
        let names: Vec<_> =
            controls.map(|node| node["name"]["value"].as_str().unwrap_or("")).collect();
        assert!(names.len() > 6 && !names.contains(&""), "{link:?}: {names:?}");
    }
}
