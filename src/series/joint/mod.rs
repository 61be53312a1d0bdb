//! One reply for several dates. Each date gets a response of its own, under its own rules.

mod offers;
mod outcomes;
mod submit;

pub use offers::{Offer, offers};
pub use outcomes::{Outcome, has_refusal, lead_of, outcomes};
pub use submit::submit;

/// The repeated field that names other dates by their slugs.
pub const FIELD: &str = "_also";
