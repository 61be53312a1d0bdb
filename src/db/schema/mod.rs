//! The tables, as both databases have them, in a file for each migration.
#![allow(unused_imports)]

mod api;
mod door;
mod pages;
mod protection;
mod repeating;
mod start;
mod team;
mod week;

pub use api::*;
pub use door::*;
pub use pages::*;
pub use protection::*;
pub use repeating::*;
pub use start::*;
pub use team::*;
pub use week::*;
