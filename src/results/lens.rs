//! The one gate between replies and whatever is made for a scope. Lists, totals, searches, orders and changes see only
//! the `Party` that it lets through, so they cannot give away anything else.

use super::scope::can_be_shown;
use super::summary::counts_people;
use super::{Filter, Results, Scope, attendees};
use crate::Result;
use crate::db::Store;
use crate::forms::Status;
use crate::questions::{Answer, Column, Person, Reply, VersionId};
use crate::responses::Response;

pub struct Lens<'a> {
    results: &'a Results,
    pub scope: &'a Scope,
    /// Every column but the name.
    pub fields: Vec<Field<'a>>,
}

pub struct Field<'a> {
    pub key: &'a str,
    pub heading: String,
    /// A built-in one has none.
    pub column: Option<&'a Column>,
}

/// What is seen of one reply. It has at least one member.
#[derive(Debug, Clone)]
pub struct Party {
    pub members: Vec<Member>,
    /// By field: the answers that count once for the whole party.
    pub shared: Vec<Option<Said>>,
}

#[derive(Debug, Clone)]
pub struct Member {
    pub id: u32,
    /// Empty if the scope has no names.
    pub name: String,
    /// By field: the answers that count for this person.
    pub own: Vec<Option<Said>>,
}

#[derive(Debug, Clone)]
pub struct Said {
    pub answer: Answer,
    pub text: String,
}

impl<'a> Lens<'a> {
    pub fn new(results: &'a Results, scope: &'a Scope) -> Result<Self> {
        scope.check(results)?;
        let field = |key: &'a String| match key.as_str() {
            Scope::EMAIL => Some(Field { key, heading: "Email".into(), column: None }),
            Scope::STATUS => Some(Field { key, heading: "Status".into(), column: None }),
            _ => {
                let column = results.column(key).filter(|column| can_be_shown(&column.question))?;
                Some(Field { key, heading: column.title(), column: Some(column) })
            }
        };
        Ok(Self { results, scope, fields: scope.columns.iter().filter_map(field).collect() })
    }

    pub fn shows_names(&self) -> bool {
        self.scope.shows(Scope::NAME)
    }

    pub fn has_parties(&self) -> bool {
        self.results.form.is_event()
    }

    /// Whether the people of one party can differ in some column.
    pub fn is_personal(&self) -> bool {
        self.fields.iter().any(|field| field.counts_people() || field.column.is_some_and(|column| column.per_person))
    }

    /// Visits each party that it lets through, oldest first.
    pub fn scan(&self, store: &Store, mut visit: impl FnMut(&Response, Party)) -> Result<()> {
        let mut filter = Filter::all(self.results);
        filter.selection.status = self.scope.statuses.first().copied().filter(|_| self.scope.statuses.len() == 1);
        self.results.scan(store, &filter, |response| {
            self.see(&response).into_iter().for_each(|party| visit(&response, party));
            Ok(())
        })
    }

    /// `None` if nobody of it is in the scope.
    pub fn see(&self, response: &Response) -> Option<Party> {
        let Response { version, status, reply, .. } = response;
        if !self.scope.statuses.contains(status) {
            return None;
        }
        let passes = |person: &&Person| {
            let answer = |key| person.answer(key).or_else(|| reply.answer(key));
            self.scope.tests.iter().all(|test| test.comparison.passes(answer(&test.question)))
        };
        let member = |person: &Person| {
            let own = |field: &Field| {
                let for_each = || reply.answer(field.key).filter(|_| field.counts_people());
                Some(self.said(*version, field, person.answer(field.key).or_else(for_each)?))
            };
            let name = if self.shows_names() { person.name.clone() } else { String::new() };
            Member { id: person.id, name, own: self.fields.iter().map(own).collect() }
        };
        let members: Vec<_> = attendees(response).filter(passes).map(member).collect();
        let shared = || self.fields.iter().map(|field| self.shared(*version, *status, reply, field)).collect();
        (!members.is_empty()).then(|| Party { members, shared: shared() })
    }

    fn shared(&self, version: VersionId, status: Status, reply: &Reply, field: &Field) -> Option<Said> {
        let plain = |text: &str| Said { answer: Answer::Text(text.into()), text: text.into() };
        match field.key {
            Scope::EMAIL => reply.email.as_ref().map(|email| plain(email.as_str())),
            Scope::STATUS => Some(plain(status.title())),
            _ if field.counts_people() => None,
            key => Some(self.said(version, field, reply.answer(key)?)),
        }
    }

    fn said(&self, version: VersionId, field: &Field, answer: &Answer) -> Said {
        let text = self.results.history.describe(version, field.key, answer, crate::words::Words::english());
        let is_list = matches!(answer, Answer::List(_));
        Said { answer: answer.clone(), text: if is_list { text.replace('\n', "; ") } else { text } }
    }
}

impl Field<'_> {
    pub fn counts_people(&self) -> bool {
        self.column.is_some_and(counts_people)
    }
}

impl Party {
    /// A member's own answer, or else the party's.
    pub fn said<'a>(&'a self, member: &'a Member, field: usize) -> Option<&'a Said> {
        member.own[field].as_ref().or(self.shared[field].as_ref())
    }
}
