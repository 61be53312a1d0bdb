//! Mail keeps the language in which its reader replied.

use super::{speaking, visible};
use crate::mail::support::*;

async fn reply_in(language: &str, event: &Form, name: &str) -> Guest {
    event.guest(speaking(language, event.try_rsvp(name, &format!("email={name}@example.org"))).await.expect(201))
}

#[tokio::test]
async fn each_guest_hears_in_the_language_of_their_reply_whatever_the_host_does_later() {
    let office = Office::start().await;
    let event = office.event(json!({})).await;
    reply_in("de", &event, "ines").await;
    reply_in("fr", &event, "zoe").await;
    let confirmation = office.smtp.mail("ines", 1).await.says("6. Mai 2131").says("18:00 Uhr, Ortszeit Wien");
    assert_eq!(confirmation.subject(), "Du bist dabei: Spring supper");
    confirmation.says("Google Kalender").says("Deine Antwort ansehen").lacks("your");
    office.smtp.mail("zoe", 1).await;

    event.patch(json!({"language": "es", "cancelled": true})).await;

    let cancelled = office.smtp.mail("ines", 2).await.says("Abbestellen");
    assert_eq!(cancelled.subject(), "Abgesagt: Spring supper");
    assert_eq!(office.smtp.mail("zoe", 2).await.subject(), "Annulé\u{a0}: Spring supper");
    speaking("de", get(&cancelled.link("/u/"))).await.says("Post von uns").says("an ines@example.org schicken?");
}

#[tokio::test]
async fn an_arabic_mail_runs_from_right_to_left() {
    let office = Office::start().await;
    reply_in("ar", &office.event(json!({})).await, "layla").await;

    let mail = office.smtp.mail("layla", 1).await;

    assert_eq!(mail.subject(), "تأكّد حضورك: Spring supper");
    assert!(mail.raw.contains("Content-Language: ar") && mail.html().contains(r#"<html lang="ar" dir="rtl">"#));
    assert!(visible(&mail.text()).contains("6:00 م بتوقيت فيينا"), "{}", mail.text());
}

#[tokio::test]
async fn an_invitation_is_in_the_forms_language() {
    let office = Office::start().await;
    let event = office.event(json!({"language": "pt"})).await;

    invite_crowd(&event, 1).await;

    let mail = office.smtp.mail("guest01", 1).await.says("Olá, guest01!").says("6 de maio de 2131");
    assert_eq!(mail.subject(), "Um convite para você: Spring supper");
}

#[tokio::test]
async fn a_code_comes_in_the_language_of_the_page_and_can_be_typed_in_its_digits() {
    let office = Office::start().await;
    let event = office.event(json!({"access": "verified", "language": "ar"})).await;
    ask(&event, "verify", "email=layla@example.org").await.expect(200);

    let mail = office.smtp.mail("layla", 1).await;
    let code = mail.subject().strip_prefix("رمزك هو ").unwrap().to_string();

    get(&mail.link("/v/")).await.says("تأكيد عنواني");
    let typed: String =
        code.chars().map(|digit| char::from_u32('٠' as u32 + digit.to_digit(10).unwrap()).unwrap()).collect();
    ask(&event, "verify", &format!("email=layla@example.org&code={typed}")).await.expect(303);
}
