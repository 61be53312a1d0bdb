//! Reads and writes the rows of helpers' links.

use diesel::prelude::*;

use super::{HelperLink, HelperLinkId, LinkKind};
use crate::changes::MarkId;
use crate::db::schema::helper_links as links;
use crate::db::{self, Db, Tx};
use crate::forms::FormId;
use crate::moment::Moment;
use crate::{Error, Result, tokens};

type Row = (HelperLinkId, FormId, String, String, String, String, Option<MarkId>, Moment);

#[derive(Insertable, AsChangeset)]
#[diesel(table_name = links, treat_none_as_default_value = false, treat_none_as_null = true)]
struct Values<'a> {
    label: &'a str,
    scope: String,
    mark_id: Option<MarkId>,
    expires_at: Moment,
}

fn from_row((id, form, secret, kind, label, scope, mark, expires_at): Row) -> Result<HelperLink> {
    let (kind, scope) = (db::known(LinkKind::named(&kind))?, db::parse(&scope)?);
    Ok(HelperLink { id, form, secret, kind, label, scope, mark, expires_at })
}

fn values(link: &HelperLink) -> Result<Values<'_>> {
    Ok(Values { label: &link.label, scope: db::json(&link.scope)?, mark_id: link.mark, expires_at: link.expires_at })
}

/// Gives `wanted` an id and a secret.
pub fn create(tx: &mut Tx, wanted: HelperLink) -> Result<HelperLink> {
    let secret = tokens::random();
    let row = (
        (links::form_id.eq(wanted.form), links::secret.eq(&secret), links::kind.eq(wanted.kind.name())),
        values(&wanted)?,
    );
    let id = sql!(tx, |c| diesel::insert_into(links::table).values(row).returning(links::id).get_result(c))?;
    Ok(HelperLink { id, secret, ..wanted })
}

/// Its address and its kind stay.
pub(super) fn update(tx: &mut Tx, link: &HelperLink) -> Result<()> {
    let values = values(link)?;
    sql!(tx, |c| diesel::update(links::table.find(link.id)).set(&values).execute(c))?;
    Ok(())
}

/// For good. Revoking twice changes nothing more.
pub fn revoke(tx: &mut Tx, form: FormId, id: HelperLinkId) -> Result<()> {
    sql!(tx, |c| diesel::delete(links::table.find(id).filter(links::form_id.eq(form))).execute(c))?;
    Ok(())
}

pub(super) fn find_any(db: &mut Db, id: HelperLinkId) -> Result<Option<HelperLink>> {
    sql!(db, |c| links::table.find(id).get_result(c)).optional()?.map(from_row).transpose()
}

pub fn find(db: &mut Db, form: FormId, id: HelperLinkId) -> Result<HelperLink> {
    find_any(db, id)?.filter(|link| link.form == form).ok_or(Error::NotFound)
}

/// Newest first.
pub fn of_form(db: &mut Db, form: FormId) -> Result<Vec<HelperLink>> {
    let query = links::table.filter(links::form_id.eq(form)).order(links::id.desc());
    sql!(db, |c| query.load(c))?.into_iter().map(from_row).collect()
}
