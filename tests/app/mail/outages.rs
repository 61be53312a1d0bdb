//! The outbox: nothing is lost, nothing waits for the mail server, and what is urgent goes first.

use std::time::{Duration, Instant};

use super::support::*;

async fn every_mail_arrives_after(mood: Mood) {
    // Longer than a request is given, so a reply that waited for the mail server would fail.
    let office = Office::with(mood, "smtp_timeout = '5m'").await;
    let event = office.event(json!({})).await;
    reply(&event, "ines").await;
    if mood == Mood::Hung {
        office.smtp.mishap().await;
    } else {
        let (host, path) = (office.host().await, event.host_path("/responses"));
        eventually("the host sees the delay", async || host.get(&path).await.words().contains("Confirmation delayed"))
            .await;
    }
    reply(&event, "omar").await;
    reply(&event, "zoe").await;
    assert_eq!((event.count("going").await, office.smtp.mails().len()), (3, 0));

    office.smtp.set(Mood::Up);

    assert_eq!(office.recipients().await, ["ines", "omar", "zoe"]);
}

#[tokio::test]
async fn replies_go_on_and_every_mail_arrives_after_the_server_was_down() {
    every_mail_arrives_after(Mood::Down).await;
}

#[tokio::test]
async fn replies_go_on_and_every_mail_arrives_after_the_server_hung() {
    every_mail_arrives_after(Mood::Hung).await;
}

#[tokio::test]
async fn replies_go_on_and_every_mail_arrives_after_the_server_said_later() {
    every_mail_arrives_after(Mood::Answering(".", "451 4.3.0 Try again")).await;
}

#[tokio::test]
async fn replies_go_on_and_every_mail_arrives_after_the_server_refused_the_sender() {
    every_mail_arrives_after(Mood::Answering("MAIL", "550 5.7.1 Not your domain")).await;
}

#[tokio::test]
async fn a_mail_cut_off_by_a_crash_is_sent_again_with_the_same_message_id() {
    let mut office = Office::with(Mood::Swallowing, "smtp_timeout = '5m'").await;
    let event = office.event(json!({})).await;
    reply(&event, "ines").await;
    let first = office.smtp.mail("ines", 1).await;
    reply(&event, "omar").await;

    office.server.signal("KILL");
    office.app.server.exit().await;
    office.smtp.set(Mood::Up);
    office.let_pass(60, "outbox", "next_try_at");
    let _restarted = office.another().await;

    assert_eq!(office.recipients().await, ["ines", "ines", "omar"]);
    assert_eq!(office.smtp.mail("ines", 2).await.header("Message-ID"), first.header("Message-ID"));
    assert_ne!(office.smtp.mail("omar", 1).await.header("Message-ID"), first.header("Message-ID"));
}

#[tokio::test]
async fn a_hung_mail_server_does_not_hold_up_a_shutdown() {
    let mut office = Office::with(Mood::Hung, "smtp_timeout = '5m'").await;
    reply(&office.event(json!({})).await, "ines").await;
    office.smtp.mishap().await;

    office.server.signal("TERM");

    assert!(office.app.server.exit().await.success());
}

#[tokio::test]
async fn a_refused_recipient_is_shown_tried_once_and_stops_nobody() {
    let office = Office::with(Mood::Answering("RCPT TO:<guest02@", "550 5.1.1 No such user"), "").await;
    let (event, host) = (office.event(json!({})).await, office.host().await);

    invite_crowd(&event, 4).await;

    assert_eq!(office.recipients().await, ["guest01", "guest03", "guest04"]);
    assert_eq!(office.smtp.state().mishaps, 1);
    host.get(&event.host_path("/guests"))
        .await
        .says("Invitation failed: 550 5.1.1 No such user")
        .says("Invitation sent");
    host.get(&event.host_path("/messages")).await.says("3 sent · 1 failed");
}

#[tokio::test]
async fn a_recipient_who_is_put_off_stops_nobody() {
    let office = Office::with(Mood::Answering("RCPT TO:<guest01@", "452 4.2.2 Mailbox full"), "").await;

    invite_crowd(&office.event(json!({})).await, 3).await;

    office.smtp.mail("guest03", 1).await;
    assert_eq!((office.smtp.inbox("guest01").len(), office.smtp.inbox("guest02").len()), (0, 1));
}

#[tokio::test]
async fn a_code_and_a_confirmation_overtake_a_bulk_send() {
    let office = Office::with(Mood::Hung, "").await;
    let (open, verified) = (office.event(json!({})).await, office.event(json!({"access": "verified"})).await);
    invite_crowd(&open, 10).await;
    office.smtp.mishap().await;

    reply(&open, "omar").await;
    ask(&verified, "verify", "email=ines@example.org").await.expect(200);
    office.smtp.set(Mood::Up);

    assert_eq!(office.recipients().await.len(), 12);
    let order: Vec<_> = office.smtp.mails().into_iter().map(|mail| mail.to).collect();
    assert_eq!(order[..2], ["ines@example.org", "omar@example.org"]);
}

#[tokio::test]
async fn a_bulk_send_keeps_to_the_rate_and_leaves_room_for_a_code() {
    let office = Office::with(Mood::Up, "mail_per_minute = 30").await;
    let event = office.event(json!({"access": "verified"})).await;
    invite_crowd(&event, 60).await;
    office.smtp.mail("guest01", 1).await;
    let began = Instant::now();
    tokio::time::sleep(Duration::from_secs(3)).await;

    ask(&event, "verify", "email=ines@example.org").await.expect(200);

    eventually("half a minute is over or the code is there", async || {
        began.elapsed() > Duration::from_secs(30) || !office.smtp.inbox("ines").is_empty()
    })
    .await;
    assert!(office.smtp.mails().len() <= 30);
    assert_eq!(office.smtp.inbox("ines").len(), 1, "the code waits for the bulk's minute to end");
}

#[tokio::test]
async fn two_instances_send_each_mail_once() {
    let office = Office::with(Mood::Hung, "mail_per_minute = 100000").await;
    let _second = office.another().await;
    let names = invite_crowd(&office.event(json!({})).await, 60).await;
    eventually("both instances are sending", async || office.smtp.state().mishaps >= 2).await;

    office.smtp.set(Mood::Up);

    assert_eq!(office.recipients().await, names);
}
