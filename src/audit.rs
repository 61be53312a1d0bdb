//! The audit log: who changed, exported or deleted what. An entry names replies and invitations by number alone, so
//! erasing a person needs nothing from it.

use std::time::Duration;

use diesel::prelude::*;

use crate::Result;
use crate::accounts::User;
use crate::db::schema::{audit_entries as entries, forms};
use crate::db::{Db, Tx};
use crate::forms::{Form, FormId};
use crate::moment::Moment;

/// For this long, repeats of a member's latest entry are only counted: the builder saves as one types.
const SITTING: Duration = Duration::from_secs(600);

named!(Kind { Changed = "changed", Exported = "exported", Deleted = "deleted" });
named!(Via { Page = "page", Api = "api", Command = "command" });

#[derive(Debug, Clone)]
pub struct Actor {
    /// Empty on the command line.
    pub email: String,
    pub via: Via,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub actor: Actor,
    pub kind: Kind,
    /// Never a guest's name, address or answer.
    pub words: String,
    /// With its title at the time.
    pub form: Option<(FormId, String)>,
}

/// An entry as the log shows it.
#[derive(Queryable)]
pub struct Line {
    pub id: i64,
    pub actor: String,
    pub via: String,
    pub kind: String,
    pub words: String,
    /// `None` once it is gone.
    pub form: Option<FormId>,
    pub form_title: String,
    pub times: i64,
    pub at: Moment,
}

pub struct Selection {
    pub actor: Option<String>,
    pub kind: Option<Kind>,
    pub form: Option<FormId>,
    pub before: i64,
}

impl Actor {
    pub const COMMAND: Self = Self { email: String::new(), via: Via::Command };

    pub fn on_page(user: &User) -> Self {
        Self { email: user.email.clone(), via: Via::Page }
    }

    pub fn did(&self, kind: Kind, words: impl Into<String>) -> Entry {
        Entry { actor: self.clone(), kind, words: words.into(), form: None }
    }
}

impl Entry {
    pub fn command(kind: Kind, words: impl Into<String>) -> Self {
        Actor::COMMAND.did(kind, words)
    }

    pub fn about(self, form: &Form) -> Self {
        Self { form: Some((form.id, form.settings.title.clone())), ..self }
    }
}

pub fn record(tx: &mut Tx, entry: &Entry) -> Result<()> {
    let (now, via, kind) = (tx.now, entry.actor.via.name(), entry.kind.name());
    let (form, title) = entry.form.clone().unwrap_or_default();
    // The deed may have been to delete it.
    let form: Option<FormId> = sql!(tx, |c| forms::table.find(form).select(forms::id).get_result(c)).optional()?;
    let theirs = entries::table.filter(entries::actor.eq(&entry.actor.email)).order(entries::id.desc());
    let latest: Option<Line> = sql!(tx, |c| theirs.first(c)).optional()?;
    let is_same = |line: &Line| {
        (&*line.via, &line.words, line.form, &line.form_title) == (via, &entry.words, form, &title)
            && now < line.at + SITTING
    };
    if let Some(line) = latest.filter(is_same) {
        sql!(tx, |c| diesel::update(entries::table.find(line.id)).set(entries::times.eq(line.times + 1)).execute(c))?;
        return Ok(());
    }
    let row = (
        (entries::actor.eq(&entry.actor.email), entries::via.eq(via)),
        (entries::kind.eq(kind), entries::words.eq(&entry.words)),
        (entries::form_id.eq(form), entries::form_title.eq(&title)),
        (entries::times.eq(1), entries::created_at.eq(now)),
    );
    sql!(tx, |c| diesel::insert_into(entries::table).values(row).execute(c))?;
    Ok(())
}

/// For a transaction that has just made a form. It has the database to itself, so that is the newest.
pub fn record_creation(tx: &mut Tx, entry: Entry) -> Result<()> {
    let newest = sql!(tx, |c| forms::table.select(forms::id).order(forms::id.desc()).first(c)).optional()?;
    let made = newest.map(|id| crate::forms::find(tx, id)).and_then(Result::ok);
    record(tx, &made.iter().fold(entry, Entry::about))
}

/// Newest first.
pub fn list(db: &mut Db, selection: &Selection, limit: i64) -> Result<Vec<Line>> {
    Ok(sql!(db, |c| {
        let mut query = entries::table.filter(entries::id.lt(selection.before)).into_boxed();
        if let Some(actor) = &selection.actor {
            query = query.filter(entries::actor.eq(actor));
        }
        if let Some(kind) = selection.kind {
            query = query.filter(entries::kind.eq(kind.name()));
        }
        if let Some(form) = selection.form {
            query = query.filter(entries::form_id.eq(form));
        }
        query.order(entries::id.desc()).limit(limit).load(c)
    })?)
}

/// Former members too.
pub fn actors(db: &mut Db) -> Result<Vec<String>> {
    let members = entries::table.filter(entries::actor.ne("")).select(entries::actor);
    Ok(sql!(db, |c| members.distinct().order(entries::actor).load(c))?)
}

/// When the command line last did this.
pub fn last_command(db: &mut Db, words: &str) -> Result<Option<Moment>> {
    let same = entries::table.filter(entries::actor.eq("")).filter(entries::words.eq(words));
    Ok(sql!(db, |c| same.order(entries::id.desc()).select(entries::created_at).first(c)).optional()?)
}
