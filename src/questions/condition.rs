//! Conditions on earlier answers. `static/scripts/conditions.js` mirrors these rules for comfort; the server decides.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Answer;
use super::kinds::choice;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(untagged)]
#[serde(
    expecting = r#"a condition is {"question": KEY, "is": VALUE}, or with is_not, answered, greater or less; or {"all": [...]} or {"any": [...]} of those"#
)]
pub enum Condition {
    All { all: Vec<Test> },
    Any { any: Vec<Test> },
    One(Test),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Test {
    /// The key of an earlier question, or `attending`.
    pub question: String,
    #[serde(flatten)]
    pub comparison: Comparison,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    Is(Literal),
    /// Holds too when there is no answer.
    IsNot(Literal),
    Answered(bool),
    Greater(Literal),
    Less(Literal),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(untagged, expecting = "expected a number or a text")]
pub enum Literal {
    #[schema(value_type = f64)]
    Number(serde_json::Number),
    Text(String),
}

impl Condition {
    pub fn tests(&self) -> &[Test] {
        match self {
            Self::All { all: tests } | Self::Any { any: tests } => tests,
            Self::One(test) => std::slice::from_ref(test),
        }
    }

    pub fn tests_mut(&mut self) -> &mut [Test] {
        match self {
            Self::All { all: tests } | Self::Any { any: tests } => tests,
            Self::One(test) => std::slice::from_mut(test),
        }
    }

    pub fn is_any(&self) -> bool {
        matches!(self, Self::Any { .. })
    }

    pub fn holds(&self, passes: impl FnMut(&Test) -> bool) -> bool {
        if self.is_any() { self.tests().iter().any(passes) } else { self.tests().iter().all(passes) }
    }
}

impl Comparison {
    pub fn passes(&self, answer: Option<&Answer>) -> bool {
        match self {
            Self::Is(value) => answer.is_some_and(|answer| value.matches(answer)),
            Self::IsNot(value) => !answer.is_some_and(|answer| value.matches(answer)),
            Self::Answered(expected) => answer.is_some() == *expected,
            Self::Greater(value) => answer.and_then(|answer| value.order_of(answer)) == Some(Ordering::Greater),
            Self::Less(value) => answer.and_then(|answer| value.order_of(answer)) == Some(Ordering::Less),
        }
    }

    /// Its name in the builder and in filters.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Is(_) => "is",
            Self::IsNot(_) => "is_not",
            Self::Answered(true) => "answered",
            Self::Answered(false) => "unanswered",
            Self::Greater(_) => "greater",
            Self::Less(_) => "less",
        }
    }

    pub fn named(name: &str, value: &str) -> Option<Self> {
        let value = || Literal::Text(value.to_string());
        let all = [
            Self::Is(value()),
            Self::IsNot(value()),
            Self::Answered(true),
            Self::Answered(false),
            Self::Greater(value()),
            Self::Less(value()),
        ];
        all.into_iter().find(|comparison| comparison.name() == name)
    }

    pub fn value(&self) -> Option<&Literal> {
        match self {
            Self::Is(value) | Self::IsNot(value) | Self::Greater(value) | Self::Less(value) => Some(value),
            Self::Answered(_) => None,
        }
    }

    pub fn value_mut(&mut self) -> Option<&mut Literal> {
        match self {
            Self::Is(value) | Self::IsNot(value) | Self::Greater(value) | Self::Less(value) => Some(value),
            Self::Answered(_) => None,
        }
    }
}

impl Literal {
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { number.as_f64() } else { None }
    }

    /// As a host would type it, so that it reads back the same.
    pub fn typed(&self) -> String {
        if let Self::Number(number) = self { super::kinds::number::unambiguous(number) } else { self.to_string() }
    }

    fn matches(&self, answer: &Answer) -> bool {
        let Self::Text(expected) = self else { return self.order_of(answer) == Some(Ordering::Equal) };
        let is_expected = |given: &String| given == expected || given.to_lowercase() == expected.to_lowercase();
        answer
            .choices()
            .iter()
            .any(|given| is_expected(given) || (expected == choice::OTHER && choice::other_text(given).is_some()))
    }

    /// Dates and times are stored so that they sort as text.
    fn order_of(&self, answer: &Answer) -> Option<Ordering> {
        match (answer, self) {
            (Answer::Text(given), Self::Text(bound)) => Some(given.cmp(bound)),
            _ => answer.number()?.partial_cmp(&self.number()?),
        }
    }
}

impl std::fmt::Display for Literal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}
