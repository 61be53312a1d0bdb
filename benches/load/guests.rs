//! The requests of an endless line of guests, each with a new forwarded address, name, email and `_submission`.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};

use headcount::responses::Submission;

use crate::Result;

const FIRST_NAMES: [&str; 8] = ["Ines", "Omar", "Zo%C3%AB", "Mei", "Tom%C3%A1s", "Amara", "Lars", "Priya"];

/// Shared by all loads, so that no limit sees an address twice.
static NEXT_GUEST: AtomicU32 = AtomicU32::new(1);

pub struct Guests {
    pub server: SocketAddr,
    /// The part of the head that never changes.
    head: String,
    /// Form-encoded sets of answers, used in turn. Guests with none only look at the page.
    answers: Vec<String>,
    /// One address for them all, and the status that it earns.
    pub noisy: Option<(Ipv4Addr, u16)>,
}

impl Guests {
    pub fn looking(server: SocketAddr, path: &str) -> Self {
        Self { server, head: head("GET", server, path), answers: Vec::new(), noisy: None }
    }

    pub fn replying(server: SocketAddr, path: &str, answers: Vec<String>) -> Self {
        let head = head("POST", server, path) + "Content-Type: application/x-www-form-urlencoded\r\n";
        Self { server, head, answers, noisy: None }
    }

    pub fn accepting_gzip(self) -> Self {
        Self { head: self.head + "Accept-Encoding: gzip, deflate, br\r\n", ..self }
    }

    pub fn expected_status(&self) -> u16 {
        self.noisy.map_or(if self.answers.is_empty() { 200 } else { 303 }, |(_, status)| status)
    }

    /// Replaces `request` with the next guest's.
    pub fn write_next(&self, request: &mut Vec<u8>) -> Result<()> {
        let guest = NEXT_GUEST.fetch_add(1, Ordering::Relaxed);
        let address = self.noisy.map_or(Ipv4Addr::from_bits((10 << 24) + guest), |(address, _)| address);
        request.clear();
        write!(request, "{}X-Forwarded-For: {address}\r\n", self.head)?;
        if self.answers.is_empty() {
            return Ok(request.write_all(b"\r\n")?);
        }
        let body = self.reply(guest);
        Ok(write!(request, "Content-Length: {}\r\n\r\n{body}", body.len())?)
    }

    fn reply(&self, guest: u32) -> String {
        // Real guests do not arrive in alphabetical order, which would spare the indexes.
        let surname = guest.wrapping_mul(0x9e37_79b1);
        let first_name = FIRST_NAMES[(surname >> 8) as usize % FIRST_NAMES.len()];
        let answers = &self.answers[guest as usize % self.answers.len()];
        let submission = Submission::new_id();
        format!("_submission={submission}&name={first_name}+{surname:08x}&email={surname:08x}%40example.org&{answers}")
    }
}

fn head(method: &str, server: SocketAddr, path: &str) -> String {
    format!("{method} {path} HTTP/1.1\r\nHost: {server}\r\nAccept: text/html\r\nAccept-Language: en-GB,en;q=0.9\r\n")
}
