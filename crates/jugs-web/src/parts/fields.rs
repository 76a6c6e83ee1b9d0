//! A form's controls, each with its label.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::english::sentence;

#[derive(Properties, PartialEq)]
pub struct TextProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub placeholder: AttrValue,
    /// Shown below the field, unless there is an error.
    #[prop_or_default]
    pub help: String,
    #[prop_or_default]
    pub error: Option<String>,
    /// With more than one, it takes several lines.
    #[prop_or(1)]
    pub rows: u32,
    #[prop_or_default]
    pub readonly: bool,
    /// A phone then shows its keypad. A list or a range cannot have that: on iOS it has only digits.
    #[prop_or_default]
    pub is_one_number: bool,
}

#[component]
pub fn TextField(props: &TextProps) -> Html {
    let &TextProps { id, ref label, ref placeholder, rows, readonly, .. } = props;
    // A text area has its value in the same property.
    let value = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = props.on_input.reform(value);
    let note = format!("{id}-note");
    html! {
        <div class="field">
            <label for={id}>{label}</label>
            <@{if rows > 1 { "textarea" } else { "input" }}
                {id} {placeholder} {readonly} {oninput} value={props.value.clone()} rows={rows.to_string()}
                inputmode={props.is_one_number.then_some("numeric")} autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-invalid={props.error.is_some().to_string()} aria-describedby={note.clone()} />
            <p id={note} class={classes!("note", props.error.is_some().then_some("error"))} aria-live="polite">
                {props.error.as_deref().map_or(props.help.clone(), sentence)}
            </p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CheckProps {
    pub id: &'static str,
    pub label: &'static str,
    pub checked: bool,
    pub on_input: Callback<bool>,
}

#[component]
pub fn Check(&CheckProps { id, label, checked, ref on_input }: &CheckProps) -> Html {
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input {id} type="checkbox" {checked} {oninput} />{label}</label> }
}

#[derive(Properties, PartialEq)]
pub struct MenuProps<T: PartialEq> {
    pub id: &'static str,
    pub label: &'static str,
    /// Each with its words.
    pub choices: Vec<(T, &'static str)>,
    pub chosen: T,
    pub on_input: Callback<T>,
    #[prop_or_default]
    pub error: Option<String>,
}

#[component]
pub fn Menu<T: Copy + PartialEq + 'static>(props: &MenuProps<T>) -> Html {
    let menu = use_node_ref();
    let drawn = menu.clone();
    let chosen = props.choices.iter().position(|&(choice, _)| choice == props.chosen);
    // An option's `selected` is only its default, which a browser need not follow once it is drawn.
    use_effect(move || {
        if let (Some(menu), Some(chosen)) = (drawn.cast::<HtmlSelectElement>(), chosen) {
            menu.set_selected_index(chosen as i32);
        }
    });
    let choices = props.choices.clone();
    let onchange = props.on_input.reform(move |event: Event| {
        choices[event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize].0
    });
    html! {
        <div class="field">
            <label for={props.id}>{props.label}</label>
            <select id={props.id} ref={menu} {onchange}>
                for &(_, words) in &props.choices { <option>{words}</option> }
            </select>
            if let Some(error) = &props.error { <p class="note error" role="alert">{sentence(error)}</p> }
        </div>
    }
}
