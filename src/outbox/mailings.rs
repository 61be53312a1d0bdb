//! Mail to many guests, now or at a set time. Who gets it is decided when it is sent.

use diesel::prelude::*;

use crate::db::schema::mailings;
use crate::db::{self, Db, Tx};
use crate::fields::Fields;
use crate::forms::FormId;
use crate::moment::Moment;
use crate::{Error, Result};

const DOUBLE_CLICK_MILLISECONDS: u64 = 5000;

integer!(MailingId);

named!(MailingKind { Message = "message", Reminder = "reminder", Invitation = "invitation", Changed = "changed", Cancelled = "cancelled", Missing = "missing" });

#[derive(Debug, Default, Clone)]
pub struct Mailing {
    pub id: MailingId,
    pub form: FormId,
    pub kind: MailingKind,
    /// A query string: `to` is `replies`, `coming`, `uninvited`, `unanswered` or `awaited`, and the rest narrows it.
    pub audience: Fields,
    pub subject: String,
    pub body: String,
    pub send_at: Moment,
    /// The id of the last guest whose job is written.
    pub cursor: i64,
    pub is_done: bool,
}

type Row = (MailingId, FormId, String, String, String, String, Moment, i64, bool);

fn from_row((id, form, kind, audience, subject, body, send_at, cursor, is_done): Row) -> Result<Mailing> {
    let (kind, audience) = (db::known(MailingKind::named(&kind))?, Fields::parse(audience.as_bytes()));
    Ok(Mailing { id, form, kind, audience, subject, body, send_at, cursor, is_done })
}

impl MailingKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Message => "Message",
            Self::Reminder => "Reminder",
            Self::Invitation => "Invitation",
            Self::Changed => "Change notice",
            Self::Cancelled => "Cancellation",
            Self::Missing => "Request for answers",
        }
    }
}

impl Mailing {
    pub fn now(tx: &Tx, form: FormId, kind: MailingKind, to: &str) -> Self {
        Self { form, kind, audience: [("to", to)].into_iter().collect(), send_at: tx.now, ..Self::default() }
    }

    /// For a button, which may be pressed twice.
    pub fn schedule_once(&self, tx: &mut Tx) -> Result<()> {
        let is_same = |other: &Self| {
            (other.kind, &other.audience, &other.subject, &other.body)
                == (self.kind, &self.audience, &self.subject, &self.body)
                && other.send_at.0.abs_diff(self.send_at.0) < DOUBLE_CLICK_MILLISECONDS
        };
        if of_form(tx, self.form)?.iter().any(is_same) { Ok(()) } else { self.schedule(tx).map(drop) }
    }

    pub fn schedule(&self, tx: &mut Tx) -> Result<MailingId> {
        let row = (
            (
                mailings::form_id.eq(self.form),
                mailings::kind.eq(self.kind.name()),
                mailings::audience.eq(self.audience.encode()),
            ),
            (mailings::subject.eq(&self.subject), mailings::body.eq(&self.body), mailings::send_at.eq(self.send_at)),
            (mailings::last_guest.eq(self.cursor), mailings::done.eq(self.is_done)),
        );
        Ok(sql!(tx, |c| diesel::insert_into(mailings::table).values(row).returning(mailings::id).get_result(c))?)
    }
}

/// Tells those who are coming or might, and those who were invited and have yet to say.
pub fn tell_guests(tx: &mut Tx, form: FormId, kind: MailingKind) -> Result<()> {
    ["coming", "awaited"].into_iter().try_for_each(|to| Mailing::now(tx, form, kind, to).schedule(tx).map(drop))
}

pub fn find(db: &mut Db, id: MailingId) -> Result<Mailing> {
    from_row(sql!(db, |c| mailings::table.find(id).get_result(c)).optional()?.ok_or(Error::NotFound)?)
}

/// Latest first.
pub fn of_form(db: &mut Db, form: FormId) -> Result<Vec<Mailing>> {
    let query = mailings::table.filter(mailings::form_id.eq(form)).order((mailings::send_at.desc(), mailings::id));
    sql!(db, |c| query.load(c))?.into_iter().map(from_row).collect()
}

pub fn next_due(db: &mut Db, now: Moment) -> Result<Option<Mailing>> {
    let due = mailings::table.filter(mailings::done.eq(false)).filter(mailings::send_at.le(now));
    sql!(db, |c| due.order((mailings::send_at, mailings::id)).first(c)).optional()?.map(from_row).transpose()
}

/// With no cursor, every job is written.
pub fn advance(tx: &mut Tx, id: MailingId, cursor: Option<i64>) -> Result<()> {
    let changes = (mailings::last_guest.eq(cursor.unwrap_or_default()), mailings::done.eq(cursor.is_none()));
    sql!(tx, |c| diesel::update(mailings::table.find(id)).set(changes).execute(c))?;
    Ok(())
}

/// Deletes one whose time has not come.
pub fn call_off(tx: &mut Tx, form: FormId, id: MailingId) -> Result<()> {
    let waiting = mailings::table.find(id).filter(mailings::form_id.eq(form)).filter(mailings::send_at.gt(tx.now));
    sql!(tx, |c| diesel::delete(waiting).execute(c))?;
    Ok(())
}

/// When an event moves, its waiting reminders move with it.
pub fn shift_reminders(tx: &mut Tx, form: FormId, milliseconds: i64) -> Result<()> {
    let reminders =
        mailings::table.filter(mailings::form_id.eq(form)).filter(mailings::kind.eq(MailingKind::Reminder.name()));
    let waiting = reminders.filter(mailings::send_at.gt(tx.now));
    sql!(tx, |c| diesel::update(waiting).set(mailings::send_at.eq(mailings::send_at + milliseconds)).execute(c))?;
    Ok(())
}
