//! The editor of a page's cover and sections. It works as the builder does, and shares its scripts.

mod card;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;
use askama::Template;

use super::{Managed, gestures};
use crate::db::{Db, Tx};
use crate::error::Problems;
use crate::forms::arranging::{self, Edit};
use crate::forms::sections::{self, MAX_PICTURES, Section, SectionKind};
use crate::forms::{self, Form, FormKind, Listing, Tally, Viewer};
use crate::publishing::{self, Change};
use crate::web::Route;
use crate::web::guest::sections::Sections;
use crate::web::picture_form::{ACCEPT, PictureForm};
use crate::web::views::{Controls, Site};
use crate::{Error, Result, text};
use card::Card;

type State = gestures::State<Section>;

#[derive(Template)]
#[template(path = "host/page/editor.html")]
struct EditorPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    /// As it is stored.
    form: Form,
    preview: Sections,
    card: Option<Card<'a>>,
    state: State,
    /// A refusal that belongs to no open card.
    controls: Controls,
    /// The link to join has just changed, and someone may hold the old one.
    offers_telling: bool,
}

/// What the page shows besides what is stored.
#[derive(Default)]
struct Showing {
    state: State,
    /// The open card as it was sent, if that is not stored.
    typed: Option<Section>,
    /// The sections with what the host is typing.
    previewed: Option<Vec<Section>>,
    error: Option<Error>,
}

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

async fn render(host: &Managed, Showing { state, typed, previewed, error }: Showing) -> Result<HttpResponse> {
    let (id, site, user, open) = (host.form.id, host.site.clone(), host.user.clone(), state.open.clone());
    let load = move |db: &mut Db| {
        let form = forms::find(db, id)?;
        let open = form.settings.sections.iter().find(|section| section.key == open).cloned();
        let has_choice = open.as_ref().is_some_and(|section| section.kind == SectionKind::Form);
        let managed = if has_choice { forms::list(db, Listing::ManagedBy(&user))? } else { Vec::new() };
        let mut shown = form.clone();
        shown.settings.sections = previewed.unwrap_or(shown.settings.sections);
        Ok((Sections::bare(&site, &shown.seen_by(Viewer::Going)).load(db)?, Tally::of(db, id)?, form, open, managed))
    };
    let (preview, tally, form, open, managed) = host.app.store.read(load).await?;
    let mut controls =
        Controls { problems: error.as_ref().map(Error::problems).unwrap_or_default(), ..Controls::default() };
    let others =
        managed.into_iter().map(|(form, _)| form).filter(|form| form.kind == FormKind::Standalone && form.id != id);
    let card = open.map(|stored| {
        Card::new(host, state.seen(&stored), typed.unwrap_or(stored), std::mem::take(&mut controls.problems), others)
    });
    let offers_telling = tally.going > 0 && publishing::has_moved(&host.form, &form);
    let page = EditorPage { site: &host.site, host, form, preview, card, state, controls, offers_telling };
    error.map_or_else(|| host.page(&page), |error| error.with_page(&page))
}

impl EditorPage<'_> {
    /// The line under a section's title.
    fn about(&self, section: &Section) -> String {
        let detail = match section.kind {
            _ if !self.preview.shows(section) => "Not shown to guests as it stands".into(),
            SectionKind::Gallery => text::count(section.pictures.len() as i64, "picture", "pictures"),
            SectionKind::Schedule | SectionKind::Questions => text::count(section.items.len() as i64, "row", "rows"),
            SectionKind::Online if section.url.is_empty() => "No link yet".into(),
            SectionKind::Online => "Only for those who are going".into(),
            SectionKind::Guests => "First names of those who agree".into(),
            _ => String::new(),
        };
        let kind = if section.heading.is_empty() { "" } else { section.kind.title() };
        [kind, &detail].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    fn addable(&self) -> impl Iterator<Item = &SectionKind> {
        let is_free = |kind| self.form.is_event() && self.form.settings.section(kind).is_none();
        SectionKind::ALL.iter().filter(move |kind| !kind.is_of_the_event() || is_free(**kind))
    }
}
