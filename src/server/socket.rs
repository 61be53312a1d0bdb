//! Connections in bounded memory. actix-web reads up to 128 KiB ahead on each, and keeps the buffer. So one that
//! sends more than a small request must first get one of a few places, and is not read until it has.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::PollSemaphore;

use crate::web::large::{AT_ONCE, SMALL_REQUEST};

const MOST_CONNECTIONS: u64 = 10_000;
const SPARE_FILES: u64 = 128;

pub struct Socket {
    stream: TcpStream,
    /// Bytes read since the last answer.
    unanswered: usize,
    places: PollSemaphore,
    place: Option<OwnedSemaphorePermit>,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address)?;
    let socket = socket2::SockRef::from(&listener);
    // The standard library's backlog is short, and a crowd arrives all at once.
    socket.listen(4096)?;
    // Connections inherit it. actix-web itself would wait for ever for a client that stops reading.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(crate::moment::MINUTE))?;
    Ok(listener)
}

/// How many to hold at once. Further ones wait in the backlog, so that the database never lacks a file.
pub fn most_connections() -> io::Result<usize> {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + SPARE_FILES)?;
    Ok(files.saturating_sub(SPARE_FILES).clamp(64, MOST_CONNECTIONS) as usize)
}

pub fn places() -> Arc<Semaphore> {
    Arc::new(Semaphore::new(AT_ONCE))
}

impl Socket {
    pub fn accept(stream: TcpStream, places: Arc<Semaphore>) -> io::Result<(Self, Option<SocketAddr>)> {
        stream.set_nodelay(true)?;
        let peer = stream.peer_addr()?;
        Ok((Self { stream, unanswered: 0, places: PollSemaphore::new(places), place: None }, Some(peer)))
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        if self.unanswered == SMALL_REQUEST && self.place.is_none() {
            self.place = ready!(self.places.poll_acquire(context));
        }
        if self.place.is_some() {
            return Pin::new(&mut self.stream).poll_read(context, buffer);
        }
        let room = buffer.remaining().min(SMALL_REQUEST - self.unanswered);
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(room));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let read = part.filled().len();
        buffer.advance(read);
        self.unanswered += read;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if std::mem::take(&mut self.unanswered) == SMALL_REQUEST {
            // It was answered while it waited, so it leaves the queue.
            self.places = PollSemaphore::new(self.places.clone_inner());
        }
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
