//! Members and their roles, passwords and codes, sharing, and the audit log.

mod audit;
mod codes;
mod members;
mod passwords;
mod routes;
mod sharing;

use std::ops::Deref;

use crate::mail::support::*;

/// Someone on the team, signed in and with a key.
struct Member {
    browser: Host,
    email: String,
    id: String,
    key: String,
    url: String,
}

impl Member {
    /// `NAME@example.org`.
    async fn add(app: &TestApp, name: &str, flags: &[&str]) -> Self {
        let email = format!("{name}@example.org");
        let key = app.install.add_user(&email, flags);
        let browser = Host::from(&app.url, app.try_sign_in(&email, PASSWORD).await);
        let id = (1..).find(|id| app.install.rows(&format!("users WHERE id = {id} AND email = '{email}'")) == 1);
        Self { browser, email, id: id.unwrap().to_string(), key, url: app.url.clone() }
    }

    fn api(&self, method: &str, path: &str) -> Request {
        Request::new(method, &format!("{}/api/v1{path}", self.url)).bearer(&self.key)
    }

    /// A published event of their own.
    async fn event(&self, app: &TestApp, more: Value) -> Form {
        let mut body =
            json!({"title": "Quiz night", "starts_at": "2131-05-06T18:00", "time_zone": "UTC", "published": true});
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        Form::new(app, "events", &self.api("POST", "/events").json(&body).await.expect(201).json())
    }

    fn share(&self, form: &Form, with: &Self, role: &str) -> Request {
        self.post(&form.host_path("/hosts"), &fields(&format!("member={}&role={role}", with.id)))
    }

    fn team_path(&self) -> String {
        format!("/host/team/{}", self.id)
    }
}

impl Deref for Member {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.browser
    }
}

async fn is_signed_in(browser: &Host) -> bool {
    browser.get("/host").await.status == 200
}

/// Runs `headcount user …`, and returns what it printed or why it refused.
fn user_command(app: &TestApp, arguments: &str, input: &str) -> Result<String, String> {
    let output = app.install.run(&["user"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The first address on a page that contains `part`, wherever it stands.
fn address_in(page: &Page, part: &str) -> String {
    page.text().split('"').find(|text| text.starts_with("http") && text.contains(part)).unwrap().into()
}
