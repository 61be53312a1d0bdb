//! Who is asking, and about which form.

use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::SIGN_IN_COOKIE;
use crate::accounts::{User, sign_ins};
use crate::audit::{Actor, Via};
use crate::config::Policy;
use crate::forms::{self, Form, FormId};
use crate::moment::Moment;
use crate::protection::alerts::{self, Alert};
use crate::series::Place;
use crate::web::views::Site;
use crate::web::{Visit, access};
use crate::{Error, Result};

/// What the guard of a route has found, and leaves for its handler.
pub struct Admitted {
    pub user: User,
    alerts: Vec<Alert>,
    pub form: Option<(Form, Option<Place>)>,
}

/// A request of a signed-in host's own, from our own pages.
pub struct Host {
    visit: Visit,
    pub user: User,
    pub site: Site,
    /// Only an admin has any.
    pub alerts: Vec<Alert>,
}

/// A host's request about a form that they manage or, on the routes that are open to viewers, may see.
pub struct Managed {
    host: Host,
    pub form: Form,
    /// In its series, if it has one.
    pub place: Option<Place>,
}

impl Admitted {
    pub async fn to(visit: &Visit, is_about_form: bool) -> Result<Self> {
        visit.refuse_cross_site()?;
        let token = visit.cookie(SIGN_IN_COOKIE).filter(|token| sign_ins::is_genuine(&visit.app.signer, token));
        let (token, is_at_door, now) = (token.ok_or(Error::Unauthorized)?, visit.is_at_door(), Moment::now());
        let read = visit.app.store.read(move |db| {
            let user = sign_ins::user(db, &token, now)?;
            Ok((if user.admin && !is_at_door { alerts::showing(db, now)? } else { Vec::new() }, user))
        });
        let (alerts, user) = read.await?;
        if !is_at_door {
            visit.app.limiter.hit(Policy::User, &[&user.id.0.to_le_bytes()]).await?;
        }
        visit.note_actor(&user, Via::Page);
        if !is_about_form {
            return Ok(Self { user, alerts, form: None });
        }
        let id = FormId(visit.parameter("id").parse().map_err(|_| Error::NotFound)?);
        let read = visit.app.store.read(move |db| {
            let form = forms::find(db, id)?;
            Ok((form.series.map(|_| Place::of(db, &form, now)).transpose()?, form))
        });
        let (place, form) = read.await?;
        Ok(Self { form: Some((visit.permit(&user, form)?, place)), user, alerts })
    }

    async fn take(request: HttpRequest) -> Result<(Host, Option<(Form, Option<Place>)>)> {
        let admitted = request.extensions_mut().remove::<Self>();
        let Self { user, alerts, form } = admitted.ok_or_else(|| Error::internal("a host's route lacks its guard"))?;
        let visit = Visit::of(&request)?;
        Ok((Host { site: visit.site().await?, visit, user, alerts }, form))
    }
}

impl Host {
    pub async fn of(request: HttpRequest) -> Result<Self> {
        Ok(Admitted::take(request).await?.0)
    }

    pub fn require_admin(&self) -> Result<()> {
        access::require_admin(&self.user)
    }

    pub fn actor(&self) -> Actor {
        Actor::on_page(&self.user)
    }

    pub async fn charge_search(&self) -> Result<()> {
        self.app.limiter.hit(Policy::Search, &[&self.user.id.0.to_le_bytes()]).await.map(drop)
    }
}

impl Managed {
    pub async fn of(request: HttpRequest) -> Result<Self> {
        let (host, form) = Admitted::take(request).await?;
        let (form, place) = form.ok_or(Error::NotFound)?;
        Ok(Self { host, form, place })
    }

    /// False for a viewer, whom a page shows no control and no private link.
    pub fn may_change(&self) -> bool {
        self.user.manages(&self.form)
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
