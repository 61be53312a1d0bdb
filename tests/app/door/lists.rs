//! The list that a door keeps, and finding names in it.

use super::*;

#[tokio::test]
async fn a_door_is_sent_only_what_changed_and_a_search_follows_every_change() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 1})).await;
    let (zoe, omar) = (event.rsvp("Zoë Adler", "guests=Mei Tan").await, event.rsvp("Omar Adel", "").await);
    let (lars, door) = (event.rsvp("Lars", "").await, Door::of_host(&app, &event).await);
    app.event(json!({})).await.rsvp("Zoe Elsewhere", "").await;
    let first = door.list(&Value::Null).await;
    assert_eq!(door.find("ad").await, ["Omar Adel", "Zoë Adler"]);
    assert_eq!(door.find("ZOE").await, ["Zoë Adler"]);
    assert_eq!(door.find("tan m").await, ["Zoë Adler"]);
    assert_eq!(door.list(&first["cursor"]).await["parties"], json!({}));

    zoe.change("Zoë Berg", "").await.expect(200);
    omar.withdraw().await;
    let ada = event.rsvp("Ada", "").await;

    let news = door.list(&first["cursor"]).await["parties"].clone();
    let of = async |guest: &Guest| news.get(guest.stored().await["id"].to_string()).cloned();
    assert_eq!(of(&zoe).await.unwrap()["people"], json!([{"id": 0, "name": "Zoë Berg"}]));
    assert_eq!((of(&omar).await, of(&lars).await, of(&ada).await.is_some()), (Some(Value::Null), None, true));
    assert_eq!(door.find("ad").await, ["Ada"]);
    assert!(door.find("mei").await.is_empty() && door.find("%25").await.is_empty());
    door.request("GET", "/list?response=many").await.expect(400);
    door.request("GET", &format!("/search?q={}", "a".repeat(101))).await.expect(422);
}

/// A door of a thousand guests on a hall's one address, far quicker than any real one.
#[tokio::test]
async fn a_busy_door_meets_no_rate_limit_and_a_long_list_comes_whole() {
    let app = TestApp::with("").await;
    let event = app.event(json!({})).await;
    let signed_in = app.host().await;
    let volunteer = Door::of_volunteer(&signed_in, &event, "preset=door").await;
    let host = Door { url: app.at(&event.host_path("/door")), cookie: signed_in.cookie };
    let frame = jpeg(&GrayImage::new(8, 8));

    // The host goes past what `user` and `search` allow, and the volunteer past `edge`.
    for door in [[&host].repeat(2), [&volunteer].repeat(17)].concat() {
        let guest = |_| {
            let looks = ["/search?q=zo", "/list?response=9999"].map(|rest| door.request("GET", rest));
            looks.into_iter().chain([door.send(&walk_in("Lars", 1))])
        };
        at_once((0..60).flat_map(guest)).await.into_iter().for_each(|page| drop(page.expect(200)));
    }
    for door in [&host, &volunteer] {
        door.request("POST", "/frame").body("image/jpeg", &frame[..]).await.expect(200);
    }

    let first = volunteer.list(&Value::Null).await;
    let second = volunteer.list(&first["cursor"]).await;
    let size = |page: &Value| (page["parties"].as_object().unwrap().len(), page["more"] == true);
    assert_eq!([size(&first), size(&second)], [(1000, true), (140, false)]);
    assert_eq!((host.counts().await, host.find("lars").await.len()), ((1140, 1140), 20));
}
