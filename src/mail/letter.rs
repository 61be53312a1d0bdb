//! What a mail says. Every part is plain text, and is escaped where it is written out.

use askama::Template;

use crate::email::EmailAddress;
use crate::words::{Language, Words};

#[derive(Debug, Default, Clone, Template)]
#[template(path = "mail/letter.html")]
pub struct Letter {
    pub language: Language,
    pub organization: String,
    pub subject: String,
    pub heading: String,
    /// Each may hold line feeds.
    pub paragraphs: Vec<String>,
    /// Label and value.
    pub facts: Vec<(String, String)>,
    pub code: Option<String>,
    pub ticket: Option<Ticket>,
    /// Label and URL. The first is the main one.
    pub buttons: Vec<(String, String)>,
    /// Label and URL, in small print.
    pub links: Vec<(String, String)>,
    /// Label and URL. The URL must also take the one-click POST of RFC 8058.
    pub unsubscribe: Option<(String, String)>,
    /// An iCalendar file to attach.
    pub calendar: Option<String>,
    /// Of other events. Each is a file of its own, since a request may hold only one.
    pub more_calendars: Vec<String>,
    pub reply_to: Option<EmailAddress>,
}

/// Shown as a picture inside the HTML part. The text part has the link to the page that shows it.
#[derive(Debug, Clone)]
pub struct Ticket {
    /// What the QR code holds.
    pub code: String,
    pub heading: String,
    pub note: String,
    /// For readers who cannot see the picture.
    pub description: String,
}

impl Ticket {
    /// Some mail programs keep pictures by this name across messages, so each ticket has its own.
    pub(super) fn content_id(&self) -> String {
        format!("{}@ticket", crate::tokens::hash(&self.code))
    }
}

impl Letter {
    /// The letter without markup. A URL stands alone on its line, so that no punctuation sticks to it.
    pub fn text(&self) -> String {
        let words = Words::of(self.language);
        let facts: Vec<_> = self.facts.iter().map(|(label, value)| words.labelled(label, value)).collect();
        let links = self.buttons.iter().chain(&self.links).chain(&self.unsubscribe);
        let mut blocks = vec![self.heading.clone()];
        blocks.extend(self.paragraphs.iter().cloned());
        blocks.extend(self.code.clone());
        blocks.push(facts.join("\n"));
        blocks.extend(links.map(|(label, url)| format!("{label}\n{url}")));
        blocks.push(self.organization.clone());
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_is_in_the_text_as_typed_and_in_the_html_escaped() {
        let word = |number: u8| format!("\"<{number}>");
        let letter = Letter {
            organization: word(0),
            heading: word(1),
            paragraphs: vec![word(2)],
            facts: vec![(word(3), word(4))],
            code: Some(word(5)),
            buttons: vec![(word(6), word(7))],
            links: vec![(word(8), word(9))],
            unsubscribe: Some((word(10), word(11))),
            ..Letter::default()
        };
        let (text, html) = (letter.text(), letter.render().unwrap());
        for number in 0..12 {
            assert!(text.contains(&word(number)), "{number}");
            assert!(html.contains(&format!("&#34;&#60;{number}&#62;")) && !html.contains(&word(number)), "{number}");
        }
    }
}
