//! Replies that filled in the honeypot. They are no responses: they hold no seat and cause no mail.

use std::sync::Arc;

use diesel::prelude::*;

use super::{Author, Receipt, ResponseId, Sender, Submission};
use crate::db::schema::spam;
use crate::db::{self, Db, Tx};
use crate::fields::Fields;
use crate::forms::{Form, FormId, Status};
use crate::moment::{DAY, Moment};
use crate::questions::Kind;
use crate::words::Language;
use crate::{Error, Result, text, uploads};

/// The field that no person sees.
pub const HONEYPOT: &str = "_comment";
/// For each form. The oldest make room.
pub const KEPT: i64 = 200;
pub const DAYS_KEPT: u32 = 30;
/// Of the fields that are no answers: enough for every date of a series, and to show what a robot wrote.
const NOTED_VALUES: usize = 100;
const NOTED_LENGTH: usize = 200;

pub struct Spam {
    pub id: i64,
    pub created_at: Moment,
    language: Language,
    pub fields: Fields,
}

/// Its receipt leads to a page that says what happened.
pub fn hold(tx: &mut Tx, submission: Submission, sent: &Fields) -> Result<Receipt> {
    let (form, mark) =
        (submission.form.clone(), submission.identity.as_ref().map_or_else(rand::random, |id| id.mark()));
    let (reply, attending, sender) = submission.reply_under(&form, None)?;
    let mut fields = reply.to_fields(attending, &form.definition, &sender.rules(&form, None));
    for name in [HONEYPOT, "_also", "_shown"] {
        let start = |value: &String| text::line(value).chars().take(NOTED_LENGTH).collect::<String>();
        sent.all(name).iter().take(NOTED_VALUES).for_each(|value| fields.add(name, start(value)));
    }
    let row = (
        (spam::form_id.eq(form.id), spam::mark.eq(mark), spam::created_at.eq(tx.now)),
        (spam::language.eq(sender.language.name()), spam::fields.eq(db::json(&fields)?)),
    );
    sql!(tx, |c| diesel::insert_into(spam::table).values(row).on_conflict_do_nothing().execute(c))?;
    let of_form = spam::table.filter(spam::form_id.eq(form.id));
    let too_old = of_form.select(spam::id).order(spam::id.desc()).offset(KEPT);
    if let Some(id) = sql!(tx, |c| too_old.first::<i64>(c)).optional()? {
        sql!(tx, |c| diesel::delete(of_form.filter(spam::id.le(id))).execute(c))?;
    }
    Ok(Receipt { id: ResponseId(0), link: "held".into(), status: Status::Pending })
}

pub fn count(db: &mut Db, form: FormId) -> Result<i64> {
    Ok(sql!(db, |c| spam::table.filter(spam::form_id.eq(form)).count().get_result(c))?)
}

/// Newest first.
pub fn list(db: &mut Db, form: FormId) -> Result<Vec<Spam>> {
    let of_form = spam::table.filter(spam::form_id.eq(form)).order(spam::id.desc());
    let rows: Vec<(i64, Moment, String, String)> =
        sql!(db, |c| of_form.select((spam::id, spam::created_at, spam::language, spam::fields)).load(c))?;
    let read = |(id, created_at, language, fields): (_, _, String, String)| {
        Ok(Spam { id, created_at, language: db::known(Language::named(&language))?, fields: db::parse(&fields)? })
    };
    rows.into_iter().map(read).collect()
}

/// Takes it off the list, to be submitted as a host's own reply would be: past the deadline, under the same seats.
pub fn take(tx: &mut Tx, form: Arc<Form>, id: i64, host: String) -> Result<(Submission, Arc<Fields>)> {
    let Spam { mut fields, language, .. } =
        list(tx, form.id)?.into_iter().find(|spam| spam.id == id).ok_or(Error::NotFound)?;
    let is_file = |name: &str| {
        form.definition.question(name.split('.').next().unwrap_or_default()).is_some_and(|it| it.kind == Kind::File)
    };
    let (names, tokens): (Vec<String>, Vec<String>) =
        fields.pairs().filter(|(name, _)| is_file(name)).map(|(name, token)| (name.into(), token.into())).unzip();
    let files = uploads::attachments(tx, form.id, &tokens)?;
    // Files that no response claims are kept only for a day.
    names
        .iter()
        .zip(&tokens)
        .filter(|(_, token)| !files.contains_key(*token))
        .for_each(|(name, _)| fields.remove(name));
    delete(tx, form.id, Some(id))?;
    let (shown, fields) = (Some(fields.has("_shown")), Arc::new(fields));
    let sender = Sender { author: Author::Host(host), language, shown, files, ..Sender::default() };
    Ok((Submission::read(form, fields.clone(), sender, None)?, fields))
}

/// One of a form's, or all.
pub fn delete(tx: &mut Tx, form: FormId, id: Option<i64>) -> Result<()> {
    let (first, last) = id.map_or((0, i64::MAX), |id| (id, id));
    let chosen = spam::table.filter(spam::form_id.eq(form)).filter(spam::id.between(first, last));
    sql!(tx, |c| diesel::delete(chosen).execute(c))?;
    Ok(())
}

pub fn prune(tx: &mut Tx) -> Result<()> {
    let old = spam::table.filter(spam::created_at.lt(tx.now - DAY * DAYS_KEPT));
    sql!(tx, |c| diesel::delete(old).execute(c))?;
    Ok(())
}
