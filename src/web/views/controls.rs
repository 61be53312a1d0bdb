//! Labelled inputs for hosts' forms, filled in and marked from what was sent.

use askama::Template;
use askama::filters::HtmlSafe;

use super::challenge::ChallengePanel;
use crate::Error;
use crate::challenge::Challenge;
use crate::error::Problems;
use crate::fields::Fields;
use crate::words::Words;

#[derive(Default)]
pub struct Controls {
    pub fields: Fields,
    pub problems: Problems,
    pub words: &'static Words,
    pub challenge: Option<Challenge>,
}

#[derive(Template)]
#[template(path = "parts/control.html")]
pub struct Control<'a> {
    controls: &'a Controls,
    /// An input's type, or `textarea` or `select`.
    kind: &'a str,
    name: &'a str,
    label: &'a str,
    hint: &'a str,
    autocomplete: &'a str,
    options: Vec<(String, String)>,
}

#[derive(Template)]
#[template(path = "parts/problems.html")]
pub struct ProblemList {
    pub title: String,
    /// The id of the field, if there is one, and the message.
    pub items: Vec<(String, String)>,
    pub challenge: Option<ChallengePanel>,
}

impl HtmlSafe for Control<'_> {}
impl HtmlSafe for ProblemList {}

impl Controls {
    pub fn of(fields: Fields) -> Self {
        Self { fields, ..Self::default() }
    }

    pub fn refused(fields: Fields, error: &Error) -> Self {
        Self { fields, problems: error.problems(), challenge: error.challenge().cloned(), ..Self::default() }
    }

    pub fn input<'a>(&'a self, kind: &'a str, name: &'a str, label: &'a str) -> Control<'a> {
        Control { controls: self, kind, name, label, hint: "", autocomplete: "off", options: Vec::new() }
    }

    pub fn select<'a>(&'a self, name: &'a str, label: &'a str, options: Vec<(String, String)>) -> Control<'a> {
        Control { options, ..self.input("select", name, label) }
    }

    pub fn summary(&self) -> ProblemList {
        let anchor =
            |field: &str| if field.is_empty() || field.contains('.') { String::new() } else { format!("c-{field}") };
        let items = self.problems.0.iter().map(|(field, message)| (anchor(field), self.words.say(message))).collect();
        let challenge = self.challenge.as_ref().map(|challenge| ChallengePanel::new(challenge, self.words));
        ProblemList { title: self.words.get("not-gone-through"), items, challenge }
    }

    /// Whether a folded section holds something that the host should see.
    pub fn uses_any(&self, names: &str) -> bool {
        names.split(' ').any(|name| self.fields.has(name) || self.problems.get(name).is_some())
    }
}

impl<'a> Control<'a> {
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn autocomplete(self, autocomplete: &'a str) -> Self {
        Self { autocomplete, ..self }
    }

    fn value(&self) -> &str {
        if self.kind == "password" { "" } else { self.controls.fields.one(self.name) }
    }

    fn error(&self) -> Option<String> {
        self.controls.problems.get(self.name).map(|message| self.controls.words.say(message))
    }
}
