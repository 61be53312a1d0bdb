//! `Idempotency-Key`.

use super::*;

fn named(request: Request, name: &str, body: &Value) -> Request {
    request.header("Idempotency-Key", name).json(body)
}

#[tokio::test]
async fn racing_repeats_on_two_instances_make_one_of_each() {
    let app = TestApp::start().await;
    let (other, _event) = (app.another().await, app.event(json!({"slug": "a"})).await);

    for (path, body, table) in [
        ("/forms", json!({"title": "Poll"}), "forms"),
        ("/events/a/responses", json!({"name": "Ines"}), "responses"),
        ("/events/a/invitations", json!({"name": "Omar"}), "invitations"),
        ("/events/a/check-ins", json!({"walk_in": "Mei"}), "responses"),
        ("/events/a/messages", json!({"kind": "message", "to": "coming", "subject": "S", "body": "B"}), "mailings"),
    ] {
        let before = app.install.rows(table);
        let pages = at_once((0..12).map(|turn| named([&app, &other][turn % 2].api("POST", path), path, &body))).await;

        assert_eq!(app.install.rows(table), before + 1, "{path}");
        assert_eq!(pages.iter().filter(|page| page.header("Idempotent-Replayed").is_empty()).count(), 1);
        for page in &pages {
            assert!(page.status < 300 && page.json()["id"] == pages[0].json()["id"], "{}", page.text());
        }
    }
}

#[tokio::test]
async fn a_name_is_for_one_request_of_one_key_and_a_refusal_does_not_use_it_up() {
    let app = TestApp::start().await;
    let (event, other) = (app.event(json!({"slug": "a"})).await, app.event(json!({})).await);
    let add = |form: &Form, name: &str| named(form.api("POST", "/responses"), "one", &json!({"name": name}));

    add(&event, "").await.expect(422).problem("name");
    let ines = add(&event, "Ines").await.expect(201).json();
    add(&event, "Omar").await.expect(422).problem("Idempotency-Key");
    add(&other, "Ines").await.expect(422).problem("Idempotency-Key");
    named(with_key(&app, &new_key(&app, &[]), "POST", "/events/a/responses"), "one", &json!({"name": "Mei"}))
        .await
        .expect(201);
    event.api("DELETE", &at(&ines)).await.expect(204);
    add(&event, "Ines").await.expect(404);

    assert_eq!(event.each("name").await, ["Mei"]);
    named(event.api("POST", "/responses"), &"x".repeat(256), &json!({"name": "Eve"})).await.expect(422);
}

#[tokio::test]
async fn what_is_kept_of_a_call_names_nobody_and_goes_after_a_day() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let list = "household,name,email\nRoth,Ines,ines@example.org\nRoth,Omar,omar@example.org\n";
    let import = || event.api("POST", "/invitations/import").header("Idempotency-Key", "ines").body("text/csv", list);

    named(event.api("POST", "/responses"), "reply", &json!({"name": "Ines"})).await.expect(201);
    import().await.expect(200).says("omar@example.org");
    assert_eq!(import().await.expect(200).lacks("@").json()["added"], 1);

    assert_eq!(
        app.install.rows("api_calls WHERE outcome NOT LIKE '%Ines%' AND outcome NOT LIKE '%@%' AND name <> 'ines'"),
        2
    );
    app.install.execute("UPDATE api_calls SET created_at = created_at - 86400001");
    let _tidying = app.another().await;
    eventually("the calls are forgotten", async || app.install.rows("api_calls") == 0).await;
}
