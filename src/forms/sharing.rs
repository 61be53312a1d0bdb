//! Shares a form with other hosts, or hands it on. An event goes with its series and its further forms.

use diesel::prelude::*;

use super::{Form, FormId};
use crate::Result;
use crate::accounts::{Role, UserId};
use crate::db::schema::{forms, shares};
use crate::db::{self, Db, Topic, Tx};

/// Gives `user` this role, or none.
pub fn share(tx: &mut Tx, form: &Form, user: UserId, role: Option<Role>) -> Result<()> {
    let dates = dates(tx, form)?;
    let theirs = shares::table.filter(shares::user_id.eq(user)).filter(shares::form_id.eq_any(&dates));
    sql!(tx, |c| diesel::delete(theirs).execute(c))?;
    role.map_or(Ok(()), |role| dates.iter().try_for_each(|date| insert(tx, *date, user, role)))
}

/// The former owner stays on as a co-host.
pub fn hand_over(tx: &mut Tx, form: &Form, heir: UserId) -> Result<()> {
    let dates = dates(tx, form)?;
    let family = forms::table.filter(forms::id.eq_any(&dates).or(forms::parent_id.eq_any(&dates)));
    sql!(tx, |c| diesel::update(family).set(forms::owner_id.eq(heir)).execute(c))?;
    tx.touch(Topic::SETTINGS);
    share(tx, form, form.owner, Some(Role::CoHost))?;
    share(tx, form, heir, None)
}

/// Everything that `owner` has.
pub fn hand_over_all(tx: &mut Tx, owner: UserId, heir: UserId) -> Result<()> {
    let theirs = forms::table.filter(forms::owner_id.eq(owner));
    sql!(tx, |c| diesel::update(theirs).set(forms::owner_id.eq(heir)).execute(c))?;
    tx.touch(Topic::SETTINGS);
    Ok(())
}

/// For a new date of the series of `model`.
pub fn copy(tx: &mut Tx, model: FormId, date: FormId) -> Result<()> {
    roles(tx, model)?.into_iter().try_for_each(|(user, role)| insert(tx, date, user, role))
}

/// Makes `form` a further form of `event`, with the event's owner and hosts in place of its own. The caller saves it.
pub fn attach(tx: &mut Tx, form: &mut Form, event: &Form) -> Result<()> {
    (form.parent, form.owner) = (Some(event.id), event.owner);
    sql!(tx, |c| diesel::delete(shares::table.filter(shares::form_id.eq(form.id))).execute(c))?;
    Ok(())
}

pub fn roles(db: &mut Db, form: FormId) -> Result<Vec<(UserId, Role)>> {
    let query = shares::table.filter(shares::form_id.eq(form)).select((shares::user_id, shares::role));
    let rows: Vec<(UserId, String)> = sql!(db, |c| query.load(c))?;
    rows.into_iter().map(|(user, role)| Ok((user, db::known(Role::named(&role))?))).collect()
}

/// How many events and forms each owner has.
pub fn counts(db: &mut Db) -> Result<Vec<(UserId, i64)>> {
    let query = forms::table.group_by(forms::owner_id).select((forms::owner_id, diesel::dsl::count_star()));
    Ok(sql!(db, |c| query.load(c))?)
}

fn insert(tx: &mut Tx, form: FormId, user: UserId, role: Role) -> Result<()> {
    let row = (shares::user_id.eq(user), shares::form_id.eq(form), shares::role.eq(role.name()));
    sql!(tx, |c| diesel::insert_into(shares::table).values(row).execute(c))?;
    Ok(())
}

fn dates(db: &mut Db, form: &Form) -> Result<Vec<FormId>> {
    let Some(series) = form.series else { return Ok(vec![form.id]) };
    Ok(sql!(db, |c| forms::table.filter(forms::series_id.eq(series)).select(forms::id).load(c))?)
}
