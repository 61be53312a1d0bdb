//! Mail to hosts, in English like their pages.

use super::{Addressed, Composer};
use crate::accounts::{self, resets};
use crate::forms::{self, Form, Notify, Status, Tally};
use crate::mail::Letter;
use crate::moment::{HOUR, Moment};
use crate::outbox::records::Record;
use crate::outbox::{Job, Notice};
use crate::responses::{self, Response, ResponseId};
use crate::{Error, Result, text};

/// A digest names this many replies, and counts the rest.
const NAMED: i64 = 30;

impl Composer<'_> {
    pub(super) fn for_host(&mut self, job: &Job) -> Result<Option<Addressed>> {
        let form = forms::find(self.db, job.form.ok_or(Error::NotFound)?)?;
        let (title, replies) = (&form.settings.title, format!("{}/responses", form.host_path()));
        let letter = match &job.notice {
            Notice::Contact { name, email, message } => Letter {
                subject: format!("A message about {title}"),
                heading: "A guest has written to you".into(),
                paragraphs: vec![
                    message.clone(),
                    "They do not know your address. Answering this mail shows it to them.".into(),
                ],
                facts: vec![
                    ("From".into(), format!("{}, {email} (not verified)", text::isolated(name, false))),
                    ("About".into(), title.clone()),
                ],
                reply_to: Some(email.clone()),
                ..Letter::default()
            },
            Notice::Digest { .. } if form.settings.notify != Notify::Digest => return Ok(None),
            Notice::Digest { since } => {
                Letter { buttons: vec![("See all replies".into(), self.url(&replies))], ..self.digest(&form, *since)? }
            }
            _ => {
                let response = responses::find(self.db, form.id, ResponseId(job.response.ok_or(Error::NotFound)?))?;
                let heading = if response.revision == 0 { "A new reply" } else { "A changed reply" };
                Letter {
                    subject: format!("{heading}: {title}"),
                    heading: heading.into(),
                    paragraphs: vec![line(&form, &response)],
                    facts: self.counts(&form)?,
                    buttons: vec![("See the reply".into(), self.url(&format!("{replies}/{}", response.id)))],
                    ..Letter::default()
                }
            }
        };
        let links = vec![("Choose which mail you get".into(), self.url(&format!("{}/settings", form.host_path())))];
        Ok(Some(Addressed {
            letter: Letter { links, ..letter },
            email: Some(accounts::email_of(self.db, form.owner)?),
            ..Addressed::default()
        }))
    }

    fn digest(&mut self, form: &Form, since: Moment) -> Result<Letter> {
        let (total, latest) = responses::changed_since(self.db, form.id, since, NAMED)?;
        let heading = text::count(total, "new or changed reply", "new or changed replies");
        let more = (total > NAMED).then(|| format!("and {} more", total - NAMED));
        let lines: Vec<_> = latest.iter().map(|response| line(form, response)).chain(more).collect();
        Ok(Letter {
            subject: format!("{heading}: {}", form.settings.title),
            heading,
            paragraphs: vec![lines.join("\n")],
            facts: self.counts(form)?,
            ..Letter::default()
        })
    }

    fn counts(&mut self, form: &Form) -> Result<Vec<(String, String)>> {
        let tally = Tally::of(self.db, form.id)?;
        if !form.is_event() {
            return Ok(vec![("Replies".into(), tally.responses.to_string())]);
        }
        let shown = Status::ALL.iter().filter(|status| **status == Status::Going || tally.people(**status) > 0);
        Ok(shown.map(|status| (status.title().into(), tally.people(*status).to_string())).collect())
    }

    pub(super) fn alert(&self, job: &Job, title: &str, advice: &str) -> Addressed {
        let heading = title.trim_end_matches('.').to_string();
        let letter = Letter {
            subject: heading.clone(),
            heading,
            paragraphs: vec![advice.into(), "You get this as an admin, and only once while it lasts.".into()],
            buttons: vec![("Open the protection page".into(), self.url("/host/protection"))],
            ..Letter::default()
        };
        Addressed { letter, email: job.recipient.clone(), ..Addressed::default() }
    }

    pub(super) fn team_invitation(&mut self, job: &Job, id: i64) -> Result<Addressed> {
        let invitation = crate::team::invitations::find(self.db, id, self.now)?;
        let inviter = accounts::email_of(self.db, invitation.inviter)?;
        let heading = format!("Join the team of {}", accounts::organization::find(self.db)?.name);
        let letter = Letter {
            subject: heading.clone(),
            heading,
            paragraphs: vec![
                format!(
                    "{inviter} invites you to be {}: to plan events, and see who is coming.",
                    invitation.role_phrase()
                ),
                "The link works once, for a week. If this is not for you, ignore this mail.".into(),
            ],
            buttons: vec![("Choose a password and join".into(), self.url(&invitation.path()))],
            reply_to: Some(inviter),
            ..Letter::default()
        };
        Ok(Addressed { letter, email: job.recipient.clone(), ..Addressed::default() })
    }

    pub(super) fn password_reset(&mut self, record: &Record) -> Result<Option<Addressed>> {
        let email =
            record.job.recipient.clone().filter(|_| self.now < record.created_at + HOUR).ok_or(Error::NotFound)?;
        let path = resets::path(self.db, self.signer, &email, record.created_at)?;
        let letter = Letter {
            subject: "Choose a new password".into(),
            heading: "Choose a new password".into(),
            paragraphs: vec!["This link works once, for an hour. If you did not ask for it, ignore this mail: your password stays as it is.".into()],
            buttons: vec![("Choose a new password".into(), self.url(&path))],
            ..Letter::default()
        };
        Ok(Some(Addressed { letter, email: Some(email), ..Addressed::default() }))
    }
}

fn line(form: &Form, response: &Response) -> String {
    if !form.is_event() {
        return response.title();
    }
    let name = text::isolated(&response.title(), false);
    // A paragraph takes its direction from its first letter, unless this mark comes before.
    let mark = if name.starts_with('\u{2068}') { "\u{200e}" } else { "" };
    format!("{mark}{name}: {}, {}", response.status, text::count(response.reply.party(), "person", "people"))
}
