//! Importing a guest list: choose a source, check the preview, then add.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::fields::Fields;
use crate::forms::{self, FormId, Listing};
use crate::guest_list::{List, MAX_SIZE, Role, Table};
use crate::invitations::{self, Report};
use crate::messaging::earlier_guests;
use crate::web::body;
use crate::web::host::Managed;
use crate::web::multipart::Multipart;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

/// A list comes back from its preview in Base64.
const BODY_CAP: usize = MAX_SIZE * 3 / 2;

#[derive(Template)]
#[template(path = "host/guests/import.html")]
struct SourcePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    earlier: Vec<(String, String)>,
    controls: Controls,
}

#[derive(Template)]
#[template(path = "host/guests/preview.html")]
struct PreviewPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    /// The file itself, so that a preview keeps nothing on the server.
    content: String,
    table: Table,
    list: List,
}

#[derive(Template)]
#[template(path = "host/guests/imported.html")]
struct ReportPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    report: Report,
}

async fn source_page(host: &Managed, controls: Controls) -> Result<SourcePage<'_>> {
    let user = host.user.clone();
    let all = host.app.store.read(move |db| forms::list(db, Listing::ManagedBy(&user))).await?;
    let others = all
        .into_iter()
        .filter(|(form, _)| form.id != host.form.id)
        .map(|(form, _)| (form.id.to_string(), form.settings.title));
    Ok(SourcePage { site: &host.site, host, earlier: others.collect(), controls })
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    host.page(&source_page(&host, Controls::default()).await?)
}

pub async fn receive(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let mut fields = Fields::default();
    match preview_or_add(&host, payload, &mut fields).await {
        Err(error) => error.with_page(&source_page(&host, Controls::refused(fields, &error)).await?),
        page => page,
    }
}

async fn preview_or_add(host: &Managed, payload: Payload, fields: &mut Fields) -> Result<HttpResponse> {
    let content = read_source(host, payload, fields).await?;
    let roles: Vec<_> = fields.all("role").iter().filter_map(|role| Role::named(role)).collect();
    let read = tokio::task::spawn_blocking(move || {
        let mut table = Table::read(&content)?;
        if roles.len() == table.roles.len() {
            table.roles = roles;
        }
        Result::<_>::Ok((table.list(&table.roles), table, content))
    });
    let (list, table, content) = read.await??;
    if fields.one("do") == "import" {
        return host.page(&ReportPage {
            site: &host.site,
            host,
            report: invitations::import(&host.app.store, host.form.id, list).await?,
        });
    }
    host.page(&PreviewPage { site: &host.site, host, content: URL_SAFE_NO_PAD.encode(content), table, list })
}

async fn read_source(host: &Managed, payload: Payload, fields: &mut Fields) -> Result<Vec<u8>> {
    if Multipart::is_sent(host) {
        let file = Multipart::open(host, payload, BODY_CAP)?.next_file(fields, MAX_SIZE).await?;
        return file
            .ok_or_else(|| Error::invalid("file", "Choose a file."))?
            .content
            .ok_or_else(|| body::too_large(MAX_SIZE));
    }
    *fields = Fields::parse(&body::bytes(host, payload, BODY_CAP).await?);
    if let Ok(earlier) = fields.one("earlier").parse() {
        let user = host.user.clone();
        host.app
            .store
            .read(move |db| {
                forms::find(db, FormId(earlier))?.managed_by(&user).and_then(|form| earlier_guests(db, &form))
            })
            .await
    } else if fields.has("content") {
        URL_SAFE_NO_PAD.decode(fields.one("content")).map_err(|_| Error::Malformed(say!("not-a-form")))
    } else {
        Ok(fields.one("pasted").into())
    }
}
