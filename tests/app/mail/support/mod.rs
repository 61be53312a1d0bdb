//! The harness, with a mail server beside it.

mod authority;
mod office;
mod received;
mod session;
mod smtp;

pub use authority::Authority;
pub use office::*;
pub use received::Mail;
pub use session::Security;
pub use smtp::{Mood, Smtp};

pub use crate::support::*;
