//! Whose fault it is that a mail did not go, which decides whether and when it is tried again.

use std::error::Error as _;
use std::io::ErrorKind;

use lettre::transport::smtp::Error;

use crate::text;

pub(super) const NO_ANSWER: &str = "The mail server did not answer in time.";

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Failure {
    /// The server is down or hung, or refuses our encryption, login or sender. No recipient is at fault.
    #[error("{0}")]
    Server(String),
    /// The server asks for this mail to be tried again.
    #[error("{0}")]
    Later(String),
    /// The server will never take this recipient or this message.
    #[error("{0}")]
    Refused(String),
}

impl Failure {
    pub(super) fn of_server(error: Error) -> Self {
        Self::Server(words(&error))
    }

    /// For an answer to the recipient or the message.
    pub(super) fn of_mail(error: Error) -> Self {
        let words = words(&error);
        // Many servers keep their objections to the login or the sender until they hear of a recipient.
        let blames_sender = ["5.1.7 ", "5.1.8 ", "Sender address rejected"].iter().any(|sign| words.contains(sign));
        match error.status().map(u16::from) {
            None | Some(421 | 530 | 534 | 535 | 538) => Self::Server(words),
            Some(_) if blames_sender => Self::Server(words),
            Some(..500) => Self::Later(words),
            Some(_) => Self::Refused(words),
        }
    }
}

fn words(error: &Error) -> String {
    let kind = error.source().and_then(|cause| cause.downcast_ref::<std::io::Error>()).map(std::io::Error::kind);
    let cause = text::line(&error.source().map_or(error.to_string(), ToString::to_string).replace('\n', " "));
    match (error.status(), kind) {
        (Some(code), _) => format!("{code} {cause}"),
        (_, Some(ErrorKind::TimedOut | ErrorKind::WouldBlock)) => NO_ANSWER.into(),
        _ => format!("The connection to the mail server failed: {cause}"),
    }
}
