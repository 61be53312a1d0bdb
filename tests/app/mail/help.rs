//! "I lost my link" and "Message the host".

use super::support::*;

#[tokio::test]
async fn a_lost_link_is_mailed_again_and_the_asker_learns_nothing() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    let (ines, invitation) = (reply(&event, "ines").await, list(&event, &["omar"]).await.remove(0));
    let elsewhere = reply(&office.event(json!({})).await, "ines").await;
    office.settle().await;

    let pages =
        at_once(["ines", "omar", "zoe"].map(|name| ask(&event, "lost", &format!("email={name}@example.org")))).await;

    assert!(pages.iter().all(|page| page.status == 200 && page.body == pages[0].body));
    assert_eq!(office.recipients().await, ["ines", "ines", "ines", "omar"]);
    assert_eq!(office.smtp.mail("ines", 3).await.lacks(elsewhere.token()).link("/r/"), ines.url);
    assert_eq!(office.smtp.mail("omar", 1).await.link("/i/"), invitation);
}

#[tokio::test]
async fn the_limit_on_lost_links_is_the_same_for_known_and_unknown_addresses() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    reply(&event, "ines").await;

    for name in ["ines", "zoe"] {
        let pages = at_once((0..7).map(|_| ask(&event, "lost", &format!("email={name}@example.org")))).await;
        assert_eq!((count_status(&pages, 200), count_status(&pages, 429)), (5, 2));
    }
}

#[tokio::test]
async fn a_message_reaches_only_the_host_whose_address_stays_private() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    event.page().await.lacks(ADMIN);
    get(&format!("{}/contact", event.url())).await.expect(200).lacks(ADMIN);

    ask(&event, "contact", "name=Ines&email=ines@example.org&message=Is there <b>parking</b>?")
        .await
        .expect(200)
        .lacks(ADMIN);

    assert_eq!(office.recipients().await, ["host"]);
    let mail = office.smtp.mail("host", 1).await.says("Is there <b>parking</b>?");
    assert_eq!(mail.header("Reply-To"), "ines@example.org");
    assert!(!mail.html().contains("<b>parking"));
}

#[tokio::test]
async fn a_burst_of_messages_to_the_host_is_limited_and_keeps_what_was_typed() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;

    let pages = at_once((0..8).map(|_| ask(&event, "contact", "name=Ines&email=ines@example.org&message=Hello"))).await;

    let refused: Vec<_> = pages.iter().filter(|page| page.status == 429).collect();
    assert!(refused.len() >= 3 && refused.iter().all(|page| page.form_with("message").one("message") == "Hello"));
    assert_eq!(office.recipients().await.len(), 8 - refused.len());
}
