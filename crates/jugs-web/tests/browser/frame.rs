//! Links, and the copy of the page that is released.

use crate::{DIE_HARD, DIE_HARD_KEYS, Page, solve};

crate::journeys![
    a_damaged_link_gets_a_plain_sentence,
    links_of_version_1_open_also_with_keys_added,
    the_released_copy_plays_and_solves,
    links_of_version_1_keep_the_key_off_and_the_rule_for_the_start,
];

fn a_damaged_link_gets_a_plain_sentence(page: &Page) {
    page.load("#v=1&solve=%7B%22jugs%22%3A%5B3%5D%2C%22%3Cimg%20src%3Dx%3E");
    page.expect_words("[role=alert]", "Part of this link is missing");
    page.click("Play a puzzle");
    page.expect_texts("h1", &["Die Hard"]);
}

fn links_of_version_1_open_also_with_keys_added(page: &Page) {
    let shown = [
        ("h1", "Level 7"),
        (".board", "Die Hardmoves0par6Get 4 gallons"),
        ("#jugs", "8, 5, 1000000000000000000"),
        (".key", "Get "),
        ("#judge :checked", "POUR1"),
    ];
    for (link, (selector, words)) in include_str!("../stored/links-1.txt").lines().zip(shown) {
        page.load(format!("{link}&utm_source=newsletter"));
        page.expect_words(selector, words);
    }
}

/// It is refreshed only when a version is cut, so this keeps to what the manual promises.
fn the_released_copy_plays_and_solves(page: &Page) {
    page.start_loading("docs/jugs.html", "");
    page.settle();
    page.press(DIE_HARD_KEYS);
    page.expect_words("main", "Solved in 6 moves.");
    page.expect_words("footer", concat!("jugs ", env!("CARGO_PKG_VERSION")));
    page.start_loading("docs/jugs.html", solve(DIE_HARD));
    page.expect_words("main", "takes 6 moves");
}

fn links_of_version_1_keep_the_key_off_and_the_rule_for_the_start(page: &Page) {
    let links = Vec::from_iter(include_str!("../stored/links-1-choices.txt").lines());
    page.load(links[0]);
    page.expect_count(".exercises li", 6);
    page.expect_count(".key, #key:checked", 0);

    page.load(links[1]);
    page.expect_levels(&[8, 0, 0]);
    page.fill("jugs", "4, 9, 6");
    page.expect_levels(&[4, 0, 0]);
}
