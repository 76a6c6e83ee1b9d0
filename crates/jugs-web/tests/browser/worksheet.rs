use jugs_kit::{Exercise, Order, Statement, grade, puzzles};
use jugs_web::{Link, Playable, Sheet};

use crate::{Page, order};

crate::journeys![
    a_worksheet_has_the_librarys_exercises_and_a_key_if_wanted,
    each_bad_field_says_what_it_takes,
    no_order_is_lost_however_fast,
    a_link_opens_with_an_order_that_the_form_does_not_offer,
    the_key_stays_off_once_it_is_unticked,
    the_key_stays_off_though_another_field_has_an_error,
    back_from_an_exercise_returns_to_it,
];

fn expect_exercises(page: &Page, order: &Order) -> Vec<Exercise> {
    let exercises = puzzles(order).unwrap();
    let statement = |it: &Exercise| {
        let Statement { given, goal, .. } = Statement::of(&it.puzzle);
        format!("Get {goal}. J{}.", &given[1..])
    };
    page.expect_texts(
        ".exercises li > :first-child",
        &Vec::from_iter(exercises.iter().map(statement)),
    );
    exercises
}

fn a_worksheet_has_the_librarys_exercises_and_a_key_if_wanted(page: &Page) {
    page.click("Worksheets");
    page.fill("count", "9");
    page.fill("moves", "4-12");
    page.choose("jugs", "Three, and a tap");
    page.click("Other exercises");
    let order = Order { count: 9, moves: 4..=12, tap: true, seed: 1, ..order() };
    page.expect_address(Link::Worksheet(order.clone().into()));

    let exercises = expect_exercises(page, &order);
    page.expect_count(".exercises svg", 9);
    let keys = page.each(".steps", "[...it.children].map(step => step.textContent.split(' (')[0])");
    assert_eq!(keys.len(), 9);
    for (key, exercise) in keys.iter().zip(&exercises) {
        let grade = grade(&exercise.puzzle, key.split(',').map(|it| it.parse().unwrap()));
        assert_eq!(grade.unwrap().verdict.name(), "optimal");
    }
    // Only this layout keeps an exercise on one page in WebKit, whose driver cannot print.
    let layout = "[it.parentNode, it].map(it => getComputedStyle(it).display)";
    assert_eq!(page.each(".paper li", layout), ["block,inline-flex"; 18]);

    page.click("With the key");
    page.expect_count(".key", 0);
    page.click("Play it");
    page.expect_address(Link::Play(Playable::Puzzle(exercises[0].puzzle.clone().into())));
}

fn each_bad_field_says_what_it_takes(page: &Page) {
    page.load(Link::Worksheet(order().into()));
    page.choose("jugs", "Four, and a tap");
    page.expect_texts("#max-size", &["50"]);
    page.at_once("fill('count', '1,000'); fill('moves', '20'); fill('max-size', '15')");
    page.expect_texts(
        ".error",
        &[
            "\"1,000\" is not one number: write it in digits alone.",
            "Keep within 1 to 8.",
            "Type a number from 50 to 100.",
        ],
    );

    page.load(Link::Worksheet(order().into()));
    page.fill("moves", "40");
    page.expect_words(".worker", "try larger jugs");
    page.expect_count(".paper", 0);
}

fn no_order_is_lost_however_fast(page: &Page) {
    page.load(Link::Worksheet(order().into()));
    page.at_once("fill('count', '4'); fill('moves', '5'); click('Other'); click('Other')");
    expect_exercises(page, &Order { count: 4, moves: 5..=5, seed: 2, ..order() });
}

fn a_link_opens_with_an_order_that_the_form_does_not_offer(page: &Page) {
    let order = Order { count: 2, jug_count: 5, ..order() };
    page.load(Link::Worksheet(order.clone().into()));
    expect_exercises(page, &order);
    page.click("With the key");
    page.expect_address(Link::Worksheet(Sheet::from(order).with_key(false)));
    page.expect_count(".key, .error, [inert], :disabled", 0);
    page.click("Other exercises");
    page.expect_words(".error", "choose other jugs");
}

fn the_key_stays_off_once_it_is_unticked(page: &Page) {
    let expect_no_key = || {
        page.expect_count(".exercises", 1);
        page.expect_count(".key, #key:checked", 0);
    };
    page.click("Worksheets");
    page.at_once("click('With the key'); click('Other')");
    page.expect_address(Link::Worksheet(Sheet::from(Order { seed: 1, ..order() }).with_key(false)));
    page.reload();
    expect_no_key();
    page.click("Play it");
    page.back();
    expect_no_key();
    page.click("Judges");
    page.click("Worksheets");
    expect_no_key();
}

fn the_key_stays_off_though_another_field_has_an_error(page: &Page) {
    page.click("Worksheets");
    page.fill("count", "x");
    page.click("With the key");
    page.fill("count", "y\t");
    page.reload();
    page.expect_count(".exercises li", 6);
    page.expect_count(".key, #key:checked", 0);
}

fn back_from_an_exercise_returns_to_it(page: &Page) {
    let link = ".exercises li:nth-child(15) a";
    // The second sheet's exercises are far taller.
    for (jugs, moves, max_size) in [("Three", "3-8", "15"), ("Two", "30-40", "60")] {
        page.click("Worksheets");
        page.choose("jugs", jugs);
        page.fill("max-size", max_size);
        page.fill("moves", moves);
        page.fill("count", "20");
        page.each(link, "it.focus()");
        page.press("\n");
        page.expect_count(".board", 1);
        page.back();
        page.expect_in_sight(link);
        page.expect(&format!("document.activeElement.matches({link:?})"), true);
    }
    // A new visit starts at the top.
    page.click("Judges");
    page.click("Worksheets");
    page.expect("scrollY", 0);
}
