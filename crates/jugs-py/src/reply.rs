//! A reply as the JSON that the kit reads. Only what can count is converted, since the rest of a
//! chat may hold anything, such as a picture.

use jugs_kit::Attempt;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use serde_json::{Value, json};

use crate::errors::wrong_type;
use crate::json;
use crate::moves::{Move, Step};

type Object<'py> = Bound<'py, PyAny>;

/// Reads a reply: a text, a list of moves or states, a chat, or a missing value.
pub fn attempt(reply: &Object<'_>, puzzle: &jugs_kit::Puzzle) -> PyResult<Attempt> {
    if let Ok(text) = reply.cast::<PyString>() {
        // A reply may have been cut off within a character.
        return Ok(Attempt::read(&text.to_string_lossy(), puzzle));
    }
    let value = match list(reply)? {
        Some(items) => match last_message(&items)? {
            Some(last) => Value::Array(vec![message(last)?]),
            None => items.iter().map(move_or_state).collect::<PyResult<_>>()?,
        },
        None if json::is_missing(reply) => Value::Null,
        None => {
            let expected = "a reply is a text, a list of moves or states, or a chat";
            return Err(wrong_type(expected, reply));
        }
    };
    Ok(Attempt::from_value(&value, puzzle))
}

/// The items of a sequence, or of the array that pandas makes of one.
fn list<'py>(value: &Object<'py>) -> PyResult<Option<Vec<Object<'py>>>> {
    if value.is_instance_of::<PyString>() {
        return Ok(None);
    }
    if let Some(items) = json::items(value)? {
        return Ok(Some(items));
    }
    match value.getattr_opt("tolist")? {
        Some(to_list) => json::items(&to_list.call0()?),
        None => Ok(None),
    }
}

fn move_or_state(item: &Object<'_>) -> PyResult<Value> {
    if let Ok(pour) = item.cast::<Move>() {
        Ok(json!(pour.get().0))
    } else if let Ok(step) = item.cast::<Step>() {
        Ok(json!([step.get().0.pour, step.get().0.levels]))
    } else {
        json::from_python(item)
    }
}

/// `None` if the list is not a chat.
fn last_message<'a, 'py>(items: &'a [Object<'py>]) -> PyResult<Option<&'a Object<'py>>> {
    for item in items {
        if !is_message(item)? {
            return Ok(None);
        }
    }
    Ok(items.last())
}

/// A dict is a message as it is in JSON. Any other object needs its `role` too, since it could be
/// the user's message and say so in some other way.
fn is_message(item: &Object<'_>) -> PyResult<bool> {
    let has_role = field(item, intern!(item.py(), "role"))?.is_some();
    let has_content = field(item, intern!(item.py(), "content"))?.is_some();
    let is_dict = item.is_instance_of::<PyDict>();
    Ok(if is_dict { has_role || has_content } else { has_role && has_content })
}

fn message(message: &Object<'_>) -> PyResult<Value> {
    let role = converted(message, intern!(message.py(), "role"), json::from_python)?;
    let content = converted(message, intern!(message.py(), "content"), content)?;
    Ok(Value::from_iter([("role", role), ("content", content)]))
}

fn content(content: &Object<'_>) -> PyResult<Value> {
    match list(content)? {
        Some(items) => items.iter().map(part).collect(),
        None => json::from_python(content),
    }
}

/// A part of a message has a `type`. Without one, the item is a part of a plan.
fn part(item: &Object<'_>) -> PyResult<Value> {
    let kind = converted(item, intern!(item.py(), "type"), json::from_python)?;
    if kind.is_null() {
        return move_or_state(item);
    }
    let text = converted(item, intern!(item.py(), "text"), json::from_python)?;
    Ok(Value::from_iter([("type", kind), ("text", text)]))
}

/// A field as JSON, which is `null` if there is no such field.
fn converted<'py>(
    object: &Object<'py>,
    name: &Bound<'py, PyString>,
    convert: fn(&Object<'_>) -> PyResult<Value>,
) -> PyResult<Value> {
    field(object, name)?.as_ref().map_or(Ok(Value::Null), convert)
}

/// A dict's item, or any other object's attribute.
fn field<'py>(object: &Object<'py>, name: &Bound<'py, PyString>) -> PyResult<Option<Object<'py>>> {
    match object.cast::<PyDict>() {
        Ok(dict) => dict.get_item(name),
        Err(_) => object.getattr_opt(name),
    }
}
