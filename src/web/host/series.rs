//! The page of a series: repeating an event, its dates, and what later dates take over.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use super::series_fields::{read_plan, rhythm_choices};
use crate::accounts::User;
use crate::db::Tx;
use crate::fields::Fields;
use crate::forms::{self, Form, FormId};
use crate::series::{self, Carried, Dates, Place};
use crate::web::views::{Controls, Site};
use crate::web::{Route, body};
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    let path = "/host/forms/{id}/series";
    vec![Route::new(Method::GET, path, show), Route::new(Method::POST, path, act)]
}

#[derive(Template)]
#[template(path = "host/series.html")]
struct SeriesPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    dates: Option<Dates>,
    controls: Controls,
}

async fn show(host: Managed) -> Result<HttpResponse> {
    let mut fields = Fields::default();
    fields.set("model", host.place.as_ref().and_then(Place::last).unwrap_or(host.form.id).to_string());
    host.page(&SeriesPage::load(&host, Controls::of(fields)).await?)
}

async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    let (user, id, sent) = (host.user.clone(), host.form.id, fields.clone());
    match host.app.store.write(move |tx| apply(tx, &user, id, &sent)).await {
        Ok(Some(carried)) => Ok(host.to_series(carried)),
        Ok(None) => Ok(host.to_tab(if fields.one("do") == "keep" { "" } else { "/series" })),
        Err(error) => error.with_page(&SeriesPage::load(&host, Controls::refused(fields, &error)).await?),
    }
}

fn apply(tx: &mut Tx, user: &User, id: FormId, fields: &Fields) -> Result<Option<Carried>> {
    let tell_guests = fields.has("tell_guests");
    let number = |name| fields.one(name).parse::<i64>().map_err(|_| Error::NotFound);
    let done = match fields.one("do") {
        "repeat" => repeat(tx, user, id, fields),
        "carry" => return series::carry_unsettled(tx, user, id, tell_guests).map(Some),
        "keep" => series::keep_unsettled(tx, user, id),
        "copy" => return series::copy_to_later(tx, user, id, fields.all("key"), tell_guests).map(Some),
        "end" => series::end_with(tx, user, id),
        _ if fields.has("put_back") => series::put_back(tx, user, id, number("put_back")?),
        _ => series::skip(tx, user, id, FormId(number("skip_date")?)),
    };
    done.map(|()| None)
}

fn repeat(tx: &mut Tx, user: &User, id: FormId, fields: &Fields) -> Result<()> {
    let (form, now) = (forms::find(tx, id)?, tx.now);
    let place = form.series.map(|_| Place::of(tx, &form, now)).transpose()?;
    // The series has grown since the page was drawn, as it has for the second half of a double click.
    if place.as_ref().is_some_and(|place| place.series.next_turn.to_string() != fields.one("seen")) {
        return Ok(());
    }
    let model =
        fields.one("model").parse().map(FormId).ok().filter(|model| place.is_some_and(|place| place.holds(*model)));
    series::repeat(tx, user, model.unwrap_or(id), &read_plan(fields)?).map(drop)
}

impl<'a> SeriesPage<'a> {
    async fn load(host: &'a Managed, controls: Controls) -> Result<Self> {
        if !host.form.is_event() {
            return Err(Error::NotFound);
        }
        let (form, place) = (host.form.clone(), host.place.clone());
        let dates = host.app.store.read(move |db| place.map(|place| place.dates(db, &form)).transpose()).await?;
        Ok(Self { site: &host.site, host, dates, controls })
    }

    /// What the change that led here did.
    fn carried(&self) -> Option<Carried> {
        let number = |name| self.host.query().one(name).parse().ok();
        Some(Carried { changed: number("changed")?, guarded: number("guarded")? })
    }

    /// The date that the host is asked to confirm skipping.
    fn skipping(&self) -> Option<&Form> {
        let id = FormId(self.host.query().one("skip").parse().ok()?);
        let mut empty = self.dates.as_ref()?.events.iter().filter(|(.., is_empty)| *is_empty);
        empty.find(|(date, ..)| date.id == id && id != self.host.form.id).map(|(date, ..)| date)
    }

    /// What new dates can be copies of.
    fn models(&self, place: &Place) -> Vec<(String, String)> {
        let last = place.last().filter(|last| *last != self.host.form.id).map(|last| (last, "The last date"));
        let models = last.into_iter().chain([(self.host.form.id, "This date")]);
        models.map(|(id, title)| (id.to_string(), title.into())).collect()
    }
}
