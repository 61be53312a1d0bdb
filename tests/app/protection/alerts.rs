//! Budgets hold, and admins hear of each incident once.

use headcount::db::Role;

use super::*;
use crate::mail::support::{Mood, Office, invite_crowd};

async fn subjects(office: &Office, count: usize) -> Vec<String> {
    office.smtp.mail("host", count).await;
    office.smtp.inbox("host").iter().map(|mail| mail.subject()).collect()
}

/// Waits until the watch has looked again, which it shows by renewing an alert.
async fn looked_again(office: &Office) {
    office.let_pass(2, "alerts", "seen_at");
    let stale = format!("alerts WHERE NOT dismissed AND seen_at < {}", headcount::moment::Moment::now().0 - 60_000);
    eventually("the alert is renewed", async || office.install.rows(&stale) == 0).await;
}

#[tokio::test]
async fn admins_hear_once_at_80_percent_and_once_at_the_cap_of_responses() {
    let office = Office::with(Mood::Up, "responses_per_form = 5").await;
    let (_other, event) = (office.another().await, office.event(json!({"notify": "none"})).await);
    office.install.add_user("omar@example.org", &[]);
    at_once((0..4).map(|_| event.try_rsvp("Ines", ""))).await;
    assert_eq!(subjects(&office, 1).await, ["Replies to “Spring supper”: the budget is 80% used"]);

    let last = event.rsvp("Zoë", "").await;
    event.try_rsvp("Tim", "").await.expect(409);

    office.smtp.mail("host", 2).await.says("is used up").says("responses_per_form");
    last.change("Zoë Roth", "").await.expect(200);
    looked_again(&office).await;
    assert_eq!(office.recipients().await, ["host", "host"]);
    let admin = office.host().await;
    admin.get("/host").await.says("the budget is used up").lacks("80%");
    Host::from(&office.url, office.try_sign_in("omar@example.org", PASSWORD).await).get("/host").await.lacks("budget");
    admin.post("/host/protection", &fields("dismiss=2")).await.expect(303);
    admin.get("/host").await.lacks("budget");
}

#[tokio::test]
async fn mail_over_the_budget_waits_and_leaves_the_next_day() {
    let office = Office::with(Mood::Up, "mail_per_day = 5").await;
    let (_other, event) = (office.another().await, office.event(json!({})).await);
    let to_guests = || office.smtp.mails().iter().filter(|mail| mail.to.starts_with("guest")).count();

    let guests = invite_crowd(&event, 8).await;

    let is_told = || office.smtp.inbox("host").iter().any(|mail| mail.subject().contains("is used up"));
    eventually("the admin is told", async || is_told() && to_guests() >= 5).await;
    looked_again(&office).await;
    assert_eq!((to_guests(), office.install.rows("outbox WHERE state = 'queued'")), (5, 3));
    office.let_pass(25 * 60, "mail_hours", "hour");
    assert_eq!(office.recipients().await[..8], guests);
}

#[tokio::test]
async fn with_storage_used_up_a_guest_keeps_their_answers_and_can_still_withdraw() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let ines = event.rsvp("Ines", "").await;
    let full = app.another_with(&[("HEADCOUNT_STORAGE", "1KiB")]).await;

    let refused = event.on(&full).submit(&fields("name=Omar&attending=yes")).await.expect(409).says("no room");

    assert_eq!(refused.filled("").one("name"), "Omar");
    post(&full.at(&format!("/r/{}/withdraw", ines.token()))).await.expect(303);
    full.host().await.get("/host").await.says("Stored data: the budget is used up");
}

#[tokio::test]
async fn a_flood_is_one_alert_that_names_its_source() {
    let office = Office::with(Mood::Up, "trusted_proxies = '127.0.0.1'").await;
    let event = office.event(json!({})).await;
    let flood = || (0..275).map(|_| post(&format!("{}/lost", event.url())).form(&fields("email=zoe@example.org")));

    for _ in 0..4 {
        at_once(flood().map(|request| request.accept_json().forwarded_for("198.51.100.7"))).await;
    }

    office.smtp.mail("host", 1).await.says("A flood of requests").says("198.51.100.7");
    looked_again(&office).await;
    assert_eq!(office.recipients().await, ["host"]);
}

#[tokio::test]
async fn a_window_that_fails_open_is_told() {
    let office = Office::start().await;
    let event = office.event(json!({"notify": "none"})).await;
    let mut window = office.install.lock(Role::Window);
    window.execute("ALTER TABLE rate_limit_hits RENAME COLUMN cost TO broken").unwrap();
    window.commit().unwrap();

    event.rsvp("Ines", "").await;

    assert_eq!(subjects(&office, 1).await, ["The rate-limit window is failing open"]);
    office.host().await.get("/host/protection").await.says("Failing open");
}

#[tokio::test]
async fn forwarded_requests_from_an_untrusted_private_peer_name_the_setting() {
    let office = Office::start().await;

    at_once((0..10).map(|_| get(&office.at("/sign-in")).forwarded_for("198.51.100.7"))).await;

    office.smtp.mail("host", 1).await.says("add 127.0.0.1 to the setting trusted_proxies");
    office.host().await.get("/host").await.says("A proxy is not trusted");
}

#[tokio::test]
async fn the_last_of_the_mail_budget_is_kept_for_codes() {
    let office = Office::with(Mood::Up, "mail_per_day = 20").await;
    let event = office.event(json!({"access": "verified"})).await;
    invite_crowd(&event, 22).await;
    office.smtp.mail("guest19", 1).await;

    crate::mail::support::ask(&event, "verify", "email=ines@example.org").await.expect(200);

    assert_eq!(office.smtp.mail("ines", 1).await.code().len(), 6);
    assert!(office.smtp.inbox("guest20").is_empty());
}
