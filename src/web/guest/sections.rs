//! What stands below a page's cover, as one visitor may see it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::Result;
use crate::db::Db;
use crate::fields::Fields;
use crate::forms::sections::{Section, SectionKind};
use crate::forms::{self, Access, Form, Listing};
use crate::moment::Moment;
use crate::responses::shown::{self, Coming};
use crate::web::views::Site;

#[derive(Template)]
#[template(path = "guest/about.html")]
pub struct Sections {
    site: Site,
    form: Form,
    /// The forms that sections lead to.
    linked: Vec<Form>,
    /// Its event or its further forms, but for those in `linked`.
    related: Vec<Form>,
    coming: Coming,
}

impl HtmlSafe for Sections {}

impl Sections {
    /// What can be said without the database. `form` is as the visitor may see it.
    pub fn bare(site: &Site, form: &Form) -> Self {
        Self {
            site: site.clone(),
            form: form.clone(),
            linked: Vec::new(),
            related: Vec::new(),
            coming: Coming::default(),
        }
    }

    pub fn load(mut self, db: &mut Db) -> Result<Self> {
        let (form, settings) = (&self.form, &self.form.settings);
        let slugs: Vec<_> =
            settings.sections.iter().map(|section| &*section.form).filter(|slug| !slug.is_empty()).collect();
        if !slugs.is_empty() {
            self.linked = nameable(db, Listing::Linked(&slugs))?;
        }
        // A further form names its event, so one of an unlisted event would lead there from the home page.
        let events: Vec<_> = self.linked.iter().filter_map(|linked| linked.parent).collect();
        if form.is_listed() && !events.is_empty() {
            let events = nameable(db, Listing::Among(&events))?;
            let unlisted: Vec<_> = events.iter().filter(|event| !event.is_listed()).map(|event| event.id).collect();
            self.linked.retain(|linked| linked.parent.is_none_or(|event| !unlisted.contains(&event)));
        }
        self.related = match form.parent {
            Some(event) => [forms::find(db, event)?].into_iter().filter(is_nameable).collect(),
            None if form.is_event() => nameable(db, Listing::FurtherFormsOf(form.id))?,
            None => Vec::new(),
        };
        self.related.retain(|other| self.linked.iter().all(|linked| linked.id != other.id));
        if settings.shows_guests() {
            self.coming = shown::coming(db, form.id)?;
        }
        Ok(self)
    }

    /// One with nothing to say is left out.
    pub fn shows(&self, section: &Section) -> bool {
        let (settings, schedule) = (&self.form.settings, &self.form.schedule);
        match section.kind {
            SectionKind::Text => !section.text.is_empty() || !section.heading.is_empty(),
            SectionKind::Picture | SectionKind::Gallery => !section.pictures.is_empty(),
            SectionKind::Schedule | SectionKind::Questions => !section.items.is_empty(),
            SectionKind::Countdown => !settings.cancelled && !schedule.is_over(Moment::now()),
            SectionKind::Venue => !settings.venue.is_empty() || !section.text.is_empty() || !section.url.is_empty(),
            SectionKind::Online | SectionKind::Guests => !settings.cancelled,
            SectionKind::Form => self.linked_by(section).is_some(),
        }
    }

    fn heading(&self, section: &Section) -> String {
        let own = format!("section-{}", section.kind);
        match section.kind {
            _ if !section.heading.is_empty() => section.heading.clone(),
            SectionKind::Text | SectionKind::Picture | SectionKind::Gallery | SectionKind::Form => String::new(),
            _ => self.site.words.get(&own),
        }
    }

    fn linked_by(&self, section: &Section) -> Option<&Form> {
        self.linked.iter().find(|form| form.settings.slug == section.form)
    }

    /// The name of each unit and how many are left, which `clock.js` goes on counting. Empty once the event has begun.
    fn time_left(&self, starts: &Moment) -> Vec<(String, u128)> {
        let minutes = Moment::now().until(*starts).as_millis().div_ceil(60_000);
        let units = [("days", minutes / 1440), ("hours", minutes / 60 % 24), ("minutes", minutes % 60)];
        let named =
            units.map(|(unit, left)| (self.site.words.with(&format!("countdown-{unit}"), "left", left as u64), left));
        if minutes == 0 { Vec::new() } else { named.into() }
    }

    /// Links, where an embedded map would tell its maker of every visit.
    fn maps(&self, section: &Section) -> Vec<(String, String)> {
        if !section.url.is_empty() {
            return vec![(self.site.words.get("open-map"), section.url.clone())];
        }
        let place = self.form.settings.venue.lines().collect::<Vec<_>>().join(", ");
        let maps = [
            ("Google Maps", "https://www.google.com/maps/search/?api=1&", "query"),
            ("Apple Maps", "https://maps.apple.com/?", "q"),
            ("OpenStreetMap", "https://www.openstreetmap.org/search?", "query"),
        ];
        let link = |(name, page, key): (&str, &str, &str)| {
            (name.into(), format!("{page}{}", Fields::from_iter([(key, &place)]).encode()))
        };
        maps.into_iter().filter(|_| !place.is_empty()).map(link).collect()
    }
}

/// Oldest first.
fn nameable(db: &mut Db, listing: Listing) -> Result<Vec<Form>> {
    Ok(forms::list(db, listing)?.into_iter().rev().map(|(form, _)| form).filter(is_nameable).collect())
}

/// One that is by invitation is not named, since its title is a detail too.
fn is_nameable(form: &Form) -> bool {
    form.settings.published && form.settings.access != Access::Invited
}
