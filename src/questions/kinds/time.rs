//! A time of day, to the minute.

use jiff::civil::Time;

use crate::questions::Answer;
use crate::words::Message;

const SPELLINGS: &[&str] = &["%H:%M", "%H:%M:00", "%I:%M%p", "%I%p", "%Hh%M", "%Hh"];

pub fn read(typed: &str) -> Result<Answer, Message> {
    Ok(Answer::Text(stored(parse(typed)?)))
}

pub fn parse(typed: &str) -> Result<Time, Message> {
    let typed = crate::text::with_ascii_digits(typed);
    let plain = typed.to_lowercase().replace(char::is_whitespace, "").replace(".m.", "m").replace('.', ":");
    SPELLINGS.iter().find_map(|format| Time::strptime(format, &plain).ok()).ok_or(say!("not-a-time"))
}

pub fn stored(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}
