//! The responses to an event or form.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use serde_json::{Value, json};

use super::Caller;
use crate::intake::Intake;
use crate::responses::{self, Author, Response, ResponseId};
use crate::results::{Filter, Results};
use crate::web::downloads;
use crate::web::replying::{self, Outcome};
use crate::{Error, Result};

/// Oldest first. With a filter on answers, a page may hold fewer than `limit` and still have a `next`.
pub async fn list(caller: Caller) -> Result<HttpResponse> {
    let (form, query) = (caller.form().await?, caller.visit.query());
    let (after, limit) = caller.paging()?;
    // A viewer gets no private link.
    let base_url = caller.user.manages(&form).then(|| caller.visit.app.config.base_url.clone());
    let page = caller.visit.app.store.read(move |db| {
        let results = Results::of(db, form)?;
        let filter = Filter::read(&results, &query)?;
        let mut found = filter.selection.after(db, ResponseId(after), limit + 1)?;
        let next = super::cut_to(&mut found, limit, |last| last.id.0);
        found.retain(|response| filter.matches(response));
        let duplicates = responses::possible_duplicates(db, results.form.id, &found)?;
        let items: Vec<_> = found
            .iter()
            .map(|response| {
                item(
                    response,
                    base_url.as_ref().map(|base| base.join(&response.path())),
                    duplicates.contains(&response.id),
                )
            })
            .collect();
        Ok(serde_json::to_vec(&Value::from_iter([("items", Value::Array(items)), ("next", next.into())]))?)
    });
    caller.reply(HttpResponse::Ok().content_type("application/json").body(page.await?))
}

fn item(response: &Response, url: Option<String>, possible_duplicate: bool) -> Value {
    let reply = &response.reply;
    let guests: Vec<_> = reply.companions().map(|guest| json!({"name": guest.name})).collect();
    let people = reply.people.iter().map(|person| {
        let checked_in =
            response.arrival(person).map(|arrival| json!({"at": arrival.at.timestamp(), "by": arrival.by}));
        json!({
            "id": person.id, "name": person.name, "coming": person.coming, "answers": person.answers,
            "notes": person.notes, "checked_in": checked_in,
        })
    });
    json!({
        "id": response.id, "name": reply.name, "email": reply.email, "status": response.status,
        "guests": guests, "answers": reply.answers, "notes": reply.notes, "people": people.collect::<Vec<_>>(),
        "arrived": response.arrived(), "url": url, "possible_duplicate": possible_duplicate,
        "created_at": response.created_at.timestamp(), "updated_at": response.updated_at.timestamp(),
    })
}

/// Adds a reply as a host: with the form's own fields, past the deadline and the guests' limits, under the same seats.
pub async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let mut intake = Intake::new(Arc::new(caller.form().await?), caller.visit.address());
    intake.sender.author = Author::Host(caller.user.email.clone());
    match replying::receive(&caller.visit, payload, &mut intake).await? {
        Outcome::Accepted(accepted, _) => {
            caller.reply(accepted.respond(&caller.visit, true, || HttpResponse::Created().finish()))
        }
        Outcome::Again(_) => Err(Error::invalid("_page", "Send the whole form at once, without _page.")),
    }
}

pub async fn export(caller: Caller) -> Result<HttpResponse> {
    caller.reply(downloads::export(&caller.visit, &caller.user, caller.form().await?).await?)
}
