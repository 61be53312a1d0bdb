//! `key create`, `key list` and `key revoke`. All work while the server runs.

use clap::Subcommand;

use super::users::{email, member};
use crate::accounts::{self, User};
use crate::api_keys::{self, KeyId};
use crate::app::App;
use crate::audit::{self, Entry, Kind};
use crate::config::Config;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::forms::{self, FormKind};
use crate::tokens::Signer;
use crate::{Error, Result};

#[derive(Subcommand)]
pub enum KeyCommand {
    /// Print a new API key that acts as this user
    Create(NewKey),
    /// List the keys that this user may revoke: their own, or as an admin everyone's
    List {
        #[arg(value_parser = email)]
        email: EmailAddress,
    },
    /// Revoke a key, by the number that `key list` gives
    Revoke {
        #[arg(value_parser = email)]
        email: EmailAddress,
        id: i64,
    },
}

#[derive(clap::Args)]
pub struct NewKey {
    #[arg(value_parser = email)]
    email: EmailAddress,
    /// What will use it
    #[arg(long, default_value = "")]
    name: String,
    /// Let it change nothing, and learn no guest's private link
    #[arg(long)]
    read_only: bool,
    /// Limit it to this event
    #[arg(long, value_name = "SLUG")]
    event: Option<String>,
    /// Limit it to this standalone form
    #[arg(long, value_name = "SLUG", conflicts_with = "event")]
    form: Option<String>,
    /// Its own rate limit, in place of limits.api_key
    #[arg(long, value_name = "REQUESTS")]
    per_minute: Option<String>,
}

impl KeyCommand {
    pub async fn run(self, config: Config) -> Result<()> {
        let app = App::start(config).await?;
        let signer = app.signer.clone();
        let lines = app.store.write(move |tx| match self {
            Self::Create(key) => key.create(tx, &signer).map(|key| vec![key]),
            Self::List { email } => list(tx, &email),
            Self::Revoke { email, id } => revoke(tx, &email, KeyId(id)).map(|()| Vec::new()),
        });
        lines.await?.iter().for_each(|line| println!("{line}"));
        app.store.drain().await
    }
}

impl NewKey {
    fn create(self, tx: &mut Tx, signer: &Signer) -> Result<String> {
        let access = if self.read_only { "read" } else { "write" };
        let per_minute = self.per_minute.unwrap_or_default();
        let mut fields = Fields::from_iter([("name", &*self.name), ("access", access), ("per_minute", &*per_minute)]);
        for (kind, slug) in [(FormKind::Event, self.event), (FormKind::Standalone, self.form)] {
            match slug.map(|slug| forms::find_by_slug(tx, kind, &slug)).transpose() {
                Err(Error::NotFound) => return Err(Error::invalid("form", format!("No {kind} has that slug."))),
                found => found?.into_iter().for_each(|id| fields.set("form", id.to_string())),
            }
        }
        let user = user(tx, &self.email)?;
        audit::record(tx, &Entry::command(Kind::Changed, format!("Made an API key for {}", self.email)))?;
        api_keys::create(tx, signer, &user, &fields)
    }
}

fn list(db: &mut Db, email: &EmailAddress) -> Result<Vec<String>> {
    let user = user(db, email)?;
    let line = |key: api_keys::Key| {
        let access = if key.read_only { "read-only" } else { "read-write" };
        let used = key.last_used_at.map_or("never used".into(), |at| format!("last used {:.0}", at.timestamp()));
        format!("{}\t{access}\t{used}\t{}", key.id, key.name)
    };
    Ok(api_keys::list(db, &user)?.into_iter().map(line).collect())
}

fn revoke(tx: &mut Tx, email: &EmailAddress, id: KeyId) -> Result<()> {
    let user = user(tx, email)?;
    audit::record(tx, &Entry::command(Kind::Deleted, format!("Revoked an API key (no. {id})")))?;
    api_keys::revoke(tx, &user, id).map_err(|cause| match cause {
        Error::NotFound => Error::invalid("id", format!("{email} has no key {id}. See `headcount key list`.")),
        cause => cause,
    })
}

fn user(db: &mut Db, email: &EmailAddress) -> Result<User> {
    let id = member(db, email)?.id;
    accounts::find(db, id)
}
