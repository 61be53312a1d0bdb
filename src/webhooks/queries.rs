//! Reads and writes the rows of webhooks.

use diesel::prelude::*;

use super::{Webhook, WebhookId};
use crate::accounts::{User, UserId};
use crate::db::schema::webhooks;
use crate::db::{self, Db, Tx};
use crate::forms::FormId;
use crate::{Error, Result};

#[derive(Queryable, Selectable)]
#[diesel(table_name = webhooks)]
struct Row {
    id: WebhookId,
    user_id: UserId,
    form_id: Option<FormId>,
    url: String,
    secret: String,
    triggers: String,
    paused: bool,
}

impl Row {
    fn into_webhook(self) -> Result<Webhook> {
        let Self { id, user_id: owner, form_id: form, url, secret, triggers, paused } = self;
        Ok(Webhook { id, owner, form, url, secret, triggers: db::parse(&triggers)?, paused })
    }
}

pub(super) fn find_any(db: &mut Db, id: WebhookId) -> Result<Option<Webhook>> {
    let row = sql!(db, |c| webhooks::table.find(id).select(Row::as_select()).get_result::<Row>(c));
    row.optional()?.map(Row::into_webhook).transpose()
}

/// Another host's is not found, but by an admin.
pub fn find(db: &mut Db, user: &User, id: WebhookId) -> Result<Webhook> {
    find_any(db, id)?.filter(|webhook| user.admin || webhook.owner == user.id).ok_or(Error::NotFound)
}

/// Oldest first. An admin sees everyone's.
pub fn list(db: &mut Db, user: &User) -> Result<Vec<Webhook>> {
    let (first, last) = user.overseen();
    let query = webhooks::table.filter(webhooks::user_id.between(first, last)).order(webhooks::id);
    sql!(db, |c| query.select(Row::as_select()).load::<Row>(c))?.into_iter().map(Row::into_webhook).collect()
}

pub(super) fn listening_to(db: &mut Db, form: FormId) -> Result<Vec<Webhook>> {
    let running = webhooks::table.filter(webhooks::paused.eq(false));
    let query = running.filter(webhooks::form_id.is_null().or(webhooks::form_id.eq(form)));
    sql!(db, |c| query.select(Row::as_select()).load::<Row>(c))?.into_iter().map(Row::into_webhook).collect()
}

pub(super) fn store(tx: &mut Tx, webhook: &Webhook) -> Result<WebhookId> {
    let values = (
        webhooks::form_id.eq(webhook.form),
        webhooks::url.eq(&webhook.url),
        webhooks::secret.eq(&webhook.secret),
        webhooks::triggers.eq(db::json(&webhook.triggers)?),
    );
    let id = if webhook.id == WebhookId::default() {
        let row =
            (values, webhooks::user_id.eq(webhook.owner), webhooks::paused.eq(false), webhooks::created_at.eq(tx.now));
        sql!(tx, |c| diesel::insert_into(webhooks::table).values(row).returning(webhooks::id).get_result(c))?
    } else {
        sql!(tx, |c| diesel::update(webhooks::table.find(webhook.id)).set(values).execute(c))?;
        webhook.id
    };
    mark_forms(tx, None).map(|()| id)
}

pub fn pause(tx: &mut Tx, id: WebhookId, paused: bool) -> Result<()> {
    sql!(tx, |c| diesel::update(webhooks::table.find(id)).set(webhooks::paused.eq(paused)).execute(c))?;
    Ok(())
}

/// Its log, and what was still to be sent, go with it.
pub fn delete(tx: &mut Tx, id: WebhookId) -> Result<()> {
    sql!(tx, |c| diesel::delete(webhooks::table.find(id)).execute(c))?;
    mark_forms(tx, None)
}

/// The webhooks of a form that is being deleted stay, to deliver that news, and hear of nothing more.
pub(super) fn retire(tx: &mut Tx, form: FormId) -> Result<()> {
    let deaf = (webhooks::form_id.eq(None::<FormId>), webhooks::triggers.eq("[]"));
    sql!(tx, |c| diesel::update(webhooks::table.filter(webhooks::form_id.eq(form))).set(deaf).execute(c))?;
    Ok(())
}

/// Sets `Tally::hooked` of one form, or of all.
pub(super) fn mark_forms(tx: &mut Tx, only: Option<FormId>) -> Result<()> {
    let hooked = "EXISTS (SELECT 1 FROM webhooks
                  WHERE triggers <> '[]' AND (webhooks.form_id IS NULL OR webhooks.form_id = tallies.form_id))";
    let only = only.map(|form| format!(" AND form_id = {form}")).unwrap_or_default();
    Ok(tx.execute(&format!("UPDATE tallies SET hooked = NOT hooked WHERE hooked <> {hooked}{only}"))?)
}
