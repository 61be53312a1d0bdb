//! A webhook's target on loopback, which keeps what it is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use crate::support::*;

pub const NO_ANSWER: u16 = 0;

#[derive(Clone)]
pub struct Target {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    status: u16,
    connections: usize,
    received: Vec<Received>,
    left_waiting: Vec<TcpStream>,
}

#[derive(Clone)]
pub struct Received {
    headers: Fields,
    pub body: String,
}

impl Target {
    pub fn answering(status: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(State { status, ..State::default() }));
        let target = Self { port: listener.local_addr().unwrap().port(), state };
        let serving = target.clone();
        std::thread::spawn(move || listener.incoming().flatten().for_each(|stream| drop(serving.serve(stream))));
        target
    }

    fn serve(&self, mut stream: TcpStream) -> std::io::Result<()> {
        self.state.lock().unwrap().connections += 1;
        let mut reader = BufReader::new(&stream);
        let head = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let headers: Fields = head
            .filter_map(|line| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_string())))
            .collect();
        let mut body = String::new();
        reader.take(headers.one("content-length").parse().unwrap_or(0)).read_to_string(&mut body)?;
        let mut state = self.state.lock().unwrap();
        state.received.push(Received { headers, body });
        match state.status {
            NO_ANSWER => state.left_waiting.push(stream),
            status => write!(
                stream,
                "HTTP/1.1 {status} X\r\nLocation: /on\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
            )?,
        }
        Ok(())
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/hook", self.port)
    }

    pub fn answer(&self, status: u16) {
        self.state.lock().unwrap().status = status;
    }

    pub fn connections(&self) -> usize {
        self.state.lock().unwrap().connections
    }

    /// All that it has, once that is at least `count`.
    pub async fn received(&self, count: usize) -> Vec<Received> {
        eventually("the deliveries arrive", async || self.state.lock().unwrap().received.len() >= count).await;
        self.state.lock().unwrap().received.clone()
    }

    pub async fn bodies(&self, count: usize) -> Vec<Value> {
        self.received(count).await.iter().map(|received| serde_json::from_str(&received.body).unwrap()).collect()
    }
}

impl Received {
    pub fn header(&self, name: &str) -> &str {
        self.headers.one(name)
    }
}
