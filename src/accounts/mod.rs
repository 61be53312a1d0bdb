//! The organization, its hosts, and the tokens by which they are known.

pub mod organization;
pub mod passwords;
pub mod resets;
pub mod sign_ins;
mod users;

pub use users::{User, UserId, add, admins, any_exist, email_of, find_by_email};
