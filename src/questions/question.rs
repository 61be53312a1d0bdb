//! One item of a form, in the shape that the API takes and the database keeps.

use serde::{Deserialize, Serialize};

use super::{Condition, Kind, Literal, TimeSlots};
use crate::text::NAME_LENGTH;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a struct whose optional fields are left out of its JSON while they hold their default.
macro_rules! sparse {
    ($(#[$meta:meta])* $name:ident { $($always:ident: $always_type:ty),*; $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $always: $always_type,)*
            $($(#[$doc])* #[serde(default, skip_serializing_if = "is_default")] pub $field: $type,)*
        }
    };
}

sparse! {
    Question {
        kind: Kind;
        /// The field's name. It stays the same when the label changes.
        key: String,
        label: String,
        help: String,
        required: bool,
        /// Asked of the guest and of each plus-one.
        per_person: bool,
        /// Filled in by hosts, and never sent to a guest.
        host_only: bool,
        show_if: Option<Condition>,
        /// Asked only of invitations with this tag.
        tag: String,
        options: Vec<Choice>,
        /// Stands for options, and is turned into them when the form is checked.
        slots: Option<TimeSlots>,
        /// Offers "Other", with a line to type in.
        other: bool,
        places_count: PlacesCount,
        max_length: Option<u32>,
        /// The least value or, for checkboxes, the fewest ticks.
        min: Option<Literal>,
        max: Option<Literal>,
        whole: bool,
        min_label: String,
        max_label: String,
        accept: Files,
    }
}

sparse! {
    Choice {
        label: String;
        key: String,
        /// How many places it has.
        capacity: Option<u32>,
        /// A time slot's day, start and end, as `2031-05-06` and `16:00`.
        date: String,
        starts: String,
        ends: String,
    }
}

named! {
    /// What takes one place of an option.
    PlacesCount { Reply = "reply", Person = "person" }
}

named! {
    /// The files that a question takes.
    Files { Any = "any", Images = "images", Documents = "documents" }
}

impl Question {
    pub fn option(&self, key: &str) -> Option<&Choice> {
        self.options.iter().find(|option| option.key == key)
    }

    pub fn has_places(&self) -> bool {
        self.options.iter().any(|option| option.capacity.is_some())
    }

    pub fn length_cap(&self) -> usize {
        let default = if self.kind == Kind::LongText { 5000 } else { NAME_LENGTH };
        self.max_length.map_or(default, |max| max as usize)
    }

    pub fn min_number(&self) -> Option<f64> {
        self.min.as_ref().and_then(Literal::number)
    }

    pub fn max_number(&self) -> Option<f64> {
        self.max.as_ref().and_then(Literal::number)
    }

    /// What hosts call it in lists and messages.
    pub fn title(&self) -> &str {
        if self.label.is_empty() { self.kind.title() } else { &self.label }
    }
}

impl Choice {
    /// Slots that merely touch do not overlap. One with no date is on the same day as any other with none.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.date == other.date && self.starts < other.ends && other.starts < self.ends
    }
}
