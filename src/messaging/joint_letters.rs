//! One confirmation for a reply to several dates.

use super::Composer;
use crate::Result;
use crate::forms::Form;
use crate::mail::Letter;
use crate::responses::Response;
use crate::series::joint;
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
        Ok(Some(letter))
    }
}
