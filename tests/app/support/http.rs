//! Requests that are sent by awaiting them, and what comes back. No redirect is followed and no cookie kept.

use std::sync::LazyLock;

use futures_util::future::BoxFuture;
use reqwest::header::HeaderMap;
use reqwest::{Client, RequestBuilder, Url};

use super::{Fields, PATIENCE, Value, html};

/// It keeps no connection, because each test has a runtime of its own.
static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    let builder = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    builder.pool_max_idle_per_host(0).timeout(PATIENCE).build().unwrap()
});

/// `name=Zoë&diet=vegan`. Only `&`, `+` and `%` in a value need their escapes.
pub fn fields(encoded: &str) -> Fields {
    Fields::parse(encoded.as_bytes())
}

pub fn get(url: &str) -> Request {
    Request::new("GET", url)
}

pub fn post(url: &str) -> Request {
    Request::new("POST", url)
}

pub struct Request(RequestBuilder);

impl Request {
    pub fn new(method: &str, url: &str) -> Self {
        Self(CLIENT.request(method.parse().unwrap(), url))
    }

    pub fn header(self, name: &str, value: &str) -> Self {
        Self(self.0.header(name, value))
    }

    pub fn bearer(self, key: &str) -> Self {
        Self(self.0.bearer_auth(key))
    }

    pub fn accept_json(self) -> Self {
        self.header("Accept", "application/json")
    }

    pub fn forwarded_for(self, addresses: &str) -> Self {
        self.header("X-Forwarded-For", addresses)
    }

    pub fn body(self, media_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self(self.0.body(body.into())).header("Content-Type", media_type)
    }

    pub fn json(self, body: &Value) -> Self {
        self.body("application/json", body.to_string())
    }

    pub fn form(self, fields: &Fields) -> Self {
        self.body("application/x-www-form-urlencoded", fields.encode())
    }

    /// Each file is its field, its name and its content. All claim to be pictures, whatever they hold.
    pub fn multipart(self, fields: &Fields, files: &[(&str, &str, &[u8])]) -> Self {
        const PART: &str = "--BOUNDARY\r\nContent-Disposition: form-data; name=";
        let mut body = Vec::new();
        for (name, value) in fields.pairs() {
            body.extend(format!("{PART}\"{name}\"\r\n\r\n{value}\r\n").bytes());
        }
        for (field, name, content) in files {
            body.extend(format!("{PART}\"{field}\"; filename=\"{name}\"\r\nContent-Type: image/png\r\n\r\n").bytes());
            body.extend([content, &b"\r\n"[..]].concat());
        }
        body.extend(b"--BOUNDARY--\r\n");
        self.body("multipart/form-data; boundary=BOUNDARY", body)
    }

    pub async fn try_send(self) -> reqwest::Result<Page> {
        let response = self.0.send().await?;
        let (url, status, headers) = (response.url().clone(), response.status().as_u16(), response.headers().clone());
        Ok(Page { url, status, headers, body: response.bytes().await?.into() })
    }
}

impl IntoFuture for Request {
    type Output = Page;
    type IntoFuture = BoxFuture<'static, Page>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.try_send().await.unwrap() })
    }
}

#[derive(Clone)]
pub struct Page {
    url: Url,
    pub status: u16,
    headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Page {
    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}: {:.2000}", self.url, self.words());
        self
    }

    /// Asserts that a reader sees `words`.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.words().contains(words), "{} should say {words:?}: {:.4000}", self.url, self.words());
        self
    }

    /// Asserts that `text` is nowhere in what was sent, markup included.
    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.text().contains(text), "{} should not hold {text:?}: {:.4000}", self.url, self.words());
        self
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn words(&self) -> String {
        if self.header("Content-Type").contains("html") { html::words(&self.text()) } else { self.text() }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("{} is not JSON: {:.2000}", self.url, self.text()))
    }

    /// The message beside a field, in a refusal as JSON.
    #[track_caller]
    pub fn problem(&self, field: &str) -> String {
        self.json()["fields"][field].as_str().unwrap_or_else(|| panic!("nothing on {field}: {}", self.text())).into()
    }

    /// What a browser would send from the first form that has `control`, given as `NAME` or `NAME=VALUE`.
    #[track_caller]
    pub fn form_with(&self, control: &str) -> Fields {
        html::form(&self.text(), control).unwrap_or_else(|| panic!("no form has {control}: {:.4000}", self.words()))
    }

    /// That form, with the fields of `typed` changed.
    #[track_caller]
    pub fn edited(&self, control: &str, typed: &str) -> Fields {
        let (mut form, typed) = (self.form_with(control), fields(typed));
        typed.pairs().for_each(|(name, _)| form.remove(name));
        typed.pairs().for_each(|(name, value)| form.add(name, value));
        form
    }

    /// The reply form, with the fields of `typed` changed.
    #[track_caller]
    pub fn filled(&self, typed: &str) -> Fields {
        self.edited("_submission", typed)
    }

    /// The whole URL of the first link whose target contains `part`.
    #[track_caller]
    pub fn link(&self, part: &str) -> String {
        let link = html::links(&self.text()).into_iter().find(|link| link.contains(part));
        self.url.join(&link.unwrap_or_else(|| panic!("{} has no link to {part}", self.url))).unwrap().into()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn number(&self, header: &str) -> i64 {
        self.header(header).parse().unwrap_or_else(|_| panic!("{header} is no whole number: {:?}", self.headers))
    }

    pub fn location(&self) -> String {
        self.url.join(self.header("Location")).unwrap().into()
    }

    #[track_caller]
    pub fn cookie_named(&self, name: &str) -> String {
        let mut cookies = self.headers.get_all("Set-Cookie").iter().map(|value| value.to_str().unwrap());
        cookies.find(|cookie| cookie.starts_with(name)).unwrap().split(';').next().unwrap().to_string()
    }

    /// `name=value` of the first cookie that it sets.
    pub fn cookie(&self) -> String {
        self.header("Set-Cookie").split(';').next().unwrap().to_string()
    }
}
