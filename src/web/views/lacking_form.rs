//! A reply form that shows only the questions which a guest is asked again.

use askama::Template;
use askama::filters::HtmlSafe;

use super::ReplyForm;
use crate::responses::Asking;

/// The rest of the reply is on the page but hidden, since the conditions of these questions may look at it.
#[derive(Template)]
#[template(path = "parts/lacking_form.html")]
pub struct LackingForm<'a> {
    pub form: ReplyForm<'a>,
    pub asking: &'a Asking,
}

impl HtmlSafe for LackingForm<'_> {}

impl LackingForm<'_> {
    /// The built-in fields that say who is in the party.
    fn party(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_household = self.form.rules.is_household();
        let is_needed =
            move |name| ["attending", "name", "guests"].contains(&name) || (name == "_members" && is_household);
        self.form.fields.pairs().filter(move |(name, _)| is_needed(name))
    }
}
