//! How each error looks over HTTP.

use std::collections::BTreeMap;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName};
use actix_web::{HttpResponse, ResponseError};
use askama::Template;

use super::Visit;
use super::views::Site;
use super::visit::html;
use crate::error::{Problems, Quota};
use crate::words::{Language, Words};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "failure.html")]
struct FailurePage {
    site: Site,
    is_not_found: bool,
    message: String,
}

#[derive(Template)]
#[template(path = "host/team/lapsed.html")]
struct LapsedPage {
    site: Site,
}

/// The one shape of a refusal in JSON.
#[derive(Default, serde::Serialize, utoipa::ToSchema)]
pub struct Failure {
    pub error: String,
    /// What is wrong with each value, by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fields: Option<BTreeMap<String, String>>,
    /// Seconds.
    #[serde(rename = "retryAfter", skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

/// The body comes from `render`, which knows the request.
impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::Forbidden(_) | Self::Challenged(_, None) => StatusCode::FORBIDDEN,
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Conflict(_) => StatusCode::CONFLICT,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Limited(_) | Self::Challenged(_, Some(_)) => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable | Self::Database(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(self.status_code())
    }
}

impl Error {
    /// What to tell the user. A fault's cause goes to the log alone.
    pub fn problems(&self) -> Problems {
        let message = match self {
            Self::Invalid(problems) | Self::Conflict(problems) => return problems.clone(),
            Self::Forbidden(message) | Self::Malformed(message) | Self::TooLarge(message) => message.clone(),
            Self::NotFound => say!("not-found"),
            Self::Unauthorized => "Sign in, or send a valid key as “Authorization: Bearer KEY”.".into(),
            Self::TooSlow => say!("body-too-slow"),
            Self::Limited(quota) if quota.retry_seconds() > 120 => {
                say!("too-many-for-minutes", minutes = quota.retry_seconds().div_ceil(60))
            }
            Self::Limited(quota) | Self::Challenged(_, Some(quota)) => {
                say!("too-many-requests", seconds = quota.retry_seconds())
            }
            Self::Challenged(_, None) => say!("challenge-needed"),
            Self::Unavailable | Self::Database(_) => say!("busy"),
            Self::Internal(_) => say!("server-fault"),
        };
        Problems::of("", message)
    }

    /// Gives a response this error's status and headers.
    pub fn mark(&self, mut response: HttpResponse) -> HttpResponse {
        *response.status_mut() = self.status_code();
        if matches!(self, Self::Database(_) | Self::Internal(_)) {
            tracing::error!(cause = %self, "a request failed");
        }
        match self {
            Self::Limited(quota) | Self::Challenged(_, Some(quota)) => set_quota(&mut response, quota),
            Self::Unavailable | Self::Database(_) => drop(response.headers_mut().insert(header::RETRY_AFTER, 2.into())),
            _ => {}
        }
        response
    }

    /// A page that shows its form again under this error.
    pub fn with_page(&self, page: &impl Template) -> Result<HttpResponse> {
        Ok(self.mark(html(StatusCode::OK, page.render()?)))
    }
}

pub async fn render(visit: &Visit, error: &Error) -> HttpResponse {
    if visit.wants_json() {
        return error.mark(HttpResponse::Ok().json(to_json(error)));
    }
    if matches!(error, Error::Unauthorized) {
        // No redirect, so that the browser keeps what it posted and can send it again.
        if !visit.request.method().is_safe() && visit.path() != "/sign-out" {
            let site = visit.site().await.unwrap_or_else(|_| visit.bare_site());
            return error.with_page(&LapsedPage { site }).unwrap_or_else(|_| error.error_response());
        }
        let back_to = if visit.request.method().is_safe() { visit.path() } else { "/host" };
        return visit.redirect(&format!(
            "/sign-in?{}",
            [("next", back_to)].into_iter().collect::<crate::fields::Fields>().encode()
        ));
    }
    if ["/host", "/h/", "/sign-in", "/setup/", "/reset"].iter().any(|start| visit.path().starts_with(start)) {
        visit.fix_language(Some(Language::English));
    }
    // The database may be what failed.
    let site = if error.status_code().is_server_error() { None } else { visit.guest_site().await.ok() };
    let site = site.unwrap_or_else(|| visit.bare_site());
    let message = error.problems().0.iter().map(|(_, message)| site.words.say(message)).collect::<Vec<_>>().join(" ");
    let page = FailurePage { site, is_not_found: matches!(error, Error::NotFound), message };
    error.with_page(&page).unwrap_or_else(|_| error.error_response())
}

/// For a request that the edge turned away, so it asks nothing of the database.
pub fn render_at_edge(visit: &Visit, error: &Error) -> HttpResponse {
    if visit.wants_json() {
        return error.mark(HttpResponse::Ok().json(to_json(error)));
    }
    let site = visit.bare_site();
    let message = site.words.say(&match error {
        Error::Limited(quota) if visit.request.method().is_safe() => say!("edge-look", seconds = quota.retry_seconds()),
        Error::Limited(quota) => say!("edge-form", seconds = quota.retry_seconds()),
        Error::Forbidden(message) => message.clone(),
        _ => say!("edge-form", seconds = 2_u32),
    });
    error.with_page(&FailurePage { site, is_not_found: false, message }).unwrap_or_else(|_| error.error_response())
}

fn to_json(error: &Error) -> Failure {
    if let Error::Limited(quota) | Error::Challenged(_, Some(quota)) = error {
        return Failure { error: "Too many requests".into(), fields: None, retry_after: Some(quota.retry_seconds()) };
    }
    let problems = error.problems();
    let named = problems.0.iter().filter(|(field, _)| !field.is_empty());
    let fields: BTreeMap<_, _> = named.map(|(field, message)| (field.clone(), Words::english().say(message))).collect();
    let fields = Some(fields).filter(|fields| !fields.is_empty() || matches!(error, Error::Invalid(_)));
    Failure { error: problems.to_string(), fields, retry_after: None }
}

pub fn set_quota(response: &mut HttpResponse, quota: &Quota) {
    let headers = response.headers_mut();
    headers.insert(HeaderName::from_static("x-ratelimit-limit"), quota.limit.into());
    headers.insert(HeaderName::from_static("x-ratelimit-remaining"), quota.remaining.into());
    headers.insert(HeaderName::from_static("x-ratelimit-reset"), (quota.reset.0 as u64).div_ceil(1000).into());
    if quota.is_refusal() {
        headers.insert(header::RETRY_AFTER, quota.retry_seconds().into());
    }
}
