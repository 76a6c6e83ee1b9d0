use jugs_kit::Answer;
use jugs_web::Link;

use crate::{DIE_HARD, Page, puzzle, solve};

crate::journeys![
    answers_plans_and_slides_are_the_librarys,
    each_bad_field_gets_its_own_message,
    back_undoes_one_edit_even_a_typo,
    the_address_keeps_up_with_a_flood_of_edits,
    no_edit_or_step_is_lost_however_fast,
    a_preset_resets_the_form,
    fill_and_split_keep_their_own_start,
    a_plan_plays_to_its_end_and_names_its_moves,
    the_homework_is_answered,
    no_solution_comes_with_a_tip,
    one_worker_serves_a_long_search_and_the_steps_through_its_plan,
    a_long_search_shows_progress_stops_and_ends_at_its_limit,
    a_slow_step_is_spoken_and_leaves_its_button_in_place,
    the_last_reply_of_an_ended_worker_answers_no_later_puzzle,
    the_rule_for_the_start_outlasts_a_link_and_a_reload,
    a_tap_brings_a_drain_and_empty_jugs_unless_the_user_has_set_those,
    what_is_half_typed_stays_out_of_the_address_and_the_history,
    back_returns_to_each_number_that_was_tried_in_one_field,
    a_field_for_one_number_asks_for_the_keypad,
    stop_leaves_no_hidden_list_searching,
    a_list_stops_searching_while_an_error_puts_its_stop_out_of_reach,
    fills_measure_gives_way_to_a_tap_unless_the_user_has_set_it,
    the_tip_to_use_a_tap_does_what_the_tick_box_does,
    typed_levels_start_from_those_on_show,
];

/// Keeps a job from its worker until `release()`.
const HOLD_NEXT_JOB: &str = "const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
        Worker.prototype.postMessage = post;
        window.release = () => post.call(this, job);
    }";

fn answer(json: &str) -> Answer {
    jugs_kit::solve(&puzzle(json)).unwrap()
}

/// Tables, formulas, each of the search's spaces, and each kind of goal and rule.
const PUZZLES: [&str; 14] = [
    r#"{"jugs":[96,97,199],"target":62,"closest":true,"minimize":"litres"}"#,
    r#"{"jugs":[499999999999999999,500000000000000001,1000000000000000000],"target":500000000000000000}"#,
    r#"{"jugs":[679891637638612258,420196140727489673],"tap":true,"start":[5,7],"total":3}"#,
    r#"{"jugs":[8,5,3],"halves":true}"#,
    r#"{"jugs":[3,5],"tap":true,"target":4,"avoid":[[3,2]]}"#,
    r#"{"jugs":[24,13,11,5],"goal":[8,8,8,null],"minimize":"litres"}"#,
    r#"{"jugs":[701,853,997],"tap":true,"goal":[0,400,500]}"#,
    r#"{"jugs":[1000000000000000000,700000000000000003,300000000000000001,7],"target":400000000000000009}"#,
    r#"{"jugs":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16],"tap":true,"total":40}"#,
    r#"{"jugs":[6,10],"tap":true,"target":5}"#,
    r#"{"jugs":[3,5],"target":4}"#,
    r#"{"jugs":[7,7,7,2],"goal":[3,4,0,0]}"#,
    r#"{"jugs":[3,11],"drain":true,"target":5,"unit":"pints"}"#,
    r#"{"jugs":[3,5],"tap":true,"drain":false,"target":1}"#,
];

fn answers_plans_and_slides_are_the_librarys(page: &Page) {
    for json in PUZZLES {
        let answer = answer(json);
        page.load(solve(json));
        page.expect_texts(".headline", &[answer.headline()]);
        assert!(page.saved("Save a slide") == answer.slide().to_string(), "{json}");
        if let Some(solution) = answer.solution() {
            for moves in [solution.pours() / 3, solution.pours()] {
                page.at_once(&format!("fill('move', '{moves}')"));
                page.expect_levels(&solution.levels_after(moves).unwrap());
            }
        } else {
            page.expect_levels(answer.puzzle().levels());
        }
        // Retyping the form changes nothing, so it holds the whole puzzle.
        page.at_once("fill('jugs', jugs.value + ' ')");
        page.expect_count("[inert]", 0);
        page.expect_address(solve(json));
    }
}

fn each_bad_field_gets_its_own_message(page: &Page) {
    page.load(solve(DIE_HARD));
    page.choose("start-kind", "A level");
    page.click("The unit");
    for (id, text) in [("start", "9, 0"), ("goal", "<b>"), ("avoid", "1")] {
        page.fill(id, text);
    }
    page.expect_texts(
        "p.error",
        &[
            "The start puts 9 in a jug of size 3.",
            "\"<b>\" is a word where a number should be.",
            "The avoided state needs one level for each of the 2 jugs, but has 1.",
        ],
    );
    page.expect_count(".answer[inert]", 1);
    page.expect_texts(".spoken", &[""]);

    page.click("Die Hard");
    for (text, words) in [
        ("1,500", "write 1500, or put a space after the comma"),
        ("700, 1,500", "write 1500,"),
        ("1.5, 2.5", "multiply every number by 2: 3, 5."),
        ("3, 10^19", "too large"),
        ("3, 0", "size 0"),
        ("3,10^18", "Up to sixteen"),
    ] {
        page.fill("jugs", text);
        page.expect_words("#jugs-note", words);
    }
    page.expect_words(".answer", "Jugs of 3 and 1000000000000000000 gallons");
}

fn back_undoes_one_edit_even_a_typo(page: &Page) {
    page.click("Solve");
    page.fill("jugs", "7, 11");
    let typed = r#"{"jugs":[7,11],"tap":true,"target":4,"unit":"gallons"}"#;
    page.expect_texts(".headline", &[answer(typed).headline()]);
    page.expect_address(solve(typed));
    page.fill("goal", "x");
    for fields in [["7, 11", "4"], ["3, 5", "4"]] {
        page.back();
        page.expect_texts("#jugs, #goal", &fields);
    }
    page.back();
    page.expect_texts("h1", &["Die Hard"]);
}

fn the_address_keeps_up_with_a_flood_of_edits(page: &Page) {
    page.load(solve(DIE_HARD));
    page.0.run(
        "return (async () => { for (let value = 1; value <= 250; value++) {
            Object.assign(goal, { value }).dispatchEvent(new Event('input', { bubbles: true }));
            await new Promise(go => setTimeout(go)) } })()",
    );
    page.expect_address(solve(&DIE_HARD.replace('4', "250")));

    // A change that the browser refuses is made later.
    page.0
        .run("history.pushState = () => { delete history.pushState; throw new Error('too many') }");
    page.click("A drain");
    page.expect_address(solve(&DIE_HARD.replace('4', r#"250,"drain":false"#)));
    page.back();
    page.expect("drain.checked", true);
}

fn no_edit_or_step_is_lost_however_fast(page: &Page) {
    page.load(solve(DIE_HARD));
    page.at_once("fill('jugs', '4, 9'); fill('goal', '6'); click('A drain'); click('A drain')");
    page.expect_address(solve(r#"{"jugs":[4,9],"tap":true,"target":6}"#));
    page.expect_words(".headline", "takes 8 moves");
    page.at_once("['Next', 'Next', 'Next', 'Back', 'Play', 'Play'].forEach(click)");
    page.expect_texts(".player .primary, #move", &["Play", "3"]);
}

fn a_preset_resets_the_form(page: &Page) {
    page.click("Solve");
    for typed in ["x", "4, 9"] {
        page.fill("jugs", typed);
        page.click("Die Hard");
        page.expect_texts("#jugs", &["3, 5"]);
        page.expect_count("[inert]", 0);
    }
}

fn fill_and_split_keep_their_own_start(page: &Page) {
    page.load(solve(DIE_HARD));
    page.click("Fill");
    page.fill("jugs", "7, 3, 5");
    page.fill("goal", "4");
    page.expect_words(".headline", "The closest below is 3 litres");
    page.expect_levels(&[0, 0, 5]);
    page.click("Split");
    page.fill("jugs", "4, 9, 3");
    page.expect_levels(&[4, 0, 0]);
}

fn a_plan_plays_to_its_end_and_names_its_moves(page: &Page) {
    page.load(solve(r#"{"jugs":[3,5],"tap":true,"target":2}"#));
    page.click("Play");
    page.expect_texts(".wins b, .caption", &["2", "Move 2: pour B into A (3 litres)."]);
    page.expect_texts(".player .primary, #move", &["Play", "2"]);
    page.click("Back");
    page.expect_texts(".caption", &["Move 1: fill B (5 litres)."]);
    page.expect_levels(&[0, 5]);
}

fn the_homework_is_answered(page: &Page) {
    page.load(solve(DIE_HARD));
    page.expect_texts(".arithmetic b", &["4 = 2 × 5 − 2 × 3"]);
    page.click("The unit");
    page.choose("unit", "pints");
    page.expect_words(".headline", "Measuring 4 pints");

    page.load(solve(r#"{"jugs":[4,3],"tap":true,"goal":[2,null]}"#));
    page.click("Every best plan");
    page.expect_words(".fold", "There are 2 best plans.");
    page.expect_count(".plans li", 2);
    page.click("What these jugs");
    page.expect_count(".amounts a", 5);
    // It stays unfolded, even if the next answer is slow.
    page.0.run(&format!("{HOLD_NEXT_JOB}; Object.assign(jugs, {{ value: '4, 6' }}).dispatchEvent(new Event('input', {{ bubbles: true }}))"));
    page.expect("document.querySelector('.answer').checkVisibility()", false);
    page.0.run("release()");
    page.expect_texts(
        ".amounts a",
        &["0 in 0 moves", "2 in 2 moves", "4 in 1 move", "6 in 1 move"],
    );
    page.click("2 in 2 moves");
    page.expect_address(solve(r#"{"jugs":[4,6],"tap":true,"target":2}"#));
}

fn no_solution_comes_with_a_tip(page: &Page) {
    page.load(solve(r#"{"jugs":[3,5],"target":4}"#));
    page.click("Solve it with a tap");
    page.expect_address(solve(DIE_HARD));
    page.fill("goal", "7");
    page.click("Solve it for a total");
    page.expect_address(solve(r#"{"jugs":[3,5],"tap":true,"total":7}"#));
    page.load(solve(r#"{"jugs":[4,6],"tap":true,"target":7}"#));
    page.expect_words(".headline", "No solution");
    page.expect_count(".tips a", 0);
}

fn one_worker_serves_a_long_search_and_the_steps_through_its_plan(page: &Page) {
    page.0.run(&format!(
        "window.spawned = 0;
         window.Worker = class extends Worker {{ constructor(url) {{ super(url); window.spawned++ }} }};
         location.hash = {:?}",
        solve(PUZZLES[6]).to_string()
    ));
    page.click("Last");
    page.expect_levels(&[0, 400, 500]);
    page.expect("spawned", 1);
}

fn a_long_search_shows_progress_stops_and_ends_at_its_limit(page: &Page) {
    let endless = r#"{"jugs":[1000000007,998244353,777767777,512345671],"tap":true,"target":1,"minimize":"litres"}"#;
    // The page itself presses Stop, so that no load on the machine can make it late.
    page.0.run(&format!(
        "new MutationObserver((_, self) => {{
            if (!document.querySelector('.states')) return;
            self.disconnect();
            const stop = document.querySelector('.worker button');
            stop.focus();
            stop.click();
        }}).observe(document.body, {{ subtree: true, childList: true, characterData: true }});
        location.hash = {:?}",
        solve(endless).to_string()
    ));
    page.expect_words(".worker", "The search was stopped.");
    page.expect("document.activeElement.textContent", "Search again");
    page.click("Search again");
    page.expect_words(".worker", "too large for the page to search");
    page.expect_texts(".result a:not([hidden] *)", &["Play this puzzle"]);
    page.at_once("fill('jugs', '3, 5')");
    page.expect_words(".headline", "Measuring 1 litre");
}

fn a_slow_step_is_spoken_and_leaves_its_button_in_place(page: &Page) {
    page.load(solve(PUZZLES[3]));
    page.expect_texts(".spoken", &[answer(PUZZLES[3]).headline()]);
    page.0.run(HOLD_NEXT_JOB);
    let next = ".player .primary + button";
    let place = || page.each(next, "it.offsetTop");
    let before = place();
    page.each(next, "it.focus() ?? it.click()");
    page.expect_count("progress", 1);
    assert_eq!(place(), before);
    page.0.run("release()");
    page.expect_texts(
        ".spoken",
        &["Move 1: pour S into N (5 litres). S holds 3. N holds 5. M holds 0."],
    );
    page.expect("document.activeElement.textContent", "Next");
}

/// On a slow device, the page hears at once that a job is slow and that it is done.
fn the_last_reply_of_an_ended_worker_answers_no_later_puzzle(page: &Page) {
    page.load(solve(DIE_HARD));
    page.0.run(
        "const { setTimeout } = window, { postMessage } = Worker.prototype;
         const type = value => Object.assign(goal, { value }).dispatchEvent(new Event('input', { bubbles: true }));
         return (async () => {
             // The first job is held back, and so is the timer that will call it slow.
             const timer = new Promise(go => window.setTimeout = (run, ms) => ms == 200 ? (go(run), 0) : setTimeout(run, ms));
             const posted = new Promise(go => Worker.prototype.postMessage = function () { go(this) });
             type(1);
             const [callSlow, worker] = [await timer, await posted];
             window.setTimeout = setTimeout;
             Worker.prototype.postMessage = postMessage;
             type(2);
             while (!location.hash.includes('target%22%3A2')) await new Promise(go => setTimeout(go, 20));
             callSlow();
             worker.dispatchEvent(new MessageEvent('message', { data: '{\"Err\":\"The first reply.\"}' }));
         })()",
    );
    page.settle();
    assert_eq!(page.text(".notice"), "");
    page.expect_words(".headline", "Measuring 2 litres");
}

fn the_rule_for_the_start_outlasts_a_link_and_a_reload(page: &Page) {
    page.load(solve(DIE_HARD));
    page.click("Fill");
    page.click("What these jugs");
    page.click("7 in ");
    page.reload();
    page.fill("jugs", "9 4 6");
    page.fill("goal", "5");
    page.expect_levels(&[0, 0, 6]);

    page.load(solve(r#"{"jugs":[8,5,3],"target":4}"#));
    page.choose("start-kind", "The first");
    page.reload();
    page.fill("jugs", "4 9 6");
    page.expect_levels(&[4, 0, 0]);
}

fn a_tap_brings_a_drain_and_empty_jugs_unless_the_user_has_set_those(page: &Page) {
    for preset in ["Fill", "Split"] {
        page.load(solve(DIE_HARD));
        page.click(preset);
        page.choose("goal-kind", "A level");
        page.fill("jugs", "4, 3");
        page.fill("goal", "2, _\t");
        page.reload();
        page.click("A tap");
        page.expect_levels(&[0, 0]);
        page.expect_words(".answer", "with a tap and a drain");
        page.expect_count(".player", 1);
    }
    page.click("A drain");
    page.choose("start-kind", "The last");
    page.reload();
    page.click("A tap");
    page.click("A tap");
    page.expect_levels(&[0, 3]);
    page.expect("[tap.checked, drain.checked]", vec![true, false]);
}

fn gallons(jugs: &str, target: u64) -> Link {
    solve(&format!(r#"{{"jugs":[{jugs}],"tap":true,"target":{target},"unit":"gallons"}}"#))
}

fn what_is_half_typed_stays_out_of_the_address_and_the_history(page: &Page) {
    page.click("Solve");
    // Even a slow typist, who pauses at each number.
    page.fill("jugs", "96");
    page.expect_address(gallons("96", 4));
    page.press(",97,19");
    page.expect_address(gallons("96,97,19", 4));
    page.press("9");
    page.expect_words("#jugs-note", "one number or two");
    page.expect_address(gallons("3,5", 4));
    page.expect("document.querySelector('.top [aria-current]').hash == location.hash", true);

    page.fill("goal", "62");
    page.fill("jugs", "96, 97, 199");
    page.expect_address(gallons("96,97,199", 62));
    page.back();
    page.expect_texts("#jugs, #goal", &["3, 5", "4"]);
    page.back();
    page.expect_texts("h1", &["Die Hard"]);
}

fn back_returns_to_each_number_that_was_tried_in_one_field(page: &Page) {
    page.click("Solve");
    page.fill("goal", "1");
    page.expect_address(gallons("3,5", 1));
    page.fill("goal", "25");
    page.expect_address(gallons("3,5", 25));
    page.press("\x08\x083");
    page.expect_address(gallons("3,5", 3));
    for target in ["25", "1", "4"] {
        page.back();
        page.expect_texts("#goal", &[target]);
    }
}

fn a_field_for_one_number_asks_for_the_keypad(page: &Page) {
    let mut with_keypad = Vec::new();
    for tab in ["Solve", "Worksheets", "Play"] {
        page.load("");
        page.click(tab);
        with_keypad.extend(page.each("[inputmode=numeric]", "it.id"));
    }
    assert_eq!(with_keypad, ["goal", "move", "count", "max-size", "level"]);
}

fn stop_leaves_no_hidden_list_searching(page: &Page) {
    page.click("Solve");
    page.click("What these jugs");
    // Two large jugs are answered by formula, but their list takes a search.
    page.make_endless("Amounts");
    page.fill("jugs", "1000000007, 998244353");
    page.expect_words(".fold .notice", "Searching…");
    page.make_endless("Solve");
    page.press(", 7");
    page.expect_words(".result > .notice", "Searching…");
    page.each(".result > .notice button", "it.click()");
    page.expect_words(".result > .notice", "The search was stopped.");
    page.expect("endless.size", 0);
}

fn a_list_stops_searching_while_an_error_puts_its_stop_out_of_reach(page: &Page) {
    page.click("Solve");
    page.make_endless("Amounts");
    page.click("What these jugs");
    page.expect("endless.size", 1);
    page.fill("goal", "x");
    page.expect("endless.size", 0);
    page.fill("goal", "4");
    page.expect("endless.size", 1);
}

fn fills_measure_gives_way_to_a_tap_unless_the_user_has_set_it(page: &Page) {
    page.click("Solve");
    page.click("Fill");
    page.click("Every best plan");
    page.expect_words(".fold", "A best plan pours the least water.");
    page.click("Every best plan");
    page.click("A tap");
    page.choose("goal-kind", "A level");
    page.fill("jugs", "4, 3");
    page.fill("goal", "2, _\t");
    page.click("Every best plan");
    page.expect_words(".fold", "A best plan takes the fewest moves. There are 2 best plans.");
    page.reload();
    page.click("A tap");
    page.expect_texts("#measure :checked", &["The water poured"]);

    page.choose("measure", "The moves");
    page.choose("measure", "The water");
    page.click("A tap");
    page.reload();
    page.expect_texts("#measure :checked", &["The water poured"]);
}

fn the_tip_to_use_a_tap_does_what_the_tick_box_does(page: &Page) {
    for (preset, start, jugs, levels) in [
        ("Fill", None, "5, 3", [0, 0]),
        ("Split", None, "3, 5", [0, 0]),
        ("Split", Some("The last"), "3, 5", [0, 5]),
    ] {
        page.click("Solve");
        page.click(preset);
        page.choose("goal-kind", "An amount in");
        start.inspect(|start| page.choose("start-kind", start));
        page.fill("jugs", jugs);
        page.fill("goal", "4\t");
        page.click("Solve it with a tap");
        page.expect_levels(&levels);
        let by_the_tip = page.0.run("return location.hash");
        page.back();
        page.click("A tap");
        page.expect("location.hash", by_the_tip);
    }
}

fn typed_levels_start_from_those_on_show(page: &Page) {
    page.click("Solve");
    page.click("Fill");
    page.fill("jugs", "9 4 6");
    let headline = page.text(".headline");
    page.choose("start-kind", "A level");
    page.expect_texts("#start", &["0, 0, 6"]);
    page.expect_count(".error", 0);
    page.expect_texts(".headline", &[headline]);
}
