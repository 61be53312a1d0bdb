//! The webhooks' outbox. A delivery is leased before it is sent, so instances share the work, and one that dies loses
//! nothing.

use std::time::Duration;

use diesel::prelude::*;

use super::log::DeliveryId;
use super::sending::Attempt;
use super::{Webhook, WebhookId, queries};
use crate::db::schema::{webhook_deliveries as deliveries, webhooks};
use crate::db::{Db, Tx};
use crate::forms::{FormId, Tally};
use crate::moment::{DAY, MINUTE, Moment};
use crate::{Result, tokens};

/// Well over the time that an attempt may take.
const LEASE: Duration = MINUTE;
/// Seconds to wait after each failed attempt: two and a half days in all.
const WAITS: [u64; 9] = [5, 60, 300, 1800, 7200, 18_000, 36_000, 72_000, 86_400];
pub const DAYS_KEPT: u32 = 7;

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct About {
    pub form: Option<FormId>,
    pub response: Option<i64>,
}

/// A delivery that this instance holds.
pub(super) struct Leased {
    pub webhook: Webhook,
    pub message_id: String,
    pub body: String,
    id: DeliveryId,
    earlier_attempts: i64,
    until: Moment,
}

pub(super) fn push(tx: &mut Tx, webhook: WebhookId, kind: &str, about: About, body: &str) -> Result<()> {
    let row = (
        (deliveries::webhook_id.eq(webhook), deliveries::message_id.eq(format!("msg_{}", tokens::readable(26)))),
        (deliveries::form_id.eq(about.form), deliveries::response_id.eq(about.response)),
        (deliveries::kind.eq(kind), deliveries::body.eq(body), deliveries::created_at.eq(tx.now)),
        (deliveries::delivered.eq(false), deliveries::attempts.eq(0), deliveries::result.eq("")),
        deliveries::next_try_at.eq(tx.now),
    );
    sql!(tx, |c| diesel::insert_into(deliveries::table).values(row).execute(c))?;
    Ok(())
}

/// The webhooks that have something to send now.
pub(super) fn due(db: &mut Db) -> Result<Vec<WebhookId>> {
    let own = deliveries::table.filter(deliveries::webhook_id.eq(webhooks::id));
    let has_due = diesel::dsl::exists(own.filter(deliveries::next_try_at.le(Moment::now())));
    Ok(sql!(db, |c| webhooks::table.filter(webhooks::paused.eq(false)).filter(has_due).select(webhooks::id).load(c))?)
}

/// Takes the webhook's next delivery, unless its owner may no longer see what that tells of.
pub(super) fn lease(tx: &mut Tx, id: WebhookId) -> Result<Option<Leased>> {
    let Some(webhook) = queries::find_any(tx, id)?.filter(|webhook| !webhook.paused) else { return Ok(None) };
    let (own, until) = (deliveries::table.filter(deliveries::webhook_id.eq(id)), tx.now + LEASE);
    let columns = (deliveries::id, deliveries::form_id, deliveries::attempts, deliveries::message_id, deliveries::body);
    let next = own.filter(deliveries::next_try_at.le(tx.now)).order((deliveries::next_try_at, deliveries::id));
    let next: Option<(DeliveryId, Option<FormId>, i64, String, String)> =
        sql!(tx, |c| next.select(columns).first(c)).optional()?;
    let Some((id, form, earlier_attempts, message_id, body)) = next else { return Ok(None) };
    if !webhook.may_still_tell_of(tx, form)? {
        let unsent = own.filter(deliveries::form_id.eq(form)).filter(deliveries::next_try_at.is_not_null());
        let reason = "Not sent: the event is deleted, or this webhook’s owner no longer has access to it.";
        let stopped = (deliveries::next_try_at.eq(None::<Moment>), deliveries::result.eq(reason));
        sql!(tx, |c| diesel::update(unsent).set(stopped).execute(c))?;
        return Ok(None);
    }
    sql!(tx, |c| diesel::update(deliveries::table.find(id)).set(deliveries::next_try_at.eq(until)).execute(c))?;
    Ok(Some(Leased { webhook, message_id, body, id, earlier_attempts, until }))
}

/// Changes nothing of a delivery that has been sent again, or taken by another instance, meanwhile.
pub(super) fn settle(tx: &mut Tx, leased: &Leased, attempt: &Attempt) -> Result<()> {
    let wait = WAITS.get(leased.earlier_attempts as usize).filter(|_| !attempt.is_success());
    let changes = (
        (deliveries::delivered.eq(attempt.is_success()), deliveries::result.eq(attempt.to_string())),
        deliveries::attempts.eq(leased.earlier_attempts + 1),
        deliveries::next_try_at.eq(wait.map(|seconds| tx.now + Duration::from_secs(*seconds))),
    );
    let held = deliveries::table.find(leased.id).filter(deliveries::next_try_at.eq(leased.until));
    sql!(tx, |c| diesel::update(held).set(changes).execute(c))?;
    if attempt.is_gone() { queries::pause(tx, leased.webhook.id, true) } else { Ok(()) }
}

/// Keeps a form that was just made, and its replies, from every webhook.
pub fn mute(tx: &mut Tx, form: FormId) -> Result<()> {
    sql!(tx, |c| diesel::delete(deliveries::table.filter(deliveries::form_id.eq(form))).execute(c))?;
    Tally { hooked: false, ..Tally::of(tx, form)? }.save(tx)
}

pub fn prune(tx: &mut Tx) -> Result<()> {
    let old = deliveries::table.filter(deliveries::created_at.lt(tx.now - DAY * DAYS_KEPT));
    sql!(tx, |c| diesel::delete(old).execute(c))?;
    Ok(())
}
