//! Invitations: a person or a household, with a private link and a short code.

mod import;
mod queries;
mod selection;

use crate::forms::FormId;
use crate::guest_list::Invitee;
use crate::outbox::{Job, Notice};
use crate::tokens;
pub use import::{Report, import};
pub use queries::{
    add, delete, find, find_by_code, find_by_email, find_by_link, find_same, mark_invited, renew, revoke, update,
};
pub use selection::{Selection, Standing, tags, unanswered_across, with_ids};

integer!(InvitationId);

#[derive(Debug, Clone, PartialEq)]
pub struct Invitation {
    pub id: InvitationId,
    pub form: FormId,
    pub invitee: Invitee,
    secret: String,
    code: String,
    /// Its link and code lead nowhere, and it gets no mail. A reply that was made stays.
    pub revoked: bool,
    /// Its invitation was queued, or put on the list of people to tell.
    pub invited: bool,
}

impl Invitation {
    pub fn path(&self) -> String {
        format!("/i/{}", tokens::link(self.id.0, &self.secret))
    }

    /// `ABCD-EFGH`, to type from a printed card. Like a link, it names its row and then proves a secret.
    pub fn code(&self) -> String {
        let code = tokens::spell_number(self.id.0) + &self.code;
        let (first, second) = code.split_at(code.len() / 2);
        format!("{first}-{second}").to_uppercase()
    }

    pub fn job(&self, notice: Notice) -> Job {
        Job { invitation: Some(self.id), ..Job::new(notice, Some(self.form), self.invitee.email.clone()) }
    }

    pub fn name(&self) -> String {
        self.invitee.members.join(", ")
    }
}
