//! One confirmation for a reply to several dates.

use super::Composer;
use crate::Result;
use crate::forms::{self, Form, Listing, Status};
use crate::mail::Letter;
use crate::responses::{self, Response};
use crate::series::joint::{self, Outcome};
use crate::words::Words;

impl Composer<'_> {
    /// The confirmation of the page's own date names them all, so the others need none until they change.
    pub(super) fn with_dates(&mut self, mut letter: Letter, form: &Form, reply: &Response) -> Result<Option<Letter>> {
        if form.series.is_some() && reply.revision == 0 && joint::lead_of(self.db, reply.id)?.is_some() {
            return Ok(None);
        }
        let (words, outcomes) = (Words::of(reply.language), joint::outcomes(self.db, form, reply.id)?);
        let mut lines = vec![words.get("mail-dates")];
        for outcome in &outcomes {
            let (days, _) = outcome.date.schedule.describe(words).unwrap_or_default();
            lines.push(words.labelled(&days, &outcome.describe(words)));
            let other = outcome.receipt.as_ref().ok().filter(|receipt| receipt.id != reply.id);
            letter.links.extend(other.map(|receipt| (days, self.url(&receipt.path()))));
        }
        letter.paragraphs.extend((!outcomes.is_empty()).then(|| lines.join("\n")));
        if !outcomes.is_empty() {
            letter.more_calendars = self.other_calendars(&outcomes, reply)?;
        }
        Ok(Some(letter))
    }

    /// For the dates that the guest is going to, and that get no confirmation but this one.
    fn other_calendars(&mut self, outcomes: &[Outcome], reply: &Response) -> Result<Vec<String>> {
        let ids: Vec<_> = outcomes.iter().filter_map(|outcome| Some(outcome.receipt.as_ref().ok()?.id)).collect();
        let mut others = responses::among(self.db, &ids)?;
        others.retain(|other| other.id != reply.id && other.status == Status::Going);
        others.retain(|other| reply.revision == 0 || other.created_at >= reply.updated_at);
        let ids: Vec<_> = others.iter().map(|other| other.form).collect();
        let mut dates = forms::list(self.db, Listing::Among(&ids))?;
        dates.retain(|(date, _)| !date.settings.cancelled);
        dates.sort_by_key(|(date, _)| date.schedule.starts);
        let files = dates.iter().filter_map(|(date, _)| {
            let response = others.iter().find(|other| other.form == date.id)?;
            self.calendar_file(date.seen_by(response.viewer()), response)
        });
        Ok(files.collect())
    }
}
