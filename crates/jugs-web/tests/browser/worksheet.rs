use jugs_kit::Statement;
use jugs_web::{Link, Sheet};
use serde_json::json;

use crate::Page;

#[test]
#[ignore = "needs the page and Chromium"]
fn a_sheet_has_the_librarys_exercises_and_a_key_on_its_own_page() {
    let mut page = Page::open(Link::Worksheet(Sheet::default()));
    page.fill("count", "9");
    page.fill("moves", "4-12");
    page.click("A tap");
    page.click("Other exercises");
    let sheet = Sheet { count: 9, moves: [4, 12], tap: true, seed: 1, ..Sheet::default() };
    assert_eq!(page.fragment(), Link::Worksheet(sheet.clone()).to_string());

    let exercises = jugs_cases::puzzles(&sheet.order()).unwrap();
    let question = |it: &jugs_cases::Exercise| {
        let Statement { given, goal, .. } = Statement::of(&it.puzzle);
        format!("Get {goal}. J{}.", &given[1..])
    };
    assert_eq!(
        page.texts(".exercises li > :first-child"),
        Vec::from_iter(exercises.iter().map(question))
    );
    assert_eq!(page.texts(".exercises svg").len(), 9);
    let keys = page.each(".steps", "[...it.children].map(step => step.textContent.split(' (')[0])");
    assert_eq!(keys.len(), 9);
    for (key, exercise) in keys.iter().zip(&exercises) {
        let grade = jugs_kit::grade(&exercise.puzzle, key.split(',').map(|it| it.parse().unwrap()));
        assert_eq!(grade.unwrap().verdict.name(), "optimal");
    }

    page.0.call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    assert_eq!(page.each(".key", "getComputedStyle(it).breakBefore"), ["page"]);
    assert_eq!(page.each(".top, .form", "it.checkVisibility()"), ["false", "false"]);
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_sheet_that_cannot_be_made_says_why() {
    let mut page = Page::open(Link::Worksheet(Sheet::default()));
    page.fill("max-size", "3");
    assert!(page.text(".worker").contains("allow larger jugs"));
    assert_eq!(page.texts(".paper").len(), 0);
    page.fill("jug-count", "7");
    assert_eq!(page.text("#jug-count-note"), "The number of jugs must be from 2 to 6.");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn on_paper_a_long_exercise_fits_below_the_heading_and_no_step_wraps() {
    // Letter, less its margins.
    let (width, height) = (710, 950);
    let mut page = Page::open("");
    let paper = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
    page.0.call("Emulation.setDeviceMetricsOverride", paper);
    page.0.call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    for (jug_count, tap, par) in [(2, true, 40), (6, false, 7)] {
        let sheet = Sheet { count: 1, jug_count, tap, moves: [par, par], max_size: 60, seed: 0 };
        page.load(Link::Worksheet(sheet));
        let fits = format!("it.getBoundingClientRect().bottom < {height}");
        assert_eq!(page.each(".exercises li", &fits), ["true"]);
        let lines = "Math.round(it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight))";
        assert_eq!(page.each(".steps span", lines), vec!["1"; par as usize]);
    }
}
