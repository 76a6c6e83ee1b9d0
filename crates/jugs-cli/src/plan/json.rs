use anyhow::{Result, ensure};
use jugs_core::Place;

use super::Plan;
use crate::output::{Output, Text};

/// The longest plan that is listed without being asked twice.
const MOST_POURS: u64 = 1_000_000;

/// Refuses a plan that would flood whatever reads it.
pub fn check_length(pours: u64) -> Result<()> {
    ensure!(
        pours <= MOST_POURS,
        "the plan has {pours} pours, above the limit of {MOST_POURS}; add --all to list it anyway"
    );
    Ok(())
}

/// Streams the `plan` member of an object, after others.
pub fn write(plan: &Plan, out: &mut Output) -> Result<()> {
    if !plan.exists() {
        out.text.put(r#","plan":null"#);
        return Ok(());
    }
    out.text.put(r#","plan":["#);
    for index in 0..plan.pours() {
        let pour = plan.step(index).pour;
        if index > 0 {
            out.text.put(",");
        }
        place(pour.from, out.text.put(r#"{"from":"#));
        place(pour.to, out.text.put(r#","to":"#));
        out.text.put(r#","litres":"#).number(pour.litres).put("}");
        out.spill()?;
    }
    out.text.put("]");
    Ok(())
}

#[inline(always)]
fn place(place: Place, text: &mut Text) {
    match place {
        Place::Jug(jug) => text.number(jug),
        Place::Tap => text.put(r#""tap""#),
        Place::Drain => text.put(r#""drain""#),
    };
}
