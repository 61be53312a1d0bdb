//! Reminders, messages and notices of change: who gets them is decided when they go out.

use jiff::{Timestamp, ToSpan};

use super::support::*;

/// A local time in UTC.
fn in_hours(hours: i64) -> String {
    (Timestamp::now() + hours.hours()).strftime("%Y-%m-%dT%H:%M").to_string()
}

async fn event_in_two_days(office: &Office) -> Form {
    office.event(json!({"starts_at": in_hours(48), "time_zone": "UTC"})).await
}

async fn forget_mail(office: &Office) {
    office.settle().await;
    office.smtp.state().mails.clear();
}

#[tokio::test]
async fn a_reminder_goes_to_those_who_have_not_replied_by_its_time() {
    let office = Office::start().await;
    let event = event_in_two_days(&office).await;
    let links = list(&event, &["ines", "omar"]).await;
    send(&event, &format!("kind=reminder&to=unanswered&send_at={}", in_hours(24))).await;
    assert!(office.recipients().await.is_empty());
    press(&links[0], "name=Ines&attending=no").await.expect(303);
    list(&event, &["zoe"]).await;
    forget_mail(&office).await;

    office.let_pass(24 * 60, "mailings", "send_at");

    assert_eq!(office.recipients().await, ["omar", "zoe"]);
    assert_eq!(office.smtp.mail("omar", 1).await.link("/i/"), links[1]);
}

#[tokio::test]
async fn a_reminder_goes_to_those_going_by_its_time_and_offers_a_way_out() {
    let office = Office::start().await;
    let event = event_in_two_days(&office).await;
    let ines = reply(&event, "ines").await;
    send(&event, &format!("kind=reminder&to=replies&status=going&send_at={}", in_hours(24))).await;
    ines.withdraw().await;
    let omar = reply(&event, "omar").await;
    event.rsvp("Zoe", "email=zoe@example.org&attending=maybe").await;
    forget_mail(&office).await;

    office.let_pass(24 * 60, "mailings", "send_at");

    assert_eq!(office.recipients().await, ["omar"]);
    let way_out = get(&office.smtp.mail("omar", 1).await.says("I can’t come").link("withdraw")).await.expect(200);
    assert!(way_out.text().contains(&format!("{}/withdraw\"", omar.token())));
    assert_eq!(omar.status().await, "going");
}

#[tokio::test]
async fn a_reminder_held_up_by_the_server_skips_whoever_replies_meanwhile() {
    let office = Office::with(Mood::Hung, "").await;
    let event = office.event(json!({})).await;
    let links = list(&event, &["ines", "omar"]).await;
    send(&event, "kind=reminder&to=unanswered").await;
    office.smtp.mishap().await;

    press(&links[0], "name=Ines&attending=yes").await.expect(303);
    office.smtp.set(Mood::Up);

    office.settle().await;
    let reminders = office.smtp.mails().into_iter().filter(|mail| mail.subject().contains("love your reply"));
    assert_eq!(reminders.map(|mail| mail.to).collect::<Vec<_>>(), ["omar@example.org"]);
}

#[tokio::test]
async fn no_reminder_goes_out_after_the_event_or_its_cancellation() {
    for change in [json!({"starts_at": in_hours(-48)}), json!({"cancelled": true})] {
        let office = Office::start().await;
        let event = event_in_two_days(&office).await;
        reply(&event, "ines").await;
        send(&event, &format!("kind=reminder&to=coming&send_at={}", in_hours(24))).await;
        event.patch(change).await;
        office.let_pass(24 * 60, "mailings", "send_at");

        office.settle().await;

        assert!(office.smtp.mails().iter().all(|mail| !mail.subject().contains("reminder")));
        assert_eq!(office.install.rows("mailings WHERE NOT done"), 0);
    }
}

#[tokio::test]
async fn a_message_goes_to_the_guests_that_its_preview_counted() {
    let office = Office::start().await;
    let questions = json!([{"key": "diet", "kind": "radio", "label": "Diet", "options": options(&["Vegan", "Fish"])}]);
    let (event, host) = (office.event(json!({"questions": questions})).await, office.host().await);
    for (name, diet) in [("ines", "vegan"), ("omar", "fish"), ("zoe", "vegan")] {
        event.rsvp(name, &format!("email={name}@example.org&diet={diet}")).await;
    }
    forget_mail(&office).await;
    let path = event.host_path("/messages/new");
    let page = host.get(&format!("{path}?kind=message&to=replies&answer=diet:is:vegan")).await;
    let message = |button| page.edited("audience", &format!("subject=The menu&body=It is lentils.&do={button}"));
    host.post(&path, &message("preview")).await.expect(200).says("2 by mail").says("It is lentils.");
    assert!(office.recipients().await.is_empty());

    host.post(&path, &message("send")).await.expect(303);

    assert_eq!(office.recipients().await, ["ines", "zoe"]);
    assert_eq!(office.smtp.mail("zoe", 1).await.says("It is lentils.").lacks("ines@").subject(), "The menu");
}

#[tokio::test]
async fn guests_hear_of_a_move_only_if_the_host_asks_and_always_of_a_cancellation() {
    let office = Office::start().await;
    let event = office.event(json!({"venue": "Parish hall"})).await;
    reply(&event, "ines").await;
    event.rsvp("Omar", "email=omar@example.org&attending=no").await;
    forget_mail(&office).await;
    event.patch(json!({"description": "Bring a spoon.", "tell_guests": true})).await;
    event.patch(json!({"venue": "The parish hall"})).await;
    assert!(office.recipients().await.is_empty());

    event.patch(json!({"venue": "The barn", "tell_guests": true})).await;
    office.smtp.mail("ines", 1).await.says("The barn");
    event.patch(json!({"cancelled": true, "cancel_message": "The roof leaks."})).await;

    assert_eq!(office.recipients().await, ["ines", "ines"]);
    let cancelled = office.smtp.mail("ines", 2).await.says("The roof leaks.");
    assert!(cancelled.part("calendar").unwrap().contains("METHOD:CANCEL") && cancelled.raw.contains("method=CANCEL"));
}
