//! Turns a finished letter into a mail and hands it to the mail server. It knows no feature and no database.

mod connect;
mod failure;
mod letter;
mod mailer;
mod message;

pub use failure::Failure;
pub use letter::{Letter, Ticket};
pub use mailer::Mailer;
