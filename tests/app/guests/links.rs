//! The ways to an invitation: its link, its code, its card and the host; and events that take no other.

use super::*;

fn enter_code(app: &TestApp, code: &str) -> Request {
    post(&app.at("/code")).form(&Fields::from_iter([("code", code)]))
}

async fn assert_dead(app: &TestApp, invitation: &Invitation) {
    get(&invitation.url).await.expect(404);
    get(&format!("{}/calendar.ics", invitation.url)).await.expect(404);
    invitation.try_reply("name=Ines&attending=no").await.expect(404);
    enter_code(app, &invitation.code).await.expect(422);
}

#[tokio::test]
async fn a_guest_typed_in_by_the_host_is_listed_once() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let path = event.host_path("/guests/new");
    let form = host.page(&path).await.edited("members", "members=Ines%0D%0AOmar&email=ines@example.org&tags=Choir");

    host.post(&path, &form).await.expect(303);
    host.post(&path, &form).await.expect(422).says("on the guest list already");

    assert_eq!(event.listed(&["members", "tags"]).await, json!([[["Ines", "Omar"], ["choir"]]]));
    host.page(&event.host_path("/guests")).await.says("Ines, Omar").says("1 not answered");
}

#[tokio::test]
async fn a_code_opens_its_invitation_however_it_is_typed() {
    let app = TestApp::start().await;
    let ines = app.event(json!({})).await.add_person("Ines").await;
    let code = &ines.code;

    for typed in [code.clone(), code.to_lowercase(), code.replace('-', ""), format!(" {} ", code.replace('-', " "))] {
        assert_eq!(enter_code(&app, &typed).await.expect(303).location(), ines.url, "{typed:?}");
    }
    for typed in ["", &code[..4], "%"] {
        enter_code(&app, typed).await.expect(422).says("No invitation has that code");
    }
}

#[tokio::test]
async fn tries_at_codes_are_limited_for_each_address_even_when_sent_at_once() {
    let app = TestApp::with(&format!("trusted_proxies = \"127.0.0.1\"\n{UNLIMITED}\ncode = {{ max = 5 }}")).await;
    let ines = app.event(json!({})).await.add_person("Ines").await;

    let pages = at_once((0..20).map(|_| enter_code(&app, "0000-0000").forwarded_for("192.0.2.1"))).await;

    assert_eq!((count_status(&pages, 422), count_status(&pages, 429)), (5, 15));
    assert!(enter_code(&app, &ines.code).forwarded_for("192.0.2.1").await.expect(429).number("Retry-After") > 0);
    enter_code(&app, &ines.code).forwarded_for("192.0.2.2").await.expect(303);
}

#[tokio::test]
async fn a_revoked_link_and_code_stay_dead_after_new_ones_are_given() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let old = event.add_person("Ines").await;

    host.press(&old, "revoke").await;
    assert_dead(&app, &old).await;
    assert_eq!(event.import("Name,Email\nInes,ines@example.org\n").await["added"], 0);
    host.press(&old, "renew").await;

    assert_dead(&app, &old).await;
    let new = event.invitations().await.remove(0);
    assert_eq!(enter_code(&app, &new.code).await.expect(303).location(), new.url);
    assert_eq!(new.reply("attending=yes").await.status().await, "going");
}

#[tokio::test]
async fn revoking_keeps_the_reply_but_only_a_new_link_leads_to_it() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"access": "invited"})).await);
    let invitation = event.add_person("Ines").await;
    let old = invitation.reply("attending=yes").await;

    host.press(&invitation, "revoke").await;

    assert_dead(&app, &invitation).await;
    get(&old.url).await.expect(404);
    old.change("Ines", "attending=no").await.expect(404);
    assert_eq!(event.each("status").await, ["going"]);
    host.press(&invitation, "renew").await;
    let renewed = event.guest(get(&event.invitations().await[0].url).await.expect(303));
    renewed.page().await.says("You’re going");
    assert_ne!(renewed.url, old.url);
}

#[tokio::test]
async fn a_guest_removed_from_the_list_can_still_change_their_reply() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"access": "invited"})).await);
    let invitation = event.add_person("Ines").await;
    let ines = invitation.reply("attending=yes").await;

    host.press(&invitation, "delete").await;

    assert_dead(&app, &invitation).await;
    ines.change("Ines", "attending=maybe").await.expect(200);
    assert_eq!(event.each("status").await, ["maybe"]);
}

#[tokio::test]
async fn each_live_invitation_has_a_card_with_its_code() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"venue": "The old orchard"})).await);
    let (okafors, ines, lars) =
        (event.add(OKAFORS).await, event.add_person("Ines").await, event.add_person("Lars").await);
    host.press(&lars, "revoke").await;

    let cards = host.page(&event.host_path("/guests/cards")).await;

    assert_eq!(cards.text().matches("aria-label=\"QR code\"").count(), 2);
    let cards = cards.says("Ada Okafor, Ben Okafor and Chi Okafor").says("The old orchard").says(&app.at("/code"));
    cards.says(&okafors.code).says(&ines.code).lacks(&lars.code);
    host.page(&event.host_path("/guests/cards?tag=brunch")).await.says(&okafors.code).lacks(&ines.code);
}

#[tokio::test]
async fn a_reply_made_for_them_is_the_invitations_own_even_after_replies_close() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"access": "invited", "closed": true})).await);
    let okafors = event.add(OKAFORS).await;
    let path = okafors.host_path("/reply");

    host.post(&path, &host.page(&path).await.filled("attending=yes&_members=0&_members=1")).await.expect(303);

    assert_eq!(event.count("going").await, 2);
    event.guest(get(&okafors.url).await.expect(303)).page().await.says("You’re going").says("Ben Okafor");
    host.page(&event.host_path("/guests")).await.says("0 not answered").says("Going · 2");
}

#[tokio::test]
async fn a_reply_made_for_them_exceeds_capacity_only_when_the_host_says_so() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"capacity": 1, "waitlist": false})).await);
    event.rsvp("Mei", "").await;
    let path = event.add_person("Ines").await.host_path("/reply");

    let refusal = host.post(&path, &host.page(&path).await.filled("attending=yes")).await.expect(409);
    assert_eq!(event.count("going").await, 1);
    host.post(&path, &refusal.filled("_override=yes")).await.expect(303);

    assert_eq!(event.count("going").await, 2);
}

#[tokio::test]
async fn an_event_by_invitation_takes_replies_only_through_invitations() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (ines, opened_earlier) = (event.add_person("Ines").await, event.page().await);

    event.patch(json!({"access": "invited"})).await;

    let gate = event.page().await.says("By invitation only").lacks("Spring supper");
    event.submit(&opened_earlier.filled("name=Omar&attending=yes")).await.expect(403);
    event.try_rsvp("Ines", "email=ines@example.org").await.expect(403).says("by invitation only");
    assert!(event.responses().await.is_empty());
    let code = gate.edited("code", &format!("code={}", ines.code));
    assert_eq!(post(&app.at("/code")).form(&code).await.expect(303).location(), ines.url);
    ines.reply("attending=yes").await.page().await.says("You’re going").says("Spring supper");
}

#[tokio::test]
async fn an_invitation_leads_nowhere_until_its_event_is_published() {
    let app = TestApp::start().await;
    let event = app.event(json!({"published": false})).await;
    let ines = event.add_person("Ines").await;

    get(&ines.url).await.expect(404);
    event.api("POST", "/messages").form(&fields("kind=invitation&to=uninvited")).await.expect(409).says("Publish");
    event.patch(json!({"published": true})).await;

    ines.page().await.says("Dear Ines");
}
