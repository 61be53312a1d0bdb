//! The tab "The day": the way to the door, helpers' links, marked moments and paper.

mod links;
mod marks;
mod missing;
mod paper;
mod rota;

use actix_web::HttpResponse;
use actix_web::http::Method;
use askama::Template;

use super::Managed;
use super::builder::describe_test;
use crate::changes::{self, Mark};
use crate::helper_links::{self, HelperLink, LinkKind};
use crate::moment::Moment;
use crate::results::Results;
use crate::web::Route;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    let (get, post) = (|| Method::GET, || Method::POST);
    vec![
        Route::new(get(), "/host/forms/{id}/day", show),
        Route::new(get(), "/host/forms/{id}/day/links/new", links::edit),
        Route::new(post(), "/host/forms/{id}/day/links/new", links::save),
        Route::new(get(), "/host/forms/{id}/day/links/{helper}", links::edit),
        Route::new(post(), "/host/forms/{id}/day/links/{helper}", links::save),
        Route::new(post(), "/host/forms/{id}/day/links/{helper}/revoke", links::revoke),
        Route::new(post(), "/host/forms/{id}/day/marks", marks::create),
        Route::new(get(), "/host/forms/{id}/day/marks/{mark}", marks::show),
        Route::new(post(), "/host/forms/{id}/day/marks/{mark}/remove", marks::remove),
        Route::new(get(), "/host/forms/{id}/day/missing", missing::show),
        Route::new(get(), "/host/forms/{id}/day/door-list", paper::door_list),
        Route::new(get(), "/host/forms/{id}/day/badges", paper::badges),
        Route::new(get(), "/host/forms/{id}/day/rota", rota::show),
    ]
}

#[derive(Template)]
#[template(path = "host/day/tab.html")]
struct DayPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    results: Results,
    links: Vec<HelperLink>,
    marks: Vec<Mark>,
    /// Of the form that marks a moment.
    controls: Controls,
}

impl DayPage<'_> {
    fn url(&self, link: &HelperLink) -> String {
        self.site.url(link.path(&self.host.app.signer))
    }

    /// Why a link shows nothing just now.
    fn fault(&self, link: &HelperLink) -> Option<&str> {
        let is_broken = link.scope.check(&self.results).is_err();
        link.has_expired(Moment::now()).then_some("Expired").or(is_broken.then_some("Hidden: correct its filter"))
    }

    /// As it may once the event has been put off.
    fn ends_early(&self, link: &HelperLink) -> bool {
        self.fault(link).is_none() && self.host.form.schedule.starts.is_some_and(|starts| link.has_expired(starts))
    }

    /// What a link lets its holder see, in words.
    fn sight(&self, link: &HelperLink) -> String {
        if link.kind == LinkKind::Door {
            return "Checks people in · Sees names, and no answers".into();
        }
        let (scope, results) = (&link.scope, &self.results);
        let offered = results.offered_columns();
        let heading =
            |key: &String| offered.iter().find(|(known, _)| known == key).map(|(_, heading)| heading.as_str());
        let columns: Vec<_> = scope.columns.iter().filter_map(heading).collect();
        let statuses = scope.statuses.iter().filter(|_| results.form.is_event()).map(|status| status.name());
        let statuses = Some(statuses.collect::<Vec<_>>().join(" or ")).filter(|statuses| !statuses.is_empty());
        let tests = scope.tests.iter();
        let tests =
            tests.filter_map(|test| Some(describe_test(test, &results.column(&test.question)?.with_every_option())));
        let who: Vec<_> = statuses.into_iter().chain(tests).collect();
        let mark = self.marks.iter().find(|mark| Some(mark.id) == link.mark);
        let parts = [
            Some(format!("Sees {}", if columns.is_empty() { "only how many".into() } else { columns.join(", ") })),
            (!who.is_empty()).then(|| format!("Who: {}", who.join(", "))),
            mark.map(|mark| format!("Changes since “{}”", mark.label)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Those that can show changes.
    fn lists(&self) -> Vec<&HelperLink> {
        self.links.iter().filter(|link| link.kind == LinkKind::List && self.fault(link).is_none()).collect()
    }

    fn has_rota(&self) -> bool {
        self.results.form.asks_name() && rota::rota_questions(&self.results).next().is_some()
    }
}

async fn show(host: Managed) -> Result<HttpResponse> {
    render(&host, Controls::default(), None).await
}

async fn render(host: &Managed, controls: Controls, error: Option<Error>) -> Result<HttpResponse> {
    let (form, id) = (host.form.clone(), host.form.id);
    let read = host
        .app
        .store
        .read(move |db| Ok((Results::of(db, form)?, helper_links::of_form(db, id)?, changes::marks::of_form(db, id)?)));
    let (results, links, marks) = read.await?;
    let page = DayPage { site: &host.site, host, results, links, marks, controls };
    error.map_or_else(|| host.page(&page), |error| error.with_page(&page))
}

/// The number in one part of the path.
fn number(host: &Managed, name: &str) -> Result<i64> {
    host.parameter(name).parse().map_err(|_| Error::NotFound)
}
