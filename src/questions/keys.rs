//! Keeps answers attached to the question that they answered, as a form changes.

use super::{Column, Definition, Kind, Question};
use crate::tokens;

/// The keys of a question and of the one that takes its place.
pub struct Succession {
    pub old: String,
    pub new: String,
}

impl Succession {
    /// Hosts' own notes do not stand in for what guests said.
    fn of(old: &Question, new: &Question) -> Option<Self> {
        (old.host_only || !new.host_only).then(|| Self { old: old.key.clone(), new: new.key.clone() })
    }
}

/// Gives a question or option that came with no key the key that it had before, going by its label.
/// One that is new gets a key that nothing has had, since a made-up one might be a removed question's.
pub fn inherit(questions: &mut [Question], earlier: &[Column]) {
    let mut used: Vec<_> = questions.iter().map(|question| question.key.clone()).collect();
    for question in questions.iter_mut().filter(|question| question.kind.is_asked()) {
        let known = earlier.iter().map(|column| (column.key(), column.question.label.as_str()));
        inherit_one(&mut question.key, &question.label, known, &mut used);
        let Some(column) = earlier.iter().find(|column| column.key() == question.key) else { continue };
        let mut used: Vec<_> = question.options.iter().map(|option| option.key.clone()).collect();
        for option in &mut question.options {
            inherit_one(
                &mut option.key,
                &option.label,
                column.options().map(|known| (&*known.key, &*known.label)),
                &mut used,
            );
        }
    }
}

fn inherit_one<'a>(
    key: &mut String,
    label: &str,
    mut known: impl Iterator<Item = (&'a str, &'a str)>,
    used: &mut Vec<String>,
) {
    if key.is_empty() {
        let same = known.find(|(key, known)| *known == label.trim() && !used.iter().any(|used| used == key));
        *key = same.map_or_else(|| fresh(&crate::text::slug(label, 40).replace('-', "_")), |(key, _)| key.to_string());
        used.push(key.clone());
    }
}

/// A question whose earlier answers no longer suit it becomes a new one, and they stay under the old.
/// A script names its keys itself, so `only_audience` renews just those that hosts' and guests' answers would share.
pub fn renew_changed(questions: &mut [Question], earlier: &[Column], only_audience: bool) -> Vec<Succession> {
    let mut successions = Vec::new();
    let family = |kind: Kind| {
        if kind.is_choice() {
            Kind::Radio
        } else if kind.is_text() {
            Kind::ShortText
        } else {
            kind
        }
    };
    for position in 0..questions.len() {
        let question = &questions[position];
        let Some(before) = earlier.iter().find(|column| column.key() == question.key).map(|column| &column.question)
        else {
            continue;
        };
        let has_other_shape = family(before.kind) != family(question.kind) || before.per_person != question.per_person;
        if before.host_only != question.host_only || (has_other_shape && !only_audience) {
            let new = fresh(&question.key.chars().take(40).collect::<String>());
            let tests = questions
                .iter_mut()
                .filter_map(|question| question.show_if.as_mut())
                .flat_map(|condition| condition.tests_mut());
            tests.filter(|test| test.question == before.key).for_each(|test| test.question = new.clone());
            questions[position].key = new;
            successions.extend(Succession::of(before, &questions[position]));
        }
    }
    successions
}

/// The questions that went, each with a new one that has the same label.
pub fn replaced(before: &Definition, after: &Definition) -> Vec<Succession> {
    let is_missing = |question: &Question, from: &Definition| {
        question.kind.is_asked() && !question.label.is_empty() && from.question(&question.key).is_none()
    };
    let added: Vec<_> = after.questions().iter().filter(|question| is_missing(question, before)).collect();
    let gone = before.questions().iter().filter(|question| is_missing(question, after));
    gone.filter_map(|old| Succession::of(old, added.iter().find(|new| new.label == old.label)?)).collect()
}

fn fresh(stem: &str) -> String {
    format!("{stem}_{}", tokens::readable(4)).trim_start_matches('_').to_string()
}
