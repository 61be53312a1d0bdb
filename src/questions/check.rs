//! Checks a host's questions, and says what to change.

use std::collections::HashSet;

use super::kinds::choice;
use super::{Attending, Comparison, Kind, Question, Test};
use crate::error::Problems;
use crate::{Error, Result, text};

const MAX_QUESTIONS: usize = 200;
const MAX_TESTS: usize = 20;
const RESERVED_KEYS: [&str; 4] = ["name", "email", "attending", "guests"];

pub fn check_all(mut questions: Vec<Question>, is_rsvp: bool) -> Result<Vec<Question>> {
    if questions.len() > MAX_QUESTIONS {
        return Err(Error::invalid("questions", format!("A form can have at most {MAX_QUESTIONS} questions.")));
    }
    let mut problems = Problems::default();
    let mut keys = Keys::of(questions.iter().map(|question| &question.key), &RESERVED_KEYS);
    for position in 0..questions.len() {
        let mut question = std::mem::take(&mut questions[position]);
        let (earlier, later) = questions.split_at(position);
        let checked = (keys.claim(&mut question.key, &question.label, question.kind.name()))
            .and_then(|()| check_one(&mut question, is_rsvp))
            .and_then(|()| check_condition(&mut question, earlier, later, is_rsvp));
        if let Err(cause) = checked {
            let title: String = question.title().chars().take(60).collect();
            problems.add(format!("questions.{}", question.key), format!("“{title}”: {cause}"));
        }
        questions[position] = question;
    }
    problems.or(questions)
}

fn check_one(question: &mut Question, is_rsvp: bool) -> Result<(), String> {
    question.label = text::line_within(&question.label, 500).map_err(|cause| format!("Label: {cause}"))?;
    question.help = text::paragraphs_within(&question.help, 5000).map_err(|cause| format!("Description: {cause}"))?;
    question.tag = text::line_within(&question.tag, 50).map_err(|cause| format!("Tag: {cause}"))?.to_lowercase();
    let (kind, is_asked) = (question.kind, question.kind.is_asked());
    let is_choice = kind.is_choice();
    let misplaced = [
        ("required", question.required, is_asked && !question.host_only),
        ("per_person", question.per_person, is_asked && is_rsvp),
        ("host_only", question.host_only, kind.can_be_host_only()),
        ("show_if", question.show_if.is_some(), !question.host_only),
        ("options", !question.options.is_empty() || question.slots.is_some(), is_choice),
        ("other", question.other, is_choice && !question.host_only),
        ("capacity", question.has_places(), !question.host_only),
        ("max_length", question.max_length.is_some(), kind.is_text()),
        ("min and max", question.min.is_some() || question.max.is_some(), kind.has_bounds()),
    ];
    if let Some((setting, ..)) = misplaced.iter().find(|(_, is_set, fits)| *is_set && !fits) {
        return Err(format!("This kind of question, on this form, cannot have {setting}."));
    }
    if question.label.is_empty() && !matches!(kind, Kind::PageBreak | Kind::Text) {
        return Err("Give it a label.".into());
    }
    kind.check(question)
}

fn check_condition(
    question: &mut Question,
    earlier: &[Question],
    later: &[Question],
    is_rsvp: bool,
) -> Result<(), String> {
    let Some(condition) = &mut question.show_if else { return Ok(()) };
    if !(1..=MAX_TESTS).contains(&condition.tests().len()) {
        return Err(format!("A condition has from 1 to {MAX_TESTS} rules."));
    }
    let attending = Attending::question();
    for test in condition.tests_mut() {
        let find = |questions| find(questions, &test.question);
        let subject =
            match (find(earlier), find(later)) {
                _ if test.question == "attending" && is_rsvp => &attending,
                (Some(subject), _) if subject.host_only => {
                    return Err(format!("It cannot depend on “{}”, which only hosts see.", subject.label));
                }
                (Some(subject), _) => subject,
                (_, Some(subject)) => {
                    return Err(format!("It depends on “{}”, so it must come after that question.", subject.label));
                }
                _ => return Err(
                    "Its condition depends on a question that would not be in the form. Change that condition first."
                        .into(),
                ),
            };
        test.fit_to(subject)?;
    }
    Ok(())
}

fn find<'a>(questions: &'a [Question], key: &str) -> Option<&'a Question> {
    questions.iter().find(|question| question.key == key && question.kind.is_asked())
}

impl Test {
    /// Checks that the comparison suits `subject`, and puts its value into the form in which answers are stored.
    pub fn fit_to(&mut self, subject: &Question) -> Result<(), String> {
        let label = &subject.label;
        if !subject.kind.comparisons().contains(&self.comparison.name()) {
            return Err(format!(
                "Its rule about “{label}” does not suit that kind of question. Change that rule first."
            ));
        }
        let is_equality = matches!(self.comparison, Comparison::Is(_) | Comparison::IsNot(_));
        let Some(value) = self.comparison.value_mut() else { return Ok(()) };
        if subject.kind.is_choice() && is_equality {
            let key = value.to_string();
            if subject.option(&key).is_none() && !(subject.other && key == choice::OTHER) {
                return Err(format!(
                    "It depends on an option that “{label}” would not have. Change that condition first."
                ));
            }
            *value = super::Literal::Text(key);
            return Ok(());
        }
        *value =
            subject.kind.literal(value).map_err(|cause| format!("The value to compare “{label}” with: {cause}"))?;
        Ok(())
    }
}

/// Hands out the keys of one list of questions or options.
pub(super) struct Keys {
    given: HashSet<String>,
    claimed: HashSet<String>,
    reserved: &'static [&'static str],
}

impl Keys {
    pub fn of<'a>(given: impl Iterator<Item = &'a String>, reserved: &'static [&'static str]) -> Self {
        Self { given: given.map(|key| key.to_lowercase()).collect(), claimed: HashSet::new(), reserved }
    }

    /// Checks a key, or makes a missing one from the label.
    pub fn claim(&mut self, key: &mut String, label: &str, fallback: &str) -> Result<(), String> {
        if key.is_empty() {
            let stem = Some(text::slug(label, 40).replace('-', "_"))
                .filter(|stem| !stem.is_empty())
                .unwrap_or(fallback.into());
            let mut candidates = (1..).map(|n| if n == 1 { stem.clone() } else { format!("{stem}_{n}") });
            let is_free = |key: &String| {
                !self.given.contains(key) && !self.claimed.contains(key) && !self.reserved.contains(&key.as_str())
            };
            *key = candidates.find(is_free).unwrap_or_default();
        }
        if key.len() > 64
            || key.starts_with('_')
            || !key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
        {
            Err("A key has at most 64 letters, digits, hyphens and underscores, and starts with no underscore.".into())
        } else if self.reserved.contains(&key.as_str()) {
            Err(format!("The key “{key}” is reserved. Choose another."))
        } else if !self.claimed.insert(key.to_lowercase()) {
            Err(format!("The key “{key}” is used twice."))
        } else {
            Ok(())
        }
    }
}
