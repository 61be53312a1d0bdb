//! One invitation at a time.

use super::*;

#[tokio::test]
async fn an_invitation_is_made_changed_revoked_renewed_and_deleted() {
    let app = TestApp::start().await;
    let event = app.event(json!({"access": "invited"})).await;
    let body = json!({"name": "Ines", "email": "ines@example.org", "tags": ["Choir"]});
    let open = |invitation: &Value| get(invitation["url"].as_str().unwrap());

    let made = call(&event, "POST", "/invitations", body.clone(), 201).await;
    let path = format!("/invitations/{}", made["id"]);
    open(&made).await.expect(200);
    call(&event, "POST", "/invitations", body, 409).await;

    let changed = call(&event, "PATCH", &path, json!({"extra_guests": 2, "send": true}), 200).await;
    assert_eq!(
        [&changed["url"], &changed["tags"], &changed["invited"]],
        [&made["url"], &json!(["choir"]), &json!(true)]
    );
    assert_eq!(event.api("GET", &path).await.expect(200).json()["extra_guests"], 2);
    event.api("PATCH", &path).json(&json!({"email": "nowhere"})).await.expect(422).problem("email");

    assert_eq!(call(&event, "PATCH", &path, json!({"revoked": true}), 200).await["revoked"], true);
    open(&made).await.expect(404);
    let renewed = call(&event, "PATCH", &path, json!({"revoked": false}), 200).await;
    open(&made).await.expect(404);
    open(&renewed).await.expect(200);

    app.event(json!({})).await.api("DELETE", &path).await.expect(404);
    event.api("DELETE", &path).await.expect(204);
    open(&renewed).await.expect(404);
}

#[tokio::test]
async fn a_household_is_answered_for_member_by_member() {
    let app = TestApp::start().await;
    let meal = json!({"key": "meal", "kind": "short_text", "label": "Meal", "per_person": true});
    let event = app.event(json!({"questions": [meal]})).await;
    let household = call(&event, "POST", "/invitations", json!({"members": ["Ines", "Omar"]}), 201).await;

    let all = call(&event, "POST", "/responses", json!({"invitation": household["id"]}), 201).await;
    assert_eq!(event.count("going").await, 2);
    let members = json!([{"name": "Omar", "answers": {"meal": "Stew"}}]);
    let one = call(&event, "PATCH", &at(&all), json!({"members": members}), 200).await;

    assert_eq!([&one["people"][0]["coming"], &one["people"][1]["coming"]], [false, true]);
    assert_eq!((&one["people"][1]["answers"]["meal"], &one["invitation"]), (&json!("Stew"), &household["id"]));
    call(&event, "PATCH", &at(&all), json!({"members": [{"name": "Eve"}]}), 422).await;
}
