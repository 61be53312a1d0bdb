//! What a helper's link shows. Its pages are given only what the link's lens lets through.

mod list;

use actix_web::HttpResponse;
use actix_web::http::Method;
use askama::Template;

use crate::changes::{Changes, Mark, Reader, marks};
use crate::config::Policy;
use crate::forms::{self, Form};
use crate::helper_links::{self, HelperLink};
use crate::moment::Moment;
use crate::results::Results;
use crate::results::lens::Lens;
use crate::web::views::{ChangeList, Site};
use crate::web::{Route, Visit};
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/h/{link}", list::show), Route::new(Method::GET, "/h/{link}/changes", changes)]
}

/// What both pages have around them.
struct Frame {
    link: HelperLink,
    form: Form,
    mark: Option<Mark>,
    /// The link's own path, with the base URL's part.
    home: String,
}

#[derive(Template)]
#[template(path = "helper/changes.html")]
struct ChangesPage {
    site: Site,
    frame: Frame,
    list: ChangeList,
}

impl Frame {
    async fn open(visit: &Visit) -> Result<Self> {
        let (signer, token) = (visit.app.signer.clone(), visit.parameter("link").to_string());
        let root = visit.app.config.base_url.root().to_string();
        let read = visit.app.store.read(move |db| {
            let link = helper_links::open(db, &signer, &token, Moment::now())?;
            let mark = link.mark.map(|mark| marks::find(db, link.form, mark)).transpose()?;
            Ok(Self { form: forms::find(db, link.form)?, mark, home: root + &link.path(&signer), link })
        });
        read.await
    }

    /// Each view reads every reply, so it costs the link what a search costs a host.
    async fn charge(&self, visit: &Visit) -> Result<()> {
        visit.app.limiter.hit(Policy::Search, &[b"helper", &self.link.id.0.to_le_bytes()]).await.map(drop)
    }

    fn stamp(&self, moment: Moment) -> String {
        self.form.schedule.stamp(moment)
    }
}

async fn changes(visit: Visit) -> Result<HttpResponse> {
    let (frame, site) = (Frame::open(&visit).await?, visit.site().await?);
    let mark = frame.mark.clone().ok_or(Error::NotFound)?;
    frame.charge(&visit).await?;
    let page = Results::study(&visit.app.store, frame.form.clone(), move |store, results| {
        let scope = &frame.link.scope;
        let changes = Changes::since(store, &Lens::new(&results, scope)?, mark, Reader::Helper)?;
        Ok(ChangesPage { list: ChangeList::new(changes, scope, String::new()), site, frame })
    });
    visit.page(&page.await?)
}
