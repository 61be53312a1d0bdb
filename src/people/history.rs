//! One person's replies, invitations and attendance.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::{Directory, address_of};
use crate::db::schema::{invitations, responses};
use crate::email::EmailAddress;
use crate::forms::{Form, FormId, Status};
use crate::invitations::InvitationId;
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
    when: Moment,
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
        let (email, name) = (address_of(&response, person), text::fold(&person.name));
        let is_namesake = |response: &Response, other: &Person| {
            address_of(response, other).is_none() && text::fold(&other.name) == name
        };
        let (mut namesakes, mut is_cut) = self.entries(None, &person.name, now, is_namesake)?;
        let entries = match email {
            None => std::mem::take(&mut namesakes),
            Some(email) => {
                let (mut entries, has_more) =
                    self.entries(Some(email), "", now, |response, other| address_of(response, other).is_some())?;
                is_cut |= has_more;
                let unanswered = self.unanswered(email, &entries)?;
                entries.extend(unanswered);
                entries.sort_by_key(|entry| Reverse(entry.when));
                entries
            }
        };
        Ok(History { name: person.name.clone(), email: email.cloned(), entries, namesakes, is_cut })
    }

    fn entries(
        &self,
        email: Option<&EmailAddress>,
        words: &str,
        now: Moment,
        is_theirs: impl Fn(&Response, &Person) -> bool,
    ) -> Result<(Vec<Entry>, bool)> {
        let mut entries = Vec::new();
        let has_more = self.each(email, words, |response, person| {
            if is_theirs(response, person) {
                if entries.len() == MAX_ENTRIES {
                    return ControlFlow::Break(());
                }
                entries.push(self.entry(response, person, now));
            }
            ControlFlow::Continue(())
        })?;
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

    /// The guest lists that have the address, where it has made no reply.
    fn unanswered(&self, email: &EmailAddress, answered: &[Entry]) -> Result<Vec<Entry>> {
        let is_answered = exists(responses::table.filter(responses::invitation_id.eq(invitations::id.nullable())));
        let theirs = invitations::table
            .filter(invitations::form_id.eq_any(self.ids()))
            .filter(invitations::email.eq(email.as_str()));
        let query = theirs.filter(invitations::revoked.eq(false)).filter(not(is_answered));
        let query = query.select((invitations::id, invitations::form_id, invitations::created_at));
        let rows: Vec<(InvitationId, FormId, Moment)> =
            self.store.read_blocking(|db| Ok(sql!(db, |c| query.load(c))?))?;
        let rows = rows.into_iter().filter(|(_, form, _)| !answered.iter().any(|entry| entry.form.id == *form));
        let entries = rows.map(|(id, form, created_at)| {
            let form = self.forms[&form].0.clone();
            // An invitation's own page holds its link.
            let page = if self.user.manages(&form) { format!("/guests/{id}") } else { "/guests".into() };
            Entry {
                path: form.host_path() + &page,
                status: None,
                presence: Presence::Unknown,
                name: String::new(),
                party: Vec::new(),
                is_unconfirmed: false,
                when: form.schedule.starts.unwrap_or(created_at),
                form,
            }
        });
        Ok(entries.collect())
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
