//! Co-hosts and viewers, and what goes with a shared event.

use super::*;

async fn ada_and_ben(app: &TestApp) -> (Member, Member) {
    (Member::add(app, "ada", &[]).await, Member::add(app, "ben", &[]).await)
}

async fn further_form(app: &TestApp, maker: &Member, event: &Form) -> Form {
    let body = json!({"title": "Feedback", "event": event.slug});
    Form::new(app, "forms", &maker.api("POST", "/forms").json(&body).await.expect(201).json())
}

async fn listed(member: &Member, kind: &str) -> Vec<Value> {
    member.api("GET", kind).await.expect(200).json()["items"].as_array().unwrap().clone()
}

#[tokio::test]
async fn every_list_shows_an_event_from_when_it_is_shared_until_it_is_not() {
    let app = TestApp::start().await;
    let (ada, ben) = ada_and_ben(&app).await;
    let event = ada.event(&app, json!({})).await;
    further_form(&app, &ada, &event).await;
    event.rsvp("Ines", "").await;
    let shown = async || {
        let (home, people) = (ben.get("/host").await.words(), ben.get("/host/people").await.words());
        let by_key = [listed(&ben, "/events").await.len() == 1, listed(&ben, "/forms").await.len() == 1];
        [home.contains("Quiz night"), home.contains("Feedback"), people.contains("Ines"), by_key[0], by_key[1]]
    };
    assert_eq!(shown().await, [false; 5]);

    for (role, is_shown) in [("viewer", true), ("co_host", true), ("none", false)] {
        ada.share(&event, &ben, role).await.expect(303);
        assert_eq!(shown().await, [is_shown; 5], "{role}");
    }
}

#[tokio::test]
async fn a_viewer_is_offered_nothing_that_they_may_not_do() {
    let app = TestApp::start().await;
    let (ada, ben) = ada_and_ben(&app).await;
    let event = ada.event(&app, json!({"repeat": {"count": 2}})).await;
    let reply = reply(&event, "Ines").await.host_path("").await;
    list(&event, &["Omar"]).await;
    ada.share(&event, &ben, "viewer").await.expect(303);

    for path in ["", "/responses", "/guests", "/hosts"].map(|tab| event.host_path(tab)).into_iter().chain([reply]) {
        let page = ben.get(&path).await.expect(200).says("View only").text();
        for link in page.split("href=\"").filter_map(|rest| rest.split('"').next()).filter(|it| it.starts_with("/host"))
        {
            ben.get(&link.replace("&#38;", "&")).await.expect(200);
        }
    }
}

#[tokio::test]
async fn a_share_covers_every_date_of_a_series_and_those_added_later() {
    let app = TestApp::start().await;
    let (ada, ben) = ada_and_ben(&app).await;
    let first = ada.event(&app, json!({"repeat": {"count": 2}})).await;
    ada.share(&first, &ben, "co_host").await.expect(303);
    let change = |body: Value| ben.api("PATCH", &format!("/events/{}", first.slug)).json(&body);

    change(json!({"repeat": {"count": 1}})).await.expect(200);
    change(json!({"venue": "The hall", "apply_to": "following"})).await.expect(200);

    for member in [&ada, &ben] {
        let venues: Vec<_> = listed(member, "/events").await.iter().map(|date| date["venue"].clone()).collect();
        assert_eq!(venues, ["The hall"; 3]);
    }
    ada.share(&first, &ben, "none").await.expect(303);
    assert!(listed(&ben, "/events").await.is_empty());
}

#[tokio::test]
async fn a_further_form_goes_with_its_event_whoever_made_it() {
    let app = TestApp::start().await;
    let (ada, ben) = ada_and_ben(&app).await;
    let (event, bens_own) = (ada.event(&app, json!({})).await, ben.event(&app, json!({})).await);
    ada.share(&event, &ben, "co_host").await.expect(303);

    let form = further_form(&app, &ben, &event).await;

    let change = |body: Value| ben.api("PATCH", &format!("/forms/{}", form.slug)).json(&body);
    change(json!({"event": event.slug, "title": "How was it?"})).await.expect(200);
    change(json!({"event": bens_own.slug})).await.expect(403);
    change(json!({"event": null})).await.expect(403);
    ada.share(&form, &ben, "none").await.expect(303);
    ada.get(&form.host_path("")).await.expect(200);
    ben.get(&form.host_path("")).await.expect(404);
    ben.get(&event.host_path("")).await.expect(404);
}

#[tokio::test]
async fn an_owner_hands_an_event_over_and_stays_as_a_co_host() {
    let app = TestApp::start().await;
    let (ada, ben) = ada_and_ben(&app).await;
    let event = ada.event(&app, json!({"repeat": {"count": 2}})).await;
    further_form(&app, &ada, &event).await;
    ada.share(&event, &ada, "none").await.expect(409);

    ada.share(&event, &ben, "owner").await.expect(303);

    assert_eq!(app.install.rows(&format!("forms WHERE owner_id = {}", ben.id)), 3);
    ada.get(&event.host_path("/settings")).await.expect(200);
    ada.share(&event, &ada, "owner").await.expect(403);
    ben.share(&event, &ada, "none").await.expect(303);
    ada.get("/host").await.lacks("Quiz night").lacks("Feedback");
}
