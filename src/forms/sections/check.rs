//! Sanitizes sections, from the editor and the API alike.

use super::{Part, Section, SectionKind, new_key};
use crate::error::Problems;
use crate::forms::FormKind;
use crate::questions::kinds::url;
use crate::text;

const MAX_SECTIONS: usize = 30;
const MAX_ITEMS: usize = 50;
pub const MAX_PICTURES: usize = 24;
/// As JSON. Every guest's page holds them all.
const MAX_BYTES: usize = 128 << 10;

/// A problem's field is a path such as `sections.2.url`.
pub fn check(sections: &mut [Section], form: FormKind, problems: &mut Problems) {
    if sections.len() > MAX_SECTIONS {
        return problems.add("sections", format!("A page has at most {MAX_SECTIONS} sections."));
    }
    for position in 0..sections.len() {
        let (earlier, rest) = sections.split_at_mut(position);
        let (section, mut own) = (&mut rest[0], Problems::default());
        section.check(&mut own);
        if earlier.iter().any(|other| other.key == section.key) {
            own.add("key", "Another section has this key.");
        }
        let (kind, title) = (section.kind, section.kind.title());
        if kind.is_of_the_event() && form != FormKind::Event {
            own.add("kind", format!("Only an event has a “{title}” section."));
        } else if kind.is_of_the_event() && earlier.iter().any(|other| other.kind == kind) {
            own.add("kind", format!("A page has only one “{title}” section."));
        }
        own.0.into_iter().for_each(|(field, message)| problems.add(format!("sections.{position}.{field}"), message));
    }
    if serde_json::to_vec(sections).map_or(0, |json| json.len()) > MAX_BYTES {
        problems.add("sections", format!("The sections hold more than {} KiB of text. Shorten some.", MAX_BYTES >> 10));
    }
}

impl Section {
    pub fn check(&mut self, problems: &mut Problems) {
        if self.key.is_empty() {
            self.key = new_key();
        } else if self.key.len() > 40 || !self.key.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c)) {
            problems.add("key", "Use at most 40 letters from a to z, digits, hyphens and underscores in a key.");
        }
        self.heading = problems.check("heading", text::line_within(&self.heading, 200)).unwrap_or_default();
        self.text = problems.check("text", text::paragraphs_within(&self.text, 20_000)).unwrap_or_default();
        self.form = problems.check("form", text::line_within(&self.form, 80)).unwrap_or_default().to_lowercase();
        self.url = text::line(&self.url);
        if !self.url.is_empty() {
            self.url = problems.check("url", url::parse(&self.url)).unwrap_or_default();
        }
        self.check_lists(problems);
        let lengths = [self.url.len(), self.form.len(), self.items.len(), self.pictures.len()];
        for (part, length) in [Part::Url, Part::Form, Part::Items, Part::Pictures].into_iter().zip(lengths) {
            if length > 0 && self.kind.part() != Some(part) {
                problems.add(part.name(), format!("A “{}” section has no {part}.", self.kind));
            }
        }
    }

    fn check_lists(&mut self, problems: &mut Problems) {
        self.items.retain(|item| !item.label.trim().is_empty() || !item.text.trim().is_empty());
        if self.items.len() > MAX_ITEMS {
            return problems
                .add("items", format!("A section has at most {MAX_ITEMS} rows. Start another for the rest."));
        }
        let most = if self.kind == SectionKind::Gallery { MAX_PICTURES } else { 1 };
        if self.pictures.len() > most {
            let most = text::count(most as i64, "picture", "pictures");
            return problems.add("pictures", format!("This section has room for {most}. Start another for the rest."));
        }
        let mut clean = |field, row: usize, checked: Result<_, _>| {
            problems.check(field, checked.map_err(|why| format!("Row {}: {why}", row + 1))).unwrap_or_default()
        };
        for (row, item) in self.items.iter_mut().enumerate() {
            let label = match text::line_within(&item.label, 200) {
                Ok(label) if label.is_empty() && self.kind == SectionKind::Questions => {
                    Err("Enter the question.".into())
                }
                label => label,
            };
            (item.label, item.text) =
                (clean("items", row, label), clean("items", row, text::paragraphs_within(&item.text, 2000)));
        }
        for (row, figure) in self.pictures.iter_mut().enumerate() {
            figure.description = clean("pictures", row, text::line_within(&figure.description, 300));
        }
    }
}
