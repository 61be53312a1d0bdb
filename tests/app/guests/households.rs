//! What an invitation's link asks of a household, and the one reply that it makes.

use super::*;

fn meal() -> Value {
    json!({"key": "meal", "kind": "radio", "label": "Meal", "per_person": true, "required": true,
           "options": options(&["Fish", "Vegan"])})
}

/// The name and meal of each who comes.
async fn meals(guest: &Guest) -> Value {
    let stored = guest.stored().await;
    let coming = stored["people"].as_array().unwrap().iter().filter(|person| person["coming"] == true);
    coming.map(|person| json!([person["name"], person["answers"]["meal"]])).collect()
}

#[tokio::test]
async fn a_link_greets_its_guests_and_is_filled_in() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (okafors, ines) = (event.add(OKAFORS).await, event.add_person("Ines").await);

    let page = okafors.page().await.says("Dear Ada Okafor, Ben Okafor and Chi Okafor,").says("ada@example.org");
    assert_eq!(page.filled("").all("_members"), ["", "0", "1", "2"]);
    assert_eq!(ines.page().await.says("Dear Ines,").lacks("Okafor").filled("").one("name"), "Ines");
    assert!(event.responses().await.is_empty());
}

#[tokio::test]
async fn only_those_ticked_count_and_each_answers_for_themselves() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": [meal()]})).await;
    let okafors = event.add(OKAFORS).await;
    let ticked = "attending=yes&_members=0&_members=2&meal.m0=fish";

    assert_eq!(okafors.try_reply(ticked).await.expect(422).problem("meal.m2"), "Choose one option.");
    let guest = okafors.reply(&format!("{ticked}&meal.m2=vegan")).await;

    assert_eq!(meals(&guest).await, json!([["Ada Okafor", "fish"], ["Chi Okafor", "vegan"]]));
    assert_eq!((event.count("going").await, &guest.stored().await["email"]), (2, &json!("ada@example.org")));
}

#[tokio::test]
async fn a_household_can_come_without_its_first_member_and_change_its_ticks() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": [meal()]})).await;
    let guest = event.add(OKAFORS).await.reply("attending=yes&_members=1&meal.m1=fish").await;
    assert_eq!((meals(&guest).await, event.count("going").await), (json!([["Ben Okafor", "fish"]]), 1));

    let changed = guest.edit_page().await.filled("_members=1&_members=2&meal.m2=vegan");
    post(&guest.url).form(&changed).await.expect(303);

    assert_eq!(meals(&guest).await, json!([["Ben Okafor", "fish"], ["Chi Okafor", "vegan"]]));
    assert_eq!(event.count("going").await, 2);
}

#[tokio::test]
async fn a_yes_needs_a_tick_and_a_no_needs_nothing() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": [meal()]})).await;
    let okafors = event.add(OKAFORS).await;

    for nobody in ["_members=", "_members=7"] {
        let refusal = okafors.try_reply(&format!("attending=yes&{nobody}")).await.expect(422);
        assert_eq!(refusal.problem("_members"), "Tick who is coming.");
    }

    assert_eq!(okafors.reply("attending=no").await.status().await, "declined");
    assert_eq!(event.count("going").await, 0);
}

#[tokio::test]
async fn the_invitation_and_not_the_event_sets_how_many_extra_guests_may_come() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 5})).await;
    let (okafors, ines) = (event.add(OKAFORS).await, event.add_person("Ines").await);

    let two = okafors.try_reply("attending=yes&guests=Dee&guests=Eze").await.expect(422);
    assert_eq!(two.problem("guests"), "You can bring at most 1 guest.");
    ines.try_reply("name=Ines&attending=yes&guests=Omar").await.expect(422).says("no room for extra guests");
    let guest = okafors.reply("attending=yes&guests=Dee").await;
    guest.change("Ada", "guests=Dee&guests=Eze").await.expect(422);

    assert_eq!(event.count("going").await, 4);
}

#[tokio::test]
async fn a_household_is_seated_whole_or_waits_whole() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 3})).await;
    let ines = event.rsvp("Ines", "").await;

    let okafors = event.add(OKAFORS).await.reply("attending=yes").await;
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (1, 3));
    ines.withdraw().await;

    assert_eq!((okafors.status().await, event.count("going").await), (json!("going"), 3));
}

#[tokio::test]
async fn a_tagged_question_is_asked_only_of_invitations_with_the_tag() {
    let app = TestApp::start().await;
    let brunch = json!({"key": "sunday", "kind": "short_text", "label": "Eggs on Sunday?", "required": true,
                        "tag": "Brunch"});
    let event = app.event(json!({"questions": [brunch]})).await;
    let (okafors, ines) = (event.add(OKAFORS).await, event.add_person("Ines").await);

    okafors.page().await.says("Eggs on Sunday?");
    ines.page().await.lacks("Sunday?");
    event.page().await.lacks("Sunday?");
    assert_eq!(okafors.try_reply("attending=yes").await.expect(422).problem("sunday"), "Answer this question.");
    okafors.reply("attending=yes&sunday=Poached").await.edit_page().await.says("Eggs on Sunday?");
    ines.reply("attending=yes&sunday=Fried").await.edit_page().await.lacks("Sunday?");
    event.rsvp("Omar", "sunday=Boiled").await;

    assert_eq!(event.each("answers").await, [json!({"sunday": "Poached"}), json!({}), json!({})]);
}

#[tokio::test]
async fn a_link_posted_again_changes_its_one_reply_and_then_leads_to_it() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let okafors = event.add(OKAFORS).await;
    let (on_phone, on_laptop) = (okafors.page().await, okafors.page().await);

    let first = post(&okafors.url).form(&on_phone.filled("attending=yes")).await.expect(303);
    let second = post(&okafors.url).form(&on_laptop.filled("attending=yes&_members=0")).await.expect(303);

    assert_eq!(second.location(), first.location());
    assert_eq!(get(&okafors.url).await.expect(303).location(), first.location());
    assert_eq!((event.responses().await.len(), event.count("going").await), (1, 1));
}

#[tokio::test]
async fn a_link_posted_at_once_through_two_servers_makes_one_reply() {
    let app = TestApp::start().await;
    let (other, event) = (app.another().await, app.event(json!({"capacity": 3})).await);
    let okafors = event.add(OKAFORS).await;
    let urls = [okafors.url.clone(), okafors.url.replace(&app.url, &other.url)];
    let reply = |turn: usize| post(&urls[turn % 2]).form(&fields(&format!("attending=yes&_submission={turn:022}")));

    let pages = at_once((0..20).map(reply)).await;

    assert_eq!(count_status(&pages, 303), 20);
    assert!(pages.iter().all(|page| page.header("Location") == pages[0].header("Location")));
    assert_eq!((event.each("status").await, event.count("going").await), (vec![json!("going")], 3));
}

#[tokio::test]
async fn a_double_click_on_an_invitation_meets_no_limit() {
    let app = TestApp::with("").await;
    let event = app.event(json!({})).await;
    let okafors = event.add(OKAFORS).await;
    let form = okafors.page().await.filled("attending=yes");

    let mut pages = at_once((0..5).map(|_| post(&okafors.url).form(&form))).await;
    pages.push(post(&okafors.url).form(&form).await);

    assert_eq!(pages.iter().map(|page| page.status).collect::<Vec<_>>(), [303; 6]);
    assert_eq!(event.count("going").await, 3);
}

#[tokio::test]
async fn a_strangers_reply_with_an_invited_address_does_not_answer_the_invitation() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let okafors = event.add(OKAFORS).await;

    let stranger = event.rsvp("Mallory", "email=ada@example.org&attending=no").await;

    stranger.page().await.lacks("Okafor");
    okafors.page().await.lacks("Mallory");
    assert_ne!(okafors.reply("attending=yes").await.url, stranger.url);
    assert_eq!(event.each("status").await, ["declined", "going"]);
}
