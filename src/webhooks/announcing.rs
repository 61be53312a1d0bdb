//! Turns what has happened into deliveries, inside the transaction in which it happens.

use serde_json::{Value, json};

use super::queue::{self, About};
use super::{Trigger, Webhook, queries};
use crate::Result;
use crate::db::Tx;
use crate::forms::Form;

/// `details` join the event in the body's `data`. If they tell anything of a guest, `response` must be given, so that
/// the delivery is deleted with it.
pub fn announce(
    tx: &mut Tx,
    form: &Form,
    trigger: Trigger,
    response: Option<i64>,
    details: impl FnOnce() -> Value,
) -> Result<()> {
    let mut listeners = Vec::new();
    for webhook in queries::listening_to(tx, form.id)? {
        if webhook.triggers.contains(&trigger) && webhook.may_tell_of(tx, form)? {
            listeners.push(webhook.id);
        }
    }
    if listeners.is_empty() {
        return Ok(());
    }
    let mut data = details();
    data["event"] = json!({
        "id": form.id, "kind": form.kind, "slug": form.settings.slug, "title": form.settings.title,
        "url": tx.config.base_url.join(&form.path()),
    });
    let body = body(tx, trigger.name(), data);
    // News of a deletion outlives what was deleted.
    let about = About { form: Some(form.id).filter(|_| trigger != Trigger::EventDeleted), response };
    listeners.into_iter().try_for_each(|webhook| queue::push(tx, webhook, trigger.name(), about, &body))
}

/// For the three triggers of the form itself.
pub fn announce_form(tx: &mut Tx, form: &Form, trigger: Trigger) -> Result<()> {
    if trigger == Trigger::EventCreated {
        queries::mark_forms(tx, Some(form.id))?;
    }
    let details = || if trigger == Trigger::EventDeleted { json!({}) } else { json!({"settings": form.settings}) };
    announce(tx, form, trigger, None, details)?;
    if trigger == Trigger::EventDeleted { queries::retire(tx, form.id) } else { Ok(()) }
}

pub fn send_test(tx: &mut Tx, webhook: &Webhook) -> Result<()> {
    let body = body(tx, "test", json!({"webhook": webhook.id}));
    queue::push(tx, webhook.id, "test", About::default(), &body)
}

fn body(tx: &Tx, kind: &str, data: Value) -> String {
    json!({"type": kind, "timestamp": tx.now.timestamp(), "data": data}).to_string()
}
