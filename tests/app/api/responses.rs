//! Adding, reading, changing and deleting one response.

use super::*;

async fn supper(app: &TestApp) -> Form {
    let questions = json!([
        {"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts"]), "other": true},
        {"key": "meal", "kind": "radio", "label": "Meal", "options": options(&["Fish", "Stew"]), "per_person": true},
        {"key": "age", "kind": "number", "label": "Age"},
        {"key": "home", "kind": "address", "label": "Home"},
        {"key": "photos", "kind": "consent", "label": "Photos"},
        {"key": "table", "kind": "short_text", "label": "Table", "host_only": true},
        {"key": "paid", "kind": "consent", "label": "Paid", "host_only": true, "per_person": true},
    ]);
    app.event(json!({"max_guests": 3, "questions": questions})).await
}

fn guest(name: &str, meal: &str) -> Value {
    json!({"name": name, "answers": {"meal": meal}})
}

#[tokio::test]
async fn answers_are_sent_as_they_are_read() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    let answers = json!({"diet": ["vegan", "other:No leeks"], "age": 1.125, "photos": true, "home": {"line1": "1 Mill Lane", "city": "Ely"}});
    let body = json!({"name": "Ines", "answers": answers, "guests": [guest("Omar", "stew")], "notes": {"table": "4"}});

    let made = call(&event, "POST", "/responses", body, 201).await;

    assert_eq!((&made["answers"], &made["notes"]["table"]), (&answers, &json!("4")));
    assert_eq!([&made["status"], &made["people"][1]["answers"]["meal"]], ["going", "stew"]);
    assert_eq!(event.api("GET", &at(&made)).await.expect(200).json(), made);
    assert_eq!(event.responses().await, [made]);
}

#[tokio::test]
async fn a_change_touches_only_what_it_names() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    let guests = [guest("Omar", "stew"), guest("Mei", "fish")];
    let body =
        json!({"name": "Ines", "email": "i@example.org", "answers": {"diet": ["nuts"], "age": 40}, "guests": guests});
    let made = call(&event, "POST", "/responses", body, 201).await;
    let paid = format!("paid.{}", made["people"][2]["id"]);

    let change = json!({"email": null, "answers": {"age": null}, "guests": [{"name": "Mei"}], "notes": {paid: true}});
    let changed = call(&event, "PATCH", &at(&made), change, 200).await;

    assert_eq!((&changed["name"], &changed["email"]), (&json!("Ines"), &Value::Null));
    assert_eq!(changed["answers"], json!({"diet": ["nuts"]}));
    let mei = &changed["people"][1];
    assert_eq!((&mei["id"], &mei["answers"]), (&made["people"][2]["id"], &json!({"meal": "fish"})));
    assert_eq!(mei["notes"], json!({"paid": true}));
    assert_eq!(event.count("going").await, 2);
    call(&event, "PATCH", &at(&made), json!({"name": "Late", "revision": made["revision"]}), 409).await;
}

#[tokio::test]
async fn changes_that_race_are_all_kept() {
    let app = TestApp::start().await;
    let event = supper(&app).await;
    let made = call(&event, "POST", "/responses", json!({"name": "Ines"}), 201).await;
    let answers = json!({"diet": ["vegan"], "age": 3, "photos": true});

    let change =
        |(key, answer): (&String, &Value)| event.api("PATCH", &at(&made)).json(&json!({"answers": {key: answer}}));
    at_once(answers.as_object().unwrap().iter().map(change)).await;

    assert_eq!(event.each("answers").await, [answers]);
}

#[tokio::test]
async fn what_would_be_lost_is_refused_by_its_name() {
    let app = TestApp::start().await;
    let (event, poll) = (supper(&app).await, app.form(json!({})).await);

    for (field, body) in [
        ("nmae", json!({"nmae": "Ines"})),
        ("name", json!({"name": " "})),
        ("colour", json!({"name": "Ines", "answers": {"colour": "red"}})),
        ("diet", json!({"name": "Ines", "answers": {"diet": ["meat"]}})),
        ("age", json!({"name": "Ines", "answers": {"age": ["3"]}})),
        ("home", json!({"name": "Ines", "answers": {"home": {"street": "Mill Lane"}}})),
        ("table", json!({"name": "Ines", "answers": {"table": "4"}})),
        ("age", json!({"name": "Ines", "notes": {"age": 4}})),
        ("age.1", json!({"name": "Ines", "guests": [{"name": "Omar", "answers": {"age": 4}}]})),
        ("guests", json!({"name": "Ines", "guests": vec![json!({"name": "Omar"}); 4]})),
    ] {
        event.api("POST", "/responses").json(&body).await.expect(422).problem(field);
    }
    poll.api("POST", "/responses").json(&json!({"name": "Ines"})).await.expect(422).says("anonymous");
    event.api("POST", "/responses").body("application/json", "[]").await.expect(400);
    assert_eq!(app.install.rows("responses"), 0);
}

#[tokio::test]
async fn seats_and_decisions_follow_the_pages_rules() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 1, "approval": true})).await;
    let ines = event.rsvp("Ines", "").await.stored().await;

    assert_eq!(call(&event, "PATCH", &at(&ines), json!({"decision": "approve"}), 200).await["status"], "going");
    assert_eq!(call(&event, "POST", "/responses", json!({"name": "Omar"}), 201).await["status"], "waitlisted");
    event.api("DELETE", &at(&ines)).await.expect(204);
    call(&event, "POST", "/responses", json!({"name": "Mei", "override": true}), 201).await;

    assert_eq!(event.each("status").await, ["going", "going"]);
    event.api("GET", &at(&ines)).await.expect(404);
}

#[tokio::test]
async fn a_response_is_not_found_under_another_event() {
    let app = TestApp::start().await;
    let (event, other) = (app.event(json!({})).await, app.event(json!({})).await);
    let ines = event.rsvp("Ines", "").await.stored().await;

    for (method, rest) in [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("DELETE", "/check-ins")] {
        call(&other, method, &(at(&ines) + rest), json!({"name": "Eve"}), 404).await;
    }
    call(&other, "POST", "/check-ins", json!({"response": ines["id"]}), 404).await;
    assert_eq!(event.responses().await, [ines]);
}

#[tokio::test]
async fn a_file_is_sent_once_under_a_repeat_and_can_be_fetched() {
    let app = TestApp::start().await;
    let form = app.form(json!({"questions": [{"key": "cv", "kind": "file", "label": "CV"}]})).await;
    let files = [("cv.upload", "cv.pdf", &b"%PDF-1.4 mine"[..])];
    let send = || form.api("POST", "/responses").header("Idempotency-Key", "a").multipart(&fields(""), &files);

    let (made, again) = (send().await.expect(201).json(), send().await.expect(201).json());

    assert_eq!(made, again);
    let path = format!("{}/files/{}", at(&made), made["answers"]["cv"]["file"].as_str().unwrap());
    assert_eq!(form.api("GET", &path).await.expect(200).body, files[0].2);
}
