//! Small screens. Not every browser lets its window be so small, so the page is shown in a frame.

use jugs_kit::{Order, Puzzle};
use jugs_web::{Link, Playable};
use serde_json::json;

use crate::page::IS_IN_SIGHT;
use crate::{DIE_HARD, DIE_HARD_KEYS, MANY, Page, WIDE, order, play, solve};

crate::journeys![
    no_text_is_clipped_and_only_a_table_scrolls_sideways,
    the_jugs_and_the_buttons_are_in_sight_together,
    an_answer_starts_in_sight_and_its_table_can_be_read,
    the_jugs_never_cover_the_buttons_that_step_through_a_plan,
    a_long_search_is_in_sight_where_its_answer_would_be,
];

const UPRIGHT: [[u32; 2]; 2] = [[320, 568], [390, 664]];
const SIDEWAYS: [[u32; 2]; 2] = [[568, 320], [844, 340]];
const LAPTOP: [u32; 2] = [1366, 650];

const CLASSICS: &str = "[aria-label=Classics] a";

/// Lists what breaks the rule. A field is left out, since its text scrolls with the caret.
const BREACHES: &str = "const breaches = [];
    const name = it => `${it.localName}.${it.className} ${it.textContent.slice(0, 40)}`;
    const isShown = it => it.getClientRects().length && !it.closest('.unseen, .worker:not(.notice), svg, textarea, select');
    for (const it of [document.documentElement, ...document.querySelectorAll('#app *')].filter(isShown)) {
        const scrolls = it.matches('html') || /auto|scroll/.test(getComputedStyle(it).overflowX);
        if (scrolls && it.scrollWidth > it.clientWidth && !it.matches('.table')) breaches.push(`scrolls: ${name(it)}`);
    }
    const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const holder = texts.currentNode.parentNode;
        if (!isShown(holder) || holder.closest('details:not([open]) > :not(summary)')) continue;
        range.selectNode(texts.currentNode);
        const text = range.getBoundingClientRect();
        for (let it = holder; text.width && it != app; it = it.parentNode) {
            const box = it.getBoundingClientRect(), clips = getComputedStyle(it).overflowY != 'visible';
            const isPastASide = box.width && (text.left < box.left - 1 || text.right > box.right + 1);
            const isPastAnEnd = clips && (text.top < box.top - 1 || text.bottom > box.bottom + 1);
            if (isPastASide || isPastAnEnd) breaches.push(`clipped: ${texts.currentNode.data} by ${name(it)}`);
            if (it.matches('table')) break;
        }
    }
    for (const menu of document.querySelectorAll('select')) {
        const widest = menu.parentNode.appendChild(menu.cloneNode(true));
        widest.style.width = 'max-content';
        if (widest.offsetWidth > menu.offsetWidth) breaches.push(`clipped: ${name(menu)}`);
        widest.remove();
    }
    return breaches";

fn fill() -> Link {
    Link::Solve(Puzzle::fill([96, 97, 199], 62).unwrap().into())
}

fn level(number: u32) -> Link {
    Link::Play(Playable::Level(number))
}

fn no_text_is_clipped_and_only_a_table_scrolls_sideways(page: &Page) {
    // Each with the keys to press in it.
    let views = [
        (play(DIE_HARD), DIE_HARD_KEYS),
        (level(999), "h"),
        (level(u32::MAX), ""),
        (play(&WIDE.replace('}', r#","minimize":"litres"}"#)), "tbba"),
        (play(r#"{"jugs":[1009,9999,1019,7],"tap":true,"total":7}"#), "tbtb"),
        (play(MANY), "h"),
        (fill(), ""),
        (solve(WIDE), ""),
        (solve(MANY), ""),
        (solve(r#"{"jugs":[6,10],"tap":true,"target":5}"#), ""),
        (Link::Worksheet(Order { count: 2, jug_count: 4, ..order() }.into()), ""),
        (Link::Judge("pour1"), ""),
    ];
    let views = views.map(|(link, keys)| (link.to_string(), keys));
    let classics = page.each(CLASSICS, "it.hash").into_iter().map(|link| (link, "h"));
    let mut found = Vec::new();
    for (link, keys) in classics.chain(views) {
        page.in_frame(&link, || {
            page.at_once(&format!("press('{keys}')"));
            page.each("#app details", "it.open = !it.matches('.fold') || !document.querySelector('.wordy, .place:nth-child(7)')");
            page.settle();
            // What is off the screen is otherwise laid out only roughly.
            page.each(".picture, .steps", "it.style.contentVisibility = 'visible'");
            let usual = UPRIGHT.into_iter().chain(SIDEWAYS).map(|screen| (screen, 16));
            for (screen, text_size) in usual.chain([(UPRIGHT[0], 24), (UPRIGHT[1], 32)]) {
                page.resize_frame(screen);
                page.each("html", &format!("it.style.fontSize = '{text_size}px'"));
                let breaches = page.0.run(BREACHES);
                if breaches != json!([]) {
                    found.push(format!("{link} on {screen:?}, text {text_size}: {breaches}"));
                }
            }
        });
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn the_jugs_and_the_buttons_are_in_sight_together(page: &Page) {
    let mut names = page.each(CLASSICS, "it.textContent");
    assert_eq!(names.len(), 6);
    names.push("999".into());
    page.in_frame(level(999), || {
        // The classics lead away from the high levels' chips.
        for name in names.iter().rev() {
            page.at_once(&format!("click({name:?})"));
            page.expect_words("h1", name);
            for screen in UPRIGHT.into_iter().chain(SIDEWAYS) {
                page.resize_frame(screen);
                page.expect_in_sight(".goal-words, .shelf, .status, .board .buttons button");
            }
        }
    });
}

fn an_answer_starts_in_sight_and_its_table_can_be_read(page: &Page) {
    page.in_frame(fill(), || {
        for screen in UPRIGHT.into_iter().chain(SIDEWAYS) {
            page.resize_frame(screen);
            page.0.run("scrollTo(0, 0)");
            page.expect_in_sight(".headline");
            assert_eq!(
                page.each(".table", "it.scrollWidth > it.clientWidth"),
                ["false"],
                "{screen:?}"
            );

            page.each("tbody tr:last-child", "it.scrollIntoView({ block: 'end' })");
            let rows =
                page.each("tbody tr", IS_IN_SIGHT).into_iter().filter(|it| it == "true").count();
            assert!(rows >= 5, "{rows} rows on {screen:?}");
        }
    });
}

fn the_jugs_never_cover_the_buttons_that_step_through_a_plan(page: &Page) {
    page.in_frame("", || {
        page.at_once("click('Solve')");
        for preset in ["Fill", "A trillion moves"] {
            page.at_once(&format!("click('{preset}')"));
            for screen in UPRIGHT.into_iter().chain([LAPTOP]) {
                page.resize_frame(screen);
                page.0.run("scrollTo(0, 0); document.querySelector('.player').scrollIntoView()");
                // Down the page, for as long as any of the jugs can be seen.
                let goes_on = "const before = scrollY;
                    scrollBy(0, 60);
                    return scrollY > before && document.querySelector('.shelf').getBoundingClientRect().bottom > 0";
                page.expect_in_sight(".player button");
                while page.0.run(goes_on) == true {
                    page.expect_in_sight(".player button");
                }
            }
        }
    });
}

fn a_long_search_is_in_sight_where_its_answer_would_be(page: &Page) {
    for (tab, field, text) in [("Solve", "jugs", "1009, 1013, 1019"), ("Worksheets", "count", "59")]
    {
        page.in_frame("", || {
            page.resize_frame(UPRIGHT[0]);
            page.at_once(&format!("click('{tab}')"));
            page.make_endless("");
            page.at_once(&format!("fill('{field}', '{text}')"));
            page.expect_words(".notice", "Searching…");
            page.expect_in_sight(".notice");
            page.at_once("click('Stop')");
            page.expect_words(".notice", "The search was stopped.");
            page.expect_in_sight(".notice");
        });
    }
}
