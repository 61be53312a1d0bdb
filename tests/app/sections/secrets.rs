//! What a stranger must not learn, from pages, feeds, calendar files, previews, structured data or pictures. Each secret
//! is one plain word, so that no encoding can hide it from the test.

use std::collections::BTreeSet;

use super::*;

/// The venue, and the heading, directions and map link of its section.
const OF_THE_VENUE: [&str; 4] = ["Zauberhof", "Gatehouse", "Backstairs", "mappin"];
/// The link, and the heading and instructions of its section.
const OF_THE_LINK: [&str; 3] = ["lantern", "Roomname", "Passphrase"];
/// In a photo's metadata.
const OF_THE_PHOTO: [&str; 1] = ["Latitude"];
/// Title, description, date in words and in calendars, sections, the further form and who is coming.
const DETAILS: [&str; 9] =
    ["Jubilee", "Fireworks", "May 2131", "21310506", "2131-05-06", "Toastmaster", "Portrait", "Tombola", "Quintessa"];

/// A listed event with every secret, a guest who is going, and the name of its picture.
async fn party(app: &TestApp) -> (Form, Guest, String) {
    let photo = try_upload(app, files::from_a_phone(&files::halves(60, 60), "Latitude")).await.expect(201).json();
    let (photo, further) = (&photo["picture"], app.form(json!({"title": "Tombola"})).await);
    let sections = json!([
        {"kind": "venue", "heading": "Gatehouse", "text": "Backstairs", "url": "https://example.org/mappin"},
        {"kind": "online", "heading": "Roomname", "text": "Passphrase", "url": "https://example.org/lantern"},
        {"kind": "schedule", "items": [{"label": "19:00", "text": "Toastmaster"}]},
        {"kind": "picture", "pictures": [{"picture": photo, "description": "Portrait"}]},
        {"kind": "form", "form": further.slug},
        {"kind": "countdown"},
        {"kind": "guests"},
    ]);
    let settings = json!({
        "slug": "party", "title": "Jubilee", "description": "Fireworks", "venue": "Zauberhof", "hide_venue": true,
        "listed": true, "capacity": 1, "cover": photo, "sections": sections,
    });
    let event = app.event(settings).await;
    let going = event.rsvp("Quintessa", "_shown=yes").await;
    (event, going, photo.as_str().unwrap().into())
}

/// All that is sent to someone who has `links`: the home page, the feed, what lies under each link, and every picture
/// that any of these names.
async fn everything(app: &TestApp, links: &[&str]) -> String {
    let mut requests = vec![get(&app.at("/")), get(&app.at("/calendar.ics"))];
    for link in links {
        let rests = ["", "?name=Ines", "/edit", "/calendar.ics", "/lost", "/contact", "/verify"];
        requests.extend(rests.map(|rest| get(&format!("{link}{rest}"))));
        requests.extend([get(link).accept_json(), post(link).form(&fields("attending=perhaps"))]);
    }
    let text = |page: &Page| page.text().replace("\r\n ", "") + page.header("Location");
    let mut all: String = at_once(requests).await.iter().map(text).collect();
    let paths = all.split("/p/").skip(1).map(|rest| rest.split(['"', ' ']).next().unwrap().to_string());
    for path in paths.collect::<BTreeSet<_>>() {
        all += &get(&app.at(&format!("/p/{path}"))).await.expect(200).text();
    }
    all
}

#[track_caller]
fn assert_learns(all: &str, known: &[&[&str]], unknown: &[&[&str]]) {
    let missing: Vec<_> = known.concat().into_iter().filter(|word| !all.contains(word)).collect();
    let leaked: Vec<_> = unknown.concat().into_iter().filter(|word| all.contains(word)).collect();
    assert!(missing.is_empty() && leaked.is_empty(), "missing: {missing:?}, leaked: {leaked:?}");
}

#[tokio::test]
async fn a_hidden_venue_and_an_online_link_are_only_for_those_going() {
    let app = TestApp::start().await;
    let (event, going, photo) = party(&app).await;
    let (waiting, maybe) = (event.rsvp("Ines", "").await, event.rsvp("Omar", "attending=maybe").await);
    let (declined, invited) =
        (event.rsvp("Mei", "attending=no").await, crate::mail::support::list(&event, &["lars"]).await);
    let others = [&*event.url(), &waiting.url, &maybe.url, &declined.url, &invited[0]].map(String::from);
    let others = others.each_ref().map(String::as_str);
    get(&app.at("/")).await.expect(200).says("Jubilee");
    get(&app.at("/calendar.ics")).await.expect(200).says("Jubilee");

    // Whatever a cache kept from this guest's visit would show below.
    assert_learns(&everything(&app, &[&going.url]).await, &[&OF_THE_VENUE, &OF_THE_LINK], &[&OF_THE_PHOTO]);
    let known: [&[&str]; 2] = [&DETAILS, &[&photo, "schema.org", "og:image", "JFIF"]];
    assert_learns(&everything(&app, &others).await, &known, &[&OF_THE_VENUE, &OF_THE_LINK, &OF_THE_PHOTO]);

    event.patch(json!({"hide_venue": false})).await;
    assert_learns(&everything(&app, &others).await, &[&OF_THE_VENUE], &[&OF_THE_LINK]);
}

#[tokio::test]
async fn approval_without_a_seat_shows_the_venue_but_not_the_link() {
    let app = TestApp::start().await;
    let (host, (event, ..)) = (app.host().await, party(&app).await);
    event.patch(json!({"approval": true})).await;
    let ines = event.rsvp("Ines", "").await;
    assert_learns(&everything(&app, &[&ines.url]).await, &[], &[&OF_THE_VENUE, &OF_THE_LINK]);

    let approve = fields(&format!("do=approve&response={}", ines.stored().await["id"]));
    host.post(&event.host_path("/responses"), &approve).await.expect(303);

    assert_eq!(ines.status().await, "waitlisted");
    assert_learns(&everything(&app, &[&ines.url]).await, &[&OF_THE_VENUE], &[&OF_THE_LINK]);
}

#[tokio::test]
async fn nothing_is_learnt_of_an_event_that_is_by_invitation_a_draft_or_unlisted_and_not_linked() {
    let app = TestApp::start().await;
    let (event, _, photo) = party(&app).await;
    let secrets: [&[&str]; 4] = [&DETAILS, &OF_THE_VENUE, &OF_THE_LINK, &[&photo, "/p/shared/", "schema.org"]];
    let other = app.form(json!({"event": "party"})).await;
    assert_learns(&everything(&app, &[&event.url()]).await, &[&DETAILS], &[]);

    for change in [json!({"access": "invited", "hide_venue": false}), json!({"access": "open", "published": false})] {
        event.patch(change).await;
        assert_learns(&everything(&app, &[&event.url()]).await, &[], &secrets);
        assert_learns(&other.page().await.text(), &[], &secrets[..3]);
    }
    event.patch(json!({"published": true, "listed": false})).await;
    assert_learns(&everything(&app, &[]).await, &[], &[&secrets[..], &[&["/e/party"]]].concat());
}

#[tokio::test]
async fn a_preview_picture_cannot_be_guessed_and_goes_with_its_page() {
    let app = TestApp::start().await;
    let (known, private) = (app.event(json!({})).await, app.event(json!({"access": "invited"})).await);
    let url = meta(&known.page().await, "og:image");
    get(&url).await.expect(200);

    get(&url.replace(&format!("shared/{}-", known.id), &format!("shared/{}-", private.id))).await.expect(404);
    known.patch(json!({"published": false})).await;
    get(&url).await.expect(404);
}

#[tokio::test]
async fn a_listed_event_does_not_lead_to_an_unlisted_one_through_its_further_form() {
    let app = TestApp::start().await;
    let unlisted = app.event(json!({"title": "Jubilee"})).await;
    let further = app.form(json!({"title": "Tombola", "event": unlisted.slug})).await;
    let listed = app.event(json!({"listed": true, "sections": [{"kind": "form", "form": further.slug}]})).await;

    listed.page().await.says("All our events").lacks(&further.slug);
    unlisted.page().await.lacks("All our events");
    unlisted.patch(json!({"listed": true})).await;

    listed.page().await.says("Tombola");
}
