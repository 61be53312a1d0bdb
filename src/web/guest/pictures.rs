//! Serves pictures. A name is a secret and its content never changes, so browsers keep it for good.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use actix_web::web::Bytes;
use moka::sync::Cache;

use crate::forms::{Form, FormId};
use crate::moment::MINUTE;
use crate::pictures::{self, Picture, stand_in};
use crate::web::views::Site;
use crate::web::{Route, Visit};
use crate::{Error, Result, tokens};

/// So that a crowd that opens one page takes no connections from those who reply.
static RECENT: LazyLock<Cache<String, Bytes>> = LazyLock::new(|| {
    let cache = Cache::builder().weigher(|_, file: &Bytes| file.len() as u32);
    cache.max_capacity(16 << 20).time_to_live(MINUTE).build()
});

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/p/{width:[0-9]+}/{picture}", stored),
        Route::new(Method::GET, "/p/shared/{link}.jpg", drawn),
    ]
}

/// Where the stand-in for a form's cover is. Only those who may see the form learn its `uid`.
pub fn stand_in_path(site: &Site, form: &Form) -> String {
    let version = tokens::hash(format!("{:?}", subject(site, form)));
    format!("/p/shared/{}.jpg?v={}", tokens::link(form.id.0, &secret(form)), &version[..8])
}

fn secret(form: &Form) -> String {
    tokens::hash(&form.uid)[..22].into()
}

/// All that a stand-in shows: the colour of the page, and the day of the month.
fn subject(site: &Site, form: &Form) -> ([u8; 3], Option<u8>) {
    let day = form.schedule.starts.map(|starts| starts.in_zone(&form.schedule.zone).day() as u8);
    (site.look.palettes().light["accent"].0, day)
}

async fn drawn(visit: Visit) -> Result<HttpResponse> {
    let (id, sent) = tokens::split_link(visit.parameter("link")).ok_or(Error::NotFound)?;
    let form = visit.app.form(FormId(id)).await?;
    if !form.settings.published || !tokens::same(sent, &secret(&form)) {
        return Err(Error::NotFound);
    }
    let (accent, day) = subject(&visit.site_for(&form).await?, &form);
    // Those who ask together wait for the first one's drawing.
    static DRAWING: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let key = format!("{accent:?}{day:?}");
    let _drawing = if RECENT.contains_key(&key) { None } else { Some(DRAWING.lock().await) };
    serve(key, "image/jpeg", stand_in::draw(accent, day)).await
}

async fn stored(visit: Visit) -> Result<HttpResponse> {
    let named = Picture::named(visit.parameter("picture")).zip(visit.parameter("width").parse().ok());
    let (picture, width) = named.ok_or(Error::NotFound)?;
    let (key, media_type) = (format!("{width}/{picture}"), picture.media_type());
    serve(key, media_type, visit.app.store.read(move |db| pictures::content(db, &picture, width))).await
}

async fn serve(key: String, media_type: &str, load: impl Future<Output = Result<Vec<u8>>>) -> Result<HttpResponse> {
    let file = match RECENT.get(&key) {
        Some(file) => file,
        None => RECENT.entry(key).or_insert(load.await?.into()).into_value(),
    };
    let caching = (header::CACHE_CONTROL, "public, max-age=31536000, immutable");
    // A browser shows a picture that is opened alone in a page of its own, with inline styles.
    let policy = (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    );
    Ok(HttpResponse::Ok().content_type(media_type).insert_header(caching).insert_header(policy).body(file))
}
