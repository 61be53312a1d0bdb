//! A helper's link shows what was chosen, for as long as was chosen, and nothing else.

use super::*;

const NAMES: &[&str] = &["Ines Ruiz", "Mei Ruiz", "Omar Haddad", "Zoe Adler"];
/// For no preset.
const PRIVATE: &[&str] =
    &["example.org", "divorce", "A word to the hosts", "ninety euros", "Unpaid", "Lars", "/r/", "/host/"];
const FOOD: &[&str] = &["Main course", "Beef", "Fish", "Vegan", "Allergies", "peanuts"];
const TRAVEL: &[&str] = &["Pick-up", "Station", "Church"];

async fn crowd(app: &TestApp) -> (Form, Host, Guest) {
    let (event, host) = (supper(app).await, app.host().await);
    let ines = "email=ines@example.org&guests=Mei Ruiz&meal=fish&meal.1=vegan&allergies.1=peanuts&stop=station&message=divorce";
    let ines = event.rsvp("Ines Ruiz", ines).await;
    event.rsvp("Omar Haddad", "email=omar@example.org&meal=fish&stop=church").await;
    event.rsvp("Zoe Adler", "meal=beef").await;
    event.rsvp("Lars Berg", "attending=maybe&meal=beef&stop=station").await;
    note(&host, &event, &ines, "debt", "ninety euros").await;
    (event, host, ines)
}

/// Tries each of a link's pages once it has expired, once it is extended, and once it is revoked.
async fn ends_when_told(app: &TestApp, host: &Host, event: &Form, urls: &[String]) {
    let answers = async |status, words: &str| {
        for url in urls {
            let page = get(url).await.expect(status);
            if status != 200 {
                hides(page.says(words), &[NAMES, FOOD, TRAVEL, PRIVATE, &["Spring supper"]].concat());
            }
        }
    };
    answers(200, "").await;
    app.install.execute("UPDATE helper_links SET expires_at = 1000");
    answers(403, "This link has expired.").await;
    host.get(&event.host_path("/day")).await.says("Expired");

    let path = link_path(host, event).await;
    host.post(&path, &host.get(&path).await.edited("label", "expires=2131-06-01T12:00")).await.expect(303);
    answers(200, "").await;

    host.post(&format!("{path}/revoke"), &fields("")).await.expect(303);
    answers(403, "This link has been revoked.").await;
}

#[tokio::test]
async fn the_cook_sees_meals_and_allergies_and_nobody_s_name() {
    let app = TestApp::start().await;
    let (event, host, ines) = crowd(&app).await;
    let url = make_link(&host, &event, "cook", "").await;
    let secrets = [NAMES, TRAVEL, PRIVATE].concat();

    let page = get(&url)
        .await
        .says("4 people Main course in people Beef 1 Fish 2 Vegan 1")
        .says("1 Beef 2 Fish 1 Vegan peanuts");

    assert_eq!(hides(page, &secrets).header("Cache-Control"), "private, no-store");
    for other in ["/changes", "/door", "/door/list", "/door/search?q=ines"] {
        hides(get(&format!("{url}{other}")).await.expect(404), &secrets);
    }
    mark(&host, &event, "Sent to the caterer").await;
    edit(&ines, "meal=vegan").await;
    hides(get(&url).await.says("Beef 1 Fish 1 Vegan 2"), &secrets);
    hides(get(&format!("{url}/changes")).await.says("1 changed 1 person Main course Vegan was Fish"), &secrets);
    ends_when_told(&app, &host, &event, &[format!("{url}/changes"), url]).await;
}

#[tokio::test]
async fn the_driver_sees_the_names_and_pick_ups_of_those_who_need_a_lift() {
    let app = TestApp::start().await;
    let (event, host, _) = crowd(&app).await;
    let url = make_link(&host, &event, "driver", "").await;

    let page = get(&url)
        .await
        .says("3 people Pick-up in parties Station (2 people) 1 Church 1")
        .says("Ines Ruiz + Mei Ruiz 2 Station Omar Haddad 1 Church");

    hides(page, &[FOOD, PRIVATE, &["Zoe"]].concat());
    get(&format!("{url}?sort=stop")).await.says("Omar Haddad 1 Church Ines Ruiz");
    get(&format!("{url}?q=MEI")).await.says("Ines Ruiz").lacks("Omar");
    ends_when_told(&app, &host, &event, &[url]).await;
}

#[tokio::test]
async fn the_door_volunteer_can_only_check_in() {
    let app = TestApp::start().await;
    let (event, host, _) = crowd(&app).await;
    let url = make_link(&host, &event, "door", "column=meal&status=going").await;
    mark(&host, &event, "Doors open").await;
    let secrets = [FOOD, TRAVEL, &["example.org", "divorce", "ninety euros", "/r/", "/host/"]].concat();

    assert_eq!(get(&url).await.expect(303).location(), format!("{url}/door"));

    let urls = ["/door", "/door/list", "/door/search?q=ruiz"].map(|rest| format!("{url}{rest}"));
    for url in &urls {
        hides(get(url).await.expect(200), &secrets);
    }
    get(&urls[2]).await.says("Ines Ruiz");
    hides(get(&format!("{url}/door/search?q=peanuts")).await, NAMES);
    get(&format!("{url}/changes")).await.expect(404);
    ends_when_told(&app, &host, &event, &urls).await;
}

#[tokio::test]
async fn a_filter_on_one_person_s_answer_shows_nobody_else_of_their_party() {
    let app = TestApp::start().await;
    let (event, host, _) = crowd(&app).await;

    let url = make_link(&host, &event, "custom", "label=Seating&column=name&column=debt&answer=meal:is:vegan").await;

    let page = get(&url).await.says("1 person").says("Mei Ruiz ninety euros");
    hides(page, &[FOOD, TRAVEL, &["Ines Ruiz", "Omar", "Zoe", "example.org", "divorce"]].concat());
    ends_when_told(&app, &host, &event, &[url]).await;
}

#[tokio::test]
async fn searching_sorting_and_the_order_tell_nothing_of_what_was_not_chosen() {
    let app = TestApp::start().await;
    let (event, host, _) = crowd(&app).await;
    let url = make_link(&host, &event, "custom", "label=Names").await;
    let plain = get(&url).await.says("Ines Ruiz + Mei Ruiz 2 Omar Haddad 1 Zoe Adler 1");

    for hidden in ["peanuts", "divorce", "ines@", "station", "ninety", "lars"] {
        hides(get(&format!("{url}?q={hidden}")).await.says("Nothing here matches"), NAMES);
    }
    for query in [
        "sort=meal",
        "sort=answer.meal",
        "sort=-received",
        "sort=email",
        "column=meal&status=maybe",
        "answer=meal:is:beef",
    ] {
        assert_eq!(timeless(&get(&format!("{url}?{query}")).await), timeless(&plain), "{query}");
    }
    event.rsvp("Ada Last", "").await;
    get(&url).await.says("Ada Last 1 Ines Ruiz");
}

#[tokio::test]
async fn a_filter_that_no_longer_reads_hides_the_list_until_the_host_corrects_it() {
    let app = TestApp::start().await;
    let without_church = json!({"key": "stop", "kind": "radio", "label": "Pick-up", "options": options(&["Station"])});
    let retired = json!({"key": "other", "kind": "short_text", "label": "Another question"});
    for (filter, replacement) in [("stop:is_not:church", without_church), ("stop:unanswered", retired)] {
        let (event, host, _) = crowd(&app).await;
        let url = make_link(&host, &event, "custom", &format!("label=Walkers&answer={filter}")).await;
        mark(&host, &event, "Told").await;
        let mut questions = supper_questions();
        questions[2] = replacement;

        event.patch(json!({"questions": questions})).await;

        for url in [url.clone(), format!("{url}/changes")] {
            hides(get(&url).await.expect(409).says("hidden until the host corrects its filter"), NAMES);
        }
        host.get(&event.host_path("/day")).await.says("Hidden: correct its filter");
        let path = link_path(&host, &event).await;
        let page = host.get(&path).await;
        host.post(&path, &page.form_with("label")).await.expect(422).says("That filter does not fit");
        get(&url).await.expect(409);
        host.post(&path, &page.edited("label", "answer=meal:is:beef")).await.expect(303);
        get(&url).await.says("Zoe Adler").lacks("Omar");
    }
}

#[tokio::test]
async fn a_link_with_a_mistake_is_refused_with_every_choice_in_place() {
    let app = TestApp::start().await;
    let (event, host) = (supper(&app).await, app.host().await);
    let page = host.get(&event.host_path("/day/links/new?preset=cook")).await;

    for (typed, cause) in [
        ("label=", "Say whom the link is for"),
        ("expires=2001-01-01T00:00", "That time has passed"),
        ("expires=", "Enter a day"),
        ("status=", "Choose who is on the list"),
        ("answer=allergies:is:nuts", "That filter does not fit"),
        ("column=meal&column=allergies&column=nothing", "Look over the columns"),
        ("mark=77", "That moment has been removed"),
    ] {
        let refused = host.post(&event.host_path("/day/links/new"), &page.edited("label", typed)).await;
        assert_eq!(refused.expect(422).says(cause).form_with("label").all("column"), ["meal", "allergies"]);
    }
    assert_eq!(app.install.rows("helper_links"), 0);
}

#[tokio::test]
async fn links_and_marks_belong_to_their_event_and_its_host() {
    let app = TestApp::start().await;
    let (event, host, _) = crowd(&app).await;
    let url = make_link(&host, &event, "driver", "").await;
    let (link, marked) = (link_path(&host, &event).await, mark(&host, &event, "Told").await);
    let other = supper(&app).await;
    app.install.add_user("omar@example.org", &[]);
    let omar = Host::from(&app.url, app.try_sign_in("omar@example.org", PASSWORD).await);

    let pages = ["", "/links/new", "/missing", "/door-list", "/badges", "/rota"]
        .map(|rest| event.host_path(&format!("/day{rest}")));
    for path in pages.iter().chain([&link, &marked]) {
        host.get(path).await.expect(200);
        omar.get(path).await.expect(404);
        get(&app.at(path)).await.expect(303);
    }
    for (path, deed) in [(&link, "revoke"), (&marked, "remove")] {
        omar.post(&format!("{path}/{deed}"), &fields("")).await.expect(404);
        let elsewhere = path.replace(&event.host_path("/"), &other.host_path("/"));
        host.get(&elsewhere).await.expect(404);
        host.post(&format!("{elsewhere}/{deed}"), &fields("")).await.expect(303);
    }

    get(&format!("{url}/changes")).await.expect(200);
    get(&url[..url.len() - 2]).await.expect(404);
}

#[tokio::test]
async fn a_link_that_is_hammered_waits_alone() {
    let app = TestApp::with("[limits]\nstore_timeout = '60s'\nsearch = { max = 2, window = '1h' }").await;
    let (event, host) = (supper(&app).await, app.host().await);
    let (cook, driver) = (make_link(&host, &event, "cook", "").await, make_link(&host, &event, "driver", "").await);

    assert_eq!(count_status(&at_once((0..4).map(|_| get(&cook))).await, 429), 2);

    get(&driver).await.expect(200);
}
