//! Short and long text.

use super::{Input, Kind, Read};
use crate::questions::{Answer, Question};
use crate::text;

const LONGEST: u32 = 20_000;

pub fn read(input: &Input) -> Read {
    let sanitize = if input.question.kind == Kind::LongText { text::paragraphs_within } else { text::line_within };
    let text = sanitize(input.single()?, input.question.length_cap())?;
    Ok((!text.is_empty()).then_some(Answer::Text(text)))
}

pub fn check(question: &Question) -> Result<(), String> {
    match question.max_length {
        Some(max) if !(1..=LONGEST).contains(&max) => {
            Err("The longest answer must be from 1 to 20,000 characters.".into())
        }
        _ => Ok(()),
    }
}
