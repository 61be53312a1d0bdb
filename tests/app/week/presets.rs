//! What a new link has ticked.

use super::*;

#[tokio::test]
async fn the_cook_starts_with_typed_answers_only_if_they_are_about_diet() {
    let app = TestApp::start().await;
    let questions = json!([
        {"key": "choice", "kind": "radio", "label": "For supper", "options": options(&["Lamb", "Trout"])},
        {"key": "seating", "kind": "short_text", "label": "Who would you rather not sit with at dinner?"},
        {"key": "needs", "kind": "long_text", "label": "Any dietary needs?"},
    ]);
    let (event, host) = (app.event(json!({"questions": questions})).await, app.host().await);

    let page = host.get(&event.host_path("/day/links/new?preset=cook")).await;

    assert_eq!(page.form_with("label").all("column"), ["choice", "needs"]);
}

#[tokio::test]
async fn the_driver_starts_without_those_who_said_no() {
    let app = TestApp::start().await;
    let host = app.host().await;
    for labels in [["Yes", "No"], ["From the station", "No, thanks"], ["No. 5 bus stop", "None"]] {
        let options = json!([{"key": "wanted", "label": labels[0]}, {"key": "unwanted", "label": labels[1]}]);
        let question = json!({"key": "lift", "kind": "radio", "label": "Do you need a lift?", "options": options});
        let event = app.event(json!({"questions": [question]})).await;
        for (name, answer) in [("Ines Ruiz", "lift=wanted"), ("Omar Haddad", "lift=unwanted"), ("Zoe Adler", "")] {
            event.rsvp(name, answer).await;
        }

        let url = make_link(&host, &event, "driver", "").await;

        get(&url).await.says("1 person").says("Ines Ruiz").lacks("Omar Haddad").lacks("Zoe Adler");
    }
}
