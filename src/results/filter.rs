//! Which responses a host is looking at, as the table, the exports and the API take it from a query string.

use super::{Results, attendees};
use crate::fields::Fields;
use crate::forms::Status;
use crate::questions::{Comparison, Person, Test};
use crate::responses::selection::Selection;
use crate::responses::{Attendance, Response};
use crate::{Error, Result, text};

#[derive(Debug, Clone)]
pub struct Filter {
    pub selection: Selection,
    /// One person of the response must pass them all.
    pub tests: Vec<Test>,
}

impl Filter {
    /// Every field that `to_query` writes.
    pub const FIELDS: [&str; 4] = ["q", "status", "attendance", "answer"];

    pub fn all(results: &Results) -> Self {
        Self { selection: Selection::all(results.form.id), tests: Vec::new() }
    }

    /// Reads `q`, `status`, `attendance` and each `answer=KEY:COMPARISON:VALUE`.
    /// An `answer` with no value takes the field `value`.
    pub fn read(results: &Results, query: &Fields) -> Result<Self> {
        let status = read_name(query, "status", Status::named, "There is no such status.")?;
        let attendance =
            read_name(query, "attendance", Attendance::named, "Set attendance to arrived, no_show or missing.")?;
        let search = text::line_within(query.one("q"), 200).map_err(|cause| Error::invalid("q", cause))?;
        let answers = query.all("answer").iter().filter(|answer| !answer.is_empty());
        let tests = answers.map(|answer| {
            read_test(results, answer, query.one("value")).map_err(|cause| Error::invalid("answer", cause))
        });
        Ok(Self {
            selection: Selection { form: results.form.id, status, attendance, search },
            tests: tests.collect::<Result<_>>()?,
        })
    }

    /// The query string that `read` takes.
    pub fn to_query(&self) -> Fields {
        let mut query: Fields = self.tests.iter().map(|test| ("answer", Self::spell(test))).collect();
        self.selection.status.inspect(|status| query.add("status", status.name()));
        self.selection.attendance.inspect(|attendance| query.add("attendance", attendance.name()));
        if !self.selection.search.is_empty() {
            query.add("q", &self.selection.search);
        }
        query
    }

    fn spell(test: &Test) -> String {
        let value = test.comparison.value().map(|value| format!(":{}", value.typed())).unwrap_or_default();
        format!("{}:{}{value}", test.question, test.comparison.name())
    }

    pub fn is_all(&self) -> bool {
        self.selection.is_all() && self.tests.is_empty()
    }

    pub fn matches(&self, response: &Response) -> bool {
        attendees(response).any(|person| self.matches_person(response, person))
    }

    pub fn matches_person(&self, response: &Response, person: &Person) -> bool {
        let has_come = response.arrival(person).is_some();
        self.selection.attendance.is_none_or(|wanted| has_come == (wanted == Attendance::Arrived))
            && self.tests.iter().all(|test| {
                test.comparison.passes(person.answer(&test.question).or_else(|| response.reply.answer(&test.question)))
            })
    }
}

fn read_name<T>(query: &Fields, field: &str, named: fn(&str) -> Option<T>, refusal: &str) -> Result<Option<T>> {
    query
        .has(field)
        .then(|| named(query.one(field)).ok_or_else(|| Error::invalid(field, refusal.to_string())))
        .transpose()
}

fn read_test(results: &Results, spelled: &str, value: &str) -> Result<Test, String> {
    let mut parts = spelled.splitn(3, ':');
    let column = parts.next().and_then(|key| results.column(key));
    let comparison = Comparison::named(parts.next().unwrap_or_default(), parts.next().unwrap_or(value));
    let (column, comparison) =
        column.zip(comparison).ok_or("That filter names no question of this form. Write it as KEY:is:VALUE.")?;
    let mut test = Test { question: column.key().to_string(), comparison };
    test.fit_to(&column.with_every_option())?;
    Ok(test)
}
