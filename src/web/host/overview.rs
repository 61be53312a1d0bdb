//! A form's first tab, with its headcount and charts, and the actions on the form as a whole.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use crate::fields::Fields;
use crate::forms::{self, Form, Listing, Status, Tally, draft};
use crate::intake::Intake;
use crate::outbox::records;
use crate::publishing::{self, Change};
use crate::responses::missing;
use crate::responses::spam;
use crate::results::Results;
use crate::results::summary::{Bar, Chart, Summary};
use crate::web::guest::FormPage;
use crate::web::replying::Filled;
use crate::web::views::{Purpose, Site};
use crate::web::{body, downloads};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/overview.html")]
struct OverviewPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    tally: Tally,
    summary: Summary,
    to_tell: i64,
    /// How many replies lack an answer, and the first few.
    lacking: (i64, Vec<missing::Lack>),
    spam: i64,
    further_forms: Vec<(Form, Tally)>,
    /// The fingerprint of the builder's draft, and whether guests have yet to see it.
    draft: (String, bool),
}

#[derive(Template)]
#[template(path = "host/delete.html")]
struct DeletePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    tally: Tally,
}

impl OverviewPage<'_> {
    /// The replies that a bar counts.
    fn replies_href(&self, filter: &str) -> String {
        let query: Fields = [("status", "going"), ("answer", filter)].into_iter().collect();
        format!("{}?{}", self.host.href("/responses"), query.encode())
    }

    fn figures(&self, chart: &Chart) -> Option<String> {
        let (sum, mean) = chart.figures?;
        let round = |number: f64| (number * 100.0).round() / 100.0;
        let total = if chart.column.question.kind == crate::questions::Kind::Number {
            format!("Total {} · ", round(sum))
        } else {
            String::new()
        };
        Some(format!("{total}Average {}", round(mean)))
    }

    /// A bar's length in percent: of its places if it has any, or else of the longest bar.
    fn share(&self, bar: &Bar, among: &[Bar]) -> i64 {
        let whole = bar.capacity.map(i64::from).or_else(|| among.iter().map(|bar| bar.count).max());
        (bar.count * 100 + whole.unwrap_or(1).max(1) - 1).div_euclid(whole.unwrap_or(1).max(1)).min(100)
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let (form, store) = (host.form.clone(), host.app.store.clone());
    let read = tokio::task::spawn_blocking(move || {
        let (results, tally, further_forms, draft) = store.read_blocking(|db| {
            let (id, draft) = (form.id, draft::of(db, &form)?);
            let draft = (draft::fingerprint(draft.questions()), draft != *form.definition);
            Ok((Results::of(db, form)?, Tally::of(db, id)?, forms::list(db, Listing::FurtherFormsOf(id))?, draft))
        })?;
        let lacking = missing::survey(&store, &results.form, Default::default(), 3)?;
        Result::<_>::Ok((Summary::read(&store, &results)?, lacking, tally, further_forms, draft))
    });
    let (summary, lacking, tally, further_forms, draft) = read.await??;
    let counts = move |db: &mut _| Ok((records::count_to_tell(db, tally.form_id)?, spam::count(db, tally.form_id)?));
    let (to_tell, spam) = host.app.store.read(counts).await?;
    host.page(&OverviewPage {
        site: &host.site,
        host: &host,
        to_tell,
        lacking,
        spam,
        tally,
        summary,
        further_forms,
        draft,
    })
}

pub async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (fields, user, id) = (body::fields(&host, payload).await?, host.user.clone(), host.form.id);
    let changed = host.app.store.write(move |tx| match fields.one("do") {
        "publish" => crate::series::publish(tx, &user, id, fields.one("seen")),
        "unpublish" => publishing::update(tx, &user, id, Change::setting("published", false)),
        "close" => publishing::update(tx, &user, id, Change::setting("closed", true)),
        "reopen" => publishing::update(tx, &user, id, Change::setting("closed", false)),
        "reinstate" => {
            publishing::update(tx, &user, id, Change { tell_guests: true, ..Change::setting("cancelled", false) })
        }
        "copy" => publishing::copy(tx, &user, id),
        _ => Err(Error::NotFound),
    });
    let form = changed.await?;
    Ok(host.redirect(&format!("{}{}", form.host_path(), if form.id == id { "" } else { "/settings" })))
}

/// The guest's page with the builder's draft in it.
pub(super) async fn draft_page(host: &Managed) -> Result<FormPage> {
    let form = host.form.clone();
    let form = host.app.store.read(|db| Ok(Form { definition: Arc::new(draft::of(db, &form)?), ..form })).await?;
    let mut page = FormPage::load(host, &Intake::new(Arc::new(form), host.address())).await?;
    (page.purpose, page.action) = (Purpose::Preview, format!("{}/questions", host.form.host_path()));
    page.rules.tags = page.form.definition.questions().iter().map(|question| question.tag.clone()).collect();
    Ok(page)
}

pub async fn preview(host: Managed) -> Result<HttpResponse> {
    draft_page(&host).await?.respond(&host, &Filled::default())
}

pub async fn definition(host: Managed) -> Result<HttpResponse> {
    let form = host.form.clone();
    let json = host
        .app
        .store
        .read(move |db| draft::of(db, &form).and_then(|draft| publishing::to_json(db, &form, &draft)))
        .await?;
    Ok(downloads::attachment(&format!("{}.json", host.form.settings.slug), "application/json")
        .body(serde_json::to_string_pretty(&json)?))
}

pub async fn confirm_delete(host: Managed) -> Result<HttpResponse> {
    let id = host.form.id;
    host.page(&DeletePage {
        site: &host.site,
        host: &host,
        tally: host.app.store.read(move |db| Tally::of(db, id)).await?,
    })
}

pub async fn delete(host: Managed) -> Result<HttpResponse> {
    let id = host.form.id;
    host.app.store.write(move |tx| publishing::delete(tx, id)).await?;
    Ok(host.redirect("/host"))
}
