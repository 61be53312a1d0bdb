//! A rota to print: who holds each option of one question.

use actix_web::HttpResponse;
use askama::Template;

use super::paper::Choices;
use crate::forms::Status;
use crate::questions::Question;
use crate::results::lens::Lens;
use crate::results::rota::{self, Shift};
use crate::results::{Results, Scope};
use crate::web::host::Managed;
use crate::web::views::Site;
use crate::{Error, Result};

/// A shift with many open places gets this many lines to write on.
const BLANK_LINES: usize = 12;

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

/// Any question with options makes a rota. Those with places come first.
pub(super) fn rota_questions(results: &Results) -> impl Iterator<Item = &Question> {
    let with = |has_places| {
        results
            .offered_questions()
            .filter(move |question| question.kind.is_choice() && question.has_places() == has_places)
    };
    with(true).chain(with(false))
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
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
