//! Events and standalone forms.

use crate::support::*;

#[tokio::test]
async fn an_event_reads_back_as_it_was_defined() {
    let app = TestApp::start().await;
    let definition = json!({
        "slug": "spring-supper", "title": "Spring supper", "published": true, "access": "open",
        "starts_at": "2131-05-06T18:00", "ends_at": "2131-05-06T21:00", "time_zone": "Europe/Vienna",
        "capacity": 50, "waitlist": true, "max_guests": 3,
        "questions": [
            {"key": "diet", "kind": "checkboxes", "label": "Diet",
             "options": [{"key": "vegan", "label": "Vegan"}, {"key": "nuts", "label": "Nuts, seeds"}]},
            {"key": "detail", "kind": "short_text", "label": "Which nuts?", "required": true,
             "show_if": {"question": "diet", "is": "nuts"}},
            {"key": "shift", "kind": "radio", "label": "Can you help?",
             "options": [{"key": "setup", "label": "Setting up", "capacity": 5}]},
            {"key": "note", "kind": "long_text", "label": "Anything else?", "max_length": 2000},
        ],
    });

    app.api("POST", "/events").json(&definition).await.expect(201);

    let stored = app.api("GET", "/events/spring-supper").await.expect(200).json();
    for (key, value) in definition.as_object().unwrap() {
        assert_eq!(&stored[key], value, "{key}");
    }
    assert_eq!(stored["counts"], json!({"going": 0, "maybe": 0, "declined": 0, "waitlisted": 0, "pending": 0}));
}

fn least() -> Value {
    json!({"title": "Fête", "starts_at": "2131-05-06T18:00", "time_zone": "Europe/Vienna"})
}

#[tokio::test]
async fn an_event_needs_only_a_title_a_start_and_a_zone_and_starts_unpublished() {
    let app = TestApp::start().await;

    let one = app.api("POST", "/events").json(&least()).await.expect(201).json();
    let other = app.api("POST", "/events").json(&least()).await.expect(201).json();

    assert_ne!(one["slug"], other["slug"]);
    assert_eq!([&one["published"], &one["waitlist"]], [false, true]);
}

#[tokio::test]
async fn a_faulty_event_is_refused_by_field() {
    let app = TestApp::start().await;
    app.event(json!({"slug": "taken"})).await;

    for (field, value) in [
        ("title", json!(" ")),
        ("title", json!("x".repeat(1000))),
        ("slug", json!("taken")),
        ("slug", json!("a/b")),
        ("time_zone", json!("Europe/Atlantis")),
        ("starts_at", json!("tomorrow")),
        ("starts_at", json!("2027-03-28T02:30")),
        ("ends_at", json!("2131-05-06T17:00")),
        ("capacity", json!(-1)),
        ("capacity", json!("many")),
        ("capacty", json!(50)),
        ("redirect_url", json!("javascript:alert(1)")),
        ("questions", json!([{"kind": "essay", "label": "Why?"}])),
        ("questions", json!([{"key": "name", "kind": "short_text", "label": "Name"}])),
    ] {
        let mut definition = least();
        definition[field] = value;
        let refused = app.api("POST", "/events").json(&definition).await;
        assert!([409, 422].contains(&refused.status), "{} for {definition}", refused.status);
        refused.says(field);
    }
    assert_eq!(app.install.rows("forms"), 1);
}

#[tokio::test]
async fn a_body_that_is_no_definition_is_refused_as_json() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;

    for body in ["", "{", "[]", "null", &"[".repeat(10_000)] {
        for request in [app.api("POST", "/events"), event.api("PATCH", "")] {
            let refused = request.body("application/json", body).await;
            assert!([400, 422].contains(&refused.status) && refused.json()["error"].is_string(), "{body:.9}");
        }
    }
}

#[tokio::test]
async fn a_patch_changes_only_the_keys_given_and_a_refused_one_changes_nothing() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 5, "questions": [{"kind": "time", "label": "Arriving"}]})).await;

    event.patch(json!({"venue": "The old mill"})).await;
    event.api("PATCH", "").json(&json!({"venue": "Nowhere", "questions": [{"kind": "radio"}]})).await.expect(422);

    let stored = event.definition().await;
    assert_eq!([&stored["venue"], &stored["questions"][0]["label"]], ["The old mill", "Arriving"]);
    assert_eq!(stored["capacity"], 5);
}

#[tokio::test]
async fn following_next_gives_each_response_once() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let names = ["A", "B", "C", "D"];
    for name in names {
        event.rsvp(name, "").await;
    }

    let first = event.api("GET", "/responses?limit=2").await.expect(200).json();
    let after = first["next"].to_string().replace('"', "");
    let second = event.api("GET", &format!("/responses?limit=2&after={after}")).await.expect(200).json();

    let items = [&first, &second].map(|page| page["items"].as_array().unwrap().clone()).concat();
    assert_eq!(items.iter().map(|item| &item["name"]).collect::<Vec<_>>(), names);
    assert_eq!(second["next"], Value::Null);
    for query in ["limit=-1", "limit=many", "after=x", "status=going&status=maybe"] {
        assert!((400..500).contains(&event.api("GET", &format!("/responses?{query}")).await.status), "{query}");
    }
}

#[tokio::test]
async fn every_call_needs_a_real_key_and_a_cookie_is_none() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let path = |rest: &str| app.at(&format!("/api/v1/events/{}{rest}", event.slug));

    for (method, url) in [
        ("POST", app.at("/api/v1/events")),
        ("GET", path("")),
        ("PATCH", path("")),
        ("DELETE", path("")),
        ("GET", path("/responses")),
        ("POST", path("/responses")),
        ("GET", path("/responses.csv")),
        ("GET", path("/responses.xlsx")),
    ] {
        let request = || Request::new(method, &url).json(&least());
        for request in [request(), request().bearer("wrong"), request().header("Cookie", &host.cookie)] {
            assert!(request.await.expect(401).json()["error"].is_string());
        }
    }
}

#[tokio::test]
async fn events_and_standalone_forms_are_apart_even_under_one_slug() {
    let app = TestApp::start().await;
    let (event, poll) = (app.event(json!({"slug": "may"})).await, app.form(json!({"slug": "may"})).await);

    poll.send("name=Ines&email=ines@example.org").await.expect(201);

    assert_eq!(event.responses().await.len(), 0);
    assert!(!poll.responses().await[0].to_string().to_lowercase().contains("ines@"), "a form is anonymous unless set");
    assert!(app.api("GET", "/events/june").await.expect(404).json()["error"].is_string());
}

#[tokio::test]
async fn a_further_form_of_an_event_takes_none_of_its_seats() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 1})).await;
    let rota = app.form(json!({"event": event.slug})).await;

    rota.send("").await.expect(201);

    assert_eq!(rota.definition().await["event"], event.slug);
    assert_eq!(event.rsvp("Ines", "").await.status().await, "going");
}

#[tokio::test]
async fn deleting_an_event_takes_its_page_and_its_replies() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let ines = event.rsvp("Ines", "").await;
    event.page().await;

    event.api("DELETE", "").await.expect(204);

    for request in [get(&event.url()), get(&ines.url), event.try_rsvp("Omar", ""), event.api("GET", "")] {
        request.await.expect(404);
    }
    assert_eq!(app.install.rows("responses"), 0);
}

#[tokio::test]
async fn events_and_invitations_come_in_pages_too() {
    let app = TestApp::start().await;
    app.form(json!({})).await;
    for slug in ["a", "b", "c"] {
        app.event(json!({"slug": slug})).await;
        app.api("POST", "/events/a/invitations").json(&json!({"name": slug})).await.expect(201);
    }

    for (path, key, expected) in
        [("/events", "slug", ["c", "b", "a"]), ("/events/a/invitations", "name", ["a", "b", "c"])]
    {
        let first = app.api("GET", &format!("{path}?limit=2")).await.expect(200).json();
        let after = first["next"].as_str().unwrap();
        let second = app.api("GET", &format!("{path}?limit=2&after={after}")).await.expect(200).json();

        let items = [&first, &second].map(|page| page["items"].as_array().unwrap().clone()).concat();
        assert_eq!(items.iter().map(|item| &item[key]).collect::<Vec<_>>(), expected);
        assert_eq!(second["next"], Value::Null);
    }
}
