//! A form's questions, with what is worked out from them once.

use std::collections::HashMap;

use super::check::check_all;
use super::{Kind, Question};
use crate::Result;

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Definition {
    questions: Vec<Question>,
    positions: HashMap<String, usize>,
    /// For each question, the page that holds it. A page break belongs to the page that it starts.
    pages: Vec<usize>,
    follows_attending: Vec<bool>,
    /// The positions of the questions whose options have places.
    with_places: Vec<usize>,
}

impl Definition {
    /// Sanitizes and checks a host's questions. Problems are named `questions.KEY`.
    pub fn check(questions: Vec<Question>, is_rsvp: bool) -> Result<Self> {
        Ok(Self::stored(check_all(questions, is_rsvp)?))
    }

    /// For questions that were checked before they were stored.
    pub fn stored(questions: Vec<Question>) -> Self {
        let mut definition = Self::default();
        let (mut page, mut page_follows) = (0, false);
        for (position, question) in questions.iter().enumerate() {
            let follows = question.show_if.iter().flat_map(|condition| condition.tests()).any(|test| {
                test.question == "attending"
                    || definition
                        .positions
                        .get(&test.question)
                        .is_some_and(|&earlier| definition.follows_attending[earlier])
            });
            if question.kind == Kind::PageBreak {
                (page, page_follows) = (page + 1, follows);
            }
            if question.has_places() {
                definition.with_places.push(position);
            }
            definition.pages.push(page);
            definition.follows_attending.push(follows || page_follows);
            definition.positions.insert(question.key.clone(), position);
        }
        Self { questions, ..definition }
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        self.positions.get(key).copied()
    }

    pub fn question(&self, key: &str) -> Option<&Question> {
        self.position(key).map(|position| &self.questions[position])
    }

    pub fn page_of(&self, position: usize) -> usize {
        self.pages[position]
    }

    /// The built-in fields are on the first page.
    pub fn page_of_field(&self, field: &str) -> usize {
        self.position(field.split('.').next().unwrap_or_default()).map_or(0, |position| self.pages[position])
    }

    pub fn page_count(&self) -> usize {
        self.pages.last().map_or(1, |last| last + 1)
    }

    /// Whether the host's own conditions settle if someone who declines is asked this.
    pub fn follows_attending(&self, position: usize) -> bool {
        self.follows_attending[position]
    }

    pub fn with_places(&self) -> impl Iterator<Item = &Question> {
        self.with_places.iter().map(|&position| &self.questions[position])
    }

    pub fn takes_files(&self) -> bool {
        self.questions.iter().any(|question| question.kind == Kind::File)
    }
}
