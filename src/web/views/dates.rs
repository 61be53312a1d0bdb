//! The dates of a series, as guests read them.

use super::{ReplyForm, Site};
use crate::forms::Form;
use crate::series::joint::{self, Offer};

impl Site {
    /// `13 May`
    pub fn short_day(&self, event: &Form) -> String {
        event.schedule.first_day().map(|day| self.words.short_day(day)).unwrap_or_default()
    }
}

impl ReplyForm<'_> {
    pub(super) fn joinable_dates(&self) -> Vec<&Offer> {
        self.dates.iter().filter(|offer| offer.is_joinable).collect()
    }

    pub(super) fn is_ticked(&self, offer: &Offer) -> bool {
        joint::ticked(self.fields).contains(&offer.date.settings.slug.as_str())
    }

    /// What a guest should know of a date's seats before they tick it.
    pub(super) fn seats_on(&self, Offer { date, tally, .. }: &Offer) -> Option<String> {
        let free = date.free_seats(tally)?;
        match (free == 0 || tally.waitlisted > 0, date.settings.waitlist) {
            (true, true) => Some(self.words.get("date-waitlist")),
            (true, false) => Some(self.words.get("date-full")),
            (false, _) => (free <= 20).then(|| self.words.with("places-left", "left", free)),
        }
    }
}
