//! A letter as MIME: text and HTML, with the ticket inside and the calendar file attached.

use askama::Template;
use lettre::message::header::{self, ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, Mailboxes, MultiPart, SinglePart};
use lettre::{Address, Message, address::Envelope};

use super::{Letter, Ticket};
use crate::email::EmailAddress;
use crate::qr::Qr;
use crate::{Error, Result, text};

pub(super) fn write(from: &Mailbox, to: &Address, key: &str, letter: &Letter) -> Result<Vec<u8>> {
    let key = key.replace(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c), "-");
    let mut builder = Message::builder()
        .envelope(Envelope::new(Some(from.email.clone()), vec![to.clone()]).map_err(Error::internal)?)
        .from(from.email.clone().into())
        .to(to.clone().into())
        // Some inboxes draw the marks of direction as boxes.
        .subject(text::line(&letter.subject.replace('\n', " ").replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "")))
        .message_id(Some(format!("<{key}@{}>", from.email.domain())))
        .raw_header(raw("Content-Language", letter.language.to_string()))
        .raw_header(raw("Auto-Submitted", "auto-generated".into()));
    // Any other address would need SMTPUTF8 of every server on the way.
    if let Some(reply_to) = letter.reply_to.as_ref().and_then(address).filter(|address| address.user().is_ascii()) {
        builder = builder.reply_to(reply_to.into());
    }
    if let Some((_, url)) = &letter.unsubscribe {
        builder = builder
            .raw_header(raw("List-Unsubscribe", format!("<{url}>")))
            .raw_header(raw("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
    }
    let (plain, html) =
        (MultiPart::alternative().singlepart(SinglePart::plain(letter.text())), SinglePart::html(letter.render()?));
    let mut body = match &letter.ticket {
        Some(ticket) => plain.multipart(MultiPart::related().singlepart(html).singlepart(picture(ticket)?)),
        None => plain.singlepart(html),
    };
    for (number, calendar) in letter.calendar.iter().chain(&letter.more_calendars).enumerate() {
        body = match number {
            0 => MultiPart::mixed().multipart(body).singlepart(attachment("event.ics".into(), calendar)?),
            _ => body.singlepart(attachment(format!("event-{}.ics", number + 1), calendar)?),
        };
    }
    let mut message = builder.multipart(body).map_err(Error::internal)?;
    // The name comes last, since the builder reads its own From header back and cannot read every name.
    let name = from.name.clone().or_else(|| Some(text::line(&letter.organization))).filter(|name| !name.is_empty());
    message.headers_mut().set(header::From::from(Mailboxes::from(Mailbox::new(name, from.email.clone()))));
    Ok(message.formatted())
}

/// With its domain in ASCII, which every server takes.
pub(super) fn address(email: &EmailAddress) -> Option<Address> {
    let (user, domain) = email.as_str().rsplit_once('@')?;
    Address::new(user, url::Host::parse(domain).ok()?.to_string()).ok()
}

fn raw(name: &'static str, value: String) -> HeaderValue {
    HeaderValue::new(HeaderName::new_from_ascii_str(name), value)
}

/// Mail programs block pictures from the web and drop SVG, but show a PNG that comes with the message.
fn picture(ticket: &Ticket) -> Result<SinglePart> {
    let kind = ContentType::parse("image/png").map_err(Error::internal)?;
    let part = Attachment::new_inline_with_name(ticket.content_id(), "ticket.png".into());
    Ok(part.body(Qr::of(&ticket.code)?.png(6)?, kind))
}

/// Mail programs ignore a calendar file whose method differs from that of its part.
fn attachment(name: String, calendar: &str) -> Result<SinglePart> {
    let method = calendar.lines().find_map(|line| line.strip_prefix("METHOD:"));
    let method = method.map(|method| format!("; method={method}")).unwrap_or_default();
    let kind = ContentType::parse(&format!("text/calendar; charset=utf-8{method}")).map_err(Error::internal)?;
    Ok(Attachment::new(name).body(calendar.to_string(), kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(to: &str, letter: &Letter) -> String {
        let to = address(&EmailAddress::stored(to.into())).unwrap();
        String::from_utf8(write(&"events@example.org".parse().unwrap(), &to, "key", letter).unwrap()).unwrap()
    }

    #[test]
    fn no_name_or_subject_adds_a_header_or_leaves_ascii() {
        for words in ["a\r\nBcc: omar@example.org", "St Mary's, Zürich", "\"A\" \\ <b@c.d>; (e", "ليلى 🎉", ""] {
            let letter = Letter { organization: words.into(), subject: words.into(), ..Letter::default() };
            let mail = written("ines@zürich.example", &letter);
            let (head, _) = mail.split_once("\r\n\r\n").unwrap();
            assert!(mail.is_ascii() && !head.contains("\nBcc") && head.contains("events@example.org"), "{mail}");
            assert!(head.contains("To: ines@xn--zrich-kva.example\r\n") && head.contains("<key@example.org>"));
        }
    }

    #[test]
    fn the_calendar_part_has_the_method_of_its_file() {
        let calendar = Some("BEGIN:VCALENDAR\r\nMETHOD:CANCEL\r\nEND:VCALENDAR\r\n".into());
        assert!(written("ines@example.org", &Letter { calendar, ..Letter::default() }).contains("method=CANCEL"));
    }
}
