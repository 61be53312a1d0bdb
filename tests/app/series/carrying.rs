//! Changes made on the other tabs, which wait for the host to say which dates they are for.

use super::*;

fn questions(keys: &[&str]) -> Value {
    keys.iter().map(|key| json!({"key": key, "kind": "short_text", "label": key})).collect()
}

/// Adds a question in the builder, and leaves it as a draft.
async fn add_question(host: &Host, date: &Form, kind: &str) {
    host.post(&date.host_path("/questions"), &fields(&format!("do=add:{kind}"))).await.expect(200);
}

async fn publish(host: &Host, date: &Form) {
    let builder = host.get(&date.host_path("/questions")).await;
    host.post(&date.host_path("/questions"), &builder.edited("do=publish", "do=publish")).await.expect(303);
}

async fn kinds(date: &Form) -> Vec<Value> {
    date.definition().await["questions"].as_array().unwrap().iter().map(|question| question["kind"].clone()).collect()
}

#[tokio::test]
async fn a_new_series_is_all_drafts_until_its_first_date_is_published_with_its_questions() {
    let app = TestApp::start().await;
    let host = app.host().await;
    let typed = "title=Choir&starts_at=2131-05-06&time_zone=UTC&rhythm=weekly&every=2&count=3&skip=2131-05-20";
    let new = host.get("/host/new/event").await.edited("starter", typed);
    host.post("/host/new/event", &new).await.expect(303);
    let dates = dates_of(&app, &Form::new(&app, "events", &app.api("GET", "/events").await.json()["items"][0])).await;
    assert_eq!(each(&dates, "starts_at").await, ["2131-05-06", "2131-06-03", "2131-06-17"]);
    assert_eq!(each(&dates, "published").await, [false; 3]);

    add_question(&host, &dates[0], "phone").await;
    save(&host, &dates[0], "venue=Hall").await.expect(303);
    publish(&host, &dates[0]).await;

    assert_eq!(each(&dates, "published").await, [true; 3]);
    assert_eq!(each(&dates, "venue").await, ["Hall"; 3]);
    assert_eq!(kinds(&dates[2]).await, ["phone"]);
    host.get(&dates[0].host_path("")).await.lacks("only this date has");
}

#[tokio::test]
async fn a_new_question_reaches_later_dates_beside_their_own_questions_drafts_and_answers() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 4, json!({"questions": questions(&["song"])})).await, app.host().await);
    dates[2].patch(json!({"questions": questions(&["song", "carol"])})).await;
    let guest = dates[2].rsvp("Ines", "carol=Silent night").await;
    add_question(&host, &dates[3], "date").await;
    add_question(&host, &dates[1], "phone").await;
    publish(&host, &dates[1]).await;
    host.get(&dates[1].host_path("")).await.says("only this date has your change to the questions");
    assert_eq!(kinds(&dates[3]).await, ["short_text"]);

    act(&host, &dates[1], "do=carry").await.expect(303);

    assert_eq!(kinds(&dates[0]).await, ["short_text"]);
    assert_eq!(kinds(&dates[2]).await, ["short_text", "phone", "short_text"]);
    assert_eq!(guest.stored().await["answers"]["carol"], "Silent night");
    assert_eq!(kinds(&dates[3]).await, ["short_text", "phone"]);
    publish(&host, &dates[3]).await;
    assert_eq!(kinds(&dates[3]).await, ["short_text", "phone", "date"]);
    host.get(&dates[1].host_path("")).await.lacks("only this date has");
}

#[tokio::test]
async fn what_a_host_kept_to_one_date_is_not_carried_with_their_next_change() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 2, json!({})).await, app.host().await);
    add_question(&host, &dates[0], "phone").await;
    publish(&host, &dates[0]).await;
    // Saving the settings decides nothing about the questions.
    save(&host, &dates[0], "venue=Hall&apply_to=following").await.expect(303);
    host.get(&dates[0].host_path("")).await.says("your change to the questions.");

    act(&host, &dates[0], "do=keep").await.expect(303);
    add_question(&host, &dates[0], "date").await;
    publish(&host, &dates[0]).await;
    act(&host, &dates[0], "do=carry").await.expect(303);

    assert_eq!(kinds(&dates[1]).await, ["date"]);
}

#[tokio::test]
async fn a_theme_and_a_section_from_the_page_tab_reach_later_dates_beside_their_own_sections() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 2, json!({})).await, app.host().await);
    dates[1].patch(json!({"sections": [{"kind": "text", "text": "Last of the term"}]})).await;

    host.post(&dates[0].host_path("/page"), &fields("do=add:countdown")).await;
    host.post(&dates[0].host_path("/page/theme"), &fields("theme=garden")).await.expect(303);
    host.get(&dates[0].host_path("/page")).await.says("the sections and the theme");
    act(&host, &dates[0], "do=carry").await.expect(303);

    let later = dates[1].definition().await;
    assert_eq!([&later["sections"][0]["kind"], &later["sections"][1]["kind"]], ["countdown", "text"]);
    assert_eq!(later["theme"], "garden");
}

#[tokio::test]
async fn the_series_page_offers_what_differs_and_copies_only_what_is_ticked() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 2, json!({})).await, app.host().await);
    let page = || host.get(&dates[0].host_path("/series"));
    page().await.lacks("differ");
    dates[0].patch(json!({"venue": "Hall", "capacity": 9, "questions": questions(&["song"])})).await;
    page().await.says("The capacity The questions The venue");

    act(&host, &dates[0], "do=copy&key=venue&key=questions&key=day&key=nonsense").await.expect(303);

    let later = dates[1].definition().await;
    assert_eq!(
        [&later["venue"], &later["questions"][0]["key"], &later["starts_at"]],
        ["Hall", "song", "2131-05-13T18:00"]
    );
    page().await.says("The capacity").lacks("The venue").lacks("The questions");
}
