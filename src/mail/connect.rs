//! Opens a connection that is encrypted and logged in as the settings ask, or none at all.

use std::io::{ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc;

use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::Mechanism;
use lettre::transport::smtp::client::SmtpConnection;
use lettre::transport::smtp::extension::ClientId;

use super::failure::{Failure, NO_ANSWER};
use crate::config::{Encryption, Mail};

pub(super) struct Connector {
    pub config: Mail,
    left_a_handshake: bool,
}

impl Connector {
    pub fn new(config: &Mail) -> Self {
        Self { config: config.clone(), left_a_handshake: false }
    }

    pub fn open(&mut self) -> Result<SmtpConnection, Failure> {
        let mut connection = match &self.config.encryption {
            Encryption::Implicit(_) => self.greet_in_time()?,
            _ => greet(&self.config).map_err(Failure::of_server)?,
        };
        if let Encryption::StartTls(tls) = &self.config.encryption {
            connection.starttls(tls, &ClientId::default()).map_err(Failure::of_server)?;
        }
        if let Some(login) = &self.config.login {
            connection.auth(&[Mechanism::Plain, Mechanism::Login], login).map_err(Failure::of_server)?;
        }
        Ok(connection)
    }

    /// lettre sets its timeout only after the handshake of implicit TLS, so that runs on a thread that can be left
    /// behind. No further thread is risked until the server shows a sign of life.
    fn greet_in_time(&mut self) -> Result<SmtpConnection, Failure> {
        if self.left_a_handshake && is_hung(&self.config) {
            return Err(Failure::Server(NO_ANSWER.into()));
        }
        let (config, (sender, receiver)) = (self.config.clone(), mpsc::channel());
        let thread = std::thread::Builder::new().spawn(move || drop(sender.send(greet(&config))));
        thread.map_err(|cause| Failure::Server(cause.to_string()))?;
        // Twice the time, so that a second address of the host gets its turn.
        let greeted = receiver.recv_timeout(self.config.timeout * 2);
        self.left_a_handshake = greeted.is_err();
        greeted.map_err(|_| Failure::Server(NO_ANSWER.into()))?.map_err(Failure::of_server)
    }
}

fn greet(config: &Mail) -> Result<SmtpConnection, Error> {
    let tls = if let Encryption::Implicit(tls) = &config.encryption { Some(tls) } else { None };
    SmtpConnection::connect((config.host.as_str(), config.port), Some(config.timeout), &ClientId::default(), tls, None)
}

/// A working TLS server hangs up on plain text at once.
fn is_hung(config: &Mail) -> bool {
    let mut addresses = (config.host.as_str(), config.port).to_socket_addrs().into_iter().flatten();
    let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, config.timeout).ok());
    stream.is_some_and(|mut stream| {
        let answer = (stream.set_read_timeout(Some(config.timeout)))
            .and_then(|()| stream.write_all(b"QUIT\r\n"))
            .and_then(|()| stream.read(&mut [0]));
        answer.is_err_and(|cause| matches!(cause.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock))
    })
}
