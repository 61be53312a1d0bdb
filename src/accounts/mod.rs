//! The organization, its hosts, and the tokens by which they are known.

pub mod organization;
pub mod passwords;
pub mod sign_ins;
mod users;

pub use users::{User, UserId, add, any_exist, find_by_email};
