//! Mail to guests. No letter holds anything that a guest typed, so a stranger cannot use a form to send their own
//! words to someone else's inbox. Names come only from the host's guest list.

use super::audience::is_timely;
use super::{Addressed, Composer};
use crate::email::EmailAddress;
use crate::forms::calendar::{self, Attendee};
use crate::forms::{self, Form, Openness, Status};
use crate::invitations::{self, Invitation};
use crate::mail::{Letter, Ticket};
use crate::outbox::mailings::{self, Mailing, MailingKind};
use crate::outbox::{Job, Notice};
use crate::questions::Kind;
use crate::responses::{self, Response, ResponseId};
use crate::words::Words;
use crate::{Error, Result, checkin, verification};

/// A guest, and the event as they may see it.
struct Guest {
    form: Form,
    response: Option<Response>,
    invitation: Option<Invitation>,
    email: Option<EmailAddress>,
    words: &'static Words,
}

impl Composer<'_> {
    /// `unsaved` stands in for the job's mailing in a preview.
    pub(super) fn for_guest(&mut self, job: &Job, unsaved: Option<&Mailing>) -> Result<Option<Addressed>> {
        let form = forms::find(self.db, job.form.ok_or(Error::NotFound)?)?;
        let response = job.response.map(|id| responses::find(self.db, form.id, ResponseId(id))).transpose()?;
        let invitation = job.invitation.map(|id| invitations::find(self.db, form.id, id)).transpose()?;
        let email = match (&response, &invitation) {
            (_, Some(invitation)) if invitation.revoked => return Ok(None),
            (Some(response), _) => response.reply.email.clone(),
            (_, Some(invitation)) => invitation.invitee.email.clone(),
            _ => job.recipient.clone(),
        };
        // A private link never goes to an address that has been corrected since.
        if job.recipient.is_some() && email != job.recipient {
            return Ok(None);
        }
        let language = response.as_ref().map(|response| response.language);
        let guest = Guest {
            words: Words::of(language.or(job.language).or(form.settings.language).unwrap_or_default()),
            form: form.seen_by(response.as_ref().map(Response::viewer).unwrap_or_default()),
            response,
            invitation,
            email,
        };
        let letter = match &job.notice {
            Notice::Code { verification } => Some(self.code(&guest, *verification)?),
            Notice::LostLink => self.lost_link(&guest)?,
            Notice::Mailing(kind) => {
                let saved = job.mailing.map(|id| mailings::find(self.db, id)).transpose()?;
                self.mailing(
                    &guest,
                    &saved.or_else(|| unsaved.cloned()).unwrap_or(Mailing { kind: *kind, ..Mailing::default() }),
                )?
            }
            notice => self.standing(&guest, notice),
        };
        let letter = match (letter, &guest.response) {
            (Some(letter), Some(reply)) if job.notice == Notice::Confirmation => {
                self.with_dates(letter, &guest.form, reply)?
            }
            (letter, _) => letter,
        };
        let is_unverified =
            job.notice == Notice::Confirmation && guest.response.as_ref().is_some_and(|response| !response.verified);
        Ok(letter.map(|letter| Addressed {
            // The letters that put the event in a calendar are those that a guest looks for at the door.
            letter: Letter {
                language: guest.words.language,
                ticket: letter.calendar.as_ref().and_then(|_| guest.ticket()),
                ..letter
            },
            name: guest.name(),
            phone: guest.phone(),
            email: guest.email,
            is_unverified,
        }))
    }

    /// Where a reply stands.
    fn standing(&self, guest: &Guest, notice: &Notice) -> Option<Letter> {
        let (words, form, response) = (guest.words, &guest.form, guest.response.as_ref()?);
        let is_stale = form.settings.cancelled || form.schedule.is_over(self.now);
        let state = match (notice, response.status) {
            _ if is_stale => return None,
            (Notice::Promoted, Status::Going) => "promoted",
            (Notice::Approved, Status::Going) => "approved",
            (Notice::Promoted, _) => return None,
            _ => response.outcome(form),
        };
        let mut letter = self.about(guest, &words.get(&format!("outcome-{state}")));
        letter.paragraphs.push(words.get(&format!("mail-{state}")));
        if response.status == Status::Going {
            letter.paragraphs.extend(Some(form.settings.closing_message.clone()).filter(|message| !message.is_empty()));
        }
        // Someone who has changed their mind may have the event in their calendar from an earlier letter.
        if response.status == Status::Going || (response.status == Status::Declined && response.revision > 0) {
            self.attach_calendar(guest, &mut letter);
        }
        Some(letter)
    }

    fn mailing(&mut self, guest: &Guest, mailing: &Mailing) -> Result<Option<Letter>> {
        let (words, form) = (guest.words, &guest.form);
        let status = guest.response.as_ref().map(|response| response.status);
        // Their address on a reply made without their link counts too, or they would be asked to reply twice.
        let has_answered = match guest.invitation.as_ref().filter(|_| status.is_none()) {
            Some(invitation) if responses::find_own(self.db, form.id, Some(invitation), None)?.is_some() => true,
            Some(_) => !guest
                .email
                .as_ref()
                .map_or(Ok(Vec::new()), |email| responses::with_email(self.db, form.id, email))?
                .is_empty(),
            None => false,
        };
        let is_moot = match status {
            Some(status) => status == Status::Declined,
            None => matches!(form.openness(self.now), Openness::Closed),
        };
        let is_told_as_reply = has_answered && !matches!(mailing.kind, MailingKind::Invitation | MailingKind::Message);
        if is_told_as_reply || !is_timely(mailing, form, self.now) || (mailing.kind == MailingKind::Reminder && is_moot)
        {
            return Ok(None);
        }
        let purpose =
            if mailing.kind == MailingKind::Reminder && status.is_none() { "nudge" } else { mailing.kind.name() };
        let mut letter = self.about(
            guest,
            &if mailing.kind == MailingKind::Message {
                mailing.subject.clone()
            } else {
                words.get(&format!("mail-{purpose}-heading"))
            },
        );
        if !mailing.subject.is_empty() {
            letter.subject = mailing.subject.clone();
        }
        let host_words =
            if mailing.kind == MailingKind::Cancelled { &form.settings.cancel_message } else { &mailing.body };
        letter.paragraphs.extend((mailing.kind != MailingKind::Message).then(|| words.get(&format!("mail-{purpose}"))));
        letter
            .paragraphs
            .extend(host_words.split("\n\n").filter(|paragraph| !paragraph.is_empty()).map(str::to_string));
        if let Some(status @ (Status::Maybe | Status::Waitlisted | Status::Pending)) =
            status.filter(|_| mailing.kind == MailingKind::Reminder)
        {
            letter.paragraphs.push(words.get(&format!("mail-{status}")));
        }
        if let Some(time) =
            form.schedule.describe_closing(words).filter(|_| status.is_none() && !form.settings.cancelled)
        {
            letter.paragraphs.push(words.with("reply-by", "time", time));
        }
        if let Some(response) = guest.response.as_ref().filter(|response| {
            response.status == Status::Going && !matches!(mailing.kind, MailingKind::Message | MailingKind::Missing)
        }) {
            self.attach_calendar(guest, &mut letter);
            if mailing.kind == MailingKind::Reminder && form.is_event() {
                letter.buttons.push((
                    words.get("mail-cannot-come"),
                    self.url(&format!("{}?withdraw=ask#withdraw", response.path())),
                ));
            }
        }
        if let Some(response) = guest.response.as_ref().filter(|_| mailing.kind == MailingKind::Missing) {
            if responses::missing::lacking(form, response, guest.invitation.as_ref()).is_empty() {
                return Ok(None);
            }
            letter
                .buttons
                .insert(0, (words.get("mail-missing-button"), self.url(&format!("{}/missing", response.path()))));
        }
        letter.unsubscribe = guest.email.as_ref().map(|email| {
            (words.get("unsubscribe"), self.url(&format!("/u/{}", self.signer.seal("unsubscribe", email.as_str()))))
        });
        Ok(Some(letter))
    }

    /// What every letter about an event or form has: a greeting, the facts, and the guest's own link.
    fn about(&self, guest: &Guest, heading: &str) -> Letter {
        let (words, form) = (guest.words, &guest.form);
        let join = form.settings.online_link().map(|(url, _)| (words.get("join-online"), url.into()));
        let button = match (&guest.response, &guest.invitation) {
            (Some(response), _) => Some((words.get("see-reply"), response.path())),
            (_, invitation) => invitation.as_ref().map(|invitation| (words.get("open-invitation"), invitation.path())),
        };
        // The dates of a series share their title.
        let (title, day) = (&form.settings.title, form.series.and(form.schedule.first_day()));
        let name = day.map_or_else(|| title.clone(), |day| format!("{title} ({})", words.date(day)));
        Letter {
            subject: words.labelled(heading, &name),
            heading: heading.into(),
            paragraphs: guest
                .invitation
                .iter()
                .map(|invitation| words.with("greeting", "names", words.list(&invitation.invitee.members)))
                .collect(),
            facts: facts(form, words),
            buttons: button.into_iter().map(|(label, path)| (label, self.url(&path))).chain(join).collect(),
            ..Letter::default()
        }
    }

    fn attach_calendar(&self, guest: &Guest, letter: &mut Letter) {
        let Some(response) = &guest.response else { return };
        letter.calendar = self.calendar_file(guest.form.clone(), response);
        if response.status != Status::Declined {
            letter.links = calendar::links(&guest.form, &self.config.base_url.join(&guest.form.path()), guest.words);
        }
    }

    /// `form` is as the guest may see it.
    pub(super) fn calendar_file(&self, mut form: Form, response: &Response) -> Option<String> {
        let both = self.config.mail.as_ref().zip(response.reply.email.as_ref());
        let attendee =
            both.map(|(mail, email)| Attendee { organizer: mail.from.email.as_ref(), email: email.as_str() });
        // Their entry is replaced when their reply changes, as well as when the event does.
        form.sequence += response.revision;
        form.settings.cancelled |= response.status == Status::Declined;
        calendar::file(&form, &self.config.base_url, attendee)
    }

    fn code(&mut self, guest: &Guest, verification: i64) -> Result<Letter> {
        let (words, verification) = (guest.words, verification::find(self.db, verification, self.now)?);
        Ok(Letter {
            subject: words.with("mail-code-subject", "code", &verification.code),
            heading: words.get("mail-code-heading"),
            paragraphs: vec![words.with("mail-code", "title", &guest.form.settings.title)],
            buttons: vec![(words.get("confirm-address"), self.url(&verification.path()))],
            code: Some(verification.code),
            ..Letter::default()
        })
    }

    /// Whether there is anything to send is found out only here, so the asker learns nothing, even from the time taken.
    fn lost_link(&mut self, guest: &Guest) -> Result<Option<Letter>> {
        let (words, form, email) = (guest.words, guest.form.id, guest.email.as_ref().ok_or(Error::NotFound)?);
        let replies = responses::with_email(self.db, form, email)?
            .into_iter()
            .map(|response| (words.get("see-reply"), response.path()));
        let invitation = invitations::find_by_email(self.db, form, email)?
            .map(|invitation| (words.get("open-invitation"), invitation.path()));
        let mut letter = self.about(guest, &words.get("mail-lost-heading"));
        letter.paragraphs.push(words.get("mail-lost"));
        letter.buttons = invitation.into_iter().chain(replies).map(|(label, path)| (label, self.url(&path))).collect();
        Ok(Some(letter).filter(|letter| !letter.buttons.is_empty()))
    }
}

/// What, when and where.
pub(super) fn facts(form: &Form, words: &Words) -> Vec<(String, String)> {
    let when = form.schedule.describe(words).map(|(days, hours)| (words.get("fact-when"), format!("{days}\n{hours}")));
    let venue = Some(&form.settings.venue).filter(|venue| !venue.is_empty());
    let place = venue.map(|venue| (words.get("fact-where"), venue.clone()));
    let online = form.settings.online_link();
    let online = online.map(|(url, how)| (words.get("fact-online"), format!("{url}\n{how}").trim().into()));
    [(words.get("fact-what"), form.settings.title.clone())].into_iter().chain(when).chain(place).chain(online).collect()
}

impl Guest {
    fn name(&self) -> String {
        self.invitation
            .as_ref()
            .map(Invitation::name)
            .or_else(|| self.response.as_ref().map(Response::title))
            .unwrap_or_default()
    }

    fn ticket(&self) -> Option<Ticket> {
        let (words, response) = (self.words, self.response.as_ref()?);
        Some(Ticket {
            code: checkin::ticket_of(&self.form, response)?,
            heading: words.get("ticket"),
            note: if response.reply.party() > 1 { words.get("ticket-party-note") } else { words.get("ticket-note") },
            description: words.get("ticket-picture"),
        })
    }

    /// From the guest list, or else their first answer to a phone question.
    fn phone(&self) -> Option<String> {
        let mut asked = self.form.definition.questions().iter().filter(|question| question.kind == Kind::Phone);
        let answered = || {
            asked.find_map(|question| {
                self.response.as_ref()?.reply.answers.get(&question.key)?.choices().first().cloned()
            })
        };
        self.invitation.as_ref().and_then(|invitation| invitation.invitee.phone.clone()).or_else(answered)
    }
}
