//! Pages made to be printed: a door list and name badges, and the choices that the rota shares.

use std::collections::HashSet;

use actix_web::HttpResponse;
use askama::Template;

use crate::Result;
use crate::fields::Fields;
use crate::forms::Status;
use crate::moment::Moment;
use crate::responses::ResponseId;
use crate::results::lens::Lens;
use crate::results::roster::{self, Each, Line, Roster};
use crate::results::{Results, Scope};
use crate::web::host::Managed;
use crate::web::views::{Batch, Site};

/// What a host has chosen to print, from the query string.
pub(super) struct Choices {
    pub query: Fields,
    /// The key and the heading of each column that could be added.
    pub offered: Vec<(String, String)>,
    /// Of those that are.
    pub headings: Vec<String>,
}

struct People {
    choices: Choices,
    lines: Vec<Line>,
    count: i64,
    batch: Batch,
}

#[derive(Template)]
#[template(path = "host/day/door_list.html")]
struct DoorList<'a> {
    site: &'a Site,
    host: &'a Managed,
    paper: People,
    /// Already checked in, so that paper can take over from the door page.
    arrived: HashSet<(ResponseId, u32)>,
}

#[derive(Template)]
#[template(path = "host/day/badges.html")]
struct Badges<'a> {
    site: &'a Site,
    host: &'a Managed,
    paper: People,
}

impl Choices {
    /// `taken` is a column that the page has already.
    pub fn read(results: &Results, query: Fields, taken: &str) -> Self {
        let offered =
            results.offered_columns().into_iter().filter(|(key, _)| ![Scope::NAME, Scope::STATUS, taken].contains(key));
        let offered: Vec<(String, String)> = offered.map(|(key, heading)| (key.into(), heading)).collect();
        let chosen = offered.iter().filter(|(key, _)| query.includes("column", key));
        Self { headings: chosen.map(|(_, heading)| heading.clone()).collect(), offered, query }
    }

    /// A line's cells are the `leading` columns, and then the chosen ones.
    pub fn scope(&self, leading: &[&str], statuses: &[Status]) -> Scope {
        let chosen = self.offered.iter().map(|(key, _)| key.as_str()).filter(|key| self.query.includes("column", key));
        let columns = [Scope::NAME].iter().chain(leading).copied().chain(chosen);
        Scope { statuses: statuses.to_vec(), ..Scope::going(columns) }
    }
}

impl Managed {
    pub(super) fn printed_at(&self) -> String {
        self.form.schedule.stamp(Moment::now())
    }
}

/// The class that sets a name as large as its badge allows.
fn badge_size(name: &str) -> &'static str {
    let longest = name.split([' ', '-']).map(|word| word.chars().count()).max().unwrap_or_default();
    match (name.chars().count(), longest) {
        (..=17, ..=11) => "large",
        (..=32, ..=15) => "medium",
        (..=68, ..=21) => "small",
        _ => "tiny",
    }
}

pub async fn door_list(host: Managed) -> Result<HttpResponse> {
    let arrived = Results::study(&host.app.store, host.form.clone(), |store, results| roster::arrived(store, &results));
    host.page(&DoorList { site: &host.site, host: &host, arrived: arrived.await?, paper: people(&host).await? })
}

pub async fn badges(host: Managed) -> Result<HttpResponse> {
    host.page(&Badges { site: &host.site, host: &host, paper: people(&host).await? })
}

async fn people(host: &Managed) -> Result<People> {
    let query = host.query();
    let read = Results::study(&host.app.store, host.form.clone(), |store, results| {
        let choices = Choices::read(&results, query, "");
        let statuses = if choices.query.has("maybes") { &[Status::Going, Status::Maybe][..] } else { &[Status::Going] };
        let mut roster =
            Roster::read(store, &Lens::new(&results, &choices.scope(&[Scope::STATUS], statuses))?, Each::Person)?;
        if choices.query.one("order") == "last" {
            roster.sort_by_last_name();
        }
        let batch = Batch::cut(&mut roster.lines, &choices.query);
        Ok(People { choices, lines: roster.lines, count: roster.totals.people, batch })
    });
    read.await
}
