//! API keys. Only a key's hash is stored, and deleting the row revokes it. A key never does more than its user may.

pub mod calls;
mod queries;

use std::time::Duration;

pub use queries::{find, list, note_use, revoke};

use crate::accounts::{User, UserId};
use crate::config::{Limits, Policy, Rule};
use crate::db::Tx;
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::{self, FormId};
use crate::moment::{MINUTE, Moment};
use crate::tokens::{self, Signer};
use crate::{Error, Result, text};

const MOST_KEYS: i64 = 50;
const MOST_PER_MINUTE: u64 = 10_000;
/// A key's last use is written no more often than this.
const USE_PRECISION: Duration = Duration::from_secs(300);

integer!(KeyId);

#[derive(Debug, Clone, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = crate::db::schema::api_keys)]
pub struct Key {
    pub id: KeyId,
    pub user_id: UserId,
    pub name: String,
    pub read_only: bool,
    /// The one event or form that it is for.
    pub form_id: Option<FormId>,
    pub per_minute: Option<i64>,
    pub created_at: Moment,
    pub last_used_at: Option<Moment>,
}

/// Reads `name`, `access` (`write`, or else read-only), `form` (an id) and `per_minute`, and gives the key itself.
pub fn create(tx: &mut Tx, signer: &Signer, user: &User, fields: &Fields) -> Result<String> {
    let mut problems = Problems::default();
    let name = problems.check("name", text::line_within(fields.one("name"), text::NAME_LENGTH)).unwrap_or_default();
    let most = if user.admin { MOST_PER_MINUTE } else { usual_per_minute(&tx.config.limits).min(MOST_PER_MINUTE) };
    let per_minute = fields.has("per_minute").then(|| {
        let figure = fields.one("per_minute").trim().parse().ok().filter(|figure| (1..=most).contains(figure));
        figure.ok_or_else(|| format!("Enter a number from 1 to {most}, or leave it empty."))
    });
    let per_minute: Option<u64> = problems.check("per_minute", per_minute.transpose()).flatten();
    problems.or(())?;
    if queries::count(tx, user.id)? >= MOST_KEYS {
        return Err(Error::conflict(format!("One host can have {MOST_KEYS} keys. Revoke one first.")));
    }
    // The figure is signed into the key, so that the limits know it before the database is asked.
    let figure = per_minute.map(|figure| format!(" {figure}")).unwrap_or_default();
    let token = signer.seal("host", &(tokens::random() + &figure));
    let key = Key {
        id: KeyId::default(),
        user_id: user.id,
        name,
        read_only: fields.one("access") != "write",
        form_id: forms::chosen(tx, user, fields.one("form"))?,
        per_minute: per_minute.map(|figure| figure as i64),
        created_at: tx.now,
        last_used_at: None,
    };
    queries::insert(tx, &key, &token).map(|()| token)
}

/// The rate limit of a key that this installation signed, stored or not.
pub fn rule(signer: &Signer, limits: &Limits, token: &str) -> Option<Rule> {
    let (usual, text) = (limits.rule(Policy::ApiKey), signer.unseal("host", token)?);
    let own = text.split_once(' ').and_then(|(_, figure)| figure.parse().ok());
    Some(own.map_or(usual, |max| Rule { max, window: MINUTE, ..usual }))
}

pub fn usual_per_minute(limits: &Limits) -> u64 {
    let Rule { max, window, .. } = limits.rule(Policy::ApiKey);
    (max as f64 * MINUTE.div_duration_f64(window)).ceil() as u64
}

impl Key {
    pub fn is_use_news(&self, now: Moment) -> bool {
        self.last_used_at.is_none_or(|last| last + USE_PRECISION <= now)
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() { format!("Key {}", self.id) } else { self.name.clone() }
    }
}
