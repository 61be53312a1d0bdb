//! Who is asked what: conditions, per-person questions, pages, and questions for hosts alone.

use crate::support::*;

fn nuts() -> Value {
    json!({"questions": [
        {"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts"])},
        {"key": "detail", "kind": "short_text", "label": "Which nuts?", "required": true,
         "show_if": {"question": "diet", "is": "nuts"}},
        {"key": "pen", "kind": "consent", "label": "I carry a pen", "show_if": {"question": "detail", "answered": true}},
    ]})
}

#[tokio::test]
async fn a_hidden_question_is_neither_required_nor_stored_nor_reveals_another() {
    let app = TestApp::start().await;
    let event = app.event(nuts()).await;

    event.rsvp("Ines", "diet=vegan&detail=Walnuts&pen=yes").await;

    assert_eq!(event.each("answers").await, [json!({"diet": ["vegan"]})]);
}

#[tokio::test]
async fn without_scripts_a_revealed_question_is_asked_before_the_reply_is_taken() {
    let app = TestApp::start().await;
    let event = app.event(nuts()).await;

    let refused = event.submit(&event.page().await.filled("name=Ines&attending=yes&diet=nuts")).await.expect(422);
    event.submit(&refused.says("Which nuts?").filled("detail=Walnuts")).await.expect(303);

    assert_eq!(event.each("answers").await, [json!({"diet": ["nuts"], "detail": "Walnuts"})]);
}

#[tokio::test]
async fn the_server_decides_every_kind_of_condition() {
    let app = TestApp::start().await;
    let (adult, tea) = (json!({"question": "age", "greater": 17}), json!({"question": "drink", "is": "tea"}));

    for (condition, shown, hidden) in [
        (json!({"question": "drink", "is_not": "tea"}), "drink=wine", "drink=tea"),
        (json!({"question": "drink", "answered": false}), "", "drink=tea"),
        (adult.clone(), "age=17,5", "age=17"),
        (json!({"question": "age", "less": 18}), "age=9", ""),
        (json!({"question": "attending", "is": "no"}), "attending=no", "attending=maybe"),
        (json!({"all": [adult, tea]}), "age=100&drink=tea", "age=100&drink=wine"),
        (json!({"any": [adult, tea]}), "age=9&drink=tea", "age=9&drink=wine"),
    ] {
        let questions = json!([
            {"key": "age", "kind": "number", "label": "Age"},
            {"key": "drink", "kind": "radio", "label": "Drink", "options": options(&["Tea", "Wine"])},
            {"key": "why", "kind": "short_text", "label": "Why?", "required": true, "show_if": condition},
        ]);
        let event = app.event(json!({"questions": questions})).await;
        assert_eq!(event.try_rsvp("Ines", shown).await.expect(422).problem("why"), "Answer this question.");
        assert_eq!(event.try_rsvp("Ines", hidden).await.status, 201, "{condition}");
    }
}

fn meals() -> Value {
    json!({"max_guests": 2, "questions": [
        {"key": "meal", "kind": "radio", "label": "Meal", "per_person": true, "required": true,
         "options": options(&["Fish", "Steak", "Salad"])},
        {"key": "cooked", "kind": "short_text", "label": "Cooked how?", "per_person": true, "required": true,
         "show_if": {"question": "meal", "is": "steak"}},
        {"key": "message", "kind": "long_text", "label": "Message", "required": true},
    ]})
}

async fn meals_of(guest: &Guest) -> Value {
    let stored = guest.stored().await;
    stored["people"].as_array().unwrap().iter().map(|person| json!([person["name"], person["answers"]])).collect()
}

#[tokio::test]
async fn each_person_answers_for_themselves() {
    let app = TestApp::start().await;
    let event = app.event(meals()).await;
    let party = "message=Hi&guests=Omar&guests=Zoë&meal=fish&meal.1=steak";

    let refused = event.try_rsvp("Ines", party).await.expect(422).json();
    assert_eq!(refused["fields"], json!({"cooked.1": "Answer this question.", "meal.2": "Choose one option."}));

    let ines = event.rsvp("Ines", &format!("{party}&cooked=Raw&cooked.1=Rare&meal.2=salad")).await;
    assert_eq!(
        meals_of(&ines).await,
        json!([["Ines", {"meal": "fish"}], ["Omar", {"meal": "steak", "cooked": "Rare"}], ["Zoë", {"meal": "salad"}]])
    );
}

#[tokio::test]
async fn removing_a_plus_one_never_moves_answers_to_another() {
    let app = TestApp::start().await;
    let event = app.event(meals()).await;
    let party = "message=Hi&guests=Omar&guests=Zoë&meal=fish&meal.1=fish&meal.2=salad";
    let (by_button, by_edit) = (event.rsvp("Ines", party).await, event.rsvp("Ines", party).await);
    let zoe = by_edit.stored().await["people"][2]["id"].clone();

    by_button.remove("Omar").await;
    let mut form = by_edit.edit_page().await.filled("");
    form.set("guests", "");
    form.add("guests", "Zoë");
    post(&by_edit.url).form(&form).await.expect(303);

    for ines in [by_button, by_edit] {
        assert_eq!(meals_of(&ines).await, json!([["Ines", {"meal": "fish"}], ["Zoë", {"meal": "salad"}]]));
        assert_eq!(ines.stored().await["people"][1]["id"], zoe);
    }
}

#[tokio::test]
async fn someone_who_declines_chooses_no_meal_and_may_leave_a_message() {
    let app = TestApp::start().await;
    let event = app.event(meals()).await;

    event.rsvp("Ines", "attending=no").await;
    let omar = event.rsvp("Omar", "attending=no&meal=steak&message=Next time").await;

    assert_eq!(event.each("answers").await, [json!({}), json!({"message": "Next time"})]);
    omar.page().await.lacks("Steak");
}

fn three_pages() -> Value {
    json!({"questions": [
        {"key": "member", "kind": "radio", "label": "Member?", "required": true, "options": options(&["Yes", "No"])},
        {"kind": "page_break", "label": "Membership", "show_if": {"question": "member", "is": "yes"}},
        {"key": "since", "kind": "number", "label": "Since when?", "required": true},
        {"kind": "page_break", "label": "Last words"},
        {"key": "words", "kind": "long_text", "label": "Anything else?"},
    ]})
}

#[tokio::test]
async fn back_loses_nothing_and_only_the_last_page_counts_against_the_limit() {
    let app = TestApp::with("[limits.submit]\nmin_interval = '1h'").await;
    let poll = app.form(three_pages()).await;
    let turn = async |page: Page, typed: &str| poll.submit(&page.filled(typed)).await;

    let page = turn(poll.page().await.says("1 of"), "member=yes&_go=next").await.expect(200).says("Since when?");
    let page = turn(page, "since=1999&_go=next").await.expect(200).says("3 of 3");
    let page = turn(page, "words=One\nTwo&_go=back").await.expect(200).says("Since when?");
    let page = turn(page, "_go=back").await.expect(200).says("Member?");
    let page = turn(turn(page, "_go=next").await, "_go=next").await.expect(200);
    assert_eq!(poll.responses().await.len(), 0);
    turn(page, "_go=next").await.expect(303);

    assert_eq!(poll.each("answers").await, [json!({"member": "yes", "since": 1999, "words": "One\nTwo"})]);
}

#[tokio::test]
async fn a_page_is_checked_before_the_next_and_a_hidden_page_is_skipped() {
    let app = TestApp::start().await;
    let poll = app.form(three_pages()).await;

    let page = poll.submit(&poll.page().await.filled("_go=next")).await.expect(422).says("Choose one option.");
    let page = poll.submit(&page.lacks("Answer this question.").filled("member=no&since=1999&_go=next")).await;
    poll.submit(&page.expect(200).says("Anything else?").filled("_go=next")).await.expect(303);

    assert_eq!(poll.each("answers").await, [json!({"member": "no"})]);
}

#[tokio::test]
async fn jumping_to_the_last_page_skips_no_required_question() {
    let app = TestApp::start().await;
    let poll = app.form(three_pages()).await;

    poll.submit(&fields("member=yes&_page=2&_go=next")).await.expect(422).says("Since when?");
    poll.send("member=yes").await.expect(422);

    assert_eq!(poll.responses().await.len(), 0);
}

#[tokio::test]
async fn a_host_only_answer_never_reaches_a_guest_and_outlives_their_edits() {
    let app = TestApp::start().await;
    let remark = json!({"key": "remark", "kind": "short_text", "label": "Private remark", "host_only": true});
    let (event, host) = (app.event(json!({"questions": [remark]})).await, app.host().await);
    let ines = event.rsvp("Ines", "remark=Forged").await;
    assert!(!ines.stored().await.to_string().contains("Forged"));
    let (table, cell) = (event.host_path("/responses"), format!("note:{}::remark", ines.stored().await["id"]));
    let form = host.get(&table).await.edited(&cell, &format!("{cell}=Owes money"));
    host.post(&table, &form).await.expect(303);

    let changed = ines.change("Ines Roth", "remark=Forged").await.expect(200);

    let refused = post(&ines.url).form(&fields("attending=yes")).await.expect(422);
    for page in [event.page().await, ines.page().await, ines.edit_page().await, changed, refused] {
        page.lacks("Private remark").lacks("Owes money");
    }
    assert_eq!(ines.stored().await["notes"], json!({"remark": "Owes money"}));
    host.get(&event.host_path("/responses?answer=remark:is:Owes money")).await.expect(200).says("Ines Roth");
    host.get(&event.host_path("/export.csv")).await.expect(200).says("Private remark").says("Owes money");
}
