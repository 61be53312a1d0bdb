//! A host makes, changes and removes events, questions and replies through the pages.

use crate::support::*;

const SUPPER: &str = "title=Supper&slug=supper&starts_at=2131-05-06&starts_at_time=18:00&time_zone=Europe/Vienna";

#[tokio::test]
async fn a_host_creates_publishes_and_closes_an_event() {
    let app = TestApp::start().await;
    let host = app.host().await;
    let typed = host.get("/host/new/event").await.edited("title", &format!("{SUPPER}&starter=party&capacity=40"));

    host.post("/host/new/event", &typed).await.expect(303);
    let event = Form::new(&app, "events", &app.api("GET", "/events/supper").await.expect(200).json());
    get(&event.url()).await.expect(404);

    let publish = host.get(&event.host_path("/questions")).await.edited("do=publish", "do=publish");
    host.post(&event.host_path("/questions"), &publish).await.expect(303);
    event.page().await.says("18:00").says("A song that gets you dancing");
    event.rsvp("Ines", "guests=Omar").await;

    host.post(&event.host_path(""), &fields("do=close")).await.expect(303);
    event.try_rsvp("Zoë", "").await.expect(409);
}

#[tokio::test]
async fn every_starter_gives_pages_that_open() {
    let app = TestApp::start().await;
    let host = app.host().await;

    for starter in headcount::questions::starters::all() {
        let (kind, typed) = if starter.for_events { ("event", SUPPER) } else { ("form", "title=Poll&time_zone=UTC") };
        let path = format!("/host/new/{kind}");
        let mut typed = host.get(&path).await.edited("title", &format!("{typed}&starter={}", starter.key));
        typed.remove("slug");
        let builder = host.post(&path, &typed).await.expect(303).location().replace(&app.url, "");
        for tab in ["/questions", "/preview", "/responses", "/responses/new", "/settings", ""] {
            host.get(&builder.replace("/questions", tab)).await.expect(200);
        }
    }
}

#[tokio::test]
async fn refused_settings_come_back_as_they_were_typed() {
    let app = TestApp::start().await;
    let host = app.host().await;
    let typed = host.get("/host/new/event").await.edited("title", &format!("{SUPPER}&venue=Mill&ends_at=2130-01-01"));

    let refused = host.post("/host/new/event", &typed).await.expect(422);

    assert_eq!(refused.form_with("title"), typed);
    assert_eq!(app.install.rows("forms"), 0);
}

#[tokio::test]
async fn saving_the_settings_untouched_changes_none() {
    let app = TestApp::start().await;
    let host = app.host().await;
    let shared = json!({"description": "One\n\nTwo", "closes_at": "2131-05-01T12:00", "time_zone": "Asia/Tokyo", "max_responses": 9});

    for form in [app.event(shared.clone()).await, app.form(shared).await] {
        let (before, path) = (form.definition().await, form.host_path("/settings"));
        host.post(&path, &host.get(&path).await.form_with("title")).await.expect(303);
        assert_eq!(form.definition().await, before);
    }
}

#[tokio::test]
async fn two_hosts_do_not_overwrite_each_others_settings_in_silence() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let path = event.host_path("/settings");
    let page = host.get(&path).await;
    host.post(&path, &page.edited("title", "venue=The old mill")).await.expect(303);

    let refused = host.post(&path, &page.edited("title", "title=Late supper")).await.expect(409).says("Someone else");

    assert_eq!(refused.form_with("title").one("title"), "Late supper");
    assert_eq!(event.definition().await["venue"], "The old mill");
}

#[tokio::test]
async fn a_copy_and_an_import_have_the_questions_and_none_of_the_replies() {
    let app = TestApp::start().await;
    let questions = json!([{"key": "day", "kind": "radio", "label": "Day", "options": [{"key": "a", "label": "A", "capacity": 1}]}]);
    let (event, host) = (app.event(json!({"capacity": 1, "questions": questions})).await, app.host().await);
    event.rsvp("Ines", "day=a").await;
    let file = host.get(&event.host_path("/definition.json")).await.expect(200).lacks("Ines").body;
    let import = post(&app.at("/host/import")).header("Cookie", &host.cookie);

    for request in [
        host.post(&event.host_path(""), &fields("do=copy")),
        import.multipart(&fields(""), &[("file", "a.json", &file)]),
    ] {
        let location = request.await.expect(303).location().replace(&app.url, "");
        let path = location.rsplit_once('/').unwrap().0;
        let copy = host.get(&format!("{path}/definition.json")).await.expect(200).json();
        assert_ne!(path, event.host_path(""));
        assert_eq!((&copy["questions"], &copy["capacity"]), (&questions, &json!(1)));
        assert_ne!(copy["published"], true);
        host.get(&format!("{path}/responses")).await.expect(200).lacks("Ines");
    }
}

#[tokio::test]
async fn deleting_an_event_first_names_what_goes() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    event.rsvp("Ines", "").await;
    host.get(&event.host_path("/delete")).await.expect(200).says("Spring supper").says("1 reply");

    host.post(&event.host_path("/delete"), &fields("")).await.expect(303);

    get(&event.url()).await.expect(404);
}

#[tokio::test]
async fn a_host_adds_and_edits_replies_after_the_deadline_under_the_same_validation() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({"closed": true})).await, app.host().await);
    let new = event.host_path("/responses/new");

    host.post(&new, &fields("attending=yes")).await.expect(422).says("Enter your name.");
    let reply = host.post(&new, &fields("name=Ines&attending=yes")).await.expect(303).location().replace(&app.url, "");
    let edit = format!("{reply}/edit");
    host.post(&edit, &host.get(&edit).await.filled("attending=maybe")).await.expect(303);

    assert_eq!(event.each("status").await, ["maybe"]);
    host.get(&reply).await.expect(200).says(ADMIN);
}

#[tokio::test]
async fn ticked_replies_are_deleted_withdrawn_or_seated_and_the_queue_follows() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({"capacity": 2})).await, app.host().await);
    for name in ["A", "B", "C", "D", "E", "F"] {
        event.rsvp(name, "").await;
    }
    let ids = event.each("id").await;
    let act = |action: &str, rows: &[usize]| {
        let ticks: String = rows.iter().map(|&row| format!("&response={}", ids[row])).collect();
        host.post(&event.host_path("/responses"), &fields(&format!("do={action}{ticks}")))
    };

    act("ask_delete", &[0, 2]).await.expect(200).says("Delete 2 replies?");
    act("delete", &[0, 2]).await.expect(303);
    assert_eq!(event.each("status").await, ["going", "going", "waitlisted", "waitlisted"]);
    act("seat", &[5]).await.expect(303);
    act("withdraw", &[1]).await.expect(303);

    assert_eq!(event.each("status").await, ["declined", "going", "waitlisted", "going"]);
    assert_eq!((event.count("going").await, app.install.rows("deleted_responses")), (2, 2));
}

#[tokio::test]
async fn a_reply_is_reached_only_through_its_own_form() {
    let app = TestApp::start().await;
    let (event, other, host) = (app.event(json!({})).await, app.event(json!({})).await, app.host().await);
    let ines = event.rsvp("Ines", "").await;
    let id = ines.stored().await["id"].clone();

    host.get(&other.host_path(&format!("/responses/{id}"))).await.expect(404);
    for action in ["ask_delete", "delete", "withdraw"] {
        host.post(&other.host_path("/responses"), &fields(&format!("do={action}&response={id}"))).await.lacks("Ines");
    }

    assert_eq!(ines.status().await, "going");
}
