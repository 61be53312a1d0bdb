//! What became of a webhook's deliveries.

use diesel::prelude::*;

use super::Webhook;
use crate::db::schema::webhook_deliveries as deliveries;
use crate::db::{Db, Tx};
use crate::forms::FormId;
use crate::moment::Moment;
use crate::{Error, Result};

integer!(DeliveryId);

#[derive(Debug, Queryable, Selectable)]
#[diesel(table_name = deliveries)]
pub struct Delivery {
    pub id: DeliveryId,
    pub message_id: String,
    pub kind: String,
    pub delivered: bool,
    pub attempts: i64,
    pub next_try_at: Option<Moment>,
    /// Of the last attempt.
    pub result: String,
    pub created_at: Moment,
}

/// Newest first.
pub fn page(db: &mut Db, webhook: &Webhook, before: DeliveryId, limit: i64) -> Result<Vec<Delivery>> {
    let query = deliveries::table.filter(deliveries::webhook_id.eq(webhook.id)).filter(deliveries::id.lt(before));
    Ok(sql!(db, |c| query.order(deliveries::id.desc()).limit(limit).select(Delivery::as_select()).load(c))?)
}

/// `None` once it is deleted, or the webhook's owner may no longer see what it tells of.
pub fn body(db: &mut Db, webhook: &Webhook, id: DeliveryId) -> Result<Option<String>> {
    let query = deliveries::table.find(id).filter(deliveries::webhook_id.eq(webhook.id));
    let row = sql!(db, |c| query.select((deliveries::form_id, deliveries::body)).first::<(Option<FormId>, String)>(c));
    let Some((form, body)) = row.optional()? else { return Ok(None) };
    Ok(webhook.may_still_tell_of(db, form)?.then_some(body))
}

/// With the same id and body, and a full set of retries.
pub fn send_again(tx: &mut Tx, webhook: &Webhook, id: DeliveryId) -> Result<()> {
    let afresh = (
        (deliveries::delivered.eq(false), deliveries::attempts.eq(0)),
        (deliveries::next_try_at.eq(tx.now), deliveries::result.eq("")),
    );
    let own = deliveries::table.find(id).filter(deliveries::webhook_id.eq(webhook.id));
    match sql!(tx, |c| diesel::update(own).set(afresh).execute(c))? {
        0 => Err(Error::conflict("That delivery is no longer kept, so it cannot be sent again.")),
        _ => Ok(()),
    }
}

impl Delivery {
    pub fn is_under_way(&self) -> bool {
        self.next_try_at.is_some() && self.attempts == 0
    }

    /// The class of its badge, and the word on it.
    pub fn badge(&self) -> (&'static str, &'static str) {
        match self.next_try_at {
            _ if self.delivered => ("going", "Delivered"),
            _ if self.is_under_way() => ("scheduled", "Waiting"),
            Some(_) => ("maybe", "Retrying"),
            None => ("failed", "Failed"),
        }
    }
}
