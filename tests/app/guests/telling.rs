//! The list of people to tell, which stands in for mail.

use super::*;

/// The value of each tick, in the list's order.
fn ticks(list: &Page) -> Vec<String> {
    list.text().split("name=\"told\" value=\"").skip(1).map(|rest| rest.split('"').take(1).collect()).collect()
}

async fn tick(host: &Host, event: &Form, tick: &str) {
    host.post(&event.host_path("/messages/tell"), &Fields::from_iter([("told", tick)])).await.expect(303);
}

#[tokio::test]
async fn an_invitation_is_a_ready_whatsapp_and_sms_link() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"title": "Fish & chips #2 + more"})).await);
    let okafors = event.add(OKAFORS).await;

    event.announce("kind=invitation&to=uninvited").await;

    let list = host.people_to_tell(&event, 1).await;
    let texts = [("https://wa.me/447700900123?", "text"), ("sms:+447700900123?", "body")];
    for text in texts.map(|(start, name)| query(&list.link(start)).one(name).to_string()) {
        for part in ["Dear Ada Okafor", "Fish & chips #2 + more", "6 May 2131", &okafors.url] {
            assert!(text.contains(part), "{text:?} should hold {part:?}");
        }
    }
    assert_eq!(event.listed(&["invited"]).await, json!([[true]]));
}

#[tokio::test]
async fn a_tick_takes_only_that_message_off_the_list() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    event.import("Name\nInes\nOmar\n").await;
    event.announce("kind=invitation&to=uninvited").await;
    let ticks = ticks(&host.people_to_tell(&event, 2).await);

    tick(&host, &event, &ticks[0]).await;
    tick(&host, &event, &ticks[0]).await;

    host.people_to_tell(&event, 1).await.says("Omar").lacks("Ines");
    host.page(&event.host_path("/messages")).await.says("1 to tell by hand · 1 told by hand");
    tick(&host, &event, &ticks[1]).await;
    host.people_to_tell(&event, 0).await.says("Nobody left to tell");
}

#[tokio::test]
async fn a_tick_counts_only_on_its_own_event() {
    let app = TestApp::start().await;
    let (host, event, other) = (app.host().await, app.event(json!({})).await, app.event(json!({})).await);
    host.press(&event.add_person("Ines").await, "send").await;

    tick(&host, &other, &ticks(&host.people_to_tell(&event, 1).await)[0]).await;

    host.page(&event.host_path("/messages/tell")).await.says("Ines");
}

#[tokio::test]
async fn a_reminder_leaves_the_list_once_it_is_answered_by_the_guest_or_the_host() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let (ines, omar) = (event.add_person("Ines").await, event.add_person("Omar").await);
    event.add_person("Priya").await;
    event.announce("kind=reminder&to=unanswered").await;
    host.people_to_tell(&event, 3).await;

    ines.reply("attending=no").await;
    let path = omar.host_path("/reply");
    host.post(&path, &host.page(&path).await.filled("attending=yes")).await.expect(303);

    host.people_to_tell(&event, 1).await.says("Priya").says("We’d love your reply");
}

#[tokio::test]
async fn a_revoked_invitation_leaves_the_list() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let ines = event.add_person("Ines").await;
    host.press(&ines, "send").await;
    host.people_to_tell(&event, 1).await.says(&ines.url);

    host.press(&ines, "revoke").await;

    host.page(&event.host_path("/messages/tell")).await.says("Nobody left to tell");
}

#[tokio::test]
async fn news_that_a_guest_has_not_seen_on_their_own_screen_is_on_the_list() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"capacity": 1})).await);
    let (ines, omar) = (event.rsvp("Ines", "email=ines@example.org").await, event.rsvp("Omar", "").await);
    event.patch(json!({"approval": true})).await;
    let (mei, lars) = (event.rsvp("Mei", "").await, event.rsvp("Lars", "").await);
    host.page(&event.host_path("/messages/tell")).await.says("Nobody left to tell");

    ines.withdraw().await;
    event.patch(json!({"capacity": 2})).await;
    host.decide(&event, &mei, "approve").await.expect(303);
    host.decide(&event, &lars, "refuse").await.expect(303);

    let list = host.people_to_tell(&event, 3).await.says("Omar Seat notice").says("Mei Approval").says("Lars Refusal");
    list.says(&omar.url).lacks("Ines");
}

#[tokio::test]
async fn what_cannot_work_without_mail_says_so_and_queues_nothing() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    event.rsvp("Ines", "email=ines@example.org").await;

    event.page().await.lacks("I lost my link").lacks("Message the host");
    for page in ["lost", "contact"] {
        let form = fields("name=Ines&email=ines@example.org&message=Hello");
        post(&format!("{}/{page}", event.url())).form(&form).await.says("This site cannot send mail");
    }
    event.api("PATCH", "").json(&json!({"access": "verified"})).await.expect(422).says("needs mail");

    assert_eq!(app.install.rows("outbox"), 0);
}

#[tokio::test]
async fn a_tag_narrows_a_message_to_those_who_replied() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    event.add_person("Ines").await.reply("attending=yes").await;
    event.add(OKAFORS).await.reply("attending=yes").await;

    event.announce("kind=message&to=replies&tag=Brunch&subject=Brunch&body=At+ten").await;

    host.people_to_tell(&event, 1).await.says("Ada Okafor").lacks("Ines");
}

#[tokio::test]
async fn a_double_click_sends_a_message_once() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let message = fields("do=send&kind=message&audience=to%3Dreplies&subject=Parking&body=Behind+the+hall");
    let path = event.host_path("/messages/new");

    let (first, second) = tokio::join!(host.post(&path, &message), host.post(&path, &message));

    first.expect(303);
    second.expect(303);
    assert_eq!(host.page(&event.host_path("/messages")).await.text().matches("Parking").count(), 1);
}
