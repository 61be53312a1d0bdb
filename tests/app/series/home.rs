//! What the home page and the feed show, and the settings that decide it.

use super::*;

#[tokio::test]
async fn only_listed_published_events_are_on_the_home_page_and_in_the_feed() {
    let app = TestApp::start().await;
    let hidden = json!({"title": "Open <day>", "listed": true, "venue": "Secret cellar", "hide_venue": true});
    let listed = app.event(hidden).await;
    app.event(json!({"title": "Last year’s fair", "listed": true, "starts_at": "2020-05-06"})).await;
    app.event(json!({"title": "Private unlisted"})).await;
    app.event(json!({"title": "Private draft", "listed": true, "published": false})).await;
    app.event(json!({"title": "Private wedding", "listed": true, "access": "invited"})).await;
    app.form(json!({"title": "Private poll", "listed": true})).await;

    let home = get(&app.at("/")).await.expect(200).lacks("Private").lacks("cellar").lacks("noindex");
    let feed = get(&app.at("/calendar.ics")).await.expect(200).lacks("Private").lacks("cellar");

    assert_eq!(home.link("/e/open"), listed.url());
    assert_eq!(home.link("webcal:"), app.at("/calendar.ics").replace("http:", "webcal:"));
    let words = home.words();
    let places = ["Coming up", "Open <day>", "Past events", "Last year’s fair"].map(|part| words.find(part).unwrap());
    assert!(places.is_sorted(), "{words}");
    assert_eq!(feed.header("Content-Type"), "text/calendar; charset=utf-8");
    assert_eq!(lines(&feed, "SUMMARY"), ["Open <day>"]);
}

#[tokio::test]
async fn a_change_shows_at_once_and_the_feed_keeps_the_events_identity() {
    let app = TestApp::start().await;
    get(&app.at("/")).await.says("Nothing is planned").says("Sign in");
    let event = app.event(json!({"listed": true})).await;
    let (feed, own) = (|| get(&app.at("/calendar.ics")), get(&format!("{}/calendar.ics", event.url())).await);
    get(&app.at("/")).await.says("Spring supper");

    event.patch(json!({"cancelled": true})).await;

    get(&app.at("/")).await.says("Cancelled");
    let cancelled = feed().await;
    assert_eq!(lines(&cancelled, "UID"), lines(&own, "UID"));
    assert_eq!([lines(&cancelled, "STATUS"), lines(&cancelled, "SEQUENCE")], [["CANCELLED"], ["1"]]);

    event.patch(json!({"listed": false})).await;

    get(&app.at("/")).await.lacks("Spring supper");
    feed().await.lacks("VEVENT");
}

#[tokio::test]
async fn a_series_is_one_entry_and_each_of_its_dates_is_in_the_feed() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 9, json!({"listed": true})).await;
    dates[1].patch(json!({"listed": false})).await;

    let home = get(&app.at("/")).await.says("Also on").says("and 3 more").lacks(&dates[1].slug);

    assert_eq!(home.words().matches("Spring supper").count(), 1);
    assert_eq!(home.link(&dates[2].slug), dates[2].url());
    let mut uids = lines(&get(&app.at("/calendar.ics")).await, "UID");
    uids.sort();
    uids.dedup();
    assert_eq!(uids.len(), 8);
    dates[0].patch(json!({"cancelled": true})).await;
    get(&app.at("/")).await.says("20 May 2131");
    let overview = app.host().await.get("/host").await.says("3 more");
    assert_eq!(overview.words().matches("Spring supper").count(), 1);
}

#[tokio::test]
async fn a_long_past_comes_a_page_at_a_time() {
    let app = TestApp::start().await;
    for year in 2010..2021 {
        app.event(json!({"title": format!("Fair of {year}"), "listed": true, "starts_at": format!("{year}-05-06")}))
            .await;
    }

    let first = get(&app.at("/")).await.says("Fair of 2020").says("Fair of 2011").lacks("Fair of 2010");

    get(&first.link("past=")).await.says("Fair of 2010").lacks("Fair of 2011").lacks("Earlier events");
    get(&app.at("/?past=3")).await.expect(404);
    get(&app.at(&format!("/?upcoming={}", usize::MAX))).await.expect(404);
}

#[tokio::test]
async fn the_settings_tab_sets_listing_language_and_challenge_and_keeps_what_it_has_no_control_for() {
    let app = TestApp::start().await;
    let (event, host) =
        (app.event(json!({"sections": [{"kind": "text", "text": "Bring a plate"}]})).await, app.host().await);
    let opened = host.get(&event.host_path("/settings")).await;
    event.patch(json!({"theme": "garden", "accent": "#aa3355"})).await;
    let mut expected = event.definition().await;

    let typed = opened.edited("seen", "listed=yes&language=fr&challenge=yes");
    host.post(&event.host_path("/settings"), &typed).await.expect(303);

    (expected["listed"], expected["language"], expected["challenge"]) = (json!(true), json!("fr"), json!(true));
    assert_eq!(event.definition().await, expected);

    save(&host, &event, "listed=&language=&challenge=").await.expect(303);

    (expected["listed"], expected["language"], expected["challenge"]) = (json!(false), json!(null), json!(false));
    assert_eq!(event.definition().await, expected);
}
