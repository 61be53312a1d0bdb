//! The organization, its hosts, and the tokens by which they are known.

pub mod authenticators;
pub mod devices;
pub mod organization;
pub mod passwords;
pub mod resets;
mod shares;
pub mod sign_ins;
mod users;

pub use shares::Role;
pub use users::{User, UserId, add, admins, all, any_exist, email_of, find, find_by_email};
