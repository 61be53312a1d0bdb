//! A series' link to its next date, and the outcome of each date for a script that replied to several.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::body::BoxBody;
use serde_json::json;

use super::public::published;
use crate::Result;
use crate::forms::Form;
use crate::moment::Moment;
use crate::responses::Receipt;
use crate::series::joint::{self, Outcome};
use crate::web::Visit;

pub async fn next(visit: Visit) -> Result<HttpResponse> {
    let form = published(&visit).await?;
    let date = visit.app.store.read(move |db| crate::series::next_after(db, &form, Moment::now())).await?;
    Ok(super::sharing::lead_to(&visit, &date))
}

/// The usual JSON, with `dates` added.
pub async fn with_outcomes(visit: &Visit, form: Arc<Form>, own: &Receipt, sent: HttpResponse) -> Result<HttpResponse> {
    let id = own.id;
    let outcomes = visit.app.store.read(move |db| joint::outcomes(db, &form, id)).await?;
    let accepted =
        |receipt: &Receipt| json!({"status": receipt.status, "url": visit.app.config.base_url.join(&receipt.path())});
    let describe = |Outcome { date, receipt }: Outcome| {
        (date.settings.slug, receipt.map_or_else(|why| json!({"error": why}), |receipt| accepted(&receipt)))
    };
    let mut body = accepted(own);
    body["dates"] = outcomes.into_iter().map(describe).collect();
    Ok(sent.set_body(BoxBody::new(body.to_string())))
}
