//! Leaving bulk mail, and coming back.

use super::support::*;

const MESSAGE: &str = "kind=message&to=unanswered&subject=Parking&body=Come by bus";

/// Invites two guests, and unsubscribes the first as a mail program does. Returns their link.
async fn after_one_click(office: &Office, event: &Form) -> String {
    invite_crowd(event, 2).await;
    let mail = office.smtp.mail("guest01", 1).await;
    let link = mail.link("/u/");
    assert_eq!(mail.header("List-Unsubscribe"), format!("<{link}>"));
    assert_eq!(mail.header("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click");
    post(&link)
        .multipart(&fields("List-Unsubscribe=One-Click"), &[])
        .header("Sec-Fetch-Site", "cross-site")
        .await
        .expect(200);
    link
}

#[tokio::test]
async fn one_click_stops_bulk_mail_of_every_event_and_the_host_sees_why() {
    let office = Office::start().await;
    let (event, later) = (office.event(json!({})).await, office.event(json!({})).await);
    after_one_click(&office, &event).await;

    send(&event, MESSAGE).await;
    invite_crowd(&later, 2).await;

    assert_eq!(office.recipients().await, ["guest01", "guest02", "guest02", "guest02"]);
    office.host().await.get(&later.host_path("/guests")).await.says("unsubscribed");
}

#[tokio::test]
async fn undo_brings_bulk_mail_back() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    let link = after_one_click(&office, &event).await;
    let page = get(&link).await.says("You are unsubscribed").says("Undo").text();
    let action = page.split("action=\"").nth(1).unwrap().split('"').next().unwrap();

    press(&office.at(action), "").await.expect(200).lacks("You are unsubscribed");
    send(&event, MESSAGE).await;

    office.smtp.mail("guest01", 2).await.says("Come by bus");
}

#[tokio::test]
async fn someone_unsubscribed_still_gets_their_confirmation_and_hears_of_a_cancellation() {
    let office = Office::start().await;
    after_one_click(&office, &office.event(json!({})).await).await;
    let event = office.event(json!({})).await;

    reply(&event, "guest01").await;
    office.smtp.mail("guest01", 2).await.says("You’re going");
    event.patch(json!({"cancelled": true})).await;

    office.smtp.mail("guest01", 3).await.says("will not take place");
}

#[tokio::test]
async fn an_altered_link_unsubscribes_nobody() {
    let office = Office::start().await;
    invite_crowd(&office.event(json!({})).await, 1).await;
    let link = office.smtp.mail("guest01", 1).await.link("/u/");

    for altered in [&link[..link.len() - 1], &link.replace("/u/", "/u/A"), &office.at("/u/guest01@example.org")] {
        press(altered, "List-Unsubscribe=One-Click").await.expect(404);
    }

    get(&link).await.expect(200).lacks("You are unsubscribed");
}
