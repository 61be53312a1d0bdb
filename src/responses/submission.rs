//! Sent fields on their way to the store, already checked against the form.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Author, Response};
use crate::fields::Fields;
use crate::forms::Form;
use crate::questions::{Attending, Reading, Reply, Rules, Sanitized};
use crate::{Error, Result, text, tokens};

/// Who sends a reply, and what that allows.
#[derive(Debug, Default, Clone)]
pub struct Sender {
    pub author: Author,
    /// A host's explicit leave to exceed the capacity and an option's places.
    pub overrides: bool,
    /// The stored files that the fields name.
    pub files: std::collections::HashMap<String, crate::questions::Attachment>,
}

pub struct Submission {
    pub(super) form: Arc<Form>,
    pub(super) sender: Sender,
    pub identity: Option<Identity>,
    fields: Arc<Fields>,
    sanitized: Sanitized,
}

/// What makes two submissions the same one.
#[derive(Debug, Clone)]
pub struct Identity {
    pub submission: String,
    pub digest: i64,
}

impl Identity {
    pub(super) fn mark(&self) -> i64 {
        tokens::short(&Sha256::digest(&self.submission)) ^ self.digest
    }
}

impl Sender {
    pub fn is_guest(&self) -> bool {
        self.author == Author::Guest
    }

    /// `earlier` is the response being changed.
    pub fn rules(&self, form: &Form, earlier: Option<&Response>) -> Rules {
        let mut rules = Rules { files: self.files.clone(), ..form.rules() };
        if let Some(earlier) = earlier {
            // A lowered allowance does not take away plus-ones who were already named.
            rules.max_guests = rules.max_guests.max(earlier.reply.plus_ones().count());
            rules.files.extend(
                earlier.reply.attachments().map(|(_, attachment)| (attachment.file.clone(), attachment.clone())),
            );
        }
        rules
    }
}

impl Submission {
    pub fn read(form: Arc<Form>, fields: Arc<Fields>, sender: Sender, earlier: Option<&Response>) -> Result<Self> {
        let sanitized = Reading::of(&form.definition, &sender.rules(&form, earlier), &fields).finish()?;
        Ok(Self { identity: Self::identity_of(&fields)?, form, fields, sender, sanitized })
    }

    /// A fresh `_submission`. The time before its random part keeps new entries together in the index.
    pub fn new_id() -> String {
        format!("{:011x}{}", crate::moment::Moment::now().0, tokens::random())
    }

    /// Made from the fields and not from the answers, so that it outlives a change to the form.
    pub fn identity_of(fields: &Fields) -> Result<Option<Identity>> {
        let submission = fields.one("_submission");
        if submission.is_empty() {
            return Ok(None);
        }
        if !(22..=64).contains(&submission.chars().count()) || submission.contains(char::is_control) {
            return Err(Error::invalid("_submission", say!("submission-malformed")));
        }
        let mut hash = Sha256::new();
        for (name, value) in fields.pairs().filter(|(name, _)| !name.starts_with('_') || *name == "_members") {
            let value = text::paragraphs(value);
            if !value.is_empty() {
                [name, "\0", &value, "\0"].iter().for_each(|part| hash.update(part));
            }
        }
        Ok(Some(Identity { submission: submission.to_string(), digest: tokens::short(&hash.finalize()) }))
    }

    /// The reply under `form`, which the host may have changed since the fields were read.
    pub(super) fn reply_under(self, form: &Form, earlier: Option<&Response>) -> Result<(Reply, Attending, Sender)> {
        let sanitized = if form.revision == self.form.revision {
            self.sanitized
        } else {
            Reading::of(&form.definition, &self.sender.rules(form, earlier), &self.fields).finish()?
        };
        let (reply, attending) = sanitized.into_parts();
        Ok((reply, attending, self.sender))
    }
}
