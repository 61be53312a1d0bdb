//! Tables and seeded properties of the form engine.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;
use crate::fields::Fields;
use crate::words::Message;
use crate::{Error, Result, text};

fn define(questions: Value) -> Result<Definition> {
    Definition::check(serde_json::from_value(questions).unwrap(), true)
}

fn rules() -> Rules {
    let file =
        |token: &str| Attachment { file: token.into(), name: "scan".into(), media_type: token.into(), size: 1024 };
    let files = ["image/png", "application/pdf"].map(|token| (token.to_string(), file(token))).into();
    Rules { is_rsvp: true, asks_name: true, max_guests: 2, files, ..Rules::default() }
}

/// A question with the key `q`.
fn ask(kind: &str, mut settings: Value) -> Value {
    (settings["key"], settings["kind"], settings["label"]) = (json!("q"), json!(kind), json!("Question"));
    settings
}

fn abc() -> Value {
    json!([{"label": "A"}, {"label": "B"}, {"label": "C"}])
}

/// The stored answer to `q`, or `!` and the id of the message that refuses it.
fn outcome(question: &Value, mut fields: Fields) -> Value {
    fields.add("name", "Ines");
    fields.add("attending", "yes");
    match Reading::of(&define(json!([question])).unwrap(), &rules(), &fields).finish() {
        Ok(sanitized) => json!(sanitized.reply().answer("q")),
        Err(Error::Invalid(problems)) => match problems.get("q") {
            Some(Message::Catalog(id, _)) => json!(format!("!{id}")),
            _ => panic!("no catalog message beside the field: {problems:?}"),
        },
        Err(other) => panic!("{other}"),
    }
}

/// `table` maps what is typed into `q` to its outcome.
#[track_caller]
fn typed(question: Value, table: Value) {
    for (typed, expected) in table.as_object().unwrap() {
        assert_eq!(&outcome(&question, Fields::from_iter([("q", typed)])), expected, "{typed:?} for {question}");
    }
}

/// `table` maps a form-encoded body to its outcome.
#[track_caller]
fn sent(question: Value, table: Value) {
    for (body, expected) in table.as_object().unwrap() {
        assert_eq!(&outcome(&question, Fields::parse(body.as_bytes())), expected, "{body:?} for {question}");
    }
}

#[test]
fn text_is_cleaned_and_never_cut() {
    let (long, longer) = ("é".repeat(100), "é".repeat(101));
    typed(
        ask("short_text", json!({})),
        json!({" Zoe\u{308}\0 ": "Zoë", "<b>&'": "<b>&'", " \t": null, &long: long, longer: "!too-long"}),
    );
    let (long, longer) = ("a".repeat(5000), "a".repeat(5001));
    typed(ask("long_text", json!({})), json!({"a\r\n\tb\u{7}\r\n": "a\n\tb", &long: long, longer: "!too-long"}));
    typed(ask("long_text", json!({"max_length": 3})), json!({"a\r\nb": "a\nb", "abcd": "!too-long"}));
    sent(
        ask("short_text", json!({"required": true})),
        json!({"": "!answer-required", "q=&q=a&q=a": "a", "q=a&q=b": "!one-answer-only"}),
    );
}

#[test]
fn ways_to_reach_someone_are_read_as_people_paste_them() {
    typed(
        ask("email", json!({})),
        json!({" Ines@Example.org ": "ines@example.org", "mailto:ines@example.org": "ines@example.org",
               "Ines Roth <ines+club@example.org>": "ines+club@example.org", "o'neill@example.org": "o'neill@example.org",
               "ines@example": "!not-an-email", "ines": "!not-an-email", "a@example.org, b@example.org": "!not-an-email"}),
    );
    typed(
        ask("phone", json!({})),
        json!({"(555) 010.0123": "5550100123", "07700 900123": "07700900123", "+44 (0)7700 900-123": "+447700900123",
               "tel:+43 1/234 56": "+43123456", "123": "!not-a-phone-number", "ask Omar": "!not-a-phone-number"}),
    );
    typed(
        ask("url", json!({})),
        json!({"example.org/a b": "https://example.org/a%20b", "HTTP://Example.org": "http://example.org/",
               "example.org:8443": "https://example.org:8443/", "javascript:alert(1)": "!not-a-url",
               "ftp://example.org": "!not-a-url", "ines@example.org": "!not-a-url", "none": "!not-a-url"}),
    );
}

#[test]
fn numbers_take_either_decimal_mark_and_name_an_ambiguity() {
    typed(
        ask("number", json!({})),
        json!({"2,5": 2.5, "2.50": 2.5, ".5": 0.5, "−3": -3, "+007": 7, "0,125": 0.125, "1 234,5": 1234.5,
               "1,234.5": 1234.5, "1.234,5": 1234.5, "1,234,567": 1_234_567, "1'000": 1000,
               "1,234": "!number-ambiguous", "1.234": "!number-ambiguous", "1,2,3": "!not-a-number",
               "1e9": "!not-a-number", "NaN": "!not-a-number", "-": "!not-a-number",
               "1234567890123456": "!number-too-long"}),
    );
    typed(
        ask("number", json!({"whole": true, "min": 1, "max": 2000})),
        json!({"1": 1, "1,234": 1234, "2.000": 2000, "3.0": 3, "2,5": "!number-not-whole",
               "0": "!number-too-small", "2001": "!number-too-large"}),
    );
    typed(
        ask("scale", json!({"min": 0, "max": 10})),
        json!({"0": 0, " 10 ": 10, "11": "!choose-one", "2.5": "!choose-one"}),
    );
}

#[test]
fn dates_and_times_take_common_spellings_and_name_an_ambiguity() {
    typed(
        ask("date", json!({"min": "2015-01-01", "max": "2015-12-31"})),
        json!({"2015-03-01": "2015-03-01", "1.3.2015": "2015-03-01", "1 March 2015": "2015-03-01",
               "Mar 1, 2015": "2015-03-01", "31/12/2015": "2015-12-31", "12/31/2015": "2015-12-31",
               "1/1/2015": "2015-01-01", "1/3/2015": "!date-ambiguous", "2015-02-29": "!not-a-date",
               "1.3.15": "!not-a-date", "2014-12-31": "!date-too-early", "2016-01-01": "!date-too-late"}),
    );
    typed(
        ask("time", json!({})),
        json!({"18:30": "18:30", "18:30:00": "18:30", "9.05": "09:05", "6:30 pm": "18:30", "6 P.M.": "18:00",
               "12am": "00:00", "18h30": "18:30", "25:00": "!not-a-time", "6": "!not-a-time"}),
    );
}

#[test]
fn choices_are_the_forms_own_options_once_each() {
    for kind in ["radio", "select"] {
        sent(
            ask(kind, json!({"options": abc(), "required": true})),
            json!({"q=b": "b", "q=b&q=b": "b", "q=": "!choose-one", "q=a&q=b": "!choose-one",
                   "q=z": "!option-unknown", "q=other&q.other=Tea": "!option-unknown"}),
        );
    }
    sent(
        ask("radio", json!({"options": abc(), "other": true})),
        json!({"q=other&q.other=+Tea": "other:Tea", "q.other=Tea": "other:Tea", "q=a&q.other=Tea": "a",
               "q=other": "!other-required", "q=other:Tea": "!option-unknown"}),
    );
    sent(
        ask("checkboxes", json!({"options": abc(), "other": true, "min": 2, "max": 3})),
        json!({"q=c&q=+&q=a&q=c": ["a", "c"], "q=a&q.other=Tea": ["a", "other:Tea"], "q=": null,
               "q=a&q=a": "!choose-at-least", "q=a&q=b&q=c&q.other=Tea": "!choose-at-most",
               "q=a&q=b&q=z": "!option-unknown"}),
    );
}

#[test]
fn consent_an_address_and_a_file_are_whole_or_refused() {
    sent(
        ask("consent", json!({"required": true})),
        json!({"q=on": true, "q=no&q=Yes": true, "": "!consent-required", "q=no": "!consent-required",
               "q=perhaps": "!consent-unclear"}),
    );
    sent(
        ask("address", json!({})),
        json!({"q.line1=+1+Mill+Lane&q.city=Bath&q.region=": {"line1": "1 Mill Lane", "city": "Bath"},
               "q.line1=&q.city=": null, "q.city=Bath": "!address-incomplete", "q=Bath": "!address-incomplete"}),
    );
    typed(
        ask("file", json!({"accept": "images", "required": true})),
        json!({"image/png": rules().files["image/png"], "application/pdf": "!file-wrong-type",
               "unknown": "!file-expired", "": "!file-required"}),
    );
}

#[test]
fn a_faulty_definition_is_refused_with_what_to_change() {
    let first = json!({"key": "first", "kind": "radio", "label": "First", "options": abc()});
    let shown_if = |test: Value| ask("short_text", json!({"show_if": test}));
    let many = |count: usize, item: Value| json!(vec![item; count]);
    for (questions, advice) in [
        (json!([{"kind": "short_text"}]), "Give it a label"),
        (json!([{"key": "email", "kind": "email", "label": "Email"}]), "reserved"),
        (json!([{"key": "a.b", "kind": "email", "label": "Email"}]), "letters, digits"),
        (json!([{"key": "_page", "kind": "email", "label": "Email"}]), "underscore"),
        (json!([first, first]), "used twice"),
        (json!([ask("radio", json!({}))]), "from 1 to 300 options"),
        (json!([ask("radio", json!({"options": many(301, json!({"label": "A"}))}))]), "from 1 to 300 options"),
        (many(201, json!({"kind": "time", "label": "When?"})), "at most 200 questions"),
        (json!([ask("radio", json!({"options": [{"label": " "}]}))]), "needs a label"),
        (json!([ask("checkboxes", json!({"options": abc(), "min": 4}))]), "fewest and most"),
        (json!([ask("long_text", json!({"max_length": 20_001}))]), "20,000"),
        (json!([ask("number", json!({"min": 5, "max": 4}))]), "least cannot be more"),
        (json!([ask("date", json!({"min": "soon"}))]), "Enter a date"),
        (json!([ask("scale", json!({"max": 11}))]), "from 2 to 10"),
        (json!([ask("email", json!({"options": abc()}))]), "cannot have options"),
        (json!([ask("email", json!({"host_only": true, "required": true}))]), "cannot have required"),
        (json!([ask("radio", json!({"slots": {"from": "16:00", "to": "16:05", "every": 10}}))]), "one slot after"),
        (json!([ask("radio", json!({"slots": {"from": "16:00", "to": "17:00", "every": 0}}))]), "one slot after"),
        (json!([shown_if(json!({"question": "first", "is": "a"})), first]), "must come after"),
        (json!([shown_if(json!({"question": "q", "answered": true}))]), "would not be in the form"),
        (json!([first, shown_if(json!({"question": "first", "is": "z"}))]), "would not have"),
        (json!([first, shown_if(json!({"question": "first", "greater": 1}))]), "does not suit"),
        (json!([first, shown_if(json!({"all": []}))]), "from 1 to 20 rules"),
        (
            json!([{"kind": "consent", "label": "Paid", "host_only": true},
                   shown_if(json!({"question": "paid", "answered": true}))]),
            "only hosts see",
        ),
    ] {
        let refusal = define(questions.clone()).expect_err(&questions.to_string()).to_string();
        assert!(refusal.contains(advice), "{refusal:?} should say {advice:?}");
    }
}

#[test]
fn missing_keys_are_made_from_labels_and_never_clash() {
    let definition = define(json!([
        {"kind": "email", "label": "Email"}, {"kind": "time", "label": "Größe?"}, {"kind": "time", "label": "时间"},
        {"kind": "time", "label": "Taken"}, {"kind": "time", "label": "Later", "key": "taken"},
    ]));
    let keys: Vec<_> = definition.unwrap().questions().iter().map(|question| question.key.clone()).collect();
    assert_eq!(keys, ["email_2", "grosse", "time", "taken_2", "taken"]);
}

#[test]
fn every_starter_is_valid_wherever_it_is_offered() {
    let keys: Vec<_> = starters::all().iter().map(|starter| starter.key.as_str()).collect();
    assert_eq!(keys, ["blank", "party", "wedding", "meetup", "rota", "potluck", "trip", "feedback"]);
    for starter in starters::all() {
        assert!(starter.for_events || starter.for_forms, "{} is offered nowhere", starter.key);
        let uses = [(true, starter.for_events), (false, starter.for_forms)];
        for (is_rsvp, _) in uses.into_iter().filter(|(_, is_offered)| *is_offered) {
            let checked = Definition::check(starter.questions.clone(), is_rsvp).expect(&starter.key);
            assert_eq!(Definition::check(checked.questions().to_vec(), is_rsvp).unwrap(), checked);
        }
    }
}

/// Every kind that is typed or ticked, with room enough in its long texts to pass the budget.
fn wide_form() -> Definition {
    let questions = json!([
        {"label": "short", "kind": "short_text", "max_length": 8},
        {"label": "long", "kind": "long_text", "max_length": 20_000, "per_person": true},
        {"label": "mail", "kind": "email"}, {"label": "phone", "kind": "phone"}, {"label": "url", "kind": "url"},
        {"label": "number", "kind": "number", "min": -50, "max": 5000},
        {"label": "date", "kind": "date", "min": "2000-01-01"}, {"label": "time", "kind": "time"},
        {"label": "scale", "kind": "scale"}, {"label": "agree", "kind": "consent"},
        {"label": "home", "kind": "address"}, {"label": "file", "kind": "file"},
        {"label": "one", "kind": "radio", "options": abc(), "other": true, "per_person": true},
        {"label": "many", "kind": "checkboxes", "options": abc(), "max": 2},
        {"label": "why", "kind": "short_text", "required": true, "show_if": {"question": "many", "is": "a"}},
        {"label": "paid", "kind": "consent", "host_only": true},
    ]);
    define(questions).unwrap()
}

/// Letters among controls, odd spaces, combining marks, joiners, and letters that NFC splits.
const AWKWARD: &str = "[a-eé<&'ل😀 \t\r\n\u{0}\u{85}\u{a0}\u{2000}\u{301}\u{308}\u{200d}\u{958}\u{1100}\u{1161}]{0,7}";

/// Mostly sound fields for `wide_form`, so that both acceptance and refusal are common.
fn submissions() -> impl Strategy<Value = Fields> {
    let field = |name: &'static str, pattern: &'static str| {
        prop_oneof![30 => pattern, 30 => "", 1 => AWKWARD].prop_map(move |value| (name, value)).boxed()
    };
    let essay = |name: &'static str| {
        (AWKWARD, select(&[1, 40, 2800][..]))
            .prop_map(move |(text, times)| (name, format!("😀{text}😀😀").repeat(times)))
            .boxed()
    };
    let fields = vec![
        AWKWARD.prop_map(|name| ("name", format!("{name}I"))).boxed(),
        "yes|yes|maybe|no".prop_map(|attending| ("attending", attending)).boxed(),
        field("email", " ?[A-Za-z]{1,4}@example\\.org"),
        field("guests", AWKWARD),
        field("guests", AWKWARD),
        field("short", AWKWARD),
        essay("long"),
        essay("long.1"),
        essay("long.2"),
        field("mail", "(mailto:)?[A-Za-zé]{1,4}@example\\.org ?"),
        field("phone", "\\+?[0-9]{3} ?(\\(0\\))?[0-9]{3}[-. ][0-9]{2}"),
        field("url", "(http://)?[a-zé]{1,4}\\.org(/[a-zé %]{0,4})?"),
        field("number", "-?[0-9]{1,3}([.,][0-9]{1,4})?"),
        field("date", "20[0-3][0-9]-0[1-9]-[12][0-9]|[1-9]\\.[1-9]\\.(1999|2015)"),
        field("time", "1?[0-9][:.][0-5][0-9]|[1-9] ?pm"),
        field("scale", "[1-6]"),
        field("agree", "on|no"),
        "[a-z]{1,3}".prop_map(|line| ("home.line1", line)).boxed(),
        "[a-z]{1,3}".prop_map(|city| ("home.city", city)).boxed(),
        field("file", "image/png"),
        field("one", "[abc]"),
        field("one.1", "[abc]"),
        field("one.other", AWKWARD),
        field("many", "[abc]"),
        field("many", "[abc]"),
        field("many", "[abc]"),
        field("why", "[a-z]{1,5}"),
        field("paid", "yes"),
    ];
    fields.prop_map(Fields::from_iter)
}

fn obeys(question: &Question, answer: &Answer) -> bool {
    let within = |value: f64| {
        question.min_number().is_none_or(|min| min <= value) && question.max_number().is_none_or(|max| value <= max)
    };
    match (question.kind, answer) {
        (Kind::ShortText | Kind::LongText, Answer::Text(given)) => {
            // NFC may split a typed letter in two, so those count as they were typed.
            let length = given.chars().filter(|c| *c != '\u{93c}').count();
            (1..=question.length_cap()).contains(&length) && text::paragraphs(given) == *given
        }
        (Kind::Radio, Answer::Text(key)) => kinds::choice::is_offered(question, key),
        (Kind::Checkboxes, Answer::List(keys)) => {
            let known: HashSet<_> = keys.iter().filter(|key| question.option(key).is_some()).collect();
            known.len() == keys.len() && within(keys.len() as f64)
        }
        (Kind::Number, Answer::Number(_)) => answer.number().is_some_and(within),
        (Kind::Scale, Answer::Number(step)) => step.as_i64().is_some_and(|step| (1..=5).contains(&step)),
        (Kind::Date, Answer::Text(date)) => date.parse::<jiff::civil::Date>().is_ok_and(|date| date.year() >= 2000),
        (Kind::Time, Answer::Text(time)) => time.len() == 5 && time.parse::<jiff::civil::Time>().is_ok(),
        (Kind::Email, Answer::Text(address)) => address.contains('@') && !address.contains(' '),
        (Kind::Phone, Answer::Text(number)) => number.trim_start_matches('+').bytes().all(|byte| byte.is_ascii_digit()),
        (Kind::Url, Answer::Text(url)) => url.starts_with("http") && url::Url::parse(url).is_ok(),
        (Kind::Consent, Answer::Consent(true)) | (Kind::Address, Answer::Address(_)) => !question.host_only,
        (Kind::File, Answer::File(attachment)) => rules().files.contains_key(&attachment.file),
        _ => false,
    }
}

/// Refused submissions are drawn again, and proptest fails if too few are accepted.
fn accepted() -> impl Strategy<Value = Sanitized> {
    let (form, rules) = (wide_form(), rules());
    submissions().prop_filter_map("refused", move |fields| Reading::of(&form, &rules, &fields).finish().ok())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2031),
        failure_persistence: None,
        cases: 128,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sanitizing_text_twice_equals_sanitizing_it_once(texts in prop::collection::vec(AWKWARD, 50)) {
        for (typed, sanitize) in texts.iter().flat_map(|typed| [text::line, text::paragraphs].map(|f| (typed, f))) {
            prop_assert_eq!(sanitize(&sanitize(typed)), sanitize(typed));
        }
    }

    #[test]
    fn sanitizing_a_reply_twice_equals_sanitizing_it_once(once in accepted()) {
        let fields = once.reply.to_fields(once.attending, &wide_form(), &rules());
        let twice = Reading::of(&wide_form(), &rules(), &fields).finish().map_err(|cause| cause.to_string());
        prop_assert_eq!(twice, Ok(once));
    }

    #[test]
    fn accepted_answers_obey_their_definition_and_the_budget(sanitized in accepted()) {
        let (form, reply) = (wide_form(), sanitized.reply());
        for (key, answer) in reply.all_answers() {
            prop_assert!(obeys(form.question(key).unwrap(), answer), "{key}: {answer:?}");
        }
        let is_revealed = reply.answer("many").is_some_and(|ticks| ticks.choices().contains(&"a".into()));
        prop_assert_eq!(reply.answer("why").is_some(), is_revealed);
        let merged: Vec<_> = reply.all_answers().map(|(_, answer)| json!(answer).to_string()).collect();
        prop_assert!(merged.concat().len() <= ANSWER_BUDGET);
        prop_assert!(reply.plus_ones().count() <= 2 && reply.notes.is_empty());
    }
}
