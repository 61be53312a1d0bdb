//! Adding and changing a webhook.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Trigger, Webhook, WebhookId, queries, target};
use crate::accounts::{self, User};
use crate::db::Tx;
use crate::error::Problems;
use crate::fields::Fields;
use crate::{Error, Result, forms};

const MOST_WEBHOOKS: usize = 20;
pub(super) const SECRET_PREFIX: &str = "whsec_";

/// Reads `url`, each `trigger`, and `form` (an id). Without `known`, it adds one of the user's own.
pub fn save(tx: &mut Tx, user: &User, known: Option<Webhook>, fields: &Fields) -> Result<WebhookId> {
    let mut problems = Problems::default();
    let url = problems.check("url", target::parse(fields.one("url"), &tx.config.webhook_allow));
    let is_ticked = |trigger: &Trigger| fields.includes("trigger", trigger.name());
    let triggers: Vec<_> = Trigger::ALL.iter().copied().filter(is_ticked).collect();
    if triggers.is_empty() {
        problems.add("trigger", "Tick at least one thing to be told of.");
    }
    let url = problems.or(url)?.map(String::from).unwrap_or_default();
    if known.is_none() && queries::list(tx, user)?.iter().filter(|it| it.owner == user.id).count() >= MOST_WEBHOOKS {
        return Err(Error::conflict(format!("One host can have {MOST_WEBHOOKS} webhooks. Delete one first.")));
    }
    let webhook = known.unwrap_or_else(|| Webhook { owner: user.id, secret: new_secret(), ..Webhook::default() });
    let owner = accounts::find(tx, webhook.owner)?;
    let form = forms::chosen(tx, &owner, fields.one("form"))?;
    queries::store(tx, &Webhook { url, triggers, form, ..webhook })
}

/// From now on, even retries are signed with the new one.
pub fn renew_secret(tx: &mut Tx, webhook: Webhook) -> Result<()> {
    queries::store(tx, &Webhook { secret: new_secret(), ..webhook }).map(drop)
}

fn new_secret() -> String {
    format!("{SECRET_PREFIX}{}", STANDARD.encode(rand::random::<[u8; 32]>()))
}

impl Webhook {
    /// The fields that `save` reads.
    pub fn to_fields(&self) -> Fields {
        let mut fields: Fields = self.triggers.iter().map(|trigger| ("trigger", trigger.name())).collect();
        fields.add("url", &self.url);
        fields.add("form", self.form.map(|form| form.to_string()).unwrap_or_default());
        fields
    }
}
