//! Stores pictures, and keeps each for as long as something shows it.

use std::collections::BTreeSet;

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::Picture;
use super::resizing::Contents;
use crate::db::schema::{organization, picture_contents, picture_uses, pictures};
use crate::db::{Db, Tx};
use crate::moment::HOUR;
use crate::{Error, Result};

/// Guests' replies wait while pictures are deleted, so a round takes only so many.
const PRUNED_AT_ONCE: i64 = 50;

pub(super) fn insert(tx: &mut Tx, picture: &Picture, contents: &Contents) -> Result<()> {
    let name = picture.to_string();
    let row = (pictures::name.eq(&name), pictures::kept_until.eq(tx.now + HOUR));
    sql!(tx, |c| diesel::insert_into(pictures::table).values(row).execute(c))?;
    for (width, content) in contents {
        use picture_contents::dsl;
        let row = (dsl::name.eq(&name), dsl::width.eq(i64::from(*width)), dsl::content.eq(content));
        sql!(tx, |c| diesel::insert_into(picture_contents::table).values(row).execute(c))?;
    }
    Ok(())
}

pub fn content(db: &mut Db, picture: &Picture, width: u32) -> Result<Vec<u8>> {
    let copy = picture_contents::table.find((picture.to_string(), i64::from(width)));
    sql!(db, |c| copy.select(picture_contents::content).first(c)).optional()?.ok_or(Error::NotFound)
}

/// Notes that a form shows these pictures and no others. One that it drops stays for an hour, for Undo.
pub fn claim<'a>(tx: &mut Tx, form: i64, shown: impl Iterator<Item = &'a Picture>) -> Result<()> {
    let shown: BTreeSet<String> = shown.map(Picture::to_string).collect();
    let uses = picture_uses::table.filter(picture_uses::form_id.eq(form));
    let before: BTreeSet<String> = sql!(tx, |c| uses.select(picture_uses::name).load(c))?.into_iter().collect();
    for name in shown.symmetric_difference(&before) {
        let kept = pictures::kept_until.eq(tx.now + HOUR);
        if sql!(tx, |c| diesel::update(pictures::table.find(name)).set(kept).execute(c))? == 0 {
            return Err(Error::invalid("", format!("The picture {name} is not stored here. Upload it again.")));
        }
        if shown.contains(name) {
            let row = (picture_uses::form_id.eq(form), picture_uses::name.eq(name));
            sql!(tx, |c| diesel::insert_into(picture_uses::table).values(row).execute(c))?;
        } else {
            sql!(tx, |c| diesel::delete(picture_uses::table.find((form, name))).execute(c))?;
        }
    }
    Ok(())
}

/// Deletes pictures that no form shows and the organization's look does not name.
pub fn prune(tx: &mut Tx) -> Result<()> {
    let is_used = exists(picture_uses::table.filter(picture_uses::name.eq(pictures::name)));
    let unused = pictures::table.filter(pictures::kept_until.lt(tx.now)).filter(not(is_used));
    let mut names: Vec<String> = sql!(tx, |c| unused.select(pictures::name).limit(PRUNED_AT_ONCE).load(c))?;
    let look: String = sql!(tx, |c| organization::table.select(organization::look).first(c))?;
    names.retain(|name| !look.contains(name));
    sql!(tx, |c| diesel::delete(pictures::table.filter(pictures::name.eq_any(&names))).execute(c))?;
    Ok(())
}

/// Those of `wanted` that this installation does not have.
pub fn missing<'a>(db: &mut Db, wanted: impl Iterator<Item = &'a Picture>) -> Result<Vec<Picture>> {
    let mut wanted: Vec<_> = wanted.cloned().collect();
    let stored =
        pictures::table.filter(pictures::name.eq_any(wanted.iter().map(Picture::to_string).collect::<Vec<_>>()));
    let stored: Vec<String> = sql!(db, |c| stored.select(pictures::name).load(c))?;
    wanted.retain(|picture| !stored.contains(&picture.to_string()));
    Ok(wanted)
}
