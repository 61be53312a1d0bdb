//! Sent fields on their way to the store, already checked against the form.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Approval, Author, Response};
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::forms::{Access, Form};
use crate::invitations::Invitation;
use crate::questions::{Attending, Reading, Reply, Rules, Sanitized};
use crate::words::Language;
use crate::{Error, Result, text, tokens};

/// Who sends a reply, and what that allows.
#[derive(Debug, Default, Clone)]
pub struct Sender {
    pub author: Author,
    /// A host's explicit leave to exceed the capacity and an option's places.
    pub overrides: bool,
    /// Of the page that they replied on.
    pub language: Language,
    /// Whether they agree to be named on the event's page, if they were asked.
    pub shown: Option<bool>,
    pub invitation: Option<Invitation>,
    /// An address that they have proved on this device.
    pub verified: Option<EmailAddress>,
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

    /// An address that is known to be theirs, and so is not asked for.
    fn known_email(&self) -> Option<&EmailAddress> {
        self.verified.as_ref().or_else(|| self.invitation.as_ref()?.invitee.email.as_ref())
    }

    /// Whether a guest may make a new reply.
    pub fn check_access(&self, form: &Form) -> Result<()> {
        match form.settings.access {
            _ if self.invitation.is_some() => Ok(()),
            Access::Invited => Err(Error::Forbidden(say!("invited-only"))),
            Access::Verified if self.verified.is_none() => Err(Error::Forbidden(say!("verify-first"))),
            Access::Open | Access::Verified => Ok(()),
        }
    }

    /// Records on a response what is known of its sender.
    pub(super) fn vouch_for(&self, response: &mut Response, earlier: Option<&Response>) {
        let email = response.reply.email.as_ref();
        response.verified = email.is_some()
            && (email == self.known_email()
                || earlier.is_some_and(|earlier| earlier.verified && earlier.reply.email.as_ref() == email));
        if self.is_guest() || earlier.is_none() {
            response.language = self.language;
        }
        response.shown = self.shown.unwrap_or(response.shown);
        response.invitation = response.invitation.or(self.invitation.as_ref().map(|invitation| invitation.id));
        if !self.is_guest() && earlier.is_none() {
            response.approval = Approval::Approved;
        } else if response.approval == Approval::Refused && response.reply.coming().next().is_some() {
            response.approval = Approval::Undecided;
        }
    }

    /// `earlier` is the response being changed.
    pub fn rules(&self, form: &Form, earlier: Option<&Response>) -> Rules {
        let mut rules = Rules { files: self.files.clone(), ..form.rules() };
        let proved = earlier
            .filter(|earlier| earlier.verified && self.is_guest())
            .and_then(|earlier| earlier.reply.email.as_ref());
        rules.email = proved.or_else(|| self.known_email()).cloned();
        if let Some(Invitation { invitee, .. }) = &self.invitation {
            (rules.members, rules.tags, rules.asks_name) = (invitee.members.clone(), invitee.tags.clone(), true);
            rules.max_guests = invitee.extra_guests as usize;
        }
        if let Some(earlier) = earlier {
            // A host who corrects a reply does not have to answer, or consent, in the guest's place.
            let is_unanswered = |key: &&String| !earlier.reply.all_answers().any(|(answered, _)| answered == *key);
            let asked = form.definition.questions().iter().map(|question| &question.key);
            rules.excused = asked.filter(|_| !self.is_guest()).filter(is_unanswered).cloned().collect();
            // A lowered allowance does not take away plus-ones who were already named.
            rules.max_guests = rules.max_guests.max(earlier.reply.guest_rows(&rules));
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

    /// The same fields as a reply to another date, if they are one. An invitation is to its own date alone.
    pub fn for_date(&self, date: Arc<Form>) -> Option<Self> {
        self.sender
            .invitation
            .is_none()
            .then(|| Self::read(date, self.fields.clone(), self.sender.clone(), None).ok())?
    }

    pub fn language(&self) -> Language {
        self.sender.language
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

    /// The revision of the response that the edit form was opened on.
    pub(super) fn seen_revision(&self) -> Option<i64> {
        self.fields.one("_revision").parse().ok()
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
