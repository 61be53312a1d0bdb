//! What a guest is sent about their own reply, and what a stranger cannot make of that.

use super::support::*;

#[tokio::test]
async fn a_confirmation_has_the_private_link_and_the_calendar_file() {
    let office = Office::start().await;
    let event = office.event(json!({"title": "Fish & <chips>", "venue": "Parish hall"})).await;

    let ines = reply(&event, "ines").await;

    let mail = office.smtp.mail("ines", 1).await.says("Parish hall").says("Fish & <chips>");
    assert_eq!(mail.subject(), "You’re going: Fish & <chips>");
    assert_eq!(mail.link("/r/"), ines.url);
    assert!(mail.html().contains("Parish hall") && !mail.html().contains("<chips>"));
    let calendar = mail.part("calendar").unwrap();
    assert!(calendar.contains("SUMMARY:Fish & <chips>\n") && calendar.contains("LOCATION:Parish hall\n"), "{calendar}");
    let method = calendar.lines().find_map(|line| line.strip_prefix("METHOD:")).unwrap();
    assert!(mail.raw.contains(&format!("method={method}")));
    assert_eq!(mail.header("List-Unsubscribe"), "");
}

#[tokio::test]
async fn no_mail_to_a_guest_holds_a_word_that_was_typed_into_the_form() {
    let office = Office::start().await;
    let questions = json!([{"key": "note", "kind": "long_text", "label": "Anything else?"}]);
    let event = office.event(json!({"max_guests": 1, "questions": questions})).await;
    event.rsvp("Buy pills", "email=Cheap pills <ines@example.org>&guests=More pills&note=pills.example").await;
    office.settle().await;

    ask(&event, "lost", "email=Cheap pills <ines@example.org>").await.expect(200);
    send(&event, "kind=reminder&to=coming").await;
    send(&event, "kind=message&to=coming&subject=Parking&body=Come by bus").await;
    office.settle().await;
    event.patch(json!({"cancelled": true})).await;

    assert_eq!(office.recipients().await, ["ines"; 5]);
    for mail in office.smtp.mails() {
        mail.lacks("pills");
    }
}

#[tokio::test]
async fn five_identical_posts_at_once_cause_one_mail() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    let form = event.page().await.filled("name=Ines&email=ines@example.org&attending=yes");

    let pages = at_once((0..5).map(|_| event.submit(&form))).await;

    assert_eq!(count_status(&pages, 303), 5);
    assert_eq!(office.recipients().await, ["ines"]);
}

#[tokio::test]
async fn a_refused_reply_causes_no_mail() {
    let office = Office::start().await;
    let event = office.event(json!({"capacity": 1, "waitlist": false})).await;
    reply(&event, "ines").await;

    event.try_rsvp("Omar", "email=omar@example.org").await.expect(409);

    assert_eq!(office.recipients().await, ["ines"]);
}

#[tokio::test]
async fn a_waiting_guest_gets_the_calendar_file_only_with_their_seat() {
    let office = Office::start().await;
    let event = office.event(json!({"capacity": 1})).await;
    let (ines, omar) = (reply(&event, "ines").await, reply(&event, "omar").await);
    let waiting = office.smtp.mail("omar", 1).await.says("waitlist");

    ines.withdraw().await;

    let seated = office.smtp.mail("omar", 2).await.says("You have a seat");
    assert_eq!((waiting.part("calendar").is_some(), seated.part("calendar").is_some()), (false, true));
    assert_eq!(seated.link("/r/"), omar.url);
}

#[tokio::test]
async fn confirmations_past_the_limit_of_one_inbox_wait_and_refuse_no_reply() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;

    for name in ["ines"; 7].into_iter().chain(["omar"]) {
        reply(&event, name).await;
    }

    assert_eq!(office.recipients().await, ["ines", "ines", "ines", "ines", "ines", "omar"]);
    assert_eq!(office.install.rows("outbox WHERE state = 'queued' AND recipient = 'ines@example.org'"), 2);
}

#[tokio::test]
async fn an_invitation_lifts_no_limit_on_mail_to_someone_elses_inbox() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    let invitation = list(&event, &["ines"]).await.remove(0);
    let answer = |attending| format!("name=Ines&email=omar@example.org&attending={attending}");
    let ines = event.guest(press(&invitation, &answer("yes")).await.expect(303));

    for attending in ["no", "yes"].repeat(4) {
        press(&ines.url, &answer(attending)).await.expect(303);
    }

    office.settle().await;
    assert!(!office.smtp.mails().is_empty() && office.smtp.inbox("omar").len() <= 5, "{:?}", office.recipients().await);
}

#[tokio::test]
async fn a_waiting_confirmation_never_goes_to_an_address_that_was_corrected() {
    let office = Office::with(Mood::Down, "").await;
    let event = office.event(json!({})).await;
    let ines = reply(&event, "inez").await;

    ines.change("Ines", "email=ines@example.org").await.expect(200);
    // A mail that is being tried has its words already.
    let delayed = "outbox WHERE last_error <> '' AND recipient = 'ines@example.org'";
    eventually("the second confirmation is tried", async || office.install.rows(delayed) == 1).await;
    office.smtp.set(Mood::Up);

    assert_eq!(office.recipients().await, ["ines"]);
}

#[tokio::test]
async fn the_sender_is_one_mailbox_with_the_organizations_name() {
    let office = Office::start().await;
    office.host().await.post("/host/organization", &fields("organization=St Mary's, Zürich")).await.expect(303);

    reply(&office.event(json!({})).await, "ines").await;

    let mail = office.smtp.mail("ines", 1).await;
    assert_eq!(mail.senders(), [("St Mary's, Zürich".into(), SENDER.into())]);
    assert!(mail.raw.is_ascii() && mail.header("Message-ID").ends_with("@example.org>"), "{}", mail.raw);
}
