//! Claiming an install, signing in and out, and who may do what.

use crate::support::*;

fn founder(email: &str, password: &str) -> Fields {
    Fields::from_iter([("organization", "St Mary's, Zürich"), ("email", email), ("password", password)])
}

#[tokio::test]
async fn only_the_printed_link_claims_an_install_and_only_once() {
    let install = Install::new("").await;
    let mut server = install.spawn(&mut install.command(&[]));
    let (url, link) = (server.printed_url("").await, server.printed_url("/setup/").await);
    let token = link.rsplit('/').next().unwrap();
    for path in ["/", "/host", "/sign-in", "/setup"] {
        let page = get(&format!("{url}{path}")).await.lacks(token);
        assert!(!page.header("Location").contains(token));
    }
    post(&format!("{url}/setup/{}", "A".repeat(token.len()))).form(&founder(ADMIN, PASSWORD)).await.expect(404);
    get(&link).await.expect(200);

    let refused = post(&link).form(&founder(ADMIN, "short")).await.expect(422);
    assert_eq!(refused.form_with("organization").one("organization"), "St Mary's, Zürich");
    let host = Host::from(&url, post(&link).form(&founder(ADMIN, PASSWORD)).await);

    host.get("/host").await.expect(200).says("St Mary's, Zürich");
    post(&link).form(&founder("mallory@example.org", PASSWORD)).await.expect(404);
    assert_eq!(install.rows("users"), 1);
}

#[tokio::test]
async fn a_race_for_the_set_up_link_makes_one_admin() {
    let install = Install::new("").await;
    let mut server = install.spawn(&mut install.command(&[]));
    let link = server.printed_url("/setup/").await;

    let pages = at_once((0..5).map(|n| post(&link).form(&founder(&format!("host{n}@example.org"), PASSWORD)))).await;

    assert_eq!((count_status(&pages, 303), install.rows("users")), (1, 1));
}

#[tokio::test]
async fn an_install_with_a_user_prints_no_set_up_link() {
    let app = TestApp::start().await;

    get(&app.at("/healthz")).await.expect(200);

    assert!(!app.server.out().contains("/setup/"));
}

#[tokio::test]
async fn signing_out_ends_that_sign_in_on_the_server_and_no_other() {
    let app = TestApp::start().await;
    let (laptop, phone) = (app.host().await, app.host().await);
    laptop.get("/host").await.expect(200);

    laptop.post("/sign-out", &fields("")).await.expect(303);

    assert!(laptop.get("/host").await.expect(303).location().contains("/sign-in"));
    phone.get("/host").await.expect(200);
}

#[tokio::test]
async fn the_sign_in_cookie_is_kept_from_scripts_and_other_sites() {
    let app = TestApp::start().await;

    let signed_in = app.try_sign_in(" Host@Example.org ", PASSWORD).await.expect(303);

    let cookie = signed_in.header("Set-Cookie");
    assert!(cookie.starts_with("headcount_host=") && cookie.contains("HttpOnly") && cookie.contains("SameSite="));
}

#[tokio::test]
async fn a_wrong_password_and_an_unknown_account_are_refused_alike() {
    let app = TestApp::start().await;

    let wrong = app.try_sign_in(ADMIN, "not the password").await;
    let unknown = app.try_sign_in("nobody@example.org", PASSWORD).await;

    assert!((400..500).contains(&wrong.status));
    assert_eq!((wrong.status, wrong.words(), wrong.cookie()), (unknown.status, unknown.words(), String::new()));
    assert_eq!(wrong.lacks("not the password").form_with("password").one("email"), ADMIN);
}

#[tokio::test]
async fn five_tries_stop_an_address_from_signing_in_but_lock_out_no_other() {
    let settings = "trusted_proxies = '127.0.0.1'\n[limits]\nstore_timeout = '60s'\nsign_in.min_interval = '0s'";
    let app = TestApp::with(settings).await;

    let pages = at_once((0..8).map(|_| app.try_sign_in(ADMIN, "not the password").forwarded_for("192.0.2.1"))).await;

    assert_eq!(count_status(&pages, 429), 3);
    let refused = app.try_sign_in("HOST@example.org", PASSWORD).forwarded_for("192.0.2.1").await.expect(429);
    assert!(refused.number("Retry-After") >= 1);
    app.try_sign_in(ADMIN, PASSWORD).forwarded_for("192.0.2.2").await.expect(303);
}

#[tokio::test]
async fn another_site_cannot_act_for_a_host() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let add = |header: &str, value: &str| {
        let request = post(&app.at(&event.host_path("/responses/new"))).form(&fields("name=Ines&attending=yes"));
        request.header("Cookie", &host.cookie).header(header, value)
    };

    for (header, value) in [
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
        ("Origin", "https://club.example"),
        ("Origin", "null"),
    ] {
        add(header, value).await.expect(403);
        app.try_sign_in(ADMIN, PASSWORD).header(header, value).await.expect(403);
        post(&app.at("/sign-out")).header("Cookie", &host.cookie).header(header, value).await.expect(403);
    }

    add("Origin", &app.url).await.expect(303);
    assert_eq!(event.responses().await.len(), 1);
}

const HOST_PAGES: [&str; 11] = [
    "",
    "/responses",
    "/responses/new",
    "/questions",
    "/settings",
    "/preview",
    "/delete",
    "/export.csv",
    "/export.xlsx",
    "/export.zip",
    "/definition.json",
];

#[tokio::test]
async fn every_host_page_needs_a_sign_in() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let reply = event.rsvp("Ines", "").await.host_path("").await;
    let others = ["/host".into(), "/host/new/event".into(), "/host/new/form".into(), reply];

    for path in HOST_PAGES.map(|rest| event.host_path(rest)).into_iter().chain(others) {
        host.get(&path).await.expect(200);
        for cookie in ["", "headcount_host=forged"] {
            assert!(get(&app.at(&path)).header("Cookie", cookie).await.expect(303).location().contains("/sign-in"));
        }
    }
}

#[tokio::test]
async fn a_host_who_is_no_admin_cannot_reach_anothers_event() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let key = app.install.add_user("omar@example.org", &[]);
    let omar = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);

    omar.get("/host").await.expect(200).lacks("Spring supper");
    for rest in HOST_PAGES {
        omar.get(&event.host_path(rest)).await.expect(404);
    }
    for (method, rest) in [("GET", ""), ("GET", "/responses"), ("GET", "/responses.csv"), ("DELETE", "")] {
        Request::new(method, &app.at(&format!("/api/v1/events/{}{rest}", event.slug))).bearer(&key).await.expect(404);
    }
}

#[tokio::test]
async fn the_commands_say_why_they_refuse() {
    let install = Install::new("").await;
    let key = install.add_user(ADMIN, &["--admin"]);
    assert!(key.len() >= 22 && !key.contains(char::is_whitespace), "the key stands alone: {key:?}");

    for (arguments, input, cause) in [
        (["user", "add", "omar@example.org"], "short", "10"),
        (["user", "add", "omar"], PASSWORD, "email address"),
        (["user", "add", ADMIN], PASSWORD, "already"),
        (["key", "create", "omar@example.org"], "", "omar@example.org"),
    ] {
        let output = install.run(&arguments, input);
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(install.rows("users"), 1);
}
