//! Sizes: what is within its cap is stored whole, and what is over it is refused, never cut.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::*;

const BODY_CAP: usize = 256 * 1024;

fn essays() -> Value {
    let essay = |key| json!({"key": key, "kind": "long_text", "label": key, "max_length": 20_000});
    let questions = ["a", "b", "c", "d"].map(essay);
    json!({"questions": questions})
}

/// Answers to `essays` that take exactly `bytes` as compact JSON, with letters of two bytes and escapes among them.
fn answers_of(bytes: usize) -> Value {
    let mut answers = json!({"a": "é".repeat(10_000), "b": "\"b".repeat(5000), "c": "c".repeat(20_000), "d": ""});
    answers["d"] = json!("d".repeat(bytes - answers.to_string().len()));
    answers
}

fn encoded(answers: &Value) -> String {
    let pairs = answers.as_object().unwrap().iter().map(|(key, text)| (key, text.as_str().unwrap()));
    Fields::from_iter(pairs).encode()
}

#[tokio::test]
async fn answers_of_exactly_the_budget_pass_and_one_byte_more_is_refused() {
    let app = TestApp::start().await;
    let (fitting, over) = (answers_of(65_536), answers_of(65_537));

    for form in [app.event(essays()).await, app.form(essays()).await] {
        form.try_rsvp("Ines", &encoded(&over)).await.expect(422).says("64 KiB");
        form.rsvp("Ines", &encoded(&fitting)).await;

        assert!(form.each("answers").await == [fitting.clone()]);
    }
}

#[tokio::test]
async fn a_guest_over_the_budget_gets_every_word_back() {
    let app = TestApp::start().await;
    let event = app.event(essays()).await;
    let over = answers_of(70_000);

    let refused = event.submit(&fields(&format!("name=Ines&attending=yes&{}", encoded(&over)))).await.expect(422);

    let form = refused.filled("");
    assert!(["a", "b", "c", "d"].iter().all(|key| over[key] == form.one(key)));
}

#[tokio::test]
async fn a_long_answer_is_stored_whole_and_a_long_name_is_refused() {
    let app = TestApp::start().await;
    let note = json!({"key": "note", "kind": "long_text", "label": "Note"});
    let event = app.event(json!({"max_guests": 1, "questions": [note]})).await;
    let (name, longer, note) = ("é".repeat(100), "é".repeat(101), "n".repeat(600));

    assert!(event.try_rsvp(&longer, "").await.expect(422).problem("name").contains("100"));
    assert!(event.try_rsvp("Ines", &format!("guests={longer}")).await.expect(422).problem("guests").contains("100"));
    event.rsvp(&name, &format!("note={note}")).await;

    assert_eq!(event.each("name").await, [name]);
    assert_eq!(event.each("answers").await, [json!({"note": note})]);
}

#[tokio::test]
async fn plus_ones_are_capped_by_the_host_and_the_host_at_fifteen() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 15})).await;

    event.rsvp("Ines", &"guests=Jo&guests=&".repeat(15)).await;
    assert!(event.try_rsvp("Omar", &"guests=Jo&".repeat(16)).await.expect(422).problem("guests").contains("15"));
    assert!(
        event.api("PATCH", "").json(&json!({"max_guests": 16})).await.expect(422).problem("max_guests").contains("15")
    );

    assert_eq!(event.count("going").await, 16);
}

/// A valid reply, padded with a field that no form has.
fn body_of(bytes: usize) -> String {
    let reply = "name=Ines&attending=yes&padding=";
    format!("{reply}{}", "x".repeat(bytes - reply.len()))
}

/// Posts `body` with `framing` as the header that delimits it, and returns the status.
/// A server that refuses may close before all is written, which an ordinary client reports as its own failure.
fn post_raw(event: &Form, framing: &str, body: &str) -> u16 {
    let url = url::Url::parse(&event.url()).unwrap();
    let mut stream = TcpStream::connect(url.authority()).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    let head = format!("POST {} HTTP/1.1\r\nHost: {}\r\n{framing}\r\n", url.path(), url.authority());
    let _ = stream.write_all(format!("{head}Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}").as_bytes());
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

fn chunked(body: &str) -> String {
    let chunks = body.as_bytes().chunks(4096).chain([&[][..]]);
    chunks.map(|chunk| format!("{:x}\r\n{}\r\n", chunk.len(), str::from_utf8(chunk).unwrap())).collect()
}

#[tokio::test]
async fn a_body_is_capped_with_or_without_a_declared_length() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;

    for (bytes, status) in [(BODY_CAP, 303), (BODY_CAP + 1, 413)] {
        assert_eq!(post_raw(&event, &format!("Content-Length: {bytes}"), &body_of(bytes)), status);
        assert_eq!(post_raw(&event, "Transfer-Encoding: chunked", &chunked(&body_of(bytes))), status);
    }

    assert_eq!(event.responses().await.len(), 2);
}

#[tokio::test]
async fn a_body_over_its_cap_is_told_the_cap() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let over = fields(&body_of(BODY_CAP + 1));

    for request in [post(&event.url()).form(&over), post(&event.url()).multipart(&over, &[])] {
        let refused = request.accept_json().await.expect(413);
        assert!(refused.json()["error"].as_str().unwrap().contains("256 KiB"), "{}", refused.text());
    }
}

#[tokio::test]
async fn no_malformed_request_is_a_server_fault() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let urlencoded = "application/x-www-form-urlencoded";

    for (media_type, body) in [
        (urlencoded, &b""[..]),
        (urlencoded, b"%&=%zz&&\xff\xfe=\0"),
        (urlencoded, b"name=%00&attending=yes"),
        (urlencoded, b"name=Ines&attending=yes&_submission=short"),
        (urlencoded, b"name=Ines&attending=perhaps&_page=99999999999999999999&_go=sideways"),
        ("application/json", b"{\"name\": \"Ines\"}"),
        ("multipart/form-data", b"name=Ines"),
        ("multipart/form-data; boundary=B", b"--B\r\nContent-Disposition: form-data; name=\"name\"\r\n\r\nIn"),
    ] {
        let refused = post(&event.url()).body(media_type, body).accept_json().await;
        assert!((400..500).contains(&refused.status), "{} for {}", refused.status, body.escape_ascii());
        assert!(refused.json()["error"].is_string());
    }
    for path in ["/e/%00", "/f/%ff", "/r/-", "/r/1-%00", "/r/ffffffffffffffffff-a", "/setup/%00", "/static/%00"] {
        get(&app.at(path)).await.expect(404);
    }
    assert_eq!(event.responses().await.len(), 0);
}
