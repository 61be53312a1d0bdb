//! A rating on a short scale of whole numbers.

use std::ops::RangeInclusive;

use crate::questions::{Answer, Question};
use crate::text;
use crate::words::Message;

pub fn steps(question: &Question) -> RangeInclusive<i64> {
    question.min_number().unwrap_or(1.0) as i64..=question.max_number().unwrap_or(5.0) as i64
}

pub fn read(question: &Question, typed: &str) -> Result<Answer, Message> {
    let step = typed.parse::<i64>().ok().filter(|step| steps(question).contains(step));
    step.map(|step| Answer::Number(step.into())).ok_or(say!("choose-one"))
}

pub fn check(question: &mut Question) -> Result<(), String> {
    for label in [&mut question.min_label, &mut question.max_label] {
        *label = text::line_within(label, 50).map_err(|cause| format!("The words at the ends: {cause}"))?;
    }
    let steps = steps(question);
    if (0..=1).contains(steps.start()) && (2..=10).contains(steps.end()) {
        Ok(())
    } else {
        Err("A scale starts at 0 or 1, and ends at a number from 2 to 10.".into())
    }
}
