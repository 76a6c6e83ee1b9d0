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
    /// Hears the new meaning, if there is one.
    on_edit: Callback<Option<F::Meaning>>,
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
    let on_edit = on_edit.reform(move |meaning| {
        redraw.force_update();
        meaning
    });
    Editor { form, errors, present, on_edit }
}

impl<F: Form> Editor<F> {
    /// A handler that changes the present form.
    pub fn edits<T: 'static>(&self, edit: impl Fn(&mut F, T) + 'static) -> Callback<T> {
        self.edits_or(edit, |_| None)
    }

    /// The same, for a change that must hold even while another field has an error. The form then
    /// means what `otherwise` says.
    pub fn edits_or<T: 'static>(
        &self,
        edit: impl Fn(&mut F, T) + 'static,
        otherwise: impl Fn(&F) -> Option<F::Meaning> + 'static,
    ) -> Callback<T> {
        let present = self.present.clone();
        self.on_edit.reform(move |value| {
            let mut form = present.borrow_mut();
            edit(&mut form, value);
            form.read().ok().or_else(|| otherwise(&form))
        })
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
