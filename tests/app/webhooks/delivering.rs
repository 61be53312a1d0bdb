//! Signatures, retries, the log, and several instances.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use openssl::{hash::MessageDigest, pkey::PKey, sign::Signer};

use super::target::Received;
use super::*;

async fn secret(host: &Host, page: &str) -> String {
    host.get(page).await.text().split("whsec_").nth(1).unwrap().split('"').next().unwrap().into()
}

fn is_signed(received: &Received, secret: &str) -> bool {
    let key = PKey::hmac(&STANDARD.decode(secret).unwrap()).unwrap();
    let signed = [received.header("webhook-id"), received.header("webhook-timestamp"), &received.body].join(".");
    let signature = Signer::new(MessageDigest::sha256(), &key).unwrap().sign_oneshot_to_vec(signed.as_bytes()).unwrap();
    received.header("webhook-signature") == format!("v1,{}", STANDARD.encode(signature))
}

#[tokio::test]
async fn a_test_is_signed_logged_and_sent_again_under_its_id_with_a_new_secret() {
    let ((_app, host), target) = (start().await, Target::answering(200));
    let page = add(&host, &target.url(), "").await;
    let old = secret(&host, &page).await;

    press(&host, &page, "do=test").await;
    shows(&host, &page, "test Delivered").await;
    press(&host, &page, "do=renew").await;
    press(&host, &page, "again=1").await;

    let (received, new) = (target.received(2).await, secret(&host, &page).await);
    assert!(is_signed(&received[0], &old) && is_signed(&received[1], &new) && !is_signed(&received[1], &old));
    assert_eq!(
        (received[0].header("webhook-id"), &received[0].body),
        (received[1].header("webhook-id"), &received[1].body)
    );
}

#[tokio::test]
async fn a_failure_is_tried_again_until_it_passes_or_the_tries_run_out() {
    let ((app, host), target) = (start().await, Target::answering(503));
    let page = add(&host, &target.url(), "").await;
    press(&host, &page, "do=test").await;
    shows(&host, &page, "503 Service Unavailable Next try").await;

    target.answer(200);
    shows(&host, &page, "Delivered").await;
    target.answer(500);
    app.install.execute("UPDATE webhook_deliveries SET attempts = 9, next_try_at = 1");

    shows(&host, &page, "test Failed").await;
    host.get(&page).await.says("10 attempts").lacks("Next try");
}

#[tokio::test]
async fn a_target_that_is_gone_is_paused_until_its_host_resumes() {
    let ((app, host), target) = (start().await, Target::answering(410));
    let event = app.event(json!({})).await;
    let page = add(&host, &target.url(), "").await;
    event.rsvp("Ines", "").await;
    shows(&host, &page, "so the webhook was paused").await;

    event.rsvp("Omar", "").await;
    target.answer(200);
    press(&host, &page, "do=resume").await;

    shows(&host, &page, "Delivered").await;
    assert_eq!(app.install.rows("webhook_deliveries"), 1);
}

#[tokio::test]
async fn two_instances_send_each_delivery_once_while_another_target_hangs() {
    let ((app, host), slow, quick) = (start().await, Target::answering(NO_ANSWER), Target::answering(200));
    let (other, event) = (app.another().await, app.event(json!({})).await);
    add(&host, &slow.url(), "").await;
    add(&host, &quick.url(), "").await;

    let events = [event.on(&app), event.on(&other)];
    at_once((0..30).map(|guest| events[guest % 2].try_rsvp("Ines", ""))).await;

    eventually("the quick one has all", async || app.install.rows("webhook_deliveries WHERE delivered") == 30).await;
    let received = quick.received(30).await;
    let ids: HashSet<_> = received.iter().map(|delivery| delivery.header("webhook-id")).collect();
    assert_eq!((received.len(), ids.len()), (30, 30));
    assert!(slow.received(1).await.len() < 30);
}

#[tokio::test]
async fn what_a_dead_instance_was_sending_goes_once_its_lease_is_over() {
    let ((mut app, host), target) = (start().await, Target::answering(NO_ANSWER));
    press(&host, &add(&host, &target.url(), "").await, "do=test").await;
    target.received(1).await;
    app.server.signal("KILL");
    app.server.exit().await;
    target.answer(200);

    app.install.execute("UPDATE webhook_deliveries SET next_try_at = next_try_at - 60000");
    let heir = app.another().await;

    all_settled(&heir).await;
    let received = target.received(2).await;
    assert_eq!(received[0].header("webhook-id"), received[1].header("webhook-id"));
}
