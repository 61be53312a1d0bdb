//! Radio buttons, dropdowns and checkboxes. "Other" is sent as the value `other` with the field `KEY.other`,
//! and stored as `other:` and the text. No option's key holds a colon.

use super::{Input, Read};
use crate::fields::Fields;
use crate::questions::check::Keys;
use crate::questions::{Answer, Question, slots};
use crate::text::{self, NAME_LENGTH};
use crate::words::{Message, Words};

pub const OTHER: &str = "other";
const MAX_OPTIONS: usize = 300;

pub fn other_text(stored: &str) -> Option<&str> {
    stored.strip_prefix("other:")
}

pub fn read_one(input: &Input) -> Read {
    let mut chosen = chosen(input)?;
    if chosen.len() > 1 { Err(say!("choose-one")) } else { Ok(chosen.pop().map(Answer::Text)) }
}

pub fn read_many(input: &Input) -> Read {
    let chosen = chosen(input)?;
    let ticked = chosen.len() as f64;
    match (input.question.min_number(), input.question.max_number()) {
        _ if chosen.is_empty() => Ok(None),
        (Some(min), _) if ticked < min => Err(say!("choose-at-least", min = min)),
        (_, Some(max)) if ticked > max => Err(say!("choose-at-most", max = max)),
        _ => Ok(Some(Answer::List(chosen))),
    }
}

/// Each chosen option once, in the form's order.
fn chosen(input: &Input) -> Result<Vec<String>, Message> {
    let question = input.question;
    let mut sent: Vec<_> =
        input.fields.all(input.field).iter().map(|value| value.trim()).filter(|value| !value.is_empty()).collect();
    sent.sort_unstable();
    sent.dedup();
    let is_sent = |key: &str| sent.binary_search(&key).is_ok();
    let mut chosen: Vec<_> =
        question.options.iter().filter(|option| is_sent(&option.key)).map(|option| option.key.clone()).collect();
    let ticked_other = question.other && is_sent(OTHER);
    if chosen.len() + usize::from(ticked_other) < sent.len() {
        return Err(say!("option-unknown"));
    }
    // Typing beside "Other" chooses it, unless a single choice was made elsewhere.
    if ticked_other || (question.other && (chosen.is_empty() || question.kind == super::Kind::Checkboxes)) {
        match text::line_within(input.part(OTHER), NAME_LENGTH)? {
            text if !text.is_empty() => chosen.push(format!("other:{text}")),
            _ if ticked_other => return Err(say!("other-required")),
            _ => {}
        }
    }
    Ok(chosen)
}

pub fn check(question: &mut Question) -> Result<(), String> {
    if let Some(slots) = question.slots.take() {
        question.options.extend(slots.options()?);
    }
    if !(1..=MAX_OPTIONS).contains(&question.options.len()) {
        return Err(format!("Give it from 1 to {MAX_OPTIONS} options."));
    }
    let mut keys =
        Keys::of(question.options.iter().map(|option| &option.key), if question.other { &[OTHER] } else { &[] });
    for option in &mut question.options {
        option.label = text::line_within(&option.label, 200).map_err(|cause| format!("An option: {cause}"))?;
        if option.label.is_empty() {
            return Err("Every option needs a label.".into());
        }
        keys.claim(&mut option.key, &option.label, "option")?;
        slots::check_times(option)?;
    }
    let offered = (question.options.len() + usize::from(question.other)) as f64;
    let is_count = |bound: f64| bound >= 0.0 && bound.fract() == 0.0;
    if question.min_number().is_some_and(|min| !is_count(min) || min > offered)
        || question.max_number().is_some_and(|max| !is_count(max) || max < 1.0)
    {
        return Err("The fewest and most ticks must be whole numbers that its options allow.".into());
    }
    Ok(())
}

pub fn describe<L: Into<String>>(answer: &Answer, words: &Words, label: impl Fn(&str) -> Option<L>) -> String {
    let describe = |key: &String| match other_text(key) {
        Some(text) => words.with("other-answer", "text", text),
        None => label(key).map_or_else(|| key.clone(), Into::into),
    };
    answer.choices().iter().map(describe).collect::<Vec<_>>().join("\n")
}

pub fn fill(question: &Question, answer: &Answer, field: &str, fields: &mut Fields) {
    for key in answer.choices() {
        if let Some(text) = other_text(key).filter(|_| question.other) {
            fields.add(field, OTHER);
            fields.add(format!("{field}.{OTHER}"), text);
        } else if question.option(key).is_some() {
            fields.add(field, key);
        }
    }
}

/// Whether the question still offers a stored choice.
pub fn is_offered(question: &Question, key: &str) -> bool {
    if other_text(key).is_some() { question.other } else { question.option(key).is_some() }
}

/// An answer without the options that the question no longer offers, if anything is left of it.
pub fn still_offered(question: &Question, answer: &Answer) -> Option<Answer> {
    let mut offered = answer.choices().iter().filter(|key| is_offered(question, key)).cloned().peekable();
    match answer {
        _ if !question.kind.is_choice() => Some(answer.clone()),
        Answer::List(_) => offered.peek().is_some().then(|| Answer::List(offered.collect())),
        _ => offered.next().map(Answer::Text),
    }
}
