//! What a guest said, once it is checked.

use serde::{Deserialize, Serialize};

use super::{Answer, Answers, Attachment, Choice, Kind, Question};
use crate::email::EmailAddress;

/// The cap on a reply's answers, in bytes of compact JSON.
pub const ANSWER_BUDGET: usize = 65_536;

named!(Attending { Yes = "yes", Maybe = "maybe", No = "no" });

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Empty on an anonymous form.
    pub name: String,
    pub email: Option<EmailAddress>,
    /// The guest, or the members of their household, and then any plus-ones.
    pub people: Vec<Person>,
    pub answers: Answers,
    /// Answers to host-only questions.
    pub notes: Answers,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Unique within the response, and never given to another person.
    pub id: u32,
    pub name: String,
    pub coming: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub plus_one: bool,
    #[serde(default, skip_serializing_if = "Answers::is_empty")]
    pub answers: Answers,
    #[serde(default, skip_serializing_if = "Answers::is_empty")]
    pub notes: Answers,
}

/// A reply that obeys its form and the size budgets. Only the engine makes one.
#[derive(Debug, Clone, PartialEq)]
pub struct Sanitized {
    pub(super) reply: Reply,
    pub(super) attending: Attending,
}

impl Sanitized {
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    pub fn into_parts(self) -> (Reply, Attending) {
        (self.reply, self.attending)
    }
}

impl Reply {
    pub fn coming(&self) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(|person| person.coming)
    }

    /// Those who come with the person who replied.
    pub fn companions(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().skip(1).filter(|person| person.coming)
    }

    pub fn plus_ones(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.plus_one)
    }

    /// How many people it speaks for: those coming or, if nobody is, those who were asked.
    pub fn party(&self) -> i64 {
        match self.coming().count() {
            0 => (self.people.len() - self.plus_ones().count()) as i64,
            coming => coming as i64,
        }
    }

    /// The answer given for the whole reply.
    pub fn answer(&self, key: &str) -> Option<&Answer> {
        self.answers.get(key).or_else(|| self.notes.get(key))
    }

    /// Every answer of the guest's, for the whole reply and for each person.
    pub fn all_answers(&self) -> impl Iterator<Item = (&String, &Answer)> {
        self.answers.iter().chain(self.people.iter().flat_map(|person| &person.answers))
    }

    pub fn attachments(&self) -> impl Iterator<Item = (&String, &Attachment)> {
        self.all_answers().filter_map(|(key, answer)| Some((key, answer.attachment()?)))
    }

    /// The size that counts against [`ANSWER_BUDGET`].
    pub fn answer_bytes(&self) -> usize {
        let personal = self.people.iter().map(|person| &person.answers).filter(|answers| !answers.is_empty());
        personal
            .chain([&self.answers])
            .map(|answers| serde_json::to_vec(answers).map_or(usize::MAX, |json| json.len()))
            .sum()
    }
}

impl Person {
    pub fn answer(&self, key: &str) -> Option<&Answer> {
        self.answers.get(key).or_else(|| self.notes.get(key))
    }
}

impl Attending {
    /// The built-in question, as conditions see it.
    pub fn question() -> Question {
        let option = |key: &str, label: &str| Choice { key: key.into(), label: label.into(), ..Choice::default() };
        let options = vec![option("yes", "Yes"), option("maybe", "Maybe"), option("no", "No")];
        Question { key: "attending".into(), kind: Kind::Radio, label: "Coming?".into(), options, ..Question::default() }
    }
}
