//! What a page tells chat apps and search engines of itself.

use askama::filters::Safe;
use pulldown_cmark::{Event, Parser, TagEnd};
use serde_json::{Value, json};

use super::FormPage;
use super::pictures::stand_in_path;
use crate::forms::Form;
use crate::moment::Moment;
use crate::pictures::stand_in;
use crate::web::views::{Purpose, Site};

const SUMMARY_LENGTH: usize = 200;

pub struct Preview<'a> {
    site: &'a Site,
    /// As a stranger sees it.
    form: &'a Form,
    /// `None` at an invitation's link, which leads to a page that the form's own link may not.
    pub url: Option<String>,
    pub picture: String,
    pub picture_size: (u32, u32),
}

impl FormPage {
    /// A page for changing a reply has none, since it shows what only that guest may see.
    pub fn preview(&self) -> Option<Preview<'_>> {
        let (site, form) = Some((&self.site, &self.form)).filter(|_| self.purpose == Purpose::New)?;
        let (path, picture_size) = picture(site, form);
        let url = (self.action == form.path()).then(|| site.url(form.path()));
        Some(Preview { site, form, url, picture: site.url(path), picture_size })
    }
}

/// The path and size of a form's cover, or of its stand-in.
pub(super) fn picture(site: &Site, form: &Form) -> (String, (u32, u32)) {
    match &form.settings.cover {
        Some(cover) => (cover.path(stand_in::SIZE.0), cover.size_for(stand_in::SIZE.0)),
        None => (stand_in_path(site, form), stand_in::SIZE),
    }
}

impl Preview<'_> {
    /// When, where and what, since an app shows only the first line or two.
    pub fn description(&self) -> String {
        let (settings, words) = (&self.form.settings, self.site.words);
        let (days, hours) = self.form.schedule.describe(words).unwrap_or_default();
        let note = |applies: bool, id| if applies { words.get(id) } else { String::new() };
        let (cancelled, online) =
            (note(settings.cancelled, "event-cancelled"), note(settings.is_online(), "fact-online"));
        let venue = settings.venue.lines().next().unwrap_or_default().to_string();
        let parts = [cancelled, days, hours, venue, online, summary(&settings.description)];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// A listed event in schema.org's terms, as JSON that is safe inside a `script` element.
    pub fn structured_data(&self) -> Option<Safe<String>> {
        let (form, settings) = (self.form, &self.form.settings);
        let url = self.url.as_ref().filter(|_| form.is_listed())?;
        let lines: Vec<_> = settings.venue.lines().collect();
        let place = lines.first().map(|name| json!({"@type": "Place", "name": name, "address": lines.join(", ")}));
        // The way to the link is to reply on the page.
        let online = settings.is_online().then(|| json!({"@type": "VirtualLocation", "url": url}));
        let mode = match (settings.is_online(), place.is_some() || settings.hide_venue) {
            (false, _) => "Offline",
            (true, false) => "Online",
            (true, true) => "Mixed",
        };
        let mut event = json!({
            "@context": "https://schema.org",
            "@type": "Event",
            "name": settings.title,
            "description": summary(&settings.description),
            "url": url,
            "image": self.picture,
            "startDate": form.schedule.starts.map(|starts| self.spell(starts)),
            // An all-day event ends on its last day, and not on the midnight after it.
            "endDate": form.schedule.ends.map(|ends| self.spell(Moment(ends.0 - i64::from(form.schedule.all_day)))),
            "eventStatus": format!("https://schema.org/Event{}", if settings.cancelled { "Cancelled" } else { "Scheduled" }),
            "eventAttendanceMode": format!("https://schema.org/{mode}EventAttendanceMode"),
            "location": place.into_iter().chain(online).collect::<Value>(),
            "organizer": {"@type": "Organization", "name": self.site.organization, "url": self.site.url("/")},
        });
        event.as_object_mut()?.retain(|_, value| ![json!(null), json!(""), json!([])].contains(value));
        Some(Safe(event.to_string().replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026")))
    }

    fn spell(&self, moment: Moment) -> String {
        let format = if self.form.schedule.all_day { "%Y-%m-%d" } else { "%Y-%m-%dT%H:%M:%S%:z" };
        moment.in_zone(&self.form.schedule.zone).strftime(format).to_string()
    }
}

/// The start of a Markdown text, as one line of plain words.
fn summary(markdown: &str) -> String {
    let pieces = Parser::new(markdown).map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => text,
        Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) | Event::Start(_) => "".into(),
        _ => " ".into(),
    });
    let plain: String = pieces.map(String::from).collect();
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    match plain.char_indices().nth(SUMMARY_LENGTH) {
        Some((end, _)) => format!("{}…", plain[..end].rsplit_once(' ').map_or(&plain[..end], |(words, _)| words)),
        None => plain,
    }
}
