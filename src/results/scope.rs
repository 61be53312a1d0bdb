//! A chosen part of a form's replies: which people, and which columns.

use serde::{Deserialize, Serialize};

use super::{Filter, Results};
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::{Form, Status};
use crate::questions::{Column, Kind, Question, Test};
use crate::{Error, Result};

/// The default lets nothing through.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    /// The keys of questions, and the three below, which no question can have.
    pub columns: Vec<String>,
    pub statuses: Vec<Status>,
    /// A person must pass them all.
    pub tests: Vec<Test>,
}

impl Scope {
    pub const NAME: &str = "name";
    pub const EMAIL: &str = "email";
    pub const STATUS: &str = "attending";

    /// These columns of everyone who is going.
    pub fn going(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let columns = columns.into_iter().map(Into::into).collect();
        Self { columns, statuses: vec![Status::Going], tests: Vec::new() }
    }

    /// Reads each `column`, each `status`, and each `answer` as the table's filter spells it.
    pub fn read(results: &Results, fields: &Fields) -> Result<Self> {
        let mut problems = Problems::default();
        let offered = results.offered_columns();
        if !fields.all("column").iter().all(|key| offered.iter().any(|(known, _)| known == key)) {
            problems.add("column", "The questions have changed. Look over the columns, and save again.");
        }
        let columns = offered.into_iter().map(|(key, _)| key).filter(|key| fields.includes("column", key));
        let statuses: Vec<_> =
            Status::ALL.iter().copied().filter(|status| fields.includes("status", status.name())).collect();
        if statuses.is_empty() {
            problems.add("status", "Choose who is on the list.");
        }
        let spelled = fields.all("answer").iter().map(|answer| ("answer", answer)).collect();
        let tests = Filter::read(results, &spelled).map(|filter| filter.tests).ok();
        let tests = tests.filter(|tests| tests.iter().all(|test| fits(results, test)));
        let tests = problems.check("answer", tests.ok_or("That filter does not fit the questions. Choose another."));
        problems.or(Self { columns: columns.map(Into::into).collect(), statuses, tests: tests.unwrap_or_default() })
    }

    /// The fields that `read` takes.
    pub fn to_fields(&self, results: &Results) -> Fields {
        let mut fields = Filter { tests: self.tests.clone(), ..Filter::all(results) }.to_query();
        self.columns.iter().for_each(|key| fields.add("column", key));
        self.statuses.iter().for_each(|status| fields.add("status", status.name()));
        fields
    }

    pub fn shows(&self, key: &str) -> bool {
        self.columns.iter().any(|column| column == key)
    }

    /// Whether one of its columns gets no new answers.
    pub fn is_outdated(&self, form: &Form) -> bool {
        let mut questions =
            self.columns.iter().filter(|key| ![Self::NAME, Self::EMAIL, Self::STATUS].contains(&key.as_str()));
        questions.any(|key| !form.definition.question(key).is_some_and(can_be_shown))
    }

    /// Fails closed. Once nobody is asked a question, "is not" and "unanswered" would let everyone through.
    pub fn check(&self, results: &Results) -> Result<()> {
        if self.tests.iter().all(|test| fits(results, test)) {
            return Ok(());
        }
        Err(Error::conflict("The questions have changed, so this list is hidden until the host corrects its filter."))
    }
}

/// No test compares typed text, which a deleted reply does not leave behind to be counted by.
fn fits(results: &Results, test: &Test) -> bool {
    results.form.definition.question(&test.question).is_some_and(|question| {
        (question.kind.is_choice() || test.comparison.value().is_none()) && test.clone().fit_to(question).is_ok()
    })
}

/// Files stay with hosts.
pub(super) fn can_be_shown(question: &Question) -> bool {
    question.kind.is_asked() && question.kind != Kind::File
}

impl Results {
    /// Today's questions that a scope can show and filter by.
    pub fn offered_questions(&self) -> impl Iterator<Item = &Question> {
        self.form.definition.questions().iter().filter(|question| can_be_shown(question))
    }

    /// Those, and then the ones that are no longer asked.
    pub fn offered_answers(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|column| can_be_shown(&column.question))
    }

    /// The key and the heading of each column that a scope can show.
    pub fn offered_columns(&self) -> Vec<(&str, String)> {
        let (asks_name, is_event) = (self.form.asks_name(), self.form.is_event());
        let built_in =
            [(Scope::NAME, "Name", asks_name), (Scope::EMAIL, "Email", asks_name), (Scope::STATUS, "Status", is_event)];
        let built_in =
            built_in.into_iter().filter(|(.., applies)| *applies).map(|(key, heading, _)| (key, heading.to_string()));
        built_in.chain(self.offered_answers().map(|column| (column.key(), column.title()))).collect()
    }
}
