//! What responses said at a marked moment. Marking copies nothing: a response is copied when it first changes afterwards.

use std::collections::HashMap;

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::revisions::Snapshot;
use super::{Response, ResponseId, queries};
use crate::Result;
use crate::db::schema::{marked_responses as copies, marks};
use crate::db::{self, Db, Tx};
use crate::forms::{self, FormId};
use crate::questions::kinds::choice;
use crate::questions::{Answer, Answers, History, Kind, VersionId};

/// A number this large is no count of portions or seats, and may name a person.
const COUNT_LIMIT: f64 = 1000.0;

integer!(MarkId);

/// Call before a stored response changes.
pub(super) fn keep(tx: &mut Tx, form: FormId, id: ResponseId) -> Result<()> {
    let copied = copies::table.filter(copies::mark_id.eq(marks::id)).filter(copies::response_id.eq(id));
    let since = marks::table.filter(marks::form_id.eq(form)).filter(marks::last_response.ge(id));
    let lacking: Vec<MarkId> = sql!(tx, |c| since.filter(not(exists(copied))).select(marks::id).load(c))?;
    if !lacking.is_empty() {
        let snapshot = db::json(&Snapshot::of(&queries::find(tx, form, id)?))?;
        for mark in lacking {
            let row = (copies::mark_id.eq(mark), copies::response_id.eq(id), copies::snapshot.eq(&snapshot));
            sql!(tx, |c| diesel::insert_into(copies::table).values(row).execute(c))?;
        }
    }
    Ok(())
}

/// Call before a response is deleted. Its copies keep what totals count, and lose every name, typed word and its id.
pub(super) fn erase(tx: &mut Tx, form: FormId, id: ResponseId) -> Result<()> {
    keep(tx, form, id)?;
    let query = copies::table.filter(copies::response_id.eq(id)).select((copies::id, copies::snapshot));
    let rows: Vec<(i64, String)> = sql!(tx, |c| query.load(c))?;
    if rows.is_empty() {
        return Ok(());
    }
    let history = forms::history(tx, form)?;
    for (row, json) in rows {
        let mut snapshot: Snapshot = db::parse(&json)?;
        let (version, reply) = (snapshot.version, &mut snapshot.reply);
        (reply.name, reply.email) = (String::new(), None);
        for (person, id) in reply.people.iter_mut().zip(0..) {
            (person.id, person.name) = (id, String::new());
        }
        let personal = reply.people.iter_mut().flat_map(|person| [&mut person.answers, &mut person.notes]);
        personal.chain([&mut reply.answers, &mut reply.notes]).for_each(|answers| blank(&history, version, answers));
        let changes = (copies::response_id.eq(None::<ResponseId>), copies::snapshot.eq(db::json(&snapshot)?));
        sql!(tx, |c| diesel::update(copies::table.find(row)).set(changes).execute(c))?;
    }
    Ok(())
}

/// An empty text stands where there was an answer, since filters ask whether there was one.
fn blank(history: &History, version: VersionId, answers: &mut Answers) {
    for (key, answer) in answers {
        let kind = history.asked(version, key).next().map(|question| question.kind);
        let option = |stored: &String| match history.option_label(version, key, stored) {
            Some(_) => stored.clone(),
            None if choice::other_text(stored).is_some() => format!("{}:", choice::OTHER),
            None => String::new(),
        };
        *answer = match &*answer {
            Answer::Consent(_) => continue,
            _ if kind == Some(Kind::Number) && answer.number().is_some_and(|number| number.abs() < COUNT_LIMIT) => {
                continue;
            }
            Answer::List(ticked) => Answer::List(ticked.iter().map(option).collect()),
            Answer::Text(stored) if kind.is_some_and(Kind::is_choice) => Answer::Text(option(stored)),
            _ => Answer::Text(String::new()),
        };
    }
}

/// Those of `ids` that have changed since the mark, as they stood at it.
pub fn changed(db: &mut Db, mark: MarkId, ids: &[ResponseId]) -> Result<HashMap<ResponseId, Response>> {
    let query = copies::table.filter(copies::mark_id.eq(mark)).filter(copies::response_id.eq_any(ids));
    let rows: Vec<(ResponseId, String)> =
        sql!(db, |c| query.select((copies::response_id.assume_not_null(), copies::snapshot)).load(c))?;
    rows.into_iter().map(|(id, json)| Ok((id, read(&json)?))).collect()
}

/// What is left of those that have been deleted since the mark.
pub fn deleted(db: &mut Db, mark: MarkId) -> Result<Vec<Response>> {
    let query = copies::table.filter(copies::mark_id.eq(mark)).filter(copies::response_id.is_null());
    sql!(db, |c| query.select(copies::snapshot).load::<String>(c))?.iter().map(|json| read(json)).collect()
}

fn read(json: &str) -> Result<Response> {
    let Snapshot { version, status, reply } = db::parse(json)?;
    Ok(Response { version, status, reply, ..Response::default() })
}
