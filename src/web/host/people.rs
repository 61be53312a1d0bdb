//! The people page: finding someone, and their history across the events that this host may see.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Path;
use askama::Template;

use super::Host;
use crate::forms::Status;
use crate::invitations::InvitationId;
use crate::moment::Moment;
use crate::people::{Directory, Entry, Found, History, Presence, Source};
use crate::responses::ResponseId;
use crate::web::Route;
use crate::web::views::Site;
use crate::{Error, Result, text};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/host/people", search),
        Route::new(Method::GET, "/host/people/{response}/{person}", show),
        Route::new(Method::GET, "/host/people/invited/{invitation}/{person}", show_invited),
    ]
}

#[derive(Template)]
#[template(path = "host/people/search.html")]
struct SearchPage<'a> {
    site: &'a Site,
    host: &'a Host,
    words: String,
    found: Vec<Found>,
    has_more: bool,
}

#[derive(Template)]
#[template(path = "host/people/history.html")]
struct HistoryPage<'a> {
    site: &'a Site,
    host: &'a Host,
    history: History,
}

impl SearchPage<'_> {
    /// The rest of the path of their page, and what is said beside their name.
    fn lead(&self, found: &Found) -> (String, &str) {
        match found.source {
            Source::Reply(response, person) => (format!("{response}/{person}"), ""),
            Source::Invitation(invitation, member) => (format!("invited/{invitation}/{member}"), "No reply to "),
        }
    }
}

impl HistoryPage<'_> {
    /// The class and the words of an entry's badge.
    fn standing(&self, entry: &Entry) -> (&str, String) {
        match (entry.presence, entry.status) {
            (Presence::Came(at), _) => {
                ("going", format!("Came at {}", self.site.words.time(&at.in_zone(&entry.form.schedule.zone))))
            }
            (Presence::NoShow, _) => ("maybe", "Did not come".into()),
            (_, None) => ("", "On the guest list, no reply".into()),
            (_, Some(Status::Declined)) if !entry.form.is_event() => ("", "Withdrawn".into()),
            _ if !entry.form.is_event() => ("", "Answered".into()),
            (_, Some(Status::Going)) if entry.form.schedule.is_over(Moment::now()) => ("going", "Said yes".into()),
            (_, Some(status)) => (status.name(), status.title().into()),
        }
    }
}

async fn search(host: Host) -> Result<HttpResponse> {
    let words = text::line_within(host.query().one("q"), 200).map_err(|cause| Error::invalid("q", cause))?;
    let wanted = words.clone();
    let (found, has_more) = look_up(&host, move |directory| directory.search(&wanted)).await?;
    host.page(&SearchPage { site: &host.site, host: &host, words, found, has_more })
}

/// The path names one of their replies, so that no address or name ends up in a log.
async fn show(host: Host, path: Path<(i64, u32)>) -> Result<HttpResponse> {
    let (response, person) = path.into_inner();
    let history =
        look_up(&host, move |directory| directory.history(ResponseId(response), person, Moment::now())).await?;
    host.page(&HistoryPage { site: &host.site, host: &host, history })
}

async fn show_invited(host: Host, path: Path<(i64, usize)>) -> Result<HttpResponse> {
    let (invitation, member) = path.into_inner();
    let look =
        move |directory: &Directory| directory.history_of_invited(InvitationId(invitation), member, Moment::now());
    let history = look_up(&host, look).await?;
    host.page(&HistoryPage { site: &host.site, host: &host, history })
}

/// Each look may read every reply, so each is charged as a search.
async fn look_up<T: Send + 'static>(
    host: &Host,
    look: impl FnOnce(&Directory) -> Result<T> + Send + 'static,
) -> Result<T> {
    host.charge_search().await?;
    let (store, user) = (host.app.store.clone(), host.user.clone());
    tokio::task::spawn_blocking(move || look(&Directory::of(&store, &user)?)).await?
}
