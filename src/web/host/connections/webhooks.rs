//! The list of webhooks, and adding one.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Names;
use crate::Result;
use crate::web::body;
use crate::web::host::Host;
use crate::web::views::{Controls, Site};
use crate::webhooks::{self, Trigger, Webhook};

#[derive(Template)]
#[template(path = "host/connections/webhooks.html")]
struct WebhooksPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    webhooks: Vec<Webhook>,
    names: Names,
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    let all = Webhook { triggers: Trigger::ALL.into(), ..Webhook::default() };
    host.page(&page(&host, Controls::of(all.to_fields())).await?)
}

pub async fn add(host: Host, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    let (user, sent) = (host.user.clone(), fields.clone());
    match host.app.store.write(move |tx| webhooks::save(tx, &user, None, &sent)).await {
        Ok(id) => Ok(host.redirect(&format!("/host/webhooks/{id}"))),
        Err(error) => error.with_page(&page(&host, Controls::refused(fields, &error)).await?),
    }
}

async fn page(host: &Host, controls: Controls) -> Result<WebhooksPage<'_>> {
    let user = host.user.clone();
    let read = host.app.store.read(move |db| Ok((webhooks::list(db, &user)?, Names::of(db, &user)?)));
    let (webhooks, names) = read.await?;
    Ok(WebhooksPage { site: &host.site, host, controls, webhooks, names })
}
