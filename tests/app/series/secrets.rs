//! A change for later dates shows no venue that was kept from strangers.

use super::*;

async fn assert_unseen(app: &TestApp, dates: &[Form], secret: &str) {
    for url in dates.iter().map(Form::url).chain([app.at("/"), app.at("/calendar.ics")]) {
        assert!(!get(&url).await.text().replace("\r\n ", "").contains(secret), "{url}");
    }
}

#[tokio::test]
async fn a_secret_venue_or_its_section_stays_secret_on_the_dates_that_get_it() {
    let app = TestApp::start().await;
    let host = app.host().await;
    for guard in [json!({"hide_venue": true}), json!({"access": "invited"})] {
        let dates = weekly(&app, 3, json!({"listed": true, "venue": "Hall"})).await;
        dates[0].patch(guard).await;

        let saved = save(&host, &dates[0], "venue=Cellar&apply_to=following").await.expect(303);

        assert!(saved.location().ends_with("changed=2&guarded=2"), "{}", saved.location());
        assert_eq!(each(&dates, "venue").await, ["Cellar"; 3]);
        assert_unseen(&app, &dates, "Cellar").await;
    }
    let dates = weekly(&app, 2, json!({"listed": true})).await;
    dates[0].patch(json!({"hide_venue": true})).await;
    let sections =
        json!([{"kind": "venue", "text": "Cellar"}, {"kind": "online", "url": "https://example.org/Cellar"}]);

    dates[0].patch(json!({"sections": sections, "apply_to": "following"})).await;

    assert_eq!(dates[1].definition().await["sections"][0]["text"], "Cellar");
    assert_unseen(&app, &dates, "Cellar").await;
}

#[tokio::test]
async fn opening_up_later_dates_passes_over_one_with_a_venue_of_its_own() {
    let app = TestApp::start().await;
    for (key, private, public) in [
        ("hide_venue", json!(true), json!(false)),
        ("access", json!("invited"), json!("open")),
        ("listed", json!(false), json!(true)),
    ] {
        let mut settings = json!({"listed": true, "venue": "Hall"});
        settings[key] = private.clone();
        let dates = weekly(&app, 3, settings).await;
        dates[1].patch(json!({"venue": "Cellar"})).await;

        dates[0].patch(json!({key: public, "apply_to": "following"})).await;

        assert_eq!(each(&dates, key).await, [public.clone(), private, public]);
        assert_unseen(&app, &dates[..1], "Cellar").await;
    }
}
