//! Saving settings for one date, or for all that follow.

use super::*;
use crate::mail::support::{Office, reply};

#[tokio::test]
async fn later_dates_get_only_what_was_changed_and_keep_the_rest_of_their_own() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 4, json!({"venue": "Hall", "capacity": 10})).await, app.host().await);
    save(&host, &dates[2], "venue=Garden&capacity=5&starts_at=2131-05-21").await.expect(303);
    assert_eq!(each(&dates, "venue").await, ["Hall", "Hall", "Garden", "Hall"]);

    save(&host, &dates[1], "capacity=20&starts_at_time=19:00&slug=choir&apply_to=following").await.expect(303);

    assert_eq!(each(&dates[2..], "capacity").await, [20, 20]);
    assert_eq!(each(&dates[2..], "venue").await, ["Garden", "Hall"]);
    assert_eq!(each(&dates[2..], "starts_at").await, ["2131-05-21T19:00", "2131-05-27T19:00"]);
    assert_eq!(dates[0].definition().await["capacity"], 10);
    for date in &dates {
        host.get(&date.host_path("")).await.expect(200).lacks("only this date has");
    }
}

#[tokio::test]
async fn a_new_day_for_all_that_follow_moves_the_rule_and_the_deadlines() {
    let app = TestApp::start().await;
    let repeat = json!({"rhythm": "monthly_weekday", "count": 3});
    let first = app.event(json!({"starts_at": "2131-05-01T18:00", "closes_at": "2131-04-30", "repeat": repeat})).await;
    let second = dates_of(&app, &first).await.remove(1);

    let moved = "starts_at=2131-06-14&closes_at=2131-06-13&apply_to=following";
    save(&app.host().await, &second, moved).await.expect(303);
    second.patch(json!({"repeat": {"count": 1}})).await;

    let (dates, starts) = (dates_of(&app, &first).await, ["05-01", "06-14", "07-12", "08-09"]);
    assert_eq!(each(&dates, "starts_at").await, starts.map(|day| format!("2131-{day}T18:00")));
    assert_eq!(each(&dates[2..], "closes_at").await, ["2131-07-11", "2131-08-08"]);
    assert_eq!(first.definition().await["series"]["description"], "Every month on the second Thursday");
}

#[tokio::test]
async fn the_guests_of_each_date_that_moves_are_told_and_a_larger_hall_seats_those_waiting() {
    let office = Office::start().await;
    let dates = weekly(&office, 3, json!({"venue": "Hall", "capacity": 1})).await;
    for (date, name) in [(0, "early"), (1, "ines"), (2, "omar"), (2, "waiting")] {
        reply(&dates[date], name).await;
    }
    office.settle().await;
    let host = office.host().await;

    save(&host, &dates[1], "venue=Garden&apply_to=following").await.expect(303);

    office.smtp.mail("ines", 2).await.says("Garden").says("13 May");
    office.smtp.mail("omar", 2).await.says("Garden").says("20 May");
    office.settle().await;
    assert_eq!(office.smtp.inbox("early").len(), 1);

    dates[0].patch(json!({"capacity": 2, "apply_to": "following"})).await;

    assert_eq!(dates[2].count("going").await, 2);
}

#[tokio::test]
async fn the_api_gives_later_dates_each_key_that_it_names() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 3, json!({})).await;
    dates[1].patch(json!({"title": "Choir"})).await;
    assert_eq!(each(&dates, "title").await, ["Spring supper", "Choir", "Spring supper"]);

    dates[1].patch(json!({"title": "Choir", "apply_to": "following"})).await;

    assert_eq!(each(&dates, "title").await, ["Spring supper", "Choir", "Choir"]);
    dates[1].api("PATCH", "").json(&json!({"apply_to": "all"})).await.expect(422);
}

#[tokio::test]
async fn a_change_that_does_not_fit_a_later_date_names_it_and_saves_nothing() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 3, json!({})).await;
    dates[2].patch(json!({"closes_at": "2131-05-10"})).await;

    let refused = save(&app.host().await, &dates[0], "opens_at=2131-05-05&apply_to=following").await;

    refused.expect(422).says("2131-05-20").says("must open before they close");
    assert_eq!(each(&dates, "opens_at").await, [Value::Null, Value::Null, Value::Null]);
}

#[tokio::test]
async fn cancelling_is_for_one_date_unless_the_host_says_otherwise() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 4, json!({})).await, app.host().await);

    host.post(&dates[0].host_path("/cancel"), &fields("cancel_message=Ill")).await.expect(303);
    host.post(&dates[2].host_path("/cancel"), &fields("cancel_message=No hall&apply_to=yes")).await.expect(303);

    assert_eq!(each(&dates, "cancelled").await, [true, false, true, true]);
    dates[3].page().await.says("No hall");
    host.get(&dates[0].host_path("")).await.lacks("only this date has");
}

#[tokio::test]
async fn a_save_that_changes_no_later_date_says_so_and_the_day_can_be_copied_afterwards() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 3, json!({})).await, app.host().await);
    let after = |done: Page| host.get(&done.expect(303).location().replace(&app.url, ""));
    save(&host, &dates[0], "starts_at=2131-05-07").await.expect(303);

    let page = after(save(&host, &dates[0], "apply_to=following").await).await;
    page.says("No later date has changed").says("The day of the week").lacks("changed too");
    let page = after(act(&host, &dates[0], "do=copy&key=day").await).await;

    page.says("2 later dates are changed too").says("Every week on Monday").lacks("The day of the week");
    assert_eq!(each(&dates[1..], "starts_at").await, ["2131-05-14T18:00", "2131-05-21T18:00"]);
}
