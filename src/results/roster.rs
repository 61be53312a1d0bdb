//! What a lens lets through, as lines to read or print. Their order follows from what is shown alone.

use std::collections::HashSet;

use super::lens::{Lens, Member, Party};
use super::totals::Totals;
use super::{Filter, Results, Scope};
use crate::db::Store;
use crate::responses::{Attendance, ResponseId};
use crate::{Result, text};

/// The most lines on one page.
pub const BATCH: usize = 2000;

pub struct Roster {
    pub lines: Vec<Line>,
    pub totals: Totals,
}

#[derive(Debug, Default)]
pub struct Line {
    /// Empty if the scope has no names.
    pub name: String,
    /// On a party's line, the rest of it.
    pub companions: Vec<String>,
    /// On a companion's own line, the first of their party.
    pub comes_with: String,
    pub people: i64,
    /// By field.
    pub cells: Vec<String>,
    /// The reply and the person of its first name, for hosts' pages.
    pub source: (ResponseId, u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Each {
    Person,
    Party,
}

impl Roster {
    /// In the order of the names, and then of the cells.
    pub fn read(store: &Store, lens: &Lens, each: Each) -> Result<Self> {
        let (mut lines, mut totals) = (Vec::new(), Totals::new(lens));
        lens.scan(store, |response, party| {
            totals.add(lens, &party);
            match each {
                Each::Person => {
                    lines.extend(party.members.iter().map(|member| Line::of_person(response.id, &party, member)))
                }
                Each::Party => lines.push(Line::of_party(response.id, &party)),
            }
        })?;
        lines.sort_by_cached_key(|line| (text::fold(&line.shown()), line.shown(), line.people));
        Ok(Self { lines, totals })
    }

    /// A helper's list. With nobody named, blank lines go, and people who said the same share one.
    pub fn for_helper(store: &Store, lens: &Lens) -> Result<Self> {
        let has_personal = lens.is_personal();
        let mut roster = Self::read(store, lens, if has_personal { Each::Person } else { Each::Party })?;
        if !lens.shows_names() {
            roster.lines.retain(|line| line.cells.iter().any(|cell| !cell.is_empty()));
            roster.lines.dedup_by(|line, kept| {
                let is_same = has_personal && !lens.scope.shows(Scope::EMAIL) && line.cells == kept.cells;
                kept.people += if is_same { line.people } else { 0 };
                is_same
            });
        }
        Ok(roster)
    }

    /// Keeps the lines in which every word is found.
    pub fn search(&mut self, words: &str) {
        let words = text::fold(words);
        if !words.trim().is_empty() {
            self.lines.retain(|line| {
                let shown = text::fold(&line.shown());
                words.split_whitespace().all(|word| shown.contains(word))
            });
        }
    }

    /// Numbers go by their size, and blanks come last.
    pub fn sort_by_field(&mut self, field: usize) {
        self.lines.sort_by_cached_key(|line| {
            let cell = &line.cells[field];
            (cell.is_empty(), cell.parse::<f64>().map_or(i64::MAX, |number| (number * 1000.0) as i64), text::fold(cell))
        });
    }

    pub fn sort_by_last_name(&mut self) {
        self.lines.sort_by_cached_key(|line| text::fold(line.name.rsplit(' ').next().unwrap_or_default()));
    }
}

impl Line {
    pub(super) fn of_person(response: ResponseId, party: &Party, member: &Member) -> Self {
        let first = &party.members[0];
        let cell = |field| party.said(member, field).map(|said| said.text.clone()).unwrap_or_default();
        Self {
            name: member.name.clone(),
            companions: Vec::new(),
            comes_with: if member.id == first.id { String::new() } else { first.name.clone() },
            people: 1,
            cells: (0..party.shared.len()).map(cell).collect(),
            source: (response, member.id),
        }
    }

    pub(super) fn of_party(response: ResponseId, party: &Party) -> Self {
        let others = party.members.iter().skip(1).map(|member| member.name.clone());
        Self {
            companions: others.filter(|name| !name.is_empty()).collect(),
            people: party.members.len() as i64,
            ..Self::of_person(response, party, &party.members[0])
        }
    }

    fn shown(&self) -> String {
        let parts = [&self.name].into_iter().chain(&self.cells).chain(&self.companions).chain([&self.comes_with]);
        parts.map(String::as_str).collect::<Vec<_>>().join("\n")
    }
}

/// The `source` of each person who is checked in.
pub fn arrived(store: &Store, results: &Results) -> Result<HashSet<(ResponseId, u32)>> {
    let (mut filter, mut arrived) = (Filter::all(results), HashSet::new());
    filter.selection.attendance = Some(Attendance::Arrived);
    results.scan(store, &filter, |response| {
        let people = response.reply.people.iter().filter(|person| response.arrival(person).is_some());
        arrived.extend(people.map(|person| (response.id, person.id)));
        Ok(())
    })?;
    Ok(arrived)
}
