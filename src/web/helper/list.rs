//! A helper's list: its totals, and its lines to search, sort and print.

use actix_web::HttpResponse;
use askama::Template;

use super::Frame;
use crate::fields::Fields;
use crate::helper_links::LinkKind;
use crate::moment::Moment;
use crate::questions::Kind;
use crate::results::Results;
use crate::results::lens::{Field, Lens};
use crate::results::roster::{Line, Roster};
use crate::results::totals::Block;
use crate::web::Visit;
use crate::web::views::{Batch, Site};
use crate::{Error, Result, text};

#[derive(Template)]
#[template(path = "helper/list.html")]
struct ListPage {
    site: Site,
    frame: Frame,
    query: Fields,
    shows_names: bool,
    people: i64,
    blocks: Vec<Block>,
    headings: Vec<Heading>,
    lines: Vec<Line>,
    batch: Batch,
}

struct Heading {
    key: String,
    text: String,
    /// It is the party's answer, on each person's line.
    is_repeated: bool,
    is_phone: bool,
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

impl Heading {
    fn of(lens: &Lens, field: &Field) -> Self {
        Self {
            key: field.key.into(),
            text: field.heading.clone(),
            is_repeated: lens.is_personal() && field.column.is_some() && !field.counts_people(),
            is_phone: field.column.is_some_and(|column| column.question.kind == Kind::Phone),
        }
    }
}

pub async fn show(visit: Visit) -> Result<HttpResponse> {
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
        Ok(ListPage {
            shows_names: lens.shows_names(),
            people: roster.totals.people,
            blocks: roster.totals.blocks(&lens, None),
            headings: lens.fields.iter().map(|field| Heading::of(&lens, field)).collect(),
            batch: Batch::cut(&mut roster.lines, &query),
            lines: roster.lines,
            site,
            frame,
            query,
        })
    });
    visit.page(&page.await?)
}
