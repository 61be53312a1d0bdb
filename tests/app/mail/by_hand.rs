//! With no mail server, or no address, the host tells people by hand.

use super::support::*;

async fn to_tell(host: &Host, event: &Form, count: usize) -> Page {
    let (path, heading) = (event.host_path("/messages/tell"), format!("People to tell: {count} "));
    eventually(&heading, async || host.get(&path).await.words().contains(&heading)).await;
    host.get(&path).await
}

#[tokio::test]
async fn a_guest_without_an_address_gets_a_ready_text_message_and_a_tick() {
    let office = Office::start().await;
    let (event, host) = (office.event(json!({})).await, office.host().await);
    event.api("POST", "/invitations/import").body("text/csv", "Name,Phone\nOmar,+43 660 1234567\n").await.expect(200);
    let links = list(&event, &["ines"]).await;

    send(&event, "kind=invitation&to=uninvited").await;

    assert_eq!(office.recipients().await, ["ines"]);
    let page = to_tell(&host, &event, 1).await;
    for start in ["https://wa.me/436601234567?", "sms:+436601234567?"] {
        let message = fields(page.link(start).split_once('?').unwrap().1);
        assert!(message.pairs().any(|(_, text)| text.contains(&links[0]) && text.contains("Spring supper")));
    }
    let markup = page.text();
    let tick = markup.split("name=\"told\" value=\"").nth(1).unwrap().split('"').next().unwrap();
    host.post(&event.host_path("/messages/tell"), &fields(&format!("told={tick}"))).await.expect(303);
    host.get(&event.host_path("/messages/tell")).await.says("Nobody left to tell");
}

#[tokio::test]
async fn setting_a_mail_server_later_releases_no_stale_mail() {
    let mut app = TestApp::start().await;
    let (event, host) = (app.event(json!({"capacity": 1, "notify": "each"})).await, app.host().await);
    let ines = reply(&event, "ines").await;
    reply(&event, "omar").await;
    ines.withdraw().await;
    invite_crowd(&event, 2).await;
    send(&event, "kind=reminder&to=coming").await;
    to_tell(&host, &event, 4).await;
    app.server.signal("TERM");
    app.server.exit().await;

    let smtp = Smtp::new(Mood::Up);
    let app = app.another_with(&[("HEADCOUNT_SMTP_URL", &smtp.url()), ("HEADCOUNT_MAIL_FROM", SENDER)]).await;
    let office = Office { app, smtp };
    reply(&event.on(&office), "zoe").await;

    assert_eq!(office.recipients().await, ["host", "zoe"]);
    to_tell(&office.host().await, &event, 4).await;
}

#[tokio::test]
async fn what_needs_mail_says_so() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;

    for page in ["lost", "contact"] {
        get(&format!("{}/{page}", event.url())).await.says("cannot send mail");
        ask(&event, page, "name=Ines&email=ines@example.org&message=Hello").await.expect(409).says("cannot send mail");
    }
    let refusal = event.api("PATCH", "").json(&json!({"access": "verified"})).await.expect(422);
    assert!(refusal.problem("access").contains("smtp_url"));
    app.host().await.get("/host/organization").await.says("No mail server is set");
}
