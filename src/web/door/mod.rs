//! The door page and all that it calls, under one prefix for hosts and another for a helper's link.

mod calls;
mod page;

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::host::Managed;
use super::{Route, Visit};
use crate::forms::{self, Form};
use crate::helper_links::{self, LinkKind};
use crate::moment::Moment;
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    macro_rules! under {
        ($prefix:literal) => {
            [
                Route::new(Method::GET, concat!($prefix, "/door"), page::show),
                Route::new(Method::GET, concat!($prefix, "/door/worker.js"), page::worker),
                Route::new(Method::GET, concat!($prefix, "/door/list"), calls::list),
                Route::new(Method::GET, concat!($prefix, "/door/search"), calls::search),
                Route::new(Method::POST, concat!($prefix, "/door/acts"), calls::act),
                Route::new(Method::POST, concat!($prefix, "/door/frame"), calls::frame),
            ]
        };
    }
    under!("/host/forms/{id}").into_iter().chain(under!("/h/{link}")).collect()
}

/// A request of someone who may check people in to an event.
struct Door {
    visit: Visit,
    form: Arc<Form>,
    /// What other doors call them. Volunteers see it, so it is not a host's whole address.
    account: String,
    is_host: bool,
}

impl Door {
    async fn of(request: HttpRequest) -> Result<Self> {
        let visit = Visit::of(&request)?;
        let (token, app) = (visit.parameter("link").to_string(), visit.app.clone());
        let is_host = token.is_empty();
        let (form, account) = if is_host {
            let host = Managed::of(request).await?;
            let account = host.user.email.split('@').take(1).collect();
            (host.form, account)
        } else {
            let open = visit.app.store.read(move |db| {
                let link = helper_links::open(db, &app.signer, &token, Moment::now())?.of_kind(LinkKind::Door)?;
                Ok((forms::find(db, link.form)?, link.label))
            });
            open.await?
        };
        if form.is_event() { Ok(Self { visit, form: Arc::new(form), account, is_host }) } else { Err(Error::NotFound) }
    }
}

impl FromRequest for Door {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        Box::pin(Self::of(request.clone()))
    }
}
