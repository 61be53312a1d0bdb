//! What is compressed, and what browsers may keep.

use std::io::Read;

use super::*;

async fn compressed(request: Request) -> Page {
    request.header("Accept-Encoding", "gzip, deflate, br, zstd").await
}

/// The decoder also checks the length and the checksum.
fn unzipped(mut page: Page) -> Page {
    assert_eq!(page.header("Content-Encoding"), "gzip");
    assert!(page.header("Vary").contains("accept-encoding"));
    let mut body = Vec::new();
    flate2::read::GzDecoder::new(&page.body[..]).read_to_end(&mut body).unwrap();
    assert!(page.body.len() < body.len());
    page.body = body;
    page
}

#[tokio::test]
async fn a_compressed_page_is_the_plain_one_with_a_fresh_submission() {
    let app = TestApp::start().await;
    let event = app.event(json!({"title": "Ελένη’s supper"})).await;
    let submission = |page: &Page| page.filled("").one("_submission").to_string();

    let plain = event.page().await;
    let (first, second) =
        (unzipped(compressed(get(&event.url())).await), unzipped(compressed(get(&event.url())).await));

    assert_ne!(submission(&first), submission(&second));
    assert_eq!(first.text().replace(&submission(&first), ""), plain.text().replace(&submission(&plain), ""));
    assert!(first.header("Cache-Control").contains("private"));
    event.submit(&first.filled("name=Ines&attending=yes")).await.expect(303);
    event.patch(json!({"closed": true})).await;
    assert_eq!(unzipped(compressed(get(&event.url())).await).body, event.page().await.body);
}

#[tokio::test]
async fn only_a_client_that_takes_gzip_gets_it() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;

    for accepted in ["identity", "gzip;q=0", "br", ""] {
        let page = get(&event.url()).header("Accept-Encoding", accepted).await.expect(200).says("Spring supper");
        assert_eq!(page.header("Content-Encoding"), "", "{accepted}");
    }
}

#[tokio::test]
async fn static_files_are_compressed_and_kept_for_good_under_their_own_fingerprint_only() {
    let app = TestApp::start().await;
    let page = app.event(json!({"accent": "#0b5d66"})).await.page().await;

    for url in [page.link(".css"), page.link(".js")] {
        let file = unzipped(compressed(get(&url)).await);
        assert_eq!(file.header("Cache-Control"), "public, max-age=31536000, immutable");
        assert_eq!(file.body, get(&url).await.body);
        assert_eq!(get(&url.replace("/static/", "/static/old")).await.expect(200).header("Cache-Control"), "no-cache");
    }
    get(&page.link(".css")).await.says("--accent:#0b5d66");
}

#[tokio::test]
async fn text_is_compressed_and_what_is_small_or_compressed_already_is_not() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let ines = event.rsvp("Ines", "").await;
    for _ in 0..5 {
        event.rsvp("Omar", "").await;
    }

    for request in [
        get(&ines.url),
        host.get(&event.host_path("/responses")),
        event.api("GET", "/responses"),
        event.api("GET", "/responses.csv"),
    ] {
        unzipped(compressed(request).await).says("Ines");
    }
    for request in [
        event.api("GET", "/responses.xlsx"),
        host.get(&event.host_path("/page/share/qr.png")),
        event.try_rsvp("Zoë", ""),
    ] {
        let page = compressed(request).await;
        assert_eq!((page.status / 100, page.header("Content-Encoding")), (2, ""));
    }
}

#[tokio::test]
async fn a_page_that_another_site_asked_for_with_cookies_is_not_compressed() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let remembered = event.submit(&fields("name=Ines&attending=yes&_remember=yes")).await.cookie();

    for (site, encoding) in [("cross-site", ""), ("same-site", ""), ("same-origin", "gzip"), ("none", "gzip")] {
        let prefilled = get(&(event.url() + "?name=guess")).header("Cookie", &remembered);
        for request in [prefilled, host.get(&event.host_path("/responses?q=guess"))] {
            let page = compressed(request.header("Sec-Fetch-Site", site)).await.expect(200);
            assert_eq!(page.header("Content-Encoding"), encoding, "{site}");
        }
    }
}
