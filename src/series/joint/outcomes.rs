//! What became of each date of a joint reply.

use diesel::prelude::*;

use crate::Result;
use crate::db::schema::joint_replies::{form_id, lead_id, refusal, response_id, table};
use crate::db::{Db, Tx};
use crate::forms::{self, Form, FormId, Listing, Tally, Viewer};
use crate::responses::{self, Receipt, Response, ResponseId};
use crate::words::Words;

pub struct Outcome {
    /// As a stranger may see it.
    pub date: Form,
    /// Or else why it was refused, in the guest's language.
    pub receipt: Result<Receipt, String>,
}

impl Outcome {
    pub fn describe(&self, words: &Words) -> String {
        match &self.receipt {
            _ if self.date.settings.cancelled => words.get("date-cancelled"),
            Ok(receipt) => words.get(&format!("outcome-{}", receipt.status)),
            Err(why) => format!("{} {why}", words.get("date-refused")),
        }
    }
}

pub fn has_refusal(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(|outcome| outcome.receipt.is_err())
}

/// Every date that was replied to along with `response`, its own among them, in order. Empty for a reply by itself.
pub fn outcomes(db: &mut Db, form: &Form, response: ResponseId) -> Result<Vec<Outcome>> {
    if form.series.is_none() {
        return Ok(Vec::new());
    }
    let mut rows: Vec<(FormId, Option<ResponseId>, String)> = Vec::new();
    let mut leads = [Some(response), lead_of(db, response)?].into_iter().flatten();
    let lead = loop {
        let Some(lead) = leads.next() else { return Ok(Vec::new()) };
        rows.extend(sql!(db, |c| table.filter(lead_id.eq(lead)).select((form_id, response_id, refusal)).load(c))?);
        if !rows.is_empty() {
            break lead;
        }
    };
    let ids: Vec<_> = rows.iter().filter_map(|row| row.1).chain([lead]).collect();
    let stored = responses::among(db, &ids)?;
    let ids: Vec<_> = rows.iter().map(|row| row.0).chain(stored.iter().map(|response| response.form)).collect();
    let outcome = |(date, _): (Form, Tally)| {
        let why = || rows.iter().find(|row| row.0 == date.id).map(|row| row.2.clone()).unwrap_or_default();
        let receipt = stored.iter().find(|response| response.form == date.id).map(Response::receipt).ok_or_else(why);
        Outcome { date: date.seen_by(Viewer::Stranger), receipt }
    };
    let mut outcomes: Vec<_> = forms::list(db, Listing::Among(&ids))?.into_iter().map(outcome).collect();
    outcomes.sort_by_key(|outcome| outcome.date.schedule.starts);
    Ok(outcomes)
}

/// The reply that this one was sent along with.
pub fn lead_of(db: &mut Db, response: ResponseId) -> Result<Option<ResponseId>> {
    let leads = table.filter(response_id.eq(response)).select(lead_id);
    Ok(sql!(db, |c| leads.order(lead_id.desc()).first(c)).optional()?)
}

/// A retry may turn a refusal into a response, but never the reverse.
pub(super) fn record(tx: &mut Tx, lead: ResponseId, date: FormId, outcome: Result<ResponseId, String>) -> Result<()> {
    let response = outcome.as_ref().ok().copied();
    if response.is_some() {
        sql!(tx, |c| diesel::delete(table.find((lead, date))).execute(c))?;
    }
    let row =
        (lead_id.eq(lead), form_id.eq(date), response_id.eq(response), refusal.eq(outcome.err().unwrap_or_default()));
    sql!(tx, |c| diesel::insert_into(table).values(row).on_conflict_do_nothing().execute(c))?;
    Ok(())
}
