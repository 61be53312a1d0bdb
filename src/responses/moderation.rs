//! A host's decisions on replies: approving, refusing, and merging duplicates.

use std::sync::Arc;

use super::{Approval, Author, Ledger, Response, ResponseId, queries, revisions, seats};
use crate::db::Tx;
use crate::forms::{Form, Status};
use crate::questions::Attending;
use crate::{Result, uploads};

/// An approved party then meets the same seat rule as any newcomer.
pub fn approve(tx: &mut Tx, form: Arc<Form>, id: ResponseId, author: &Author) -> Result<()> {
    let mut ledger = Ledger::open(tx, form)?;
    let before = queries::find(tx, ledger.form.id, id)?;
    if before.status == Status::Pending {
        let mut after = Response { approval: Approval::Approved, ..before.clone() };
        after.status = seats::place(tx, &ledger, Some(&before), &after, Attending::Yes, false)?;
        ledger.replace(tx, &before, &mut after, author, false)?;
    }
    ledger.close(tx)
}

pub fn refuse(tx: &mut Tx, form: Arc<Form>, id: ResponseId, author: &Author) -> Result<()> {
    let refuse = |response: &mut Response| {
        if response.status == Status::Pending {
            response.decline();
            response.approval = Approval::Refused;
        }
    };
    super::change::change(tx, form, id, author, refuse).map(drop)
}

/// Keeps one of two replies. The other becomes part of its history, and hands on its invitation, its hosts' notes,
/// its files, and its seats or its earlier turn if they are enough for the kept party.
pub fn merge(tx: &mut Tx, form: Arc<Form>, kept: ResponseId, other: ResponseId, author: &Author) -> Result<()> {
    let mut ledger = Ledger::open(tx, form)?;
    let (before, other) = (queries::find(tx, ledger.form.id, kept)?, queries::find(tx, ledger.form.id, other)?);
    if before.id != other.id {
        let mut after = Response { invitation: before.invitation.or(other.invitation), ..before.clone() };
        after.reply.notes = other.reply.notes.clone().into_iter().chain(after.reply.notes).collect();
        after.inherit_arrivals(&other);
        let is_asking = matches!(before.status, Status::Waitlisted | Status::Pending);
        let has_standing = matches!(other.status, Status::Going | Status::Waitlisted);
        if is_asking && has_standing && before.reply.party() <= other.reply.party() {
            (after.status, after.approval) = (other.status, Approval::Approved);
            after.turn = before.turn.into_iter().chain(other.turn).min();
        }
        revisions::keep(tx, &Response { id: kept, ..other.clone() }, author)?;
        uploads::hand_over(tx, other.id.0, kept.0)?;
        ledger.remove(tx, &other)?;
        ledger.replace(tx, &before, &mut after, author, false)?;
    }
    ledger.close(tx)
}
