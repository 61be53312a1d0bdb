//! Mail to hosts: replies, the digest, a new password, and the admin's test.

use super::support::*;

#[tokio::test]
async fn a_host_hears_of_each_reply_or_of_none() {
    let office = Office::start().await;

    office.event(json!({"notify": "each"})).await.rsvp("Ines", "").await;
    office.event(json!({"notify": "none"})).await.rsvp("Omar", "").await;
    office.settle().await;
    office.let_pass(24 * 60, "outbox", "next_try_at");

    assert_eq!(office.recipients().await, ["host"]);
    office.smtp.mail("host", 1).await.says("Ines").lacks("Omar");
}

#[tokio::test]
async fn a_digest_gathers_the_replies_of_a_day() {
    let office = Office::start().await;
    let event = office.event(json!({"notify": "digest"})).await;
    event.rsvp("Ines", "").await;
    event.rsvp("Omar", "attending=no").await;
    assert!(office.recipients().await.is_empty());

    office.let_pass(24 * 60, "outbox", "next_try_at");

    assert_eq!(office.recipients().await, ["host"]);
    office.smtp.mail("host", 1).await.says("2 new or changed replies").says("Ines: going").says("Omar: declined");
}

#[tokio::test]
async fn a_mailed_link_sets_a_new_password_once_and_ends_earlier_sign_ins() {
    let office = Office::start().await;
    let before = office.host().await;
    let pages =
        at_once(["zoe", "host"].map(|name| press(&office.at("/reset"), &format!("email={name}@example.org")))).await;
    assert!(pages[0].status == 200 && pages[0].body == pages[1].body);
    assert_eq!(office.recipients().await, ["host"]);
    let link = office.smtp.mail("host", 1).await.link("/reset/");

    press(&link, "password=another long password").await.expect(303);

    press(&link, "password=a third long password").await.expect(404);
    office.try_sign_in(ADMIN, "another long password").await.expect(303);
    assert_ne!(office.try_sign_in(ADMIN, PASSWORD).await.status, 303);
    assert_ne!(before.get("/host").await.status, 200);
}

#[tokio::test]
async fn the_admins_test_shows_the_servers_own_error_or_arrives() {
    let office = Office::with(Mood::Answering("MAIL", "550 5.7.1 Verify your domain first"), "").await;
    let host = office.host().await;
    host.post("/host/organization", &fields("do=test")).await.says("550 5.7.1 Verify your domain first");

    office.smtp.set(Mood::Up);

    host.post("/host/organization", &fields("do=test")).await.says("took a test");
    assert_eq!(office.recipients().await, ["host"]);
}
