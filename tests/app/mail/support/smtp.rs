//! A mail server on loopback whose mood a test can change, and the inbox of all that it was given.

use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use socket2::{Domain, Socket, Type};

use super::session::{self, Security};
use super::{Mail, eventually};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Mood {
    /// Refuses connections or, once it has been up, hangs up.
    #[default]
    Down,
    Up,
    /// Takes connections and says nothing.
    Hung,
    /// Takes a whole message and never says so.
    Swallowing,
    /// Gives this answer to every command that starts so. `.` is the end of a message.
    Answering(&'static str, &'static str),
}

#[derive(Default)]
pub struct State {
    pub mood: Mood,
    /// Counts changes of mood. A connection is closed when it has outlived its own.
    pub era: usize,
    pub connections: usize,
    pub commands: Vec<String>,
    pub mails: Vec<Mail>,
    /// How often a mood has got in a client's way.
    pub mishaps: usize,
    stopped: bool,
}

pub struct Smtp {
    pub address: SocketAddr,
    socket: Socket,
    security: Security,
    state: Arc<Mutex<State>>,
    listening: std::sync::Once,
}

impl Smtp {
    pub fn new(mood: Mood) -> Self {
        Self::secured(Security::None, mood)
    }

    pub fn secured(security: Security, mood: Mood) -> Self {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
        let address = socket.local_addr().unwrap().as_socket().unwrap();
        let smtp = Self { address, socket, security, state: Arc::default(), listening: std::sync::Once::new() };
        smtp.set(mood);
        smtp
    }

    pub fn url(&self) -> String {
        format!("smtp://{}", self.address)
    }

    pub fn set(&self, mood: Mood) {
        let mut state = self.state();
        (state.mood, state.era) = (mood, state.era + 1);
        if mood != Mood::Down {
            self.listening.call_once(|| self.listen());
        }
    }

    fn listen(&self) {
        self.socket.listen(16).unwrap();
        let (socket, security, state) = (self.socket.try_clone().unwrap(), self.security.clone(), self.state.clone());
        std::thread::spawn(move || {
            while let Ok((stream, _)) = socket.accept()
                && !state.lock().unwrap().stopped
            {
                let (security, state) = (security.clone(), state.clone());
                std::thread::spawn(move || session::serve(stream.into(), &security, &state));
            }
        });
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn mails(&self) -> Vec<Mail> {
        self.state().mails.clone()
    }

    /// What `NAME@example.org` has been sent so far.
    pub fn inbox(&self, name: &str) -> Vec<Mail> {
        self.mails().into_iter().filter(|mail| mail.to == format!("{name}@example.org")).collect()
    }

    /// Waits for the mail of that number, from 1, to `NAME@example.org`.
    pub async fn mail(&self, name: &str, number: usize) -> Mail {
        eventually(&format!("{name} has mail {number}"), async || self.inbox(name).len() >= number).await;
        self.inbox(name).remove(number - 1)
    }

    pub async fn mishap(&self) {
        eventually("the mail server is tried", async || self.state().mishaps > 0).await;
    }
}

impl Drop for Smtp {
    fn drop(&mut self) {
        if let Ok(mut state) = self.state.lock() {
            (state.stopped, state.era) = (true, state.era + 1);
        }
        // Wakes the listener.
        let _ = TcpStream::connect(self.address);
    }
}
