//! The pages, and the HTTP plumbing that the API shares.

mod access;
mod assets;
pub mod body;
mod bundle;
pub mod compression;
mod deeds;
mod door;
pub mod downloads;
mod edge;
mod failure;
mod guest;
mod headers;
mod helper;
mod host;
mod language;
pub mod large;
mod layers;
mod multipart;
mod packed;
pub mod picture_form;
pub mod replying;
mod trail;
mod views;
mod visit;

use actix_web::body::BoxBody;
use actix_web::dev::ServiceRequest;
use actix_web::http::Method;
use actix_web::middleware::{Next, from_fn};
use actix_web::web::{PathConfig, ServiceConfig};
use actix_web::{FromRequest, Handler, Responder};

use crate::{Error, Result};
pub use edge::DRILL_HEADER;
pub use failure::{Failure, set_quota};
pub use guest::PageCache;
pub use layers::every_request;
pub use visit::Visit;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    handler: actix_web::Route,
}

impl Route {
    pub fn new<F, A>(method: Method, path: &'static str, handler: F) -> Self
    where
        F: Handler<A, Output: Responder + 'static>,
        A: FromRequest + 'static,
    {
        use actix_web::guard::{Any, Head, Method as Is};
        let route = actix_web::Route::new();
        let route = if method == Method::GET {
            route.guard(Any(Is(Method::GET)).or(Head()))
        } else {
            route.method(method.clone())
        };
        Self { method, path, handler: route.to(handler) }
    }

    /// What the router matches. In the API, `invitations/import` is no invitation under any method.
    pub fn pattern(&self) -> String {
        self.path.replace("/invitations/{invitation}", "/invitations/{invitation:-?[0-9]+}")
    }
}

/// Routes are tried in order, so guests' come first.
pub fn routes() -> Vec<Route> {
    let plumbing = [
        Route::new(Method::GET, "/static/{version}/{file:.+}", assets::serve),
        Route::new(Method::GET, "/healthz", health),
    ];
    guest::routes()
        .into_iter()
        .chain(plumbing)
        .chain(door::routes())
        .chain(helper::routes())
        .chain(host::routes())
        .collect()
}

pub fn register(config: &mut ServiceConfig, routes: impl Iterator<Item = Route>) {
    config.app_data(PathConfig::default().error_handler(|_, _| Error::NotFound.into()));
    for route in routes {
        let (pattern, Route { path, handler, .. }) = (route.pattern(), route);
        let guard = from_fn(move |request: ServiceRequest, next: Next<BoxBody>| access::guard(path, request, next));
        config.route(&pattern, if access::is_guarded(path) { handler.wrap(guard) } else { handler });
    }
}

async fn health(visit: Visit) -> Result<&'static str> {
    visit.app.organization().await.map_err(|_| Error::Unavailable)?;
    if visit.app.store.is_running() && visit.app.limiter.is_running() { Ok("ok\n") } else { Err(Error::Unavailable) }
}
