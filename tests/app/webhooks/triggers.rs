//! What is told, and to whom.

use super::*;

#[tokio::test]
async fn an_events_life_is_told_in_order() {
    let ((app, host), target) = (start().await, Target::answering(204));
    add(&host, &target.url(), "").await;

    let event = app.event(json!({"capacity": 1})).await;
    let (ines, omar) = (event.rsvp("Ines", "").await, event.rsvp("Omar", "").await.stored().await);
    ines.withdraw().await;
    event.api("POST", "/check-ins").json(&json!({"response": omar["id"]})).await.expect(200);
    event.api("DELETE", &format!("/responses/{}/check-ins", omar["id"])).await.expect(200);
    event.patch(json!({"venue": "The mill"})).await;
    event.patch(json!({"venue": "The mill"})).await;
    all_settled(&app).await;
    event.api("DELETE", &format!("/responses/{}", omar["id"])).await.expect(204);
    all_settled(&app).await;
    event.api("DELETE", "").await.expect(204);

    let bodies = target.bodies(11).await;
    let expected = "event.created response.created response.created response.updated response.updated \
                    response.promoted check_in.created check_in.deleted event.updated response.deleted event.deleted";
    assert_eq!(types(&bodies).join(" "), expected);
    let data = |position: usize| &bodies[position]["data"];
    assert_eq!([&data(2)["response"]["status"], &data(5)["response"]["status"]], ["waitlisted", "going"]);
    assert_eq!((&data(6)["people"], &data(8)["settings"]["venue"]), (&json!([0]), &json!("The mill")));
    assert_eq!(data(9)["response"], json!({"id": omar["id"]}));
    assert!(bodies.iter().all(|body| body["data"]["event"]["slug"] == event.slug && !body.to_string().contains("/r/")));
}

#[tokio::test]
async fn a_webhook_hears_only_of_its_event_its_triggers_and_what_was_stored() {
    let ((app, host), target) = (start().await, Target::answering(200));
    let (event, other) = (app.event(json!({"capacity": 1, "waitlist": false})).await, app.event(json!({})).await);
    let page = add(&host, &target.url(), &format!("form={}&trigger=response.created", event.id)).await;

    other.rsvp("Mei", "").await;
    event.api("POST", "/responses").json(&json!({"name": "Undone", "notes": {"none": "x"}})).await.expect(422);
    event.rsvp("Ines", "").await.change("Inês", "").await.expect(200);
    event.try_rsvp("Omar", "").await.expect(409);

    assert_eq!(target.bodies(1).await[0]["data"]["response"]["name"], "Ines");
    assert_eq!([app.install.rows("webhook_deliveries"), app.install.rows("tallies WHERE hooked")], [1, 1]);
    press(&host, &page, "do=delete").await;
    assert_eq!([app.install.rows("webhook_deliveries"), app.install.rows("tallies WHERE hooked")], [0, 0]);
}

#[tokio::test]
async fn deliveries_go_with_their_response_whether_sent_or_not() {
    let ((app, host), target) = (start().await, Target::answering(200));
    let event = app.event(json!({})).await;
    add(&host, &target.url(), "").await;
    let ines = event.rsvp("Ines", "").await;
    all_settled(&app).await;
    target.answer(500);
    ines.withdraw().await;
    assert_eq!(app.install.rows("webhook_deliveries WHERE body LIKE '%Ines%'"), 2);

    event.api("DELETE", "/responses/1").await.expect(204);

    assert_eq!(app.install.rows("webhook_deliveries WHERE body LIKE '%Ines%'"), 0);
}

#[tokio::test]
async fn a_hosts_webhook_tells_only_of_what_they_may_still_see() {
    let ((app, admin), target) = (start().await, Target::answering(500));
    let (admins, admins_page) = (app.event(json!({})).await, add(&admin, &target.url(), "trigger=event.deleted").await);
    let own = app.event(json!({})).await;
    app.install.add_user("omar@example.org", &[]);
    app.install.execute(&format!("UPDATE forms SET owner_id = 2 WHERE id = {}", own.id));
    own.patch(json!({"venue": "The mill"})).await;
    let omar = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);
    let page = add(&omar, &target.url(), "").await;
    omar.get(&admins_page).await.expect(404);
    omar.post(&admins_page, &fields("do=delete")).await.expect(404);
    omar.post("/host/webhooks", &settings(&target.url(), &format!("form={}", admins.id))).await.expect(422);
    admins.rsvp("Mei", "").await;
    own.rsvp("Ines", "").await;
    shows(&omar, &page, "Retrying").await;
    omar.get(&format!("{page}?open=1")).await.says("Ines");

    app.install.execute("UPDATE forms SET owner_id = 1");
    own.patch(json!({"venue": "The barn"})).await;
    own.rsvp("Lars", "").await;
    press(&omar, &page, "again=1").await;

    shows(&omar, &page, "no longer has access").await;
    omar.get(&format!("{page}?open=1")).await.expect(200).lacks("Ines");
    assert_eq!(app.install.rows("webhook_deliveries"), 1);
}

#[tokio::test]
async fn a_webhook_for_one_event_hears_of_its_deletion_and_then_of_nothing() {
    let ((app, host), target) = (start().await, Target::answering(200));
    let event = app.event(json!({})).await;
    let page = add(&host, &target.url(), &format!("form={}", event.id)).await;

    event.api("DELETE", "").await.expect(204);
    app.event(json!({})).await.rsvp("Ines", "").await;

    assert_eq!(types(&target.bodies(1).await), ["event.deleted"]);
    assert_eq!([app.install.rows("webhook_deliveries"), app.install.rows("tallies WHERE hooked")], [1, 0]);
    host.get(&page).await.says("Its event was deleted");
}
