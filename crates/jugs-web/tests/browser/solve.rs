use jugs_kit::{Answer, solve};
use jugs_web::Link;

use crate::{Page, puzzle};

fn answer(json: &str) -> Answer {
    solve(&puzzle(json)).unwrap()
}

fn link(json: &str) -> Link {
    Link::Solve(puzzle(json).into())
}

/// Tables, formulas, each of the search's spaces, and each kind of goal.
const PUZZLES: [&str; 12] = [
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
];

#[test]
#[ignore = "needs the page and Chromium"]
fn answers_plans_and_slides_are_the_librarys() {
    let mut page = Page::open("");
    for json in PUZZLES {
        let answer = answer(json);
        page.load(link(json));
        assert_eq!(page.text(".headline"), answer.headline());
        assert!(page.saved("Save the slide", "jugs.svg") == answer.slide().to_string(), "{json}");
        std::fs::remove_file(page.0.folder.path().join("jugs.svg")).unwrap();
        let Some(solution) = answer.solution() else {
            assert_eq!(page.texts(".picture svg").len(), 1);
            continue;
        };
        for moves in [solution.pours() / 3, solution.pours()] {
            page.fill("move", &moves.to_string());
            let levels = solution.levels_after(moves).unwrap();
            assert_eq!(page.texts(".place b"), Vec::from_iter(levels.iter().map(u64::to_string)));
        }
        // Retyping the form changes nothing, so it holds the whole puzzle.
        let sizes = page.text("#jugs");
        page.fill("jugs", &format!("{sizes} "));
        assert_eq!(page.fragment(), link(json).to_string());
    }
}

#[test]
#[ignore = "needs the page and Chromium"]
fn typing_answers_mistakes_are_explained_and_back_undoes_an_edit() {
    let mut page = Page::open("");
    page.click("Solve");
    page.fill("jugs", "7");
    page.press(", 1 1");
    let typed = r#"{"jugs":[7,11],"tap":true,"target":4}"#;
    assert_eq!(
        (page.text(".headline"), page.fragment()),
        (answer(typed).headline(), link(typed).to_string())
    );

    page.click("More rules");
    for (id, text, words) in [
        ("start", "9, 0", "9 litres in a jug of size 7"),
        ("goal", "<b>", "\"<b>\""),
        ("jugs", "3, 2.5", "not a whole number"),
    ] {
        page.fill(id, text);
        assert!(page.text(".mistake").contains(words), "{}", page.text(".mistake"));
        assert_eq!(page.texts(".answer[inert]").len(), 1);
        assert_eq!(page.text(".spoken"), "");
    }
    assert_eq!(page.each("[aria-invalid=true]", "it.id"), ["jugs"]);

    page.back();
    assert_eq!(page.text("#jugs"), "3, 5");
    page.back();
    assert_eq!(page.text("h1"), "Die Hard");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_plan_plays_to_its_end_and_steps_back() {
    let mut page = Page::open(link(r#"{"jugs":[3,5],"tap":true,"target":2}"#));
    page.each(".controls .primary", "it.click()");
    page.wait_for(".wins");
    assert_eq!((page.text("#move"), page.text(".controls .primary")), ("2".into(), "Play".into()));
    page.click("Back");
    assert_eq!(page.texts(".place b"), ["0", "5"]);
}

#[test]
#[ignore = "needs the page and Chromium"]
fn one_worker_serves_a_long_search_and_the_steps_through_its_plan() {
    let mut page = Page::open("");
    page.0.eval("spawned = 0; Worker = class extends Worker { constructor(url) { super(url); spawned++ } }; 0");
    page.0.eval(&format!("location.hash = {:?}", link(PUZZLES[6]).to_string()));
    page.wait_for(".headline");
    assert_eq!(page.0.eval("spawned"), 1);
    page.click("Last");
    assert_eq!(
        (page.texts(".place b").join(" "), page.0.eval("spawned")),
        ("0 400 500".into(), 1.into())
    );
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_long_search_shows_progress_stops_and_ends_at_its_limit() {
    let endless = r#"{"jugs":[1000000007,998244353,777767777,512345671],"tap":true,"target":1,"minimize":"litres"}"#;
    let mut page = Page::open("");
    page.start_loading(link(endless));
    // The page itself presses Stop, so that no load on the machine can make it late.
    page.wait_for("h1");
    page.0.eval(
        "new Promise(go => new MutationObserver((_, self) => {
            if (!document.querySelector('.states')) return;
            self.disconnect();
            const stop = document.querySelector('.worker button');
            stop.focus();
            go(stop.click());
        }).observe(document.body, { subtree: true, childList: true, characterData: true }))",
    );
    page.settle();
    assert!(page.text(".worker").starts_with("The search was stopped."));
    assert_eq!(page.text(":focus"), "Search again");
    page.fill("goal", "x");
    page.click("Search again");
    assert!(page.text(".worker").starts_with("No answer: the search"), "{}", page.text(".worker"));
    page.fill("jugs", "3, 5");
    page.fill("goal", "1");
    assert!(page.text(".headline").starts_with("Measuring 1 litre"));
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_preset_mends_a_mistake_in_its_own_puzzle() {
    let mut page = Page::open(link(r#"{"jugs":[3,5],"tap":true,"target":4}"#));
    page.fill("jugs", "x");
    page.click("Die Hard");
    assert_eq!((page.text("#jugs"), page.texts("[inert]").len()), ("3, 5".into(), 0));
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_step_is_spoken_and_keeps_the_focus_however_slow() {
    let mut page = Page::open(link(PUZZLES[3]));
    assert_eq!(page.text(".spoken"), answer(PUZZLES[3]).headline());
    page.0.eval(
        "post = Worker.prototype.postMessage; Worker.prototype.postMessage = function (job) {
        release = () => post.call(this, job) }; 0",
    );
    page.each(".controls .primary + button", "it.focus() ?? it.click()");
    page.wait_for("progress");
    page.0.eval("release()");
    page.settle();
    assert_eq!(page.text(".spoken"), "Move 1: S → N. S holds 3. N holds 5. M holds 0.");
    assert_eq!(page.text(":focus"), "Next");
}
