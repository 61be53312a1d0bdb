//! The open question's card: the question as fields, and the fields as a question.

use askama::Template;
use askama::filters::HtmlSafe;

use super::dormant;
use super::rules::{self, Rule};
use crate::fields::Fields;
use crate::forms::{Form, draft};
use crate::questions::{Choice, Definition, Files, Kind, Literal, PlacesCount, Question, TimeSlots};
use crate::web::views::{Controls, Site};
use crate::{Error, Result, text, tokens};

/// The parallel lists that make up the rows of options.
const OPTION_FIELDS: [&str; 6] =
    ["option_key", "option_label", "option_capacity", "option_date", "option_starts", "option_ends"];

#[derive(Template)]
#[template(path = "host/parts/card.html")]
pub struct Card<'a> {
    site: &'a Site,
    form: &'a Form,
    pub key: &'a str,
    kind: Kind,
    seen: String,
    controls: Controls,
    dormant: Fields,
    /// The rows of options as they were last posted.
    sent_options: Vec<[String; 6]>,
    rules: Vec<Rule>,
    can_have_rules: bool,
}

impl HtmlSafe for Card<'_> {}

impl<'a> Card<'a> {
    /// `sent` is what this card last posted, if anything.
    pub fn new(
        site: &'a Site,
        form: &'a Form,
        draft: &Definition,
        question: &'a Question,
        mut controls: Controls,
        sent: &Fields,
    ) -> Self {
        controls.fields = dormant::split(&controls.fields).0;
        let subjects = rules::subjects(form, draft, &question.key);
        Self {
            site,
            form,
            key: &question.key,
            kind: Kind::named(controls.fields.one("kind")).unwrap_or(question.kind),
            seen: draft::fingerprint(std::slice::from_ref(question)),
            rules: rules::rows(&controls.fields, &subjects),
            can_have_rules: !subjects.is_empty() && !controls.fields.has("host_only"),
            controls,
            dormant: dormant::split(sent).1,
            sent_options: option_rows(sent),
        }
    }

    /// Places stay in their option's row, so that they follow it when it moves.
    fn hidden_fields(&self) -> Vec<(&str, &str)> {
        self.dormant.pairs().filter(|(name, _)| *name != "option_capacity" || !self.kind.is_choice()).collect()
    }

    fn kinds(&self) -> Vec<(String, String)> {
        Kind::ALL.iter().map(|kind| (kind.name().into(), kind.title().into())).collect()
    }

    fn choices(&self, pairs: &str) -> Vec<(String, String)> {
        pairs
            .split('|')
            .filter_map(|pair| pair.split_once('='))
            .map(|(value, label)| (value.into(), label.into()))
            .collect()
    }

    /// With a blank row to type the next option into. Its key is fixed now, so that saving twice adds it once.
    fn option_rows(&self) -> Vec<[String; 6]> {
        let mut rows = option_rows(&self.controls.fields);
        for [key, _, capacity, ..] in rows.iter_mut().filter(|_| self.controls.fields.has("host_only")) {
            *capacity =
                self.sent_options.iter().find(|row| row[0] == *key).map(|row| row[2].clone()).unwrap_or_default();
        }
        rows.push([new_key(), String::new(), String::new(), String::new(), String::new(), String::new()]);
        rows
    }
}

/// Random, so that a new question or option never inherits a removed one's answers.
pub fn new_key() -> String {
    format!("q{}", tokens::readable(6))
}

pub fn new_question(kind: Kind) -> Question {
    let label = match kind {
        Kind::PageBreak | Kind::Text => "",
        Kind::Heading => "Untitled section",
        _ => "Untitled question",
    };
    let options = if kind.is_choice() { vec![new_option(PLACEHOLDER)] } else { Vec::new() };
    Question { key: new_key(), kind, label: label.into(), options, ..Question::default() }
}

/// A choice needs one option from the start. Any other option replaces this one.
const PLACEHOLDER: &str = "Untitled option";

fn new_option(label: &str) -> Choice {
    Choice { key: new_key(), label: label.into(), ..Choice::default() }
}

pub fn to_fields(question: &Question) -> Fields {
    fn spelled(value: &Option<impl ToString>) -> String {
        value.as_ref().map(ToString::to_string).unwrap_or_default()
    }
    let texts = [
        ("label", &question.label),
        ("help", &question.help),
        ("tag", &question.tag),
        ("min_label", &question.min_label),
        ("max_label", &question.max_label),
    ];
    let mut fields: Fields = texts.into_iter().collect();
    let switches = [
        ("required", question.required),
        ("per_person", question.per_person),
        ("host_only", question.host_only),
        ("other", question.other),
        ("whole", question.whole),
    ];
    switches.into_iter().filter(|(_, is_on)| *is_on).for_each(|(name, _)| fields.add(name, "yes"));
    fields.add("kind", question.kind.name());
    fields.add("accept", question.accept.name());
    fields.add("places_count", question.places_count.name());
    fields.add("max_length", spelled(&question.max_length));
    // Bounds are named for their kind, since those of a number mean nothing to a date.
    fields.add(format!("{}_min", question.kind), question.min.as_ref().map(Literal::typed).unwrap_or_default());
    fields.add(format!("{}_max", question.kind), question.max.as_ref().map(Literal::typed).unwrap_or_default());
    for option in &question.options {
        let values =
            [&option.key, &option.label, &spelled(&option.capacity), &option.date, &option.starts, &option.ends];
        OPTION_FIELDS.into_iter().zip(values).for_each(|(name, value)| fields.add(name, value));
    }
    rules::add_fields(question, &mut fields);
    fields
}

/// Leaves out whatever does not suit the kind, since the host may just have changed it.
pub fn read(fields: &Fields, form: &Form, draft: &Definition) -> Result<Question> {
    let fields = &dormant::split(fields).0;
    let (key, kind) = (fields.one("key"), Kind::named(fields.one("kind")).ok_or(Error::NotFound)?);
    let bound = |end| {
        let name = format!("{kind}_{end}");
        fields.has(&name).then(|| Literal::Text(fields.one(&name).into()))
    };
    let host_only = fields.has("host_only");
    Ok(Question {
        key: key.into(),
        kind,
        label: fields.one("label").into(),
        help: fields.one("help").into(),
        required: fields.has("required"),
        per_person: fields.has("per_person"),
        host_only,
        show_if: if host_only { None } else { rules::read(fields, &rules::subjects(form, draft, key)) },
        tag: fields.one("tag").into(),
        options: if kind.is_choice() { read_options(fields)? } else { Vec::new() },
        slots: None,
        other: fields.has("other"),
        places_count: PlacesCount::named(fields.one("places_count")).unwrap_or_default(),
        max_length: whole_number("max_length", fields.one("max_length"))?,
        min: bound("min"),
        max: bound("max"),
        whole: fields.has("whole"),
        min_label: fields.one("min_label").into(),
        max_label: fields.one("max_label").into(),
        accept: Files::named(fields.one("accept")).unwrap_or_default(),
    })
}

/// A row with no label is no option.
fn option_rows(fields: &Fields) -> Vec<[String; 6]> {
    let row = |index: usize| OPTION_FIELDS.map(|name| fields.all(name).get(index).cloned().unwrap_or_default());
    (0..fields.all("option_key").len()).map(row).filter(|[_, label, ..]| !text::line(label).is_empty()).collect()
}

fn read_options(fields: &Fields) -> Result<Vec<Choice>> {
    let choice = |[key, label, capacity, date, starts, ends]: [String; 6]| {
        Ok(Choice { key, label, capacity: whole_number("", &capacity)?, date, starts, ends })
    };
    let mut options = option_rows(fields).into_iter().map(choice).collect::<Result<Vec<_>>>()?;
    let (action, key) = fields.one("do").split_once(':').unwrap_or((fields.one("do"), ""));
    match (action, options.iter().position(|option| option.key == key)) {
        ("remove_option", Some(position)) => drop(options.remove(position)),
        ("raise_option", Some(position)) => options.swap(position, position.saturating_sub(1)),
        _ => {}
    }
    // Saving while the host types must not take a half-typed list. Any button does, so that nothing typed is lost.
    let mut added = if action == "autosave" { Vec::new() } else { pasted(fields.one("paste")) };
    if action == "add_slots" || (action == "done" && fields.has("slots_from")) {
        added.extend(
            read_slots(fields)?.into_iter().filter(|slot| !options.iter().any(|option| option.key == slot.key)),
        );
    }
    options.extend(added);
    if options.iter().any(|option| option.label != PLACEHOLDER) {
        options.retain(|option| option.label != PLACEHOLDER);
    }
    Ok(if options.is_empty() { vec![new_option(PLACEHOLDER)] } else { options })
}

/// One option a line, without the bullets that a copied list brings along.
fn pasted(list: &str) -> Vec<Choice> {
    let unbulleted = |line: &str| {
        text::line(["- ", "* ", "•"].iter().find_map(|bullet| line.trim().strip_prefix(bullet)).unwrap_or(line))
    };
    list.split(['\n', '\t']).map(unbulleted).filter(|label| !label.is_empty()).map(|label| new_option(&label)).collect()
}

fn read_slots(fields: &Fields) -> Result<Vec<Choice>> {
    let slots = TimeSlots {
        date: fields.one("slots_date").into(),
        from: fields.one("slots_from").into(),
        to: fields.one("slots_to").into(),
        every: whole_number("slots_every", fields.one("slots_every"))?
            .ok_or_else(|| Error::invalid("slots_every", "Enter how many minutes a slot lasts."))?,
        places: whole_number("slots_places", fields.one("slots_places"))?,
    };
    slots.options().map_err(|cause| Error::invalid("slots_from", cause))
}

fn whole_number(field: &str, typed: &str) -> Result<Option<u32>> {
    let number = Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
    number.map_err(|_| Error::invalid(field, format!("“{typed}” is not a whole number.")))
}
