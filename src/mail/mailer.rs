//! Sends mails one after another over one connection. It blocks, and every step has a timeout.

use std::time::{Duration, Instant};

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::client::SmtpConnection;
use lettre::transport::smtp::commands::{self, Data, Rcpt, Rset};
use lettre::transport::smtp::extension::{Extension, MailParameter};

use super::connect::Connector;
use super::{Failure, Letter, message};
use crate::config::Mail;
use crate::email::EmailAddress;

/// A router may forget an idle connection in silence, and finding that out would cost a whole timeout.
const IDLE: Duration = Duration::from_secs(30);

pub struct Mailer {
    connector: Connector,
    kept: Option<(SmtpConnection, Instant)>,
}

impl Mailer {
    pub fn new(config: &Mail) -> Self {
        Self { connector: Connector::new(config), kept: None }
    }

    /// The same `message_key` gives the same Message-ID, by which an inbox knows a repeat.
    pub fn send(&mut self, to: &EmailAddress, message_key: &str, letter: &Letter) -> Result<(), Failure> {
        let to = message::address(to).ok_or_else(|| Failure::Refused(format!("{to} is not an email address.")))?;
        let message = message::write(&self.connector.config.from, &to, message_key, letter);
        let message = message.map_err(|cause| Failure::Refused(cause.to_string()))?;
        let mut connection = self.begin(&to)?;
        let outcome = deliver(&mut connection, to, &message).map_err(Failure::of_mail);
        let is_reusable = match &outcome {
            Ok(()) => true,
            Err(Failure::Server(_)) => false,
            Err(_) => connection.command(Rset).is_ok(),
        };
        self.kept = is_reusable.then(|| (connection, Instant::now()));
        outcome
    }

    /// A connection on which the server has accepted the sender. Trying that is also the test of a kept one.
    fn begin(&mut self, to: &Address) -> Result<SmtpConnection, Failure> {
        if let Some((mut connection, since)) = self.kept.take()
            && since.elapsed() < IDLE
            && self.name_sender(&mut connection, to).is_ok()
        {
            return Ok(connection);
        }
        let mut connection = self.connector.open()?;
        self.name_sender(&mut connection, to)?;
        Ok(connection)
    }

    fn name_sender(&self, connection: &mut SmtpConnection, to: &Address) -> Result<(), Failure> {
        let needs_utf8 = !to.user().is_ascii();
        if needs_utf8 && !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
            return Err(Failure::Refused(format!("The mail server takes only addresses in ASCII, unlike {to}.")));
        }
        let options = Vec::from_iter(needs_utf8.then_some(MailParameter::SmtpUtfEight));
        let from = commands::Mail::new(Some(self.connector.config.from.email.clone()), options);
        connection.command(from).map(drop).map_err(Failure::of_server)
    }
}

fn deliver(connection: &mut SmtpConnection, to: Address, message: &[u8]) -> Result<(), Error> {
    connection.command(Rcpt::new(to, Vec::new()))?;
    connection.command(Data)?;
    connection.message(message).map(drop)
}
