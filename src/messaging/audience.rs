//! Who a mailing is for, and the writing of its jobs.

use crate::db::{Db, Tx};
use crate::fields::Fields;
use crate::forms::{self, Form, Status};
use crate::invitations::{self, InvitationId, Standing};
use crate::outbox::mailings::{self, Mailing, MailingKind};
use crate::outbox::{Job, Notice};
use crate::responses::ResponseId;
use crate::responses::selection::CHUNK;
use crate::results::{Filter, Results};
use crate::{Error, Result, text};

pub enum Audience {
    Replies {
        filter: Filter,
        declined_too: bool,
        tagged: Option<invitations::Selection>,
    },
    Invitations {
        selection: invitations::Selection,
        invited_only: bool,
    },
    /// Those whose replies lack an answer.
    Lacking(Box<Form>),
}

/// One guest's job, and their id among their like.
type Recipient = (i64, Job);

impl Audience {
    pub fn read(db: &mut Db, form: &Form, query: &Fields) -> Result<Self> {
        let tag = text::line(query.one("tag")).to_lowercase();
        let selection =
            |standing| invitations::Selection { tag: tag.clone(), ..invitations::Selection::of(form.id, standing) };
        let invitations =
            |standing, invited_only| Ok(Self::Invitations { selection: selection(standing), invited_only });
        match query.one("to") {
            to @ ("replies" | "coming") => Ok(Self::Replies {
                filter: Filter::read(&Results::of(db, form.clone())?, query)?,
                declined_too: to == "replies",
                tagged: (!tag.is_empty()).then(|| selection(Standing::Any)),
            }),
            "lacking" => Ok(Self::Lacking(Box::new(form.clone()))),
            "uninvited" => invitations(Standing::Uninvited, false),
            "unanswered" => invitations(Standing::Unanswered, false),
            "awaited" => invitations(Standing::Unanswered, true),
            _ => Err(Error::invalid(
                "to",
                "Choose who gets it: replies, coming, uninvited, unanswered, awaited or lacking.",
            )),
        }
    }

    /// The recipients among the next chunk of guests, and where the chunk after it starts.
    fn chunk(&self, db: &mut Db, notice: &Notice, after: i64) -> Result<(Vec<Recipient>, Option<i64>)> {
        match self {
            Self::Replies { filter, declined_too, tagged } => {
                // If the door was never used, a scheduled "we missed you" must not go to everyone who came.
                if filter.selection.attendance.is_some() && forms::Tally::of(db, filter.selection.form)?.arrived == 0 {
                    return Ok((Vec::new(), None));
                }
                let chunk = filter.selection.after(db, ResponseId(after), CHUNK)?;
                let chosen = chunk.iter().filter(|response| {
                    filter.matches(response) && (*declined_too || response.status != Status::Declined)
                });
                let invited: Vec<_> = chunk.iter().filter_map(|response| response.invitation).collect();
                let tagged = tagged.as_ref().map(|tagged| tagged.among(db, &invited)).transpose()?;
                let chosen = chosen.filter(|response| {
                    tagged.as_ref().is_none_or(|tagged| response.invitation.is_some_and(|id| tagged.contains(&id)))
                });
                // Nobody can be told who gave neither a name nor an address.
                let chosen =
                    chosen.filter(|response| !response.reply.name.is_empty() || response.reply.email.is_some());
                Ok((
                    chosen.map(|response| (response.id.0, response.job(notice.clone()))).collect(),
                    chunk.last().map(|last| last.id.0),
                ))
            }
            Self::Lacking(form) => {
                let (lacks, next) = crate::responses::missing::after(db, form, ResponseId(after))?;
                let known = lacks.iter().map(|lack| &lack.response).filter(|response| !response.reply.name.is_empty());
                let recipients = known.map(|response| (response.id.0, response.job(notice.clone())));
                Ok((recipients.collect(), next.map(|next| next.0)))
            }
            Self::Invitations { selection, invited_only } => {
                let chunk = selection.after(db, InvitationId(after), 0, CHUNK)?;
                let chosen = chunk.iter().filter(|invitation| invitation.invited || !invited_only);
                Ok((
                    chosen.map(|invitation| (invitation.id.0, invitation.job(notice.clone()))).collect(),
                    chunk.last().map(|last| last.id.0),
                ))
            }
        }
    }

    /// Visits the jobs that a mailing would get if it went out now.
    pub fn each(&self, db: &mut Db, kind: MailingKind, mut visit: impl FnMut(Job)) -> Result<()> {
        let mut cursor = Some(0);
        while let Some(after) = cursor {
            let (recipients, next) = self.chunk(db, &Notice::Mailing(kind), after)?;
            recipients.into_iter().for_each(|(_, job)| visit(job));
            cursor = next;
        }
        Ok(())
    }
}

/// Writes the jobs of one chunk of the mailing that is due, and says whether there was one.
/// The cursor commits with the jobs, so nobody gets two, and guests' replies commit in between chunks.
pub fn dispatch(tx: &mut Tx) -> Result<bool> {
    let Some(mailing) = ({
        let now = tx.now;
        mailings::next_due(tx, now)?
    }) else {
        return Ok(false);
    };
    let form = forms::find(tx, mailing.form)?;
    let audience = match Audience::read(tx, &form, &mailing.audience) {
        // A filter on a question that has gone since matches nobody.
        Err(Error::Invalid(_)) => None,
        audience => Some(audience?).filter(|_| is_timely(&mailing, &form, tx.now)),
    };
    let chunk =
        audience.map(|audience| audience.chunk(tx, &Notice::Mailing(mailing.kind), mailing.cursor)).transpose()?;
    let (recipients, cursor) = chunk.unwrap_or_default();
    for (id, job) in recipients {
        if job.response.is_none() {
            invitations::mark_invited(tx, InvitationId(id))?;
        }
        Job { mailing: Some(mailing.id), ..job }.enqueue(tx)?;
    }
    mailings::advance(tx, mailing.id, cursor).map(|()| true)
}

/// No reminder goes out once the event has begun or is cancelled. A host's own message always does.
pub(super) fn is_timely(mailing: &Mailing, form: &Form, now: crate::moment::Moment) -> bool {
    let (schedule, is_cancelled) = (&form.schedule, form.settings.cancelled);
    let is_over = schedule.is_over(now);
    match mailing.kind {
        MailingKind::Message => true,
        MailingKind::Cancelled => is_cancelled && !is_over,
        MailingKind::Invitation | MailingKind::Changed | MailingKind::Missing => !is_cancelled && !is_over,
        MailingKind::Reminder => {
            !is_cancelled && !is_over && (schedule.all_day || schedule.starts.is_none_or(|starts| now < starts))
        }
    }
}
