//! One person's history across the events that a host may see.

use super::*;

async fn check_in(app: &TestApp, host: &Host, event: &Form, guest: &Guest) {
    let act =
        json!({"id": headcount::tokens::random(), "do": "arrive", "party": guest.stored().await["id"], "people": [0]});
    post(&app.at(&event.host_path("/door/acts"))).header("Cookie", &host.cookie).json(&act).await.expect(200);
}

async fn history(app: &TestApp, host: &Host, words: &str) -> Page {
    let found = host.get(&format!("/host/people?q={words}")).await.expect(200);
    host.get(&found.link("/host/people/").replace(&app.url, "")).await.expect(200)
}

#[tokio::test]
async fn a_history_has_each_reply_and_invitation_and_whether_they_came() {
    let app = TestApp::start().await;
    let host = app.host().await;
    let event = async |title: &str| app.event(json!({"title": title, "max_guests": 1})).await;
    let (quiz, walk, fair) = (event("Quiz").await, event("Walk").await, event("Fair").await);
    let (ball, gala) = (event("Ball").await, event("Gala").await);
    check_in(&app, &host, &quiz, &quiz.rsvp("Inés", "email=ines@example.org&guests=Mei").await).await;
    host.get(&quiz.host_path("/day/door-list")).await.says("✓ Inés Mei with");
    check_in(&app, &host, &walk, &walk.rsvp("Omar", "").await).await;
    for event in [&walk, &fair] {
        event.rsvp("Ines Ruiz", "email=Ines@example.org").await;
    }
    ball.api("POST", "/invitations/import").body("text/csv", "Name,Email\nInes,ines@example.org\n").await.expect(200);
    gala.rsvp("Zoe", "guests=Ines Ruiz").await;
    gala.rsvp("Ines Ruiz", "email=another@example.org&attending=no").await;
    for (event, year) in [(&quiz, 2021), (&walk, 2022), (&fair, 2023)] {
        event.patch(json!({"starts_at": format!("{year}-05-06T18:00")})).await;
    }

    let page = history(&app, &host, "ines@").await.says("Said yes to 3 events Came to 1 Missed 1").lacks("Declined");

    let entries: Vec<_> = between(&page.text(), "<li>", "</li>").map(str::to_string).collect();
    let expected =
        [("Ball", "no reply"), ("Fair", "Said yes"), ("Walk", "Did not come"), ("Quiz", "Came at"), ("Gala", "Going")];
    assert_eq!(entries.len(), expected.len());
    for (entry, (title, standing)) in entries.iter().zip(expected) {
        assert!(entry.contains(title) && entry.contains(standing), "{title}, {standing}: {entry}");
    }
    page.says("as Inés · with Mei").says("The same name, with no address");
    history(&app, &host, "mei").await.says("Said yes to 1 event Missed 1");
}

#[tokio::test]
async fn a_search_finds_each_person_once_by_name_or_address_and_not_by_answer() {
    let app = TestApp::start().await;
    let (first, second, host) = (supper(&app).await, supper(&app).await, app.host().await);
    for event in [&first, &second] {
        event.rsvp("Zoë Adler", "email=za@example.org&guests=Omar").await;
    }
    first.rsvp("Lars", "message=Zoe told me").await;
    app.form(json!({"ask_name": false})).await.send("").await.expect(201);
    let found =
        async |words: &str| host.get(&format!("/host/people?q={words}")).await.text().matches("/host/people/").count();

    for (words, people) in [("", 3), ("zoe", 1), ("adler ZOË", 1), ("za@ex", 1), ("omar", 1), ("told", 0), ("%25", 0)]
    {
        assert_eq!(found(words).await, people, "{words}");
    }
}

#[tokio::test]
async fn a_host_sees_nothing_of_another_host_s_events() {
    let app = TestApp::start().await;
    app.event(json!({"title": "Board dinner"})).await.rsvp("Ines", "email=ines@example.org").await;
    let admin_s = app.host().await.get("/host/people").await.link("/host/people/").replace(&app.url, "");
    let key = app.install.add_user("omar@example.org", &[]);
    let omar = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);
    omar.get("/host/people?q=ines").await.says("Nobody found");
    let own =
        json!({"title": "Quiz", "slug": "quiz", "published": true, "starts_at": "2131-05-06", "time_zone": "UTC"});
    Request::new("POST", &app.at("/api/v1/events")).bearer(&key).json(&own).await.expect(201);

    post(&app.at("/e/quiz")).form(&fields("name=Ines&email=ines@example.org&attending=yes")).await.expect(303);

    history(&app, &omar, "ines").await.says("Said yes to 1 event Quiz").lacks("Board dinner");
    omar.get(&admin_s).await.expect(404);
    history(&app, &app.host().await, "ines").await.says("Said yes to 2 events");
}

#[tokio::test]
async fn looking_for_people_counts_as_searching() {
    let app = TestApp::with("[limits]\nstore_timeout = '60s'\nsearch = { max = 2, window = '1h' }").await;
    let host = app.host().await;

    let pages = at_once((0..3).map(|_| host.get("/host/people?q=ines"))).await;

    assert_eq!(count_status(&pages, 429), 1);
}

#[tokio::test]
async fn someone_who_was_invited_and_never_replied_is_found() {
    let app = TestApp::start().await;
    let host = app.host().await;
    for title in ["Ball", "Gala"] {
        let (event, list) =
            (app.event(json!({"title": title})).await, "Name,Email\nInés Ruiz,ines@example.org\nOmar,\n");
        event.api("POST", "/invitations/import").body("text/csv", list).await.expect(200);
    }

    for words in ["ines ruiz", "ines@", "omar"] {
        let found = host.get(&format!("/host/people?q={words}")).await.says("No reply to Gala");
        assert_eq!(found.text().matches("/host/people/").count(), 1, "{words}");
        let page = history(&app, &host, words).await.says("Ball").says("Gala");
        assert_eq!(page.text().matches("On the guest list, no reply").count(), 2, "{words}");
    }

    let path = host.get("/host/people?q=omar").await.link("/host/people/").replace(&app.url, "");
    app.install.add_user("zoe@example.org", &[]);
    let zoe = Host::from(&app.url, app.try_sign_in("zoe@example.org", PASSWORD).await);
    zoe.get("/host/people?q=omar").await.says("Nobody found");
    zoe.get(&path).await.expect(404);
}
