//! Ways to share a page: its links, a QR code, a poster, and markup to paste into another site.

use actix_web::HttpResponse;
use actix_web::http::Method;
use askama::Template;

use super::Managed;
use crate::forms::{Access, Form, SeriesId, Viewer};
use crate::qr::Qr;
use crate::web::views::{PlainForm, Site};
use crate::web::{Route, downloads};
use crate::{Error, Result, short_links};

/// About 1,000 pixels a side, which prints sharply at 8 cm.
const PIXELS_A_SQUARE: u32 = 24;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/host/forms/{id}/page/share", show),
        Route::new(Method::GET, "/host/forms/{id}/page/share/qr.{format}", download_qr),
        Route::new(Method::GET, "/host/forms/{id}/page/share/poster", poster),
    ]
}

#[derive(Template)]
#[template(path = "host/sharing/share.html")]
struct SharePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    short_link: String,
    qr: Qr,
    /// Of the whole page, and of the form alone.
    embeds: [String; 2],
    /// Only a form that anyone may answer has one.
    plain_form: Option<String>,
}

#[derive(Template)]
#[template(path = "host/sharing/embed.html")]
struct Embed<'a> {
    host: &'a Managed,
    short_link: &'a str,
    /// The page reads its frame's name, which lasts through the reply where a query string would not.
    frame_name: &'a str,
}

#[derive(Template)]
#[template(path = "host/sharing/poster.html")]
struct Poster<'a> {
    site: Site,
    host: &'a Managed,
    /// As a stranger may see it.
    form: Form,
    short_link: String,
    qr: Qr,
}

impl Managed {
    /// Its series, if the host has chosen to share that in place of the one date.
    fn shared_series(&self) -> Option<SeriesId> {
        self.form.series.filter(|_| self.query().one("for") == "series")
    }

    /// The link to a part of the Share tab that keeps that choice.
    fn share_href(&self, part: &str) -> String {
        self.href(&format!("/page/share/{part}{}", if self.shared_series().is_some() { "?for=series" } else { "" }))
    }
}

fn short_link(host: &Managed) -> String {
    let (signer, series) = (&host.app.signer, host.shared_series());
    host.site
        .url(series.map_or_else(|| short_links::path(signer, &host.form), |id| short_links::series_path(signer, id)))
}

async fn show(host: Managed) -> Result<HttpResponse> {
    let (short_link, guest_site) = (short_link(&host), host.site.clone().dressed_for(&host.form));
    let embed = |frame_name| Embed { host: &host, short_link: &short_link, frame_name }.render();
    let embeds = [embed("headcount")?, embed("headcount-form")?];
    let is_open = host.form.settings.access == Access::Open;
    let plain_form = is_open.then(|| PlainForm::new(&guest_site, &host.form).render()).transpose()?;
    host.page(&SharePage { site: &host.site, host: &host, qr: Qr::of(&short_link)?, short_link, embeds, plain_form })
}

async fn download_qr(host: Managed) -> Result<HttpResponse> {
    let (qr, format, settings) = (Qr::of(&short_link(&host))?, host.parameter("format"), &host.form.settings);
    let (media_type, file) = match format {
        "png" => ("image/png", qr.png(PIXELS_A_SQUARE)?),
        "svg" => ("image/svg+xml", qr.svg(&settings.title).0.into_bytes()),
        _ => return Err(Error::NotFound),
    };
    Ok(downloads::attachment(&format!("{}-qr.{format}", settings.slug), media_type).body(file))
}

async fn poster(host: Managed) -> Result<HttpResponse> {
    let (short_link, mut form) = (short_link(&host), host.form.seen_by(Viewer::Stranger));
    // A series' poster stays up long after this date.
    form.schedule.starts.take_if(|_| host.shared_series().is_some());
    let site = host.site.clone().dressed_for(&form);
    host.page(&Poster { site, host: &host, form, qr: Qr::of(&short_link)?, short_link })
}
