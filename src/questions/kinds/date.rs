//! A calendar date. It has no time zone, so it reads the same everywhere.

use jiff::civil::Date;

use crate::questions::{Answer, Question};
use crate::words::Message;

const SPELLINGS: &[&str] = &[
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d.%m.%Y",
    "%d. %m. %Y",
    "%d %B %Y",
    "%d %b %Y",
    "%d-%b-%Y",
    "%B %d %Y",
    "%b %d %Y",
];

pub fn read(question: &Question, typed: &str) -> Result<Answer, Message> {
    let date = parse(typed)?;
    let [min, max] = [&question.min, &question.max].map(|bound| bound.as_ref()?.to_string().parse::<Date>().ok());
    match (min, max) {
        (Some(min), _) if date < min => Err(say!("date-too-early", min = min)),
        (_, Some(max)) if date > max => Err(say!("date-too-late", max = max)),
        _ => Ok(Answer::Text(date.to_string())),
    }
}

pub fn parse(typed: &str) -> Result<Date, Message> {
    let plain = crate::text::with_ascii_digits(typed.trim()).replace(',', "");
    let spelled = |text: &str, format: &str| Date::strptime(format, text).ok().filter(|date| date.year() >= 1000);
    if let Some(date) = SPELLINGS.iter().find_map(|format| spelled(&plain, format)) {
        return Ok(date);
    }
    let slashed = plain.replace('-', "/");
    match (spelled(&slashed, "%d/%m/%Y"), spelled(&slashed, "%m/%d/%Y")) {
        (Some(one), Some(other)) if one != other => {
            Err(say!("date-ambiguous", typed = typed, one = one.to_string(), other = other.to_string()))
        }
        (one, other) => one.or(other).ok_or(say!("not-a-date")),
    }
}
