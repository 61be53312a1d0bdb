//! Who came, in the table, the exports, the API and mail.

use super::*;
use crate::mail::support::{Office, reply, send};

/// Ines came without Mei, Omar came, Lars did not, and Zoe had declined.
async fn after_the_day(app: &TestApp) -> Form {
    let event = app.event(json!({"max_guests": 1})).await;
    let door = Door::of_host(app, &event).await;
    for guest in [event.rsvp("ines", "email=ines@example.org&guests=mei").await, reply(&event, "omar").await] {
        door.act(&with(&arrive(&guest, &[0]).await, json!({"signed": "=Sam"}))).await;
    }
    reply(&event, "lars").await;
    event.rsvp("zoe", "email=zoe@example.org&attending=no").await;
    event
}

async fn exported(event: &Form, query: &str, heading: &str) -> Vec<String> {
    let file = event.api("GET", &format!("/responses.csv?{query}")).await.expect(200).body;
    let mut reader = csv::Reader::from_reader(&file[..]);
    let column = reader.headers().unwrap().iter().position(|name| name == heading).unwrap();
    reader.records().map(|row| row.unwrap()[column].to_string()).collect()
}

#[tokio::test]
async fn the_table_the_exports_and_the_api_agree_on_who_came() {
    let app = TestApp::start().await;
    let (event, host) = (after_the_day(&app).await, app.host().await);

    for (attendance, parties, people) in [
        ("arrived", &["ines", "omar"][..], &["ines", "omar"][..]),
        ("no_show", &["lars"], &["lars"]),
        ("missing", &["ines", "lars"], &["mei", "lars"]),
    ] {
        let query = format!("attendance={attendance}");
        let listed = event.api("GET", &format!("/responses?{query}")).await.json();
        assert_eq!(listed["items"].as_array().unwrap().iter().map(|item| &item["name"]).collect::<Vec<_>>(), parties);
        assert_eq!(exported(&event, &query, "Name").await, parties);
        assert_eq!(exported(&event, &format!("{query}&rows=people"), "Name").await, people);
        let table = host.get(&event.host_path(&format!("/responses?{query}&sort=arrived"))).await.expect(200);
        for name in ["ines", "omar", "lars", "zoe"] {
            assert_eq!(table.text().contains(&format!("{name}@")), parties.contains(&name), "{attendance}: {name}");
        }
        assert!(table.link("/messages/new").contains(&query) && table.link("/export.csv").contains(&query));
    }
    assert_eq!(exported(&event, "", "Arrived").await, ["1", "1", "0", "0"]);
    assert_eq!(exported(&event, "rows=people", "Arrived").await, ["1", "0", "1", "0", "0"]);
    assert!(exported(&event, "", "Checked in by").await[0].starts_with("'=Sam"));
    let people = &event.responses().await[0]["people"];
    assert!(people[0]["checked_in"]["at"].as_str().unwrap().ends_with('Z') && people[1]["checked_in"].is_null());
    event.api("GET", "/responses?attendance=late").await.expect(422).problem("attendance");
}

#[tokio::test]
async fn a_feedback_form_goes_to_those_who_came_and_a_note_to_the_no_shows() {
    let office = Office::start().await;
    let event = after_the_day(&office).await;
    let without_door = office.event(json!({})).await;
    reply(&without_door, "priya").await;
    office.settle().await;
    event.patch(json!({"starts_at": "2020-05-06T18:00"})).await;

    office.host().await.get(&event.host_path("/messages/new")).await.says("Those who came");
    send(&event, "kind=message&to=replies&attendance=arrived&subject=How was it&body=Tell us").await;
    for event in [&event, &without_door] {
        send(event, "kind=message&to=replies&attendance=no_show&subject=We missed you&body=Next time").await;
    }
    office.settle().await;

    let got = |subject: &str| {
        let mails = office.smtp.mails().into_iter().filter(|mail| mail.subject() == subject);
        mails.map(|mail| mail.to).collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(got("How was it"), ["ines@example.org", "omar@example.org"]);
    assert_eq!(got("We missed you"), ["lars@example.org"]);
}
