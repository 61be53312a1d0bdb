//! Host-only questions, as inputs in the table's cells. Each is named `note:RESPONSE:PERSON:KEY`, beside a hidden
//! `was:…` with what it held, so that only changed cells are saved and another host's edits stay.

use std::collections::HashMap;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::Result;
use crate::db::Tx;
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::Form;
use crate::questions::kinds::Input;
use crate::questions::{Answer, Kind, Question};
use crate::responses::{self, Response, ResponseId};
use crate::results::attendees;
use crate::web::views::Controls;

#[derive(Template)]
#[template(path = "host/parts/note.html")]
pub struct NoteInput<'a> {
    question: &'a Question,
    cell: String,
    /// The person's name, or the reply's.
    whose: String,
    names_person: bool,
    was: String,
    values: Vec<String>,
    error: Option<String>,
}

impl HtmlSafe for NoteInput<'_> {}

impl<'a> NoteInput<'a> {
    pub fn all(response: &'a Response, question: &'a Question, controls: &Controls) -> Vec<Self> {
        let input = |person: String, whose: String, answer: Option<&Answer>| {
            let cell = format!("{}:{person}:{}", response.id, question.key);
            let (name, stored) = (format!("note:{cell}"), spelled(question, answer));
            let was_sent = !controls.fields.all(&format!("was:{cell}")).is_empty();
            let values = if was_sent { controls.fields.all(&name).to_vec() } else { stored.clone() };
            let error = controls.problems.get(&name).map(ToString::to_string);
            let names_person = !person.is_empty() && response.reply.people.len() > 1;
            Self { question, cell, whose, names_person, was: stored.join("\n"), values, error }
        };
        if question.per_person {
            attendees(response)
                .map(|person| input(person.id.to_string(), person.name.clone(), person.notes.get(&question.key)))
                .collect()
        } else {
            vec![input(String::new(), response.title(), response.reply.notes.get(&question.key))]
        }
    }
}

/// The values that an input holds for a stored answer.
fn spelled(question: &Question, answer: Option<&Answer>) -> Vec<String> {
    let mut fields = Fields::default();
    answer.inspect(|answer| question.fill(answer, "", &mut fields));
    fields.all("").to_vec()
}

pub fn save(tx: &mut Tx, form: &Form, fields: &Fields) -> Result<()> {
    let mut problems = Problems::default();
    for (cell, was) in fields.pairs().filter_map(|(name, was)| Some((name.strip_prefix("was:")?, was))) {
        let field = format!("note:{cell}");
        let [response, person, key] = cell.split(':').collect::<Vec<_>>()[..] else { continue };
        let (Ok(response), Some(question)) = (response.parse(), form.definition.question(key)) else { continue };
        if !question.host_only
            || crate::text::paragraphs(&fields.all(&field).join("\n")) == crate::text::paragraphs(was)
        {
            continue;
        }
        if let Some(answer) =
            problems.check(&field, Input { question, field: &field, fields, files: &HashMap::new() }.read())
        {
            let stored = responses::find(tx, form.id, ResponseId(response))?.reply;
            let notes = stored
                .people
                .iter()
                .find(|known| known.id.to_string() == person)
                .map_or(&stored.notes, |known| &known.notes);
            let now = spelled(question, notes.get(key)).join("\n");
            if now != crate::text::paragraphs(was) && notes.get(key) != answer.as_ref() {
                let message = format!(
                    "Someone else has changed this to “{now}”, so yours is not saved. Reload the page to change it."
                );
                return Err(crate::Error::Conflict(Problems::of(field, message)));
            }
            responses::set_note(tx, form, ResponseId(response), person.parse().ok(), key, answer)?;
        }
    }
    problems.or(())
}
