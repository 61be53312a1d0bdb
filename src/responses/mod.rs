//! Responses: taking, changing and deleting them, with their seats, places and the waitlist.

mod amend;
mod change;
mod ledger;
pub mod places;
mod queries;
mod response;
pub mod revisions;
mod seats;
pub mod selection;
mod submission;
mod submit;

pub use amend::amend;
pub use change::{delete, remove_person, seat, set_note, withdraw};
pub use ledger::Ledger;
pub use queries::{find, find_by_link, possible_duplicates, waitlist_position};
pub use response::{Author, Receipt, Response, ResponseId};
pub use submission::{Sender, Submission};
pub use submit::{earlier_receipt, submit};
