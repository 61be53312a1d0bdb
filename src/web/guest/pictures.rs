//! Serves pictures. A name is a secret and its content never changes, so browsers keep it for good.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use actix_web::web::Bytes;
use moka::sync::Cache;

use crate::moment::MINUTE;
use crate::pictures::{self, Picture};
use crate::web::{Route, Visit};
use crate::{Error, Result};

/// So that a crowd that opens one page takes no connections from those who reply.
static RECENT: LazyLock<Cache<String, Bytes>> = LazyLock::new(|| {
    let cache = Cache::builder().weigher(|_, file: &Bytes| file.len() as u32);
    cache.max_capacity(16 << 20).time_to_live(MINUTE).build()
});

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/p/{width:[0-9]+}/{picture}", stored)]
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
    Ok(HttpResponse::Ok().content_type(media_type).insert_header(caching).body(file))
}
