//! Asking guests for what their replies lack since the questions changed.

use super::*;
use crate::mail::support::{Office, reply};

fn size() -> Value {
    json!({"key": "size", "kind": "radio", "label": "Shirt size", "required": true, "per_person": true,
           "options": [{"label": "Small", "capacity": 2}, {"label": "Large"}]})
}

async fn add(event: &Form, more: &[Value]) {
    let mut questions = event.definition().await["questions"].clone();
    questions.as_array_mut().unwrap().extend_from_slice(more);
    event.patch(json!({"questions": questions})).await;
}

fn missing_url(guest: &Guest) -> String {
    format!("{}/missing", guest.url)
}

async fn answer(guest: &Guest, typed: &str) -> Page {
    let page = get(&missing_url(guest)).await.expect(200);
    post(&missing_url(guest)).form(&page.filled(typed)).await
}

#[tokio::test]
async fn a_new_required_question_is_asked_alone_and_after_the_deadline() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let ines = event.rsvp("Ines", "guests=Mei&meal=fish&meal.1=vegan&message=Hello").await;
    event.rsvp("Zoe", "attending=no").await;
    host.get(&event.host_path("")).await.lacks("Ask for what is missing");
    add(&event, &[size()]).await;
    event.rsvp("Omar", "size=large").await;
    event.patch(json!({"closed": true})).await;

    host.get(&event.host_path("")).await.says("1 reply lacks an answer since the questions changed: Ines.");
    let list = host.get(&event.host_path("/day/missing")).await.says("Ines Shirt size · not answered");
    assert!(
        list.says("pass the links on yourself")
            .lacks("Omar")
            .lacks("Zoe")
            .text()
            .contains(&format!("{}/missing", ines.token()))
    );
    assert_eq!(ines.page().await.link("/missing"), missing_url(&ines));
    let asked = get(&missing_url(&ines)).await.says("Shirt size Ines").says("Shirt size Mei").words();
    assert!(!asked.contains("Main course") && !asked.contains("Your name"), "{asked}");
    assert_eq!(
        answer(&ines, "size=small").await.expect(422).says("Shirt size (Mei)").form_with("size").one("size"),
        "small"
    );
    let before = ines.stored().await;

    answer(&ines, "size=small&size.1=large&name=Other&attending=no&meal=beef&message=&guests=").await.expect(303);

    let mut expected = before["people"].clone();
    (expected[0]["answers"]["size"], expected[1]["answers"]["size"]) = (json!("small"), json!("large"));
    let after = ines.stored().await;
    assert_eq!(
        (&after["people"], &after["answers"], &after["status"]),
        (&expected, &before["answers"], &json!("going"))
    );
    ines.page().await.lacks("/missing");
    host.get(&event.host_path("/day/missing")).await.says("Nobody to ask");
    post(&missing_url(&ines)).form(&fields("size=large&size.1=small")).await.expect(303);
    assert_eq!(
        (get(&missing_url(&ines)).await.location(), &ines.stored().await["people"]),
        (ines.url.clone(), &expected)
    );
}

#[tokio::test]
async fn whoever_chose_a_removed_option_is_told_so_and_chooses_again() {
    let app = TestApp::start().await;
    let options = |labels: &[&str]| {
        labels.iter().map(|label| json!({"key": label.to_lowercase(), "label": label})).collect::<Value>()
    };
    let questions = |meals: &[&str], extras: &[&str]| {
        json!({"questions": [{"key": "meal", "kind": "radio", "label": "Meal", "options": options(meals)},
                             {"key": "extras", "kind": "checkboxes", "label": "Extras", "options": options(extras)}]})
    };
    let (event, host) = (app.event(questions(&["Beef", "Fish"], &["Wine", "Cake"])).await, app.host().await);
    let (ines, omar) =
        (event.rsvp("Ines", "meal=fish").await, event.rsvp("Omar", "meal=beef&extras=wine&extras=cake").await);
    let zoe = event.rsvp("Zoe", "meal=beef&extras=cake").await;

    event.patch(questions(&["Beef", "Vegan"], &["Cake"])).await;

    host.get(&event.host_path("/day/missing")).await.says("2 replies lack").says("Meal · chose “Fish”, which is gone");
    assert!(
        get(&missing_url(&ines))
            .await
            .words()
            .replace(['\u{2068}', '\u{2069}'], "")
            .contains("“Fish” is no longer a choice")
    );
    zoe.page().await.lacks("/missing");
    answer(&ines, "meal=fish").await.expect(422);
    answer(&ines, "meal=vegan").await.expect(303);
    answer(&omar, "").await.expect(303);
    assert_eq!(
        event.each("answers").await[..2],
        [json!({"meal": "vegan"}), json!({"meal": "beef", "extras": ["cake"]})]
    );
    host.get(&event.host_path("")).await.lacks("Ask for what is missing");
}

#[tokio::test]
async fn conditions_decide_who_is_asked_and_what_follows() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    let (ines, omar) = (event.rsvp("Ines", "stop=station").await, event.rsvp("Omar", "stop=church").await);

    let train = json!({"key": "train", "kind": "radio", "label": "By train?", "required": true,
                       "options": options(&["Yes", "No"]), "show_if": {"question": "stop", "is": "station"}});
    let time = json!({"key": "time", "kind": "time", "label": "Arriving at", "required": true,
                      "show_if": {"question": "train", "is": "yes"}});
    add(&event, &[train, json!({"kind": "page_break"}), time]).await;

    get(&missing_url(&omar)).await.expect(303);
    answer(&ines, "train=yes").await.expect(422).says("Arriving at");
    answer(&ines, "train=yes&time=17:40").await.expect(303);
    assert_eq!(ines.stored().await["answers"], json!({"stop": "station", "train": "yes", "time": "17:40"}));
}

#[tokio::test]
async fn a_household_answers_for_those_who_come_and_takes_no_more_places_than_there_are() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    event
        .api("POST", "/invitations/import")
        .body("text/csv", "Name,Household,Tags\nAda,Li,band\nBo,Li,band\nCy,Li,band\n")
        .await
        .expect(200);
    let invitation = event.api("GET", "/invitations").await.json()["items"][0]["url"].as_str().unwrap().to_string();
    let family = event.guest(post(&invitation).form(&fields("attending=yes&_members=0&_members=2&meal.m2=fish")).await);
    let stranger = event.rsvp("Ines", "").await;
    let mut for_the_band = size();
    for_the_band["tag"] = json!("band");
    for_the_band["options"][0]["capacity"] = json!(1);

    add(&event, &[for_the_band]).await;

    app.host().await.get(&event.host_path("")).await.says("1 reply lacks an answer since the questions changed: Ada.");
    stranger.page().await.lacks("/missing");
    answer(&family, "size.m0=small&size.m2=small").await.expect(409).says("Small");
    answer(&family, "size.m0=large&size.m2=small").await.expect(303);
    let stored = family.stored().await;
    let answers: Vec<_> = stored["people"].as_array().unwrap().iter().map(|person| &person["answers"]).collect();
    assert_eq!(answers, [&json!({"size": "large"}), &json!({}), &json!({"meal": "fish", "size": "small"})]);
}

#[tokio::test]
async fn the_request_is_mailed_to_those_who_still_lack_something() {
    let office = Office::start().await;
    let (event, host) = (supper(&office).await, office.host().await);
    let (ines, omar) = (reply(&event, "ines").await, reply(&event, "omar").await);
    let lars = event.rsvp("Lars", "").await;
    office.settle().await;
    add(&event, &[size()]).await;
    answer(&omar, "size=large").await.expect(303);

    let compose = host.get(&event.host_path("/day/missing")).await.link("/messages/new").replace(&office.url, "");
    let page = host.get(&compose).await.says("1 by mail and 1 to tell by hand");
    host.post(&event.host_path("/messages/new"), &page.edited("audience", "do=send")).await.expect(303);

    office.settle().await;
    let mail = office.smtp.inbox("ines").pop().unwrap().says("One more thing");
    assert!(mail.link("/missing").ends_with(&format!("{}/missing", ines.token())));
    assert_eq!(office.smtp.inbox("omar").len(), 1);
    host.get(&event.host_path("/messages/tell")).await.says(&format!("{}/missing", lars.token()));
    event.api("POST", "/messages").form(&fields("kind=missing&to=replies")).await.expect(422);
}

#[tokio::test]
async fn nobody_is_asked_once_the_event_is_cancelled() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    let ines = event.rsvp("Ines", "").await;
    add(&event, &[size()]).await;

    event.patch(json!({"cancelled": true})).await;

    ines.page().await.lacks("/missing");
    post(&missing_url(&ines)).form(&fields("size=large")).await.expect(409);
    app.host().await.get(&event.host_path("")).await.lacks("Ask for what is missing");
}

#[tokio::test]
async fn a_file_can_be_asked_for_after_the_deadline() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    let ines = event.rsvp("Ines", "").await;
    add(&event, &[json!({"key": "consent", "kind": "file", "label": "Signed consent", "required": true})]).await;
    event.patch(json!({"closed": true})).await;

    let form = get(&missing_url(&ines)).await.filled("");
    post(&missing_url(&ines))
        .multipart(&form, &[("consent.upload", "signed.pdf", b"%PDF-1.4\n%%EOF\n")])
        .await
        .expect(303);

    get(&ines.page().await.says("signed.pdf").link("/files/")).await.says("%PDF");
}

#[tokio::test]
async fn every_reply_is_counted_and_listed_however_many_lack_something() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    at_once((0..201).map(|number| event.try_rsvp(&format!("Guest{number}"), ""))).await;
    add(&event, &[size()]).await;

    let (mut path, mut listed) = (Some(event.host_path("/day/missing")), 0);
    while let Some(next) = path {
        let page = host.get(&next).await.says("201 replies lack");
        listed += page.text().matches("not answered").count();
        path = page.text().contains("?after=").then(|| page.link("?after=").replace(&app.url, ""));
    }

    assert_eq!(listed, 201);
}
