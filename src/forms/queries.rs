//! Reads and writes the rows of forms.

use std::sync::Arc;

use diesel::prelude::*;

use super::{Form, FormId, FormKind, Schedule, SeriesId, Settings, Tally, versions};
use crate::accounts::{Role, User, UserId};
use crate::db::schema::{forms, tallies};
use crate::db::{self, Db, Topic, Tx};
use crate::moment::Moment;
use crate::questions::VersionId;
use crate::{Error, Result, tokens};

#[derive(Queryable, Selectable)]
#[diesel(table_name = forms)]
struct Row {
    id: FormId,
    kind: String,
    uid: String,
    owner_id: UserId,
    parent_id: Option<FormId>,
    series_id: Option<SeriesId>,
    version_id: VersionId,
    sequence: i64,
    updated_at: Moment,
    settings: String,
}

impl Row {
    /// With no questions yet.
    fn into_form(self, revision: i64) -> Result<Form> {
        let settings = db::parse(&self.settings)?;
        Ok(Form {
            id: self.id,
            kind: db::known(FormKind::named(&self.kind))?,
            uid: self.uid,
            owner: self.owner_id,
            parent: self.parent_id,
            series: self.series_id,
            revision,
            sequence: self.sequence,
            updated_at: self.updated_at,
            schedule: Schedule::of(&settings),
            settings,
            version: self.version_id,
            definition: Arc::default(),
        })
    }
}

pub fn find(db: &mut Db, id: FormId) -> Result<Form> {
    // A version that nobody answered is deleted when the next is published, which may be between these two reads.
    for _ in 0..3 {
        let query = forms::table.find(id).inner_join(tallies::table);
        let row = sql!(db, |c| query.select((Row::as_select(), tallies::revision)).first::<(Row, i64)>(c));
        let (row, revision) = row.optional()?.ok_or(Error::NotFound)?;
        if let Some(definition) = versions::definition(db, row.version_id)? {
            return Ok(Form { definition, ..row.into_form(revision)? });
        }
    }
    Err(Error::Unavailable)
}

pub fn find_by_slug(db: &mut Db, kind: FormKind, slug: &str) -> Result<FormId> {
    let query =
        forms::table.filter(forms::kind.eq(kind.name())).filter(forms::slug.eq(crate::text::line(slug).to_lowercase()));
    sql!(db, |c| query.select(forms::id).first(c)).optional()?.ok_or(Error::NotFound)
}

/// The same form if `tally` shows it to be current, or else the newer one.
pub fn refresh(db: &mut Db, form: Arc<Form>, tally: &Tally) -> Result<Arc<Form>> {
    if form.revision == tally.revision { Ok(form) } else { find(db, form.id).map(Arc::new) }
}

pub enum Listing<'a> {
    ManagedBy(&'a User),
    /// With those that they may only view.
    ShownTo(&'a User),
    FurtherFormsOf(FormId),
    /// Standalone forms, by slug.
    Linked(&'a [&'a str]),
    Among(&'a [FormId]),
    /// So many of the next dates of a series, nearest first.
    DatesOf(SeriesId, Moment, usize),
}

/// One page of a listing.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub kind: FormKind,
    pub only: Option<FormId>,
    pub before: FormId,
    pub limit: i64,
}

/// Newest first, and without their questions.
pub fn list(db: &mut Db, listing: Listing) -> Result<Vec<(Form, Tally)>> {
    stretch(db, listing, None)
}

pub fn stretch(db: &mut Db, listing: Listing, stretch: Option<Stretch>) -> Result<Vec<(Form, Tally)>> {
    let rows: Vec<(Row, Tally)> = sql!(db, |c| {
        let mut all = forms::table
            .inner_join(tallies::table)
            .select((Row::as_select(), tallies::all_columns))
            .order(forms::id.desc())
            .into_boxed();
        if let Some(Stretch { kind, only, before, limit }) = stretch {
            let wanted = forms::id.between(only.unwrap_or_default(), only.unwrap_or(before)).and(forms::id.lt(before));
            all = all.filter(forms::kind.eq(kind.name())).filter(wanted).limit(limit);
        }
        match listing {
            Listing::ManagedBy(user) | Listing::ShownTo(user) if user.admin => all.load(c),
            Listing::ManagedBy(user) | Listing::ShownTo(user) => {
                let shared =
                    user.shared_as(if let Listing::ShownTo(_) = listing { Role::ALL } else { &[Role::CoHost] });
                let is_shared = forms::id.eq_any(&shared).or(forms::parent_id.eq_any(&shared));
                all.filter(forms::owner_id.eq(user.id).or(is_shared)).load(c)
            }
            Listing::Linked(slugs) => {
                all.filter(forms::kind.eq(FormKind::Standalone.name())).filter(forms::slug.eq_any(slugs)).load(c)
            }
            Listing::FurtherFormsOf(event) => all.filter(forms::parent_id.eq(event)).load(c),
            Listing::Among(ids) => all.filter(forms::id.eq_any(ids)).load(c),
            Listing::DatesOf(series, now, limit) => {
                let ahead = all.filter(forms::series_id.eq(series)).filter(forms::finishes_at.gt(now));
                ahead.order(forms::finishes_at).limit(limit as i64).load(c)
            }
        }
    })?;
    rows.into_iter().map(|(row, tally)| Ok((row.into_form(tally.revision)?, tally))).collect()
}

/// A form with no settings or questions, which the same transaction goes on to give it.
pub fn insert(tx: &mut Tx, kind: FormKind, owner: UserId) -> Result<Form> {
    let uid = tokens::readable(26);
    let row = (
        (forms::kind.eq(kind.name()), forms::slug.eq(&uid), forms::uid.eq(&uid), forms::owner_id.eq(owner)),
        (forms::version_id.eq(0), forms::sequence.eq(0), forms::settings.eq("{}")),
        (forms::created_at.eq(tx.now), forms::updated_at.eq(tx.now)),
    );
    let row: Row =
        sql!(tx, |c| diesel::insert_into(forms::table).values(row).returning(Row::as_returning()).get_result(c))?;
    let tally = Tally { form_id: row.id, ..Tally::default() };
    sql!(tx, |c| diesel::insert_into(tallies::table).values(tally).execute(c))?;
    row.into_form(0)
}

pub fn save(tx: &mut Tx, form: &mut Form) -> Result<()> {
    let Settings { slug, .. } = &form.settings;
    match find_by_slug(tx, form.kind, slug) {
        Ok(id) if id != form.id => {
            return Err(Error::invalid("slug", format!("The link “{slug}” is taken. Choose another.")));
        }
        Ok(_) | Err(Error::NotFound) => {}
        Err(cause) => return Err(cause),
    }
    (form.revision, form.updated_at) = (form.revision + 1, tx.now);
    let changes = (
        (forms::slug.eq(slug), forms::owner_id.eq(form.owner), forms::settings.eq(db::json(&form.settings)?)),
        (forms::parent_id.eq(form.parent), forms::series_id.eq(form.series), forms::version_id.eq(form.version)),
        (forms::sequence.eq(form.sequence), forms::updated_at.eq(form.updated_at)),
        (forms::listed.eq(form.is_listed()), forms::finishes_at.eq(form.schedule.finished())),
    );
    sql!(tx, |c| diesel::update(forms::table.find(form.id)).set(changes).execute(c))?;
    sql!(tx, |c| diesel::update(tallies::table.find(form.id)).set(tallies::revision.eq(form.revision)).execute(c))?;
    tx.touch(Topic::SETTINGS);
    crate::pictures::claim(tx, form.id.0, form.settings.pictures())
}

/// Deletes its responses and files too. An event's further forms stay, as standalone forms.
pub fn delete(tx: &mut Tx, id: FormId) -> Result<()> {
    sql!(tx, |c| diesel::delete(forms::table.find(id)).execute(c))?;
    tx.touch(Topic::SETTINGS);
    Ok(())
}
