//! The conversation with the mail server: encryption, login, timeouts, and whose fault a failure is.

use headcount::config::{Config, Settings};
use headcount::email::EmailAddress;
use headcount::mail::{Failure, Letter, Mailer};

use super::support::*;

const SECURITIES: [fn(openssl::ssl::SslAcceptor) -> Security; 2] = [Security::StartTls, Security::Implicit];

fn settings(url: String) -> Settings {
    Settings { smtp_url: Some(url), mail_from: Some("events@example.org".into()), ..Settings::default() }
}

fn mailer(settings: Settings) -> Mailer {
    Mailer::new(&Config::read(&settings).unwrap().mail.unwrap())
}

fn secured(security: Security, mood: Mood) -> (Smtp, Settings) {
    let (scheme, query) =
        if matches!(security, Security::Implicit(_)) { ("smtps", "") } else { ("smtp", "?tls=required") };
    let smtp = Smtp::secured(security, mood);
    let settings = settings(format!("{scheme}://ines:secret@{}{query}", smtp.address));
    (smtp, settings)
}

fn deliver(mailer: &mut Mailer, name: &str) -> Result<(), Failure> {
    let paragraphs = vec!["One\n.\n.two".into()];
    let letter = Letter { organization: "Choir".into(), paragraphs, ..Letter::default() };
    mailer.send(&EmailAddress::parse(&format!("{name}@example.org")).unwrap(), name, &letter)
}

#[test]
fn starttls_and_implicit_tls_log_in_and_deliver_with_a_private_authority() {
    let authority = Authority::new();
    for security in SECURITIES {
        let (smtp, settings) = secured(security(authority.server("127.0.0.1")), Mood::Up);

        deliver(&mut mailer(Settings { smtp_ca: Some(authority.path()), ..settings }), "omar").unwrap();

        smtp.inbox("omar").remove(0).says("One\n.\n.two");
        assert!(smtp.state().commands.contains(&"AUTH PLAIN AGluZXMAc2VjcmV0".into()));
    }
}

#[test]
fn a_server_that_cannot_prove_its_name_gets_neither_password_nor_mail() {
    let (trusted, unknown) = (Authority::new(), Authority::new());
    let impostors = SECURITIES.map(|security| [unknown.server("127.0.0.1"), trusted.server("127.0.0.2")].map(security));
    for security in impostors.into_iter().flatten().chain([Security::None]) {
        let (smtp, settings) = secured(security, Mood::Up);

        let sent = deliver(&mut mailer(Settings { smtp_ca: Some(trusted.path()), ..settings }), "omar");

        assert!(matches!(&sent, Err(Failure::Server(words)) if words.contains("certificate") || words.contains("TLS")));
        assert!(smtp.state().commands.iter().all(|command| command.starts_with("EHLO") || command == "STARTTLS"));
    }
}

#[test]
fn a_silent_server_times_out_at_every_step_and_is_used_again_once_back() {
    let authority = Authority::new();
    for security in SECURITIES {
        let (smtp, settings) = secured(security(authority.server("127.0.0.1")), Mood::Hung);
        let mut mailer =
            mailer(Settings { smtp_ca: Some(authority.path()), smtp_timeout: Some("1s".into()), ..settings });
        for mood in [Mood::Hung, Mood::Hung, Mood::Swallowing] {
            smtp.set(mood);
            assert_eq!(
                deliver(&mut mailer, "ines"),
                Err(Failure::Server("The mail server did not answer in time.".into()))
            );
        }

        smtp.set(Mood::Up);

        assert_eq!(deliver(&mut mailer, "omar"), Ok(()));
    }
}

#[test]
fn a_failure_has_the_servers_words_and_blames_the_recipient_only_when_it_is_theirs() {
    let (server, later, refused) = (Failure::Server as fn(_) -> _, Failure::Later, Failure::Refused);
    for (step, answer, failure) in [
        ("AUTH", "535 5.7.8 Wrong password", server),
        ("MAIL", "550 5.7.1 Not your domain", server),
        ("RCPT", "553 5.7.1 Sender address rejected: not owned by user", server),
        ("RCPT", "530 5.7.0 Log in first", server),
        ("RCPT", "421 4.3.2 Shutting down", server),
        ("RCPT", "450 4.2.0 Greylisted", later),
        (".", "451 4.3.0 Try again", later),
        ("RCPT", "550 5.1.1 No such user", refused),
        (".", "554 5.7.1 Looks like spam", refused),
    ] {
        let smtp = Smtp::new(Mood::Answering(step, answer));
        let sent = deliver(&mut mailer(settings(format!("smtp://ines:secret@{}", smtp.address))), "omar");
        assert_eq!(sent, Err(failure(answer.to_string())));
    }
}

#[test]
fn one_connection_outlasts_a_refusal_and_a_closed_one_is_replaced_unnoticed() {
    let smtp = Smtp::new(Mood::Answering("RCPT TO:<gone@", "550 5.1.1 No such user"));
    let mut mailer = mailer(settings(smtp.url()));
    assert_eq!(["ines", "gone", "omar"].map(|name| deliver(&mut mailer, name).is_ok()), [true, false, true]);
    assert_eq!(smtp.state().connections, 1);

    smtp.set(Mood::Up);

    assert_eq!(deliver(&mut mailer, "zoe"), Ok(()));
    assert_eq!((smtp.mails().len(), smtp.inbox("zoe")[0].header("Message-ID")), (3, "<zoe@example.org>".into()));
}

#[test]
fn an_address_that_the_server_cannot_spell_is_refused_alone() {
    let smtp = Smtp::new(Mood::Up);
    let mut mailer = mailer(settings(smtp.url()));

    assert!(matches!(deliver(&mut mailer, "zoë"), Err(Failure::Refused(_))));
    assert_eq!(deliver(&mut mailer, "zoe"), Ok(()));
}

#[test]
fn a_name_in_mail_from_stands_in_place_of_the_organizations() {
    let smtp = Smtp::new(Mood::Up);
    let mail_from = Some("Office, St Mary's <office@example.org>".into());

    deliver(&mut mailer(Settings { mail_from, ..settings(smtp.url()) }), "ines").unwrap();

    assert_eq!(smtp.mails()[0].senders(), [("Office, St Mary's".into(), "office@example.org".into())]);
}
