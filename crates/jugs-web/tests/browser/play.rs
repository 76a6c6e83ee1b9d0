use jugs_kit::{Game, Names, Place};
use jugs_web::{Link, Stage};
use serde_json::json;

use crate::{Page, puzzle};

const VERDICT: &str = ".verdict [role=status]";

fn levels(page: &mut Page) -> String {
    page.texts(".place b").join(" ")
}

#[test]
#[ignore = "needs the page and Chromium"]
fn die_hard_is_won_by_mouse_and_remembered() {
    let mut page = Page::open("");
    assert_eq!(
        (page.text("h1"), page.texts(".score dd")),
        ("Die Hard".into(), vec!["0".into(), "6".into()])
    );
    // The tap and the drain may be chosen first or second.
    for name in ["Jug B", "Tap", "Jug B", "Jug A", "Drain", "Jug A", "Jug B", "Jug A"] {
        page.click(name);
    }
    page.reload();
    assert_eq!(levels(&mut page), "2 0");
    page.click("Undo");
    assert_eq!(levels(&mut page), "0 2");
    for name in ["Jug B", "Jug A", "Tap", "Jug B", "Jug B", "Jug A"] {
        page.click(name);
    }
    assert_eq!(page.text(VERDICT), "Solved in 6 moves. That is par! A holds 3. B holds 4.");
    assert_eq!(page.text(".wins b"), "4");

    page.click("Restart");
    page.reload();
    assert_eq!((levels(&mut page), page.text(".chip .stars")), ("0 0".into(), "★★★".into()));
}

#[test]
#[ignore = "needs the page and Chromium"]
fn levels_follow_each_other_by_touch_with_the_librarys_hints_and_diagram() {
    let mut page = Page::open(Link::Play(Stage::Level(1)));
    for number in 1..=3 {
        let mut game = Game::new(jugs_cases::level(number).puzzle);
        while let Some(hint) = game.hint().unwrap() {
            let names = [hint.from, hint.to].map(|place| match place {
                Place::Jug(jug) => format!("Jug {}", Names::LETTERS.jug(jug)),
                Place::Tap => "Tap".into(),
                Place::Drain => "Drain".into(),
            });
            page.touch("Hint");
            let hinted = page.text(".hinted");
            assert!(names.iter().all(|name| hinted.contains(name)), "{hinted}");
            names.iter().for_each(|name| page.touch(name));
            game.play(hint.into()).unwrap();
            let circles = game.diagram().unwrap().to_string().matches("<circle").count();
            assert_eq!(page.texts(".diagram circle").len(), circles);
        }
        page.touch(&format!("Level {}", number + 1));
    }
    assert_eq!((page.text("h1"), page.text(".levels .stars")), ("Level 4".into(), "★".repeat(9)));
    page.back();
    assert_eq!(page.text("h1"), "Level 3");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn the_keyboard_plays_and_a_lost_game_says_so() {
    let last_drop = puzzle(r#"{"jugs":[4,6],"tap":true,"start":[1,0],"target":5}"#);
    let mut page = Page::open(Link::Play(Stage::Puzzle(last_drop.into())));
    page.press("2 1");
    assert!(page.text(VERDICT).starts_with("You cannot pour B into A: the source is empty."));
    page.press("1 d");
    assert!(page.text(VERDICT).starts_with("Stuck"));
    page.press("u Tab Tab Enter Tab Enter");
    assert_eq!(levels(&mut page), "0 1");
    page.press("t 1 1 2");
    assert!(page.text(VERDICT).starts_with("Solved in 3 moves."));
}

#[test]
#[ignore = "needs the page and Chromium"]
fn water_moves_unless_motion_is_reduced() {
    let mut page = Page::open("");
    page.press("t 1");
    let seconds = "getComputedStyle(it).animationDuration";
    assert_eq!(page.each(".flows .water", seconds), ["0.95s"]);
    let reduced = json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]});
    page.0.call("Emulation.setEmulatedMedia", reduced);
    assert_eq!(page.each(".flows .water", seconds), ["0s"]);
}

#[test]
#[ignore = "needs the page and Chromium"]
fn progress_of_version_1_opens_and_a_damaged_part_is_set_aside() {
    let mut page = Page::open("");
    page.0.eval(&format!(
        "void Object.assign(localStorage, {})",
        include_str!("../stored/progress-1.json")
    ));
    page.reload();
    assert_eq!(levels(&mut page), "3 2");
    assert_eq!(page.texts(".chip .stars"), ["★★★", "★☆☆", "★★☆"]);

    page.0.eval("localStorage['jugs/1/wins'] = '{\"level 1\":'");
    page.reload();
    assert!(page.text("[role=alert]").contains("damaged"));
    assert_eq!(levels(&mut page), "3 2");
    assert_eq!(page.0.eval("Object.values(localStorage).includes('{\"level 1\":')"), true);
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_browser_that_stores_nothing_still_plays() {
    let mut page = Page::open("");
    page.0.eval("Storage.prototype.setItem = () => { throw new Error('full') }");
    page.press("t 2");
    assert_eq!(levels(&mut page), "0 5");
    assert!(page.text("[role=alert]").contains("will not store"));
}

#[test]
#[ignore = "needs the page and Chromium"]
fn keys_work_after_the_focused_link_has_gone() {
    let mut page = Page::open("");
    page.press("t 2 2 1 1 d 2 1 t 2 2 1");
    page.each(".verdict a", "it.focus()");
    page.press("u u");
    assert_eq!(levels(&mut page), "2 0");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_game_follows_the_moves_of_another_tab() {
    let mut page = Page::open("");
    page.press("t 1");
    // A frame shares the page's storage, as another tab does.
    page.0.eval(&format!(
        "const frame = document.body.appendChild(document.createElement('iframe'));
         void Object.assign(frame.contentWindow.localStorage, {})",
        include_str!("../stored/progress-1.json")
    ));
    page.wait_for(".chip .stars");
    page.settle();
    assert_eq!(levels(&mut page), "3 2");
}
