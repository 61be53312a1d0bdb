//! Reads many invitations of one form.

use std::collections::BTreeSet;

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::queries::Row;
use super::{Invitation, InvitationId};
use crate::db::schema::{invitations, responses};
use crate::db::{self, Db};
use crate::email::EmailAddress;
use crate::forms::FormId;
use crate::moment::Moment;
use crate::{Result, text};

named!(Standing {
    Any = "any",
    /// Not revoked, and neither sent nor answered.
    Uninvited = "uninvited",
    /// Not revoked, and not answered.
    Unanswered = "unanswered",
    Answered = "answered",
});

#[derive(Debug, Default, Clone)]
pub struct Selection {
    pub form: FormId,
    pub standing: Standing,
    pub search: String,
    pub tag: String,
}

/// A boxed query has the type of one database, so it is built inside `sql!`.
macro_rules! narrowed {
    ($selection:expr) => {
        narrowed!($selection, invitations::form_id.eq($selection.form))
    };
    ($selection:expr, $forms:expr) => {{
        let mut query = invitations::table.filter($forms).into_boxed();
        let is_answered = || exists(responses::table.filter(responses::invitation_id.eq(invitations::id.nullable())));
        let is_open = || invitations::revoked.eq(false).and(not(is_answered()));
        query = match $selection.standing {
            Standing::Any => query,
            Standing::Uninvited => query.filter(is_open()).filter(invitations::invited.eq(false)),
            Standing::Unanswered => query.filter(is_open()),
            Standing::Answered => query.filter(is_answered()),
        };
        for word in $selection.search.split_whitespace().take(20) {
            query = query.filter(invitations::search.like(text::containing(word)).escape('\\'));
        }
        if !$selection.tag.is_empty() {
            query = query
                .filter(invitations::tags.like(text::containing_exactly(&db::json(&$selection.tag)?)).escape('\\'));
        }
        query
    }};
}

impl Selection {
    pub fn of(form: FormId, standing: Standing) -> Self {
        Self { form, standing, ..Self::default() }
    }

    pub fn count(&self, db: &mut Db) -> Result<i64> {
        Ok(sql!(db, |c| narrowed!(self).count().get_result(c))?)
    }

    /// Those of `ids` that are in the selection.
    pub fn among(&self, db: &mut Db, ids: &[InvitationId]) -> Result<Vec<InvitationId>> {
        Ok(sql!(db, |c| narrowed!(self).filter(invitations::id.eq_any(ids)).select(invitations::id).load(c))?)
    }

    /// In the order in which they were added.
    pub fn after(&self, db: &mut Db, after: InvitationId, offset: i64, limit: i64) -> Result<Vec<Invitation>> {
        let rows: Vec<Row> = sql!(db, |c| {
            let later = narrowed!(self).filter(invitations::id.gt(after)).order(invitations::id);
            later.offset(offset).limit(limit).select(Row::as_select()).load(c)
        })?;
        rows.into_iter().map(Row::into_invitation).collect()
    }
}

/// The unanswered invitations of several forms, newest first, each with when it was added.
pub fn unanswered_across(
    db: &mut Db,
    forms: &[FormId],
    email: Option<&EmailAddress>,
    words: &str,
    before: InvitationId,
    limit: i64,
) -> Result<Vec<(Invitation, Moment)>> {
    let selection = Selection { standing: Standing::Unanswered, search: words.into(), ..Selection::default() };
    let rows: Vec<(Row, Moment)> = sql!(db, |c| {
        let mut query = narrowed!(selection, invitations::form_id.eq_any(forms)).filter(invitations::id.lt(before));
        if let Some(email) = email {
            query = query.filter(invitations::email.eq(email.as_str()));
        }
        query.order(invitations::id.desc()).limit(limit).select((Row::as_select(), invitations::created_at)).load(c)
    })?;
    rows.into_iter().map(|(row, added)| Ok((row.into_invitation()?, added))).collect()
}

pub fn tags(db: &mut Db, form: FormId) -> Result<BTreeSet<String>> {
    let query = invitations::table.filter(invitations::form_id.eq(form)).select(invitations::tags).distinct();
    let lists = sql!(db, |c| query.load::<String>(c))?
        .iter()
        .map(|list| db::parse(list))
        .collect::<Result<Vec<Vec<String>>>>()?;
    Ok(lists.into_iter().flatten().collect())
}

pub fn with_ids(db: &mut Db, ids: &[InvitationId]) -> Result<Vec<Invitation>> {
    let rows: Vec<Row> =
        sql!(db, |c| invitations::table.filter(invitations::id.eq_any(ids)).select(Row::as_select()).load(c))?;
    rows.into_iter().map(Row::into_invitation).collect()
}
