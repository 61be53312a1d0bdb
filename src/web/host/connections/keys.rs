//! Making and revoking API keys.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::{Names, stamp};
use crate::Result;
use crate::api_keys::{self, Key, KeyId};
use crate::web::body;
use crate::web::host::Host;
use crate::web::views::{Controls, Site};

#[derive(Template)]
#[template(path = "host/connections/keys.html")]
struct KeysPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    keys: Vec<Key>,
    names: Names,
    /// The key that was just made, which is never shown again.
    made: Option<String>,
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&KeysPage::load(&host).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    let (user, signer, sent) = (host.user.clone(), host.app.signer.clone(), fields.clone());
    if fields.has("revoke") {
        let id = KeyId(fields.one("revoke").parse().unwrap_or_default());
        host.app.store.write(move |tx| api_keys::revoke(tx, &user, id)).await?;
        return Ok(host.redirect("/host/keys"));
    }
    let made = host.app.store.write(move |tx| api_keys::create(tx, &signer, &user, &sent)).await;
    let page = KeysPage::load(&host).await?;
    match made {
        Ok(key) => host.page(&KeysPage { made: Some(key), ..page }),
        Err(error) => error.with_page(&KeysPage { controls: Controls::refused(fields, &error), ..page }),
    }
}

impl<'a> KeysPage<'a> {
    async fn load(host: &'a Host) -> Result<Self> {
        let user = host.user.clone();
        let (keys, names) =
            host.app.store.read(move |db| Ok((api_keys::list(db, &user)?, Names::of(db, &user)?))).await?;
        Ok(Self { site: &host.site, host, controls: Controls::default(), keys, names, made: None })
    }

    fn accesses(&self) -> Vec<(String, String)> {
        [("read", "Read only"), ("write", "Read and write")].map(|(value, label)| (value.into(), label.into())).into()
    }

    fn usual_rate(&self) -> u64 {
        api_keys::usual_per_minute(&self.host.app.config.limits)
    }

    fn rate(&self, key: &Key) -> String {
        crate::text::grouped(key.per_minute.map_or(self.usual_rate(), |figure| figure as u64))
    }
}
