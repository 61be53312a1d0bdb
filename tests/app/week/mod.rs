//! Helpers’ links, changes, missing answers, paper and people.

mod adding_up;
mod changes;
mod links;
mod missing;
mod paper;
mod people;
mod presets;
mod reshaping;

use crate::support::*;

/// An event with something for the cook, something for the driver, and something for neither.
async fn supper(app: &TestApp) -> Form {
    app.event(json!({"max_guests": 3, "questions": supper_questions()})).await
}

fn supper_questions() -> Value {
    json!([
        {"key": "meal", "kind": "radio", "label": "Main course", "per_person": true,
         "options": options(&["Beef", "Fish", "Vegan"])},
        {"key": "allergies", "kind": "short_text", "label": "Allergies", "per_person": true},
        {"key": "stop", "kind": "radio", "label": "Pick-up", "options": options(&["Station", "Church"])},
        {"key": "message", "kind": "long_text", "label": "A word to the hosts"},
        {"key": "debt", "kind": "short_text", "label": "Unpaid dues", "host_only": true},
    ])
}

/// Makes a link as a host does: from a preset, with `typed` changed. Returns its URL.
async fn make_link(host: &Host, event: &Form, preset: &str, typed: &str) -> String {
    let page = host.get(&event.host_path(&format!("/day/links/new?preset={preset}"))).await.expect(200);
    host.post(&event.host_path("/day/links/new"), &page.edited("label", typed)).await.expect(303);
    host.get(&event.host_path("/day")).await.link("/h/")
}

/// The host's page of the newest link.
async fn link_path(host: &Host, event: &Form) -> String {
    let url = host.get(&event.host_path("/day")).await.link("/day/links/");
    event.host_path(&url[url.find("/day/links/").unwrap()..])
}

/// Marks this moment, shares it with every list, and returns the path of the host's page of changes.
async fn mark(host: &Host, event: &Form, label: &str) -> String {
    let day = host.get(&event.host_path("/day")).await.text();
    let lists = day.split("name=\"share\" value=\"").skip(1).map(|rest| ("share", rest.split('"').next().unwrap()));
    let marked = host.post(&event.host_path("/day/marks"), &lists.chain([("label", label)]).collect()).await;
    marked.expect(303).header("Location").to_string()
}

async fn act_on(host: &Host, event: &Form, guest: &Guest, typed: &str) {
    let ticked = fields(&format!("response={}&{typed}", guest.stored().await["id"]));
    host.post(&event.host_path("/responses"), &ticked).await.expect(303);
}

/// Answers a host-only question for the whole reply.
async fn note(host: &Host, event: &Form, guest: &Guest, key: &str, value: &str) {
    let cell = format!("{}::{key}", guest.stored().await["id"]);
    act_on(host, event, guest, &format!("do=notes&note:{cell}={value}&was:{cell}=")).await;
    assert_eq!(guest.stored().await["notes"][key], value);
}

/// Posts the guest's own edit form, with `typed` changed.
async fn edit(guest: &Guest, typed: &str) {
    post(&guest.url).form(&guest.edit_page().await.filled(typed)).await.expect(303);
}

/// Asserts that none of `secrets` is anywhere in a page, in any case.
#[track_caller]
fn hides(page: Page, secrets: &[&str]) -> Page {
    // A token's random letters may spell anything.
    let text = page.text();
    let token = between(&text, "/h/", "\"").next().and_then(|path| path.split(['/', '?']).next());
    let text = token.map_or(text.clone(), |token| text.replace(token, "")).to_lowercase();
    let shown: Vec<_> = secrets.iter().filter(|secret| text.contains(&secret.to_lowercase())).collect();
    assert!(shown.is_empty(), "{shown:?} must not appear: {}", page.words());
    page
}

/// Each piece of `markup` between `start` and `end`.
fn between<'a>(markup: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    markup.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

/// What a page says, but for the clock in its last line.
fn timeless(page: &Page) -> String {
    page.text().split("As of ").next().unwrap().to_string()
}
