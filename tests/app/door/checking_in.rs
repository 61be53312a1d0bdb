//! Ticking people in and undoing it, from several doors, late, and twice.

use headcount::moment::{HOUR, Moment};

use super::*;

#[tokio::test]
async fn part_of_a_party_is_ticked_in_and_the_ticket_then_admits_nobody_by_itself() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 2})).await;
    let (ines, door) = (event.rsvp("Ines", "guests=Omar&guests=Mei").await, Door::of_host(&app, &event).await);
    let before = ines.stored().await;

    let ticked = arrive(&ines, &[0, 2]).await;
    door.act(&ticked).await;
    assert_eq!(door.act(&scan(&ticket_of(&ines).await)).await["outcome"], "already");
    assert_eq!(door.counts().await, (2, 3));

    let left = door.act(&with(&undo(&ticked), json!({"person": 2}))).await;
    let is_in = |person: &Value| person["arrival"].is_object();
    assert_eq!(left["party"]["people"].as_array().unwrap().iter().map(is_in).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!(door.act(&arrive(&ines, &[7]).await).await["outcome"], "unknown");
    door.act(&undo(&ticked)).await;
    assert_eq!((door.counts().await, ines.stored().await), ((0, 3), before));
    assert_eq!(app.install.rows("response_revisions"), 0);
}

#[tokio::test]
async fn one_ticket_at_twenty_doors_on_two_instances_is_one_check_in() {
    let app = TestApp::start().await;
    let (other, event) = (app.another().await, app.event(json!({"max_guests": 1})).await);
    let ticket = ticket_of(&event.rsvp("Ines", "guests=Omar").await).await;
    let here = Door::of_host(&app, &event).await;
    let doors = [Door { url: other.at(&event.host_path("/door")), ..here.clone() }, here];

    let pages = at_once((0..20).map(|turn| doors[turn % 2].send(&scan(&ticket)))).await;

    let count = |outcome: &str| pages.iter().filter(|page| page.json()["outcome"] == outcome).count();
    assert_eq!((count("checked_in"), count("already")), (1, 19));
    assert_eq!(doors[0].counts().await, (2, 2));
}

#[tokio::test]
async fn an_act_that_comes_again_or_late_overrules_nobody() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (ines, door) = (event.rsvp("Ines", "").await, Door::of_host(&app, &event).await);
    let (first, second) = (arrive(&ines, &[0]).await, arrive(&ines, &[0]).await);

    door.act(&first).await;
    assert_eq!(door.act(&first).await["outcome"], "checked_in");
    door.act(&undo(&first)).await;
    door.act(&first).await;
    assert_eq!(door.counts().await, (0, 1));

    let an_hour_ago = Moment::now() - HOUR;
    let late = door.act(&with(&second, json!({"ago": 3_600_000}))).await;
    let at = Moment(late["party"]["people"][0]["arrival"]["at"].as_i64().unwrap());
    assert!(an_hour_ago <= at && at <= Moment::now() - HOUR);
    door.act(&undo(&first)).await;
    assert_eq!(door.counts().await, (1, 1));
}

#[tokio::test]
async fn counts_follow_a_checked_in_reply_that_is_edited_withdrawn_or_deleted() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 2})).await;
    let (ines, door) = (event.rsvp("Ines", "guests=Omar&guests=Mei").await, Door::of_host(&app, &event).await);
    let ticket = ticket_of(&ines).await;
    door.act(&scan(&ticket)).await;

    ines.remove("Omar").await;
    assert_eq!(door.counts().await, (2, 2));
    ines.change("Inês", "guests=Lars&guests=Mei").await.expect(200);
    assert_eq!(door.counts().await, (2, 3));
    ines.withdraw().await;
    assert_eq!(door.counts().await, (0, 0));
    ines.change("Inês", "").await.expect(200);
    assert_eq!(door.act(&scan(&ticket)).await["outcome"], "already");
    assert_eq!(door.counts().await, (1, 1));
    let delete = fields(&format!("do=delete&response={}", ines.stored().await["id"]));
    app.host().await.post(&event.host_path("/responses"), &delete).await.expect(303);
    assert_eq!(door.counts().await, (0, 0));
}

#[tokio::test]
async fn check_ins_that_race_with_edits_and_withdrawals_leave_a_count_equal_to_a_recount() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 1})).await;
    let (door, mut requests) = (Door::of_host(&app, &event).await, Vec::new());
    for number in 0..18 {
        let guest = event.rsvp("Ines", "guests=Omar").await;
        let change = guest.change("Ines", ["", "attending=no", "guests=Omar&email=ines@example.org"][number % 3]);
        let mut both = [change, door.send(&arrive(&guest, &[0, 1]).await)];
        both.rotate_left(number % 2);
        requests.extend(both);
    }

    assert_eq!(count_status(&at_once(requests).await, 200), 36);

    let recount: i64 = event.each("arrived").await.iter().filter_map(Value::as_i64).sum();
    assert_eq!((door.counts().await, recount), ((18, 18), 18));
}

#[tokio::test]
async fn bad_acts_are_refused_and_change_nothing() {
    let app = TestApp::start().await;
    let (event, other) = (app.event(json!({})).await, app.event(json!({})).await);
    let (door, lars) = (Door::of_host(&app, &event).await, other.rsvp("Lars", "").await);
    let good = walk_in("Ines", 1);

    for (change, status) in [
        (json!({"id": "short"}), 422),
        (json!({"id": "sixteen or more\u{0}"}), 422),
        (json!({"name": " \n"}), 422),
        (json!({"name": "a".repeat(101)}), 422),
        (json!({"size": 0}), 422),
        (json!({"size": 17}), 422),
        (json!({"signed": "a".repeat(41)}), 422),
        (json!({"ago": -1}), 400),
        (json!({"do": "dance"}), 400),
        (json!({"name": "a".repeat(9000)}), 413),
    ] {
        door.send(&with(&good, change)).await.expect(status);
    }
    door.send(&good).header("Sec-Fetch-Site", "cross-site").await.expect(403);
    assert_eq!(door.act(&arrive(&lars, &[0]).await).await["outcome"], "unknown");
    assert_eq!((door.counts().await, other.each("arrived").await), ((0, 0), vec![json!(0)]));
}

#[tokio::test]
async fn a_spell_at_the_door_is_one_line_of_the_audit_log() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let volunteer = Door::of_volunteer(&app.host().await, &event, "preset=door").await;
    let (door, before) = (Door::of_host(&app, &event).await, app.install.rows("audit_entries"));

    for _ in 0..5 {
        let ines = walk_in("Ines", 1);
        door.act(&ines).await;
        door.act(&undo(&ines)).await;
        volunteer.act(&walk_in("Lars", 1)).await;
    }

    assert_eq!(app.install.rows("audit_entries"), before + 1);
}
