//! What hosts see. Every handler here but signing in takes a `Host` or a `Managed`, which check who is asking.

mod account;
pub(super) mod builder;
mod day;
mod followers;
mod gestures;
mod guests;
mod home;
mod look;
mod messages;
mod notes;
mod organization;
mod overview;
mod page;
mod people;
mod protection;
mod reply;
mod reset;
mod series;
mod series_fields;
mod settings;
mod settings_choices;
mod settings_fields;
mod sharing;
mod spam;
mod table;
mod telling;

use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::views::Site;
use super::{Route, Visit};
use crate::accounts::{User, sign_ins};
use crate::config::Policy;
use crate::forms::{Form, FormId, Openness};
use crate::moment::Moment;
use crate::protection::alerts::{self, Alert};
use crate::series::Place;
use crate::{Error, Result};

pub(super) const SIGN_IN_COOKIE: &str = "headcount_host";

pub fn routes() -> Vec<Route> {
    let (get, post) = (Method::GET, Method::POST);
    let own = [
        Route::new(get.clone(), "/setup/{token}", account::set_up_page),
        Route::new(post.clone(), "/setup/{token}", account::set_up),
        Route::new(get.clone(), "/sign-in", account::sign_in_page),
        Route::new(post.clone(), "/sign-in", account::sign_in),
        Route::new(post.clone(), "/sign-out", account::sign_out),
        Route::new(get.clone(), "/host", home::show),
        Route::new(get.clone(), "/host/organization", organization::show),
        Route::new(post.clone(), "/host/organization", organization::act),
        Route::new(get.clone(), "/host/protection", protection::show),
        Route::new(post.clone(), "/host/protection", protection::act),
        Route::new(get.clone(), "/host/forms/{id}/responses/spam", spam::show),
        Route::new(post.clone(), "/host/forms/{id}/responses/spam", spam::act),
        Route::new(get.clone(), "/host/import", home::import_page),
        Route::new(post.clone(), "/host/import", home::import),
        Route::new(get.clone(), "/host/new/{kind}", settings::new),
        Route::new(post.clone(), "/host/new/{kind}", settings::create),
        Route::new(get.clone(), "/host/forms/{id}", overview::show),
        Route::new(post.clone(), "/host/forms/{id}", overview::act),
        Route::new(get.clone(), "/host/forms/{id}/preview", overview::preview),
        Route::new(get.clone(), "/host/forms/{id}/definition.json", overview::definition),
        Route::new(get.clone(), "/host/forms/{id}/delete", overview::confirm_delete),
        Route::new(post.clone(), "/host/forms/{id}/delete", overview::delete),
        Route::new(get.clone(), "/host/forms/{id}/settings", settings::edit),
        Route::new(post.clone(), "/host/forms/{id}/settings", settings::update),
        Route::new(get.clone(), "/host/forms/{id}/questions", builder::show),
        Route::new(post.clone(), "/host/forms/{id}/questions", builder::edit),
        Route::new(get.clone(), "/reset", reset::ask_page),
        Route::new(post.clone(), "/reset", reset::ask),
        Route::new(get.clone(), "/reset/{link}", reset::choose_page),
        Route::new(post.clone(), "/reset/{link}", reset::choose),
        Route::new(get.clone(), "/host/forms/{id}/cancel", settings::cancel_page),
        Route::new(post.clone(), "/host/forms/{id}/cancel", settings::cancel),
        Route::new(get.clone(), "/host/forms/{id}/guests", guests::show),
        Route::new(get.clone(), "/host/forms/{id}/guests/cards", guests::cards::show),
        Route::new(get.clone(), "/host/forms/{id}/guests/import", guests::import::show),
        Route::new(post.clone(), "/host/forms/{id}/guests/import", guests::import::receive),
        Route::new(get.clone(), "/host/forms/{id}/guests/new", guests::invitation::show),
        Route::new(post.clone(), "/host/forms/{id}/guests/new", guests::invitation::act),
        Route::new(get.clone(), "/host/forms/{id}/guests/{invitation}", guests::invitation::show),
        Route::new(post.clone(), "/host/forms/{id}/guests/{invitation}", guests::invitation::act),
        Route::new(get.clone(), "/host/forms/{id}/guests/{invitation}/reply", reply::edit),
        Route::new(post.clone(), "/host/forms/{id}/guests/{invitation}/reply", reply::save),
        Route::new(get.clone(), "/host/forms/{id}/messages", messages::show),
        Route::new(post.clone(), "/host/forms/{id}/messages", messages::act),
        Route::new(get.clone(), "/host/forms/{id}/messages/new", messages::new),
        Route::new(post.clone(), "/host/forms/{id}/messages/new", messages::send),
        Route::new(get.clone(), "/host/forms/{id}/messages/tell", telling::show),
        Route::new(post.clone(), "/host/forms/{id}/messages/tell", telling::tick),
        Route::new(get.clone(), "/host/forms/{id}/export.{format}", table::export),
        Route::new(get.clone(), "/host/forms/{id}/responses", table::show),
        Route::new(post.clone(), "/host/forms/{id}/responses", table::act),
        Route::new(get.clone(), "/host/forms/{id}/responses/new", reply::edit),
        Route::new(post.clone(), "/host/forms/{id}/responses/new", reply::save),
        Route::new(get.clone(), "/host/forms/{id}/responses/{response}", reply::show),
        Route::new(get.clone(), "/host/forms/{id}/responses/{response}/edit", reply::edit),
        Route::new(post, "/host/forms/{id}/responses/{response}/edit", reply::save),
        Route::new(get, "/host/forms/{id}/responses/{response}/files/{file}", reply::file),
    ];
    own.into_iter()
        .chain(
            [
                page::routes(),
                look::routes(),
                sharing::routes(),
                day::routes(),
                people::routes(),
                followers::routes(),
                series::routes(),
            ]
            .into_iter()
            .flatten(),
        )
        .collect()
}

/// A request of a signed-in host's own, from our own pages.
pub struct Host {
    visit: Visit,
    pub user: User,
    pub site: Site,
    /// Only an admin has any.
    pub alerts: Vec<Alert>,
}

/// A host's request about a form that they manage.
pub struct Managed {
    host: Host,
    pub form: Form,
    /// In its series, if it has one.
    pub place: Option<Place>,
}

impl Host {
    pub async fn of(request: HttpRequest) -> Result<Self> {
        let visit = Visit::of(&request)?;
        visit.refuse_cross_site()?;
        let token = visit
            .cookie(SIGN_IN_COOKIE)
            .filter(|token| sign_ins::is_genuine(&visit.app.signer, token))
            .ok_or(Error::Unauthorized)?;
        let (is_at_door, now) = (visit.is_at_door(), Moment::now());
        let read = visit.app.store.read(move |db| {
            let user = sign_ins::user(db, &token, now)?;
            Ok((if user.admin && !is_at_door { alerts::showing(db, now)? } else { Vec::new() }, user))
        });
        let (alerts, user) = read.await?;
        if !is_at_door {
            visit.app.limiter.hit(Policy::User, &[&user.id.0.to_le_bytes()]).await?;
        }
        Ok(Self { site: visit.site().await?, visit, user, alerts })
    }

    pub fn require_admin(&self) -> Result<()> {
        if self.user.admin { Ok(()) } else { Err(Error::Forbidden("Only an admin can do that.".into())) }
    }

    pub async fn charge_search(&self) -> Result<()> {
        self.app.limiter.hit(Policy::Search, &[&self.user.id.0.to_le_bytes()]).await.map(drop)
    }
}

impl Managed {
    pub async fn of(request: HttpRequest) -> Result<Self> {
        let host = Host::of(request).await?;
        let id = FormId(host.parameter("id").parse().map_err(|_| Error::NotFound)?);
        let user = host.user.clone();
        let read = host.app.store.read(move |db| {
            let form = crate::forms::find(db, id)?.managed_by(&user)?;
            Ok((form.series.map(|_| Place::of(db, &form, Moment::now())).transpose()?, form))
        });
        let (place, form) = read.await?;
        Ok(Self { host, form, place })
    }

    /// The link to one of the form's tabs, for templates.
    pub fn href(&self, tab: &str) -> String {
        format!("{}{}{tab}", self.site.root, self.form.host_path())
    }

    pub fn is_on_tab(&self, tab: &str) -> bool {
        self.path().split('/').nth(4).unwrap_or_default() == tab.trim_start_matches('/')
    }

    pub fn to_tab(&self, tab: &str) -> actix_web::HttpResponse {
        self.redirect(&format!("{}{tab}", self.form.host_path()))
    }
}

impl Form {
    /// The word on its badge.
    fn state(&self) -> &'static str {
        match self.openness(Moment::now()) {
            Openness::Draft => "Draft",
            Openness::NotYet(_) => "Scheduled",
            Openness::Cancelled => "Cancelled",
            Openness::Open => "Open",
            Openness::Closed | Openness::Complete => "Closed",
        }
    }
}

macro_rules! extractors {
    ($($name:ident derefs to $field:ident: $inner:ty),*) => {$(
        impl FromRequest for $name {
            type Error = Error;
            type Future = LocalBoxFuture<'static, Result<Self>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                Box::pin(Self::of(request.clone()))
            }
        }

        impl Deref for $name {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.$field
            }
        }
    )*};
}
extractors!(Host derefs to visit: Visit, Managed derefs to host: Host);
