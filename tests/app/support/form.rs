//! An event or a standalone form, and a guest who has replied to it.

use super::*;

#[derive(Clone)]
pub struct Form {
    site: String,
    key: String,
    kind: &'static str,
    pub slug: String,
    pub id: String,
}

impl Form {
    pub fn new(app: &TestApp, kind: &'static str, created: &Value) -> Self {
        let (slug, id) = (created["slug"].as_str().unwrap().to_string(), created["id"].to_string());
        Self { site: app.url.clone(), key: app.key.clone(), kind, slug, id }
    }

    /// The same form, reached through another process.
    pub fn on(&self, app: &TestApp) -> Self {
        Self { site: app.url.clone(), ..self.clone() }
    }

    pub fn url(&self) -> String {
        format!("{}/{}/{}", self.site, &self.kind[..1], self.slug)
    }

    /// The path of one of its hosts' pages.
    pub fn host_path(&self, rest: &str) -> String {
        format!("/host/forms/{}{rest}", self.id)
    }

    pub async fn page(&self) -> Page {
        get(&self.url()).await.expect(200)
    }

    /// Posts as a browser does.
    pub fn submit(&self, fields: &Fields) -> Request {
        post(&self.url()).form(fields)
    }

    /// Posts as a script does.
    pub fn send(&self, body: &str) -> Request {
        self.submit(&fields(body)).accept_json()
    }

    pub fn try_rsvp(&self, name: &str, rest: &str) -> Request {
        self.send(&yes(name, rest))
    }

    pub async fn rsvp(&self, name: &str, rest: &str) -> Guest {
        self.guest(self.try_rsvp(name, rest).await.expect(201))
    }

    /// Whoever got this success, as JSON or as a redirect.
    pub fn guest(&self, success: Page) -> Guest {
        let url =
            if success.status == 303 { success.location() } else { success.json()["url"].as_str().unwrap().into() };
        Guest { form: self.clone(), url }
    }

    pub fn api(&self, method: &str, rest: &str) -> Request {
        Request::new(method, &format!("{}/api/v1/{}/{}{rest}", self.site, self.kind, self.slug)).bearer(&self.key)
    }

    pub async fn patch(&self, changes: Value) {
        self.api("PATCH", "").json(&changes).await.expect(200);
    }

    pub async fn definition(&self) -> Value {
        self.api("GET", "").await.expect(200).json()
    }

    /// The people with this status.
    pub async fn count(&self, status: &str) -> i64 {
        self.definition().await["counts"][status].as_i64().unwrap()
    }

    pub async fn responses(&self) -> Vec<Value> {
        let page = self.api("GET", "/responses?limit=1000").await.expect(200).json();
        assert_eq!(page["next"], Value::Null);
        page["items"].as_array().unwrap().clone()
    }

    /// One key of each response, oldest first.
    pub async fn each(&self, key: &str) -> Vec<Value> {
        self.responses().await.iter().map(|response| response[key].clone()).collect()
    }
}

pub struct Guest {
    form: Form,
    pub url: String,
}

impl Guest {
    pub fn token(&self) -> &str {
        self.url.rsplit('/').next().unwrap()
    }

    pub async fn page(&self) -> Page {
        get(&self.url).await.expect(200)
    }

    pub async fn edit_page(&self) -> Page {
        get(&format!("{}/edit", self.url)).await.expect(200)
    }

    /// Their response, as the API gives it to a host.
    pub async fn stored(&self) -> Value {
        let is_theirs = |response: &Value| response["url"].as_str().unwrap().ends_with(self.token());
        self.form.responses().await.into_iter().find(is_theirs).expect("the response is stored")
    }

    pub async fn status(&self) -> Value {
        self.stored().await["status"].clone()
    }

    pub async fn host_path(&self, rest: &str) -> String {
        self.form.host_path(&format!("/responses/{}{rest}", self.stored().await["id"]))
    }

    pub fn change(&self, name: &str, rest: &str) -> Request {
        post(&self.url).form(&fields(&yes(name, rest))).accept_json()
    }

    pub async fn withdraw(&self) {
        post(&format!("{}/withdraw", self.url)).form(&fields("")).await.expect(303);
    }

    pub async fn remove(&self, name: &str) {
        let stored = self.stored().await;
        let person = stored["people"].as_array().unwrap().iter().find(|person| person["name"] == name).unwrap();
        post(&format!("{}/remove", self.url)).form(&fields(&format!("person={}", person["id"]))).await.expect(303);
    }
}

/// Attending, unless `rest` says otherwise.
fn yes(name: &str, rest: &str) -> String {
    format!("name={name}&{rest}{}", if rest.contains("attending=") { "" } else { "&attending=yes" })
}
