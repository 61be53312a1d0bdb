//! The builder's edits, which guests do not see until the host publishes them.

use diesel::prelude::*;

use super::Form;
use crate::db::schema::forms;
use crate::db::{self, Db, Tx};
use crate::questions::{Definition, Question};
use crate::{Error, Result, tokens};

/// Edits name questions by key, so two hosts' edits to different questions both hold.
pub enum Edit {
    /// At a position, or else at the end.
    Insert(Box<Question>, Option<usize>),
    /// `seen` is the fingerprint of the question that the host started from.
    Replace {
        question: Box<Question>,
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
    Discard,
}

pub fn fingerprint(questions: &[Question]) -> String {
    tokens::hash(serde_json::to_vec(questions).unwrap_or_default())
}

/// The questions as the builder shows them.
pub fn of(db: &mut Db, form: &Form) -> Result<Definition> {
    let draft: Option<String> = sql!(db, |c| forms::table.find(form.id).select(forms::draft).first(c))?;
    draft.map_or_else(|| Ok(Definition::clone(&form.definition)), |json| Ok(Definition::stored(db::parse(&json)?)))
}

/// Applies an edit if the form is still sound after it.
pub fn edit(tx: &mut Tx, form: &Form, edit: Edit) -> Result<()> {
    let mut questions = of(tx, form)?.questions().to_vec();
    match edit {
        Edit::Insert(question, at) => questions.insert(at.unwrap_or(usize::MAX).min(questions.len()), *question),
        Edit::Replace { question, seen } => {
            let position = unchanged(&questions, &question.key, &seen)?;
            questions[position] = *question;
        }
        Edit::Remove { key, seen } => drop(questions.remove(unchanged(&questions, &key, &seen)?)),
        Edit::Move { key, to } => {
            let question = questions.remove(position(&questions, &key)?);
            questions.insert(to.min(questions.len()), question);
        }
        Edit::Discard => return clear(tx, form),
    }
    let draft = Definition::check(questions, form.is_event())?;
    save(tx, form, (draft != *form.definition).then(|| db::json(&draft.questions())).transpose()?)
}

pub fn clear(tx: &mut Tx, form: &Form) -> Result<()> {
    save(tx, form, None)
}

fn save(tx: &mut Tx, form: &Form, draft: Option<String>) -> Result<()> {
    sql!(tx, |c| diesel::update(forms::table.find(form.id)).set(forms::draft.eq(draft)).execute(c))?;
    Ok(())
}

fn position(questions: &[Question], key: &str) -> Result<usize> {
    questions.iter().position(|question| question.key == key).ok_or_else(gone)
}

pub fn gone() -> Error {
    Error::conflict("Someone else has removed that question. This is the form as it stands now.")
}

fn unchanged(questions: &[Question], key: &str, seen: &str) -> Result<usize> {
    let position = position(questions, key)?;
    if fingerprint(&questions[position..=position]) != seen {
        return Err(Error::conflict(
            "Someone else changed this question while you had it open, so your change is not saved. \
             The preview shows their version. Press Done to replace it with yours, or reload to keep theirs.",
        ));
    }
    Ok(position)
}
