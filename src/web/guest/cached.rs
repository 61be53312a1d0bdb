//! The page that most visitors get, kept ready.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header;

use super::page::FormPage;
use super::public::{is_shut_out, published};
use crate::db::{Fresh, Topic};
use crate::forms::FormId;
use crate::intake::Intake;
use crate::responses::Submission;
use crate::web::Visit;
use crate::web::packed::Packed;
use crate::words::Language;
use crate::{Error, Result};

/// Pages as a stranger sees them, each cut in two where its `_submission` goes.
pub struct PageCache {
    forms: Fresh<(FormId, Language), Arc<Packed>>,
    pub(super) home: super::home::HomeCache,
}

impl Default for PageCache {
    fn default() -> Self {
        Self { forms: Fresh::new(200), home: Default::default() }
    }
}

pub async fn stranger_page(visit: &Visit, cache: &PageCache, intake: Intake) -> Result<HttpResponse> {
    let render = async |_| {
        // The form is looked up again, so that it is no older than the changes that this page will be stamped with.
        let intake = Some(Intake::new(published(visit).await?, intake.address)).filter(|intake| !is_shut_out(intake));
        let (before, after) = FormPage::load(visit, &intake.ok_or(Error::Unavailable)?).await?.render_blank()?;
        Ok(Arc::new(Packed::around(before, Submission::new_id().len(), after)))
    };
    let (key, topics) = ((intake.form.id, visit.language_for(&intake.form)), [Topic::SETTINGS, intake.form.id.topic()]);
    let page = cache.forms.get(&visit.app.store, &key, &topics, render).await?;
    let submission = if page.goes_on() { Submission::new_id() } else { String::new() };
    let mut response = HttpResponse::Ok();
    // Unlike `no-store`, this lets the browser's Back keep what was typed.
    response.content_type("text/html; charset=utf-8").insert_header((header::CACHE_CONTROL, "private, no-cache"));
    Ok(page.send(visit, &mut response, &submission))
}
