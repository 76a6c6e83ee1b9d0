use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::form::{Errors, Form};

/// A form that is being filled in.
pub struct Editor<F: Form> {
    /// As it is drawn.
    pub form: F,
    errors: Option<Errors<F::Field>>,
    /// As it is when a handler runs, which on a slow device may be several edits later.
    present: Rc<RefCell<F>>,
    on_edit: Callback<()>,
}

/// Starts from what the form is to mean. `on_edit` hears of each edit, with the new meaning if
/// there is one.
#[hook]
pub fn use_editor<F>(first: &F::Meaning, on_edit: Callback<Option<F::Meaning>>) -> Editor<F>
where
    F: Form,
{
    let present = use_mut_ref(|| F::of(first));
    let redraw = use_force_update();
    let form = present.borrow().clone();
    let errors = form.read().err();
    let edited = present.clone();
    let on_edit = on_edit.reform(move |()| {
        redraw.force_update();
        edited.borrow().read().ok()
    });
    Editor { form, errors, present, on_edit }
}

impl<F: Form> Editor<F> {
    /// A handler that changes the present form.
    pub fn edits<T: 'static>(&self, edit: impl Fn(&mut F, T) + 'static) -> Callback<T> {
        let present = self.present.clone();
        self.on_edit.reform(move |value| edit(&mut present.borrow_mut(), value))
    }

    /// A handler that puts a control's value into its part of the form.
    pub fn sets<T: 'static>(&self, part: fn(&mut F) -> &mut T) -> Callback<T> {
        self.edits(move |form, value| *part(form) = value)
    }

    pub fn has_errors(&self) -> bool {
        self.errors.is_some()
    }

    /// What to say beside a field.
    pub fn error(&self, field: F::Field) -> Option<String> {
        self.errors.as_ref()?.beside(field).map(String::from)
    }
}
