//! The forms under test, and answers that fill in every question that they show.

use serde_json::{Value, json};

/// More seats than any run takes, so that each reply is counted against the capacity and seated.
pub const CAPACITY: i64 = 1_000_000;
const OPENING_QUESTIONS: usize = 4;
const BLOCK_QUESTIONS: usize = 8;
const SETS_OF_ANSWERS: usize = 60;

pub struct Form {
    /// `events` or `forms`, as in the API's paths.
    pub collection: &'static str,
    pub slug: String,
    blocks: usize,
}

impl Form {
    pub fn event(questions: usize) -> Self {
        Self { collection: "events", ..Self::standalone(questions) }
    }

    /// It has four opening questions, and then blocks of eight.
    pub fn standalone(questions: usize) -> Self {
        let blocks = (questions - OPENING_QUESTIONS) / BLOCK_QUESTIONS;
        assert_eq!(questions, OPENING_QUESTIONS + blocks * BLOCK_QUESTIONS);
        Self { collection: "forms", slug: format!("with-{questions}-questions"), blocks }
    }

    pub fn is_event(&self) -> bool {
        self.collection == "events"
    }

    pub fn path(&self) -> String {
        format!("/{}/{}", if self.is_event() { "e" } else { "f" }, self.slug)
    }

    pub fn api_path(&self) -> String {
        format!("/api/v1/{}/{}", self.collection, self.slug)
    }

    pub fn definition(&self) -> Value {
        let questions: Vec<_> = opening().into_iter().chain((0..self.blocks).flat_map(block)).collect();
        let description = "Join us for **supper in the garden**, with music until dusk.\n\nChildren are welcome.";
        if self.is_event() {
            json!({
                "slug": self.slug, "title": "Spring supper", "description": description, "published": true,
                "starts_at": "2099-05-06T18:00", "ends_at": "2099-05-06T21:00", "time_zone": "Europe/Vienna",
                "venue": "The old orchard", "capacity": CAPACITY, "max_guests": 3, "questions": questions,
            })
        } else {
            json!({
                "slug": self.slug, "title": "Summer plans", "description": description, "published": true,
                "ask_name": true, "questions": questions,
            })
        }
    }

    pub fn answers(&self) -> Vec<String> {
        let set = |set| {
            let attending = if self.is_event() { "attending=yes&" } else { "" };
            let blocks: String = (0..self.blocks).map(|number| block_answers(number, set + number)).collect();
            format!("{attending}{}{blocks}", opening_answers(set))
        };
        (0..SETS_OF_ANSWERS).map(set).collect()
    }
}

fn options(labels: &[&str]) -> Vec<Value> {
    labels.iter().map(|label| json!({"key": label.to_lowercase(), "label": label})).collect()
}

fn opening() -> [Value; OPENING_QUESTIONS] {
    [
        json!({"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts", "Gluten"])}),
        json!({"key": "song", "kind": "short_text", "label": "A song that gets you dancing"}),
        json!({"key": "shift", "kind": "radio", "label": "Can you help?", "required": true,
               "options": options(&["Before", "After", "No"])}),
        json!({"key": "note", "kind": "long_text", "label": "Anything else?", "max_length": 2000}),
    ]
}

fn opening_answers(set: usize) -> String {
    let diet = ["vegan", "nuts", "gluten", "vegan&diet=nuts"][set % 4];
    let shift = ["before", "after", "no"][set % 3];
    format!("diet={diet}&song=Waltz+number+{set}&shift={shift}&note=Looking+forward+to+it%2C+thank+you+for+asking.")
}

/// Three of its questions have a condition.
fn block(number: usize) -> [Value; BLOCK_QUESTIONS] {
    let key = |name| format!("{name}_{number}");
    [
        json!({"key": key("travel"), "kind": "radio", "label": "How will you travel?", "required": true,
               "options": options(&["Car", "Train", "Bicycle"])}),
        json!({"key": key("seats"), "kind": "number", "label": "Free seats in your car", "required": true,
               "whole": true, "min": 0, "max": 8, "show_if": {"question": key("travel"), "is": "car"}}),
        json!({"key": key("topics"), "kind": "checkboxes", "label": "What interests you?",
               "options": options(&["Music", "Cooking", "Walks", "Games"])}),
        json!({"key": key("room"), "kind": "select", "label": "Where will you sleep?",
               "options": options(&["Tent", "Dormitory", "Hotel", "Home"])}),
        json!({"key": key("arrival"), "kind": "date", "label": "When do you arrive?",
               "show_if": {"all": [{"question": key("room"), "answered": true},
                                   {"question": key("room"), "is_not": "home"}]}}),
        json!({"key": key("rating"), "kind": "scale", "label": "How was last year?"}),
        json!({"key": key("better"), "kind": "long_text", "label": "What could be better?", "required": true,
               "show_if": {"any": [{"question": key("rating"), "less": 4},
                                   {"question": key("travel"), "is": "bicycle"}]}}),
        json!({"key": key("bring"), "kind": "short_text", "label": "What will you bring?"}),
    ]
}

fn block_answers(number: usize, set: usize) -> String {
    let travel = ["car", "train", "bicycle"][set % 3];
    let room = ["tent", "dormitory", "hotel", "home"][set % 4];
    let rating = 1 + set % 5;
    // A browser sends the fields of hidden questions too, empty.
    let when = |is_shown, answer| if is_shown { answer } else { "" };
    let answers = [
        ("travel", travel),
        ("seats", when(travel == "car", "3")),
        ("topics", "music"),
        ("topics", ["cooking", "walks", "games"][set % 3]),
        ("room", room),
        ("arrival", when(room != "home", "2099-05-05")),
        ("rating", &rating.to_string()),
        ("better", when(rating < 4 || travel == "bicycle", "More+shade+at+lunch%2C+and+a+dry+place+for+the+bicycles.")),
        ("bring", "A+salad+and+two+folding+chairs"),
    ];
    answers.iter().map(|(name, answer)| format!("&{name}_{number}={answer}")).collect()
}
