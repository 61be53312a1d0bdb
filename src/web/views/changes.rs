//! The changes since a mark, for hosts and for helpers.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::changes::{Change, Changes};
use crate::forms::Status;
use crate::results::Scope;
use crate::results::roster::BATCH;
use crate::results::totals::Block;
use crate::text;

#[derive(Template)]
#[template(path = "parts/changes.html")]
pub struct ChangeList {
    changes: Changes,
    shows_names: bool,
    /// What it means to leave this list. Under a filter, the reason would give away an answer.
    left: &'static str,
    /// Where replies are, for hosts.
    replies: String,
}

struct Group<'a> {
    class: &'static str,
    title: String,
    changes: &'a [Change],
    /// People beyond those who are listed.
    more: i64,
}

impl HtmlSafe for ChangeList {}

impl ChangeList {
    pub fn new(changes: Changes, scope: &Scope, replies: String) -> Self {
        let is_everyone_going = scope.tests.is_empty() && scope.statuses == [Status::Going];
        let left = if is_everyone_going { "cancelled" } else { "off this list" };
        Self { changes, shows_names: scope.shows(Scope::NAME), left, replies }
    }

    pub fn mark(&self) -> &crate::changes::Mark {
        &self.changes.mark
    }

    fn groups(&self) -> Vec<Group<'_>> {
        let difference = &self.changes.difference;
        let people = |changes: &[Change]| changes.iter().map(|change| change.people).sum::<i64>();
        let groups = [
            ("added", text::count(people(&difference.added), "more person", "more people"), &difference.added),
            ("changed", format!("{} changed", people(&difference.changed)), &difference.changed),
            ("removed", format!("{} {}", people(&difference.removed), self.left), &difference.removed),
        ];
        let groups = groups.into_iter().filter(|(.., changes)| !changes.is_empty()).map(|(class, title, changes)| {
            let (changes, rest) = changes.split_at(changes.len().min(BATCH));
            Group { class, title, changes, more: people(rest) }
        });
        groups.collect()
    }

    fn blocks(&self, has_changed: bool) -> Vec<&Block> {
        self.changes.blocks.iter().filter(|block| block.has_changed() == has_changed).collect()
    }

    fn who(&self, change: &Change) -> String {
        match change.source {
            _ if !change.name.is_empty() => change.name.clone(),
            Some((id, _)) => format!("Reply {id}"),
            None if self.shows_names => {
                format!("{} whose reply was deleted", text::count(change.people, "person", "people"))
            }
            None => text::count(change.people, "person", "people"),
        }
    }
}

/// `+3`, `−2`, or nothing for no change.
fn signed(difference: f64) -> String {
    match difference {
        0.0 => String::new(),
        ..0.0 => format!("−{}", -difference),
        _ => format!("+{difference}"),
    }
}
