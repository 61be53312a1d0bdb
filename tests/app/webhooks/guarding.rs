//! Where deliveries never go. The other ranges are tested on the pure check, beside its code.

use super::*;

const REFUSAL: &str = "private, loopback or link-local";

#[tokio::test]
async fn loopback_is_refused_as_an_address_at_once_and_as_a_name_once_resolved() {
    let (app, target) = (TestApp::start().await, Target::answering(200));
    let host = app.host().await;

    host.post("/host/webhooks", &settings(&target.url(), "")).await.expect(422).says(REFUSAL);
    let page = add(&host, &format!("http://localhost:{}/hook", target.port), "").await;
    press(&host, &page, "do=test").await;

    shows(&host, &page, REFUSAL).await;
    assert_eq!(target.connections(), 0);
}

#[tokio::test]
async fn a_stored_address_is_checked_again_when_it_is_used() {
    let (app, target) = (TestApp::start().await, Target::answering(200));
    let host = app.host().await;
    let page = add(&host, &format!("http://localhost:{}/hook", target.port), "").await;
    app.install.execute(&format!("UPDATE webhooks SET url = '{}'", target.url()));

    press(&host, &page, "do=test").await;

    shows(&host, &page, REFUSAL).await;
    assert_eq!(target.connections(), 0);
}

#[tokio::test]
async fn an_allowed_name_is_reached_but_by_no_proxy_and_no_redirect_is_followed() {
    let ((mut first, _), target, proxy) = (start().await, Target::answering(307), Target::answering(200));
    first.server.signal("KILL");
    first.server.exit().await;
    let through = format!("http://127.0.0.1:{}", proxy.port);
    let variables = [("http_proxy", &*through), ("HTTP_PROXY", &through), ("no_proxy", ""), ("NO_PROXY", "")];
    let app = first.another_with(&variables).await;
    let host = app.host().await;
    let page = add(&host, &format!("http://localhost:{}/hook", target.port), "").await;

    press(&host, &page, "do=test").await;

    shows(&host, &page, "Redirects are not followed").await;
    press(&host, &page, "do=pause").await;
    assert!(target.received(1).await.iter().all(|received| received.header("referer").is_empty()));
    assert_eq!(proxy.connections(), 0);
}
