//! A link as its questions change.

use super::*;

const WARNING: &str = "A question on this list has been changed or removed.";

/// The cook's link, once one guest has an allergy.
async fn kitchen(app: &TestApp) -> (Form, Host, String) {
    let (event, host) = (supper(app).await, app.host().await);
    event.rsvp("Ines", "allergies=peanuts").await;
    let url = make_link(&host, &event, "cook", "").await;
    get(&url).await.lacks(WARNING);
    host.get(&event.host_path("/day")).await.lacks("A question has changed");
    (event, host, url)
}

/// Changes the question about allergies in the builder, and returns its new key.
async fn reshape(host: &Host, event: &Form, typed: &str) -> String {
    let (path, key) = (event.host_path("/questions"), allergies_key(event).await);
    let card = host.get(&format!("{path}?open={key}")).await;
    host.post(&path, &card.edited("do=done", &format!("{typed}&do=done"))).await.expect(200);
    host.post(&path, &host.get(&path).await.edited("do=publish", "do=publish")).await.expect(303);
    let new = allergies_key(event).await;
    assert_ne!(new, key);
    new
}

async fn allergies_key(event: &Form) -> String {
    event.definition().await["questions"][1]["key"].as_str().unwrap().into()
}

#[tokio::test]
async fn a_link_follows_a_reshaped_question_and_keeps_its_earlier_answers() {
    let app = TestApp::start().await;
    let (event, host, url) = kitchen(&app).await;
    let driver = make_link(&host, &event, "custom", "label=Driver&column=stop").await;
    mark(&host, &event, "Sent").await;

    reshape(&host, &event, "kind=number&label=How many allergies?").await;
    let key = reshape(&host, &event, "kind=short_text&label=Any allergies?&per_person=").await;
    event.rsvp("Omar", &format!("{key}=shellfish")).await;

    get(&url).await.says("Allergies (earlier answers)").says("peanuts").says("shellfish").lacks("How many");
    get(&format!("{url}/changes")).await.says("Any allergies? shellfish");
    hides(get(&driver).await.lacks(WARNING), &["peanuts", "shellfish"]);
    let fresh = host.get(&event.host_path("/day/links/new?preset=cook")).await;
    assert_eq!(fresh.form_with("label").all("column"), ["meal", key.as_str(), "allergies"]);
}

#[tokio::test]
async fn a_link_follows_a_question_that_is_replaced_under_the_same_label() {
    let app = TestApp::start().await;
    let (event, host, url) = kitchen(&app).await;
    let mut questions = supper_questions();
    questions[1] = json!({"key": "avoid", "kind": "checkboxes", "label": "Allergies", "options": options(&["Soy"])});

    event.patch(json!({"questions": questions})).await;
    event.rsvp("Omar", "avoid=soy").await;

    let path = link_path(&host, &event).await;
    host.post(&path, &host.get(&path).await.form_with("label")).await.expect(303);
    get(&url).await.says("Soy 1").says("peanuts");
}

#[tokio::test]
async fn the_editor_shows_the_earlier_answers_of_a_question_that_guests_are_no_longer_asked() {
    let app = TestApp::start().await;
    for is_removed in [true, false] {
        let (event, host, url) = kitchen(&app).await;
        if is_removed {
            event.patch(json!({"questions": [supper_questions()[0]]})).await;
        } else {
            reshape(&host, &event, "host_only=on").await;
        }

        get(&url).await.says(WARNING).says("peanuts");
        let day = host.get(&event.host_path("/day")).await.says("A question has changed: check its columns");
        day.says("Sees Main course, Allergies (earlier answers) ·");
        let path = link_path(&host, &event).await;
        let editor = host.get(&path).await.says("Allergies (earlier answers)");
        assert_eq!(editor.form_with("label").all("column"), ["meal", "allergies"]);

        host.post(&path, &editor.edited("label", "column=meal")).await.expect(303);
        get(&url).await.lacks("peanuts").lacks(WARNING);
    }
}
