//! Choosing a form's theme, and the organization's logo and default theme.

mod picker;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;
use askama::Template;
use serde_json::{Map, json};

use super::{Host, Managed};
use crate::accounts::organization;
use crate::publishing::{self, Change};
use crate::themes::{self, Look, Theme};
use crate::web::picture_form::PictureForm;
use crate::web::views::{Controls, Site};
use crate::web::{Route, body};
use crate::{Error, Result};
use picker::Picker;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/host/forms/{id}/page/theme", show),
        Route::new(Method::POST, "/host/forms/{id}/page/theme", save),
        Route::new(Method::GET, "/host/organization/theme", show_default),
        Route::new(Method::POST, "/host/organization/theme", save_default),
    ]
}

#[derive(Template)]
#[template(path = "host/look/form.html")]
struct ThemePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    picker: Picker,
}

#[derive(Template)]
#[template(path = "host/look/organization.html")]
struct DefaultPage<'a> {
    site: &'a Site,
    host: &'a Host,
    picker: Picker,
    controls: Controls,
}

async fn show(host: Managed) -> Result<HttpResponse> {
    host.page(&ThemePage { site: &host.site, host: &host, picker: Picker::new(&host.site, Some(&host.form))? })
}

async fn save(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (fields, user, id) = (body::fields(&host, payload).await?, host.user.clone(), host.form.id);
    let (theme, accent) = Picker::read(&fields);
    let theme = Some(theme).filter(|name| !name.is_empty());
    let settings = Map::from_iter([("theme".into(), json!(theme)), ("accent".into(), json!(accent))]);
    host.app.store.write(move |tx| publishing::update(tx, &user, id, Change { settings, ..Change::default() })).await?;
    Ok(host.to_tab("/page/theme?saved=yes"))
}

async fn show_default(host: Host) -> Result<HttpResponse> {
    host.require_admin()?;
    let picker = Picker::new(&host.site, None)?;
    host.page(&DefaultPage { site: &host.site, host: &host, picker, controls: Controls::default() })
}

async fn save_default(host: Host, payload: Payload) -> Result<HttpResponse> {
    host.require_admin()?;
    let PictureForm { fields, mut pictures, problems } = PictureForm::read(&host, payload, 1).await?;
    let (theme, accent) = Picker::read(&fields);
    let look = Look {
        theme: Theme::named(theme).ok_or_else(|| Error::invalid("theme", "Choose a theme."))?,
        accent: themes::read_accent(accent).map_err(|cause| Error::invalid("accent", cause))?,
    };
    if let Err(error) = problems.or(()) {
        let picker = Picker::new(&Site { look, ..host.site.clone() }, None)?;
        let controls = Controls::refused(fields, &error);
        return error.with_page(&DefaultPage { site: &host.site, host: &host, picker, controls });
    }
    let restyle = move |style: &mut organization::Style| {
        style.look = look;
        style.logo = pictures.pop().or(style.logo.take().filter(|_| !fields.has("remove_logo")));
    };
    host.app.store.write(move |tx| organization::restyle(tx, restyle)).await?;
    Ok(host.redirect("/host/organization/theme?saved=yes"))
}
