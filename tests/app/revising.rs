//! Editing a form or a reply never loses, relabels or moves what was already said.

use crate::support::*;

async fn csv(event: &Form) -> Page {
    event.api("GET", "/responses.csv").await.expect(200)
}

/// Ines and her plus-one Bob, for whom a host has noted "Table nine".
async fn party_with_a_note(app: &TestApp) -> Guest {
    let table = json!({"key": "table", "kind": "short_text", "label": "Table", "host_only": true, "per_person": true});
    let (event, host) = (app.event(json!({"max_guests": 1, "questions": [table]})).await, app.host().await);
    let ines = event.rsvp("Ines", "guests=Bob").await;
    let (stored, path) = (ines.stored().await, event.host_path("/responses"));
    let cell = format!("note:{}:{}:table", stored["id"], stored["people"][1]["id"]);
    host.post(&path, &host.get(&path).await.edited(&cell, &format!("{cell}=Table nine"))).await.expect(303);
    ines
}

async fn edit(guest: &Guest, typed: &str) {
    post(&guest.url).form(&guest.edit_page().await.filled(typed)).await.expect(303);
}

#[tokio::test]
async fn a_new_plus_one_inherits_nothing_from_the_one_they_replace() {
    let app = TestApp::start().await;
    let ines = party_with_a_note(&app).await;

    edit(&ines, "guests=Zed").await;

    let zed = ines.stored().await["people"][1].clone();
    assert!(zed["name"] == "Zed" && !zed.to_string().contains("Table nine"), "{zed}");
}

#[tokio::test]
async fn a_party_that_declines_and_comes_back_keeps_the_hosts_notes() {
    let app = TestApp::start().await;
    let ines = party_with_a_note(&app).await;

    edit(&ines, "attending=no").await;
    edit(&ines, "attending=yes&guests=Bob").await;

    assert_eq!(ines.stored().await["people"][1]["notes"], json!({"table": "Table nine"}));
}

#[tokio::test]
async fn two_hosts_do_not_overwrite_each_others_note_in_silence() {
    let app = TestApp::start().await;
    let remark = json!({"key": "remark", "kind": "short_text", "label": "Remark", "host_only": true});
    let (event, host) = (app.event(json!({"questions": [remark]})).await, app.host().await);
    let ines = event.rsvp("Ines", "").await;
    let (path, cell) = (event.host_path("/responses"), format!("note:{}::remark", ines.stored().await["id"]));
    let page = host.get(&path).await;
    host.post(&path, &page.edited(&cell, &format!("{cell}=First"))).await.expect(303);

    let second = host.post(&path, &page.edited(&cell, &format!("{cell}=Second"))).await;

    assert!([409, 422].contains(&second.status), "{}", second.status);
    assert_eq!(ines.stored().await["notes"], json!({"remark": "First"}));
}

#[tokio::test]
async fn a_question_that_turns_per_person_holds_only_the_place_chosen_last() {
    let app = TestApp::start().await;
    let places = ["Fish", "Meat"].map(|label| json!({"label": label, "capacity": 1}));
    let meal = |per_person| json!([{"key": "meal", "kind": "radio", "label": "Meal", "options": places, "per_person": per_person}]);
    let event = app.event(json!({"questions": meal(false)})).await;
    let ines = event.rsvp("Ines", "meal=fish").await;
    event.patch(json!({"questions": meal(true)})).await;

    edit(&ines, "meal=meat").await;

    csv(&event).await.lacks("Fish");
    event.rsvp("Omar", "meal=fish").await;
}

#[tokio::test]
async fn a_question_sent_without_a_key_takes_over_no_others_answers() {
    let app = TestApp::start().await;
    let [name, town] = ["Имя", "Город"].map(|label| json!({"kind": "short_text", "label": label}));
    let event = app.event(json!({"questions": [name, town]})).await;
    let key = event.definition().await["questions"][0]["key"].clone();
    event.rsvp("Ines", &format!("{}=Инес", key.as_str().unwrap())).await;

    event.patch(json!({"questions": [town]})).await;

    assert_ne!(event.definition().await["questions"][0]["key"], key);
}

#[tokio::test]
async fn a_host_corrects_a_name_without_answering_for_the_guest() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let ines = event.rsvp("Inse", "").await;
    event.patch(json!({"questions": [{"kind": "consent", "label": "I agree", "required": true}]})).await;
    let path = ines.host_path("/edit").await;

    host.post(&path, &host.get(&path).await.filled("name=Ines")).await.expect(303);

    assert_eq!((event.each("name").await, event.each("answers").await), (vec![json!("Ines")], vec![json!({})]));
}

#[tokio::test]
async fn a_hosts_stale_edit_does_not_undo_a_withdrawal() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let ines = event.rsvp("Inse", "").await;
    let path = ines.host_path("/edit").await;
    let stale = host.get(&path).await.filled("name=Ines");
    ines.withdraw().await;

    host.post(&path, &stale).await.expect(409);

    assert_eq!(ines.status().await, "declined");
}
