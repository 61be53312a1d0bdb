//! One webhook: its deliveries, its secret and its settings.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::{Names, stamp};
use crate::web::body;
use crate::web::host::Host;
use crate::web::views::{Controls, Site};
use crate::webhooks::log::{self, Delivery, DeliveryId};
use crate::webhooks::{self, Trigger, Webhook, WebhookId};
use crate::{Error, Result};

const PAGE: usize = 25;

#[derive(Template)]
#[template(path = "host/connections/webhook.html")]
struct WebhookPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    webhook: Webhook,
    names: Names,
    deliveries: Vec<Delivery>,
    /// Where the next page of the log starts.
    older: Option<DeliveryId>,
    /// The delivery whose body is unfolded.
    opened: Option<DeliveryId>,
    body: Option<String>,
}

fn id(host: &Host) -> Result<WebhookId> {
    host.parameter("webhook").parse().map(WebhookId).map_err(|_| Error::NotFound)
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&WebhookPage::load(&host).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let (id, fields) = (id(&host)?, body::fields(&host, payload).await?);
    let (user, sent) = (host.user.clone(), fields.clone());
    let done = host.app.store.write(move |tx| {
        let webhook = webhooks::find(tx, &user, id)?;
        match (sent.one("do"), sent.one("again").parse()) {
            (_, Ok(delivery)) => log::send_again(tx, &webhook, DeliveryId(delivery)),
            ("test", _) => webhooks::send_test(tx, &webhook),
            (verb @ ("pause" | "resume"), _) => webhooks::pause(tx, id, verb == "pause"),
            ("renew", _) => webhooks::renew_secret(tx, webhook),
            ("delete", _) => webhooks::delete(tx, id),
            _ => webhooks::save(tx, &user, Some(webhook), &sent).map(drop),
        }
    });
    match done.await {
        Ok(()) => Ok(host.redirect(if fields.one("do") == "delete" { "/host/webhooks" } else { host.path() })),
        Err(error) => {
            let page = WebhookPage::load(&host).await?;
            let fields = if fields.all("url").is_empty() { page.webhook.to_fields() } else { fields };
            error.with_page(&WebhookPage { controls: Controls::refused(fields, &error), ..page })
        }
    }
}

impl<'a> WebhookPage<'a> {
    async fn load(host: &'a Host) -> Result<Self> {
        let (id, user, query) = (id(host)?, host.user.clone(), host.query());
        let [before, opened] = ["before", "open"].map(|name| query.one(name).parse().ok().map(DeliveryId));
        let read = host.app.store.read(move |db| {
            let webhook = webhooks::find(db, &user, id)?;
            let deliveries = log::page(db, &webhook, before.unwrap_or(DeliveryId(i64::MAX)), PAGE as i64 + 1)?;
            let body = opened.map(|delivery| log::body(db, &webhook, delivery)).transpose()?.flatten();
            Ok((webhook, Names::of(db, &user)?, deliveries, body))
        });
        let (webhook, mut names, mut deliveries, body) = read.await?;
        // Or else saving would widen the webhook to all events unasked.
        names.forms.offer(webhook.form);
        let older = (deliveries.len() > PAGE).then(|| deliveries[PAGE - 1].id);
        deliveries.truncate(PAGE);
        let body = body.map(|body| body.parse().map(|json: serde_json::Value| format!("{json:#}"))).transpose()?;
        let controls = Controls::of(webhook.to_fields());
        Ok(Self { site: &host.site, host, controls, webhook, names, deliveries, older, opened, body })
    }

    fn is_sending(&self) -> bool {
        !self.webhook.paused && self.deliveries.iter().any(Delivery::is_under_way)
    }

    fn is_opened(&self, delivery: &Delivery) -> bool {
        self.opened == Some(delivery.id)
    }

    /// The link that unfolds a delivery's body, on the same page of the log.
    fn opening(&self, delivery: &Delivery) -> String {
        let mut query = self.host.query();
        query.set("open", delivery.id.to_string());
        format!("?{}#delivery-{}", query.encode(), delivery.id)
    }
}
