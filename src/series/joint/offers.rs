//! The other dates that an event's page names, and those of them that its reply can cover.

use crate::Result;
use crate::db::Db;
use crate::forms::{self, Access, Form, Listing, Openness, Tally, Viewer};
use crate::moment::Moment;
use crate::series::queries;

/// A page offers this many of the next dates. One reply can name no more, which keeps its transaction short.
pub(super) const OFFERED: usize = 20;

/// Another date, as a stranger may see it.
pub struct Offer {
    pub date: Form,
    pub tally: Tally,
    /// It is open, and a reply to the page's own date fits it.
    pub is_joinable: bool,
    /// Its title and its venue, where they are not the page's own.
    pub particulars: Vec<String>,
}

/// The next dates that a visitor to `form` may know of.
pub fn offers(db: &mut Db, form: &Form, now: Moment) -> Result<Vec<Offer>> {
    let Some(series) = form.series.filter(|_| form.settings.access != Access::Invited) else { return Ok(Vec::new()) };
    let mut dates = forms::list(db, Listing::DatesOf(series, now, OFFERED))?;
    dates.retain(|(date, _)| is_shown_with(form, date));
    let versions: Vec<_> = dates.iter().map(|(date, _)| date.version).collect();
    let alike = queries::asking_the_same(db, form, &versions)?;
    let own = particulars(&form.seen_by(Viewer::Stranger));
    let offer = |(date, tally): (Form, Tally)| {
        let (is_open, date) = (date.openness_with(&tally, now) == Openness::Open, date.seen_by(Viewer::Stranger));
        Offer {
            is_joinable: is_open && alike.contains(&date.version) && fits(form, &date),
            particulars: particulars(&date).into_iter().filter(|text| !own.contains(text)).collect(),
            date,
            tally,
        }
    };
    Ok(dates.into_iter().map(offer).collect())
}

fn particulars(date: &Form) -> Vec<String> {
    [date.settings.title.as_str()].into_iter().chain(date.settings.venue.lines().next()).map(String::from).collect()
}

/// A listed page is open to all, so it names no date that is not.
pub(super) fn is_shown_with(form: &Form, date: &Form) -> bool {
    let is_open_to_them = date.settings.published && date.settings.access != Access::Invited;
    date.series == form.series && date.id != form.id && is_open_to_them && (date.is_listed() || !form.is_listed())
}

/// One date must be no way around another's guard. A file belongs to one response.
pub(super) fn fits(form: &Form, date: &Form) -> bool {
    let is_as_guarded =
        date.settings.access == form.settings.access && (form.settings.challenge || !date.settings.challenge);
    is_as_guarded && !form.definition.takes_files()
}
