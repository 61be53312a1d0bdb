//! One reply for several dates.

use super::*;
use crate::mail::support::{Office, ask};

fn also(dates: &[Form]) -> String {
    dates.iter().map(|date| format!("&_also={}", date.slug)).collect()
}

#[tokio::test]
async fn each_date_decides_by_its_own_rules_and_the_guest_sees_and_reaches_each() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 6, json!({"capacity": 1, "redirect_url": "https://example.org/thanks"})).await;
    let typed = dates[0].page().await.filled(&format!("name=Ines&attending=yes{}", also(&dates[1..])));
    dates[2].rsvp("First", "").await;
    dates[3].rsvp("First", "").await;
    dates[3].patch(json!({"waitlist": false})).await;
    dates[4].patch(json!({"closed": true})).await;
    dates[5].patch(json!({"approval": true})).await;

    let page = dates[0].guest(dates[0].submit(&typed).await.expect(303)).page().await;

    let page = page.says("did not take your reply").says("13 May 2131 You’re going");
    let page = page.says("20 May 2131 You’re on the waitlist").says("27 May 2131 Not accepted.");
    let page = page.says("3 June 2131 Not accepted.").says("10 June 2131 Your request is in");
    for (date, status) in [(1, "going"), (2, "waitlisted"), (5, "pending")] {
        let stored = dates[date].responses().await.pop().unwrap();
        assert_eq!([&stored["name"], &stored["status"]], ["Ines", status]);
        let link = page.link(stored["url"].as_str().unwrap().rsplit('/').next().unwrap());
        get(&link).await.says("6 May 2131 You’re going");
    }
    assert_eq!([dates[3].responses().await.len(), dates[4].responses().await.len()], [1, 0]);
}

#[tokio::test]
async fn it_costs_one_charge_and_a_retry_stores_and_mails_nothing_twice() {
    let office = Office::start().await;
    let dates = weekly(&office, 4, json!({})).await;
    let typed =
        dates[0].page().await.filled(&format!("name=Ines&email=ines@example.org&attending=yes{}", also(&dates)));

    let pages = at_once((0..5).map(|_| dates[0].submit(&typed).accept_json())).await;
    dates[1].patch(json!({"closed": true})).await;
    let again = dates[0].submit(&typed).accept_json().await.expect(201).json();

    assert!(pages.iter().all(|page| page.status == 201 && page.json() == again));
    assert_eq!(again["dates"][&dates[1].slug]["status"], "going");
    assert_eq!(office.install.rows("responses"), 4);
    let next = dates[0].try_rsvp("Omar", "").await.expect(201);
    assert_eq!(next.number("X-RateLimit-Limit") - next.number("X-RateLimit-Remaining"), 2);
    assert_eq!(office.recipients().await, ["ines"]);
    let mail = office.smtp.mail("ines", 1).await.says("27 May 2131: You’re going");
    mail.link(again["dates"][&dates[3].slug]["url"].as_str().unwrap());
}

#[tokio::test]
async fn a_date_that_refuses_halfway_keeps_no_places_and_a_refused_first_date_stores_nothing() {
    let app = TestApp::start().await;
    let options =
        json!([{"key": "bake", "label": "Bake", "capacity": 5}, {"key": "wash", "label": "Wash", "capacity": 1}]);
    let jobs = json!([{"key": "job", "kind": "checkboxes", "label": "Job", "options": options}]);
    let dates = weekly(&app, 2, json!({"questions": jobs})).await;
    dates[1].rsvp("First", "job=wash").await;

    dates[1].try_rsvp("Ines", &format!("job=wash{}", also(&dates[..1]))).await.expect(409);
    assert_eq!(app.install.rows("responses"), 1);
    let sent = dates[0].try_rsvp("Ines", &format!("job=bake&job=wash{}", also(&dates[1..]))).await.expect(201).json();

    assert!(sent["dates"][&dates[1].slug]["error"].as_str().unwrap().contains("Wash"), "{sent}");
    assert_eq!(app.install.rows(&format!("places WHERE form_id = {} AND taken <> 1", dates[1].id)), 0);
    assert_eq!(app.install.rows(&format!("places WHERE form_id = {}", dates[1].id)), 1);
}

#[tokio::test]
async fn only_open_dates_that_ask_the_same_and_guard_no_more_are_offered_or_taken() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 5, json!({})).await;
    dates[2].patch(json!({"questions": [{"kind": "short_text", "label": "Carol"}]})).await;
    dates[3].patch(json!({"challenge": true})).await;
    dates[4].patch(json!({"opens_at": "2131-01-01"})).await;

    let page = dates[0].page().await.text();
    let sent = dates[0].try_rsvp("Ines", &also(&dates[1..])).await.expect(201).json();

    for (date, is_offered) in dates[1..].iter().zip([true, false, false, false]) {
        assert_eq!(page.contains(&format!("name=\"_also\" value=\"{}\"", date.slug)), is_offered);
        assert_eq!(sent["dates"][&date.slug]["error"].is_null(), is_offered);
        assert_eq!(date.count("going").await, i64::from(is_offered));
    }
}

#[tokio::test]
async fn a_private_date_or_another_event_is_never_named_or_replied_to() {
    let app = TestApp::start().await;
    let mut dates = weekly(&app, 5, json!({"listed": true})).await;
    dates[2].patch(json!({"listed": false})).await;
    dates[3].patch(json!({"published": false})).await;
    dates[4].patch(json!({"access": "invited"})).await;
    dates.push(app.event(json!({"listed": true})).await);

    for private in &dates[2..] {
        dates[0].page().await.lacks(&private.slug);
        let typed = fields(&format!("name=Ines&attending=yes&_also={}&_also={}", dates[1].slug, private.slug));
        let again = dates[0].submit(&typed).await.expect(422).says("no longer offered").form_with("_submission");
        assert_eq!((again.one("name"), again.all("_also")), ("Ines", &[dates[1].slug.clone()][..]));
    }

    assert_eq!(app.install.rows("responses"), 0);
}

#[tokio::test]
async fn a_crowd_that_ticks_every_date_fills_each_exactly() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 3, json!({"capacity": 5})).await;

    let crowd = (0..18).map(|guest| dates[guest % 3].try_rsvp(&format!("Guest {guest}"), &also(&dates)));

    assert_eq!(count_status(&at_once(crowd).await, 201), 18);
    for date in &dates {
        assert_eq!([date.count("going").await, date.count("waitlisted").await], [5, 13]);
    }
}

#[tokio::test]
async fn a_proved_address_covers_several_dates_and_keeps_one_reply_on_each() {
    let office = Office::start().await;
    let dates = weekly(&office, 3, json!({"access": "verified", "hide_venue": true})).await;
    dates[1].patch(json!({"title": "Carols", "venue": "Secret cellar"})).await;
    dates[0].try_rsvp("Ines", &also(&dates)).await.expect(403);
    ask(&dates[0], "verify", "email=ines@example.org").await.expect(200);
    let code = office.smtp.mail("ines", 1).await.code();
    let cookie = ask(&dates[0], "verify", &format!("email=ines@example.org&code={code}")).await.expect(303).cookie();
    get(&dates[0].url()).header("Cookie", &cookie).await.says("13 May 2131 Carols").lacks("cellar");
    dates[2].try_rsvp("Ines", "attending=maybe").header("Cookie", &cookie).await.expect(201);

    dates[0].try_rsvp("Ines", &format!("_also={}", also(&dates))).header("Cookie", &cookie).await.expect(201);

    for date in &dates {
        assert_eq!(date.each("status").await, ["going"]);
    }
}
