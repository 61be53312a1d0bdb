//! The kinds of question. Each has a file here, a template in `templates/kinds`, and an arm in the matches below.

pub mod address;
pub mod choice;
pub mod consent;
pub mod date;
mod email;
pub mod file;
pub mod number;
pub mod phone;
pub mod scale;
mod text;
pub mod time;
pub mod url;

use std::collections::HashMap;

use super::{Answer, Attachment, Literal, Question};
use crate::fields::Fields;
use crate::words::{Message, Words};

named!(Kind {
    ShortText = "short_text",
    LongText = "long_text",
    Radio = "radio",
    Checkboxes = "checkboxes",
    Select = "select",
    Email = "email",
    Phone = "phone",
    Url = "url",
    Number = "number",
    Date = "date",
    Time = "time",
    Scale = "scale",
    Address = "address",
    Consent = "consent",
    File = "file",
    Heading = "heading",
    Text = "text",
    PageBreak = "page_break",
});

/// What was sent for one question and one person.
pub struct Input<'a> {
    pub question: &'a Question,
    pub field: &'a str,
    pub fields: &'a Fields,
    pub files: &'a HashMap<String, Attachment>,
}

/// `None` is a question left blank.
pub type Read = Result<Option<Answer>, Message>;

impl Input<'_> {
    pub fn read(&self) -> Read {
        match self.question.kind {
            Kind::ShortText | Kind::LongText => text::read(self),
            Kind::Radio | Kind::Select => choice::read_one(self),
            Kind::Checkboxes => choice::read_many(self),
            Kind::Email => self.line(email::read),
            Kind::Phone => self.line(|typed| phone::parse(typed).map(Answer::Text)),
            Kind::Url => self.line(|typed| url::parse(typed).map(Answer::Text)),
            Kind::Number => self.line(|typed| number::read(self.question, typed)),
            Kind::Date => self.line(|typed| date::read(self.question, typed)),
            Kind::Time => self.line(time::read),
            Kind::Scale => self.line(|typed| scale::read(self.question, typed)),
            Kind::Address => address::read(self),
            Kind::Consent => consent::read(self),
            Kind::File => file::read(self),
            Kind::Heading | Kind::Text | Kind::PageBreak => Ok(None),
        }
    }

    fn line(&self, read: impl FnOnce(&str) -> Result<Answer, Message>) -> Read {
        let typed = crate::text::line(self.single()?);
        if typed.is_empty() { Ok(None) } else { read(&typed).map(Some) }
    }

    /// The field's one value. Keeping the first of several would lose the others in silence.
    fn single(&self) -> Result<&str, Message> {
        let mut values = self.fields.all(self.field).iter().filter(|value| !value.trim().is_empty());
        let first = values.next().map_or("", String::as_str);
        if values.all(|value| value == first) { Ok(first) } else { Err(say!("one-answer-only")) }
    }

    fn part(&self, part: &str) -> &str {
        self.fields.one(&format!("{}.{part}", self.field))
    }
}

impl Kind {
    /// Checks the settings that are particular to this kind.
    pub(super) fn check(self, question: &mut Question) -> Result<(), String> {
        for bound in [&mut question.min, &mut question.max].into_iter().flatten() {
            let kind = if self == Self::Date { self } else { Self::Number };
            *bound = kind.literal(bound).map_err(|cause| format!("Least and most: {cause}"))?;
        }
        if let (Some(min), Some(max)) = (&question.min, &question.max)
            && if self == Self::Date { min.to_string() > max.to_string() } else { min.number() > max.number() }
        {
            return Err("The least cannot be more than the most.".into());
        }
        match self {
            Self::ShortText | Self::LongText => text::check(question),
            Self::Radio | Self::Select | Self::Checkboxes => choice::check(question),
            Self::Scale => scale::check(question),
            _ => Ok(()),
        }
    }

    /// A host's value to compare with, in the form in which answers of this kind are stored.
    pub(super) fn literal(self, value: &Literal) -> Result<Literal, Message> {
        let typed = crate::text::line_within(&value.to_string(), 200)?;
        Ok(match self {
            Self::Number | Self::Scale if value.number().is_some() => value.clone(),
            Self::Number | Self::Scale => Literal::Number(number::parse(&typed, false)?),
            Self::Date => Literal::Text(date::parse(&typed)?.to_string()),
            Self::Time => Literal::Text(time::stored(time::parse(&typed)?)),
            _ if typed.is_empty() => return Err(say!("answer-required")),
            _ => Literal::Text(typed),
        })
    }

    /// A stored date, time or number as the reader's language writes it.
    pub fn in_words(self, stored: &str, words: &Words) -> String {
        let local = match self {
            Self::Date => stored.parse().ok().map(|date| words.date(date)),
            Self::Time => stored.parse().ok().map(|time| words.clock(time)),
            Self::Number => stored.parse().ok().map(|number| words.number(number)),
            _ => None,
        };
        local.unwrap_or_else(|| stored.into())
    }

    /// The names of the comparisons that conditions and filters can make.
    pub fn comparisons(self) -> &'static [&'static str] {
        match self {
            Self::Number | Self::Scale | Self::Date | Self::Time => {
                &["is", "is_not", "greater", "less", "answered", "unanswered"]
            }
            _ if self.is_choice() || self.is_text() => &["is", "is_not", "answered", "unanswered"],
            _ => &["answered", "unanswered"],
        }
    }

    pub fn is_asked(self) -> bool {
        !matches!(self, Self::Heading | Self::Text | Self::PageBreak)
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::Radio | Self::Select | Self::Checkboxes)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::ShortText | Self::LongText)
    }

    /// Whether it fits into a cell of the table of replies.
    pub fn can_be_host_only(self) -> bool {
        self.is_asked() && !matches!(self, Self::File | Self::Address)
    }

    pub fn has_bounds(self) -> bool {
        matches!(self, Self::Number | Self::Date | Self::Scale | Self::Checkboxes)
    }

    pub(super) fn missing(self) -> Message {
        match self {
            Self::Radio | Self::Select | Self::Scale => say!("choose-one"),
            Self::Checkboxes => say!("choose-at-least", min = 1_u32),
            Self::Consent => say!("consent-required"),
            Self::File => say!("file-required"),
            _ => say!("answer-required"),
        }
    }

    /// Its name in the builder.
    pub fn title(self) -> &'static str {
        match self {
            Self::ShortText => "Short text",
            Self::LongText => "Long text",
            Self::Radio => "One choice",
            Self::Checkboxes => "Checkboxes",
            Self::Select => "Dropdown",
            Self::Email => "Email",
            Self::Phone => "Phone",
            Self::Url => "Link",
            Self::Number => "Number",
            Self::Date => "Date",
            Self::Time => "Time",
            Self::Scale => "Scale",
            Self::Address => "Address",
            Self::Consent => "Consent",
            Self::File => "File upload",
            Self::Heading => "Heading",
            Self::Text => "Explanation",
            Self::PageBreak => "Page break",
        }
    }
}

impl Question {
    /// An answer in words, a line for each tick. `label` finds the label of an option.
    pub fn describe<L: Into<String>>(
        &self,
        answer: &Answer,
        words: &Words,
        label: impl Fn(&str) -> Option<L>,
    ) -> String {
        match answer {
            Answer::Text(text) if !self.kind.is_choice() => text.clone(),
            Answer::Text(_) | Answer::List(_) => choice::describe(answer, words, label),
            Answer::Number(number) => number.to_string(),
            Answer::Consent(_) => words.get("consent-given"),
            Answer::File(attachment) => attachment.name.clone(),
            Answer::Address(parts) => address::describe(parts),
        }
    }

    /// Writes an answer back as the fields that would give it.
    pub fn fill(&self, answer: &Answer, field: &str, fields: &mut Fields) {
        match answer {
            Answer::Text(text) if !self.kind.is_choice() => fields.add(field, text),
            Answer::Text(_) | Answer::List(_) => choice::fill(self, answer, field, fields),
            Answer::Number(number) => fields.add(field, number::unambiguous(number)),
            Answer::Consent(_) => fields.add(field, "yes"),
            Answer::File(attachment) => fields.add(field, &attachment.file),
            Answer::Address(parts) => parts.iter().for_each(|(part, text)| fields.add(format!("{field}.{part}"), text)),
        }
    }
}
