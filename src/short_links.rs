//! A form's short link. It names the form's row, so it outlives a change of slug, and is as hard to guess as one.
//! A series has one too, which outlives any of its dates.

use crate::db::Db;
use crate::forms::{self, Form, FormId, SeriesId};
use crate::tokens::{self, Signer};
use crate::{Error, Result};

const SECRET_LENGTH: usize = 6;

pub fn path(signer: &Signer, form: &Form) -> String {
    format!("/s/{}", code(signer, form))
}

/// Only a published form. People type codes from posters, so capitals pass.
pub fn find(db: &mut Db, signer: &Signer, typed: &str) -> Result<Form> {
    let typed = typed.to_ascii_lowercase();
    let form = forms::find(db, FormId(row_in(&typed)?))?;
    Some(form)
        .filter(|form| form.settings.published && tokens::same(&code(signer, form), &typed))
        .ok_or(Error::NotFound)
}

pub fn series_path(signer: &Signer, series: SeriesId) -> String {
    format!("/s/{}/next", series_code(signer, series))
}

pub fn find_series(signer: &Signer, typed: &str) -> Result<SeriesId> {
    let typed = typed.to_ascii_lowercase();
    let series = SeriesId(row_in(&typed)?);
    tokens::same(&series_code(signer, series), &typed).then_some(series).ok_or(Error::NotFound)
}

fn row_in(code: &str) -> Result<i64> {
    code.get(..code.len().saturating_sub(SECRET_LENGTH)).and_then(tokens::read_number).ok_or(Error::NotFound)
}

fn code(signer: &Signer, form: &Form) -> String {
    spell(form.id.0, tokens::short(&signer.digest("short-link", &[form.uid.as_bytes()])))
}

fn series_code(signer: &Signer, series: SeriesId) -> String {
    spell(series.0, tokens::short(&signer.digest("series-link", &[series.0.to_le_bytes().as_slice()])))
}

fn spell(row: i64, signature: i64) -> String {
    // The top bit is cleared and the next is set, so that the number is positive and long enough.
    let secret = tokens::spell_number(signature & i64::MAX | 1 << 62);
    tokens::spell_number(row) + &secret[secret.len() - SECRET_LENGTH..]
}
