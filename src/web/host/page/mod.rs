//! The editor of a page's cover and sections. It works as the builder does, and shares its scripts.

mod card;
mod view;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;

use super::{Managed, gestures};
use crate::db::Tx;
use crate::error::Problems;
use crate::forms::arranging::{self, Edit};
use crate::forms::sections::{self, MAX_PICTURES, Section, SectionKind};
use crate::forms::{self, Form};
use crate::publishing::{self, Change};
use crate::web::Route;
use crate::web::picture_form::PictureForm;
use crate::{Error, Result};
use view::{Showing, render};

type State = gestures::State<Section>;

pub fn routes() -> Vec<Route> {
    let path = "/host/forms/{id}/page";
    vec![Route::new(Method::GET, path, show), Route::new(Method::POST, path, edit)]
}

async fn show(host: Managed) -> Result<HttpResponse> {
    render(&host, Showing { state: State::opened(host.query().one("open"), "c-heading"), ..Showing::default() }).await
}

async fn edit(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let sent = PictureForm::read(&host, payload, MAX_PICTURES).await?;
    let (typed, refused) = (card::read(&sent), sent.problems.clone());
    // Guests see what is stored at once, so typing is only previewed until the card is closed.
    let outcome = if sent.fields.one("do") == "autosave" {
        edited(&host.form, &sent).map(|(sections, state)| (Some(sections), state))
    } else {
        let (id, user) = (host.form.id, host.user.clone());
        let save = move |tx: &mut Tx| {
            let (change, state) = change(&forms::find(tx, id)?, &sent)?;
            publishing::update(tx, &user, id, change).map(|_| (None, state))
        };
        host.app.store.write(save).await
    };
    let reopened = State::opened(typed.as_ref().map_or("", |section| &section.key), "");
    let showing = match (outcome, refused.or(())) {
        (Ok((previewed, state)), Ok(())) => Showing { state, previewed, ..Showing::default() },
        (Ok(_), Err(error)) => Showing { state: reopened, error: Some(error), ..Showing::default() },
        (Err(error), _) => Showing { state: reopened, typed, previewed: None, error: Some(error) },
    };
    render(&host, showing).await
}

fn change(form: &Form, sent: &PictureForm) -> Result<(Change, State)> {
    let cover = match sent.fields.one("do") {
        "remove_cover" => None,
        _ if sent.fields.has("cover") => sent.pictures.first().or(form.settings.cover.as_ref()),
        _ => {
            let (sections, state) = edited(form, sent)?;
            return Ok((Change::setting("sections", serde_json::to_value(sections)?), state));
        }
    };
    Ok((Change::setting("cover", serde_json::to_value(cover)?), State::focused("c", "upload-cover")))
}

/// The sections after the edit that was sent.
fn edited(form: &Form, sent: &PictureForm) -> Result<(Vec<Section>, State)> {
    let stored = &form.settings.sections;
    let (edit, state) = gestures::read(stored, &sent.fields)?.map_or_else(|| read(stored, sent), Ok)?;
    Ok((edit.applied_to(stored)?, state))
}

fn read(stored: &[Section], sent: &PictureForm) -> Result<(Edit<Section>, State)> {
    let (action, key) = (sent.fields.one("do"), sent.fields.one("key"));
    let (new, at) = match (action, action.strip_prefix("add:").and_then(SectionKind::named)) {
        (_, Some(kind)) => (Section::new(kind), None),
        ("duplicate", _) => {
            let position = arranging::position(stored, key)?;
            (Section { key: sections::new_key(), ..stored[position].clone() }, Some(position + 1))
        }
        _ => {
            let (mut item, mut problems) = (card::read(sent).ok_or(Error::NotFound)?, Problems::default());
            item.check(&mut problems);
            let state = card::state_after(sent, &item);
            return problems.or((Edit::Replace { item, seen: sent.fields.one("seen").into() }, state));
        }
    };
    let state = State::opened(&new.key, "c-heading");
    Ok((Edit::Insert(new, at), state))
}
