//! What a helper's link shows. Its pages are given only what the link's lens lets through.

use actix_web::HttpResponse;
use actix_web::http::Method;
use askama::Template;

use crate::changes::{Changes, Mark, Reader, marks};
use crate::config::Policy;
use crate::fields::Fields;
use crate::forms::{self, Form};
use crate::helper_links::{self, HelperLink, LinkKind};
use crate::moment::Moment;
use crate::results::Results;
use crate::results::lens::Lens;
use crate::results::roster::{Line, Roster};
use crate::results::totals::Block;
use crate::web::views::{Batch, ChangeList, Site};
use crate::web::{Route, Visit};
use crate::{Error, Result, text};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/h/{link}", list), Route::new(Method::GET, "/h/{link}/changes", changes)]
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
#[template(path = "helper/list.html")]
struct ListPage {
    site: Site,
    frame: Frame,
    query: Fields,
    shows_names: bool,
    people: i64,
    blocks: Vec<Block>,
    /// The key and the words of each, and whether it is the party's answer on each person's line.
    headings: Vec<(String, String, bool)>,
    lines: Vec<Line>,
    batch: Batch,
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

impl ListPage {
    /// The link of a column's heading, and its `aria-sort`.
    fn sorting(&self, key: &str) -> (String, &str) {
        let query: Fields =
            [("q", self.query.one("q")), ("sort", key)].into_iter().filter(|(_, value)| !value.is_empty()).collect();
        (
            format!("{}?{}", self.frame.home, query.encode()),
            if self.query.one("sort") == key { "ascending" } else { "none" },
        )
    }

    fn counts_lines(&self) -> bool {
        !self.shows_names || self.lines.iter().any(|line| line.people > 1)
    }
}

async fn list(visit: Visit) -> Result<HttpResponse> {
    let (frame, site, mut query) = (Frame::open(&visit).await?, visit.site().await?, visit.query());
    if frame.link.kind == LinkKind::Door {
        return Ok(visit.redirect(&format!("{}/door", frame.link.path(&visit.app.signer))));
    }
    frame.charge(&visit).await?;
    query.set("q", text::line_within(query.one("q"), 200).map_err(|cause| Error::invalid("q", cause))?);
    let page = Results::study(&visit.app.store, frame.form.clone(), move |store, results| {
        let lens = Lens::new(&results, &frame.link.scope)?;
        let mut roster = Roster::for_helper(store, &lens)?;
        roster.search(query.one("q"));
        match lens.fields.iter().position(|field| field.key == query.one("sort")) {
            Some(field) => roster.sort_by_field(field),
            None => query.remove("sort"),
        }
        let has_personal = lens.fields.iter().any(|field| field.counts_people());
        let is_repeated =
            |field: &crate::results::lens::Field| has_personal && field.column.is_some() && !field.counts_people();
        let page = ListPage {
            shows_names: lens.shows_names(),
            people: roster.totals.people,
            blocks: roster.totals.blocks(&lens, None),
            headings: lens
                .fields
                .iter()
                .map(|field| (field.key.into(), field.heading.into(), is_repeated(field)))
                .collect(),
            batch: Batch::cut(&mut roster.lines, &query),
            lines: roster.lines,
            site,
            frame,
            query,
        };
        Ok(page)
    });
    visit.page(&page.await?)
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
