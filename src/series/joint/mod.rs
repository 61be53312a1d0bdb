//! One reply for several dates. Each date gets a response of its own, under its own rules.

mod offers;
mod outcomes;
mod submit;

use crate::fields::Fields;
pub use offers::{Offer, offers};
pub use outcomes::{Outcome, has_refusal, lead_of, outcomes};
pub use submit::submit;

/// The repeated field that names other dates by their slugs.
const FIELD: &str = "_also";

/// The slugs of the other dates that a reply is for.
pub fn ticked(fields: &Fields) -> Vec<&str> {
    fields.all(FIELD).iter().map(|slug| slug.trim()).filter(|slug| !slug.is_empty()).collect()
}
