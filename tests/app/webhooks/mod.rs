//! Webhooks. Every target is a mock on loopback.

mod delivering;
mod guarding;
mod target;
mod triggers;

use headcount::webhooks::Trigger;

use crate::support::*;
use target::{NO_ANSWER, Target};

async fn start() -> (TestApp, Host) {
    let app = TestApp::with(&format!("webhook_allow = '127.0.0.1'\n{UNLIMITED}")).await;
    let host = app.host().await;
    (app, host)
}

/// For every trigger, unless `rest` names some.
fn settings(url: &str, rest: &str) -> Fields {
    let mut settings = fields(rest);
    settings.set("url", url);
    if !settings.has("trigger") {
        Trigger::ALL.iter().for_each(|trigger| settings.add("trigger", trigger.name()));
    }
    settings
}

/// Gives the path of its page.
async fn add(host: &Host, url: &str, rest: &str) -> String {
    host.post("/host/webhooks", &settings(url, rest)).await.expect(303).header("Location").into()
}

async fn press(host: &Host, page: &str, button: &str) {
    host.post(page, &fields(button)).await.expect(303);
}

async fn shows(host: &Host, page: &str, words: &str) {
    eventually(words, async || host.get(page).await.expect(200).words().contains(words)).await;
}

async fn all_settled(app: &TestApp) {
    eventually("all is sent", async || app.install.rows("webhook_deliveries WHERE next_try_at IS NOT NULL") == 0).await;
}

fn types(bodies: &[Value]) -> Vec<&str> {
    bodies.iter().map(|body| body["type"].as_str().unwrap()).collect()
}
