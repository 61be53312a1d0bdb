//! A form's theme and accent, and the organization's logo and default theme.

use super::*;

const DEFAULTS: &str = "/host/organization/theme";

#[tokio::test]
async fn a_chosen_theme_reaches_every_page_of_the_event_at_once() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let (ines, path) = (event.rsvp("Ines", "").await, event.host_path("/page/theme"));
    assert_eq!(look_of(&event.page().await), "dusk/5b3cc4");

    let chosen = host.get(&path).await.edited("theme", "theme=garden&accent=other&other_accent=%23FFEE00");
    host.post(&path, &chosen).await.expect(303);

    let refused = event.submit(&fields("attending=yes")).await.expect(422);
    let (preview, prompt) = (host.get(&event.host_path("/preview")).await, get(&(event.url() + "/lost")).await);
    for page in [event.page().await, refused, ines.page().await, ines.edit_page().await, preview, prompt] {
        assert_eq!(look_of(&page), "garden/ffee00");
    }
    let definition = event.definition().await;
    assert_eq!([&definition["theme"], &definition["accent"]], ["garden", "#ffee00"]);
}

#[tokio::test]
async fn a_form_follows_the_organization_until_it_has_a_look_of_its_own() {
    let (app, own_accent) = (TestApp::start().await, json!({"accent": "#0a0"}));
    let (plain, themed, accented) =
        (app.form(json!({})).await, app.event(json!({"theme": "neon"})).await, app.event(own_accent).await);

    app.host().await.post(DEFAULTS, &fields("theme=gala&accent=%23123456")).await.expect(303);

    assert_eq!(look_of(&plain.page().await), "gala/123456");
    assert_eq!(look_of(&themed.page().await), "neon/e0189a");
    assert_eq!(look_of(&accented.page().await), "gala/00aa00");
    assert_eq!(look_of(&get(&app.at("/e/nothing")).await.expect(404)), "gala/123456");
}

#[tokio::test]
async fn saving_the_picker_untouched_changes_nothing() {
    let app = TestApp::start().await;
    let host = app.host().await;
    host.post(DEFAULTS, &fields("theme=gala&accent=%23123456")).await.expect(303);

    for look in [
        json!({}),
        json!({"theme": "gala"}),
        json!({"theme": "neon", "accent": "#222222"}),
        json!({"accent": "#abcdef"}),
    ] {
        let event = app.event(look).await;
        let (before, path) = (event.definition().await, event.host_path("/page/theme"));
        host.post(&path, &host.get(&path).await.form_with("theme")).await.expect(303);
        assert_eq!(event.definition().await, before);
    }
}

#[tokio::test]
async fn a_stranger_does_not_learn_the_look_of_an_event_by_invitation() {
    let app = TestApp::start().await;
    let event = app.event(json!({"access": "invited", "theme": "garden"})).await;

    assert_eq!(look_of(&event.page().await), "dusk/5b3cc4");
}

#[tokio::test]
async fn an_unknown_theme_or_colour_is_refused_by_name() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);

    for (field, value) in [("theme", "disco"), ("accent", "red"), ("accent", "#123;}body{display:none")] {
        event.api("PATCH", "").json(&json!({field: value})).await.expect(422).problem(field);
        let mut typed = fields("theme=gala");
        typed.set(field, value);
        host.post(&event.host_path("/page/theme"), &typed).await.expect(422);
        host.post(DEFAULTS, &typed).await.expect(422);
    }

    let sheet = event.page().await.link("dusk/5b3cc4/guest.css");
    for (part, other) in [("dusk", "disco"), ("5b3cc4", "red"), ("guest.css", "art.html")] {
        get(&sheet.replace(part, other)).await.expect(404);
    }
}

#[tokio::test]
async fn a_logo_shows_until_it_is_removed() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({"theme": "gala"})).await, app.host().await);
    let upload = |file: &[u8]| {
        let request = post(&app.at(DEFAULTS)).header("Cookie", &host.cookie);
        request.multipart(&fields("theme=village"), &[("logo", "logo.png", file)])
    };

    upload(&png(&image::GrayImage::new(90, 30))).await.expect(303);
    let logo = event.page().await.link("/p/");
    get(&logo).await.expect(200);

    let refused = upload(b"%PDF-1.4").await.expect(422).says("logo.png");
    assert_eq!(refused.form_with("theme").one("theme"), "village");
    host.post(DEFAULTS, &fields("theme=neon")).await.expect(303);
    assert_eq!(event.page().await.link("/p/"), logo);

    host.post(DEFAULTS, &fields("theme=neon&remove_logo=yes")).await.expect(303);
    event.page().await.lacks("<img");
}

#[tokio::test]
async fn only_an_admin_sets_the_default_and_only_its_own_host_styles_or_shares_a_form() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    app.install.add_user("omar@example.org", &[]);
    let omar = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);

    omar.get(DEFAULTS).await.expect(403);
    omar.post(DEFAULTS, &fields("theme=neon")).await.expect(403);
    omar.post(&event.host_path("/page/theme"), &fields("theme=neon")).await.expect(404);
    for path in ["/page/theme", "/page/share", "/page/share/poster", "/page/share/qr.png"] {
        omar.get(&event.host_path(path)).await.expect(404);
    }
}
