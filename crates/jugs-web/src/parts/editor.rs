use yew::prelude::*;

use crate::form::{Form, Mistake};

/// A form that is being filled in.
pub struct Editor<F: Form> {
    pub form: F,
    pub mistake: Option<Mistake<F::Field>>,
    on_edit: Callback<F>,
}

/// Starts from what the form is to mean. `on_meaning` hears of each edit that leaves no mistake.
#[hook]
pub fn use_editor<F>(first: &F::Meaning, on_meaning: Callback<F::Meaning>) -> Editor<F>
where
    F: Form,
{
    let state = use_state(|| F::of(first));
    let form = (*state).clone();
    let on_edit = Callback::from(move |form: F| {
        if let Ok(meaning) = form.read() {
            on_meaning.emit(meaning);
        }
        state.set(form);
    });
    Editor { mistake: form.read().err(), form, on_edit }
}

impl<F: Form> Editor<F> {
    /// Takes a control's new value into its part of the form.
    pub fn sets<T: 'static>(&self, part: fn(&mut F) -> &mut T) -> Callback<T> {
        let form = self.form.clone();
        self.on_edit.reform(move |value| {
            let mut form = form.clone();
            *part(&mut form) = value;
            form
        })
    }

    /// What to say beside a field.
    pub fn beside(&self, field: F::Field) -> Option<String> {
        self.mistake.as_ref().filter(|it| it.field == field).map(|it| it.why.clone())
    }
}
