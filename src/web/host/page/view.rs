//! Draws the page editor.

use actix_web::HttpResponse;
use askama::Template;

use super::State;
use super::card::Card;
use crate::db::Db;
use crate::forms::sections::{Section, SectionKind};
use crate::forms::{self, Form, FormKind, Listing, Tally, Viewer};
use crate::web::guest::sections::Sections;
use crate::web::host::Managed;
use crate::web::picture_form::ACCEPT;
use crate::web::views::{Controls, Site};
use crate::{Error, Result, publishing, text};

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
pub struct Showing {
    pub state: State,
    /// The open card as it was sent, if that is not stored.
    pub typed: Option<Section>,
    /// The sections with what the host is typing.
    pub previewed: Option<Vec<Section>>,
    pub error: Option<Error>,
}

pub async fn render(host: &Managed, Showing { state, typed, previewed, error }: Showing) -> Result<HttpResponse> {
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
