use jugs_kit::{Game, Place, level, solve};
use jugs_web::{Link, Playable};

use crate::{DIE_HARD, DIE_HARD_KEYS, Page, play};

crate::journeys![
    die_hard_is_won_by_mouse_and_remembered,
    levels_follow_each_other_with_the_librarys_hints_and_diagram,
    the_keyboard_plays_and_a_lost_game_says_so,
    a_jugs_letter_comes_before_a_shortcut,
    no_press_is_lost_however_fast,
    undo_brings_back_a_restarted_game,
    a_win_is_seen_at_once_in_a_puzzle_too_large_to_search,
    a_worker_gives_the_hints_of_a_large_puzzle,
    the_shelf_has_what_the_rules_allow,
    play_resumes_at_the_first_level_not_won_and_goes_to_any,
    progress_of_version_1_opens_and_a_damaged_part_is_set_aside,
    a_browser_that_stores_nothing_keeps_progress_until_it_reloads,
    restarted_games_of_version_1_open_and_undo_says_which_is_back,
    a_refused_move_gives_its_reason_whatever_else_shows,
    the_play_tab_leads_on_from_a_game_once_it_is_won,
    the_keys_play_after_going_to_the_level_on_show,
    a_closest_amount_wins_without_waiting_for_the_worker,
    a_page_opened_afresh_has_its_puzzle_in_the_address,
    a_level_earns_its_stars_after_a_look_at_its_answer,
    the_button_after_a_win_passes_over_the_levels_that_are_won,
    a_held_key_undoes_one_game_and_brings_none_back,
    hint_is_idle_and_says_why_in_a_puzzle_too_large_to_search,
    no_classic_speaks_of_the_split_problem,
];

const STATUS: &str = ".status [role=status]";
pub const STORED: &str = include_str!("../stored/progress-1.json");

/// The two keys of each move that wins a level at par.
fn winning_moves(number: u32) -> Vec<String> {
    let answer = solve(&level(number).puzzle).unwrap();
    let key = |place: Place| place.to_string().remove(0);
    let steps = answer.solution().unwrap().steps();
    steps.map(|step| String::from_iter([step.pour.from, step.pour.to].map(key))).collect()
}

fn die_hard_is_won_by_mouse_and_remembered(page: &Page) {
    page.expect_texts("h1, .score dd", &["Die Hard", "0", "6"]);
    // The tap and the drain may be chosen first or second.
    for name in ["Jug B", "Tap", "Jug B", "Jug A", "Drain", "Jug A", "Jug B", "Jug A"] {
        page.click(name);
    }
    page.expect_words(STATUS, "Move 4: pour B into A (2 gallons).");
    page.reload();
    page.expect_levels(&[2, 0]);
    page.click("Undo");
    page.expect_levels(&[0, 2]);
    for name in ["Jug B", "Jug A", "Tap", "Jug B", "Jug B", "Jug A"] {
        page.click(name);
    }
    page.expect_texts(STATUS, &["Solved in 6 moves. That is par! A holds 3. B holds 4."]);
    page.expect_texts(".wins b", &["4"]);

    page.click("Restart");
    page.load(play(DIE_HARD));
    page.expect_levels(&[0, 0]);
    page.expect_texts(".chip[aria-current]", &["Die Hard★★★"]);
}

fn levels_follow_each_other_with_the_librarys_hints_and_diagram(page: &Page) {
    page.load(Link::Play(Playable::Level(1)));
    for number in 1..=2 {
        let mut game = Game::new(level(number).puzzle);
        while let Some(hint) = game.hint().unwrap() {
            let names = [hint.from, hint.to].map(|place| match place {
                Place::Jug(_) => format!("Jug {place}"),
                Place::Tap => "Tap".into(),
                Place::Drain => "Drain".into(),
            });
            page.click("Hint");
            page.expect_words("[data-hint=from]", &names[0]);
            page.expect_words("[data-hint=to]", &names[1]);
            let shown = page.each("[data-hint]", "getComputedStyle(it, '::after').content");
            assert!(!shown.contains(&"none".into()), "{shown:?}");
            names.iter().for_each(|name| page.click(name));
            game.play(hint.into()).unwrap();
            let circles = game.diagram().unwrap().to_string().matches("<circle").count();
            page.expect_count(".diagram circle", circles);
        }
        page.click(&format!("Level {}", number + 1));
    }
    page.expect_texts("h1, .levels .stars", &["Level 3", "★★★", "★★★"]);
    page.back();
    page.expect_texts("h1", &["Level 2"]);
}

fn the_keyboard_plays_and_a_lost_game_says_so(page: &Page) {
    page.load(play(r#"{"jugs":[4,6],"tap":true,"start":[1,0],"target":5}"#));
    page.press("21");
    page.expect_words(STATUS, "You cannot pour B into A: the source is empty.");
    page.press("1d");
    page.expect_words(STATUS, "Stuck");
    page.press("u\t\t\n\t\n");
    page.expect_levels(&[0, 1]);
    page.press("t1ab");
    page.expect_words(STATUS, "Solved in 3 moves.");
    // The keys still work once the focused link has gone.
    page.each(".status a", "it.focus()");
    page.press("uu");
    page.expect_levels(&[0, 1]);
}

fn a_jugs_letter_comes_before_a_shortcut(page: &Page) {
    page.load(play(r#"{"jugs":[8,5,3],"halves":true}"#));
    page.press("snnm");
    page.expect_levels(&[3, 2, 3]);

    page.load(play(r#"{"jugs":[2,4,6,8],"tap":true,"total":18}"#));
    page.expect_words(".keys", "T tap, X drain, U undo");
    page.press("tddaax");
    page.expect_levels(&[0, 0, 0, 6]);
}

fn no_press_is_lost_however_fast(page: &Page) {
    // The presses after the win change nothing, and the win outlasts the restart.
    page.at_once(&format!("press('{DIE_HARD_KEYS}bd')"));
    page.expect_levels(&[3, 4]);
    page.reset();
    page.at_once(&format!("press('{DIE_HARD_KEYS}'); ['Restart', 'Tap', 'Jug A'].forEach(click)"));
    page.expect_levels(&[3, 0]);
    page.expect_texts(".chip .stars", &["★★★"]);
}

fn undo_brings_back_a_restarted_game(page: &Page) {
    page.press("tbbarr");
    page.expect_words(STATUS, "Undo brings your game back.");
    page.press("tar");
    page.reload();
    for levels in [[3, 0], [0, 0], [3, 2], [0, 5], [0, 0]] {
        page.click("Undo");
        page.expect_levels(&levels);
    }
    assert_eq!(page.each(".board .buttons button", "it.ariaDisabled"), ["true", "true", "false"]);
}

fn a_win_is_seen_at_once_in_a_puzzle_too_large_to_search(page: &Page) {
    // The two moves to the goal pour so much that countless cheaper plans come first.
    let json = r#"{"jugs":[1009,1013,1019,1021,1000000007,1500000000],"tap":true,"target":499999993,"minimize":"litres"}"#;
    page.start_loading(crate::page::BUILT, play(json));
    page.expect_count(".place", 8);
    page.0.run("Worker.prototype.postMessage = () => {}; [...'tffe'].forEach(key => dispatchEvent(new KeyboardEvent('keydown', { key })))");
    page.expect_words(STATUS, "Solved in 2500000007 litres.");
    page.expect_texts(".wins b", &["499999993"]);
}

fn a_worker_gives_the_hints_of_a_large_puzzle(page: &Page) {
    let json = r#"{"jugs":[301,353,397],"tap":true,"goal":[0,200,150]}"#;
    let par = solve(&crate::puzzle(json)).unwrap().solution().unwrap().par();
    page.load(play(json));
    page.expect_count(".worker", 1);
    page.press("h");
    page.expect_words(STATUS, &format!("You can win in {par} moves."));
}

fn the_shelf_has_what_the_rules_allow(page: &Page) {
    for (rules, places, levels) in [
        (r#""tap":true"#, "Tap,A,B,Drain", [3, 0]),
        (r#""tap":true,"drain":false"#, "Tap,A,B", [3, 5]),
        (r#""drain":true"#, "A,B,Drain", [0, 0]),
        (r#""tap":false"#, "A,B", [0, 5]),
    ] {
        page.load(play(&format!(r#"{{"jugs":[3,5],"start":[0,5],"target":2,{rules}}}"#)));
        assert_eq!(page.each(".place i", "it.lastChild.data").join(","), places);
        page.press("ta\u{e00c}bd");
        page.expect_levels(&levels);
    }
}

fn play_resumes_at_the_first_level_not_won_and_goes_to_any(page: &Page) {
    page.0.run(&format!("Object.assign(localStorage, {STORED})"));
    page.load("");
    page.expect_texts("h1", &["Level 3"]);
    // These digits are not moves.
    page.fill("level", "1213");
    page.expect_texts(".score div:first-child dd", &["0"]);
    page.press("\n");
    page.expect_texts("h1", &["Level 1213"]);
    page.back();
    page.expect_texts("h1", &["Level 3"]);
}

fn progress_of_version_1_opens_and_a_damaged_part_is_set_aside(page: &Page) {
    page.0.run(&format!("Object.assign(localStorage, {STORED})"));
    page.load("");
    page.click("Die Hard");
    page.expect_words(".goal-words", "4 gallons");
    page.expect_levels(&[3, 2]);
    page.expect_texts(".chip .stars", &["★★★", "★☆☆", "★★☆"]);

    page.0.run("localStorage['jugs/1/wins'] = '{\"level 1\":'");
    page.reload();
    page.expect_words("[role=alert]", "damaged");
    page.expect_levels(&[3, 2]);
    page.expect("Object.values(localStorage).includes('{\"level 1\":')", true);
}

fn a_browser_that_stores_nothing_keeps_progress_until_it_reloads(page: &Page) {
    page.0.run("Storage.prototype.setItem = () => { throw new Error('blocked') }");
    page.press(DIE_HARD_KEYS);
    page.expect_words("[role=alert]", "It lasts until you close or reload the page.");
    page.click("Level 1");
    page.click("Die Hard");
    page.expect_levels(&[3, 4]);
    page.reload();
    page.expect_levels(&[0, 0]);
}

fn restarted_games_of_version_1_open_and_undo_says_which_is_back(page: &Page) {
    page.0.run(&format!(
        "Object.assign(localStorage, {})",
        include_str!("../stored/restarted-1.json")
    ));
    page.reload();
    page.expect_levels(&[0, 5]);
    for (levels, words) in [
        ([0, 0], "That is undone."),
        ([3, 0], "Your game from before the restart is back, at move 1."),
        ([0, 0], "That is undone."),
        ([3, 2], "Your game from before the restart is back, at move 2."),
    ] {
        page.click("Undo");
        page.expect_levels(&levels);
        page.expect_words(STATUS, words);
    }
}

fn a_refused_move_gives_its_reason_whatever_else_shows(page: &Page) {
    page.load(play(r#"{"jugs":[4,6],"tap":true,"start":[1,0],"target":5}"#));
    page.press("hba");
    page.expect_words(STATUS, "You cannot pour B into A");
    page.expect_count("[data-hint]", 2);
    page.press("h");
    page.expect_words(STATUS, "Hint: ");
    page.press("ad");
    page.expect_words(STATUS, "Stuck");
    page.press("ba");
    page.expect_words(STATUS, "You cannot pour B into A");
}

fn the_play_tab_leads_on_from_a_game_once_it_is_won(page: &Page) {
    let tab = "document.querySelector('.top a').hash";
    let link = |number| Link::Play(Playable::Level(number)).to_string();
    page.load(link(1));
    for keys in winning_moves(1) {
        page.expect(tab, link(1));
        page.press(&keys);
    }
    page.expect(tab, link(2));
    page.reload();
    page.expect(tab, link(2));
    // Whoever plays it again comes back to it.
    page.press("r");
    page.click("Solve");
    page.expect(tab, link(1));
}

fn the_keys_play_after_going_to_the_level_on_show(page: &Page) {
    page.load(Link::Play(Playable::Level(7)));
    page.fill("level", "7\n");
    page.expect("document.activeElement.localName", "h1");
    page.press("h");
    page.expect_words(STATUS, "Hint: ");
}

fn a_closest_amount_wins_without_waiting_for_the_worker(page: &Page) {
    page.load(play(r#"{"jugs":[602,706,794],"tap":true,"target":105,"closest":true}"#));
    page.expect_count(".worker", 1);
    page.expect_texts(".score dd", &["0", "2"]);
    page.0.run("Worker.prototype.postMessage = () => {}; [...'tbba'].forEach(key => dispatchEvent(new KeyboardEvent('keydown', { key })))");
    page.expect_words(STATUS, "Solved in 2 moves.");
}

fn a_page_opened_afresh_has_its_puzzle_in_the_address(page: &Page) {
    page.click("1");
    page.press(&winning_moves(1).concat());
    page.load("");
    page.expect_texts("h1", &["Level 2"]);
    page.expect_address(Link::Play(Playable::Level(2)));
}

fn a_level_earns_its_stars_after_a_look_at_its_answer(page: &Page) {
    page.click("2");
    page.click("Answer");
    page.reload();
    page.click("Play this puzzle");
    page.press(&winning_moves(2).concat());
    page.expect_texts("h1, .levels [aria-current]", &["Level 2", "2★★★"]);

    page.click("Answer");
    page.fill("jugs", "97, 89");
    page.click("Play this puzzle");
    page.expect_texts("h1", &["Your puzzle"]);
}

fn the_button_after_a_win_passes_over_the_levels_that_are_won(page: &Page) {
    for (number, next) in [(2, "Level 3 →"), (1, "Level 3 →")] {
        page.click(&number.to_string());
        page.press(&winning_moves(number).concat());
        page.expect_texts(".status a", &[next]);
    }
}

fn a_held_key_undoes_one_game_and_brings_none_back(page: &Page) {
    for key in ["u", "Enter"] {
        // No driver makes a key repeat in every browser.
        let hold = || {
            page.at_once(&format!(
                "const undo = document.querySelector('.board .buttons button');
                 for (const repeat of [false, true, true, true, true, true]) {{
                     const event = new KeyboardEvent('keydown', {{ key: '{key}', repeat, bubbles: true, cancelable: true }});
                     if (undo.dispatchEvent(event) && event.key == 'Enter') undo.click();
                 }}"
            ));
        };
        page.reset();
        page.press("tbbartaab");
        for (levels, words) in [([0, 0], "undone"), ([3, 2], "is back"), ([0, 0], "undone")] {
            hold();
            page.expect_levels(&levels);
            page.expect_words(STATUS, words);
        }
    }
}

fn hint_is_idle_and_says_why_in_a_puzzle_too_large_to_search(page: &Page) {
    page.click("Solve");
    page.make_endless("Solve");
    page.fill("jugs", "1000000007, 998244353, 777767777, 512345671");
    // The last answer stays for a moment, and its button with it.
    page.expect_words(".result > .notice", "Searching…");
    page.click("Play this puzzle");
    page.expect_words(".worker", "too large for the page to search");
    page.expect_texts("[aria-disabled=true]", &["Undo", "Restart", "Hint"]);
    page.click("Hint");
    page.expect_words(STATUS, "A hint needs the search to finish.");
}

fn no_classic_speaks_of_the_split_problem(page: &Page) {
    for name in ["Tartaglia", "The oil seller"] {
        page.click(name);
        page.expect_words("h1", name);
        assert!(!page.text(".board").contains("Split"), "{name}");
    }
}
