//! The page itself. It holds no names: its script fetches the list, and keeps it for when the network drops.

use actix_web::HttpResponse;
use askama::Template;

use super::Door;
use crate::Result;
use crate::questions::MAX_GUESTS;
use crate::web::views::Site;

#[derive(Template)]
#[template(path = "door/page.html")]
struct DoorPage {
    site: Site,
    door: Door,
}

pub(super) async fn show(door: Door) -> Result<HttpResponse> {
    let page = DoorPage { site: door.visit.site().await?, door };
    page.door.visit.page(&page)
}

/// A service worker controls only paths below its own, unless a header lets it have the page as well.
pub(super) async fn worker(Door { visit, .. }: Door) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok()
        .content_type("text/javascript; charset=utf-8")
        .insert_header(("Service-Worker-Allowed", "../door"))
        .body(format!(
            "importScripts({});\n",
            serde_json::to_string(&visit.bare_site().asset("scripts/door/worker.js"))?
        )))
}
