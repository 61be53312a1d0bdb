//! Responses: taking, changing and deleting them, with their seats, places and the waitlist.

mod amend;
mod attendance;
mod carry_over;
mod change;
pub mod feed;
mod invited;
mod ledger;
mod lookups;
pub mod marked;
pub mod missing;
mod moderation;
mod notices;
pub mod places;
mod queries;
mod response;
pub mod revisions;
mod seats;
pub mod selection;
pub mod shown;
pub mod spam;
mod submission;
mod submit;
mod supply;
pub mod walk_in;

pub use amend::amend;
pub use attendance::{Arrival, Attendance, edit_arrivals};
pub use change::{delete, remove_person, seat, set_note, withdraw};
pub use invited::{correct_invitation, revoke_invitation};
pub use ledger::Ledger;
pub use lookups::{across, addresses_used, among, changed_since, duplicates_of, find_own, of_invitations, with_email};
pub use moderation::{approve, merge, refuse};
pub use queries::{find, find_by_link, possible_duplicates, waitlist_position};
pub use response::{Approval, Author, Receipt, Response, ResponseId};
pub use submission::{Sender, Submission};
pub use submit::{earlier_receipt, submit};
pub use supply::{Asking, supply};
