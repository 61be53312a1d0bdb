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

/// Leads to the nearest date that goes ahead, or else to the date that it names.
pub async fn next(visit: Visit) -> Result<HttpResponse> {
    let (form, now) = (published(&visit).await?, Moment::now());
    let own = form.clone();
    let offers = visit.app.store.read(move |db| joint::offers(db, &own, now)).await?;
    let dates = offers.iter().map(|offer| &offer.date).chain([&*form]);
    let ahead = dates.filter(|date| !date.settings.cancelled && !date.schedule.is_over(now));
    Ok(visit.redirect(&ahead.min_by_key(|date| date.schedule.starts).unwrap_or(&form).path()))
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
