//! The list of followers, and writing to it.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;
use askama::Template;

use super::Host;
use crate::db::Db;
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::followers::announcements::{self, Announcement, Progress};
use crate::followers::{self, Follower};
use crate::forms::programme::{self, Period};
use crate::mail::Letter;
use crate::messaging::Composer;
use crate::moment::Moment;
use crate::results::table::PAGE_SIZE;
use crate::web::views::{Controls, Site};
use crate::web::{Route, body};
use crate::words::Words;
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/host/followers", show), Route::new(Method::POST, "/host/followers", act)]
}

#[derive(Template)]
#[template(path = "host/followers.html")]
struct FollowersPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    preview: Option<Letter>,
    list: List,
}

struct List {
    total: i64,
    followers: Vec<Follower>,
    /// Where the next page starts.
    older: Option<i64>,
    sent: Vec<Progress>,
    /// What an announcement can be about.
    events: Vec<(String, String)>,
}

impl List {
    fn read(db: &mut Db, before: i64) -> Result<Self> {
        let mut followers = followers::before(db, before, PAGE_SIZE + 1)?;
        let older = (followers.len() as i64 > PAGE_SIZE).then(|| followers.pop()).flatten().map(|next| next.id + 1);
        let listed = programme::page(db, Period::Upcoming, 0, Moment::now())?.entries.into_iter().map(|entry| {
            let day = entry.event.schedule.first_day().unwrap_or_default();
            (entry.event.id.to_string(), format!("{}, {}", entry.event.settings.title, Words::english().day(day)))
        });
        let events = [(String::new(), "No one event".into())].into_iter().chain(listed).collect();
        Ok(Self { total: followers::count(db)?, followers, older, sent: announcements::latest(db, 10)?, events })
    }
}

impl FollowersPage<'_> {
    /// A page that answers a post holds the host's words, and is left alone.
    fn is_sending(&self) -> bool {
        self.controls.fields.is_empty() && self.list.sent.iter().any(Progress::is_under_way)
    }
}

fn day(moment: &Moment) -> String {
    moment.timestamp().strftime("%-d %B %Y").to_string()
}

async fn show(host: Host) -> Result<HttpResponse> {
    render(&host, Fields::default(), Ok(None)).await
}

async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    let (app, sent) = (host.app.clone(), fields.clone());
    let done = if fields.has("remove") {
        crate::web::access::require_admin(&host.user)?;
        let email = EmailAddress::parse(fields.one("remove")).map_err(|_| Error::NotFound)?;
        host.app.store.write(move |tx| followers::remove(tx, &email)).await
    } else if fields.one("do") == "send" {
        host.app.store.write(move |tx| Announcement::read(tx, &sent)?.send(tx)).await
    } else {
        let compose = move |db: &mut Db| {
            let announcement = Announcement::read(db, &sent)?;
            let mut composer = Composer { db, config: &app.config, signer: &app.signer, now: Moment::now() };
            composer.announcement(&announcement, Words::english()).map(Some)
        };
        return render(&host, fields, host.app.store.read(compose).await).await;
    };
    match done {
        Ok(()) => Ok(host.redirect("/host/followers")),
        Err(error) => render(&host, fields, Err(error)).await,
    }
}

async fn render(host: &Host, fields: Fields, preview: Result<Option<Letter>>) -> Result<HttpResponse> {
    let before = host.query().one("before").parse().unwrap_or(i64::MAX);
    let (site, list) = (&host.site, host.app.store.read(move |db| List::read(db, before)).await?);
    match preview {
        Ok(preview) => host.page(&FollowersPage { site, host, controls: Controls::of(fields), preview, list }),
        Err(error) => {
            let controls = Controls::refused(fields, &error);
            error.with_page(&FollowersPage { site, host, controls, preview: None, list })
        }
    }
}
