//! Headcount: self-hosted event RSVPs and custom forms. `docs/architecture.md` gives the map.

#[macro_use]
mod macros;

pub mod config;
pub mod db;
pub mod email;
pub mod error;
pub mod fields;
pub mod limiter;
pub mod moment;
pub mod questions;
pub mod text;
pub mod tokens;
pub mod words;

pub use error::{Error, Result};
