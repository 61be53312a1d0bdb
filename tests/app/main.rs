//! Headcount's promises, tested against the real binary and a fresh real database.
//!
//! The database is SQLite, unless `HEADCOUNT_TEST_POSTGRES_URL` names a server on which databases may be created.

#![allow(clippy::unwrap_used)]

mod accounts;
mod api;
mod backup;
mod budgets;
mod builder;
mod catalog;
mod changing;
mod demo;
mod door;
mod durability;
mod exports;
mod guests;
mod hosting;
mod languages;
mod limits;
mod logic;
mod mail;
mod places;
mod protection;
mod replying;
mod results;
mod revising;
mod seats;
mod sections;
mod series;
mod settings;
mod store;
mod support;
mod team;
mod themes;
mod uploads;
mod webhooks;
mod week;
