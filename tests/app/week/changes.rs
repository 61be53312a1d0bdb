//! What has changed since a marked moment, for the host and through a link.

use super::*;

#[tokio::test]
async fn the_page_gives_who_came_who_changed_and_who_cancelled_with_the_new_totals() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let ines = event.rsvp("Ines", "meal=fish").await;
    let omar = event.rsvp("Omar", "guests=Lina&meal=beef&meal.1=beef").await;
    let zoe = event.rsvp("Zoe", "meal=beef").await;
    edit(&zoe, "meal=fish").await;
    let path = mark(&host, &event, "Sent to the caterer").await;
    host.get(&path).await.says("4 people now was 4 Nothing has changed.");

    event.rsvp("Lars", "guests=Ada&guests=Bo&meal=fish&meal.1=fish&meal.2=beef").await;
    edit(&ines, "meal=beef").await;
    edit(&ines, "meal=vegan").await;
    omar.withdraw().await;
    edit(&zoe, "meal=vegan").await;
    edit(&zoe, "meal=fish").await;
    event.rsvp("Mei", "meal=fish").await.withdraw().await;

    let page = host.get(&path).await.says("5 people now was 4 3 more people , 1 changed , 2 cancelled");
    let page = page.says("Beef 2 1 −1 Fish 2 3 +1 Vegan 0 1 +1");
    let page =
        page.says("3 more people Ada with Lars Main course Fish Bo with Lars Main course Beef Lars Main course Fish");
    let page = page.says("1 changed Ines Main course Vegan was Fish");
    page.says("2 cancelled Lina with Omar Now declined Main course Beef Omar Now declined Main course Beef")
        .lacks("Zoe")
        .lacks("Mei");
}

#[tokio::test]
async fn a_change_to_what_a_link_does_not_show_leaves_its_pages_as_they_were() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let ines = event.rsvp("Ines", "meal=fish&stop=station").await;
    let (omar, zoe) = (event.rsvp("Omar", "meal=beef&stop=church").await, event.rsvp("Zoe", "meal=beef").await);
    let url = make_link(&host, &event, "driver", "").await;
    let path = mark(&host, &event, "Told the driver").await;
    let pages =
        async || [timeless(&get(&url).await.expect(200)), timeless(&get(&format!("{url}/changes")).await.expect(200))];
    let before = pages().await;

    edit(&ines, "meal=vegan&message=Hello&email=ines@example.org").await;
    note(&host, &event, &omar, "debt", "ninety euros").await;
    act_on(&host, &event, &zoe, "do=delete").await;
    event.rsvp("Lars", "attending=maybe&stop=station").await;

    assert_eq!(pages().await, before);
    host.get(&path).await.says("Omar Unpaid dues ninety euros was no answer");
}

#[tokio::test]
async fn a_helper_is_not_told_why_someone_left_their_list() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let (ines, omar) = (event.rsvp("Ines", "meal=fish").await, event.rsvp("Omar", "meal=fish").await);
    let url = make_link(&host, &event, "custom", "label=Fishmonger&column=name&column=meal&answer=meal:is:fish").await;
    mark(&host, &event, "Ordered").await;

    edit(&ines, "meal=vegan").await;
    edit(&omar, "attending=maybe").await;

    let page = get(&format!("{url}/changes")).await.says("2 off this list Ines Main course Fish Omar Main course Fish");
    hides(page.says("Vegan 0 0"), &["maybe", "cancelled", "/responses"]);
}

#[tokio::test]
async fn a_deleted_reply_is_still_counted_and_leaves_nothing_personal() {
    let app = TestApp::start().await;
    let mut questions = supper_questions();
    questions[2]["other"] = json!(true);
    questions.as_array_mut().unwrap().extend([
        json!({"key": "chairs", "kind": "number", "label": "High chairs"}),
        json!({"key": "member", "kind": "number", "label": "Member number"}),
    ]);
    let (event, host) = (app.event(json!({"max_guests": 1, "questions": questions})).await, app.host().await);
    let answers = "email=ines@example.org&guests=Meiling&meal=fish&meal.1=fish&allergies=peanuts&stop.other=Elm Road";
    let ines = event.rsvp("Ines Ruiz", &format!("{answers}&message=divorce&chairs=2&member=480213")).await;
    note(&host, &event, &ines, "debt", "ninety euros").await;
    let first = mark(&host, &event, "First").await;
    edit(&ines, "meal=vegan").await;
    let second = mark(&host, &event, "Second").await;

    act_on(&host, &event, &ines, "do=delete").await;

    let personal = ["Ruiz", "Meiling", "ines@", "peanuts", "Elm Road", "divorce", "ninety", "480213"];
    let page =
        host.get(&first).await.says("0 people now was 2").says("Fish 2 0 −2").says("Total 2 0 −2").says("Total ? 0");
    hides(page.says("2 cancelled 1 person whose reply was deleted"), &personal);
    hides(host.get(&second).await.says("Fish 1 0 −1 Vegan 1 0 −1"), &personal);
    assert_eq!(app.install.rows("marked_responses WHERE response_id IS NULL"), 2);
    for word in personal {
        assert_eq!(app.install.rows(&format!("marked_responses WHERE snapshot LIKE '%{word}%'")), 0, "{word}");
    }
}

#[tokio::test]
async fn a_mark_needs_a_label_and_takes_its_copies_with_it() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let ines = event.rsvp("Ines", "meal=fish").await;
    let url = make_link(&host, &event, "cook", "").await;
    host.post(&event.host_path("/day/marks"), &fields("label= ")).await.expect(422).says("Say what happened");
    let path = mark(&host, &event, "Sent").await;
    assert_eq!(app.install.rows("marked_responses"), 0);
    edit(&ines, "meal=beef").await;
    edit(&ines, "meal=vegan").await;
    assert_eq!(app.install.rows("marked_responses"), 1);

    host.post(&format!("{path}/remove"), &fields("")).await.expect(303);

    assert_eq!(app.install.rows("marked_responses"), 0);
    get(&format!("{url}/changes")).await.expect(404);
    get(&url).await.says("Vegan 1").lacks("What has changed");
}

#[tokio::test]
async fn what_a_party_ticks_is_counted_in_parties_and_in_people() {
    let app = TestApp::start().await;
    let questions = json!([{"key": "coach", "kind": "consent", "label": "Coach"}]);
    let (event, host) = (app.event(json!({"max_guests": 3, "questions": questions})).await, app.host().await);
    let ines = event.rsvp("Ines", "coach=yes").await;
    event.rsvp("Zoe", "guests=Bo").await;
    let url = make_link(&host, &event, "driver", "").await;
    let path = mark(&host, &event, "Booked").await;
    let pages = async || [host.get(&path).await, get(&format!("{url}/changes")).await];

    ines.change("Ines", "coach=yes&guests=Mei").await.expect(200);
    for page in pages().await {
        page.says("Ticked 1 1 Ticked: People in those parties 1 2 +1").lacks("Totals that are the same");
    }

    event.rsvp("Omar", "coach=yes&guests=Lina").await;
    for page in pages().await {
        page.says("Coach in parties").says("Ticked 1 2 +1 Ticked: People in those parties 1 4 +3");
    }
    get(&url).await.says("4 people Coach in parties Ticked (4 people) 2");
}

#[tokio::test]
async fn whoever_comes_or_leaves_has_their_party_s_pick_up() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let (ines, omar) = (event.rsvp("Ines", "stop=station").await, event.rsvp("Omar", "stop=church&guests=Lina").await);
    let named = make_link(&host, &event, "driver", "").await;
    let nameless = make_link(&host, &event, "custom", "label=Coach firm&column=stop").await;
    mark(&host, &event, "Told the driver").await;

    ines.change("Ines", "stop=station&guests=Mei").await.expect(200);
    omar.change("Omar", "stop=church").await.expect(200);
    event.rsvp("Zoe", "stop=church&guests=Ada").await;

    let page = get(&format!("{named}/changes")).await.says("Ada with Zoe Pick-up (for their party) Church");
    let page = page.says("Mei with Ines Pick-up (for their party) Station Zoe Pick-up Church");
    page.says("1 off this list Lina with Omar Pick-up (for their party) Church");
    let page = get(&format!("{nameless}/changes")).await.says("1 cancelled 1 person Pick-up (for their party) Church");
    hides(page, &["with Ines", "Omar", "with Zoe"]);
}
