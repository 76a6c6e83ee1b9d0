use jugs_cases::Recipe;
use jugs_judge::{Case, JUDGES, Judge};
use jugs_web::Link;

use crate::Page;

fn paste(page: &mut Page, text: &str) {
    let script = format!(
        "{{ const clipboardData = new DataTransfer();
            clipboardData.setData('text', {text:?});
            const paste = new ClipboardEvent('paste', {{ clipboardData, bubbles: true }});
            document.querySelector('#input').dispatchEvent(paste) }}"
    );
    page.0.eval(&script);
    page.settle();
}

fn input_and_output(judge: &Judge, cases: &[Case]) -> [String; 2] {
    [judge.input_text(cases), judge.answer_text(cases).unwrap()]
}

#[test]
#[ignore = "needs the page and Chromium"]
fn each_judge_gives_the_librarys_output() {
    let mut page = Page::open("");
    for judge in JUDGES {
        page.load(Link::Judge(judge.name));
        assert_eq!(page.texts("textarea"), input_and_output(judge, judge.sample));
        let [input, output] = input_and_output(judge, &judge.traps()[..3]);
        page.fill("input", &input);
        assert_eq!(page.saved("Save the output", "output.txt"), output);
        std::fs::remove_file(page.0.folder.path().join("output.txt")).unwrap();
    }
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_long_paste_is_answered_whole_and_shown_in_part() {
    let judge = jugs_judge::named("fill").unwrap();
    let cases: Vec<_> = judge.cases(&Recipe::new(50_000)).unwrap().iter().collect();
    let [input, output] = input_and_output(judge, &cases);
    let mut page = Page::open(Link::Judge("fill"));
    paste(&mut page, &input);
    assert_eq!(page.text("#output-note"), "This is only the start of 50000 lines.");
    assert!(page.saved("Save the output", "output.txt") == output);
    paste(&mut page, "2 3 4 2\n");
    assert_eq!(page.text("#output"), "2 2\n");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn a_fault_names_its_line_and_an_endless_output_is_refused() {
    let mut page = Page::open(Link::Judge("fill"));
    page.fill("input", "2 3 4 2\n2 3 <i> 2\n");
    assert_eq!(page.text("#output"), "2 2\n");
    assert!(page.text(".mistake").starts_with("Line 2: \"<i>\""), "{}", page.text(".mistake"));

    page.load(Link::Judge("uva571"));
    page.fill("input", "1 2000000 900000\n");
    assert!(page.text(".worker").starts_with("The output is over 2 MB."));
    assert_eq!(page.text("#output"), "");
}

#[test]
#[ignore = "needs the page and Chromium"]
fn an_input_outlasts_a_visit_to_another_view() {
    let mut page = Page::open(Link::Judge("fill"));
    let sample = page.texts("textarea");
    page.fill("input", "2 3 4 2\n");
    page.click("Solve");
    page.back();
    assert_eq!(page.texts("textarea"), ["2 3 4 2\n", "2 2\n"]);
    page.click("Use the sample");
    assert_eq!(page.texts("textarea"), sample);
}
