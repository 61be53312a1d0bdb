//! The layers of protection.

mod alerts;
mod challenge;
mod drill;
mod edge;
mod layers;
mod shedding;
mod signing_in;
mod spam;
mod window;

use headcount::challenge::Challenge;

use crate::support::*;

/// The window is given all the time that it needs, and a test names its addresses through a trusted proxy.
fn settings(top: &str, limits: &str) -> String {
    format!("trusted_proxies = '127.0.0.1'\nchallenge_work = 500\n{top}\n[limits]\nstore_timeout = '60s'\n{limits}")
}

/// The form of a challenge's page, as its script would send it.
fn solved(page: &Page) -> Fields {
    let text = page.text();
    let given = |name: &str| text.split_once(&format!("data-{name}=\"")).unwrap().1.split('"').next().unwrap();
    let number = Challenge::solve(given("salt"), given("target"), given("work").parse().unwrap()).unwrap();
    page.edited("_challenge", &format!("_solution={number}"))
}
