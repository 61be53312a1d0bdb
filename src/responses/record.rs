//! A response as other systems get it, from the API and in webhooks.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::Response;
use crate::forms::Status;
use crate::questions::{Answer, Person};

#[derive(Serialize, ToSchema)]
#[schema(as = Response)]
pub struct Record {
    id: i64,
    /// Empty on an anonymous form.
    name: String,
    email: Option<String>,
    status: Status,
    /// Those who come with the person who replied.
    guests: Vec<Companion>,
    /// By question key. A question with no answer has no entry.
    answers: BTreeMap<String, Answer>,
    /// Answers to host-only questions.
    notes: BTreeMap<String, Answer>,
    /// The guest or their household, and then any plus-ones.
    people: Vec<Attendee>,
    /// How many have been checked in.
    arrived: i64,
    /// The id of the invitation that it answers.
    invitation: Option<i64>,
    /// Rises with each change but notes and check-ins.
    revision: i64,
    /// The guest's private page. Only for a key that may change the response.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// Another response has the same address or `_submission`. Not in webhooks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub possible_duplicate: Option<bool>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
struct Companion {
    name: String,
}

#[derive(Serialize, ToSchema)]
struct Attendee {
    /// Unique within the response, and never given to another person.
    id: u32,
    name: String,
    coming: bool,
    /// Answers to per-person questions.
    answers: BTreeMap<String, Answer>,
    notes: BTreeMap<String, Answer>,
    checked_in: Option<Arrival>,
}

#[derive(Serialize, ToSchema)]
struct Arrival {
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    by: String,
}

impl Record {
    pub fn of(response: &Response) -> Self {
        let reply = &response.reply;
        let attendee = |person: &Person| Attendee {
            id: person.id,
            name: person.name.clone(),
            coming: person.coming,
            answers: person.answers.clone(),
            notes: person.notes.clone(),
            checked_in: response.arrival(person).map(|it| Arrival { at: it.at.timestamp(), by: it.by.clone() }),
        };
        Self {
            id: response.id.0,
            name: reply.name.clone(),
            email: reply.email.as_ref().map(ToString::to_string),
            status: response.status,
            guests: reply.companions().map(|guest| Companion { name: guest.name.clone() }).collect(),
            answers: reply.answers.clone(),
            notes: reply.notes.clone(),
            people: reply.people.iter().map(attendee).collect(),
            arrived: response.arrived(),
            invitation: response.invitation.map(|id| id.0),
            revision: response.revision,
            url: None,
            possible_duplicate: None,
            created_at: response.created_at.timestamp(),
            updated_at: response.updated_at.timestamp(),
        }
    }
}
