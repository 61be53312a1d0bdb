//! A running server with one admin, who has an API key and can sign in.

use std::process::Command;
use std::rc::Rc;

use super::*;

pub struct TestApp {
    pub server: Server,
    pub install: Rc<Install>,
    pub url: String,
    pub key: String,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::with(UNLIMITED).await
    }

    /// `settings` is the whole TOML file, so `""` gives the default limits.
    pub async fn with(settings: &str) -> Self {
        Self::set_up(Install::new(settings).await).await
    }

    pub async fn set_up(install: Install) -> Self {
        let key = install.add_user(ADMIN, &["--admin"]);
        Self::on(install, &key).await
    }

    /// Serves an installation that has its data already.
    pub async fn on(install: Install, key: &str) -> Self {
        Self::serve(install.command(&[]), Rc::new(install), key.into()).await
    }

    /// One more process on the same database.
    pub async fn another(&self) -> Self {
        self.another_with(&[]).await
    }

    pub async fn another_with(&self, variables: &[(&str, &str)]) -> Self {
        let mut command = self.install.command(&["serve"]);
        command.envs(variables.iter().copied());
        Self::serve(command, self.install.clone(), self.key.clone()).await
    }

    async fn serve(mut command: Command, install: Rc<Install>, key: String) -> Self {
        let mut server = install.spawn(&mut command);
        let url = server.printed_url("127.0.0.1").await.trim_end_matches('/').to_string();
        Self { server, install, url, key }
    }

    pub fn at(&self, path: &str) -> String {
        format!("{}{path}", self.url)
    }

    pub fn api(&self, method: &str, path: &str) -> Request {
        Request::new(method, &self.at(&format!("/api/v1{path}"))).bearer(&self.key)
    }

    /// A published event, with `settings` over the least that one needs.
    pub async fn event(&self, settings: Value) -> Form {
        let least = json!({"title": "Spring supper", "starts_at": "2131-05-06T18:00", "time_zone": "Europe/Vienna"});
        self.publish("events", least, settings).await
    }

    /// A published standalone form.
    pub async fn form(&self, settings: Value) -> Form {
        self.publish("forms", json!({"title": "Members’ poll"}), settings).await
    }

    async fn publish(&self, kind: &'static str, mut body: Value, settings: Value) -> Form {
        body["published"] = json!(true);
        body.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        Form::new(self, kind, &self.api("POST", &format!("/{kind}")).json(&body).await.expect(201).json())
    }

    pub fn try_sign_in(&self, email: &str, password: &str) -> Request {
        post(&self.at("/sign-in")).form(&Fields::from_iter([("email", email), ("password", password)]))
    }

    pub async fn host(&self) -> Host {
        Host::from(&self.url, self.try_sign_in(ADMIN, PASSWORD).await)
    }
}

/// A signed-in browser.
pub struct Host {
    url: String,
    pub cookie: String,
}

impl Host {
    pub fn from(url: &str, signed_in: Page) -> Self {
        Self { url: url.to_string(), cookie: signed_in.expect(303).cookie() }
    }

    pub fn get(&self, path: &str) -> Request {
        get(&format!("{}{path}", self.url)).header("Cookie", &self.cookie)
    }

    pub fn post(&self, path: &str, fields: &Fields) -> Request {
        let request = post(&format!("{}{path}", self.url)).form(fields);
        request.header("Cookie", &self.cookie).header("Sec-Fetch-Site", "same-origin")
    }
}
