//! Backups: one file, the same for both databases, that this release and every later one can restore.

pub mod automatic;
mod file;
mod layout;
mod restoring;
mod rows;
mod taking;

pub use file::{Header, check};
pub use restoring::restore;
pub use taking::{save, write};

/// What the audit log says of `headcount backup`. The admin's page looks for these words.
pub const MADE_BY_COMMAND: &str = "Made a backup";
