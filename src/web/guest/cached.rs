//! The page that most visitors get, kept ready.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{StatusCode, header};

use super::page::FormPage;
use super::public::{is_shut_out, published};
use crate::db::{Fresh, Topic};
use crate::forms::FormId;
use crate::intake::Intake;
use crate::responses::Submission;
use crate::web::Visit;
use crate::web::visit::html;
use crate::words::Language;
use crate::{Error, Result};

/// Pages as a stranger sees them, each cut in two where its `_submission` goes.
pub struct PageCache(Fresh<(FormId, Language), Arc<(String, String)>>);

impl Default for PageCache {
    fn default() -> Self {
        Self(Fresh::new(200))
    }
}

pub async fn stranger_page(visit: &Visit, cache: &PageCache, intake: Intake) -> Result<HttpResponse> {
    let render = async |_| {
        // The form is looked up again, so that it is no older than the changes that this page will be stamped with.
        let intake = Some(Intake::new(published(visit).await?, intake.address)).filter(|intake| !is_shut_out(intake));
        FormPage::load(visit, &intake.ok_or(Error::Unavailable)?).await?.render_blank().map(Arc::new)
    };
    let topics = [Topic::SETTINGS, intake.form.id.topic()];
    let (before, after) =
        &*cache.0.get(&visit.app.store, &(intake.form.id, visit.language_for(&intake.form)), &topics, render).await?;
    let submission = if after.is_empty() { String::new() } else { Submission::new_id() };
    let mut response = html(StatusCode::OK, [before.as_str(), &submission, after].concat());
    // Unlike `no-store`, this lets the browser's Back keep what was typed.
    response.headers_mut().insert(header::CACHE_CONTROL, header::HeaderValue::from_static("private, no-cache"));
    Ok(response)
}
