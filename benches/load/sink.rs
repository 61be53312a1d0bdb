//! A mail server on loopback that accepts every mail, counts it and keeps nothing.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Result;

pub struct Sink {
    address: SocketAddr,
    received: Arc<AtomicU64>,
}

impl Sink {
    /// It listens until the benchmark ends.
    pub fn start() -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let sink = Self { address: listener.local_addr()?, received: Arc::default() };
        let received = sink.received.clone();
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let received = received.clone();
                std::thread::spawn(move || converse(&socket, &received));
            }
        });
        Ok(sink)
    }

    pub fn url(&self) -> String {
        format!("smtp://{}", self.address)
    }

    pub fn received(&self) -> u64 {
        self.received.load(Ordering::Relaxed)
    }
}

fn converse(mut socket: &TcpStream, received: &AtomicU64) -> io::Result<()> {
    socket.write_all(b"220 sink\r\n")?;
    let mut is_in_mail = false;
    for line in BufReader::new(socket).split(b'\n') {
        match (is_in_mail, line?.trim_ascii_end()) {
            (true, b".") => {
                is_in_mail = false;
                received.fetch_add(1, Ordering::Relaxed);
                socket.write_all(b"250 taken\r\n")?;
            }
            (true, _) => {}
            (false, b"DATA") => {
                is_in_mail = true;
                socket.write_all(b"354 go on\r\n")?;
            }
            (false, b"QUIT") => return socket.write_all(b"221 bye\r\n"),
            (false, _) => socket.write_all(b"250 ok\r\n")?,
        }
    }
    Ok(())
}
