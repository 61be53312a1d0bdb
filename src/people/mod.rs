//! People across the events and forms that one host may see. A person is an email address, or else a name.

mod history;
mod invited;

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use crate::accounts::User;
use crate::db::Store;
use crate::email::EmailAddress;
use crate::forms::{self, Form, FormId, Listing, Tally};
use crate::invitations::InvitationId;
use crate::questions::Person;
use crate::responses::{self, Response, ResponseId};
use crate::{Result, text};
pub use history::{Entry, History, Presence};

pub const MAX_FOUND: usize = 50;

/// Someone, as their latest reply names them, or else their latest invitation.
pub struct Found {
    pub name: String,
    pub email: Option<EmailAddress>,
    /// The title of what that was to.
    pub latest: String,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    /// With the person's id.
    Reply(ResponseId, u32),
    /// With the member's position.
    Invitation(InvitationId, usize),
}

/// What one host may see. Nothing is read from any other form.
pub struct Directory<'a> {
    store: &'a Store,
    user: &'a User,
    forms: HashMap<FormId, (Form, Tally)>,
}

impl<'a> Directory<'a> {
    pub fn of(store: &'a Store, user: &'a User) -> Result<Self> {
        let shown = store.read_blocking(|db| forms::list(db, Listing::ShownTo(user)))?;
        Ok(Self { store, user, forms: shown.into_iter().map(|(form, tally)| (form.id, (form, tally))).collect() })
    }

    /// The latest people in whose name or address every word is found, and whether there are more.
    /// Those who were only invited follow those who replied, and need a word.
    pub fn search(&self, words: &str) -> Result<(Vec<Found>, bool)> {
        let (folded, mut seen, mut found) = (text::fold(words), HashSet::new(), Vec::new());
        let mut consider = |written: &str, email: Option<&EmailAddress>, form: FormId, source: Source| {
            let (name, address) = (text::fold(written), email.map(|email| text::fold(email.as_str())));
            let is_found = |word| name.contains(word) || address.as_ref().is_some_and(|address| address.contains(word));
            if folded.split_whitespace().all(is_found) && seen.insert((email.cloned(), email.is_none().then_some(name)))
            {
                if found.len() == MAX_FOUND {
                    return ControlFlow::Break(());
                }
                let latest = self.forms[&form].0.settings.title.clone();
                found.push(Found { name: written.into(), email: email.cloned(), latest, source });
            }
            ControlFlow::Continue(())
        };
        let mut has_more = self.each(None, words, |response, person| {
            consider(&person.name, address_of(response, person), response.form, Source::Reply(response.id, person.id))
        })?;
        if !has_more && !words.is_empty() {
            has_more = self.each_invited(None, words, |member, _| {
                let source = Source::Invitation(member.invitation.id, member.position);
                consider(member.name, member.email, member.invitation.form, source)
            })?;
        }
        Ok((found, has_more))
    }

    /// Visits the people of the matching replies, newest first, and says whether `visit` stopped it.
    fn each(
        &self,
        email: Option<&EmailAddress>,
        words: &str,
        mut visit: impl FnMut(&Response, &Person) -> ControlFlow<()>,
    ) -> Result<bool> {
        let (forms, mut before) = (self.ids(), ResponseId(i64::MAX));
        loop {
            let chunk = self.store.read_blocking(|db| responses::across(db, &forms, email, words, before))?;
            let mut people =
                chunk.iter().flat_map(|response| response.reply.people.iter().map(move |person| (response, person)));
            if people.try_for_each(|(response, person)| visit(response, person)).is_break() {
                return Ok(true);
            }
            let Some(last) = chunk.get(responses::selection::CHUNK as usize - 1) else { return Ok(false) };
            before = last.id;
        }
    }

    fn ids(&self) -> Vec<FormId> {
        self.forms.keys().copied().collect()
    }
}

/// A reply's address is that of its first person.
fn address_of<'a>(response: &'a Response, person: &Person) -> Option<&'a EmailAddress> {
    response.reply.email.as_ref().filter(|_| response.reply.people.first().is_some_and(|first| first.id == person.id))
}
