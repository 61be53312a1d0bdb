//! Marking a moment, and the changes since.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::number;
use crate::changes::{Changes, MarkId, Reader, marks};
use crate::results::lens::Lens;
use crate::results::{Results, Scope};
use crate::web::body;
use crate::web::host::Managed;
use crate::web::views::{ChangeList, Controls, Site};
use crate::{Result, helper_links};

#[derive(Template)]
#[template(path = "host/day/changes.html")]
struct ChangesPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    list: ChangeList,
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let (id, replies) = (MarkId(number(&host, "mark")?), host.href("/responses"));
    let list = Results::study(&host.app.store, host.form.clone(), move |store, results| {
        let mark = store.read_blocking(|db| marks::find(db, results.form.id, id))?;
        let scope = Scope::going([Scope::NAME].into_iter().chain(results.columns.iter().map(|column| column.key())));
        Ok(ChangeList::new(Changes::since(store, &Lens::new(&results, &scope)?, mark, Reader::Host)?, &scope, replies))
    });
    host.page(&ChangesPage { site: &host.site, host: &host, list: list.await? })
}

pub async fn create(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    let (form, sent) = (host.form.id, fields.clone());
    match host.app.store.write(move |tx| helper_links::mark_and_share(tx, form, &sent)).await {
        Ok(mark) => Ok(host.to_tab(&format!("/day/marks/{mark}"))),
        Err(error) => super::render(&host, Controls::refused(fields, &error), Some(error)).await,
    }
}

pub async fn remove(host: Managed) -> Result<HttpResponse> {
    let (form, id) = (host.form.id, MarkId(number(&host, "mark")?));
    host.app.store.write(move |tx| marks::remove(tx, form, id)).await?;
    Ok(host.to_tab("/day"))
}
