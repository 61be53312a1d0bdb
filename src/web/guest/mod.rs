//! What guests see. None of it needs an account or a script.

mod access;
mod cached;
mod dates;
mod follow;
mod help;
mod home;
mod missing;
mod page;
mod pictures;
mod preview;
mod private;
mod public;
pub(super) mod sections;
pub(super) mod sharing;
mod unsubscribe;

use actix_web::http::Method;
use askama::Template;

use super::views::{Controls, Site};
use super::{Route, Visit};
use crate::fields::Fields;
use crate::forms::Access;
use crate::words::Message;
use crate::{Error, Result};
pub use cached::PageCache;
pub use page::FormPage;

pub fn routes() -> Vec<Route> {
    let (get, post) = (|| Method::GET, || Method::POST);
    let own = [
        Route::new(get(), "/e/{slug}", public::show),
        Route::new(post(), "/e/{slug}", public::reply),
        Route::new(get(), "/f/{slug}", public::show),
        Route::new(post(), "/f/{slug}", public::reply),
        Route::new(get(), "/i/{invitation}", public::show),
        Route::new(post(), "/i/{invitation}", public::reply),
        Route::new(get(), "/e/{slug}/calendar.ics", public::calendar),
        Route::new(get(), "/e/{slug}/next", dates::next),
        Route::new(get(), "/i/{invitation}/calendar.ics", public::calendar),
        Route::new(get(), "/r/held", public::held),
        Route::new(get(), "/r/{link}", private::show),
        Route::new(post(), "/r/{link}", private::amend),
        Route::new(get(), "/r/{link}/edit", private::edit),
        Route::new(post(), "/r/{link}/withdraw", private::withdraw),
        Route::new(post(), "/r/{link}/remove", private::remove_person),
        Route::new(post(), "/r/{link}/forget", private::forget),
        Route::new(get(), "/r/{link}/calendar.ics", private::calendar),
        Route::new(get(), "/r/{link}/files/{file}", private::file),
        Route::new(get(), "/{kind:[ef]}/{slug}/verify", access::code_page),
        Route::new(post(), "/{kind:[ef]}/{slug}/verify", access::verify),
        Route::new(get(), "/v/{link}", access::link_page),
        Route::new(post(), "/v/{link}", access::use_link),
        Route::new(get(), "/code", access::card_page),
        Route::new(post(), "/code", access::open_card),
        Route::new(get(), "/{kind:[ef]}/{slug}/lost", help::lost_page),
        Route::new(post(), "/{kind:[ef]}/{slug}/lost", help::lost),
        Route::new(get(), "/{kind:[ef]}/{slug}/contact", help::contact_page),
        Route::new(post(), "/{kind:[ef]}/{slug}/contact", help::contact),
        Route::new(get(), "/u/{address}", unsubscribe::show),
        Route::new(post(), "/u/{address}", unsubscribe::change),
    ];
    own.into_iter()
        .chain(pictures::routes())
        .chain(missing::routes())
        .chain(sharing::routes())
        .chain(home::routes())
        .chain(follow::routes())
        .collect()
}

/// A small page with one thing to say or ask. Titles, labels and buttons are ids in the catalog.
#[derive(Template, Default)]
#[template(path = "guest/prompt.html")]
struct Prompt {
    title: &'static str,
    note: Message,
    /// The type, name, label and `autocomplete` of each.
    inputs: Vec<[&'static str; 4]>,
    hidden: Vec<(&'static str, String)>,
    /// With none, there is no form.
    button: &'static str,
    /// The page's own path, unless set.
    action: String,
    /// A label and a path for each.
    links: Vec<(&'static str, String)>,
    controls: Controls,
    site: Site,
}

impl Prompt {
    async fn show(self, visit: &Visit) -> Result<actix_web::HttpResponse> {
        visit.page(&self.placed(visit).await?)
    }

    async fn refuse(self, visit: &Visit, fields: Fields, error: Error) -> Result<actix_web::HttpResponse> {
        if visit.wants_json() {
            return Err(error);
        }
        let page = self.placed(visit).await?;
        error.with_page(&Self {
            controls: Controls { words: page.site.words, ..Controls::refused(fields, &error) },
            ..page
        })
    }

    async fn placed(self, visit: &Visit) -> Result<Self> {
        let action = if self.action.is_empty() { visit.path().to_string() } else { self.action.clone() };
        let form = if visit.parameter("slug").is_empty() { None } else { public::published(visit).await.ok() };
        // The look of a form that is by invitation is a detail too.
        let site = match form.filter(|form| form.settings.access != Access::Invited) {
            Some(form) => visit.site_for(&form).await?,
            None => visit.guest_site().await?,
        };
        Ok(Self { site, action, ..self })
    }
}
