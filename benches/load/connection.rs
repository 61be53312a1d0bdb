//! One keep-alive HTTP/1.1 connection. It reads no more than it must, since it shares the cores with the server.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Result;

pub struct Connection {
    server: SocketAddr,
    socket: TcpStream,
    received: Vec<u8>,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        Ok(Self { server: address, socket, received: Vec::with_capacity(16 << 10) })
    }

    /// Sends a request, and returns the body of its answer. Any status but `expected` is an error.
    pub async fn exchange(&mut self, request: &[u8], expected: u16) -> Result<&[u8]> {
        let head = self.ask(request).await?;
        if head.status != expected {
            let answer = String::from_utf8_lossy(&self.received);
            return Err(format!("expected status {expected}, and got:\n{answer:.4000}").into());
        }
        Ok(&self.received[head.bytes..])
    }

    /// Connects again if the server hangs up, as it does after refusing a body unread.
    pub async fn status_of(&mut self, request: &[u8]) -> Result<u16> {
        let head = self.ask(request).await?;
        if str::from_utf8(&self.received[..head.bytes])?.contains("connection: close") {
            *self = Self::open(self.server).await?;
        }
        Ok(head.status)
    }

    async fn ask(&mut self, request: &[u8]) -> Result<Head> {
        self.socket.write_all(request).await?;
        self.received.clear();
        let head = loop {
            self.receive().await?;
            if let Some(head) = Head::parse(&self.received)? {
                break head;
            }
        };
        while self.received.len() < head.bytes + head.body_bytes {
            self.receive().await?;
        }
        Ok(head)
    }

    async fn receive(&mut self) -> Result<()> {
        self.received.reserve(4 << 10);
        match self.socket.read_buf(&mut self.received).await? {
            0 => Err("the server closed a connection".into()),
            _ => Ok(()),
        }
    }
}

struct Head {
    status: u16,
    bytes: usize,
    body_bytes: usize,
}

impl Head {
    /// `None` until the whole head has arrived.
    fn parse(received: &[u8]) -> Result<Option<Self>> {
        const LENGTH: &[u8] = b"content-length:";
        let (mut bytes, mut body_bytes) = (0, None);
        for line in received.split_inclusive(|byte| *byte == b'\n').take_while(|line| line.ends_with(b"\n")) {
            bytes += line.len();
            if line == b"\r\n" {
                let status = str::from_utf8(received.get(9..12).ok_or("an answer has no status")?)?.parse()?;
                let body_bytes = body_bytes.ok_or("an answer has no Content-Length")?;
                return Ok(Some(Self { status, bytes, body_bytes }));
            }
            if let Some((name, value)) = line.split_at_checked(LENGTH.len())
                && name.eq_ignore_ascii_case(LENGTH)
            {
                body_bytes = Some(str::from_utf8(value)?.trim().parse()?);
            }
        }
        Ok(None)
    }
}
