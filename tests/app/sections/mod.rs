//! Pictures, sections and previews.

mod editing;
mod files;
mod keeping;
mod kinds;
mod pictures;
mod previews;
mod secrets;

use crate::support::*;

fn try_upload(app: &TestApp, file: impl Into<Vec<u8>>) -> Request {
    app.api("POST", "/pictures").body("application/octet-stream", file)
}

/// Stores a small photo, and returns its name.
async fn picture(app: &TestApp) -> String {
    try_upload(app, files::photo(60, 40)).await.expect(201).json()["picture"].as_str().unwrap().into()
}

/// Where a picture from [`picture`] is served.
fn served(app: &TestApp, name: &str) -> String {
    app.at(&format!("/p/60/{name}"))
}

/// The content of a `meta` element.
#[track_caller]
fn meta(page: &Page, name: &str) -> String {
    let text = page.text();
    let rest =
        text.split_once(&format!("=\"{name}\" content=\"")).unwrap_or_else(|| panic!("no {name}: {text:.2000}")).1;
    rest.split('"').next().unwrap().into()
}

/// Posts to the page editor as a browser does.
fn send(host: &Host, event: &Form, typed: &Fields, files: &[(&str, &str, &[u8])]) -> Request {
    let url = event.url().split(&format!("/e/{}", event.slug)).next().unwrap().to_string() + &event.host_path("/page");
    post(&url).header("Cookie", &host.cookie).header("Sec-Fetch-Site", "same-origin").multipart(typed, files)
}
