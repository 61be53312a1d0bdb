//! The organization's home page and its calendar feed. Both are the same for everyone, and kept ready.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Data;
use askama::Template;

use super::PageCache;
use crate::db::{Db, Fresh, Topic};
use crate::forms::programme::{self, Page, Period};
use crate::forms::{Form, Openness, calendar};
use crate::moment::Moment;
use crate::themes::Colour;
use crate::web::packed::Packed;
use crate::web::views::Site;
use crate::web::{Route, Visit};
use crate::words::Language;
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/", show), Route::new(Method::GET, "/calendar.ics", feed)]
}

type LaterPage = (Period, usize);

pub struct HomeCache {
    pages: Fresh<(Language, Option<LaterPage>), Arc<Packed>>,
    feed: Fresh<(), Arc<Packed>>,
}

impl Default for HomeCache {
    fn default() -> Self {
        Self { pages: Fresh::new(50), feed: Fresh::new(1) }
    }
}

#[derive(Template)]
#[template(path = "guest/home.html")]
struct HomePage {
    site: Site,
    /// Counted from 1, which has both periods. A later page has one.
    number: usize,
    periods: Vec<(Period, Page)>,
}

async fn show(visit: Visit, cache: Data<PageCache>) -> Result<HttpResponse> {
    let query = visit.query();
    let later = Period::ALL.iter().find_map(|period| Some((*period, query.one(period.name()).parse::<usize>().ok()?)));
    let later = later.filter(|(_, number)| *number > 1);
    let render = async |_| {
        let (site, number) = (visit.guest_site().await?, later.map_or(1, |(_, number)| number));
        let read = move |db: &mut Db| {
            let (now, wanted) = (Moment::now(), |period: &&Period| later.is_none_or(|(only, _)| only == **period));
            let page = |period: &Period| Ok((*period, programme::page(db, *period, number - 1, now)?));
            Period::ALL.iter().filter(wanted).map(page).collect::<Result<Vec<_>>>()
        };
        let page = HomePage { site, number, periods: visit.app.store.read(read).await? };
        if later.is_some() && page.is_empty() {
            Err(Error::NotFound)
        } else {
            Ok(Arc::new(Packed::whole(page.render()?)))
        }
    };
    let page = cache.home.pages.get(&visit.app.store, &(visit.language(), later), &[Topic::SETTINGS], render).await?;
    Ok(page.send(&visit, HttpResponse::Ok().content_type("text/html; charset=utf-8"), ""))
}

async fn feed(visit: Visit, cache: Data<PageCache>) -> Result<HttpResponse> {
    let write = async |_| {
        let (name, config) = (visit.app.organization().await?.name.clone(), visit.app.config.clone());
        let read = move |db: &mut Db| Ok(calendar::feed(&name, &programme::feed(db, Moment::now())?, &config.base_url));
        Ok(Arc::new(Packed::whole(visit.app.store.read(read).await?)))
    };
    let feed = cache.home.feed.get(&visit.app.store, &(), &[Topic::SETTINGS], write).await?;
    Ok(feed.send(&visit, HttpResponse::Ok().content_type("text/calendar; charset=utf-8"), ""))
}

impl HomePage {
    fn is_empty(&self) -> bool {
        self.periods.iter().all(|(_, page)| page.entries.is_empty())
    }

    /// For a shared link: the first few titles, and the first event's picture.
    fn preview(&self) -> Option<(String, String)> {
        let events = self.periods.iter().flat_map(|(_, page)| &page.entries).map(|entry| &entry.event);
        let first = events.clone().next()?;
        let (path, _) = super::preview::picture(&self.site.clone().dressed_for(first), first);
        let titles: Vec<_> = events.take(3).map(|event| event.settings.title.as_str()).collect();
        Some((titles.join(" · "), self.site.url(path)))
    }

    /// The ground and the ink of an event's own main button.
    fn colours(&self, event: &Form) -> (Colour, Colour) {
        let palettes = self.site.look.overridden(event.settings.theme, &event.settings.accent).palettes();
        (palettes.light["fill"], palettes.light["on-fill"])
    }

    /// Opens the device's calendar, which then keeps the feed current.
    fn webcal(&self) -> String {
        let url = self.site.url("/calendar.ics");
        format!("webcal://{}", url.split_once("://").map_or(url.as_str(), |(_, rest)| rest))
    }

    fn google(&self) -> String {
        let feed: String = form_urlencoded::byte_serialize(self.webcal().as_bytes()).collect();
        format!("https://calendar.google.com/calendar/render?cid={feed}")
    }

    /// What a visitor should know of an upcoming event before they open it.
    fn standing(&self, event: &Form) -> Option<String> {
        let (words, now) = (self.site.words, Moment::now());
        match event.openness(now) {
            Openness::Cancelled => Some(words.get("date-cancelled")),
            _ if event.schedule.is_over(now) => None,
            Openness::NotYet(opens) => {
                Some(words.with("replies-open-at", "time", event.schedule.describe_moment(opens, words)))
            }
            openness => openness.refusal().map(|message| words.say(&message)),
        }
    }
}
