//! A guest opens the page and replies.

use crate::support::*;

fn supper() -> Value {
    json!({"max_guests": 2, "questions": [
        {"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts"])},
        {"key": "drink", "kind": "select", "label": "Drink", "options": options(&["Tea", "Wine"])},
        {"key": "note", "kind": "long_text", "label": "Anything else?"},
    ]})
}

#[tokio::test]
async fn a_guest_replies_from_the_page_and_lands_on_a_private_one() {
    let app = TestApp::start().await;
    let event = app.event(supper()).await;
    let form = event.page().await.filled("name= Ines &email=Ines@Example.org&attending=yes&guests=Omar&diet=vegan");

    let ines = event.guest(event.submit(&form).await.expect(303));

    ines.page().await.says("Ines").says("Omar").says("Vegan");
    let stored = ines.stored().await;
    assert_eq!([&stored["name"], &stored["email"], &stored["status"]], ["Ines", "ines@example.org", "going"]);
    assert_eq!((&stored["guests"][0]["name"], &stored["answers"]), (&json!("Omar"), &json!({"diet": ["vegan"]})));
}

#[tokio::test]
async fn a_plain_form_on_another_site_can_reply() {
    let app = TestApp::start().await;
    let event = app.event(supper()).await;
    let request = event.submit(&fields("name=Ines&attending=yes"));

    request.header("Origin", "https://club.example").header("Sec-Fetch-Site", "cross-site").await.expect(303);

    assert_eq!(event.count("going").await, 1);
}

#[tokio::test]
async fn counts_are_in_people_and_only_going_holds_seats() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 2, "max_guests": 2})).await;

    for (rest, status) in
        [("attending=maybe&guests=A&guests=B", "maybe"), ("attending=no", "declined"), ("guests=C", "going")]
    {
        assert_eq!(event.try_rsvp("Ines", rest).await.expect(201).json()["status"], status);
    }

    let counts = json!({"going": 2, "maybe": 3, "declined": 1, "waitlisted": 0, "pending": 0});
    assert_eq!(event.definition().await["counts"], counts);
}

#[tokio::test]
async fn one_form_posted_five_times_at_once_is_one_response() {
    let app = TestApp::with("").await;
    let other = app.another().await;
    let event = app.event(json!({"capacity": 1, "waitlist": false})).await;
    let form = event.page().await.filled("name=Ines&attending=yes");

    let pages = at_once([&app, &other, &app, &other, &app].map(|app| event.on(app).submit(&form))).await;

    let guests: Vec<_> = pages.into_iter().map(|page| event.guest(page.expect(303))).collect();
    assert!(guests.iter().all(|guest| guest.token() == guests[0].token()));
    assert_eq!((event.responses().await.len(), event.count("going").await), (1, 1));
}

#[tokio::test]
async fn a_repeat_gets_its_first_success_whatever_the_host_has_changed_since() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let form = event.page().await.filled("name=Ines&attending=yes");
    let first = event.submit(&form).await.expect(303);
    let question = json!({"kind": "number", "label": "Age", "required": true});

    for change in [json!({"questions": [question]}), json!({"closed": true})] {
        event.patch(change).await;
        assert_eq!(event.submit(&form).await.expect(303).location(), first.location());
    }
}

#[tokio::test]
async fn one_form_sent_again_with_other_answers_is_a_possible_duplicate() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let page = event.page().await;

    event.submit(&page.filled("name=Ines&attending=yes")).await.expect(303);
    event.submit(&page.filled("name=Omar&attending=yes")).await.expect(303);

    assert_eq!(event.each("name").await, ["Ines", "Omar"]);
    assert_eq!(event.each("possible_duplicate").await[1], true);
}

#[tokio::test]
async fn identical_answers_from_two_people_are_two_responses() {
    let app = TestApp::start().await;
    let poll = app
        .form(json!({"questions": [{"key": "day", "kind": "radio", "label": "Day", "options": options(&["Monday"])}]}))
        .await;

    for _ in 0..2 {
        let page = poll.page().await;
        assert!(page.header("Cache-Control").contains("private"));
        poll.submit(&page.filled("day=monday")).await.expect(303);
        poll.send("day=monday").await.expect(201);
    }

    assert_eq!(poll.each("possible_duplicate").await, [false; 4]);
}

#[tokio::test]
async fn a_stranger_with_a_guests_address_neither_changes_nor_sees_their_reply() {
    let app = TestApp::start().await;
    let event = app.event(supper()).await;
    let ines = event.rsvp("Ines Roth", "email=ines@example.org&note=The key is under the mat").await;

    let stranger = event.rsvp("Mallory", "email=INES@example.org&attending=no").await;

    stranger.page().await.lacks("Ines Roth").lacks("under the mat").lacks(ines.token());
    assert_eq!((ines.stored().await["name"].clone(), ines.status().await), (json!("Ines Roth"), json!("going")));
    assert_eq!(stranger.stored().await["possible_duplicate"], true);
    app.host().await.get(&event.host_path("/responses")).await.expect(200).says("duplicate");
}

#[tokio::test]
async fn a_refused_form_comes_back_as_it_was_filled_in_with_every_problem() {
    let app = TestApp::start().await;
    let event = app.event(supper()).await;
    let typed = "name=&email=ines@&attending=maybe&guests=\"Jo\" <b>&guests=ليلى&diet=vegan&diet=nuts&drink=wine";
    let form = event.page().await.filled(&format!("{typed}&note=One\n</textarea> %26 two"));

    let refused = event.submit(&form).await.expect(422).says("Enter your name.").says("Enter an email address");

    assert_eq!(refused.filled(""), form);
    assert!(refused.link("#").contains('#'), "the summary links to the fields");
    assert_eq!(event.responses().await.len(), 0);
}

#[tokio::test]
async fn a_form_that_changed_while_it_was_open_keeps_every_answer_and_marks_the_new_question() {
    let app = TestApp::start().await;
    let event = app.event(supper()).await;
    let form = event.page().await.filled("name=Ines&attending=yes&diet=nuts&note=Hello");
    let mut questions = supper()["questions"].clone();
    questions.as_array_mut().unwrap().push(json!({"key": "age", "kind": "number", "label": "Age", "required": true}));
    event.patch(json!({"questions": questions})).await;

    let refused = event.submit(&form).await.expect(422).says("Age").says("Answer this question.");
    event.submit(&refused.filled("age=41")).await.expect(303);

    assert_eq!(event.each("answers").await, [json!({"diet": ["nuts"], "note": "Hello", "age": 41})]);
}

#[tokio::test]
async fn text_is_stored_as_typed_and_escaped_on_every_page() {
    let app = TestApp::start().await;
    let markup = "<script>alert('x')</script>";
    let question = json!({"key": "note", "kind": "long_text", "label": markup, "help": markup});
    let event =
        app.event(json!({"title": markup, "venue": markup, "description": markup, "questions": [question]})).await;
    let guest = event.rsvp(markup, &format!("note={markup}")).await;
    let host = app.host().await;

    assert_eq!(guest.stored().await["name"], markup);
    for page in [event.page().await, guest.page().await, guest.edit_page().await] {
        page.says(markup).lacks("<script>alert");
    }
    let paths = ["", "/responses", "/questions", "/settings", "/preview"].map(|rest| event.host_path(rest));
    for path in paths.into_iter().chain(["/host".into(), guest.host_path("").await]) {
        host.get(&path).await.expect(200).lacks("<script>alert");
    }
}

#[tokio::test]
async fn the_page_shows_the_event_under_a_strict_content_policy() {
    let app = TestApp::start().await;
    let description = "Bring **bread**. ![](https://pictures.example/a.png) [Map](javascript:alert(1))";
    let event = app.event(json!({"venue": "The old mill", "description": description})).await;

    let page = event.page().await.says("Spring supper").says("6 May 2131").says("The old mill");

    assert!(page.text().contains("<strong>bread</strong>"));
    let policy = page.header("Content-Security-Policy");
    assert!(policy.contains("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    assert_eq!((page.header("Referrer-Policy"), page.header("X-Content-Type-Options")), ("same-origin", "nosniff"));
    assert!(get(&page.link(".css")).await.expect(200).header("Content-Type").starts_with("text/css"));
    page.lacks("src=\"https://pictures.example").lacks("href=\"javascript:");
}

#[tokio::test]
async fn an_unpublished_event_is_not_found_by_guests() {
    let app = TestApp::start().await;
    let event = app.event(json!({"published": false})).await;

    get(&event.url()).await.expect(404).lacks("Spring supper");
    event.try_rsvp("Ines", "").await.expect(404);
    app.host().await.get(&event.host_path("/preview")).await.expect(200).says("Spring supper");
}

#[tokio::test]
async fn a_link_can_prefill_the_form_for_its_reader_alone() {
    let app = TestApp::start().await;
    let event = app.event(supper()).await;

    let form = get(&format!("{}?name=Ines&diet=nuts&drink=tea", event.url())).await.expect(200).filled("");

    assert_eq!([form.one("name"), form.one("diet"), form.one("drink")], ["Ines", "nuts", "tea"]);
    event.page().await.lacks("Ines");
}

#[tokio::test]
async fn the_host_chooses_what_follows_a_reply() {
    let app = TestApp::start().await;
    let poll = app.form(json!({"closing_message": "See you in May"})).await;
    poll.guest(poll.send("").await.expect(201)).page().await.says("See you in May");

    poll.patch(json!({"redirect_url": "https://club.example/thanks"})).await;

    assert_eq!(poll.submit(&fields("")).await.expect(303).location(), "https://club.example/thanks");
}
