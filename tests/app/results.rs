//! What a host sees of the replies: the summary, and the table with its search, filters and order.

use crate::support::*;

const NAMES: [&str; 4] = ["Zoë Brandt", "Ines Roth", "Émile Faure", "omar aziz"];

async fn supper(app: &TestApp) -> Form {
    let questions = json!([
        {"key": "meal", "kind": "radio", "label": "Meal", "per_person": true, "options": options(&["Fish", "Salad"])},
        {"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts"])},
        {"key": "age", "kind": "number", "label": "Age"},
    ]);
    let event = app.event(json!({"max_guests": 2, "questions": questions})).await;
    event.rsvp(NAMES[0], "guests=Łukasz&guests=Ελένη&meal=fish&meal.1=fish&meal.2=salad&diet=vegan&age=30").await;
    event.rsvp(NAMES[1], "email=ines@club.example&meal=fish&diet=vegan&diet=nuts&age=100").await;
    event.rsvp(NAMES[2], "attending=maybe&meal=salad&diet=nuts&age=9").await;
    event.rsvp(NAMES[3], "attending=no").await;
    event
}

/// Who is in the table, in its order, as positions in `NAMES`.
async fn listed(host: &Host, event: &Form, query: &str) -> Vec<usize> {
    let words = host.get(&event.host_path(&format!("/responses?{query}"))).await.expect(200).words();
    let mut listed: Vec<_> = (0..NAMES.len()).filter(|&guest| words.contains(NAMES[guest])).collect();
    listed.sort_by_key(|&guest| words.find(NAMES[guest]));
    listed
}

async fn finds(table: &[(&str, &[usize])]) {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    for (query, expected) in table {
        let mut found = listed(&host, &event, query).await;
        if !query.contains("sort=") {
            found.sort_unstable();
        }
        assert_eq!(found, *expected, "{query}");
    }
}

#[tokio::test]
async fn search_ignores_case_and_accents_and_finds_plus_ones() {
    finds(&[
        ("q=ZOE", &[0]),
        ("q=emile", &[2]),
        ("q=lukasz", &[0]),
        ("q=ΕΛΕΝΗ", &[0]),
        ("q=club.example", &[1]),
        ("q=%25", &[]),
        ("q=_", &[]),
        ("q=%00'%5C", &[]),
    ])
    .await;
}

#[tokio::test]
async fn the_table_filters_by_status_and_by_answer() {
    finds(&[
        ("", &[0, 1, 2, 3]),
        ("status=going", &[0, 1]),
        ("status=declined", &[3]),
        ("answer=diet:is:nuts", &[1, 2]),
        ("answer=meal:is:salad", &[0, 2]),
        ("answer=age:greater:10", &[0, 1]),
        ("status=going&answer=diet:is:nuts", &[1]),
        ("q=roth&answer=meal:is:salad", &[]),
    ])
    .await;
}

#[tokio::test]
async fn the_table_sorts_names_folded_and_numbers_by_size() {
    finds(&[
        ("sort=name", &[2, 1, 3, 0]),
        ("sort=-name", &[0, 3, 1, 2]),
        ("sort=received", &[0, 1, 2, 3]),
        ("sort=-received", &[3, 2, 1, 0]),
        ("sort=answer.age", &[2, 0, 1, 3]),
        ("sort=-answer.age", &[1, 0, 2, 3]),
        ("sort=name&answer=diet:is:vegan", &[1, 0]),
    ])
    .await;
}

#[tokio::test]
async fn a_mistyped_query_is_no_server_fault() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);

    for query in ["page=-1", "page=9223372036854775807", "status=x", "sort=x", "answer=x", "answer=age:greater:x"] {
        for page in ["/responses", "/export.csv"] {
            assert!(host.get(&event.host_path(&format!("{page}?{query}"))).await.status < 500, "{page}?{query}");
        }
    }
}

#[tokio::test]
async fn the_pages_of_the_table_hold_each_response_once() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    let names: Vec<_> = (0..101).map(|number| format!("Guest {number:03}")).collect();
    at_once(names.iter().map(|name| event.try_rsvp(name, ""))).await;

    let mut pages = Vec::new();
    for page in 1..=3 {
        pages.push(host.get(&event.host_path(&format!("/responses?page={page}"))).await.expect(200).words());
    }

    for name in &names {
        assert_eq!(pages.iter().filter(|page| page.contains(name)).count(), 1, "{name}");
    }
    assert!(names.iter().any(|name| !pages[0].contains(name)));
}

#[tokio::test]
async fn the_summary_counts_each_person_who_is_going_and_nobody_else() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);

    let summary = host.get(&event.host_path("")).await.expect(200);

    assert!(summary.text().contains("<svg"));
    summary.says("Fish 3").says("Salad 1").says("Vegan 2").says("Nuts 1");
}

#[tokio::test]
async fn a_host_can_copy_a_guests_link() {
    let app = TestApp::start().await;
    let ines = app.event(json!({})).await.rsvp("Ines", "").await;

    let page = app.host().await.get(&ines.host_path("").await).await.expect(200);

    assert!(page.text().contains(&ines.url));
}

#[tokio::test]
async fn search_finds_an_option_by_its_label_and_not_by_its_key() {
    let app = TestApp::start().await;
    let diet = json!({"key": "diet", "kind": "radio", "label": "Diet", "options": [{"key": "qx7", "label": "Vegan"}]});
    let (event, host) = (app.event(json!({"questions": [diet]})).await, app.host().await);
    event.rsvp(NAMES[0], "diet=qx7").await;

    assert_eq!(listed(&host, &event, "q=vegan").await, [0]);
    assert!(listed(&host, &event, "q=qx7").await.is_empty());
}
