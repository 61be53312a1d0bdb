//! A member's list of where they are signed in.

use diesel::prelude::*;

use super::UserId;
use crate::Result;
use crate::db::schema::sign_ins;
use crate::db::{Db, Tx};
use crate::moment::Moment;

/// Browsers name those that they descend from too, so the more particular come first.
const BROWSERS: [(&str, &str); 8] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser", "Samsung Internet"),
    ("Firefox", "Firefox"),
    ("FxiOS", "Firefox"),
    ("CriOS", "Chrome"),
    ("Chrome", "Chrome"),
    ("Safari", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "an iPhone"),
    ("iPad", "an iPad"),
    ("Android", "Android"),
    ("CrOS", "a Chromebook"),
    ("Windows", "Windows"),
    ("Macintosh", "a Mac"),
    ("Linux", "Linux"),
];

#[derive(Queryable)]
pub struct Device {
    /// Of its sign-in's token.
    pub hash: String,
    pub name: String,
    pub address: String,
    pub since: Moment,
}

/// Such as "Firefox on Windows".
pub fn name(user_agent: &str) -> String {
    let among =
        |known: &[(&str, &'static str)]| known.iter().find(|(mark, _)| user_agent.contains(mark)).map(|it| it.1);
    let browser = among(&BROWSERS).unwrap_or("A browser");
    among(&SYSTEMS).map_or(browser.into(), |system| format!("{browser} on {system}"))
}

/// Newest first.
pub fn of(db: &mut Db, user: UserId, now: Moment) -> Result<Vec<Device>> {
    let live = sign_ins::table.filter(sign_ins::user_id.eq(user)).filter(sign_ins::expires_at.gt(now));
    let columns = (sign_ins::token_hash, sign_ins::device, sign_ins::address, sign_ins::created_at);
    Ok(sql!(db, |c| live.select(columns).order(sign_ins::created_at.desc()).load(c))?)
}

pub fn sign_out(tx: &mut Tx, user: UserId, hash: &str) -> Result<()> {
    let theirs = sign_ins::table.find(crate::text::line(hash)).filter(sign_ins::user_id.eq(user));
    sql!(tx, |c| diesel::delete(theirs).execute(c))?;
    Ok(())
}
