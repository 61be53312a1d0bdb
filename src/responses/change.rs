//! Small changes that need no form. Each is possible after the deadline, and doing it twice changes nothing more.

use std::sync::Arc;

use super::{Author, Ledger, Receipt, Response, ResponseId, queries};
use crate::db::Tx;
use crate::forms::{Form, Status};
use crate::questions::{ANSWER_BUDGET, Answer};
use crate::{Error, Result};

/// Frees the party's seats and places.
pub fn withdraw(tx: &mut Tx, form: Arc<Form>, id: ResponseId, author: &Author) -> Result<Receipt> {
    change(tx, form, id, author, |response| {
        response.decline();
        // Someone whom a host has taken off must ask again.
        if *author != Author::Guest && response.approval == super::Approval::Approved {
            response.approval = super::Approval::Undecided;
        }
    })
}

/// The last person of a party withdraws instead.
pub fn remove_person(tx: &mut Tx, form: Arc<Form>, id: ResponseId, person: u32) -> Result<Receipt> {
    change(tx, form, id, &Author::Guest, |response| {
        if response.reply.companions().any(|companion| companion.id == person) && response.reply.coming().count() > 1 {
            response.reply.people.retain(|known| known.id != person || !known.plus_one);
            response
                .reply
                .people
                .iter_mut()
                .filter(|known| known.id == person)
                .for_each(|member| member.coming = false);
        }
    })
}

/// A host's explicit override: seats a waiting party out of turn, whatever the capacity.
pub fn seat(tx: &mut Tx, form: Arc<Form>, id: ResponseId, author: &Author) -> Result<Receipt> {
    change(tx, form, id, author, |response| {
        if matches!(response.status, Status::Waitlisted | Status::Pending) {
            (response.status, response.approval) = (Status::Going, super::Approval::Approved);
        }
    })
}

pub(super) fn change(
    tx: &mut Tx,
    form: Arc<Form>,
    id: ResponseId,
    author: &Author,
    edit: impl FnOnce(&mut Response),
) -> Result<Receipt> {
    let mut ledger = Ledger::open(tx, form)?;
    let before = queries::find(tx, ledger.form.id, id)?;
    let mut after = before.clone();
    edit(&mut after);
    ledger.replace(tx, &before, &mut after, author, false)?;
    ledger.close(tx)?;
    Ok(queries::find(tx, before.form, id)?.receipt())
}

pub fn delete(tx: &mut Tx, form: Arc<Form>, id: ResponseId) -> Result<()> {
    let mut ledger = Ledger::open(tx, form)?;
    let response = queries::find(tx, ledger.form.id, id)?;
    ledger.remove(tx, &response)?;
    ledger.close(tx)
}

/// Answers a host-only question, for the reply or for one person. It makes no revision.
pub fn set_note(
    tx: &mut Tx,
    form: &Form,
    id: ResponseId,
    person: Option<u32>,
    key: &str,
    answer: Option<Answer>,
) -> Result<()> {
    let mut response = queries::find(tx, form.id, id)?;
    let notes = match person {
        Some(id) => &mut response.reply.people.iter_mut().find(|person| person.id == id).ok_or(Error::NotFound)?.notes,
        None => &mut response.reply.notes,
    };
    match answer {
        Some(answer) => notes.insert(key.to_string(), answer),
        None => notes.remove(key),
    };
    if crate::db::json(notes)?.len() > ANSWER_BUDGET {
        return Err(Error::invalid(key, say!("over-budget")));
    }
    queries::update(tx, form, &response)?;
    super::hooks::touched(tx, form, &response)
}
