//! What other sites and paper point to: short links, and the script that sizes an embedded page.

use actix_web::HttpResponse;
use actix_web::http::Method;

use crate::web::{Route, Visit, assets};
use crate::{Result, short_links};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/s/{code}", follow), Route::new(Method::GET, "/embed.js", embed_script)]
}

/// The query goes along, since it may fill in answers.
async fn follow(visit: Visit) -> Result<HttpResponse> {
    let (signer, code) = (visit.app.signer.clone(), visit.parameter("code").to_string());
    let path = visit.app.store.read(move |db| short_links::find(db, &signer, &code)).await?.path();
    let query = visit.request.query_string();
    Ok(visit.redirect(&if query.is_empty() { path } else { format!("{path}?{query}") }))
}

/// Its URL is pasted into other sites, so it has no fingerprint and is kept only for a day.
async fn embed_script(visit: Visit) -> Result<HttpResponse> {
    assets::send(&visit, "scripts/embed.js", "public, max-age=86400")
}
