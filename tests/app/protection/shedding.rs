//! Connections that never finish are closed, and guests are served meanwhile.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::*;

const FORM: &str = "Content-Type: application/x-www-form-urlencoded";
const FILES: &str = "Content-Type: multipart/form-data; boundary=B";

fn connect(event: &Form) -> TcpStream {
    let stream = TcpStream::connect(url::Url::parse(&event.url()).unwrap().authority()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.set_write_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

fn begin(event: &Form, method: &str, headers: &str) -> TcpStream {
    let mut stream = connect(event);
    write!(stream, "{method} /e/{} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n", event.slug).unwrap();
    stream
}

/// All that the server says before it closes the connection.
fn last_words(mut stream: TcpStream) -> String {
    let mut said = Vec::new();
    let ended = stream.read_to_end(&mut said).map_err(|cause| cause.kind());
    assert!(matches!(ended, Ok(_) | Err(ErrorKind::ConnectionReset)), "the connection stays open: {ended:?}");
    String::from_utf8_lossy(&said).into_owned()
}

/// Sends `piece` again and again, until the server hangs up.
fn feed(stream: &mut TcpStream, piece: &[u8], pause: Duration) {
    let give_up = Instant::now() + Duration::from_secs(60);
    while stream.write_all(piece).is_ok() {
        assert!(Instant::now() < give_up, "the server reads on");
        std::thread::sleep(pause);
    }
}

#[tokio::test]
async fn a_body_that_stalls_or_trickles_is_ended() {
    let app = TestApp::with("body_timeout = '300ms'").await;
    let event = app.event(json!({})).await;

    for kind in [FORM, FILES] {
        let headers = format!("{kind}\r\nContent-Length: 100000");
        assert!(last_words(begin(&event, "POST", &headers)).starts_with("HTTP/1.1 408"), "{kind}");
        feed(&mut begin(&event, "POST", &headers), b"a", Duration::from_millis(50));
    }

    assert!(event.responses().await.is_empty());
}

#[tokio::test]
async fn a_chunked_body_with_no_end_is_cut_off_whoever_answers_it() {
    let app = TestApp::with("[limits.edge]\nmax = 3").await;
    let event = app.event(json!({})).await;
    let chunk = format!("1000\r\n{}\r\n", "a".repeat(0x1000));

    // The last is refused at the edge.
    for (method, kind) in [("POST", FORM), ("POST", FILES), ("GET", FORM), ("POST", FORM)] {
        let mut stream = begin(&event, method, &format!("{kind}\r\nTransfer-Encoding: chunked"));
        feed(&mut stream, chunk.as_bytes(), Duration::from_millis(1));
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn thousands_of_idle_connections_and_hanging_bodies_are_shed_in_bounded_memory() {
    assert!(rlimit::increase_nofile_limit(8192).unwrap() >= 4096, "this test needs 4,096 open files");
    let app = TestApp::with(&settings("body_timeout = '5m'", "")).await;
    let event = app.event(json!({})).await;
    let before = app.server.peak_memory();

    let hanging = hang(&event, 1000, |number| format!("2001:db8:{number:x}::1"));
    let mut idle: Vec<_> = (0..2000).map(|_| connect(&event)).collect();
    let endless_head = format!("GET / HTTP/1.1\r\nCookie: {}", "a".repeat(100_000));
    idle.iter_mut().take(1000).for_each(|stream| offer(stream, endless_head.as_bytes()));

    event.page().await;
    event.rsvp("Ines", "").await;
    idle.into_iter().for_each(|stream| drop(last_words(stream)));
    let grown = app.server.peak_memory() - before;
    assert!(grown < 240, "{grown} MiB for 3,000 connections that offer 330 MiB");
    drop(hanging);
    long_reply(&event).await.expect(201);
}

#[tokio::test]
async fn one_address_cannot_keep_others_from_sending_large_forms() {
    let app = TestApp::with(&settings("body_timeout = '5m'", "")).await;
    let event = app.event(json!({})).await;

    let _hanging = hang(&event, 250, |_| "198.51.100.1".into());

    long_reply(&event).await.expect(201);
}

fn long_reply(event: &Form) -> Request {
    event.try_rsvp("Omar", &format!("unknown={}", "a".repeat(200_000))).forwarded_for("192.0.2.1")
}

/// Forms that stop just short of their end.
fn hang(event: &Form, count: usize, address: impl Fn(usize) -> String) -> Vec<TcpStream> {
    let head = |number| format!("{FORM}\r\nContent-Length: 262144\r\nX-Forwarded-For: {}", address(number));
    let mut streams: Vec<_> = (0..count).map(|number| begin(event, "POST", &head(number))).collect();
    streams.iter_mut().for_each(|stream| offer(stream, &[b'a'; 250_000]));
    streams
}

/// Sends as much as the server or the kernel will take.
fn offer(stream: &mut TcpStream, bytes: &[u8]) {
    stream.set_nonblocking(true).unwrap();
    let _ = stream.write_all(bytes);
    stream.set_nonblocking(false).unwrap();
}
