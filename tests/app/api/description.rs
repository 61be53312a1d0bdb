//! The OpenAPI description, and the one shape of errors.

use std::collections::BTreeSet;

use super::*;

#[tokio::test]
async fn the_description_needs_no_key_and_lists_exactly_the_routes() {
    let app = TestApp::start().await;

    let description = get(&app.at("/api/v1/openapi.json")).await.expect(200).json();

    let (mut described, mut ids) = (BTreeSet::new(), BTreeSet::new());
    for (path, methods) in description["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            described.insert((path.as_str(), method.to_uppercase()));
            assert!(ids.insert(operation["operationId"].as_str().unwrap()), "{operation}");
        }
    }
    let routes = headcount::web::routes().into_iter().chain(headcount::api::routes());
    let routes =
        routes.filter(|route| route.path.starts_with("/api")).map(|route| (route.path, route.method.to_string()));
    assert_eq!(described, routes.collect());
    assert_eq!(description["servers"][0]["url"], app.url);
    for reference in description.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer} leads nowhere");
    }
}

#[tokio::test]
async fn every_described_call_but_the_description_needs_a_key() {
    let app = TestApp::start().await;

    for route in headcount::api::routes().iter().filter(|route| !route.path.ends_with("openapi.json")) {
        let refused = Request::new(
            route.method.as_str(),
            &app.at(&route.path.replace("{invitation}", "1").replace(['{', '}'], "")),
        )
        .await;
        assert!(refused.expect(401).json()["error"].is_string());
    }
}

#[tokio::test]
async fn a_wrong_path_or_method_is_refused_as_json_even_for_a_browser() {
    let app = TestApp::start().await;
    let ask = |method, path| app.api(method, path).header("Accept", "text/html");

    for path in ["/parties", "/events/a/b/c", ""] {
        assert!(ask("GET", path).await.expect(404).json()["error"].is_string());
    }
    for (method, path, allowed) in
        [("PUT", "/events/a", "GET, PATCH, DELETE"), ("GET", "/events/a/invitations/import", "POST")]
    {
        let refused = ask(method, path).await.expect(405);
        assert_eq!(refused.header("Allow"), allowed);
        assert!(refused.json()["error"].is_string());
    }
}
