//! The moments that a host has marked.

use diesel::dsl::max;
use diesel::prelude::*;

use super::MarkId;
use crate::db::schema::{marks, responses};
use crate::db::{Db, Tx};
use crate::forms::FormId;
use crate::moment::Moment;
use crate::responses::ResponseId;
use crate::text::{self, NAME_LENGTH};
use crate::{Error, Result};

/// Each one costs a copy of every reply that changes after it.
const MAX_MARKS: usize = 20;
const DOUBLE_CLICK: std::time::Duration = std::time::Duration::from_secs(1);

#[derive(Debug, Clone, Queryable)]
pub struct Mark {
    pub id: MarkId,
    pub form: FormId,
    pub label: String,
    /// Any response with a higher id came later.
    pub(super) last_response: ResponseId,
    pub created_at: Moment,
}

/// Marks this moment, in one small write however many replies there are.
pub fn create(tx: &mut Tx, form: FormId, label: &str) -> Result<MarkId> {
    let label = text::line_within(label, NAME_LENGTH).map_err(|cause| Error::invalid("label", cause))?;
    if label.is_empty() {
        return Err(Error::invalid("label", "Say what happened, such as “Sent to the caterer”."));
    }
    let earlier = of_form(tx, form)?;
    if let Some(same) = earlier.first().filter(|mark| mark.label == label && tx.now < mark.created_at + DOUBLE_CLICK) {
        return Ok(same.id);
    }
    if earlier.len() >= MAX_MARKS {
        return Err(Error::invalid(
            "label",
            format!("There can be {MAX_MARKS} marked moments. Remove an old one first."),
        ));
    }
    let theirs = responses::table.filter(responses::form_id.eq(form));
    let last: Option<ResponseId> = sql!(tx, |c| theirs.select(max(responses::id)).get_result(c))?;
    let row = (
        (marks::form_id.eq(form), marks::label.eq(label)),
        (marks::last_response.eq(last.unwrap_or_default()), marks::created_at.eq(tx.now)),
    );
    Ok(sql!(tx, |c| diesel::insert_into(marks::table).values(row).returning(marks::id).get_result(c))?)
}

/// Links that shared it go on showing their lists.
pub fn remove(tx: &mut Tx, form: FormId, id: MarkId) -> Result<()> {
    sql!(tx, |c| diesel::delete(marks::table.find(id).filter(marks::form_id.eq(form))).execute(c))?;
    Ok(())
}

pub fn find(db: &mut Db, form: FormId, id: MarkId) -> Result<Mark> {
    sql!(db, |c| marks::table.find(id).filter(marks::form_id.eq(form)).get_result(c)).optional()?.ok_or(Error::NotFound)
}

/// Latest first.
pub fn of_form(db: &mut Db, form: FormId) -> Result<Vec<Mark>> {
    Ok(sql!(db, |c| marks::table.filter(marks::form_id.eq(form)).order(marks::id.desc()).load(c))?)
}
