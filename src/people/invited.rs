//! People on a guest list who have not replied.

use std::ops::ControlFlow;

use super::{Directory, Entry, History, Presence};
use crate::email::EmailAddress;
use crate::invitations::{self, Invitation, InvitationId};
use crate::moment::Moment;
use crate::responses::selection::CHUNK;
use crate::{Error, Result, text};

/// One member of an invitation.
pub(super) struct Invited<'a> {
    pub invitation: &'a Invitation,
    pub position: usize,
    pub name: &'a str,
    /// An invitation's address is that of its first member.
    pub email: Option<&'a EmailAddress>,
}

fn members(invitation: &Invitation) -> impl Iterator<Item = Invited<'_>> {
    invitation.invitee.members.iter().enumerate().map(move |(position, name)| {
        let email = invitation.invitee.email.as_ref().filter(|_| position == 0);
        Invited { invitation, position, name, email }
    })
}

impl Directory<'_> {
    /// Of one member of one invitation.
    pub fn history_of_invited(&self, id: InvitationId, position: usize, now: Moment) -> Result<History> {
        let found = self.store.read_blocking(|db| invitations::with_ids(db, &[id]))?.pop();
        let invitation = found.filter(|invitation| self.forms.contains_key(&invitation.form)).ok_or(Error::NotFound)?;
        let member = members(&invitation).nth(position).ok_or(Error::NotFound)?;
        self.history_of(member.name, member.email, now)
    }

    /// Visits the members of the matching unanswered invitations, newest first, and says whether `visit` stopped it.
    pub(super) fn each_invited(
        &self,
        email: Option<&EmailAddress>,
        words: &str,
        mut visit: impl FnMut(Invited, Moment) -> ControlFlow<()>,
    ) -> Result<bool> {
        let (forms, mut before) = (self.ids(), InvitationId(i64::MAX));
        loop {
            let chunk = self
                .store
                .read_blocking(|db| invitations::unanswered_across(db, &forms, email, words, before, CHUNK))?;
            for (invitation, added) in &chunk {
                if members(invitation).try_for_each(|member| visit(member, *added)).is_break() {
                    return Ok(true);
                }
            }
            let Some((last, _)) = chunk.get(CHUNK as usize - 1) else { return Ok(false) };
            before = last.id;
        }
    }

    /// The guest lists that have this address or, with none, this name, where it has made no reply.
    pub(super) fn unanswered(
        &self,
        name: &str,
        email: Option<&EmailAddress>,
        answered: &[Entry],
    ) -> Result<Vec<Entry>> {
        let (folded, mut entries) = (text::fold(name), Vec::new());
        self.each_invited(email, if email.is_some() { "" } else { name }, |member, added| {
            let is_theirs =
                member.email.is_some() == email.is_some() && (email.is_some() || text::fold(member.name) == folded);
            if is_theirs && !answered.iter().any(|entry| entry.form.id == member.invitation.form) {
                entries.push(self.invited_entry(member.invitation, added));
            }
            ControlFlow::Continue(())
        })?;
        Ok(entries)
    }

    fn invited_entry(&self, invitation: &Invitation, added: Moment) -> Entry {
        let form = self.forms[&invitation.form].0.clone();
        // An invitation's own page holds its link.
        let page = if self.user.manages(&form) { format!("/guests/{}", invitation.id) } else { "/guests".into() };
        Entry {
            path: form.host_path() + &page,
            status: None,
            presence: Presence::Unknown,
            name: String::new(),
            party: Vec::new(),
            is_unconfirmed: false,
            when: form.schedule.starts.unwrap_or(added),
            form,
        }
    }
}
