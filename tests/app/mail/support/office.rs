//! A running Headcount with a mail server of its own.

use std::ops::Deref;

use headcount::moment::{MINUTE, Moment};

use super::*;

pub struct Office {
    pub app: TestApp,
    pub smtp: Smtp,
}

impl Office {
    pub async fn start() -> Self {
        Self::with(Mood::Up, "").await
    }

    /// `settings` are top-level lines of the TOML file.
    pub async fn with(mood: Mood, settings: &str) -> Self {
        let smtp = Smtp::new(mood);
        let settings = format!("smtp_url = '{}'\nmail_from = '{SENDER}'\n{settings}\n{UNLIMITED}", smtp.url());
        Self { app: TestApp::with(&settings).await, smtp }
    }

    /// Everyone who has been sent mail, once for each mail and in the order of their names, when no more is due.
    pub async fn recipients(&self) -> Vec<String> {
        self.settle().await;
        let mut names: Vec<_> = self.smtp.mails().iter().map(|mail| mail.to.replace("@example.org", "")).collect();
        names.sort();
        names
    }

    /// Waits until nothing is being sent or due soon, so that a test can say what was not sent.
    pub async fn settle(&self) {
        self.dispatched().await;
        let due = format!("outbox WHERE next_try_at < {}", Moment::now() + MINUTE * 45);
        eventually("the outbox is empty", async || self.install.rows(&due) == 0).await;
    }

    /// Waits until the mailings that are due have written their jobs.
    pub async fn dispatched(&self) {
        let due = format!("mailings WHERE NOT done AND send_at <= {}", Moment::now());
        eventually("the mailings have begun", async || self.install.rows(&due) == 0).await;
    }

    /// Moves a column of times that many minutes back, in place of waiting.
    pub fn let_pass(&self, minutes: i64, table: &str, column: &str) {
        self.install.execute(&format!("UPDATE {table} SET {column} = {column} - {}", minutes * 60_000));
    }
}

impl Deref for Office {
    type Target = TestApp;

    fn deref(&self) -> &TestApp {
        &self.app
    }
}

pub const SENDER: &str = "events@example.org";

/// A yes from `NAME@example.org`.
pub async fn reply(event: &Form, name: &str) -> Guest {
    event.rsvp(name, &format!("email={name}@example.org")).await
}

/// Puts each `NAME@example.org` on the guest list, and returns the list's links.
pub async fn list(event: &Form, names: &[impl std::fmt::Display]) -> Vec<String> {
    let rows: String = names.iter().map(|name| format!("{name},{name}@example.org\n")).collect();
    event.api("POST", "/invitations/import").body("text/csv", format!("Name,Email\n{rows}")).await.expect(200);
    let listed = event.api("GET", "/invitations?limit=1000").await.expect(200).json();
    listed["items"].as_array().unwrap().iter().map(|item| item["url"].as_str().unwrap().into()).collect()
}

/// Lists and invites `guest01` and so on, and returns their names.
pub async fn invite_crowd(event: &Form, size: usize) -> Vec<String> {
    let names: Vec<_> = (1..=size).map(|number| format!("guest{number:02}")).collect();
    list(event, &names).await;
    send(event, "kind=invitation&to=uninvited").await;
    names
}

pub async fn send(event: &Form, mailing: &str) {
    event.api("POST", "/messages").form(&fields(mailing)).await.expect(201);
}

/// Posts to one of the small pages beside the event's own, such as `lost`.
pub fn ask(event: &Form, page: &str, typed: &str) -> Request {
    press(&format!("{}/{page}", event.url()), typed)
}

/// Posts as a browser does from the site's own page.
pub fn press(url: &str, typed: &str) -> Request {
    post(url).form(&fields(typed)).header("Sec-Fetch-Site", "same-origin").header("Accept", "text/html")
}
