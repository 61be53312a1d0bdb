//! Proving an address with a mailed code or link.

use super::support::*;

async fn verifying() -> (Office, Form) {
    let office = Office::start().await;
    let event = office.event(json!({"access": "verified"})).await;
    (office, event)
}

async fn request(office: &Office, event: &Form, name: &str) -> Mail {
    let earlier = office.smtp.inbox(name).len();
    ask(event, "verify", &format!("email={name}@example.org")).await.expect(200);
    office.smtp.mail(name, earlier + 1).await
}

fn enter(event: &Form, name: &str, code: &str) -> Request {
    ask(event, "verify", &format!("email={name}@example.org&code={code}"))
}

fn wrong(code: &str, offset: u32) -> String {
    format!("{:06}", (code.parse::<u32>().unwrap() + offset) % 1_000_000)
}

#[tokio::test]
async fn a_code_works_once_and_lets_that_device_reply_as_that_address() {
    let (office, event) = verifying().await;
    let code = request(&office, &event, "ines").await.code();
    enter(&event, "omar", &code).await.expect(422);

    let cookie = enter(&event, "ines", &code).await.expect(303).cookie();

    enter(&event, "ines", &code).await.expect(422);
    event.try_rsvp("Ines", "email=omar@example.org").header("Cookie", &cookie).await.expect(201);
    assert_eq!(event.each("email").await, ["ines@example.org"]);
}

#[tokio::test]
async fn the_fifth_try_still_counts() {
    let (office, event) = verifying().await;
    let code = request(&office, &event, "ines").await.code();

    let pages = at_once((1..=4).map(|offset| enter(&event, "ines", &wrong(&code, offset)))).await;

    assert_eq!(count_status(&pages, 422), 4);
    enter(&event, "ines", &code).await.expect(303);
}

#[tokio::test]
async fn twenty_wrong_codes_at_once_on_two_instances_end_the_code_but_not_its_link() {
    let (office, event) = verifying().await;
    let mail = request(&office, &event, "ines").await;
    let second = office.another().await;
    let events = [event.clone(), event.on(&second)];

    let tries = (1..=20).map(|offset| enter(&events[offset as usize % 2], "ines", &wrong(&mail.code(), offset)));

    assert_eq!(count_status(&at_once(tries).await, 422), 20);
    assert_eq!(enter(&event, "ines", &mail.code()).await.expect(422).cookie(), "");
    assert_ne!(press(&mail.link("/v/"), "").await.expect(303).cookie(), "");
}

#[tokio::test]
async fn one_code_entered_five_times_at_once_lets_in_one() {
    let (office, event) = verifying().await;
    let code = request(&office, &event, "ines").await.code();

    let pages = at_once((0..5).map(|_| enter(&event, "ines", &code))).await;

    assert_eq!((count_status(&pages, 303), count_status(&pages, 422)), (1, 4));
}

#[tokio::test]
async fn a_code_and_its_link_last_ten_minutes() {
    let (office, event) = verifying().await;
    let (early, late) = (request(&office, &event, "ines").await, request(&office, &event, "omar").await);

    office.let_pass(8, "verifications", "expires_at");
    enter(&event, "ines", &early.code()).await.expect(303);
    office.let_pass(2, "verifications", "expires_at");

    enter(&event, "omar", &late.code()).await.expect(422);
    assert_eq!(press(&late.link("/v/"), "").await.expect(404).cookie(), "");
}

#[tokio::test]
async fn a_strangers_requests_are_limited_and_leave_the_first_code_valid() {
    let (office, event) = verifying().await;
    let code = request(&office, &event, "ines").await.code();

    let pages = at_once((0..8).map(|_| ask(&event, "verify", "email=INES@example.org"))).await;

    assert_eq!((count_status(&pages, 200), count_status(&pages, 429)), (4, 4));
    assert_eq!(office.recipients().await, ["ines"; 5]);
    enter(&event, "ines", &code).await.expect(303);
}

#[tokio::test]
async fn a_guest_whose_allowance_a_stranger_used_up_gets_in_by_the_newest_link() {
    let (office, event) = verifying().await;
    for _ in 0..5 {
        ask(&event, "verify", "email=ines@example.org").await.expect(200);
    }
    let link = office.smtp.mail("ines", 5).await.link("/v/");
    office.let_pass(30, "verifications", "expires_at");
    get(&link).await.expect(404);

    ask(&event, "verify", "email=ines@example.org").await.expect(429).says("Open the link in the newest one");

    press(&link, "").await.expect(303);
}

#[tokio::test]
async fn one_address_can_ask_for_mail_to_twenty_inboxes() {
    let (_office, event) = verifying().await;

    let pages = at_once((0..23).map(|number| ask(&event, "verify", &format!("email=guest{number}@example.org")))).await;

    assert_eq!((count_status(&pages, 200), count_status(&pages, 429)), (20, 3));
}

#[tokio::test]
async fn a_code_that_expired_in_the_outbox_is_not_sent() {
    let (office, event) = verifying().await;
    office.smtp.set(Mood::Hung);
    ask(&event, "verify", "email=ines@example.org").await.expect(200);
    office.smtp.mishap().await;

    office.let_pass(10, "verifications", "expires_at");
    ask(&event, "verify", "email=omar@example.org").await.expect(200);
    office.smtp.set(Mood::Up);

    assert_eq!(office.recipients().await, ["omar"]);
}
