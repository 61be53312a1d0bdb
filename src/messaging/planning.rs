//! A host's mailing before it goes out: checking it, and showing what it would be.

use super::{Addressed, Audience, Composer};
use crate::db::{Db, Tx};
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::{Form, Openness};
use crate::invitations::{self, Invitation};
use crate::moment::Moment;
use crate::outbox::mailings::{Mailing, MailingKind};
use crate::outbox::{Job, Notice};
use crate::results::Filter;
use crate::{Error, Result, text};

pub struct Preview {
    pub by_mail: i64,
    pub by_hand: i64,
    /// As the first of them would get it.
    pub sample: Option<Addressed>,
}

/// Reads `kind`, `subject`, `body`, `send_at`, and the audience's `to`, `tag` and filter.
pub fn read(db: &mut Db, form: &Form, fields: &Fields, now: Moment) -> Result<Mailing> {
    let mut problems = Problems::default();
    let kind = MailingKind::named(fields.one("kind"))
        .filter(|kind| !matches!(kind, MailingKind::Changed | MailingKind::Cancelled));
    let kind =
        problems.check("kind", kind.ok_or("Set kind to invitation, reminder, missing or message.")).unwrap_or_default();
    let subject = problems.check("subject", text::line_within(fields.one("subject"), 200));
    let body = problems.check("body", text::paragraphs_within(fields.one("body"), 10_000));
    for (field, _) in [("subject", &subject), ("body", &body)]
        .into_iter()
        .filter(|(_, text)| kind == MailingKind::Message && text.as_deref() == Some(""))
    {
        problems.add(field, format!("A message needs a {field}."));
    }
    let send_at = if fields.has("send_at") {
        problems.check("send_at", form.schedule.resolve(fields.one("send_at")))
    } else {
        None
    };
    let audience = fields
        .pairs()
        .filter(|(name, value)| (["to", "tag"].contains(name) || Filter::FIELDS.contains(name)) && !value.is_empty())
        .collect();
    let mailing = Mailing {
        form: form.id,
        kind,
        audience,
        subject: subject.unwrap_or_default(),
        body: body.unwrap_or_default(),
        send_at: send_at.unwrap_or(now).max(now),
        ..Mailing::default()
    };
    let is_to_replies = !matches!(Audience::read(db, form, &mailing.audience)?, Audience::Invitations { .. });
    if kind == MailingKind::Missing && mailing.audience.one("to") != "lacking" {
        problems.add("to", "A request for answers goes to those who lack some. Set “to” to lacking.");
    }
    if mailing.audience.one("to") == "lacking" && mailing.audience.pairs().count() > 1 {
        problems.add("to", "It goes to everyone whose reply lacks an answer, so it takes no tag or filter.");
    }
    if kind == MailingKind::Invitation && is_to_replies {
        problems.add("to", "An invitation goes to people on the guest list who have not replied.");
    }
    if send_at.is_some_and(|send_at| send_at + crate::moment::MINUTE < now) {
        problems.add("send_at", "That time has passed. Leave it empty to send now.");
    } else if !super::audience::is_timely(&mailing, form, mailing.send_at) {
        problems.add("send_at", "That would go out too late: by then the event has begun, is over, or is cancelled.");
    }
    if kind == MailingKind::Reminder && !is_to_replies && form.openness(mailing.send_at) == Openness::Closed {
        problems.add("send_at", "Replies will have closed by then. Choose an earlier time.");
    }
    check_published(form).and(problems.or(mailing))
}

fn check_published(form: &Form) -> Result<()> {
    match form.openness(Moment::now()) {
        Openness::Draft => Err(Error::conflict("Publish first. Until then, guests’ links lead nowhere.")),
        _ => Ok(()),
    }
}

/// Sends one invitation, or sends it again.
pub fn invite(tx: &mut Tx, form: &Form, invitation: &Invitation) -> Result<()> {
    check_published(form)?;
    if invitation.revoked {
        return Err(Error::conflict("That invitation is revoked. Give it a new link first."));
    }
    invitations::mark_invited(tx, invitation.id)?;
    invitation.job(Notice::Mailing(MailingKind::Invitation)).enqueue(tx)
}

impl Composer<'_> {
    pub fn preview(&mut self, form: &Form, mailing: &Mailing) -> Result<Preview> {
        let (mut by_mail, mut by_hand, mut first) = (0, 0, None::<Job>);
        let can_mail = self.config.mail.is_some();
        Audience::read(self.db, form, &mailing.audience)?.each(self.db, mailing.kind, |job| {
            *if can_mail && job.recipient.is_some() { &mut by_mail } else { &mut by_hand } += 1;
            first.get_or_insert(job);
        })?;
        let sample = first.map_or(Ok(None), |job| self.for_guest(&job, Some(mailing)));
        Ok(Preview { by_mail, by_hand, sample: self.signed(sample)? })
    }
}
