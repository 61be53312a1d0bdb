//! Edits to a list that a host arranges: a form's questions, or a page's sections.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result, tokens};

pub trait Keyed: Clone + Serialize + DeserializeOwned {
    /// What hosts call one.
    const NOUN: &str;

    fn key(&self) -> &str;
}

/// Edits name items by key, so two hosts' edits to different items both hold.
pub enum Edit<T> {
    /// At a position, or else at the end.
    Insert(T, Option<usize>),
    /// `seen` is the fingerprint of the item that the host started from.
    Replace {
        item: T,
        seen: String,
    },
    Remove {
        key: String,
        seen: String,
    },
    Move {
        key: String,
        to: usize,
    },
}

impl<T: Keyed> Edit<T> {
    pub fn applied_to(self, items: &[T]) -> Result<Vec<T>> {
        let mut edited = items.to_vec();
        match self {
            Self::Insert(item, at) => edited.insert(at.unwrap_or(usize::MAX).min(items.len()), item),
            Self::Replace { item, seen } => {
                let position = unchanged(items, item.key(), &seen)?;
                edited[position] = item;
            }
            Self::Remove { key, seen } => drop(edited.remove(unchanged(items, &key, &seen)?)),
            Self::Move { key, to } => {
                let item = edited.remove(position(items, &key)?);
                edited.insert(to.min(edited.len()), item);
            }
        }
        Ok(edited)
    }
}

pub fn fingerprint<T: Keyed>(items: &[T]) -> String {
    tokens::hash(serde_json::to_vec(items).unwrap_or_default())
}

pub fn position<T: Keyed>(items: &[T], key: &str) -> Result<usize> {
    items.iter().position(|item| item.key() == key).ok_or_else(gone::<T>)
}

pub fn gone<T: Keyed>() -> Error {
    Error::conflict(format!("Someone else has removed that {}. This is the list as it stands now.", T::NOUN))
}

fn unchanged<T: Keyed>(items: &[T], key: &str, seen: &str) -> Result<usize> {
    let position = position(items, key)?;
    if fingerprint(&items[position..=position]) != seen {
        return Err(Error::conflict(format!(
            "Someone else changed this {} while you had it open, so your change is not saved. \
             The preview shows their version. Press Done to replace it with yours, or reload to keep theirs.",
            T::NOUN
        )));
    }
    Ok(position)
}
