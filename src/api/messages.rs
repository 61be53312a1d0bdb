//! Mail to guests.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{Caller, Operation, json, shapes};
use crate::Result;
use crate::fields::Fields;
use crate::forms::{FormKind, Status};
use crate::messaging::planning;
use crate::responses::Attendance;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    /// `invitation`, `reminder`, `missing` or `message`.
    kind: String,
    /// `replies`, `coming` or `lacking`, or from the guest list `uninvited`, `awaited` or `unanswered`.
    to: String,
    /// Only invitations with this tag.
    tag: Option<String>,
    subject: Option<String>,
    body: Option<String>,
    /// A local time. Without one, it goes now.
    send_at: Option<String>,
    status: Option<Status>,
    attendance: Option<Attendance>,
    q: Option<String>,
    /// Filters, each as `KEY:is:VALUE`.
    #[serde(default)]
    answer: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct Mailing {
    id: i64,
}

pub fn operations(kind: FormKind) -> Vec<Operation> {
    let example = json!({"kind": "message", "to": "coming", "subject": "Parking", "body": "Use the north gate."});
    let send = Operation::new(Method::POST, under!(kind, "/{slug}/messages"), send)
        .named("send_{}_message", "Write to the {}'s guests")
        .explained("The same keys may be form-encoded.");
    vec![send.takes(shapes::of::<NewMessage>, example).gives(201, shapes::of::<Mailing>)]
}

async fn send(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, body) = (caller.form().await?, caller.bytes(payload).await?);
    let fields =
        if caller.sends_form() { Fields::parse(&body) } else { json::parse::<NewMessage>(&body)?.into_fields() };
    let made = caller.creating(&body)?.write(move |tx| {
        let now = tx.now;
        planning::read(tx, &form, &fields, now)?.schedule(tx)
    });
    let made = made.await?;
    caller.reply_made(StatusCode::CREATED, made.is_repeat, &Mailing { id: made.value.0 })
}

impl NewMessage {
    fn into_fields(self) -> Fields {
        let given = [
            ("kind", Some(self.kind)),
            ("to", Some(self.to)),
            ("tag", self.tag),
            ("subject", self.subject),
            ("body", self.body),
            ("send_at", self.send_at),
            ("status", self.status.map(|status| status.to_string())),
            ("attendance", self.attendance.map(|attendance| attendance.to_string())),
            ("q", self.q),
        ];
        let given = given.into_iter().filter_map(|(name, value)| Some((name, value?)));
        given.chain(self.answer.into_iter().map(|filter| ("answer", filter))).collect()
    }
}
