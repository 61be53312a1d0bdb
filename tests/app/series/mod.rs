//! The organization's home page, its followers, and events that repeat.

mod carrying;
mod editing;
mod followers;
mod home;
mod joint;
mod letters;
mod links;
mod making;
mod secrets;

use crate::support::*;

/// A weekly series from Sunday 6 May 2131, with `settings` on each date.
async fn weekly(app: &TestApp, count: usize, mut settings: Value) -> Vec<Form> {
    settings["repeat"] = json!({"rhythm": "weekly", "count": count});
    dates_of(app, &app.event(settings).await).await
}

async fn dates_of(app: &TestApp, date: &Form) -> Vec<Form> {
    let definition = date.definition().await;
    definition["series"]["dates"].as_array().unwrap().iter().map(|date| Form::new(app, "events", date)).collect()
}

/// One setting of each date.
async fn each(dates: &[Form], key: &str) -> Vec<Value> {
    let mut values = Vec::new();
    for date in dates {
        values.push(date.definition().await[key].clone());
    }
    values
}

/// Saves the Settings tab with the fields of `typed` changed.
async fn save(host: &Host, date: &Form, typed: &str) -> Page {
    let path = date.host_path("/settings");
    host.post(&path, &host.get(&path).await.expect(200).edited("seen", typed)).await
}

/// Presses a button of the series' page.
fn act(host: &Host, date: &Form, typed: &str) -> Request {
    host.post(&date.host_path("/series"), &fields(typed))
}

/// The value of each line of a calendar file that starts with `name`.
fn lines(calendar: &Page, name: &str) -> Vec<String> {
    let unfolded = calendar.text().replace("\r\n ", "");
    unfolded.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(':')).map(String::from).collect()
}
