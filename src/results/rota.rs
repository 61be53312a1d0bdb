//! Who has chosen each option of one question, and the places that are still open.

use std::collections::HashMap;

use super::lens::{Lens, Said};
use super::roster::Line;
use crate::db::Store;
use crate::questions::kinds::choice;
use crate::{Error, Result, text};

pub struct Shift {
    key: String,
    pub label: String,
    pub places: Option<u32>,
    /// Each takes one place.
    pub lines: Vec<Line>,
}

/// The question is the lens's first field. A removed option stays while somebody has it.
pub fn read(store: &Store, lens: &Lens) -> Result<Vec<Shift>> {
    let column = lens.fields.first().and_then(|field| field.column).ok_or(Error::NotFound)?;
    let shift = |key: &str, label: String, places| Shift { key: key.into(), label, places, lines: Vec::new() };
    let offered =
        column.question.options.iter().map(|option| shift(&option.key, option.label.clone(), option.capacity));
    let removed =
        column.retired_options.iter().map(|option| shift(&option.key, format!("{} (removed)", option.label), None));
    let mut shifts: Vec<_> = offered.chain(removed).collect();
    let mut positions: HashMap<_, _> = shifts.iter().map(|shift| shift.key.clone()).zip(0..).collect();
    lens.scan(store, |response, party| {
        let mut enter = |said: &Option<Said>, line: &dyn Fn() -> Line| {
            for key in said.iter().flat_map(|said| said.answer.choices()) {
                let position = *positions.entry(key.clone()).or_insert_with(|| {
                    shifts.push(shift(key, format!("Other: {}", choice::other_text(key).unwrap_or(key)), None));
                    shifts.len() - 1
                });
                shifts[position].lines.push(line());
            }
        };
        enter(&party.shared[0], &|| Line::of_party(response.id, &party));
        for member in &party.members {
            enter(&member.own[0], &|| Line::of_person(response.id, &party, member));
        }
    })?;
    shifts.retain(|shift| !shift.lines.is_empty() || column.question.option(&shift.key).is_some());
    shifts.iter_mut().for_each(|shift| shift.lines.sort_by_cached_key(|line| text::fold(&line.name)));
    Ok(shifts)
}

impl Shift {
    pub fn open_places(&self) -> usize {
        (self.places.unwrap_or_default() as usize).saturating_sub(self.lines.len())
    }
}
