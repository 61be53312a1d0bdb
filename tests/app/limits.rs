//! The floor, the sliding window, and whose address a request counts against.

use std::time::Duration;

use headcount::db::Role;
use headcount::moment::Moment;

use crate::support::*;

/// One reply an hour from an address, which a test names through a trusted proxy.
const HOURLY: &str = "trusted_proxies = '127.0.0.1'\n[limits.submit]\nmin_interval = '1h'\n";

#[tokio::test]
async fn two_processes_admit_exactly_the_windows_twenty() {
    let app = TestApp::with("[limits]\nstore_timeout = '60s'\nsubmit.min_interval = '0s'").await;
    let other = app.another().await;
    let event = app.event(json!({})).await;
    let doors = [event.on(&app), event.on(&other)];

    let pages = at_once((0..200).map(|number| doors[number % 2].try_rsvp(&format!("Guest {number}"), ""))).await;

    assert_eq!((count_status(&pages, 201), count_status(&pages, 429)), (20, 180));
    assert_eq!(event.responses().await.len(), 20);
}

#[tokio::test]
async fn a_refusal_says_when_to_come_back() {
    let app =
        TestApp::with("[limits]\nstore_timeout = '60s'\nsubmit = { min_interval = '0s', max = 2, window = '1h' }")
            .await;
    let event = app.event(json!({})).await;
    let start = Moment::now().0 / 1000;
    let in_an_hour = || start + 3600..=Moment::now().0 / 1000 + 3601;

    for remaining in [1, 0] {
        let accepted = event.try_rsvp("Ines", "").await.expect(201);
        assert_eq!((accepted.number("X-RateLimit-Limit"), accepted.number("X-RateLimit-Remaining")), (2, remaining));
        assert!(in_an_hour().contains(&accepted.number("X-RateLimit-Reset")));
    }
    let refused = event.try_rsvp("Omar", "").await.expect(429);

    let wait = refused.number("Retry-After");
    assert!((3000..=3600).contains(&wait), "{wait}");
    assert_eq!(refused.json(), json!({"error": "Too many requests", "retryAfter": wait}));
    assert_eq!((refused.number("X-RateLimit-Limit"), refused.number("X-RateLimit-Remaining")), (2, 0));
    assert!(in_an_hour().contains(&refused.number("X-RateLimit-Reset")));
}

#[tokio::test]
async fn a_limited_guest_gets_the_form_back_and_passes_after_the_wait() {
    let app =
        TestApp::with("[limits]\nstore_timeout = '60s'\nsubmit = { min_interval = '0s', max = 1, window = '2s' }")
            .await;
    let event = app.event(json!({})).await;
    let forms = [event.page().await, event.page().await].map(|page| page.filled("name=Omar&attending=maybe"));
    let pages = at_once(forms.iter().map(|form| event.submit(form))).await;
    let refused = pages.iter().find(|page| page.status == 429).unwrap();

    tokio::time::sleep(Duration::from_secs(refused.number("Retry-After") as u64)).await;
    event.submit(&refused.filled("")).await.expect(303);

    assert_eq!(event.each("name").await, ["Omar", "Omar"]);
    assert_eq!(event.count("maybe").await, 2);
}

#[tokio::test]
async fn an_invalid_try_spends_none_of_the_allowance() {
    let app = TestApp::with(HOURLY).await;
    let event = app.event(json!({})).await;
    event.try_rsvp("Ines", "email=ines").await.expect(422);

    let corrected = event.try_rsvp("Ines", "email=ines@example.org").await.expect(201);

    assert_eq!(corrected.number("X-RateLimit-Remaining"), 19);
}

#[tokio::test]
async fn each_form_and_each_private_link_has_an_allowance_of_its_own() {
    let app = TestApp::with(HOURLY).await;
    let (event, poll) = (app.event(json!({})).await, app.form(json!({})).await);
    let ines = event.rsvp("Ines", "").await;
    event.try_rsvp("Omar", "").await.expect(429);

    poll.send("").await.expect(201);
    ines.change("Ines Roth", "").await.expect(200);
    event.api("POST", "/responses").form(&fields("name=Omar&attending=yes")).await.expect(201);
}

#[tokio::test]
async fn each_api_key_has_an_allowance_of_its_own() {
    let app = TestApp::with("[limits]\nstore_timeout = '60s'\napi_key = { max = 2, window = '1h' }").await;
    let event = app.event(json!({})).await;
    let other_key = app.install.add_user("omar@example.org", &["--admin"]);

    assert_eq!(event.api("GET", "").await.expect(200).number("X-RateLimit-Remaining"), 0);

    assert!(event.api("GET", "").await.expect(429).number("Retry-After") >= 1);
    get(&app.at(&format!("/api/v1/events/{}", event.slug))).bearer(&other_key).await.expect(200);
}

#[tokio::test]
async fn the_window_outlives_a_restart() {
    let mut app = TestApp::with("[limits]\nstore_timeout = '60s'\nsubmit.max = 1").await;
    let event = app.event(json!({})).await;
    event.rsvp("Ines", "").await;
    app.server.signal("KILL");
    app.server.exit().await;

    let restarted = app.another().await;

    event.on(&restarted).try_rsvp("Omar", "").await.expect(429);
}

async fn guests_get_in_and_the_floor_refuses(event: &Form) {
    for address in ["192.0.2.1", "192.0.2.2", "192.0.2.3"] {
        event.try_rsvp("Omar", "").forwarded_for(address).await.expect(201);
        event.try_rsvp("Zoë", "").forwarded_for(address).await.expect(429);
    }
    assert_eq!(event.responses().await.len(), 3);
}

#[tokio::test]
async fn with_the_window_broken_guests_get_in_and_the_floor_refuses() {
    let app = TestApp::with(HOURLY).await;
    let event = app.event(json!({})).await;
    let mut window = app.install.lock(Role::Window);
    window.execute("ALTER TABLE rate_limit_hits RENAME COLUMN cost TO broken").unwrap();
    window.commit().unwrap();

    guests_get_in_and_the_floor_refuses(&event).await;

    assert!(app.server.log().contains("failing open"), "the fault is logged");
}

#[tokio::test]
async fn with_the_window_hung_guests_get_in_and_the_floor_refuses() {
    let app = TestApp::with(HOURLY).await;
    let event = app.event(json!({})).await;
    let _hung = app.install.lock(Role::Window);

    guests_get_in_and_the_floor_refuses(&event).await;

    assert!(app.server.log().contains("store_timeout"), "the fault is logged");
}

#[tokio::test]
async fn while_the_window_is_out_each_instance_counts_alone() {
    let app = TestApp::with("[limits]\nstore_timeout = '50ms'\nsubmit = { min_interval = '0s', max = 3 }").await;
    let event = app.event(json!({})).await;
    let _hung = app.install.lock(Role::Window);

    let pages = at_once((0..10).map(|number| event.try_rsvp(&format!("Guest {number}"), ""))).await;

    assert_eq!((count_status(&pages, 201), count_status(&pages, 429)), (3, 7));
}

#[tokio::test]
async fn a_direct_client_cannot_choose_its_address() {
    let app = TestApp::with("[limits.submit]\nmin_interval = '1h'").await;
    let event = app.event(json!({})).await;
    event.try_rsvp("Ines", "").forwarded_for("192.0.2.1").await.expect(201);

    for (header, claim) in
        [("X-Forwarded-For", "192.0.2.2"), ("X-Real-IP", "192.0.2.3"), ("Forwarded", "for=192.0.2.4")]
    {
        event.try_rsvp("Omar", "").header(header, claim).await.expect(429);
    }
}

#[tokio::test]
async fn behind_a_trusted_proxy_only_the_address_that_it_saw_counts() {
    let app = TestApp::with(HOURLY).await;
    let event = app.event(json!({})).await;

    for (forwarded, status) in [
        ("192.0.2.1", 201),
        ("203.0.113.9, 192.0.2.1", 429),
        ("192.0.2.1, 192.0.2.2", 201),
        ("2001:db8:0:1::1", 201),
        ("2001:db8:0:1::2", 429),
        ("2001:db8:0:2::1", 201),
    ] {
        assert_eq!(event.try_rsvp("Ines", "").forwarded_for(forwarded).await.status, status, "{forwarded}");
    }
}
