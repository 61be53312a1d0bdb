//! A card's condition, as rows of "question, comparison, value".

use crate::fields::Fields;
use crate::forms::Form;
use crate::questions::kinds::choice::OTHER;
use crate::questions::{Attending, Comparison, Condition, Definition, Kind, Literal, Question, Test};

/// Each list holds the value, the words, and whether it is chosen.
pub struct Rule {
    pub subject: String,
    pub subjects: Vec<(String, String, bool)>,
    pub comparisons: Vec<(String, String, bool)>,
    /// Empty unless the subject is a choice.
    pub options: Vec<(String, String, bool)>,
    pub value: String,
    pub needs_value: bool,
}

/// What the question with this key may depend on.
pub fn subjects(form: &Form, draft: &Definition, key: &str) -> Vec<Question> {
    let earlier = draft.questions().iter().take_while(|question| question.key != key);
    let earlier = earlier.filter(|question| question.kind.is_asked() && !question.host_only).cloned();
    form.is_event().then(Attending::question).into_iter().chain(earlier).collect()
}

pub fn add_fields(question: &Question, fields: &mut Fields) {
    let Some(condition) = &question.show_if else { return };
    fields.add("rules_match", if condition.is_any() { "any" } else { "all" });
    for test in condition.tests() {
        fields.add("rule_subject", &test.question);
        fields.add("rule_was", &test.question);
        fields.add("rule_comparison", test.comparison.name());
        fields.add("rule_value", test.comparison.value().map(Literal::typed).unwrap_or_default());
    }
}

pub fn read(fields: &Fields, subjects: &[Question]) -> Option<Condition> {
    let mut tests = tests(fields, subjects);
    match fields
        .one("do")
        .split_once(':')
        .map_or((fields.one("do"), None), |(action, row)| (action, row.parse::<usize>().ok()))
    {
        ("add_rule", _) => tests.extend(subjects.last().map(first_test)),
        ("remove_rule", Some(row)) if row < tests.len() => drop(tests.remove(row)),
        _ => {}
    }
    match tests.len() {
        0 | 1 => tests.pop().map(Condition::One),
        _ if fields.one("rules_match") == "any" => Some(Condition::Any { any: tests }),
        _ => Some(Condition::All { all: tests }),
    }
}

fn tests(fields: &Fields, subjects: &[Question]) -> Vec<Test> {
    let test = |(row, key): (usize, &String)| {
        let field = |name| fields.all(name).get(row).map_or("", String::as_str);
        let subject = subjects.iter().find(|subject| subject.key == *key);
        // A rule whose question was just switched starts afresh.
        if let Some(subject) = subject.filter(|_| field("rule_was") != key) {
            return Some(first_test(subject));
        }
        let first_option =
            subject.and_then(|subject| subject.options.first()).filter(|_| field("rule_value").is_empty());
        let comparison = Comparison::named(
            field("rule_comparison"),
            first_option.map_or(field("rule_value"), |option| &option.key),
        )?;
        Some(Test { question: key.clone(), comparison })
    };
    fields.all("rule_subject").iter().enumerate().filter_map(test).collect()
}

fn first_test(subject: &Question) -> Test {
    let comparison = subject
        .options
        .first()
        .map_or(Comparison::Answered(true), |option| Comparison::Is(Literal::Text(option.key.clone())));
    Test { question: subject.key.clone(), comparison }
}

pub fn rows(fields: &Fields, subjects: &[Question]) -> Vec<Rule> {
    let row = |test: Test| {
        let subject = subjects.iter().find(|subject| subject.key == test.question)?;
        let value = test.comparison.value().map(ToString::to_string).unwrap_or_default();
        let entry = |key: &str, words: &str, chosen: &str| (key.to_string(), words.to_string(), key == chosen);
        let options = subject.options.iter().map(|option| entry(&option.key, &option.label, &value));
        Some(Rule {
            subjects: subjects.iter().map(|other| entry(&other.key, &other.label, &subject.key)).collect(),
            comparisons: subject
                .kind
                .comparisons()
                .iter()
                .map(|name| entry(name, comparison_title(name, subject.kind), test.comparison.name()))
                .collect(),
            options: options.chain(subject.other.then(|| entry(OTHER, "Other", &value))).collect(),
            needs_value: test.comparison.value().is_some(),
            subject: test.question,
            value,
        })
    };
    tests(fields, subjects).into_iter().filter_map(row).collect()
}

pub fn comparison_title(name: &str, kind: Kind) -> &'static str {
    match (name, kind) {
        ("is", Kind::Checkboxes) => "includes",
        ("is_not", Kind::Checkboxes) => "does not include",
        ("answered", Kind::Consent) => "is ticked",
        ("unanswered", Kind::Consent) => "is not ticked",
        ("greater", Kind::Date | Kind::Time) => "is after",
        ("less", Kind::Date | Kind::Time) => "is before",
        ("is", _) => "is",
        ("is_not", _) => "is not",
        ("answered", _) => "is answered",
        ("unanswered", _) => "is not answered",
        ("greater", _) => "is greater than",
        _ => "is less than",
    }
}

pub fn describe_test(test: &Test, subject: &Question) -> String {
    let value = test.comparison.value().map(ToString::to_string).unwrap_or_default();
    let value = subject.option(&value).map_or(&value, |option| &option.label);
    format!("“{}” {} {value}", subject.label, comparison_title(test.comparison.name(), subject.kind))
        .trim_end()
        .to_string()
}

pub fn describe(condition: &Condition, draft: &Definition) -> String {
    let attending = Attending::question();
    let tests =
        condition.tests().iter().map(|test| describe_test(test, draft.question(&test.question).unwrap_or(&attending)));
    tests.collect::<Vec<_>>().join(if condition.is_any() { " or " } else { " and " })
}
