//! Who lacks an answer since the questions changed, with the link that asks each of them.

use actix_web::HttpResponse;
use askama::Template;

use crate::Result;
use crate::responses::ResponseId;
use crate::responses::missing::{self, Lack};
use crate::results::Results;
use crate::results::table::PAGE_SIZE;
use crate::web::host::Managed;
use crate::web::views::Site;

#[derive(Template)]
#[template(path = "host/day/missing.html")]
struct MissingPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    results: Results,
    count: i64,
    lacks: Vec<Lack>,
    /// Where the next page starts.
    next: Option<ResponseId>,
}

impl MissingPage<'_> {
    /// Each question that a reply lacks, and why.
    fn reasons(&self, lack: &Lack) -> Vec<(&str, String)> {
        let (response, results) = (&lack.response, &self.results);
        let questions = lack.keys.iter().filter_map(|key| results.form.definition.question(key));
        let reasons = questions.map(|question| {
            let gone = missing::gone(question, &response.reply).next();
            let label =
                gone.map(|key| results.history.option_label(response.version, &question.key, key).unwrap_or("Other"));
            (question.title(), label.map_or("not answered".into(), |label| format!("chose “{label}”, which is gone")))
        });
        reasons.collect()
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let (after, size) = (ResponseId(host.query().one("after").parse().unwrap_or_default()), PAGE_SIZE as usize);
    let read = Results::study(&host.app.store, host.form.clone(), move |store, results| {
        Ok((missing::survey(store, &results.form, after, size + 1)?, results))
    });
    let ((count, mut lacks), results) = read.await?;
    let next = (lacks.len() > size).then(|| lacks[size - 1].response.id);
    lacks.truncate(size);
    host.page(&MissingPage { site: &host.site, host: &host, results, count, lacks, next })
}
