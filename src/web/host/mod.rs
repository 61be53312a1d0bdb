//! What hosts see. `web::access` decides who may use each route, and a handler gets them as a `Host` or a `Managed`.

mod account;
mod admitted;
mod backups;
pub(super) mod builder;
mod code;
mod connections;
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
mod team;
mod telling;

use actix_web::http::Method;

use super::Route;
use crate::forms::{Form, Openness};
use crate::moment::Moment;
pub use admitted::{Admitted, Host, Managed};

pub(super) const SIGN_IN_COOKIE: &str = "headcount_host";

pub fn routes() -> Vec<Route> {
    let (get, post) = (Method::GET, Method::POST);
    let own = [
        Route::new(get.clone(), "/setup/{token}", account::set_up_page),
        Route::new(post.clone(), "/setup/{token}", account::set_up),
        Route::new(get.clone(), "/sign-in", account::sign_in_page),
        Route::new(post.clone(), "/sign-in", account::sign_in),
        Route::new(post.clone(), "/sign-in/code", code::answer),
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
                backups::routes(),
                sharing::routes(),
                connections::routes(),
                day::routes(),
                people::routes(),
                followers::routes(),
                series::routes(),
                team::routes(),
            ]
            .into_iter()
            .flatten(),
        )
        .collect()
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
