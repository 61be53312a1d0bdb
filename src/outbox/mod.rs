//! Mail waiting to leave. A job is written in the transaction that causes it, and names what to say; the words are
//! chosen when it is sent, from how things stand then.

pub mod budget;
pub mod contacts;
pub mod mailings;
pub mod queue;
pub mod records;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::db::schema::outbox;
use crate::db::{self, Tx};
use crate::email::EmailAddress;
use crate::forms::FormId;
use crate::invitations::InvitationId;
use crate::moment::Moment;
use crate::words::Language;
use mailings::{MailingId, MailingKind};

integer!(JobId);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Confirmation,
    Promoted,
    Approved,
    Refused,
    Mailing(MailingKind),
    Code {
        verification: i64,
    },
    LostLink,
    PasswordReset,
    TeamInvitation {
        id: i64,
    },
    /// The link that confirms a wish to hear of future events.
    Follow,
    Announcement {
        id: i64,
    },
    Alert {
        title: String,
        advice: String,
    },
    /// This and the next two go to the form's owner.
    NewReply,
    Digest {
        since: Moment,
    },
    Contact {
        name: String,
        email: EmailAddress,
        message: String,
    },
}

named!(State {
    Queued = "queued",
    Sent = "sent",
    Failed = "failed",
    /// On the list of people to tell. It is never mailed, even once there is a mail server.
    ByHand = "by_hand",
    Told = "told",
    /// There was nothing left to say when its turn came.
    Dropped = "dropped",
});

#[derive(Debug, Clone)]
pub struct Job {
    pub notice: Notice,
    pub recipient: Option<EmailAddress>,
    /// Of the page on which a stranger asked for it.
    pub language: Option<Language>,
    pub form: Option<FormId>,
    pub response: Option<i64>,
    pub invitation: Option<InvitationId>,
    pub mailing: Option<MailingId>,
}

impl Notice {
    /// Lower goes first: alerts, what someone is waiting for, then news, then bulk.
    fn priority(&self) -> i64 {
        match self {
            Self::Alert { .. } => queue::ALERTS,
            Self::Code { .. } | Self::LostLink | Self::PasswordReset | Self::TeamInvitation { .. } | Self::Follow => 0,
            Self::Confirmation | Self::Promoted | Self::Approved | Self::Refused => 1,
            Self::NewReply | Self::Digest { .. } | Self::Contact { .. } => 2,
            Self::Mailing(_) | Self::Announcement { .. } => 3,
        }
    }

    /// What it takes from the daily budget.
    pub fn cost(&self) -> i64 {
        i64::from(self.priority() != queue::ALERTS)
    }

    pub fn is_urgent(&self) -> bool {
        self.priority() == 0
    }

    fn tells_standing(&self) -> bool {
        self.priority() == 1
    }

    pub fn is_for_host(&self) -> bool {
        self.priority() == 2
    }

    pub fn is_bulk(&self) -> bool {
        self.priority() == 3
    }

    /// News that a guest does not have from their own screen.
    fn is_worth_telling_by_hand(&self) -> bool {
        matches!(self, Self::Promoted | Self::Approved | Self::Refused | Self::Mailing(_))
    }

    /// Its name on hosts' pages.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Confirmation => "Confirmation",
            Self::Promoted => "Seat notice",
            Self::Approved => "Approval",
            Self::Refused => "Refusal",
            Self::Mailing(kind) => kind.title(),
            Self::Code { .. } => "Code",
            Self::LostLink | Self::Follow => "Link",
            Self::Announcement { .. } => "Announcement",
            Self::PasswordReset => "Password reset",
            Self::TeamInvitation { .. } => "Invitation to the team",
            Self::Alert { .. } => "Alert",
            Self::NewReply | Self::Digest { .. } | Self::Contact { .. } => "Host’s notice",
        }
    }
}

impl Job {
    pub fn new(notice: Notice, form: Option<FormId>, recipient: Option<EmailAddress>) -> Self {
        Self { notice, recipient, language: None, form, response: None, invitation: None, mailing: None }
    }

    pub fn enqueue(self, tx: &mut Tx) -> Result<()> {
        self.enqueue_for(tx, tx.now)
    }

    pub fn enqueue_for(self, tx: &mut Tx, due: Moment) -> Result<()> {
        let can_mail = tx.config.mail.is_some() && (self.recipient.is_some() || self.notice.is_for_host());
        if !can_mail && !self.notice.is_worth_telling_by_hand() {
            return Ok(());
        }
        let state = if can_mail { State::Queued } else { State::ByHand };
        let row = (
            (
                outbox::form_id.eq(self.form),
                outbox::response_id.eq(self.response),
                outbox::invitation_id.eq(self.invitation),
                outbox::mailing_id.eq(self.mailing),
            ),
            (
                outbox::recipient.eq(self.recipient.as_ref().map(EmailAddress::as_str)),
                outbox::language.eq(self.language.map(Language::name)),
                outbox::notice.eq(db::json(&self.notice)?),
            ),
            (
                outbox::priority.eq(self.notice.priority()),
                outbox::state.eq(state.name()),
                outbox::next_try_at.eq(can_mail.then_some(due)),
            ),
            (outbox::attempts.eq(0), outbox::last_error.eq(""), outbox::created_at.eq(tx.now)),
        );
        sql!(tx, |c| diesel::insert_into(outbox::table).values(row).execute(c))?;
        Ok(())
    }
}
