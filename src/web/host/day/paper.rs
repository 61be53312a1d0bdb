//! Pages made to be printed: a door list, name badges and a rota.

use std::collections::HashSet;

use actix_web::HttpResponse;
use askama::Template;

use crate::fields::Fields;
use crate::forms::Status;
use crate::moment::Moment;
use crate::questions::Question;
use crate::responses::ResponseId;
use crate::results::lens::Lens;
use crate::results::roster::{self, Each, Line, Roster};
use crate::results::rota::{self, Shift};
use crate::results::{Results, Scope};
use crate::web::host::Managed;
use crate::web::views::{Batch, Site};
use crate::{Error, Result};

/// A shift with many open places gets this many lines to write on.
const BLANK_LINES: usize = 12;

/// What a host has chosen to print, from the query string.
struct Choices {
    query: Fields,
    /// The key and the heading of each column that could be added.
    offered: Vec<(String, String)>,
    /// Of those that are.
    headings: Vec<String>,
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

struct Shifts {
    choices: Choices,
    question: Question,
    /// The key and the label of each question that makes a rota.
    questions: Vec<(String, String)>,
    shifts: Vec<Shift>,
}

#[derive(Template)]
#[template(path = "host/day/rota.html")]
struct Rota<'a> {
    site: &'a Site,
    host: &'a Managed,
    paper: Shifts,
}

impl Choices {
    /// `taken` is a column that the page has already.
    fn read(results: &Results, query: Fields, taken: &str) -> Self {
        let offered =
            results.offered_columns().into_iter().filter(|(key, _)| ![Scope::NAME, Scope::STATUS, taken].contains(key));
        let offered: Vec<(String, String)> = offered.map(|(key, heading)| (key.into(), heading.into())).collect();
        let chosen = offered.iter().filter(|(key, _)| query.includes("column", key));
        Self { headings: chosen.map(|(_, heading)| heading.clone()).collect(), offered, query }
    }

    /// A line's cells are the `leading` columns, and then the chosen ones.
    fn scope(&self, leading: &[&str], statuses: &[Status]) -> Scope {
        let chosen = self.offered.iter().map(|(key, _)| key.as_str()).filter(|key| self.query.includes("column", key));
        let columns = [Scope::NAME].iter().chain(leading).copied().chain(chosen);
        Scope { statuses: statuses.to_vec(), ..Scope::going(columns) }
    }
}

impl Managed {
    fn printed_at(&self) -> String {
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

/// Any question with options makes a rota. Those with places come first.
pub(super) fn rota_questions(results: &Results) -> impl Iterator<Item = &Question> {
    let with = |has_places| {
        results
            .offered_questions()
            .filter(move |question| question.kind.is_choice() && question.has_places() == has_places)
    };
    with(true).chain(with(false))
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

pub async fn rota(host: Managed) -> Result<HttpResponse> {
    let query = host.query();
    let read = Results::study(&host.app.store, host.form.clone(), |store, results| {
        let wanted = rota_questions(&results).find(|question| question.key == query.one("question"));
        let question = wanted.or_else(|| rota_questions(&results).next()).ok_or(Error::NotFound)?.clone();
        let questions =
            rota_questions(&results).map(|question| (question.key.clone(), question.title().into())).collect();
        let choices = Choices::read(&results, query, &question.key);
        // A choice holds its place from when it is made, so those who are not sure of a seat are on the rota too.
        let holders = [Status::Going, Status::Maybe, Status::Waitlisted, Status::Pending];
        let shifts =
            rota::read(store, &Lens::new(&results, &choices.scope(&[&question.key, Scope::STATUS], &holders))?)?;
        Ok(Shifts { choices, question, questions, shifts })
    });
    host.page(&Rota { site: &host.site, host: &host, paper: read.await? })
}
