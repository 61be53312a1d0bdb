//! A chosen part of a form's replies: which people, and which columns.

use serde::{Deserialize, Serialize};

use crate::forms::Status;
use crate::questions::Test;

/// The default lets nothing through.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    /// The keys of questions, and `name`, `email` and `attending`, which no question can have.
    pub columns: Vec<String>,
    pub statuses: Vec<Status>,
    /// A person must pass them all.
    pub tests: Vec<Test>,
}
