//! The card in which a host edits one section.

use askama::Template;
use askama::filters::HtmlSafe;

use super::State;
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::Form;
use crate::forms::sections::{Figure, Item, MAX_PICTURES, Part, Section, SectionKind};
use crate::pictures::Picture;
use crate::web::host::Managed;
use crate::web::picture_form::{ACCEPT, PictureForm};
use crate::web::views::{Controls, Site};

#[derive(Template)]
#[template(path = "host/page/card.html")]
pub struct Card<'a> {
    site: &'a Site,
    host: &'a Managed,
    pub section: Section,
    /// The fingerprint of the section as it is stored.
    seen: String,
    controls: Controls,
    /// The slug and title of each form that it may lead to.
    choices: Vec<(String, String)>,
}

impl HtmlSafe for Card<'_> {}

impl<'a> Card<'a> {
    pub fn new(
        host: &'a Managed,
        seen: String,
        mut section: Section,
        problems: Problems,
        forms: impl Iterator<Item = Form>,
    ) -> Self {
        let Section { heading, text, url, form, .. } = &section;
        let fields = Fields::from_iter([("heading", heading), ("text", text), ("url", url), ("form", form)]);
        let mut choices = vec![(String::new(), "Choose…".to_string())];
        choices.extend(forms.map(|form| (form.settings.slug, form.settings.title)));
        if choices.iter().all(|(slug, _)| slug != form) {
            choices.push((form.clone(), format!("/f/{form}")));
        }
        // There is always a row to type in.
        if section.items.last() != Some(&Item::default()) {
            section.items.push(Item::default());
        }
        Self {
            site: &host.site,
            host,
            section,
            seen,
            controls: Controls { fields, problems, ..Controls::default() },
            choices,
        }
    }

    /// The label and the hint of the text that every kind has.
    fn text_field(&self) -> (&'static str, &'static str) {
        match self.section.kind {
            SectionKind::Text => ("Text", "Markdown works."),
            SectionKind::Picture => ("Caption", ""),
            SectionKind::Venue => ("Directions", "Parking, buses, step-free access. Hidden whenever the venue is."),
            SectionKind::Online => ("How to join", "A passcode or a number to dial. Only those who are going see it."),
            SectionKind::Gallery | SectionKind::Questions | SectionKind::Form => ("Introduction", ""),
            SectionKind::Schedule | SectionKind::Countdown | SectionKind::Guests => ("Note", ""),
        }
    }

    /// What the two halves of a row are called.
    fn row_labels(&self) -> (&'static str, &'static str) {
        if self.section.kind == SectionKind::Schedule { ("Time", "What happens") } else { ("Question", "Answer") }
    }
}

/// The section as its card was sent, unchecked, with its new pictures and after any press on one of its rows.
pub fn read(PictureForm { fields, pictures, .. }: &PictureForm) -> Option<Section> {
    let kind = SectionKind::named(fields.one("kind"))?;
    let rows = |first, second| fields.all(first).iter().cloned().zip(fields.all(second).iter().cloned());
    let mut items: Vec<_> = rows("item_label", "item_text").map(|(label, text)| Item { label, text }).collect();
    let kept = rows("picture", "description").filter(|_| kind == SectionKind::Gallery || pictures.is_empty());
    let mut figures: Vec<_> =
        kept.filter_map(|(name, description)| Some(Figure { picture: Picture::named(&name)?, description })).collect();
    figures.extend(pictures.iter().map(|picture| Figure { picture: picture.clone(), description: String::new() }));
    rearrange(&mut items, fields);
    rearrange(&mut figures, fields);
    let [key, heading, text, url, form] = ["key", "heading", "text", "url", "form"].map(|name| fields.one(name).into());
    Some(Section { key, kind, heading, text, url, form, items, pictures: figures })
}

/// The button and the row of a press such as `row:up:2`.
fn pressed(fields: &Fields) -> Option<(&str, usize)> {
    let (button, row) = fields.one("do").strip_prefix("row:")?.split_once(':')?;
    Some((button, row.parse().ok()?))
}

fn rearrange<T>(rows: &mut Vec<T>, fields: &Fields) {
    match pressed(fields).filter(|(_, row)| *row < rows.len()) {
        Some(("up", row)) => rows.swap(row, row.saturating_sub(1)),
        Some(("remove", row)) => drop(rows.remove(row)),
        _ => {}
    }
}

pub fn state_after(sent: &PictureForm, section: &Section) -> State {
    let (key, rows) = (&section.key, section.items.len() + section.pictures.len());
    let focus = match (sent.fields.one("do"), pressed(&sent.fields)) {
        ("done", _) => return State::focused("open", key),
        ("add_row", _) => format!("row-{rows}"),
        (_, Some(("up", row))) if row > 1 => format!("row-up-{}", row - 1),
        (_, Some(("up", _))) => "row-0".into(),
        (_, Some(_)) => "c-heading".into(),
        _ if sent.pictures.is_empty() => String::new(),
        _ => format!("row-{}", rows.saturating_sub(sent.pictures.len())),
    };
    State::opened(key, &focus)
}
