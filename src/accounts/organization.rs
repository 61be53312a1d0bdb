//! The one organization that an installation serves, and its signing secret.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::passwords::PasswordHash;
use super::{User, users};
use crate::db::schema::organization;
use crate::db::{self, Db, Topic, Tx};
use crate::email::EmailAddress;
use crate::pictures::Picture;
use crate::text::{self, NAME_LENGTH};
use crate::themes::Look;
use crate::tokens::Signer;
use crate::words::Message;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Organization {
    pub name: String,
    pub style: Style,
}

/// What the `look` column holds.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    /// For its own pages, and for each form with no theme of its own.
    #[serde(flatten)]
    pub look: Look,
    pub logo: Option<Picture>,
}

/// For a page that must be shown while the database is out of reach.
impl Default for Organization {
    fn default() -> Self {
        Self { name: "Headcount".into(), style: Style::default() }
    }
}

/// Makes the secret at the first start.
pub fn signer(tx: &mut Tx) -> Result<Signer> {
    let secret = rand::random::<[u8; 32]>().to_vec();
    let row = (
        organization::id.eq(1),
        organization::name.eq("Headcount"),
        organization::secret.eq(secret),
        organization::look.eq("{}"),
    );
    sql!(tx, |c| diesel::insert_into(organization::table).values(row).on_conflict_do_nothing().execute(c))?;
    let secret: Vec<u8> = sql!(tx, |c| organization::table.select(organization::secret).first(c))?;
    Ok(Signer::new(&secret))
}

/// The same on every instance and after a restart. It works only while there is no user.
pub fn set_up_token(signer: &Signer) -> String {
    signer.signature("set-up", &[])
}

pub fn set_up(tx: &mut Tx, name: &str, email: &EmailAddress, password: &PasswordHash) -> Result<User> {
    if users::any_exist(tx)? {
        return Err(Error::NotFound);
    }
    rename(tx, name)?;
    users::add(tx, email, password, true)
}

pub fn find(db: &mut Db) -> Result<Organization> {
    let query = organization::table.select((organization::name, organization::look));
    let (name, style): (String, String) = sql!(db, |c| query.first(c))?;
    Ok(Organization { name, style: db::parse(&style)? })
}

pub fn restyle(tx: &mut Tx, change: impl FnOnce(&mut Style)) -> Result<()> {
    let mut style = find(tx)?.style;
    change(&mut style);
    let style = db::json(&style)?;
    sql!(tx, |c| diesel::update(organization::table).set(organization::look.eq(style)).execute(c))?;
    tx.touch(Topic::SETTINGS);
    Ok(())
}

pub fn check_name(typed: &str) -> Result<String, Message> {
    Some(text::line_within(typed, NAME_LENGTH)?)
        .filter(|name| !name.is_empty())
        .ok_or("Enter the name that guests know you by.".into())
}

pub fn rename(tx: &mut Tx, typed: &str) -> Result<()> {
    let name = check_name(typed).map_err(|cause| Error::invalid("organization", cause))?;
    sql!(tx, |c| diesel::update(organization::table).set(organization::name.eq(name)).execute(c))?;
    tx.touch(Topic::SETTINGS);
    Ok(())
}
