//! Who came, who left and what was changed, person by person.

use crate::forms::Status;
use crate::responses::{Response, ResponseId};
use crate::results::lens::{Field, Lens, Member, Party, Said};
use crate::text;

#[derive(Debug, Default)]
pub struct Difference {
    pub added: Vec<Change>,
    pub changed: Vec<Change>,
    pub removed: Vec<Change>,
}

#[derive(Debug)]
pub struct Change {
    /// Empty if the scope has no names, or the reply is deleted.
    pub name: String,
    /// For someone who came or left: another of their party, if names are shown.
    pub comes_with: String,
    /// Nameless people with the same details are one change.
    pub people: i64,
    pub details: Vec<Detail>,
    /// For hosts: the reply, and its status today.
    pub source: Option<(ResponseId, Status)>,
}

/// Empty where there was or is no answer.
#[derive(Debug, Default, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Detail {
    pub heading: String,
    pub before: String,
    pub after: String,
    /// It is their party's answer, which this change does not add or take away.
    pub is_repeated: bool,
}

impl Difference {
    /// A change to the party's shared answers is told with its first member. Any other who comes or leaves has them
    /// repeated, unless a host can open the reply.
    pub(super) fn add(
        &mut self,
        lens: &Lens,
        before: Option<&Party>,
        after: Option<&Party>,
        source: Option<&Response>,
    ) {
        let source = source.map(|response| (response.id, response.status));
        let change = |member: &Member, details| Change {
            name: member.name.clone(),
            comes_with: String::new(),
            people: 1,
            details,
            source,
        };
        let repeated = |before: Option<&Party>, after: Option<&Party>| {
            let all = shared_details(lens, before, after).into_iter().filter(|_| source.is_none());
            all.map(|detail| Detail { is_repeated: true, ..detail }).collect::<Vec<_>>()
        };
        let mut shared = shared_details(lens, before, after);
        if let Some(party) = after.filter(|_| before.is_some() && !shared.is_empty())
            && !party.members.iter().any(|member| find(before, member).is_some())
        {
            self.changed.push(change(&party.members[0], std::mem::take(&mut shared)));
        }
        for member in members(after) {
            let was = find(before, member);
            let mut own = details(lens, was.map(|was| &*was.own), Some(&member.own));
            if let Some(was) = was.filter(|was| was.name != member.name) {
                let (before, after) = (was.name.clone(), member.name.clone());
                own.insert(0, Detail { heading: "Name".into(), before, after, ..Detail::default() });
            }
            let tells_shared = (was.is_some() || before.is_none()) && !shared.is_empty();
            if tells_shared {
                own.append(&mut shared);
            } else if was.is_none() {
                own.extend(repeated(None, after));
            }
            match was {
                None => self.added.push(Change { comes_with: companion(member, after, before), ..change(member, own) }),
                Some(_) if !own.is_empty() => self.changed.push(change(member, own)),
                Some(_) => {}
            }
        }
        for member in members(before).filter(|member| find(after, member).is_none()) {
            let mut own = details(lens, Some(&member.own), None);
            own.extend(if shared.is_empty() { repeated(before, None) } else { std::mem::take(&mut shared) });
            self.removed.push(Change { comes_with: companion(member, before, after), ..change(member, own) });
        }
    }

    /// By what is shown, so that the order tells nothing of when anyone replied.
    pub(super) fn put_in_order(&mut self) {
        for changes in [&mut self.added, &mut self.changed, &mut self.removed] {
            changes.sort_by_cached_key(|change| {
                let names = [text::fold(&change.name), change.name.clone(), change.comes_with.clone()];
                (change.name.is_empty(), names, change.details.clone())
            });
            changes.dedup_by(|change, kept| {
                let is_same = change.name.is_empty()
                    && (&change.name, &change.details, change.source) == (&kept.name, &kept.details, kept.source);
                kept.people += i64::from(is_same);
                is_same
            });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.changed.is_empty() && self.removed.is_empty()
    }
}

fn members(party: Option<&Party>) -> impl Iterator<Item = &Member> {
    party.into_iter().flat_map(|party| &party.members)
}

fn find<'a>(party: Option<&'a Party>, member: &Member) -> Option<&'a Member> {
    members(party).find(|known| known.id == member.id)
}

/// The first of `party` who is on the `other` side too, or else its first, unless that is `member`.
fn companion(member: &Member, party: Option<&Party>, other: Option<&Party>) -> String {
    let first = members(party).find(|known| find(other, known).is_some()).or(members(party).next());
    first.filter(|first| first.id != member.id).map(|first| first.name.clone()).unwrap_or_default()
}

fn shared_details(lens: &Lens, before: Option<&Party>, after: Option<&Party>) -> Vec<Detail> {
    details(lens, before.map(|party| &*party.shared), after.map(|party| &*party.shared))
}

/// The fields that differ. Answers are compared, so a relabelled option is no change.
fn details(lens: &Lens, before: Option<&[Option<Said>]>, after: Option<&[Option<Said>]>) -> Vec<Detail> {
    let detail = |(index, field): (usize, &Field)| {
        let [before, after] = [before, after].map(|side| side.and_then(|side| side[index].as_ref()));
        if before.map(|said| &said.answer) == after.map(|said| &said.answer) {
            return None;
        }
        let [before, after] = [before, after].map(|said| said.map(|said| said.text.clone()).unwrap_or_default());
        (!before.is_empty() || !after.is_empty()).then(|| Detail {
            heading: field.heading.clone(),
            before,
            after,
            ..Detail::default()
        })
    };
    lens.fields.iter().enumerate().filter_map(detail).collect()
}
