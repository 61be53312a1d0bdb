//! What a stranger and a guest with no place must not see. Each secret is one plain word, so that no encoding of a
//! page, a calendar file or a link to a calendar can hide it from the test.

use super::*;

const VENUE: &str = "Zauberhof";
/// Only for those who have a place.
const FOR_THOSE_GOING: [&str; 2] = [VENUE, "Doorcode"];
/// Another guest's name, address, plus-one and answer; the guest list; questions for others; the host's address.
const FOR_HOSTS: [&str; 9] =
    ["Quintessa", "quintessa", "Yolanda", "Xylophone", "Okafor", "7700900123", "Afterparty", "Ledgernote", "host@"];
/// Title, description, date in words and in calendars, and questions.
const DETAILS: [&str; 6] = ["Jubilee", "Fireworks", "May 2131", "21310506", "2131-05-06", "Songwish"];

struct Party {
    event: Form,
    host: Host,
    going: Guest,
    okafors: Invitation,
}

async fn party(app: &TestApp) -> Party {
    let questions = json!([
        {"key": "song", "kind": "short_text", "label": "Songwish"},
        {"key": "late", "kind": "short_text", "label": "Afterparty", "tag": "brunch"},
        {"key": "paid", "kind": "short_text", "label": "Ledgernote", "host_only": true},
    ]);
    let settings = json!({
        "slug": "party", "title": "Jubilee", "description": "Fireworks", "venue": VENUE, "hide_venue": true,
        "closing_message": "Doorcode", "approval": true, "max_guests": 1, "questions": questions,
    });
    let (host, event) = (app.host().await, app.event(settings).await);
    let going = event.rsvp("Quintessa", "email=quintessa@example.org&guests=Yolanda&song=Xylophone").await;
    host.decide(&event, &going, "approve").await.expect(303);
    Party { okafors: event.add(OKAFORS).await, event, host, going }
}

/// Every page and file under a link, whatever its status, and its form as it comes back from a refusal.
async fn everything_at(url: &str) -> Vec<Page> {
    let rests = ["", "?name=Ines", "?withdraw=ask", "/edit", "/calendar.ics", "/lost", "/contact", "/verify"];
    let mut requests = Vec::from(rests.map(|rest| get(&format!("{url}{rest}"))));
    let invalid = || post(url).form(&fields("attending=perhaps"));
    requests.extend([get(url).accept_json(), invalid(), invalid().accept_json()]);
    at_once(requests).await
}

#[track_caller]
fn assert_hidden(pages: &[Page], secrets: &[&str]) {
    for page in pages {
        // A calendar file may fold a line in the middle of a word.
        let whole = page.text().replace("\r\n ", "") + page.header("Location") + page.header("Content-Disposition");
        for secret in secrets {
            assert!(!whole.contains(secret), "{secret:?} is shown in: {:.4000}", page.words());
        }
    }
}

#[tokio::test]
async fn strangers_and_guests_with_no_place_see_neither_the_venue_nor_anyone_else() {
    let app = TestApp::start().await;
    let Party { event, host, going, okafors } = party(&app).await;
    let further = app.form(json!({"event": event.slug})).await;
    let (pending, maybe) = (event.rsvp("Ines", "").await, event.rsvp("Omar", "attending=maybe").await);
    let (refused, withdrawn) = (event.rsvp("Mei", "").await, event.rsvp("Lars", "").await);
    host.decide(&event, &refused, "refuse").await.expect(303);
    withdrawn.withdraw().await;
    let invited = event.add_person("Priya").await;
    let secrets = [&FOR_THOSE_GOING[..], &FOR_HOSTS, &[going.token(), &okafors.url, &okafors.code]].concat();

    for is_cancelled in [false, true] {
        event.patch(json!({"cancelled": is_cancelled})).await;
        // Whatever a cache kept from this guest's visit would show below.
        going.page().await.says(VENUE);
        for url in [&event.url(), &invited.url, &pending.url, &maybe.url, &refused.url, &withdrawn.url] {
            get(url).await.expect(200).says("Jubilee").says("The venue is shown once you have a place");
            get(&format!("{url}/calendar.ics")).await.expect(200);
            assert_hidden(&everything_at(url).await, &secrets);
        }
        assert_hidden(&everything_at(&further.url()).await, &secrets);
    }
}

#[tokio::test]
async fn a_stranger_sees_no_detail_of_an_event_by_invitation() {
    let app = TestApp::start().await;
    let Party { event, going, okafors, .. } = party(&app).await;
    let further = app.form(json!({"event": event.slug})).await;
    event.page().await.says("Jubilee");
    further.page().await.says("Jubilee");

    event.patch(json!({"access": "invited", "hide_venue": false})).await;

    okafors.page().await.says("Jubilee").says(VENUE);
    let secrets = [&FOR_THOSE_GOING[..], &FOR_HOSTS, &DETAILS].concat();
    let [wrong_invitation, wrong_reply] = [&okafors.url, &going.url].map(|url| url[..url.len() - 1].to_string());
    for url in [event.url(), further.url(), wrong_invitation, wrong_reply, app.at("/code"), app.url.clone()] {
        assert_hidden(&everything_at(&url).await, &secrets);
    }
    for page in ["/guests", "/guests/cards", "/messages/tell", "/preview"] {
        assert_hidden(&[get(&app.at(&event.host_path(page))).await], &secrets);
    }
    get(&app.at("/api/v1/events/party/invitations")).await.expect(401);
}

#[tokio::test]
async fn approval_shows_the_venue_on_the_page_in_the_calendar_file_and_in_its_links() {
    let app = TestApp::start().await;
    let Party { event, host, .. } = party(&app).await;
    let ines = event.rsvp("Ines", "").await;
    let venues =
        |page: &Page| ["google.com", "live.com"].map(|site| query(&page.link(site)).one("location").to_string());
    assert_eq!(venues(&ines.page().await), ["", ""]);

    host.decide(&event, &ines, "approve").await.expect(303);

    let page = ines.page().await.says(VENUE).says("Doorcode");
    assert_eq!(venues(&page), [VENUE, VENUE]);
    get(&page.link("calendar.ics")).await.expect(200).says(VENUE);
    assert_hidden(&everything_at(&ines.url).await, &FOR_HOSTS);
    ines.withdraw().await;
    assert_hidden(&everything_at(&ines.url).await, &FOR_THOSE_GOING);
}

#[tokio::test]
async fn cards_and_messages_keep_a_hidden_venue_from_those_with_no_place() {
    let app = TestApp::start().await;
    let Party { event, host, going, okafors } = party(&app).await;
    going.withdraw().await;
    event.rsvp("Ines", "").await;

    host.press(&okafors, "send").await;
    event.announce("kind=reminder&to=coming").await;

    let cards = host.page(&event.host_path("/guests/cards")).await.says("Okafor");
    assert_hidden(&[cards, host.people_to_tell(&event, 3).await.says("Ines").says("Okafor")], &FOR_THOSE_GOING);
}
