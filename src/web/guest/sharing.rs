//! What other sites and paper point to: short links, and the script that sizes an embedded page.

use actix_web::HttpResponse;
use actix_web::http::Method;

use crate::forms::Form;
use crate::moment::Moment;
use crate::web::{Route, Visit, assets};
use crate::{Result, series, short_links};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/s/{code}", follow),
        Route::new(Method::GET, "/s/{code}/next", follow_series),
        Route::new(Method::GET, "/embed.js", embed_script),
    ]
}

async fn follow(visit: Visit) -> Result<HttpResponse> {
    let (signer, code) = (visit.app.signer.clone(), visit.parameter("code").to_string());
    let form = visit.app.store.read(move |db| short_links::find(db, &signer, &code)).await?;
    Ok(lead_to(&visit, &form))
}

async fn follow_series(visit: Visit) -> Result<HttpResponse> {
    let id = short_links::find_series(&visit.app.signer, visit.parameter("code"))?;
    let date = visit.app.store.read(move |db| series::next_of(db, id, Moment::now())).await?;
    Ok(lead_to(&visit, &date))
}

/// The query goes along, since it may fill in answers.
pub(super) fn lead_to(visit: &Visit, form: &Form) -> HttpResponse {
    let (path, query) = (form.path(), visit.request.query_string());
    visit.redirect(&if query.is_empty() { path } else { format!("{path}?{query}") })
}

/// Its URL is pasted into other sites, so it has no fingerprint and is kept only for a day.
async fn embed_script(visit: Visit) -> Result<HttpResponse> {
    assets::send(&visit, "scripts/embed.js", "public, max-age=86400")
}
