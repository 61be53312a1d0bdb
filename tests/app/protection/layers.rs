//! Every route stands behind its layers. A new one fails here until it does.

use headcount::web::Route;

use super::*;

/// Not counted at all.
const FREE: [&str; 3] = ["/static/{version}/{file:.+}", "/embed.js", "/healthz"];

/// What limits each route that a stranger can post to, beyond the edge.
const STRANGERS_POST: &[(&str, &str)] = &[
    ("submit", "/e/{slug} /f/{slug} /i/{invitation} /r/{link} /r/{link}/missing"),
    ("mail_request and mail_to", "/{kind:[ef]}/{slug}/verify /{kind:[ef]}/{slug}/lost /reset"),
    ("mail_request and subscribe", "/follow"),
    ("contact", "/{kind:[ef]}/{slug}/contact"),
    ("code", "/code"),
    ("sign_in", "/sign-in /sign-in/code"),
    ("user", "/sign-out"),
    ("an unguessable link that works once", "/v/{link} /reset/{link} /setup/{token} /join/{link}"),
    (
        "an unguessable link, and a repeat changes nothing",
        "/r/{link}/withdraw /r/{link}/remove /r/{link}/forget /u/{address} /follow/{link} /unfollow/{link}",
    ),
];

fn routes() -> impl Iterator<Item = Route> {
    headcount::web::routes().into_iter().chain(headcount::api::routes())
}

fn request(app: &TestApp, route: &Route) -> Request {
    let fill = |part: &str| match part.split_once('{') {
        Some((_, "kind:[ef]}")) => "e".to_string(),
        Some((before, rest)) => format!("{before}1{}", rest.rsplit('}').next().unwrap()),
        None => part.to_string(),
    };
    Request::new(route.method.as_str(), &app.at(&route.path.split('/').map(fill).collect::<Vec<_>>().join("/")))
}

fn is_door(route: &Route) -> bool {
    route.path.split('/').any(|part| part == "door")
}

#[tokio::test]
async fn the_edge_counts_every_route_but_static_files_and_health() {
    let app = TestApp::with(&settings("", "edge.max = 1")).await;

    for (number, route) in routes().enumerate() {
        let send = || request(&app, &route).forwarded_for(&format!("2001:db8:{number:x}::1"));
        assert_ne!(send().await.status, 429, "{} {}", route.method, route.path);
        assert_eq!(send().await.status == 429, !FREE.contains(&route.path), "{} {}", route.method, route.path);
    }
}

#[tokio::test]
async fn every_route_of_hosts_counts_by_user_by_key_or_as_the_door() {
    let limits = "user = { max = 1, window = '1h' }\napi_key = { max = 2, window = '1h' }\ndoor.max = 3";
    let app = TestApp::with(&settings("", limits)).await;
    let host = app.host().await;
    for _ in 0..3 {
        at_once([host.get("/host"), app.api("GET", "/events"), host.get("/host/forms/1/door")]).await;
    }

    for route in routes() {
        let (request, limit) = match route.path.split('/').nth(1).unwrap() {
            "host" => (request(&app, &route).header("Cookie", &host.cookie), if is_door(&route) { 3 } else { 1 }),
            "api" if route.path != "/api/v1/openapi.json" => (request(&app, &route).bearer(&app.key), 2),
            _ => continue,
        };
        assert_eq!(request.await.expect(429).number("X-RateLimit-Limit"), limit, "{} {}", route.method, route.path);
    }
}

#[test]
fn every_route_that_a_stranger_can_post_to_names_its_limit() {
    let is_strangers = |route: &Route| !["host", "api"].contains(&route.path.split('/').nth(1).unwrap());
    let posted = routes().filter(|route| !route.method.is_safe() && is_strangers(route) && !is_door(route));
    let mut posted: Vec<_> = posted.map(|route| route.path).collect();
    let mut named: Vec<_> = STRANGERS_POST.iter().flat_map(|(_, paths)| paths.split(' ')).collect();
    posted.sort_unstable();
    named.sort_unstable();

    assert_eq!(posted, named);
}
