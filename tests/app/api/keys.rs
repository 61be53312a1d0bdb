//! Keys: what each may do, its limit, and making and revoking one.

use super::*;

fn shown_key(page: &Page) -> String {
    page.text().split("id=\"key\"").nth(1).unwrap().split("value=\"").nth(1).unwrap().split('"').next().unwrap().into()
}

#[tokio::test]
async fn a_key_is_shown_once_stored_hashed_and_dead_once_revoked() {
    let app = TestApp::start().await;
    let host = app.host().await;

    let key = shown_key(&host.post("/host/keys", &fields("name=Sheet&access=write")).await.expect(200));

    host.get("/host/keys").await.says("Sheet Read and write").says("Never used").lacks(&key);
    assert_eq!(app.install.rows(&format!("api_keys WHERE token_hash = '{}'", headcount::tokens::hash(&key))), 1);
    with_key(&app, &key, "POST", "/forms").json(&json!({"title": "Poll"})).await.expect(201);
    host.post("/host/keys", &fields("revoke=2")).await.expect(303);
    with_key(&app, &key, "GET", "/forms").await.expect(401);
    assert!(app.install.run(&["key", "revoke", ADMIN, "1"], "").status.success());
    app.api("GET", "/forms").await.expect(401);
}

#[tokio::test]
async fn a_host_has_no_say_over_anothers_keys_events_or_the_operators_limit() {
    let app = TestApp::with("[limits]\nstore_timeout = '60s'").await;
    let event = app.event(json!({})).await;
    new_key(&app, &["--name", "Secretary"]);
    app.install.add_user("omar@example.org", &[]);
    let omar = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);

    omar.get("/host/keys").await.expect(200).lacks("Secretary").lacks("Spring supper");
    omar.post("/host/keys", &fields("revoke=1")).await.expect(404);
    omar.post("/host/keys", &fields(&format!("form={}", event.id))).await.expect(422);
    omar.post("/host/keys", &fields("per_minute=601")).await.expect(422).says("from 1 to 600");

    assert_eq!(app.install.rows("api_keys"), 3);
    app.host().await.get("/host/keys").await.says("omar@example.org");
}

#[tokio::test]
async fn a_read_only_key_changes_nothing_and_learns_no_private_link() {
    let app = TestApp::start().await;
    let (event, key) = (app.event(json!({"slug": "a"})).await, new_key(&app, &["--read-only"]));
    let invitation = call(&event, "POST", "/invitations", json!({"name": "Omar"}), 201).await;
    let ines = event.rsvp("Ines", "").await;
    let secrets = [ines.token(), invitation["url"].as_str().unwrap(), invitation["code"].as_str().unwrap()];

    for route in headcount::api::routes().iter().filter(|route| route.path.starts_with("/api/v1/events")) {
        let filled =
            [("{slug}", "a"), ("{response}", "1"), ("{invitation}", "1"), ("{format}", "csv"), ("/api/v1", "")];
        let path = filled.iter().fold(route.path.to_string(), |path, (name, value)| path.replace(name, value));
        let status = if route.path.ends_with("{file}") { 404 } else { 200 };
        let page = with_key(&app, &key, route.method.as_str(), &path).await;
        secrets.into_iter().fold(page.expect(if route.method.is_safe() { status } else { 403 }), Page::lacks);
    }
}

#[tokio::test]
async fn a_key_for_one_event_reaches_no_other() {
    let app = TestApp::start().await;
    app.event(json!({"slug": "mine", "repeat": {"count": 2}})).await;
    app.event(json!({"slug": "other"})).await;
    app.form(json!({"slug": "mine"})).await;
    let (key, form_key) = (new_key(&app, &["--event", "mine"]), new_key(&app, &["--form", "mine"]));
    let ask = |method, path, body| with_key(&app, &key, method, path).json(&body);

    assert_eq!(ask("GET", "/events", json!({})).await.json()["items"].as_array().unwrap().len(), 1);
    assert_eq!(ask("GET", "/forms", json!({})).await.json()["items"], json!([]));
    assert_eq!(ask("PATCH", "/events/mine", json!({"venue": "Mill"})).await.expect(200).json()["series"], Value::Null);
    ask("GET", "/events/other/responses", json!({})).await.expect(404);
    ask("GET", "/forms/mine", json!({})).await.expect(404);
    ask("POST", "/forms", json!({"title": "Poll"})).await.expect(403);
    ask("PATCH", "/events/mine", json!({"venue": "Barn", "apply_to": "following"})).await.expect(403);
    ask("PATCH", "/events/mine", json!({"repeat": {"count": 1}})).await.expect(403);
    with_key(&app, &form_key, "PATCH", "/forms/mine").json(&json!({"event": "other"})).await.expect(403);
}

#[tokio::test]
async fn a_keys_own_limit_counts_above_or_below_the_usual_one_whatever_the_edge_allows() {
    let app = TestApp::with("[limits]\nstore_timeout = '60s'\nedge.max = 3\napi_key.max = 5").await;

    for limit in [2, 12] {
        let key = new_key(&app, &["--per-minute", &limit.to_string()]);
        let pages = at_once((0..14).map(|_| with_key(&app, &key, "GET", "/events"))).await;

        assert_eq!((count_status(&pages, 200), count_status(&pages, 429)), (limit, 14 - limit));
        assert_eq!(pages.iter().find(|page| page.status == 200).unwrap().number("X-RateLimit-Limit"), limit as i64);
    }
}

#[tokio::test]
async fn the_last_use_is_noted_but_not_on_every_request() {
    let app = TestApp::start().await;

    app.api("GET", "/events").await.expect(200);
    eventually("the use is noted", async || app.install.rows("api_keys WHERE last_used_at > 0") == 1).await;
    let recently = headcount::moment::Moment::now().0 - 1000;
    app.install.execute(&format!("UPDATE api_keys SET last_used_at = {recently}"));
    app.event(json!({})).await;

    assert_eq!(app.install.rows(&format!("api_keys WHERE last_used_at = {recently}")), 1);
    assert!(String::from_utf8(app.install.run(&["key", "list", ADMIN], "").stdout).unwrap().contains("last used 2"));
}

#[tokio::test]
async fn a_viewers_key_reads_without_private_links_and_changes_nothing() {
    let app = TestApp::start().await;
    let (event, key) = (app.event(json!({"slug": "a"})).await, app.install.add_user("omar@example.org", &[]));
    let invitation = call(&event, "POST", "/invitations", json!({"name": "Mei"}), 201).await;
    let ines = event.rsvp("Ines", "").await;
    with_key(&app, &key, "GET", "/events/a/responses/1").await.expect(404);
    app.install.execute("INSERT INTO shares (form_id, user_id, role) VALUES (1, 2, 'viewer')");

    for path in ["/events/a/responses/1", "/events/a/invitations/1"] {
        let page = with_key(&app, &key, "GET", path).await.expect(200);
        page.lacks(ines.token()).lacks(invitation["url"].as_str().unwrap()).lacks(invitation["code"].as_str().unwrap());
        with_key(&app, &key, "DELETE", path).await.expect(403);
    }
}
