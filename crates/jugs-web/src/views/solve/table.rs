use jugs_kit::{Names, Puzzle};
use yew::prelude::*;

use crate::jobs::Row;

/// Some rows of a plan. `on_choose` hears the number of one that is pressed.
pub fn table(puzzle: &Puzzle, rows: &[Row], present: u64, on_choose: &Callback<u64>) -> Html {
    let names = Names::of(puzzle);
    let row = |&Row { number, made, ref levels }: &Row| {
        html! {
            <tr aria-current={(number == present).then_some("step")} onclick={on_choose.reform(move |_| number)}>
                <th scope="row">{number}</th>
                <td class="move">{made.map_or("start".into(), |made| names.arrow(made).to_string())}</td>
                <td>{made.map(|made| made.litres)}</td>
                for level in levels { <td>{*level}</td> }
            </tr>
        }
    };
    html! {
        <div class="table" tabindex="0" role="region" aria-label="The moves">
            <table>
                <thead><tr>
                    <th>{"#"}</th><th class="move">{"move"}</th><th>{puzzle.unit().plural()}</th>
                    for (jug, size) in puzzle.sizes().iter().enumerate() {
                        <th>{format!("{} ({size})", names.jug(jug))}</th>
                    }
                </tr></thead>
                <tbody>for it in rows { {row(it)} }</tbody>
            </table>
        </div>
    }
}
