//! A form's short link. It names the form's row, so it outlives a change of slug, and is as hard to guess as one.

use crate::db::Db;
use crate::forms::{self, Form, FormId};
use crate::tokens::{self, Signer};
use crate::{Error, Result};

const SECRET_LENGTH: usize = 6;

pub fn path(signer: &Signer, form: &Form) -> String {
    format!("/s/{}", code(signer, form))
}

/// Only a published form. People type codes from posters, so capitals pass.
pub fn find(db: &mut Db, signer: &Signer, typed: &str) -> Result<Form> {
    let typed = typed.to_ascii_lowercase();
    let id = typed.get(..typed.len().saturating_sub(SECRET_LENGTH)).and_then(tokens::read_number);
    let form = forms::find(db, FormId(id.ok_or(Error::NotFound)?))?;
    Some(form)
        .filter(|form| form.settings.published && tokens::same(&code(signer, form), &typed))
        .ok_or(Error::NotFound)
}

fn code(signer: &Signer, form: &Form) -> String {
    // The top bit is cleared and the next is set, so that the number is positive and long enough.
    let bits = tokens::short(&signer.digest("short-link", &[form.uid.as_bytes()])) & i64::MAX | 1 << 62;
    let secret = tokens::spell_number(bits);
    tokens::spell_number(form.id.0) + &secret[secret.len() - SECRET_LENGTH..]
}
