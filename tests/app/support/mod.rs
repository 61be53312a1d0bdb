//! The harness: an installation, its server, and the people who use it.

mod app;
mod form;
mod html;
mod http;
mod install;

use std::time::{Duration, Instant};

pub use app::{Host, TestApp};
pub use form::{Form, Guest};
pub use headcount::fields::Fields;
pub use http::{Page, Request, fields, get, post};
pub use install::{ADMIN, Install, PASSWORD, Server, UNLIMITED};
pub use serde_json::{Value, json};

/// Only a hang lasts this long, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds().await {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// Sends all at once. Crowds take turns, so that the suite fits a limit of 1,024 open files.
pub async fn at_once(requests: impl IntoIterator<Item = Request>) -> Vec<Page> {
    static TURN: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _turn = TURN.lock().await;
    futures_util::future::join_all(requests.into_iter().map(Request::into_future)).await
}

pub fn count_status(pages: &[Page], status: u16) -> usize {
    pages.iter().filter(|page| page.status == status).count()
}

/// Options whose keys are their labels in lower case.
pub fn options(labels: &[&str]) -> Value {
    labels.iter().map(|label| json!({"label": label})).collect()
}
