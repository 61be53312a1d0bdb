//! The builder, used without scripts.

use crate::support::*;

struct Builder {
    event: Form,
    host: Host,
}

impl Builder {
    /// On a published event with the questions `diet`, `detail`, which depends on it, and `song`.
    async fn of(app: &TestApp) -> Self {
        let questions = json!([
            {"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts"])},
            {"key": "detail", "kind": "short_text", "label": "Which nuts?", "show_if": {"question": "diet", "is": "nuts"}},
            {"key": "song", "kind": "short_text", "label": "Song"},
        ]);
        Self { event: app.event(json!({"questions": questions})).await, host: app.host().await }
    }

    async fn open(&self, key: &str) -> Page {
        self.host.get(&self.event.host_path(&format!("/questions?open={key}"))).await.expect(200)
    }

    fn send(&self, fields: &Fields) -> Request {
        self.host.post(&self.event.host_path("/questions"), fields)
    }

    /// Saves the card that is open on `page`.
    fn save(&self, page: &Page, typed: &str) -> Request {
        self.send(&page.edited("do=done", &format!("{typed}&do=done")))
    }

    /// Presses one of the buttons beside a question.
    async fn press(&self, key: &str, tool: &str) -> Page {
        self.send(&self.open("").await.edited(&format!("key={key}"), &format!("do={tool}"))).await
    }

    async fn publish(&self) -> Vec<Value> {
        self.send(&self.open("").await.edited("do=publish", "do=publish")).await.expect(303);
        self.event.definition().await["questions"].as_array().unwrap().clone()
    }
}

fn labels(items: &[Value]) -> Vec<&str> {
    items.iter().map(|item| item["label"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_change_reaches_guests_only_when_the_host_publishes_it() {
    let app = TestApp::start().await;
    let builder = Builder::of(&app).await;
    let card = builder.send(&fields("do=add:radio")).await.expect(200);
    builder
        .save(&card, "label=Your drink&required=yes&paste=- Tea\r\n- Wine, red\r\n")
        .await
        .expect(200)
        .says("Wine, red");
    builder.event.page().await.lacks("Your drink");
    builder.event.rsvp("Ines", "").await;

    let questions = builder.publish().await;

    assert_eq!(labels(questions[3]["options"].as_array().unwrap()), ["Tea", "Wine, red"]);
    builder.event.page().await.says("Your drink");
    builder.event.try_rsvp("Omar", "").await.expect(422);
}

#[tokio::test]
async fn questions_are_moved_duplicated_removed_and_brought_back() {
    let app = TestApp::start().await;
    let builder = Builder::of(&app).await;

    builder.press("song", "up").await.expect(200);
    builder.press("diet", "duplicate").await.expect(200);
    let removed = builder.press("song", "remove").await.expect(200);
    assert_eq!(labels(&builder.publish().await), ["Diet", "Diet", "Which nuts?"]);
    builder.send(&removed.edited("do=restore", "do=restore")).await.expect(200);

    assert_eq!(labels(&builder.publish().await), ["Diet", "Diet", "Song", "Which nuts?"]);
}

#[tokio::test]
async fn a_change_that_would_break_a_condition_is_explained() {
    let app = TestApp::start().await;
    let builder = Builder::of(&app).await;

    builder.press("diet", "remove").await.expect(422).says("Change that condition first.");
    builder.press("diet", "down").await.expect(422).says("must come after");
    let without_nuts = builder.open("diet").await.edited("do=done", "do=remove_option:nuts");
    builder.send(&without_nuts).await.expect(422).says("would not have");

    assert_eq!(labels(&builder.publish().await), ["Diet", "Which nuts?", "Song"]);
}

#[tokio::test]
async fn two_hosts_edits_both_hold_unless_they_are_to_one_question() {
    let app = TestApp::start().await;
    let builder = Builder::of(&app).await;
    let (diet, song) = (builder.open("diet").await, builder.open("song").await);

    builder.save(&diet, "label=Food").await.expect(200);
    builder.save(&song, "label=Tune").await.expect(200);
    let refused = builder.save(&song, "label=Dance").await.expect(409).says("Someone else changed this question");

    assert_eq!(refused.form_with("do=done").one("label"), "Dance");
    assert_eq!(labels(&builder.publish().await), ["Food", "Which nuts?", "Tune"]);
}

#[tokio::test]
async fn saving_a_card_untouched_changes_nothing_for_any_kind() {
    let app = TestApp::start().await;
    let builder = Builder::of(&app).await;
    let questions = json!([
        {"kind": "number", "label": "Weight", "min": 1.125, "max": 1000, "per_person": true},
        {"kind": "date", "label": "Born", "min": "1900-01-01", "help": "One\nTwo"},
        {"kind": "scale", "label": "Mood", "min": 0, "max": 10, "min_label": "Low", "max_label": "High"},
        {"kind": "checkboxes", "label": "Shifts", "max": 2, "other": true, "places_count": "person",
         "slots": {"date": "2131-05-06", "from": "22:00", "to": "00:00", "every": 60, "places": 2}},
        {"kind": "page_break", "label": "More", "show_if": {"question": "attending", "is_not": "no"}},
        {"kind": "long_text", "label": "Why", "max_length": 50, "required": true,
         "show_if": {"any": [{"question": "weight", "greater": 1.125}, {"question": "shifts", "answered": false}]}},
        {"kind": "file", "label": "Scan", "accept": "documents"},
        {"kind": "consent", "label": "Paid", "host_only": true},
        {"kind": "text", "key": "thanks", "help": "Thank you"},
    ]);
    builder.event.patch(json!({"questions": questions})).await;
    let before = builder.event.definition().await["questions"].as_array().unwrap().clone();

    for question in &before {
        builder.save(&builder.open(question["key"].as_str().unwrap()).await, "").await.expect(200);
    }

    assert_eq!(builder.publish().await, before);
}
