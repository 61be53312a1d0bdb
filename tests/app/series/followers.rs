//! Asking to hear of future events, and the mail that follows.

use crate::mail::support::*;

fn ask_for(office: &Office, name: &str) -> Request {
    press(&office.at("/follow"), &format!("email={name}@example.org"))
}

async fn follow(office: &Office, name: &str) {
    let earlier = office.smtp.inbox(name).len();
    ask_for(office, name).await.expect(200);
    press(&office.smtp.mail(name, earlier + 1).await.link("/follow/"), "").await.says("You’re on the list");
}

async fn announce(office: &Office, typed: &str) {
    office.host().await.post("/host/followers", &fields(&format!("{typed}&do=send"))).await.expect(303);
    eventually("its jobs are written", async || office.install.rows("announcements WHERE last_follower > 0") == 0)
        .await;
}

#[tokio::test]
async fn only_the_button_behind_the_mailed_link_makes_a_follower() {
    let office = Office::start().await;
    let typed = get(&office.at("/")).await.edited("email", "email=ines@example.org");
    post(&office.at("/follow")).form(&typed).await.says("Check your mail");
    let link = office.smtp.mail("ines", 1).await.link("/follow/");

    Request::new("HEAD", &link).await.expect(200);
    get(&link).await.says("ines@example.org");
    press(&link[..link.len() - 1], "").await.expect(404).says("no longer works");
    assert_eq!(office.install.rows("followers"), 0);

    for _ in 0..2 {
        press(&link, "").await.says("You’re on the list");
    }
    office.host().await.get("/host/followers").await.says("1 follower ines@example.org");
    get(&office.at("/host/followers")).await.expect(303);
}

#[tokio::test]
async fn the_answer_is_the_same_for_a_follower_and_a_stranger_and_each_gets_three_mails_an_hour() {
    let office = Office::start().await;
    follow(&office, "ines").await;

    let (known, unknown) = (ask_for(&office, "ines").await, ask_for(&office, "omar").await);

    assert_eq!((known.status, known.text().replace("ines@", "omar@")), (unknown.status, unknown.text()));
    ask_for(&office, "ines").await.expect(200);
    ask_for(&office, "ines").await.expect(429);
    ask_for(&office, "not an address").await.expect(422);
    assert_eq!(office.recipients().await, ["ines", "ines", "ines", "omar"]);
}

#[tokio::test]
async fn an_announcement_names_its_event_as_a_stranger_sees_it_and_one_click_ends_only_the_news() {
    let office = Office::start().await;
    let event = office.event(json!({"listed": true, "venue": "Secret cellar", "hide_venue": true})).await;
    let offered = reply(&event, "ines").await.page().await.says("Hear of future events").form_with("email");
    assert_eq!(offered.one("email"), "ines@example.org");
    office.settle().await;
    follow(&office, "ines").await;
    follow(&office, "omar").await;

    for _ in 0..2 {
        announce(&office, &format!("subject=Supper&body=Come <all>&event={}", event.id)).await;
    }

    let mail = office.smtp.mail("ines", 3).await.says("Come <all>").says("Spring supper").lacks("cellar");
    let link = mail.link("/unfollow/");
    assert_eq!((mail.link("/e/"), mail.header("List-Unsubscribe")), (event.url(), format!("<{link}>")));
    get(&link).await.says("Stop news");
    assert_eq!(office.install.rows("followers"), 2);
    let one_click = post(&link).multipart(&fields("List-Unsubscribe=One-Click"), &[]);
    one_click.header("Sec-Fetch-Site", "cross-site").await.expect(200).says("You are unsubscribed");

    announce(&office, "subject=More&body=News").await;
    send(&event, "kind=message&to=coming&subject=Parking&body=Come by bus").await;

    office.smtp.mail("ines", 4).await.says("Come by bus");
    assert_eq!(office.recipients().await, ["ines", "ines", "ines", "ines", "omar", "omar", "omar"]);
}

#[tokio::test]
async fn leaving_all_mail_stops_the_news_until_they_follow_afresh() {
    let office = Office::start().await;
    follow(&office, "guest01").await;
    invite_crowd(&office.event(json!({})).await, 1).await;
    press(&office.smtp.mail("guest01", 2).await.link("/u/"), "").await.expect(200);

    announce(&office, "subject=First&body=News").await;
    assert_eq!(office.recipients().await.len(), 2);
    office.host().await.get("/host/followers").await.says("1 failed or unsubscribed");

    follow(&office, "guest01").await;
    announce(&office, "subject=Second&body=News").await;
    office.smtp.mail("guest01", 4).await.says("Second");
}

#[tokio::test]
async fn a_list_longer_than_a_chunk_gets_one_job_each_behind_urgent_mail_and_pages_for_the_host() {
    let office = Office::with(Mood::Up, "mail_per_minute = 10").await;
    let rows: Vec<_> = (0..1100).map(|number| format!("('fan{number}@example.org', 'en', 0)")).collect();
    office.install.execute(&format!("INSERT INTO followers (email, language, confirmed_at) VALUES {}", rows.join(",")));

    announce(&office, "subject=Hello&body=News").await;
    ask_for(&office, "late").await.expect(200);

    office.smtp.mail("late", 1).await.says("To agree");
    assert_eq!(office.install.rows("outbox WHERE priority = 3"), 1100);
    assert_eq!(office.install.rows("(SELECT DISTINCT recipient FROM outbox WHERE priority = 3) AS each_once"), 1100);
    let host = office.host().await;
    let first = host.get("/host/followers").await.says("fan1099@").says("On its way");
    let shown = first.words().matches("Remove").count();
    let second = host.get(first.link("before=").strip_prefix(&office.url).unwrap()).await;
    second.says(&format!("fan{}@", 1099 - shown)).lacks(&format!("fan{}@", 1100 - shown));
    host.post("/host/followers", &fields("remove=fan7@example.org")).await.expect(303);
    assert_eq!(office.install.rows("followers"), 1099);
}

#[tokio::test]
async fn an_announcement_needs_words_and_cannot_be_about_an_unlisted_event() {
    let office = Office::start().await;
    follow(&office, "ines").await;
    let (unlisted, host) = (office.event(json!({"title": "Private party"})).await, office.host().await);

    let refused = host.post("/host/followers", &fields(&format!("body=Kept&event={}&do=send", unlisted.id))).await;

    let refused = refused.expect(422).says("needs a subject").says("no longer on the home page").lacks("Private party");
    assert_eq!(refused.form_with("subject").one("body"), "Kept");
    assert_eq!(office.install.rows("announcements"), 0);
}

#[tokio::test]
async fn without_mail_nothing_is_offered_and_the_host_is_told_why() {
    let app = TestApp::start().await;

    get(&app.at("/")).await.lacks("/follow");
    app.event(json!({})).await.rsvp("Ines", "").await.page().await.lacks("/follow");
    press(&app.at("/follow"), "email=ines@example.org").await.expect(404);

    app.host().await.get("/host/followers").await.says("No mail server is set");
}
