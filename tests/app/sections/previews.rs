//! What chat apps and search engines read.

use image::GenericImageView;

use super::*;

fn structured_data(page: &Page) -> Option<Value> {
    let text = page.text();
    Some(serde_json::from_str(text.split_once("application/ld+json\">")?.1.split_once("</script>")?.0).unwrap())
}

async fn preview_picture(page: &Page) -> image::DynamicImage {
    let pixels = image::load_from_memory(&get(&meta(page, "og:image")).await.expect(200).body).unwrap();
    let (width, height) = pixels.dimensions();
    assert_eq!(
        [meta(page, "og:image:width"), meta(page, "og:image:height")],
        [width, height].map(|side| side.to_string())
    );
    pixels
}

#[tokio::test]
async fn a_shared_link_has_a_preview_with_or_without_a_cover() {
    let app = TestApp::start().await;
    let settings = json!({"venue": "The hall\nRing 1", "description": "# Soup\n\nAnd **bread**.", "accent": "#006400"});
    let event = app.event(settings).await;

    let page = event.page().await;

    assert_eq!([meta(&page, "og:title"), meta(&page, "og:url")], ["Spring supper".into(), event.url()]);
    let description = meta(&page, "og:description");
    assert!(description.contains("May 2131") && description.ends_with("Vienna time · The hall · Soup And bread."));
    let drawn = preview_picture(&page).await;
    let [red, green, blue, _] = drawn.get_pixel(50, 50).0;
    assert!(drawn.dimensions() == (1200, 630) && green > red + 30 && green > blue + 30);

    event.patch(json!({"starts_at": "2131-05-27T18:00"})).await;
    let moved = event.page().await;
    assert!(meta(&moved, "og:image") != meta(&page, "og:image") && preview_picture(&moved).await != drawn);

    event.patch(json!({"cover": picture(&app).await})).await;
    assert_eq!(preview_picture(&event.page().await).await.dimensions(), (60, 40));
}

#[tokio::test]
async fn only_a_listed_event_is_open_to_search_engines() {
    let app = TestApp::start().await;
    let title = "Soup </script> & <!-- bread";
    let event = app.event(json!({"title": title, "venue": "The hall\nRing 1", "ends_at": "2131-05-06T21:00"})).await;
    let unlisted = event.page().await;
    assert_eq!((meta(&unlisted, "robots"), structured_data(&unlisted)), ("noindex".into(), None));

    event.patch(json!({"listed": true})).await;

    let data = structured_data(&event.page().await.lacks("noindex")).unwrap();
    for (key, value) in [
        ("@type", json!("Event")),
        ("name", json!(title)),
        ("url", json!(event.url())),
        ("startDate", json!("2131-05-06T18:00:00+02:00")),
        ("endDate", json!("2131-05-06T21:00:00+02:00")),
        ("eventStatus", json!("https://schema.org/EventScheduled")),
        ("location", json!([{"@type": "Place", "name": "The hall", "address": "The hall, Ring 1"}])),
    ] {
        assert_eq!(data[key], value, "{key}");
    }
    let guest = event.rsvp("Ines", "").await;
    let invitation = get(&crate::mail::support::list(&event, &["omar"]).await[0]).await.expect(200).lacks("og:url");
    for page in [guest.page().await, guest.edit_page().await, invitation] {
        assert_eq!((meta(&page, "robots"), structured_data(&page)), ("noindex".into(), None));
    }

    let online = json!([{"kind": "online"}]);
    event
        .patch(json!({"starts_at": "2131-05-06", "ends_at": "2131-05-07", "cancelled": true, "sections": online}))
        .await;
    let data = structured_data(&event.page().await).unwrap();
    assert_eq!([&data["startDate"], &data["endDate"]], ["2131-05-06", "2131-05-07"]);
    assert_eq!(data["eventStatus"], "https://schema.org/EventCancelled");
    assert_eq!(data["eventAttendanceMode"], "https://schema.org/MixedEventAttendanceMode");
}
