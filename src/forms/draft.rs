//! The builder's edits, which guests do not see until the host publishes them.

use diesel::prelude::*;

use super::Form;
pub use super::arranging::fingerprint;
use super::arranging::{Edit, Keyed};
use crate::Result;
use crate::db::schema::forms;
use crate::db::{self, Db, Tx};
use crate::questions::{Definition, Question};

impl Keyed for Question {
    const NOUN: &str = "question";

    fn key(&self) -> &str {
        &self.key
    }
}

/// The questions as the builder shows them.
pub fn of(db: &mut Db, form: &Form) -> Result<Definition> {
    let draft: Option<String> = sql!(db, |c| forms::table.find(form.id).select(forms::draft).first(c))?;
    draft.map_or_else(|| Ok(Definition::clone(&form.definition)), |json| Ok(Definition::stored(db::parse(&json)?)))
}

/// Applies an edit if the form is still sound after it.
pub fn edit(tx: &mut Tx, form: &Form, edit: Edit<Question>) -> Result<()> {
    let draft = Definition::check(edit.applied_to(of(tx, form)?.questions())?, form.is_event())?;
    replace(tx, form, &draft)
}

pub fn replace(tx: &mut Tx, form: &Form, draft: &Definition) -> Result<()> {
    save(tx, form, (*draft != *form.definition).then(|| db::json(&draft.questions())).transpose()?)
}

pub fn clear(tx: &mut Tx, form: &Form) -> Result<()> {
    save(tx, form, None)
}

fn save(tx: &mut Tx, form: &Form, draft: Option<String>) -> Result<()> {
    sql!(tx, |c| diesel::update(forms::table.find(form.id)).set(forms::draft.eq(draft)).execute(c))?;
    Ok(())
}
