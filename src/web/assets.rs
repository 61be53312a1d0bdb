//! The embedded styles and scripts. Their URLs hold a fingerprint of them all, so browsers keep them for good.

use std::collections::HashMap;
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;

use super::Visit;
use crate::{Error, Result, tokens};

/// Each style sheet that pages link to is the files of these folders, joined in order.
const STYLE_SHEETS: [(&str, &[&str]); 2] =
    [("guest.css", &["styles/shared/", "styles/guest/"]), ("host.css", &["styles/shared/", "styles/host/"])];

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Embedded;

pub struct Assets {
    files: HashMap<String, (String, Bytes)>,
    pub version: String,
}

pub static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let mut embedded: Vec<_> = Embedded::iter().filter_map(|name| Some((Embedded::get(&name)?, name))).collect();
    embedded.sort_by(|one, other| one.1.cmp(&other.1));
    let version = tokens::hash(embedded.iter().flat_map(|(file, _)| file.metadata.sha256_hash()).collect::<Vec<_>>());
    let sheets = STYLE_SHEETS.map(|(name, folders)| {
        let parts = folders.iter().flat_map(|folder| embedded.iter().filter(move |(_, name)| name.starts_with(folder)));
        (name.to_string(), ("text/css".to_string(), parts.flat_map(|(file, _)| file.data.iter().copied()).collect()))
    });
    let single = embedded.into_iter().filter(|(_, name)| !name.starts_with("styles/"));
    let single = single
        .map(|(file, name)| (name.to_string(), (file.metadata.mimetype().to_string(), file.data.into_owned().into())));
    Assets { files: single.chain(sheets).collect(), version: version[..10].to_string() }
});

pub async fn serve(visit: Visit) -> Result<HttpResponse> {
    let (media_type, content) = ASSETS.files.get(visit.parameter("file")).ok_or(Error::NotFound)?;
    // During an upgrade, a page of one release may ask an instance of another.
    let caching =
        if visit.parameter("version") == ASSETS.version { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(HttpResponse::Ok()
        .content_type(format!("{media_type}; charset=utf-8"))
        .insert_header((header::CACHE_CONTROL, caching))
        .body(content.clone()))
}
