//! Files that guests attach. One is stored as soon as it arrives, so that a mistake elsewhere in the form does not
//! lose it, and it expires unless a response claims it.

use std::collections::HashMap;

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::db::schema::{file_contents, files};
use crate::db::{Db, Tx};
use crate::forms::{Form, FormId};
use crate::moment::{DAY, HOUR, Moment};
use crate::questions::{Attachment, Question, Reply};
use crate::words::Message;
use crate::{Error, Result, text};

pub const MAX_SIZE: usize = 10 << 20;

/// SUM gives a different type on each database.
const TOTAL_SIZE: &str = "CAST(COALESCE(SUM(size), 0) AS BIGINT)";

/// Names a file by what its content shows it to be, whatever the sender claims.
pub fn identify(question: &Question, token: String, typed_name: &str, content: &[u8]) -> Result<Attachment, Message> {
    let (media_type, extension) = infer::get(content).map_or(("", ""), |kind| (kind.mime_type(), kind.extension()));
    question.accept.check(media_type)?;
    let name = text::line(typed_name.rsplit(['/', '\\']).next().unwrap_or_default());
    let name =
        text::line_within(&name.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), ""), 255)?;
    let typed_extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let is_named_right =
        typed_extension == extension || matches!((&*typed_extension, extension), ("jpeg", "jpg") | ("heic", "heif"));
    let name = if is_named_right { name } else { format!("{name}.{extension}") };
    Ok(Attachment { file: token, name, media_type: media_type.into(), size: content.len() as u64 })
}

/// Stores a file that is not submitted yet. `field` is where a refusal is shown.
pub fn hold(tx: &mut Tx, form: &Form, field: &str, attachment: &Attachment, content: &[u8]) -> Result<()> {
    check_room(tx, form, field, attachment.size)?;
    let has_room = |tx: &mut Tx| -> Result<bool> {
        let pending = files::table.filter(files::response_id.is_null()).select(sql::<BigInt>(TOTAL_SIZE));
        Ok(sql!(tx, |c| pending.get_result::<i64>(c))? as u64 + attachment.size <= tx.config.pending_upload_storage)
    };
    if !has_room(tx)? {
        delete_pending_before(tx, tx.now - HOUR)?;
        if !has_room(tx)? {
            return Err(Error::invalid(field, say!("files-busy")));
        }
    }
    let row = (
        (files::token.eq(&attachment.file), files::form_id.eq(form.id), files::created_at.eq(tx.now)),
        (
            files::name.eq(&attachment.name),
            files::media_type.eq(&attachment.media_type),
            files::size.eq(attachment.size as i64),
        ),
    );
    if sql!(tx, |c| diesel::insert_into(files::table).values(row).on_conflict_do_nothing().execute(c))? == 1 {
        let row = (file_contents::token.eq(&attachment.file), file_contents::content.eq(content));
        sql!(tx, |c| diesel::insert_into(file_contents::table).values(row).execute(c))?;
    }
    Ok(())
}

/// Those of `tokens` that are files of this form. A token is a secret, so knowing it is the right to attach it.
pub fn attachments(db: &mut Db, form: FormId, tokens: &[String]) -> Result<HashMap<String, Attachment>> {
    let query = files::table.filter(files::form_id.eq(form)).filter(files::token.eq_any(tokens));
    let rows: Vec<(String, String, String, i64)> =
        sql!(db, |c| query.select((files::token, files::name, files::media_type, files::size)).load(c))?;
    Ok(rows
        .into_iter()
        .map(|(file, name, media_type, size)| (file.clone(), Attachment { file, name, media_type, size: size as u64 }))
        .collect())
}

/// Gives a response the files that it names. One that another response has is copied by nobody and shared by nobody.
pub fn claim(tx: &mut Tx, form: &Form, response: i64, reply: &Reply) -> Result<()> {
    for (field, attachment) in reply.attachments() {
        let file = files::table.find(&attachment.file);
        match sql!(tx, |c| file.select(files::response_id).first::<Option<i64>>(c)).optional()? {
            Some(Some(owner)) if owner == response => {}
            Some(None) => {
                check_room(tx, form, field, attachment.size)?;
                sql!(tx, |c| diesel::update(file).set(files::response_id.eq(response)).execute(c))?;
            }
            _ => return Err(Error::invalid(field, say!("file-expired"))),
        }
    }
    Ok(())
}

fn check_room(tx: &mut Tx, form: &Form, field: &str, size: u64) -> Result<()> {
    let submitted = files::table.filter(files::response_id.is_not_null()).filter(files::form_id.eq(form.id));
    let of_form: i64 = sql!(tx, |c| submitted.select(sql::<BigInt>(TOTAL_SIZE)).get_result(c))?;
    if of_form as u64 + size > u64::from(form.settings.upload_limit_mib) << 20
        || submitted_bytes(tx)? + size > tx.config.upload_storage
    {
        return Err(Error::invalid(field, say!("files-full")));
    }
    Ok(())
}

pub fn submitted_bytes(db: &mut Db) -> Result<u64> {
    let submitted = files::table.filter(files::response_id.is_not_null()).select(sql::<BigInt>(TOTAL_SIZE));
    Ok(sql!(db, |c| submitted.get_result::<i64>(c))? as u64)
}

/// The name and bytes of one of a response's files.
pub fn content(db: &mut Db, response: i64, token: &str) -> Result<(String, Vec<u8>)> {
    let query =
        files::table.find(text::line(token)).filter(files::response_id.eq(response)).inner_join(file_contents::table);
    sql!(db, |c| query.select((files::name, file_contents::content)).first(c)).optional()?.ok_or(Error::NotFound)
}

pub fn expire(tx: &mut Tx) -> Result<()> {
    delete_pending_before(tx, tx.now - DAY)
}

fn delete_pending_before(tx: &mut Tx, moment: Moment) -> Result<()> {
    let old = files::table.filter(files::response_id.is_null()).filter(files::created_at.lt(moment));
    sql!(tx, |c| diesel::delete(old).execute(c))?;
    Ok(())
}

/// For a response that is merged into another.
pub fn hand_over(tx: &mut Tx, from: i64, to: i64) -> Result<()> {
    let theirs = files::table.filter(files::response_id.eq(from));
    sql!(tx, |c| diesel::update(theirs).set(files::response_id.eq(to)).execute(c))?;
    Ok(())
}
