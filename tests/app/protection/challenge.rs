//! Past a limit, a browser gets in by work or by waiting, and each proof is good once.

use std::time::Duration;

use headcount::db::Role;

use super::*;
use crate::mail::support::{Mood, SENDER, Smtp, ask};

/// An event whose allowance for this address is used up.
async fn crowded(top: &str, limits: &str) -> (TestApp, Form) {
    let app = TestApp::with(&settings(top, &format!("submit = {{ max = 1, window = '1h' }}\n{limits}"))).await;
    let event = app.event(json!({"max_guests": 1})).await;
    event.rsvp("First", "").await;
    (app, event)
}

async fn refused(event: &Form, name: &str) -> Page {
    event.submit(&event.page().await.filled(&format!("name={name}&attending=yes&guests=Omar"))).await.expect(429)
}

#[tokio::test]
async fn a_refused_browser_keeps_its_answers_and_passes_with_a_solution() {
    let (_app, event) = crowded("", "").await;
    let page = refused(&event, "Ines").await.says("nothing is lost");
    assert!(page.number("Retry-After") > 3000);
    get(&page.link("challenge.js")).await.expect(200);

    let accepted = event.submit(&solved(&page)).await.expect(303);

    assert_eq!((accepted.number("X-RateLimit-Limit"), accepted.number("X-RateLimit-Remaining")), (500, 499));
    assert_eq!(event.guest(accepted).stored().await["guests"], json!([{"name": "Omar"}]));
}

#[tokio::test]
async fn a_solution_is_good_once_across_instances_even_with_the_window_out() {
    for is_window_out in [false, true] {
        let (app, event) = crowded("", "").await;
        let (other, form) = (app.another().await, solved(&refused(&event, "Ines").await));
        event.on(&other).try_rsvp("Zoë", "").await.expect(429);
        if is_window_out {
            let mut window = app.install.lock(Role::Window);
            window.execute("ALTER TABLE rate_limit_hits RENAME COLUMN cost TO broken").unwrap();
            window.commit().unwrap();
        }
        let replay = |number: usize| {
            let mut form = form.clone();
            form.set("name", format!("Robot {number}"));
            event.on([&app, &other][number % 2]).submit(&form)
        };

        let pages = at_once((0..20).map(replay)).await;

        assert_eq!((count_status(&pages, 303), count_status(&pages, 429)), (1, 19));
        assert_eq!(event.responses().await.len(), 2);
    }
}

#[tokio::test]
async fn a_solved_form_sent_five_times_is_one_reply_and_one_charge() {
    let (_app, event) = crowded("", "").await;
    let form = solved(&refused(&event, "Ines").await);

    let mut pages = at_once((0..4).map(|_| event.submit(&form))).await;
    pages.push(event.submit(&form).await);

    assert!(pages.iter().all(|page| page.status == 303 && page.location() == pages[0].location()));
    let next = event.submit(&solved(&refused(&event, "Zoë").await)).await.expect(303);
    assert_eq!(next.number("X-RateLimit-Remaining"), 498);
}

#[tokio::test]
async fn a_wrong_solution_or_another_forms_buys_nothing() {
    let (app, event) = crowded("challenge_wait = '5m'", "").await;
    let other = app.event(json!({"max_guests": 1})).await;
    other.rsvp("First", "").await;
    let page = refused(&event, "Ines").await;

    other.submit(&solved(&page)).await.expect(429);
    let again = event.submit(&page.edited("_challenge", "_solution=500")).await.expect(429).lacks("data-resends");

    event.submit(&solved(&again)).await.expect(303);
}

#[tokio::test]
async fn without_scripts_a_ticket_must_be_waited_out() {
    let (_app, event) = crowded("challenge_wait = '5m'", "").await;
    let ticket = refused(&event, "Ines").await.filled("");

    let early = event.submit(&ticket).await.expect(429).says("and then send this again");

    assert_eq!(early.filled(""), ticket);
}

#[tokio::test]
async fn a_waited_out_ticket_passes_once_until_its_own_limit() {
    let (_app, event) = crowded("challenge_wait = '50ms'", "submit_waited.max = 2").await;
    let tickets = [refused(&event, "Ines").await, refused(&event, "Zoë").await, refused(&event, "Tim").await];
    tokio::time::sleep(Duration::from_millis(60)).await;

    assert_eq!(event.submit(&tickets[0].filled("")).await.expect(303).number("X-RateLimit-Limit"), 2);
    event.submit(&tickets[0].filled("name=Robot")).await.expect(429);
    event.submit(&tickets[1].filled("")).await.expect(303);
    let full = event.submit(&tickets[2].filled("")).await.expect(429).lacks("_challenge");

    assert_eq!(full.filled("").one("name"), "Tim");
    assert_eq!(event.each("name").await, ["First", "Ines", "Zoë"]);
}

#[tokio::test]
async fn a_host_can_ask_for_the_challenge_on_every_reply() {
    let app = TestApp::with(&settings("", "")).await;
    let event = app.event(json!({"challenge": true})).await;

    event.try_rsvp("Robot", "").await.expect(403).says("only from a browser");
    let page = event.submit(&fields("name=Ines&attending=yes")).await.expect(403);
    let ines = event.guest(event.submit(&solved(&page)).await.expect(303));

    ines.change("Ines Roth", "").await.expect(200);
    assert_eq!(event.each("name").await, ["Ines Roth"]);
}

#[tokio::test]
async fn requests_for_mail_get_the_challenge_but_never_past_the_recipients_limit() {
    let smtp = Smtp::new(Mood::Up);
    let mail = format!("smtp_url = '{}'\nmail_from = '{SENDER}'", smtp.url());
    let app = TestApp::with(&settings(&mail, "mail_request.max = 1\nmail_to.max = 1")).await;
    let event = app.event(json!({"access": "verified"})).await;
    ask(&event, "verify", "email=ines@example.org").await.expect(200);

    let page = ask(&event, "verify", "email=omar@example.org").await.expect(429);
    ask(&event, "verify", &solved(&page).encode()).await.expect(200);
    let page = ask(&event, "verify", "email=zoe@example.org").await.expect(429);
    let mut at_ines = solved(&page);
    at_ines.set("email", "ines@example.org");

    ask(&event, "verify", &at_ines.encode()).await.expect(429).lacks("_challenge");
    assert_eq!(smtp.mail("omar", 1).await.code().len(), 6);
}

#[tokio::test]
async fn the_dates_of_a_series_share_an_address_allowance() {
    let app = TestApp::with(&settings("", "submit = { min_interval = '0s', max = 2 }")).await;
    app.event(json!({"repeat": {"rhythm": "weekly", "count": 3}})).await;
    let dates = app.api("GET", "/events").await.json();
    let dates = dates["items"].as_array().unwrap().iter().map(|date| Form::new(&app, "events", date));

    let pages = at_once(dates.map(|date| date.try_rsvp("Robot", ""))).await;

    assert_eq!((count_status(&pages, 201), count_status(&pages, 429)), (2, 1));
}

#[tokio::test]
async fn a_hall_with_printed_cards_gets_the_challenge_and_each_try_needs_its_own() {
    let app = TestApp::with(&settings("", "code.max = 1")).await;
    let send = |form: &Fields| post(&app.at("/code")).form(form);
    send(&fields("code=2222-2222")).await.expect(422);

    let form = solved(&send(&fields("code=2222-2222")).await.expect(429));

    send(&form).await.expect(422);
    send(&form).await.expect(429);
}

#[tokio::test]
async fn messages_to_hosts_and_challenged_requests_for_mail_are_bounded_by_address() {
    let smtp = Smtp::new(Mood::Up);
    let mail = format!("smtp_url = '{}'\nmail_from = '{SENDER}'", smtp.url());
    let limits = "mail_request.max = 1\nmail_challenged.max = 1\ncontact.min_interval = '0s'";
    let app = TestApp::with(&settings(&mail, limits)).await;
    let (event, junk) = (app.event(json!({})).await, "name=Robot&email=robot@example.org&message=Buy now");
    ask(&event, "contact", junk).await.expect(200);

    for status in [200, 429] {
        let page = ask(&event, "contact", junk).await.expect(429);
        ask(&event, "contact", &solved(&page).encode()).await.expect(status);
    }
}
