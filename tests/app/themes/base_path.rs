//! Under `https://example.org/rsvp`, everything that leads back to the site keeps the path.

use super::*;
use crate::mail::support::{Mood, Office};

const BASE_URL: &str = "https://example.org/rsvp";

/// Every link, source and form target of a page that is on the site.
fn targets(page: &Page) -> Vec<String> {
    let text = page.text();
    let values =
        ["href=\"", "src=\"", "srcset=\"", "action=\""].into_iter().flat_map(|start| text.split(start).skip(1));
    let targets = values.map(|rest| rest.split('"').next().unwrap().trim_start_matches("https://example.org"));
    targets.filter(|target| target.starts_with('/')).map(String::from).collect()
}

#[tokio::test]
async fn assets_redirects_cookies_mails_and_qr_codes_keep_the_path() {
    let settings = format!("base_url = \"{BASE_URL}\"\ntrusted_proxies = [\"127.0.0.1\"]");
    let app = Office::with(Mood::Up, &settings).await;
    let (event, host) = (app.event(json!({"slug": "supper", "theme": "garden"})).await, app.host().await);
    event.api("POST", "/invitations/import").body("text/csv", "name\nOmar").await.expect(200);

    // A proxy may pass the path on, or strip it.
    for prefix in ["/rsvp", ""] {
        let typed = fields("name=Ines&email=ines@example.org&attending=yes&_remember=yes");
        let replied = post(&app.at(&format!("{prefix}/e/supper"))).form(&typed).await.expect(303);
        assert!(replied.header("Location").starts_with("/rsvp/r/"));
        assert!(replied.header("Set-Cookie").contains("Path=/rsvp/e/supper"));
        let signed_out = get(&app.at(&format!("{prefix}/host"))).await.expect(303);
        assert!(signed_out.header("Location").starts_with("/rsvp/sign-in"));

        let guests = [get(&app.at(&format!("{prefix}/e/supper"))), get(&replied.location())];
        let hosts = ["", "/page/theme", "/page/share", "/page/share/poster"]
            .map(|tab| host.get(&format!("{prefix}{}", event.host_path(tab))));
        for request in guests.into_iter().chain(hosts) {
            let targets = targets(&request.await.expect(200));
            assert!(targets.len() > 1 && targets.iter().all(|target| target.starts_with("/rsvp/")), "{targets:?}");
            for asset in targets.iter().filter(|target| target.contains("/static/")) {
                get(&app.at(asset)).await.expect(200);
            }
        }
    }
    let cookie = app.try_sign_in(ADMIN, PASSWORD).await.header("Set-Cookie").to_string();
    assert!(cookie.contains("Path=/rsvp") && cookie.contains("Secure"), "{cookie}");

    app.settle().await;
    let links: Vec<_> = app.smtp.mails().iter().flat_map(|mail| mail.links()).collect();
    let ours: Vec<_> = links.iter().filter(|link| link.starts_with("https://example.org")).collect();
    assert!(!ours.is_empty() && ours.iter().all(|link| link.starts_with(BASE_URL)), "{links:?}");

    let short_link = scan(&host.get(&event.host_path("/page/share/qr.png")).await.body);
    let followed = get(&app.at(&short_link.replace(BASE_URL, "/rsvp"))).await;
    assert_eq!((short_link.starts_with(BASE_URL), followed.header("Location")), (true, "/rsvp/e/supper"));
    let card = scan_svg(&host.get(&event.host_path("/guests/cards")).await.text());
    assert!(card.starts_with(&format!("{BASE_URL}/i/")), "{card}");
}
