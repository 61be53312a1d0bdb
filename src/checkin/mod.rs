//! The door: tickets, checking people in, and the list of names that each door keeps.
//! Whatever leaves here for a door is a [`Party`] or [`Counts`], so a door learns no address and no answer.

mod acts;
pub mod frames;
mod list;
mod names;
mod queries;
mod tickets;
mod undoing;

pub use acts::{Act, Deed, Done, Outcome, perform};
pub use list::{Counts, ListPage, Party};
pub use names::Names;
pub use tickets::ticket_of;
pub use undoing::take_back;
