//! Links in mail. Scanners follow them all, so only a pressed button may act.

use std::collections::BTreeSet;

use super::support::*;

/// Causes a mail of each kind that has a link of its own, and returns the event.
async fn mail_of_every_kind(office: &Office) -> Form {
    let event = office.event(json!({"capacity": 1, "notify": "each"})).await;
    let (ines, _omar) = (reply(&event, "ines").await, reply(&event, "omar").await);
    office.settle().await;
    ines.withdraw().await;
    reply(&event, "zoe").await;
    invite_crowd(&event, 1).await;
    for mailing in ["kind=reminder&to=coming", "kind=reminder&to=awaited", "kind=message&to=replies&subject=A&body=B"] {
        send(&event, mailing).await;
    }
    event.patch(json!({"venue": "The barn", "tell_guests": true})).await;
    ask(&event, "lost", "email=ines@example.org").await.expect(200);
    ask(&event, "contact", "name=Ines&email=ines@example.org&message=Hello").await.expect(200);
    ask(&office.event(json!({"access": "verified"})).await, "verify", "email=ines@example.org").await.expect(200);
    press(&office.at("/reset"), &format!("email={ADMIN}")).await.expect(200);
    office.settle().await;
    event
}

/// Those that lead back to the server. No other is followed.
fn own_links(office: &Office, markup: &str) -> Vec<String> {
    let targets = markup.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap().replace("&#38;", "&"));
    let whole = targets.map(|target| if target.starts_with('/') { office.at(&target) } else { target });
    whole.filter(|url| url.starts_with(&office.at("/"))).collect()
}

async fn state(office: &Office, event: &Form) -> Value {
    let tables = ["outbox", "mailings", "contacts", "verifications WHERE tries = 0", "response_revisions", "sign_ins"];
    let invitations = event.api("GET", "/invitations").await.json();
    json!([
        event.definition().await,
        event.responses().await,
        invitations,
        tables.map(|table| office.install.rows(table))
    ])
}

#[tokio::test]
async fn head_and_get_of_every_link_in_every_mail_and_on_its_page_change_nothing() {
    let office = Office::start().await;
    let (event, host) = (mail_of_every_kind(&office).await, office.host().await);
    let mailed: BTreeSet<_> = office.smtp.mails().iter().flat_map(|mail| own_links(&office, &mail.html())).collect();
    let find = |part| mailed.iter().find(|link| link.contains(part)).unwrap_or_else(|| panic!("no mail has {part}"));
    let [.., verification, reset] = ["/r/", "/i/", "/u/", "withdraw", "/host/", "/v/", "/reset/"].map(find);
    let before = state(&office, &event).await;

    let mut onward = BTreeSet::new();
    for link in &mailed {
        let cookie = if link.contains("/host/") { &*host.cookie } else { "" };
        Request::new("HEAD", link).header("Cookie", cookie).await.expect(200);
        onward.extend(own_links(&office, &get(link).header("Cookie", cookie).await.expect(200).text()));
    }
    for (method, link) in onward.iter().flat_map(|link| [("HEAD", link), ("GET", link)]) {
        let status = Request::new(method, link).header("Cookie", &host.cookie).await.status;
        assert!(status < 400, "{method} {link}: {status}");
    }

    assert_eq!(state(&office, &event).await, before);
    assert_eq!(get(verification).await.cookie(), "");
    press(verification, "").await.expect(303);
    press(reset, "password=another long password").await.expect(303);
}

#[tokio::test]
async fn links_in_mail_come_from_the_base_url_with_its_path_and_never_from_the_request() {
    let mut first = Office::start().await;
    let event = first.event(json!({})).await;
    first.server.signal("TERM");
    first.app.server.exit().await;
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let (listen, base) = (port.to_string(), format!("http://{port}/rsvp"));
    let second = first.another_with(&[("HEADCOUNT_LISTEN", &listen), ("HEADCOUNT_BASE_URL", &base)]).await;

    event.on(&second).try_rsvp("Ines", "email=ines@example.org").header("Host", "other.example").await.expect(201);
    send(&event.on(&second), "kind=reminder&to=coming").await;

    let mail = first.smtp.mail("ines", 2).await.lacks("other.example");
    for part in ["/r/", "/u/"] {
        assert!(mail.link(part).starts_with(&format!("{base}{part}")), "{}", mail.text());
    }
}
