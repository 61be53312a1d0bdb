//! Importing a guest list, through the API and through the page.

use super::*;

const WITH_BAD_ROWS: &str = "Name,Email,Extra guests\n\
    Ines,ines@example.org,\n\
    Omar,omar(at)example.org,\n\
    ,,1\n\
    Lars,lars@example.org,2\n";

async fn upload(app: &TestApp, host: &Host, event: &Form, file: &str) -> Page {
    let request = post(&app.at(&event.host_path("/guests/import")));
    let request = request.header("Cookie", &host.cookie).header("Sec-Fetch-Site", "same-origin");
    request.multipart(&fields(""), &[("file", "guests.csv", file.as_bytes())]).await.expect(200)
}

async fn choose(host: &Host, event: &Form, source: &str, value: &str) -> Page {
    let path = event.host_path("/guests/import");
    let mut form = host.page(&path).await.form_with(source);
    form.set(source, value);
    host.post(&path, &form).await.expect(200)
}

/// Sends a preview's form, with the fields of `typed` changed.
async fn go_on(host: &Host, event: &Form, preview: &Page, typed: &str) -> Page {
    host.post(&event.host_path("/guests/import"), &preview.edited("content", typed)).await.expect(200)
}

#[tokio::test]
async fn the_rows_of_a_household_become_one_invitation() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;

    event.add(OKAFORS).await;

    let members = ["Ada Okafor", "Ben Okafor", "Chi Okafor"];
    assert_eq!(
        event.listed(&["members", "email", "phone", "extra_guests", "tags", "invited"]).await,
        json!([[members, "ada@example.org", "+447700900123", 1, ["brunch"], false]])
    );
}

#[tokio::test]
async fn a_header_with_stray_spaces_is_read_like_a_clean_one() {
    let app = TestApp::start().await;
    let (host, by_api, by_page) = (app.host().await, app.event(json!({})).await, app.event(json!({})).await);
    let file = "name ,lastname ,email \nInes,Silva,ines@example.org\n";

    by_api.add(file).await;
    go_on(&host, &by_page, &upload(&app, &host, &by_page, file).await, "do=import").await;

    for event in [by_api, by_page] {
        assert_eq!(event.listed(&["name", "email"]).await, json!([["Ines Silva", "ines@example.org"]]));
    }
}

#[tokio::test]
async fn the_api_names_bad_rows_by_number_and_adds_the_others() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;

    let report = event.import(WITH_BAD_ROWS).await;

    let skipped: Vec<_> = report["skipped"].as_array().unwrap().iter().map(|skipped| &skipped["message"]).collect();
    assert_eq!(skipped, ["row 3: not an email address", "row 4: no name or email address"]);
    assert_eq!(report["added"], 2);
    assert_eq!(event.listed(&["name"]).await, json!([["Ines"], ["Lars"]]));
}

#[tokio::test]
async fn a_preview_shows_the_guessed_columns_and_bad_rows_and_adds_nobody() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);

    let preview = upload(&app, &host, &event, WITH_BAD_ROWS).await;

    let preview = preview.says("2 invitations found").says("row 3: not an email address").says("row 4: no name");
    assert_eq!(preview.form_with("content").all("role"), ["name", "email", "extra_guests"]);
    assert_eq!(event.listed(&["name"]).await, json!([]));

    go_on(&host, &event, &preview, "do=import").await.says("2 invitations added").says("row 3: not an email address");
    assert_eq!(event.listed(&["name", "extra_guests"]).await, json!([["Ines", 0], ["Lars", 2]]));
}

#[tokio::test]
async fn a_corrected_column_lasts_from_the_preview_to_the_import() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let guessed = choose(&host, &event, "pasted", "Name\tEmail\tTable\nInes\tines@example.org\tGarden\n").await;
    assert_eq!(guessed.form_with("content").all("role"), ["name", "email", "ignore"]);

    let corrected = go_on(&host, &event, &guessed, "do=preview&role=name&role=email&role=tags").await;
    go_on(&host, &event, &corrected, "do=import").await;

    assert_eq!(event.listed(&["name", "tags"]).await, json!([["Ines", ["garden"]]]));
}

#[tokio::test]
async fn importing_again_adds_nobody_and_keeps_every_link() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let file = format!("{OKAFORS},Grandma Zoë,,,,\n");
    assert_eq!(event.import(&file).await["added"], 2);
    let before = event.listed(&["members", "url", "code"]).await;

    let report = event.import(&file.replace("ada@", "ADA@")).await;
    let page = go_on(&host, &event, &upload(&app, &host, &event, &file).await, "do=import").await;

    assert_eq!((&report["added"], &report["skipped"][1]["row"]), (&json!(0), &json!(5)));
    page.says("0 invitations added").says("row 2: already on the guest list");
    assert_eq!(event.listed(&["members", "url", "code"]).await, before);
}

#[tokio::test]
async fn a_corrected_list_fills_in_what_was_missing_and_keeps_the_link() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let report = event.import("Name,Email,Extra guests\nMei,,lots\n").await;
    assert!(report["skipped"][0]["message"].as_str().unwrap().starts_with("row 2: invited with no extra guests"));
    let url = event.invitations().await.remove(0).url;

    assert_eq!(event.import("Name,Email,Extra guests\nMei,mei@example.org,2\n").await["added"], 0);

    assert_eq!(event.listed(&["email", "extra_guests", "url"]).await, json!([["mei@example.org", 2, url]]));
}

#[tokio::test]
async fn simultaneous_imports_of_one_file_add_each_guest_once() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let rows: String = (0..450).map(|row| format!("Guest {row},guest{row}@example.org\n")).collect();
    let import = |_| event.api("POST", "/invitations/import").body("text/csv", format!("Name,Email\n{rows}"));

    let reports = at_once((0..3).map(import)).await;

    let added: i64 = reports.into_iter().map(|report| report.expect(200).json()["added"].as_i64().unwrap()).sum();
    assert_eq!((added, event.invitations().await.len()), (450, 450));
}

#[tokio::test]
async fn the_guests_of_an_earlier_event_come_over_with_new_links_and_no_replies() {
    let app = TestApp::start().await;
    let (host, earlier, event) =
        (app.host().await, app.event(json!({"max_guests": 1})).await, app.event(json!({})).await);
    let okafors = earlier.add(OKAFORS).await;
    okafors.reply("attending=yes").await;
    host.press(&earlier.add_person("Lars").await, "revoke").await;
    earlier.rsvp("Ines", "email=ines@example.org&guests=Omar").await;

    go_on(&host, &event, &choose(&host, &event, "earlier", &earlier.id).await, "do=import").await;

    assert_eq!(
        event.listed(&["members", "email", "extra_guests", "tags"]).await,
        json!([
            [["Ada Okafor", "Ben Okafor", "Chi Okafor"], "ada@example.org", 1, ["brunch"]],
            [["Ines"], "ines@example.org", 1, []],
        ])
    );
    assert_ne!(event.invitations().await[0].url, okafors.url);
    assert!(event.responses().await.is_empty());
}

#[tokio::test]
async fn a_host_cannot_take_or_add_to_the_guests_of_another_hosts_event() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    event.add(OKAFORS).await;
    let key = app.install.add_user("other@example.org", &[]);
    let other = Host::from(&app.url, app.try_sign_in("other@example.org", PASSWORD).await);
    let own = post(&app.at("/api/v1/forms")).bearer(&key).json(&json!({"title": "Poll"})).await.expect(201).json();

    let path = format!("/host/forms/{}/guests/import", own["id"]);
    other.post(&path, &fields(&format!("earlier={}", event.id))).await.expect(404).lacks("Okafor");
    let url = app.at(&format!("/api/v1/events/{}/invitations/import", event.slug));
    post(&url).bearer(&key).body("text/csv", WITH_BAD_ROWS).await.expect(404);

    assert_eq!(event.invitations().await.len(), 1);
}

#[tokio::test]
async fn an_import_takes_no_seat_and_the_invited_meet_the_same_capacity() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 1})).await;
    let (ines, omar) = (event.add_person("Ines").await, event.add_person("Omar").await);
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (0, 0));
    event.rsvp("Mei", "").await;

    assert_eq!(ines.reply("attending=yes").await.status().await, "waitlisted");
    event.patch(json!({"waitlist": false})).await;
    omar.try_reply("name=Omar&attending=yes&_override=yes").await.expect(409);
    event.add(OKAFORS).await;

    assert_eq!((event.count("going").await, event.count("waitlisted").await), (1, 1));
}

#[tokio::test]
async fn a_corrected_list_fills_in_what_was_missing_and_adds_nobody() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    event.import("Household,Name,Email\nRoth,Zoe,zoe@example.org\nRoth,Tim,\n,Edith,\n").await;

    let corrected = "Household,Name,Email\nRoth,Zoe,zoe@example.org\nRoth,Tim,\nRoth,Mia,\n,Edith,edith@example.org\n";
    assert_eq!(event.import(corrected).await["added"], 0);

    let listed = json!([[["Zoe", "Tim", "Mia"], "zoe@example.org"], [["Edith"], "edith@example.org"]]);
    assert_eq!(event.listed(&["members", "email"]).await, listed);
}
