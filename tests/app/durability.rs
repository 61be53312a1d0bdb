//! An acknowledged reply is stored, whatever then happens to the server.

use std::cell::RefCell;
use std::net::TcpStream;

use futures_util::future::{join_all, select_all};
use headcount::db::Role;

use crate::support::*;

#[tokio::test]
async fn a_kill_under_load_loses_no_acknowledged_reply() {
    let mut app = TestApp::start().await;
    let event = app.event(json!({"capacity": 60})).await;
    let acknowledged = RefCell::new(Vec::new());
    let reply_until_killed = async |client: usize| {
        for name in (0..30).map(|turn| format!("Guest {client}-{turn}")) {
            let Ok(page) = event.try_rsvp(&name, "").try_send().await else { return };
            acknowledged.borrow_mut().push((name, page.expect(201).json()["status"].clone()));
            if acknowledged.borrow().len() == 150 {
                app.server.signal("KILL");
            }
        }
    };

    join_all((0..32).map(reply_until_killed)).await;

    assert!(!app.server.exit().await.success());
    let restarted = app.another().await;
    let event = event.on(&restarted);
    let stored = event.responses().await;
    for (name, status) in acknowledged.into_inner() {
        assert!(stored.iter().any(|response| response["name"] == name && response["status"] == status), "{name}");
    }
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (60, stored.len() as i64 - 60));
}

async fn finishes_waiting_replies_on(signal: &str) {
    let mut app = TestApp::start().await;
    let event = app.event(json!({})).await;
    event.rsvp("Ines", "").await;
    let (lock, hits) = (app.install.lock(Role::Writer), app.install.rows("rate_limit_hits"));
    let guests = join_all((0..20).map(|number| event.try_rsvp(&format!("Guest {number}"), "").into_future()));
    let stop = async {
        eventually("every reply has passed the limiter", async || app.install.rows("rate_limit_hits") == hits + 20)
            .await;
        app.server.signal(signal);
        let address = app.url.trim_start_matches("http://");
        eventually("the server stops listening", async || TcpStream::connect(address).is_err()).await;
        drop(lock);
    };

    let (pages, ()) = tokio::join!(guests, stop);

    assert_eq!(count_status(&pages, 201), 20);
    assert!(app.server.exit().await.success());
    assert_eq!(app.install.rows("responses"), 21);
}

#[tokio::test]
async fn sigterm_lets_waiting_replies_finish() {
    finishes_waiting_replies_on("TERM").await;
}

#[tokio::test]
async fn sigint_lets_waiting_replies_finish() {
    finishes_waiting_replies_on("INT").await;
}

#[tokio::test]
async fn a_full_write_queue_gives_the_form_back_to_send_again() {
    let app = TestApp::with(&format!("write_queue = 2\n{UNLIMITED}")).await;
    let event = app.event(json!({"questions": [{"key": "note", "kind": "long_text", "label": "Note"}]})).await;
    let mut requests = Vec::new();
    for _ in 0..3 {
        let form = event.page().await.filled("name=Ines&attending=maybe&note=Late, sorry");
        requests.push(event.submit(&form).into_future());
    }
    let lock = app.install.lock(Role::Writer);

    let (first, _, waiting) = select_all(requests).await;
    drop(lock);

    let refused = first.expect(503).says("nothing was saved");
    assert!(refused.number("Retry-After") >= 1);
    let form = refused.filled("");
    assert_eq!([form.one("name"), form.one("attending"), form.one("note")], ["Ines", "maybe", "Late, sorry"]);
    let accepted = count_status(&join_all(waiting).await, 303);
    assert_eq!(event.responses().await.len(), accepted);
    event.submit(&form).await.expect(303);
    assert_eq!(event.responses().await.len(), accepted + 1);
}

#[tokio::test]
async fn processes_that_start_together_on_an_empty_database_all_serve() {
    let install = Install::new("").await;

    let mut servers = [(); 3].map(|()| install.spawn(&mut install.command(&[])));

    for server in &mut servers {
        get(&format!("{}/healthz", server.printed_url("").await)).await.expect(200);
    }
}

#[tokio::test]
async fn a_change_shows_at_once_on_its_own_instance_and_soon_on_another() {
    let app = TestApp::start().await;
    let other = app.another().await;
    let event = app.event(json!({})).await;
    event.page().await.says("Spring supper");
    event.on(&other).page().await.says("Spring supper");

    event.patch(json!({"title": "Autumn supper", "closed": true})).await;

    event.page().await.says("Autumn supper");
    event.on(&other).try_rsvp("Ines", "").await.expect(409);
    eventually("the other shows it", async || event.on(&other).page().await.words().contains("Autumn supper")).await;
}
