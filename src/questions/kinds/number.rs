//! A number, with a decimal point or comma, and with or without separators between thousands.

use serde_json::Number;

use crate::questions::{Answer, Question};
use crate::words::Message;

/// More digits than this do not survive as a floating-point number.
const DIGITS: usize = 15;

pub fn read(question: &Question, typed: &str) -> Result<Answer, Message> {
    let number = parse(typed, question.whole)?;
    let value = number.as_f64().unwrap_or_default();
    match (question.min_number(), question.max_number()) {
        _ if question.whole && value.fract() != 0.0 => Err(say!("number-not-whole")),
        (Some(min), _) if value < min => Err(say!("number-too-small", min = min)),
        (_, Some(max)) if value > max => Err(say!("number-too-large", max = max)),
        _ => Ok(Answer::Number(number)),
    }
}

/// `1,234` and `1.234` each mean two things, unless only a whole number will do.
pub fn parse(typed: &str, whole: bool) -> Result<Number, Message> {
    let typed = &*crate::text::with_ascii_digits(typed);
    let unsigned = typed.strip_prefix(['-', '−', '+']).unwrap_or(typed);
    let sign = if typed.starts_with(['-', '−']) { "-" } else { "" };
    let (integer, fraction) = match unsigned.rfind(['.', ',']).map(|at| unsigned.split_at(at)) {
        Some((before, after)) if before.contains(&after[..1]) => (unsigned, ""),
        Some((before, after)) if is_ambiguous(before, &after[1..]) && whole => (unsigned, ""),
        Some((before, after)) if is_ambiguous(before, &after[1..]) => {
            return Err(say!(
                "number-ambiguous",
                typed = typed,
                whole = typed.replace(['.', ','], ""),
                decimal = format!("{typed}0")
            ));
        }
        Some((before, after)) => (before, &after[1..]),
        None => (unsigned, ""),
    };
    let groups: Vec<_> = integer.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let is_grouped =
        groups.len() == 1 || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3));
    let integer = groups.concat();
    let digits = format!("{integer}{fraction}");
    if !is_grouped || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(say!("not-a-number"));
    }
    let fraction = fraction.trim_end_matches('0');
    if integer.trim_start_matches('0').len() + fraction.len() > DIGITS {
        return Err(say!("number-too-long", max = DIGITS));
    }
    let number = if fraction.is_empty() {
        format!("{sign}0{integer}").parse::<i64>().ok().map(Number::from)
    } else {
        format!("{sign}0{integer}.{fraction}").parse().ok().and_then(Number::from_f64)
    };
    number.ok_or(say!("not-a-number"))
}

fn is_ambiguous(before: &str, after: &str) -> bool {
    (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && [before, after].concat().bytes().all(|byte| byte.is_ascii_digit())
}

/// A spelling that `parse` reads back as the same number.
pub fn unambiguous(number: &Number) -> String {
    let text =
        number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().to_string(), |whole| whole.to_string());
    match text.trim_start_matches('-').split_once('.') {
        Some((before, after)) if is_ambiguous(before, after) => format!("{text}0"),
        _ => text,
    }
}
