//! The mail server's side of one connection.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::Mutex;
use std::time::Duration;

use openssl::ssl::SslAcceptor;

use super::Mail;
use super::smtp::{Mood, State};

#[derive(Clone)]
pub enum Security {
    None,
    StartTls(SslAcceptor),
    Implicit(SslAcceptor),
}

struct Session<'a> {
    state: &'a Mutex<State>,
    mood: Mood,
    era: usize,
}

/// `None` wherever the connection ends.
pub fn serve(mut stream: TcpStream, security: &Security, state: &Mutex<State>) -> Option<()> {
    let session = {
        let mut now = state.lock().unwrap();
        now.connections += 1;
        Session { state, mood: now.mood, era: now.era }
    };
    stream.set_nodelay(true).ok()?;
    match (session.mood, security) {
        (Mood::Down, _) => None,
        (Mood::Hung, _) => session.hang(),
        (_, Security::None) => session.talk(stream, "220 ready\r\n", false),
        (_, Security::Implicit(tls)) => session.talk(tls.accept(stream).ok()?, "220 ready\r\n", false),
        (_, Security::StartTls(tls)) => {
            session.talk(&mut stream, "220 ready\r\n", true)?;
            session.talk(tls.accept(stream).ok()?, "", false)
        }
    }
}

impl Session<'_> {
    /// Returns `Some` when the client is to start TLS.
    fn talk(&self, mut stream: impl Read + Write, greeting: &str, offers_tls: bool) -> Option<()> {
        stream.write_all(greeting.as_bytes()).ok()?;
        let (mut stream, mut to) = (BufReader::new(stream), String::new());
        loop {
            let command = self.line(&mut stream)?.trim_end().to_string();
            self.state.lock().unwrap().commands.push(command.clone());
            let answer = self.objection(&command).unwrap_or(match command.split(' ').next()? {
                "EHLO" if offers_tls => "250-loopback\r\n250 STARTTLS",
                "EHLO" => "250-loopback\r\n250 AUTH PLAIN",
                "STARTTLS" if offers_tls => "220 go ahead",
                _ if offers_tls => "530 5.7.0 Start TLS first",
                "AUTH" => "235 welcome",
                "DATA" => "354 go ahead",
                _ => "250 ok",
            });
            if let Some(address) = command.strip_prefix("RCPT TO:") {
                to = address.trim_matches(['<', '>']).to_string();
            }
            stream.get_mut().write_all(format!("{answer}\r\n").as_bytes()).ok()?;
            if answer.starts_with("220") {
                return Some(());
            } else if answer.starts_with("354") {
                let answer = self.message(&mut stream, &to)?;
                stream.get_mut().write_all(format!("{answer}\r\n").as_bytes()).ok()?;
            }
        }
    }

    fn message(&self, stream: &mut impl BufRead, to: &str) -> Option<&'static str> {
        let mut raw = String::new();
        while let Some(line) = Some(self.line(stream)?).filter(|line| line != ".\r\n") {
            raw += line.strip_prefix('.').unwrap_or(&line);
        }
        if let Some(objection) = self.objection(".") {
            return Some(objection);
        }
        self.state.lock().unwrap().mails.push(Mail { to: to.into(), raw });
        if self.mood == Mood::Swallowing { self.hang() } else { Some("250 queued") }
    }

    fn line(&self, stream: &mut impl BufRead) -> Option<String> {
        let mut line = String::new();
        (stream.read_line(&mut line).ok()? > 0 && self.is_current()).then_some(line)
    }

    fn objection(&self, command: &str) -> Option<&'static str> {
        let Mood::Answering(start, answer) = self.mood else { return None };
        self.state.lock().unwrap().mishaps += usize::from(command.starts_with(start));
        command.starts_with(start).then_some(answer)
    }

    fn hang<T>(&self) -> Option<T> {
        self.state.lock().unwrap().mishaps += 1;
        while self.is_current() {
            std::thread::sleep(Duration::from_millis(20));
        }
        None
    }

    fn is_current(&self) -> bool {
        self.state.lock().is_ok_and(|state| state.era == self.era)
    }
}
