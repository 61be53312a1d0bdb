//! One person's replies, invitations and attendance.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::{Directory, address_of};
use crate::email::EmailAddress;
use crate::forms::{Form, Status};
use crate::moment::Moment;
use crate::questions::Person;
use crate::responses::{Response, ResponseId, selection};
use crate::{Error, Result, text};

const MAX_ENTRIES: usize = 500;

pub struct History {
    pub name: String,
    pub email: Option<EmailAddress>,
    /// Latest first.
    pub entries: Vec<Entry>,
    /// With their name and no address, so perhaps someone else's.
    pub namesakes: Vec<Entry>,
    /// Older replies are left out.
    pub is_cut: bool,
}

pub struct Entry {
    pub form: Form,
    /// The host's page of the reply or the invitation.
    pub path: String,
    /// `None` for an invitation that they have not answered.
    pub status: Option<Status>,
    pub presence: Presence,
    /// As that reply has it.
    pub name: String,
    /// The rest of their party.
    pub party: Vec<String>,
    /// Anyone can type an address.
    pub is_unconfirmed: bool,
    pub(super) when: Moment,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    /// They were not expected, it is not over, or nobody used the door page.
    Unknown,
    Came(Moment),
    NoShow,
}

impl Directory<'_> {
    /// Of one person of one reply.
    pub fn history(&self, response: ResponseId, person: u32, now: Moment) -> Result<History> {
        let found = self.store.read_blocking(|db| selection::with_ids(db, &[response]))?.pop();
        let response = found.filter(|response| self.forms.contains_key(&response.form)).ok_or(Error::NotFound)?;
        let person = response.reply.people.iter().find(|known| known.id == person && !known.name.is_empty());
        let person = person.ok_or(Error::NotFound)?;
        self.history_of(&person.name, address_of(&response, person), now)
    }

    pub(super) fn history_of(&self, name: &str, email: Option<&EmailAddress>, now: Moment) -> Result<History> {
        let (mut namesakes, mut is_cut) = self.entries(name, None, now)?;
        let entries = match email {
            None => std::mem::take(&mut namesakes),
            Some(_) => {
                let (entries, has_more) = self.entries(name, email, now)?;
                is_cut |= has_more;
                entries
            }
        };
        Ok(History { name: name.into(), email: email.cloned(), entries, namesakes, is_cut })
    }

    /// The replies and invitations of this address or, with none, of everyone of this name who has none.
    fn entries(&self, name: &str, email: Option<&EmailAddress>, now: Moment) -> Result<(Vec<Entry>, bool)> {
        let (folded, mut entries) = (text::fold(name), Vec::new());
        let has_more = self.each(email, if email.is_some() { "" } else { name }, |response, person| {
            let has_address = address_of(response, person).is_some();
            if has_address == email.is_some() && (has_address || text::fold(&person.name) == folded) {
                if entries.len() == MAX_ENTRIES {
                    return ControlFlow::Break(());
                }
                entries.push(self.entry(response, person, now));
            }
            ControlFlow::Continue(())
        })?;
        let unanswered = self.unanswered(name, email, &entries)?;
        entries.extend(unanswered);
        entries.sort_by_key(|entry| Reverse(entry.when));
        Ok((entries, has_more))
    }

    fn entry(&self, response: &Response, person: &Person, now: Moment) -> Entry {
        let (form, tally) = &self.forms[&response.form];
        let status = if person.coming { response.status } else { Status::Declined };
        let was_expected = status == Status::Going && tally.arrived > 0 && form.schedule.is_over(now);
        let others = response.reply.coming().filter(|other| other.id != person.id);
        Entry {
            path: format!("{}/responses/{}", form.host_path(), response.id),
            status: Some(status),
            presence: match response.arrival(person) {
                Some(arrival) => Presence::Came(arrival.at),
                None if was_expected => Presence::NoShow,
                None => Presence::Unknown,
            },
            name: person.name.clone(),
            party: others.map(|other| other.name.clone()).collect(),
            is_unconfirmed: address_of(response, person).is_some() && !response.verified,
            when: form.schedule.starts.unwrap_or(response.created_at),
            form: form.clone(),
        }
    }
}

impl History {
    /// How many events they said yes to, came to, and missed.
    pub fn counts(&self) -> (i64, i64, i64) {
        let count = |holds: fn(&Entry) -> bool| {
            let events = self.entries.iter().filter(|entry| entry.form.is_event() && holds(entry));
            events.map(|entry| entry.form.id).collect::<std::collections::HashSet<_>>().len() as i64
        };
        (
            count(|entry| entry.status == Some(Status::Going)),
            count(|entry| matches!(entry.presence, Presence::Came(_))),
            count(|entry| entry.presence == Presence::NoShow),
        )
    }
}
