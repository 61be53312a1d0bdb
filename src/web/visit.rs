//! One request, with what every handler needs to answer it.

use std::future::{Ready, ready};
use std::time::Duration;

use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, AsHeaderName};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use askama::Template;

use super::views::Site;
use crate::app::App;
use crate::fields::Fields;
use crate::forms::Form;
use crate::limiter::address::ClientAddress;
use crate::{Error, Result};

pub struct Visit {
    pub app: Data<App>,
    pub request: HttpRequest,
}

impl Visit {
    pub fn of(request: &HttpRequest) -> Result<Self> {
        let app = request.app_data::<Data<App>>().ok_or_else(|| Error::internal("the app is not registered"))?;
        Ok(Self { app: app.clone(), request: request.clone() })
    }

    pub fn address(&self) -> ClientAddress {
        let peer = self.request.peer_addr().map_or([0; 4].into(), |peer| peer.ip());
        let forwarded = self.request.headers().get_all(header::X_FORWARDED_FOR).map(|value| value.as_bytes());
        ClientAddress::resolve(peer, forwarded, self.app.config.trusted_proxies())
    }

    pub fn header(&self, name: impl AsHeaderName) -> &str {
        self.request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    pub fn query(&self) -> Fields {
        Fields::parse(self.request.query_string().as_bytes())
    }

    pub fn parameter(&self, name: &str) -> &str {
        self.request.match_info().get(name).unwrap_or_default()
    }

    /// The path without the base URL's part.
    pub fn path(&self) -> &str {
        let path = self.request.path();
        path.strip_prefix(self.app.config.base_url.root()).filter(|rest| rest.starts_with('/')).unwrap_or(path)
    }

    pub fn wants_json(&self) -> bool {
        self.header(header::ACCEPT).contains("application/json") || self.path().starts_with("/api/")
    }

    /// One malformed cookie of another site on the same host must not hide ours.
    pub fn cookie(&self, name: &str) -> Option<String> {
        let headers = self.request.headers().get_all(header::COOKIE);
        let pairs = headers.flat_map(|header| header.as_bytes().split(|byte| *byte == b';'));
        let mut cookies = pairs.filter_map(|pair| Cookie::parse(str::from_utf8(pair).ok()?).ok());
        cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_string())
    }

    /// A lifetime of zero removes the cookie.
    pub fn set_cookie(
        &self,
        response: &mut HttpResponse,
        name: &str,
        value: &str,
        path: &str,
        lifetime: Duration,
    ) -> Result<()> {
        let base_url = &self.app.config.base_url;
        let cookie =
            Cookie::build(name, value).path([base_url.root(), path].concat()).http_only(true).same_site(SameSite::Lax);
        let cookie = cookie.secure(base_url.is_https()).max_age(lifetime.try_into().map_err(Error::internal)?);
        response.add_cookie(&cookie.finish()).map_err(Error::internal)
    }

    /// For hosts' pages, which are in English.
    pub async fn site(&self) -> Result<Site> {
        Ok(Site::new(&self.app.config, &*self.app.organization().await?))
    }

    pub async fn guest_site(&self) -> Result<Site> {
        Ok(self.site().await?.speaking(Some(self.language())))
    }

    pub async fn site_for(&self, form: &Form) -> Result<Site> {
        Ok(self.site().await?.speaking(Some(self.language_for(form))).dressed_for(form))
    }

    /// Needs no database.
    pub fn bare_site(&self) -> Site {
        Site::new(&self.app.config, &Default::default()).speaking(Some(self.language()))
    }

    pub fn page(&self, page: &impl Template) -> Result<HttpResponse> {
        Ok(html(StatusCode::OK, page.render()?))
    }

    pub fn redirect(&self, path: &str) -> HttpResponse {
        HttpResponse::SeeOther()
            .insert_header((header::LOCATION, [self.app.config.base_url.root(), path].concat()))
            .finish()
    }

    /// Browsers say where a request comes from, and a page cannot forge that. Other clients hold no one's cookie.
    pub fn refuse_cross_site(&self) -> Result<()> {
        let origin = self.header(header::ORIGIN);
        let is_ours = match self.header("sec-fetch-site") {
            "" => {
                let is_same_host = origin.split_once("://").is_some_and(|(_, host)| host == self.header(header::HOST));
                origin.is_empty() || origin == self.app.config.base_url.origin() || is_same_host
            }
            site => site == "same-origin" || site == "none",
        };
        if is_ours || self.request.method().is_safe() { Ok(()) } else { Err(Error::Forbidden(say!("cross-site"))) }
    }
}

pub fn html(status: StatusCode, body: String) -> HttpResponse {
    let mut response = HttpResponse::with_body(status, body).map_into_boxed_body();
    response.headers_mut().insert(header::CONTENT_TYPE, header::HeaderValue::from_static("text/html; charset=utf-8"));
    response
}

impl FromRequest for Visit {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::of(request))
    }
}
