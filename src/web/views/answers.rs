//! A reply's answers, in the words in which they were asked.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::questions::{Answers, History, Reply, VersionId};
use crate::words::Words;

#[derive(Template)]
#[template(path = "parts/answers.html")]
pub struct AnswerList {
    lines: Vec<Line>,
}

struct Line {
    label: String,
    whose: String,
    text: String,
    href: Option<String>,
}

impl HtmlSafe for AnswerList {}

impl AnswerList {
    /// What the guest said, without hosts' notes. Files are linked under `path`.
    pub fn of(history: &History, version: VersionId, reply: &Reply, path: &str, words: &Words) -> Self {
        let is_alone = reply.people.len() == 1;
        let personal = reply.people.iter().map(|person| (if is_alone { "" } else { &*person.name }, &person.answers));
        let sets: Vec<(&str, &Answers)> = [("", &reply.answers)].into_iter().chain(personal).collect();
        let mut lines = Vec::new();
        for column in history.columns() {
            let Some(asked) = history.asked(version, column.key()).find(|question| !question.host_only) else {
                continue;
            };
            lines.extend(sets.iter().filter_map(|(whose, answers)| {
                let answer = answers.get(column.key())?;
                let href = answer.attachment().map(|attachment| format!("{path}/files/{}", attachment.file));
                Some(Line {
                    label: asked.label.clone(),
                    whose: whose.to_string(),
                    text: history.show(version, column.key(), answer, words),
                    href,
                })
            }));
        }
        Self { lines }
    }
}
