//! The buttons that arrange a list, which the builder and the page editor share.

use crate::fields::Fields;
use crate::forms::arranging::{self, Edit, Keyed};
use crate::{Error, Result};

/// How the page stands after an edit.
#[derive(Default)]
pub struct State<T> {
    /// The key of the item whose card is open.
    pub open: String,
    /// The id of the element that takes the focus.
    pub focus: String,
    /// An item that was just removed, and where it stood.
    pub removed: Option<(T, usize)>,
}

impl<T: Keyed> State<T> {
    pub fn opened(key: &str, focus: &str) -> Self {
        Self { open: key.into(), focus: if key.is_empty() { "" } else { focus }.into(), removed: None }
    }

    /// With no card open, and the focus on a part of an item's row.
    pub fn focused(part: &str, key: &str) -> Self {
        Self { open: String::new(), focus: format!("{part}-{key}"), removed: None }
    }

    pub fn seen(&self, item: &T) -> String {
        arranging::fingerprint(std::slice::from_ref(item))
    }

    /// What Undo sends back.
    pub fn json(&self, item: &T) -> String {
        serde_json::to_string(item).unwrap_or_default()
    }
}

/// What the pressed button asks for, if it is one that removes, restores or moves.
pub fn read<T: Keyed>(items: &[T], fields: &Fields) -> Result<Option<(Edit<T>, State<T>)>> {
    let (key, to) = (fields.one("key"), fields.one("to").parse().ok());
    let position = || arranging::position(items, key);
    let moved = |to, focus| (Edit::Move { key: key.into(), to }, State::focused(focus, key));
    Ok(Some(match fields.one("do") {
        "restore" => {
            let item: T = serde_json::from_str(fields.one(T::NOUN)).map_err(|_| Error::NotFound)?;
            let state = State::focused("open", item.key());
            (Edit::Insert(item, to), state)
        }
        "remove" => {
            let removed = Some((items[position()?].clone(), position()?));
            let edit = Edit::Remove { key: key.into(), seen: fields.one("seen").into() };
            (edit, State { open: String::new(), focus: "undo".into(), removed })
        }
        "up" => moved(position()?.saturating_sub(1), "up"),
        "down" => moved(position()? + 1, "down"),
        "move" => moved(to.unwrap_or(position()?), "open"),
        _ => return Ok(None),
    }))
}
