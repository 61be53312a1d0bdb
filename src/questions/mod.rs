//! The form engine: what a form asks, and how sent fields become a checked reply. It does no I/O,
//! and serves RSVPs and standalone forms alike.

mod answer;
mod check;
mod condition;
mod definition;
mod history;
pub mod keys;
pub mod kinds;
mod party;
mod question;
mod reading;
mod reply;
mod slots;
pub mod starters;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Answers, Attachment};
pub use condition::{Comparison, Condition, Literal, Test};
pub use definition::Definition;
pub use history::{Column, History, VersionId};
pub use kinds::Kind;
pub use party::{MAX_GUESTS, Party, Seat, read_name};
pub use question::{Choice, Files, PlacesCount, Question};
pub use reading::{Reading, Rules};
pub use reply::{ANSWER_BUDGET, Attending, Person, Reply, Sanitized};
pub use slots::TimeSlots;
