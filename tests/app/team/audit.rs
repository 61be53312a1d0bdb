//! What the audit log holds, and what it never does.

use super::*;

#[tokio::test]
async fn it_tells_who_changed_exported_and_deleted_what_and_names_no_guest() {
    let app = TestApp::start().await;
    let ada = Member::add(&app, "ada", &[]).await;
    let event = ada.event(&app, json!({"questions": [{"key": "diet", "kind": "short_text", "label": "Diet"}]})).await;
    let send = async |path: &str, typed: &str| ada.post(&event.host_path(path), &fields(typed)).await.expect(303);

    send("/responses/new", "name=Ines&email=ines@guest.example&attending=yes&diet=peanuts").await;
    send("/responses/1/edit", "name=Ines Costa&attending=yes&diet=peanuts").await;
    send("/guests/new", "members=Ines&email=ines@guest.example").await;
    ada.get(&event.host_path("/export.csv?q=Ines")).await.expect(200);
    ada.api("GET", &format!("/events/{}/responses?q=peanuts", event.slug)).await.expect(200);
    send("/responses", "do=Ines&response=1&response=ines@guest.example").await;
    send("/responses", "do=delete&response=1").await;
    ada.api("DELETE", &format!("/events/{}", event.slug)).await.expect(204);

    let admin = app.host().await;
    let log = admin.get("/host/audit").await.expect(200).lacks("Ines").lacks("guest.example").lacks("peanuts");
    for line in [
        "Changed Added ada@example.org as a host The command line",
        "Changed Quiz night: Created it ada@example.org, with an API key",
        "Changed Quiz night: Edited a reply (no. 1) ada@example.org ·",
        "Changed Quiz night: Added an invitation",
        "Exported Quiz night: Exported the replies ada@example.org ·",
        "Exported Quiz night: Read the replies ada@example.org, with an API key",
        "Deleted Quiz night: Deleted replies (no. 1)",
        "Deleted Quiz night: Deleted it ada@example.org, with an API key",
    ] {
        log.clone().says(line);
    }
    admin.get("/host/audit?kind=deleted").await.says("Deleted it").lacks("Created it");
    admin.get("/host/audit?who=command").await.says("Added ada").lacks("Created it");
}

#[tokio::test]
async fn looks_refusals_and_guests_leave_no_entry_and_repeats_are_counted() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let before = app.install.rows("audit_entries");

    event.rsvp("Ines", "").await;
    host.get(&event.host_path("/responses")).await.expect(200);
    host.post(&event.host_path("/responses/new"), &fields("name=")).await.expect(422);
    event.api("PATCH", "").json(&json!({"title": ""})).await.expect(422);
    assert_eq!(app.install.rows("audit_entries"), before);

    for capacity in 1..=3 {
        event.patch(json!({"capacity": capacity})).await;
    }
    host.get("/host/audit").await.says("Changed the definition, 3 times");
}

#[tokio::test]
async fn a_change_that_cannot_be_recorded_is_not_made() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    app.install.execute("ALTER TABLE audit_entries RENAME TO elsewhere");

    event.api("PATCH", "").json(&json!({"title": "Unseen"})).await.expect(503);

    assert_eq!(event.definition().await["title"], "Spring supper");
    event.api("GET", "/responses.csv").await.expect(200);
}

#[tokio::test]
async fn its_pages_reach_the_oldest_entry() {
    let app = TestApp::start().await;
    let rows: Vec<_> = (1..=150).map(|n| format!("('', 'command', 'deleted', 'Deed {n}.', '', 1, 0)")).collect();
    let columns = "actor, via, kind, words, form_title, times, created_at";
    app.install.execute(&format!("INSERT INTO audit_entries ({columns}) VALUES {}", rows.join(",")));
    let host = app.host().await;

    let first = host.get("/host/audit?kind=deleted").await.says("Deed 51.").lacks("Deed 50.");

    let second = get(&first.link("before=")).header("Cookie", &host.cookie).await;
    second.says("Deed 50.").says("Deed 1.").lacks("Deed 51.").lacks("Added host").lacks("Earlier entries");
}
