//! Pages follow the browser, unless the host has fixed a language.

use super::*;

fn varies(page: &Page) -> bool {
    page.header("Vary").contains("Accept-Language")
}

fn questions() -> Value {
    json!([
        {"key": "weight", "kind": "number", "label": "Weight", "min": 0.5, "max": 9},
        {"key": "born", "kind": "date", "label": "Born", "min": "2015-01-01"},
        {"key": "shift", "kind": "radio", "label": "Shift",
         "slots": {"date": "2131-05-06", "from": "16:00", "to": "17:00", "every": 60}},
    ])
}

#[tokio::test]
async fn a_page_follows_the_browser_and_each_visitor_gets_their_own() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 2})).await;

    for (wish, html, words) in [
        ("de-AT,de;q=0.9,en;q=0.8", r#"lang="de" dir="ltr""#, "6. Mai 2131 18:00 Uhr, Ortszeit Wien"),
        ("ja, fr;q=0.3, es;q=0.7", r#"lang="es" dir="ltr""#, "Quedan 2 plazas."),
        ("ar-EG", r#"lang="ar" dir="rtl""#, "بقي مقعدان."),
        ("pt-PT", r#"lang="pt" dir="ltr""#, "Você vem?"),
        ("FR-ca", r#"lang="fr" dir="ltr""#, "6 mai 2131"),
        ("ja, de;q=0, ;;q=x", r#"lang="en" dir="ltr""#, "6 May 2131 18:00, Vienna time"),
    ] {
        let page = speaking(wish, get(&event.url())).await.expect(200).says(words);
        assert!(page.text().contains(&format!("<html {html}>")) && varies(&page), "{wish}");
    }
    for path in ["/", "/code", "/e/nothing"] {
        let page = speaking("de", get(&app.at(path))).await;
        assert!(page.text().contains(r#"<html lang="de""#) && varies(&page), "{path}");
    }
}

#[tokio::test]
async fn a_fixed_language_holds_on_every_page_of_the_form_and_in_its_refusals() {
    let app = TestApp::start().await;
    let event = app.event(json!({"language": "es"})).await;
    let ines = event.rsvp("Ines", "").await;

    for (request, words) in [
        (get(&event.url()), "¿Vienes?"),
        (get(&ines.url), "Tienes tu plaza"),
        (event.submit(&fields("attending=yes")), "Escribe tu nombre."),
        (post(&format!("{}/remove", ines.url)).form(&fields("person=x")), "No se ha podido leer"),
    ] {
        assert!(!varies(&speaking("de", request).await.says(words)), "{words}");
    }
}

#[tokio::test]
async fn refusals_and_stored_answers_have_local_numbers_and_dates() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": questions()})).await;
    let send = |typed: &str| speaking("de", event.submit(&fields(&format!("name=Ines&attending=yes&{typed}"))));

    let refused = send("weight=0,2&born=1.3.2014").await.expect(422).says("6. Mai 2131, 16:00–17:00 Uhr");
    refused.says("Gib mindestens 0,5 ein.").says("Gib den 1. Januar 2015 oder ein späteres Datum ein.");
    let ines = event.guest(send("weight=2,5&born=1.3.2015&shift=2131-05-06_1600-1700").await.expect(303));

    speaking("de", get(&ines.url)).await.says("2,5").says("1. März 2015").says("6. Mai 2131, 16:00").lacks("May");
    let answers = ines.stored().await["answers"].clone();
    assert_eq!((&answers["weight"], &answers["born"]), (&json!(2.5), &json!("2015-03-01")));
}

#[tokio::test]
async fn arabic_digits_are_digits() {
    let app = TestApp::start().await;
    let kinds = ["number", "date", "time", "phone"].map(|kind| json!({"key": kind, "kind": kind, "label": kind}));
    let event = app.event(json!({"questions": kinds})).await;

    let layla = event.rsvp("ليلى", "number=٢٫٥&date=٢٠١٥-٠٣-٠١&time=١٨:٣٠&phone=۰۱۰۰ ۱۲۳ ۴۵۶۷").await;

    let expected = json!({"number": 2.5, "date": "2015-03-01", "time": "18:30", "phone": "01001234567"});
    assert_eq!(layla.stored().await["answers"], expected);
}

#[tokio::test]
async fn hosts_pages_and_json_stay_english_but_printed_cards_are_for_guests() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({"language": "de"})).await, app.host().await);
    crate::mail::support::list(&event, &["ines"]).await;

    speaking("ar", host.get(&event.host_path(""))).await.says("6 May 2131").lacks(r#"dir="rtl""#);
    speaking("ar", host.get("/host/forms/999")).await.expect(404).says("Nothing here");
    assert_eq!(speaking("ar", event.send("attending=yes")).await.problem("name"), "Enter your name.");
    host.get(&event.host_path("/guests/cards")).await.says("6. Mai 2131").says("Zum Antworten scannen");
}
