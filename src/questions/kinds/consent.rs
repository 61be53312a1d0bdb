//! A single box to tick.

use super::{Input, Read};
use crate::questions::Answer;

pub fn read(input: &Input) -> Read {
    let values = input.fields.all(input.field);
    if is_ticked(values) {
        Ok(Some(Answer::Consent(true)))
    } else if values.iter().all(|value| is_among(&["", "no", "off", "false", "0"], value)) {
        Ok(None)
    } else {
        Err(say!("consent-unclear"))
    }
}

/// A form may send a hidden "no" beside the box, so any tick counts.
pub fn is_ticked(values: &[String]) -> bool {
    values.iter().any(|value| is_among(&["yes", "on", "true", "1"], value))
}

fn is_among(words: &[&str], value: &str) -> bool {
    words.iter().any(|word| value.trim().eq_ignore_ascii_case(word))
}
