//! Headcount: self-hosted event RSVPs and custom forms. `docs/architecture.md` gives the map.

#[macro_use]
mod macros;

pub mod accounts;
pub mod api;
pub mod api_keys;
pub mod app;
pub mod audit;
pub mod backup;
pub mod challenge;
pub mod changes;
pub mod checkin;
pub mod cli;
pub mod config;
pub mod db;
pub mod email;
pub mod error;
pub mod fields;
pub mod followers;
pub mod forms;
pub mod gate;
pub mod guest_list;
pub mod helper_links;
pub mod intake;
pub mod invitations;
pub mod limiter;
pub mod mail;
pub mod messaging;
pub mod moment;
pub mod outbox;
pub mod people;
pub mod pictures;
pub mod private_files;
pub mod protection;
pub mod publishing;
pub mod qr;
pub mod questions;
pub mod responses;
pub mod results;
pub mod series;
pub mod server;
pub mod short_links;
pub mod team;
pub mod text;
pub mod themes;
pub mod tokens;
pub mod uploads;
pub mod verification;
pub mod web;
pub mod webhooks;
pub mod words;
mod workers;

pub use error::{Error, Result};
