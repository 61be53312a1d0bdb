//! Who may open a door, and what they learn there.

use super::*;

/// Everything that the page asks for.
fn calls(door: &Door) -> Vec<Request> {
    let looks = ["", "/worker.js", "/list", "/search?q=ines"].map(|rest| door.request("GET", rest));
    let frame = door.request("POST", "/frame").body("image/jpeg", jpeg(&GrayImage::new(8, 8)));
    looks.into_iter().chain([frame, door.send(&walk_in("Lars", 1))]).collect()
}

#[tokio::test]
async fn a_volunteer_learns_names_and_party_sizes_and_nothing_else() {
    let app = TestApp::start().await;
    let questions = json!([
        {"key": "note", "kind": "long_text", "label": "Private question"},
        {"key": "needs", "kind": "short_text", "label": "Personal question", "per_person": true},
    ]);
    let settings =
        json!({"capacity": 3, "waitlist": true, "max_guests": 1, "venue": "Quarry Lane", "questions": questions});
    let event = app.event(settings).await;
    let ines = event.rsvp("Ines", "email=secret@example.org&note=pregnant&guests=Omar&needs.1=insulin").await;
    event.rsvp("Decliner", "attending=no").await;
    let door = Door::of_volunteer(&app.host().await, &event, "preset=door").await;
    Door::of_host(&app, &event).await.act(&arrive(&ines, &[0]).await).await;

    let mut pages = at_once(calls(&door)).await;
    event.rsvp("Waiter", "").await;
    pages.extend([door.request("GET", "/list").await, door.send(&arrive(&ines, &[1]).await).await.says("Side door")]);

    let secret = tokens::split_link(ines.token()).unwrap().1;
    let hidden =
        ["secret@", "pregnant", "insulin", "question", "Decliner", "Waiter", "Quarry", "/host/", ADMIN, secret];
    for page in pages {
        hidden.into_iter().fold(page.expect(200), Page::lacks);
    }
    for typed in ["secret", "pregnant", "insulin", "decliner", "waiter"] {
        assert!(door.find(typed).await.is_empty(), "{typed}");
    }
    assert_eq!(door.find("omar").await, ["Ines"]);
}

#[tokio::test]
async fn the_door_is_shut_to_strangers_other_hosts_and_links_that_are_not_for_it() {
    let app = TestApp::start().await;
    let (host, event, other) = (app.host().await, app.event(json!({})).await, app.event(json!({})).await);
    let (own, volunteer) = (Door::of_host(&app, &event).await, Door::of_volunteer(&host, &event, "preset=door").await);
    app.install.add_user("other@example.org", &[]);
    let outsider = Host::from(&app.url, app.try_sign_in("other@example.org", PASSWORD).await);
    let refuses =
        async |door: Door, status| assert_eq!(count_status(&at_once(calls(&door)).await, status), 6, "{}", door.url);

    refuses(Door { cookie: String::new(), ..own.clone() }, 401).await;
    refuses(Door { cookie: outsider.cookie, ..own.clone() }, 404).await;
    refuses(Door::of_host(&app, &app.form(json!({})).await).await, 404).await;
    refuses(Door::of_volunteer(&host, &other, "preset=driver&status=going").await, 404).await;
    refuses(Door { url: volunteer.url.replace("/h/", "/h/A"), ..volunteer.clone() }, 404).await;
    app.install.execute("UPDATE helper_links SET expires_at = 1");
    refuses(volunteer.clone(), 403).await;
    app.install.execute("DELETE FROM helper_links");
    refuses(volunteer, 403).await;
    assert_eq!((own.counts().await, other.responses().await.len()), ((0, 0), 0));
}
