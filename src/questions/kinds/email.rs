//! An email address.

use crate::email::EmailAddress;
use crate::questions::Answer;
use crate::words::Message;

pub fn read(typed: &str) -> Result<Answer, Message> {
    Ok(Answer::Text(EmailAddress::parse(typed)?.to_string()))
}
