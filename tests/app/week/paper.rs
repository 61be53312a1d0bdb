//! What the door list, the badges and the rota hold. `tests/browser/paper.spec.js` checks how they print.

use super::*;

#[tokio::test]
async fn the_door_list_and_the_badges_have_each_person_who_is_going() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    event.rsvp("Zoë Adler", "guests=Émile <b> Zola&meal=fish&meal.1=vegan&email=zoe@example.org").await;
    event.rsvp("Omar Haddad", "meal=beef").await;
    event.rsvp("Lars Berg", "attending=maybe").await;
    event.rsvp("Mei Chen", "attending=no").await;
    let page = async |rest: &str| host.get(&event.host_path(&format!("/day/{rest}"))).await.expect(200);

    let plain =
        page("door-list").await.says("3 people").says("Émile <b> Zola with Zoë Adler Omar Haddad Zoë Adler Walk-ins");

    hides(plain, &["Lars", "Mei Chen", "zoe@", "Fish"]);
    page("door-list?order=last&maybes=yes&column=meal")
        .await
        .says("Zoë Adler Fish Lars Berg (maybe) Omar Haddad Beef Émile");
    page("badges?column=meal")
        .await
        .says("3 badges")
        .says("Omar Haddad Beef Spring supper Zoë Adler Fish")
        .lacks("Lars");
}

#[tokio::test]
async fn the_rota_gives_who_holds_each_place_and_how_many_are_open() {
    let app = TestApp::start().await;
    let mut questions = supper_questions();
    questions.as_array_mut().unwrap().extend([
        json!({"key": "shift", "kind": "checkboxes", "label": "Shifts", "other": true,
               "slots": {"from": "09:00", "to": "12:00", "every": 60, "places": 2}}),
        json!({"key": "phone", "kind": "phone", "label": "Phone"}),
    ]);
    let (event, host) = (app.event(json!({"max_guests": 1, "questions": questions})).await, app.host().await);
    event.rsvp("Omar", "shift=0900-1000&shift=1000-1100&phone=07700900123&meal=fish").await;
    event.rsvp("Ines", "guests=Mei&shift=0900-1000&attending=maybe&meal.1=fish").await;
    event.rsvp("Lars", "shift.other=Sweeping up").await;
    event.rsvp("Zoe", "shift=1100-1200").await.withdraw().await;

    let rota = host.get(&event.host_path("/day/rota")).await.lacks("Zoe").lacks("07700");

    let rota = rota.says("09:00–10:00 2 of 2 Ines + Mei (maybe) Omar 10:00–11:00 1 of 2 Omar Open");
    rota.says("11:00–12:00 0 of 2 Open Open Other: Sweeping up 1 Lars");
    host.get(&event.host_path("/day/rota?column=phone")).await.says("Omar 07700900123");
    host.get(&event.host_path("/day/rota?question=meal")).await.says("Beef 0 Nobody Fish 2 Mei with Ines (maybe) Omar");
}

#[tokio::test]
async fn a_list_longer_than_one_page_loses_nobody() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({"max_guests": 15})).await, app.host().await);
    let party = |number: usize| (1..16).map(|guest| format!("&guests=N{:04}", number * 16 + guest)).collect::<String>();
    at_once((0..126).map(|number| event.try_rsvp(&format!("N{:04}", number * 16), &party(number)))).await;

    let first = host.get(&event.host_path("/day/badges")).await.says("2016 badges").says("part 1 of 2");
    let second = host.get(&first.link("page=2").replace(&app.url, "")).await;

    let pages = first.text() + &second.text();
    let names: Vec<_> = between(&pages, "dir=\"auto\">N", "<").map(|number| number.parse::<usize>().unwrap()).collect();
    assert_eq!(names, (0..2016).collect::<Vec<_>>());
}
