//! The limits by address and by user, and the ranges that an admin allows or blocks.

use headcount::db::Role;

use super::*;

#[tokio::test]
async fn of_200_quick_requests_an_edge_of_100_admits_100() {
    let app = TestApp::with("[limits.edge]\nmax = 100\nwindow = '5m'").await;
    let event = app.event(json!({})).await;

    let pages = at_once((0..200).map(|_| get(&event.url()))).await;

    assert_eq!((count_status(&pages, 200), count_status(&pages, 429)), (100, 100));
    let refused = get(&event.url()).accept_json().await.expect(429);
    assert_eq!(refused.json(), json!({"error": "Too many requests", "retryAfter": refused.number("Retry-After")}));
    assert_eq!((refused.number("X-RateLimit-Limit"), refused.number("X-RateLimit-Remaining")), (100, 0));
    get(&app.at("/healthz")).await.expect(200);
    get(&get(&event.url()).await.link(".css")).await.expect(200);
}

#[tokio::test]
async fn a_form_refused_at_the_edge_is_not_read_and_says_how_to_send_it_again() {
    let app = TestApp::with("[limits.edge]\nmax = 1").await;
    let event = app.event(json!({})).await;
    event.page().await;
    let _held = [Role::Writer, Role::Window].map(|role| app.install.lock(role));

    event
        .submit(&fields("name=Ines&attending=yes"))
        .await
        .expect(429)
        .says("reload this page and agree to send it again");
    post(&event.url()).body("multipart/form-data", "nonsense").await.expect(429);
}

#[tokio::test]
async fn a_noisy_phone_spends_nothing_of_the_hosts_on_the_same_network() {
    let app = TestApp::with("[limits.edge]\nmax = 10").await;
    let event = app.event(json!({})).await;
    at_once((0..20).map(|_| get(&event.url()))).await;
    get(&event.url()).await.expect(429);

    app.host().await.get("/host").await.expect(200);
    event.api("GET", "").await.expect(200);
    get(&event.url()).header("Cookie", "headcount_host=bWFkZQ.up").await.expect(429);
    get(&app.at("/h/bWFkZQ.up/door")).bearer("bWFkZQ.up").await.expect(429);
}

#[tokio::test]
async fn a_users_31st_request_is_refused_across_two_instances() {
    let app = TestApp::with(&settings("", "user = { max = 30, window = '1h' }")).await;
    let (other, host) = (app.another().await, app.host().await);
    let ask = |number: usize| get(&[&app, &other][number % 2].at("/host")).header("Cookie", &host.cookie);

    assert_eq!(count_status(&at_once((0..30).map(ask)).await, 200), 30);

    assert_eq!(ask(0).await.expect(429).number("X-RateLimit-Limit"), 30);
    ask(1).await.expect(429);
}

#[tokio::test]
async fn a_blocked_range_gets_nothing_on_any_instance_until_it_is_removed() {
    let app = TestApp::with(&settings("", "")).await;
    let (other, host, event) = (app.another().await, app.host().await, app.event(json!({})).await);
    let from = |address: &str| get(&event.url()).forwarded_for(address);

    host.post("/host/protection", &fields("range=198.51.100.77/24&standing=blocked&note=<b>Bots")).await.expect(303);
    host.post("/host/protection", &fields("range=198.51.100.9&standing=allowed")).await.expect(303);

    from("198.51.100.1").await.expect(403).says("no requests from your network").lacks("Spring supper");
    from("198.51.100.9").await.expect(200);
    from("198.51.101.1").await.expect(200);
    host.get("/host/protection").forwarded_for("198.51.100.1").await.expect(200).says("198.51.100.0/24 <b>Bots");
    let elsewhere = || get(&event.on(&other).url()).forwarded_for("198.51.100.1");
    eventually("the other instance blocks", async || elsewhere().await.status == 403).await;
    host.post("/host/protection", &fields("remove=198.51.100.0/24")).await.expect(303);
    from("198.51.100.1").await.expect(200);
}

#[tokio::test]
async fn an_allowed_range_skips_the_limits_by_address() {
    let app = TestApp::with(&settings("", "edge.max = 10\nsubmit.max = 1")).await;
    let event = app.event(json!({})).await;
    app.host().await.post("/host/protection", &fields("range=2001:db8::/48&standing=allowed")).await.expect(303);

    let pages = at_once((0..30).map(|_| event.try_rsvp("Ines", "").forwarded_for("2001:db8::5"))).await;

    assert_eq!(count_status(&pages, 201), 30);
}

#[tokio::test]
async fn a_range_must_make_sense_and_come_from_an_admin() {
    let app = TestApp::start().await;
    let admin = app.host().await;
    app.install.add_user("omar@example.org", &[]);
    let host = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);

    admin.post("/host/protection", &fields("range=the hall&standing=allowed")).await.expect(422).says("not an address");
    admin.post("/host/protection", &fields("range=127.0.0.0/8&standing=blocked")).await.expect(422).says("your own");
    host.post("/host/protection", &fields("range=192.0.2.1&standing=allowed")).await.expect(403);
    host.get("/host/protection").await.expect(403);
    assert_eq!(app.install.rows("address_ranges"), 0);
}

#[tokio::test]
async fn the_protection_page_counts_by_policy() {
    let app = TestApp::with(&settings("", "submit = { min_interval = '0s', max = 2 }")).await;
    let event = app.event(json!({})).await;
    at_once((0..5).map(|_| event.try_rsvp("Ines", "").forwarded_for("2001:db8::5"))).await;
    let host = app.host().await;

    for path in ["/host/protection", "/host/protection?span=day"] {
        let page = host.get(path).await.expect(200).says("Healthy").says("submit 2 in 10m");
        page.says("verified guest or address 2 admitted 3 refused").says("2001:db8::/64 3 refused");
    }
}
