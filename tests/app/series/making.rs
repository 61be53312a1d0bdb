//! Starting a series, its days and hours, and adding and skipping dates.

use super::*;

#[tokio::test]
async fn each_date_keeps_its_local_time_when_the_clocks_change() {
    let app = TestApp::start().await;
    let sundays = json!({"starts_at": "2027-03-07T15:00", "time_zone": "America/Chicago", "repeat": {"count": 2}});
    app.event(sundays).await;

    let listed = app.api("GET", "/events").await.json();
    let mut found = Vec::new();
    for date in listed["items"].as_array().unwrap().iter().rev() {
        let url = date["url"].as_str().unwrap();
        get(url).await.says("Chicago");
        found.push(json!([date["starts_at"], lines(&get(&format!("{url}/calendar.ics")).await, "DTSTART")[0]]));
    }

    assert_eq!(
        found,
        [json!(["2027-03-07T15:00", "20270307T210000Z"]), json!(["2027-03-14T15:00", "20270314T200000Z"])]
    );
}

#[tokio::test]
async fn a_time_that_the_clocks_skip_moves_forward_on_that_date_alone() {
    let app = TestApp::start().await;
    let night = json!({"starts_at": "2131-03-18T02:30", "ends_at": "2131-03-18T03:15"});

    let dates = weekly(&app, 3, night).await;

    assert_eq!(each(&dates, "starts_at").await, ["2131-03-18T02:30", "2131-03-25T03:30", "2131-04-01T02:30"]);
    assert_eq!(each(&dates, "ends_at").await, ["2131-03-18T03:15", "2131-03-25T04:15", "2131-04-01T03:15"]);
}

#[tokio::test]
async fn the_api_makes_shows_and_extends_a_monthly_series() {
    let app = TestApp::start().await;
    let repeat = json!({"rhythm": "monthly_date", "until": "2131-04-30", "skip": ["2131-03-31"]});
    let first = app.event(json!({"starts_at": "2131-01-31", "repeat": repeat})).await;

    first.patch(json!({"repeat": {"count": 1}})).await;

    let (dates, definition) = (dates_of(&app, &first).await, first.definition().await);
    assert_eq!(each(&dates, "starts_at").await, ["2131-01-31", "2131-02-28", "2131-04-30", "2131-05-31"]);
    assert_eq!(each(&dates, "series_id").await, vec![definition["series_id"].clone(); 4]);
    assert_eq!(definition["series"]["skipped"], json!(["2131-03-31"]));
    first.patch(definition.clone()).await;
    assert_eq!(first.definition().await, definition);
}

#[tokio::test]
async fn a_plan_that_makes_no_sense_is_refused_and_stores_nothing() {
    let app = TestApp::start().await;
    for (repeat, field, words) in [
        (json!({}), "count", "either"),
        (json!({"count": 1}), "count", "adds no date"),
        (json!({"count": 61}), "count", "60 dates"),
        (json!({"count": u32::MAX}), "count", "60 dates"),
        (json!({"until": "8999-01-01"}), "until", "60 dates"),
        (json!({"count": 3, "every": 0}), "every", "1 to 52"),
        (json!({"count": 3, "skip": ["2131-05-14"]}), "skip", "not one of"),
        (json!({"count": 3, "rhythm": "monthly_last_weekday"}), "rhythm", "not the last Sunday"),
        (json!({"count": 3, "rhythm": "daily"}), "repeat", "weekly"),
    ] {
        let event = json!({"title": "Choir", "starts_at": "2131-05-06", "time_zone": "UTC", "repeat": repeat});
        let problem = app.api("POST", "/events").json(&event).await.expect(422).problem(field);
        assert!(problem.contains(words), "{repeat}: {problem}");
    }
    app.api("POST", "/forms").json(&json!({"title": "Poll", "repeat": {"count": 2}})).await.expect(422);

    assert_eq!([app.install.rows("forms"), app.install.rows("series")], [0, 0]);
    let year = weekly(&app, 60, json!({})).await;
    year[0].api("PATCH", "").json(&json!({"repeat": {"count": 1}})).await.expect(422);
}

#[tokio::test]
async fn replies_open_and_close_as_long_before_each_date_and_the_page_says_when() {
    let app = TestApp::start().await;

    let dates = weekly(&app, 2, json!({"opens_at": "2131-04-29T09:00", "closes_at": "2131-05-05"})).await;

    assert_eq!(each(&dates, "opens_at").await, ["2131-04-29T09:00", "2131-05-06T09:00"]);
    assert_eq!(each(&dates, "closes_at").await, ["2131-05-05", "2131-05-12"]);
    dates[1].page().await.says("Replies open on").says("6 May 2131");
    dates[1].try_rsvp("Ines", "").await.expect(409);
}

#[tokio::test]
async fn a_host_skips_a_date_puts_it_back_and_ends_the_series_but_never_deletes_a_reply() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 4, json!({})).await, app.host().await);
    let days = async || each(&dates_of(&app, &dates[0]).await, "starts_at").await;
    dates[2].rsvp("Ines", "").await;

    act(&host, &dates[0], &format!("skip_date={}", dates[1].id)).await.expect(303);
    act(&host, &dates[0], &format!("skip_date={}", dates[2].id)).await.expect(409).says("Cancel it instead");
    act(&host, &dates[0], "do=end").await.expect(409);
    assert_eq!(days().await, ["2131-05-06T18:00", "2131-05-20T18:00", "2131-05-27T18:00"]);

    for _ in 0..2 {
        act(&host, &dates[0], "put_back=1").await.expect(303);
    }
    act(&host, &dates[2], "do=end").await.expect(303);
    assert_eq!(days().await, ["2131-05-06T18:00", "2131-05-13T18:00", "2131-05-20T18:00"]);

    let more = host.get(&dates[0].host_path("/series")).await.lacks("Skipped").edited("model", "count=1&do=repeat");
    for _ in 0..2 {
        host.post(&dates[0].host_path("/series"), &more).await.expect(303);
    }
    assert_eq!(days().await[3..], ["2131-05-27T18:00"]);
}

#[tokio::test]
async fn a_series_is_its_owners_alone_whoever_adds_to_it() {
    let app = TestApp::start().await;
    let key = app.install.add_user("other@example.org", &[]);
    let (admins, other) = (weekly(&app, 2, json!({})).await, app.try_sign_in("other@example.org", PASSWORD).await);
    let event = json!({"title": "Choir", "starts_at": "2131-05-06", "time_zone": "UTC", "repeat": {"count": 2}});
    let own = Form::new(&app, "events", &post(&app.at("/api/v1/events")).bearer(&key).json(&event).await.json());
    let other = Host::from(&app.url, other);

    own.patch(json!({"repeat": {"count": 1}})).await;
    act(&other, &admins[0], "do=end").await.expect(404);
    act(&other, &own, &format!("skip_date={}", admins[1].id)).await.expect(303);

    other.get(&dates_of(&app, &own).await[2].host_path("")).await.expect(200);
    admins[1].page().await;
}

#[tokio::test]
async fn the_series_link_leads_to_the_next_date_that_goes_ahead_and_a_rested_series_goes_on_from_today() {
    let app = TestApp::start().await;
    let old = app.event(json!({"starts_at": "2020-05-06T18:00", "repeat": {"count": 2}})).await;
    let next = async || get(&format!("{}/next", old.url())).await.expect(303).location();
    assert_eq!(next().await, old.url());

    old.patch(json!({"repeat": {"count": 4}})).await;
    let dates = dates_of(&app, &old).await;
    for date in &dates[..2] {
        date.patch(json!({"cancelled": true})).await;
    }

    assert_eq!(app.install.rows("forms"), 6);
    assert_eq!(next().await, dates[2].url());
    old.page().await.says("More dates").link(&dates[2].slug);
}
