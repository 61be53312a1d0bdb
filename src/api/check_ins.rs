//! Checking people in, as the door does.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{Caller, Operation, json, shapes};
use crate::checkin::{self, Act, Counts, Deed, Outcome};
use crate::db::Db;
use crate::forms::Form;
use crate::responses::{self, Record, ResponseId};
use crate::{Error, Result};

/// Give one of `ticket`, `response` and `walk_in`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewCheckIn {
    /// The text of a ticket's QR code. It admits the whole party once.
    ticket: Option<String>,
    /// The id of a response.
    response: Option<i64>,
    /// With `response`, the ids of those who have come. Without it, all have.
    people: Option<Vec<u32>>,
    /// The name of someone who has not replied.
    walk_in: Option<String>,
    /// With `walk_in`, how many they are.
    size: Option<u32>,
    /// The name of the door, which other doors see.
    #[serde(default)]
    by: String,
    /// Seats a walk-in or a maybe even if the event is full.
    #[serde(default, rename = "override")]
    overrides: bool,
}

#[derive(Serialize, ToSchema)]
struct CheckIn {
    outcome: Outcome,
    /// The party that it concerned, if there is one.
    response: Option<Record>,
    counts: Counts,
}

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::new(Method::POST, "/api/v1/events/{slug}/check-ins", create)
            .named("check_in", "Check people in")
            .explained("Only the outcomes `checked_in` and `walked_in` admit anyone.")
            .takes(shapes::of::<NewCheckIn>, json!({"walk_in": "Ines", "size": 2}))
            .gives(200, shapes::of::<CheckIn>),
        Operation::new(Method::DELETE, "/api/v1/events/{slug}/responses/{response}/check-ins", undo)
            .named("undo_check_in", "Take back a party's check-ins")
            .query("person", "The id of the one person to take back.", json!({"type": "integer", "minimum": 0}))
            .gives(200, shapes::of::<CheckIn>),
    ]
}

async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, bytes) = (Arc::new(caller.form().await?), caller.bytes(payload).await?);
    let (body, own, account) = (json::parse::<NewCheckIn>(&bytes)?, form.clone(), caller.user.email.clone());
    let made = caller.creating(&bytes)?.write(move |tx| {
        let act = Act::now(body.deed(tx, &own)?, body.by, body.overrides);
        checkin::perform(tx, own, &account, &act).map(|done| (done.outcome, done.id))
    });
    let made = made.await?;
    caller.reply_made(StatusCode::OK, made.is_repeat, &describe(&caller, form, made.value).await?)
}

async fn undo(caller: Caller) -> Result<HttpResponse> {
    let (form, id) = (Arc::new(caller.form().await?), ResponseId(caller.id("response")?));
    let person = match caller.visit.query().all("person") {
        [] => None,
        given => Some(given.join(" ").parse().map_err(|_| Error::invalid("person", "Set person to a person’s id."))?),
    };
    let (own, account) = (form.clone(), caller.user.email.clone());
    caller.visit.app.store.write(move |tx| checkin::take_back(tx, own, &account, id, person)).await?;
    caller.reply(HttpResponse::Ok().json(describe(&caller, form, (Outcome::Undone, Some(id))).await?))
}

async fn describe(caller: &Caller, form: Arc<Form>, (outcome, id): (Outcome, Option<ResponseId>)) -> Result<CheckIn> {
    let read = caller.visit.app.store.read(move |db| {
        let response = responses::among(db, id.as_slice())?.first().map(Record::of);
        Ok(CheckIn { outcome, response, counts: Counts::of(db, &form)? })
    });
    read.await
}

impl NewCheckIn {
    fn deed(&self, db: &mut Db, form: &Form) -> Result<Deed> {
        Ok(match (self.ticket.clone(), self.response.map(ResponseId), self.walk_in.clone()) {
            _ if self.people.is_some() && self.response.is_none() => {
                return Err(Error::invalid("people", "Give people only with response."));
            }
            _ if self.size.is_some() && self.walk_in.is_none() => {
                return Err(Error::invalid("size", "Give size only with walk_in."));
            }
            (Some(ticket), None, None) => Deed::Scan { ticket },
            (None, Some(party), None) => {
                let everyone = responses::find(db, form.id, party)?.reply.people.iter().map(|it| it.id).collect();
                Deed::Arrive { party, people: self.people.clone().unwrap_or(everyone) }
            }
            (None, None, Some(name)) => Deed::WalkIn { name, size: self.size.unwrap_or(1) },
            _ => return Err(Error::invalid("", "Give one of ticket, response and walk_in.")),
        })
    }
}
