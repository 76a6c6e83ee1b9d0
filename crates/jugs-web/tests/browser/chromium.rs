//! What only Chromium can be made to do: be a phone, be slow, print, and say what it would read aloud.

use std::fs;

use base64::prelude::*;
use jugs_kit::{Order, level};
use jugs_web::{Link, Playable, Sheet};
use serde_json::{Value, json};

use crate::driver::wait;
use crate::judges::paste;
use crate::play::STORED;
use crate::{DIE_HARD, DIE_HARD_KEYS, MANY, Page, WIDE, order, play, puzzle, solve};

crate::journeys![
    every_view_fits_a_phone_and_names_its_controls,
    on_a_phone_no_control_moves_under_the_finger,
    on_a_phone_the_jugs_stay_in_view_above_the_table,
    a_slow_device_loses_no_key,
    water_moves_unless_motion_is_reduced,
    a_slide_is_saved_as_a_file,
    a_game_follows_the_moves_of_another_tab,
    on_paper_a_long_exercise_fits_below_the_heading_and_no_step_wraps,
    each_printed_page_has_as_many_exercises_as_fit,
    a_long_input_is_selected_with_the_licences_out_of_the_layout,
];

fn on_screen(page: &Page, [width, height]: [u32; 2], journey: impl FnOnce()) {
    let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
    page.0.devtools("Emulation.setDeviceMetricsOverride", screen);
    journey();
    page.0.devtools("Emulation.clearDeviceMetricsOverride", json!({}));
}

fn with_media(page: &Page, media: Value, journey: impl FnOnce()) {
    page.0.devtools("Emulation.setEmulatedMedia", media);
    journey();
    page.0.devtools("Emulation.setEmulatedMedia", json!({}));
}

const PHONE: [u32; 2] = [360, 640];

fn every_view_fits_a_phone_and_names_its_controls(page: &Page) {
    let levels = [1_000, u32::MAX].map(|number| Link::Play(Playable::Level(number)));
    let others = [
        Link::Worksheet(order().into()),
        Link::Judge("uva571"),
        play(WIDE),
        solve(WIDE),
        play(MANY),
        solve(MANY),
    ];
    on_screen(page, PHONE, || {
        for link in levels.iter().chain(&others) {
            page.load(link);
            let overflows = page.each(
                "html, .levels a",
                "it.scrollWidth > it.clientWidth || it.matches('a') && it.offsetHeight > 45",
            );
            assert!(overflows.iter().all(|it| it == "false"), "{link:?}");
            let tree = page.0.devtools("Accessibility.getFullAXTree", json!({}));
            let is_control = |role| {
                ["button", "link", "textbox", "spinbutton", "combobox", "slider", "image"]
                    .contains(&role)
            };
            let nodes = tree["nodes"].as_array().unwrap().iter();
            let controls =
                nodes.filter(|node| node["role"]["value"].as_str().is_some_and(is_control));
            let names: Vec<_> =
                controls.map(|node| node["name"]["value"].as_str().unwrap_or("")).collect();
            assert!(names.len() > 6 && !names.contains(&""), "{link:?}: {names:?}");
        }
    });
}

fn on_a_phone_no_control_moves_under_the_finger(page: &Page) {
    let die_hard = "Hint,Jug A,Jug B,Tap,Jug A,Restart,Tap,Jug B,Jug B,Jug A,Jug A,Drain,Jug B,Jug A,Tap,Jug B,Jug B,Jug A";
    on_screen(page, PHONE, || {
        for (link, touches, outcome) in [
            (play(DIE_HARD), die_hard, "Solved"),
            (play(WIDE), "Hint,Tap,Jug B,Jug B,Jug A", "Move 2"),
            (solve(WIDE), "Next,Next,Last,Back,First,Next", "Move 1"),
        ] {
            page.load(link);
            let place = "[it.offsetLeft, Math.round(it.getBoundingClientRect().top + scrollY)]";
            let places = || page.each("button.place, .buttons button", place);
            let before = places();
            for name in touches.split(',') {
                page.point("touch", name);
                assert_eq!(places(), before, "after {name}");
            }
            page.expect_words(".status, .caption", outcome);
        }
    });
}

fn on_a_phone_the_jugs_stay_in_view_above_the_table(page: &Page) {
    on_screen(page, PHONE, || {
        page.load(Link::Solve(level(30).puzzle.into()));
        page.each("tbody tr:last-child", "it.scrollIntoView({ block: 'end' })");
        assert_eq!(page.each(".shelf", "Math.round(it.getBoundingClientRect().top)"), ["0"]);
    });
}

fn a_slow_device_loses_no_key(page: &Page) {
    let slow_down =
        |rate: u32| page.0.devtools("Emulation.setCPUThrottlingRate", json!({"rate": rate}));
    slow_down(10);
    page.press(&format!("{DIE_HARD_KEYS}bd"));
    page.expect_words(".status", "Solved in 6 moves.");
    page.click("Solve");
    page.fill("jugs", "21, 127, 3\t\t\t100");
    page.expect_address(solve(r#"{"jugs":[21,127,3],"tap":true,"target":100,"unit":"gallons"}"#));
    slow_down(1);
}

fn water_moves_unless_motion_is_reduced(page: &Page) {
    page.press("ta");
    let seconds = || page.each(".flows .water", "getComputedStyle(it).animationDuration");
    assert_eq!(seconds(), ["0.95s"]);
    let reduced = json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]});
    with_media(page, reduced, || assert_eq!(seconds(), ["0s"]));
}

fn a_slide_is_saved_as_a_file(page: &Page) {
    page.load(solve(DIE_HARD));
    page.click("Save a slide");
    let (file, slide) = (
        page.0.downloads.path().join("jugs.svg"),
        jugs_kit::solve(&puzzle(DIE_HARD)).unwrap().slide(),
    );
    wait(|| {
        fs::read_to_string(&file)
            .ok()
            .filter(|it| *it == slide.to_string())
            .ok_or("no whole slide".into())
    });
}

/// WebKit tells no other tab of a change where the page is opened from disk.
fn a_game_follows_the_moves_of_another_tab(page: &Page) {
    page.press("ta");
    // A frame shares the page's storage, as another tab does.
    page.0.run(&format!(
        "const frame = document.body.appendChild(document.createElement('iframe'));
         Object.assign(frame.contentWindow.localStorage, {STORED})"
    ));
    page.expect_levels(&[3, 2]);
    page.expect_count(".chip .stars", 3);
}

fn on_paper_a_long_exercise_fits_below_the_heading_and_no_step_wraps(page: &Page) {
    // Letter, less its margins.
    let paper @ [_, height] = [710, 950];
    let check = || {
        for (jug_count, tap, par) in [(2, true, 40), (6, false, 7)] {
            page.load(Link::Worksheet(
                Order { tap, moves: par..=par, max_size: 60, ..Order::new(1, jug_count) }.into(),
            ));
            let fits = format!("it.getBoundingClientRect().bottom < {height}");
            assert_eq!(page.each(".exercises li", &fits), ["true"]);
            let lines = "Math.round(it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight))";
            assert_eq!(page.each(".steps span", lines), vec!["1"; par as usize]);
            assert_eq!(page.each(".key", "getComputedStyle(it).breakBefore"), ["page"]);
            assert_eq!(
                page.each(".top, .form, .paper a, footer", "it.checkVisibility()"),
                ["false"; 4]
            );
        }
    };
    on_screen(page, paper, || with_media(page, json!({"media": "print"}), check));
}

fn each_printed_page_has_as_many_exercises_as_fit(page: &Page) {
    // A4 has room for three short rows, or two long ones, or the heading and one long one.
    for (par, expected) in [(8, 1), (18, 2), (40, 3)] {
        let order = Order { tap: true, moves: par..=par, max_size: 60, ..Order::new(6, 2) };
        page.load(Link::Worksheet(Sheet::from(order).with_key(false)));
        page.expect_count(".exercises li", 6);
        let printed =
            page.0.devtools("Page.printToPDF", json!({"paperWidth": 8.27, "paperHeight": 11.69}));
        let pdf = BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
        let pages = String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count();
        assert_eq!(pages, expected, "{par} moves");
    }
}

/// While the folded licences have a place in the layout, selecting takes quadratic time.
fn a_long_input_is_selected_with_the_licences_out_of_the_layout(page: &Page) {
    let display =
        "getComputedStyle(document.querySelector('footer details'), '::details-content').display";
    page.click("Judges");
    paste(page, "'2 3 4 2\\n'.repeat(20000)");
    page.expect(display, "none");
    page.press_with_control('a');
    paste(page, "'96 97 199 62'");
    page.expect_texts("#output", &["9859 62\n"]);
    page.each("footer summary", "it.click()");
    page.expect(display, "block");
}
