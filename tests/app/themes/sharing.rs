//! Short links, QR codes, posters, and who may stand in a frame.

use super::*;

async fn short_link(host: &Host, form: &Form) -> String {
    offered(&host.get(&form.host_path("/page/share")).await.expect(200), "short-link")
}

#[tokio::test]
async fn a_short_link_outlives_a_change_of_slug() {
    let app = TestApp::start().await;
    let host = app.host().await;

    for (form, path) in [(app.event(json!({})).await, "/e/moved"), (app.form(json!({})).await, "/f/moved")] {
        let link = short_link(&host, &form).await;
        let code = link.rsplit('/').next().unwrap();
        assert_eq!((code.len(), get(&link).await.expect(303).location()), (8, form.url()));

        form.patch(json!({"slug": "moved"})).await;

        assert_eq!(short_link(&host, &form).await, link);
        assert_eq!(get(&link.replace(code, &code.to_uppercase())).await.location(), app.at(path));
        assert_eq!(get(&format!("{link}?name=Zo%C3%AB")).await.location(), app.at(path) + "?name=Zo%C3%AB");
    }
}

#[tokio::test]
async fn a_short_link_leads_to_no_draft_and_cannot_be_made_from_another() {
    let app = TestApp::start().await;
    let (one, other, host) = (app.event(json!({})).await, app.event(json!({})).await, app.host().await);
    let (link, other_link) = (short_link(&host, &one).await, short_link(&host, &other).await);
    let secret_starts = link.len() - 6;

    get(&[&other_link[..secret_starts], &link[secret_starts..]].concat()).await.expect(404);
    for code in ["a", "aaaaaa", "%00", "%C3%A9%C3%A9%C3%A9a", "99999999999999999999999999"] {
        get(&app.at(&format!("/s/{code}"))).await.expect(404);
    }
    one.patch(json!({"published": false})).await;
    get(&link).await.expect(404);
}

#[tokio::test]
async fn every_qr_code_scans_as_the_short_link() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({"slug": "supper", "title": "\"><b>Supper"})).await, app.host().await);
    let link = short_link(&host, &event).await;

    let picture = host.get(&event.host_path("/page/share/qr.png")).await.expect(200);
    assert!(picture.header("Content-Disposition").contains("supper-qr.png"));
    assert_eq!(scan(&picture.body), link);
    for path in ["/page/share", "/page/share/qr.svg", "/page/share/poster"] {
        assert_eq!(scan_svg(&host.get(&event.host_path(path)).await.expect(200).lacks("<b>Supper").text()), link);
    }
}

#[tokio::test]
async fn what_goes_out_in_public_holds_nothing_hidden() {
    let app = TestApp::start().await;
    let questions = json!([
        {"kind": "short_text", "label": "Song"},
        {"kind": "short_text", "label": "Debts", "host_only": true},
        {"kind": "short_text", "label": "Hotel", "tag": "family"},
    ]);
    let (event, host) = (app.event(json!({"venue": "The old mill", "questions": questions})).await, app.host().await);
    let (share, poster) = (event.host_path("/page/share"), event.host_path("/page/share/poster"));
    host.get(&poster).await.says("The old mill");
    host.get(&share).await.says("Song").lacks("Debts").lacks("Hotel");

    event.patch(json!({"hide_venue": true, "access": "invited"})).await;

    host.get(&poster).await.expect(200).lacks("old mill");
    host.get(&share).await.expect(200).lacks("Song");
}

#[tokio::test]
async fn guests_pages_may_be_framed_and_no_other_page_may() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let ines = event.rsvp("Ines", "").await;
    let policy = |page: Page| page.header("Content-Security-Policy").to_string();

    for page in [event.page().await, ines.page().await, get(&app.at("/code")).await] {
        let policy = policy(page);
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("frame-ancestors"), "{policy}");
        assert!(!policy.contains("unsafe"));
    }
    let tabs = ["", "/preview", "/responses", "/page/theme", "/page/share", "/page/share/poster", "/nothing"];
    let others = ["/host", "/sign-in", "/reset", "/host/organization/theme"].map(String::from);
    for path in tabs.map(|tab| event.host_path(tab)).into_iter().chain(others) {
        assert!(policy(host.get(&path).await).contains("frame-ancestors 'none'"), "{path}");
    }
}
