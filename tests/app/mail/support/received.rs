//! A mail as it arrived, read by another library than the one that wrote it.

use mail_parser::{Message, MessageParser, MimeHeaders};

#[derive(Debug, Clone)]
pub struct Mail {
    /// The envelope's recipient.
    pub to: String,
    pub raw: String,
}

impl Mail {
    pub fn parsed(&self) -> Message<'_> {
        MessageParser::default().parse(&self.raw).unwrap()
    }

    pub fn subject(&self) -> String {
        self.parsed().subject().unwrap().into()
    }

    /// As it was sent, or empty.
    pub fn header(&self, name: &'static str) -> String {
        self.parsed().header_raw(name).unwrap_or_default().trim().into()
    }

    /// The name and address of each mailbox in `From`.
    pub fn senders(&self) -> Vec<(String, String)> {
        let parsed = self.parsed();
        let mailboxes = parsed.from().unwrap().iter();
        mailboxes.map(|from| (from.name().unwrap_or_default().into(), from.address().unwrap().into())).collect()
    }

    pub fn text(&self) -> String {
        self.part("plain").expect("a text part")
    }

    pub fn html(&self) -> String {
        self.part("html").expect("an HTML part")
    }

    /// The decoded part of the type `text/SUBTYPE`.
    pub fn part(&self, subtype: &str) -> Option<String> {
        let parsed = self.parsed();
        let part = parsed.parts.iter().find(|part| part.is_content_type("text", subtype))?;
        Some(part.text_contents()?.replace("\r\n", "\n"))
    }

    pub fn links(&self) -> Vec<String> {
        self.text().lines().filter(|line| line.starts_with("http")).map(String::from).collect()
    }

    /// The first link that contains `part`, which the HTML must have too.
    #[track_caller]
    pub fn link(&self, part: &str) -> String {
        let link = self.links().into_iter().find(|link| link.contains(part));
        let link = link.unwrap_or_else(|| panic!("no link to {part}: {}", self.text()));
        assert!(self.html().contains(&format!("href=\"{}\"", link.replace('&', "&#38;"))), "{}", self.html());
        link
    }

    #[track_caller]
    pub fn code(&self) -> String {
        let text = self.text();
        let code = text.lines().find(|line| line.len() == 6 && line.bytes().all(|byte| byte.is_ascii_digit()));
        code.unwrap_or_else(|| panic!("no code: {text}")).into()
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text().contains(words), "the mail should say {words:?}: {}", self.text());
        self
    }

    /// Asserts that `text` is in no header and no part, however encoded.
    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        let calendar = self.part("calendar").unwrap_or_default().replace("\n ", "");
        let all = [self.subject(), self.text(), calendar, self.html(), format!("{:?}", self.parsed().headers())];
        assert!(!all.iter().any(|part| part.contains(text)), "the mail should not hold {text:?}: {}", all.join("\n"));
        self
    }
}
