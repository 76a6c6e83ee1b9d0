use jugs_cases::Recipe;
use jugs_judge::{FILL, JUDGES};
use jugs_web::Link;

use crate::Page;

crate::journeys![
    each_judge_gives_the_librarys_output,
    a_long_input_is_answered_whole_and_can_be_edited,
    a_long_line_shows,
    a_refused_input_has_no_output_to_save,
    an_input_outlasts_a_visit_to_another_view,
    a_fault_far_down_shows_its_line,
    a_button_brings_back_an_input_that_another_replaced,
];

const BRING_BACK: &str = "Bring back my input";
const CANNOT_SAVE: &str = ".primary:disabled";

/// Puts text where the caret is, unless the page prevents it.
pub fn paste(page: &Page, expression: &str) {
    page.0.run(&format!(
        "const text = {expression}, input = document.getElementById('input');
         const paste = new ClipboardEvent('paste', {{ bubbles: true, cancelable: true, clipboardData: new DataTransfer() }});
         paste.clipboardData.getData = () => text;
         input.focus();
         if (input.dispatchEvent(paste)) {{
             input.setRangeText(text, input.selectionStart, input.selectionEnd, 'end');
             input.dispatchEvent(new Event('input', {{ bubbles: true }}));
         }}"
    ));
    page.settle();
}

fn each_judge_gives_the_librarys_output(page: &Page) {
    for judge in JUDGES {
        page.load(Link::Judge(judge.name));
        page.expect("input.placeholder", judge.input_text(judge.sample));
        page.expect_texts("#output", &[judge.answer_text(judge.sample).unwrap()]);
        // The sample makes way.
        let cases = &judge.traps()[..3];
        paste(page, &format!("{:?}", judge.input_text(cases)));
        page.expect_texts("#output", &[judge.answer_text(cases).unwrap()]);
        assert_eq!(page.saved("Save the output"), judge.answer_text(cases).unwrap());
    }
}

fn a_long_input_is_answered_whole_and_can_be_edited(page: &Page) {
    let cases: Vec<_> = FILL.cases(&Recipe::new(5_000)).unwrap().iter().collect();
    page.load(Link::Judge("fill"));
    paste(page, &format!("{:?}", FILL.input_text(&cases).split_once('\n').unwrap().1));
    page.press("2 3 4 2");
    page.expect("input.value.slice(-8)", "\n2 3 4 2");
    page.expect_texts("#output-note", &["This is only the start. Save all 5001 lines."]);
    assert!(page.saved("Save the output") == FILL.answer_text(&cases).unwrap() + "2 2\n");
}

fn a_long_line_shows(page: &Page) {
    page.load(Link::Judge("boj2251"));
    paste(page, "'\\n1 10000 10000' + ' '.repeat(9000)");
    page.expect("input.value.length", 9_014);
    page.expect_words("#output", "0 1 2 3");
    // It wraps, and so is not out of sight.
    assert_eq!(page.each("textarea", "it.scrollWidth > it.clientWidth"), ["false"; 2]);
}

fn a_refused_input_has_no_output_to_save(page: &Page) {
    for (judge, input, words) in [
        ("fill", "'2 3 4 2\\n2 3 <i> 2\\n'", "Line 2: \"<i>\""),
        ("uva571", "'1 2000000 900000\\n'", "The output is over 2 MB"),
        ("fill", "'2 3 4 2\\n'.repeat(300000)", "The input is over 2 MB"),
    ] {
        page.load(Link::Judge(judge));
        paste(page, input);
        page.expect_words(".error", words);
        page.expect_texts("#output", &[""]);
        page.expect_count(CANNOT_SAVE, 1);
    }
}

fn an_input_outlasts_a_visit_to_another_view(page: &Page) {
    page.click("Judges");
    page.fill("input", "2 3 4 2");
    page.click("Solve");
    page.back();
    page.expect_texts("textarea", &["2 3 4 2", "2 2\n"]);
    page.click("Edit the sample");
    page.expect_texts("#input", &[FILL.input_text(FILL.sample)]);
}

fn a_fault_far_down_shows_its_line(page: &Page) {
    for (judge, good, bad) in
        [("fill", "2 3 4 2", "2 3 x 2"), ("uva571", "3 5 4", "1 100000000 50000000")]
    {
        page.load(Link::Judge(judge));
        paste(page, &format!("'{good}\\n'.repeat(1233) + '{bad}\\n{good}'"));
        page.expect_words(".error", "Line 1234: ");
        page.expect_words(".error", &format!("The line is \"{bad}\"."));
    }
}

fn a_button_brings_back_an_input_that_another_replaced(page: &Page) {
    let input = "2 3 4 2\n96 97 199 62";
    page.click("Judges");
    page.expect_texts("[aria-disabled=true]", &[BRING_BACK]);
    page.fill("input", input);
    for buttons in [&["Clear"][..], &["Edit the sample"], &["Clear", "Edit the sample", "Clear"]] {
        buttons.iter().for_each(|button| page.click(button));
        assert_ne!(page.text("#input"), input);
        page.click("Solve");
        page.click("Judges");
        page.click(BRING_BACK);
        page.expect_texts("textarea", &[input, "2 2\n9859 62\n"]);
        page.expect_texts("[aria-disabled=true]", &[BRING_BACK]);
    }

    // What was typed since is not lost either.
    page.click("Clear");
    page.fill("input", "1 2 3 1");
    for text in [input, "1 2 3 1"] {
        page.click(BRING_BACK);
        page.expect_texts("#input", &[text]);
    }
}
