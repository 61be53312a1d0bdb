//! The JSON API.

mod check_ins;
mod description;
mod forms;
mod invitations;
mod keys;
mod repeats;
mod responses;

use crate::support::*;

/// Sends JSON to a path under the form, and gives what comes back with the expected status.
async fn call(form: &Form, method: &str, path: &str, body: Value, status: u16) -> Value {
    form.api(method, path).json(&body).await.expect(status).json()
}

/// The path of a response under its form.
fn at(response: &Value) -> String {
    format!("/responses/{}", response["id"])
}

fn new_key(app: &TestApp, flags: &[&str]) -> String {
    let made = app.install.run(&[&["key", "create", ADMIN], flags].concat(), "");
    assert!(made.status.success(), "{made:?}");
    String::from_utf8(made.stdout).unwrap().trim_end().into()
}

fn with_key(app: &TestApp, key: &str, method: &str, path: &str) -> Request {
    Request::new(method, &app.at(&format!("/api/v1{path}"))).bearer(key)
}
