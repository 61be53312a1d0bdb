//! Every version of a form that was answered, so that an answer is always shown in the words it was given in.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Answer, Choice, Definition, Question};
use crate::words::Words;

integer!(VersionId);

/// Oldest first. The last is the one that guests see.
#[derive(Debug, Clone)]
pub struct History(pub Vec<(VersionId, Arc<Definition>)>);

/// A question that is asked now, or once was.
#[derive(Debug, Clone)]
pub struct Column {
    /// As it was last asked.
    pub question: Question,
    pub is_retired: bool,
    /// Whether some version asked it of each person.
    pub per_person: bool,
    earlier_labels: Vec<String>,
    /// Options that it no longer has.
    pub retired_options: Vec<Choice>,
}

impl History {
    /// The question as it stood in `version`, or before that if it had been removed by then.
    pub fn asked<'a>(&'a self, version: VersionId, key: &'a str) -> impl Iterator<Item = &'a Question> {
        let (until, after) = self.0.split_at(self.0.partition_point(|(id, _)| *id <= version));
        until.iter().rev().chain(after).filter_map(move |(_, definition)| definition.question(key))
    }

    pub fn option_label<'a>(&'a self, version: VersionId, key: &'a str, option: &str) -> Option<&'a str> {
        self.option(version, key, option).map(|option| option.label.as_str())
    }

    fn option<'a>(&'a self, version: VersionId, key: &'a str, option: &str) -> Option<&'a Choice> {
        self.asked(version, key).find_map(|question| question.option(option))
    }

    pub fn describe(&self, version: VersionId, key: &str, answer: &Answer, words: &Words) -> String {
        let question = self.asked(version, key).next();
        question
            .map(|question| question.describe(answer, words, |option| self.option_label(version, key, option)))
            .unwrap_or_default()
    }

    /// As `describe`, but with dates, times and numbers for reading and not for a spreadsheet.
    pub fn show(&self, version: VersionId, key: &str, answer: &Answer, words: &Words) -> String {
        let Some(question) = self.asked(version, key).next() else { return String::new() };
        let label = |option: &str| Some(words.say(&self.option(version, key, option)?.wording()));
        question.kind.in_words(&question.describe(answer, words, label), words)
    }

    /// Today's questions in order, and then the removed ones.
    pub fn columns(&self) -> Vec<Column> {
        let mut columns: Vec<Column> = Vec::new();
        let mut positions = HashMap::new();
        for (age, (_, definition)) in self.0.iter().rev().enumerate() {
            for question in definition.questions().iter().filter(|question| question.kind.is_asked()) {
                let position = *positions.entry(&question.key).or_insert_with(|| {
                    columns.push(Column::of(question, age > 0));
                    columns.len() - 1
                });
                if age > 0 {
                    columns[position].include(question);
                }
            }
        }
        columns
    }
}

impl Column {
    fn of(question: &Question, is_retired: bool) -> Self {
        Self {
            question: question.clone(),
            is_retired,
            per_person: question.per_person,
            earlier_labels: Vec::new(),
            retired_options: Vec::new(),
        }
    }

    fn include(&mut self, earlier: &Question) {
        self.per_person |= earlier.per_person;
        if earlier.label != self.question.label && !self.earlier_labels.contains(&earlier.label) {
            self.earlier_labels.push(earlier.label.clone());
        }
        if earlier.options != self.question.options {
            let is_new = |option: &&Choice| !self.options().any(|known| known.key == option.key);
            let retired: Vec<_> = earlier.options.iter().filter(is_new).cloned().collect();
            self.retired_options.extend(retired);
        }
    }

    pub fn key(&self) -> &str {
        &self.question.key
    }

    pub fn options(&self) -> impl Iterator<Item = &Choice> {
        self.question.options.iter().chain(&self.retired_options)
    }

    /// The question with its removed options too, which filters can still name.
    pub fn with_every_option(&self) -> Question {
        Question { options: self.options().cloned().collect(), ..self.question.clone() }
    }

    /// Its title, which sets it apart from a successor once it is no longer asked.
    pub fn title(&self) -> String {
        let title = self.question.title();
        if self.is_retired { format!("{title} (earlier answers)") } else { title.into() }
    }

    /// Its label, and any other under which it was answered.
    pub fn heading(&self) -> String {
        match self.earlier_labels.as_slice() {
            [] => self.question.label.clone(),
            earlier => format!("{} (earlier: {})", self.question.label, earlier.join("; ")),
        }
    }
}
