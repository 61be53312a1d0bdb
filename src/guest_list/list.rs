//! Gathers rows into invitees, and reports whatever it leaves out.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Display;

use super::invitee::{self, MAX_EXTRA_GUESTS, MAX_MEMBERS, name_key};
use super::row::Row;
use super::{Invitee, Role, Table};
use crate::text;

#[derive(Debug, Default, Clone, PartialEq)]
pub struct List {
    /// Each with its first row. No two have the same identity.
    pub invitees: Vec<(usize, Invitee)>,
    /// Rows left out, in order and with the reason. A reason that starts with "invited" is about one detail only.
    pub skipped: Vec<(usize, String)>,
}

impl Table {
    /// Columns beyond `roles` are ignored.
    pub fn list(&self, roles: &[Role]) -> List {
        let mut columns: Vec<_> = roles.iter().copied().take(self.headings.len()).enumerate().collect();
        columns.retain(|(_, role)| *role != Role::Ignore);
        // Of several numbers, a mobile's can take a message.
        let is_mobile = |column: usize| {
            ["mobil", "cell", "handy"].iter().any(|word| text::fold(&self.headings[column]).contains(word))
        };
        columns.sort_by_cached_key(|(column, _)| !is_mobile(*column));

        let (mut list, mut rows) = (List::default(), Vec::new());
        for (number, cells) in &self.rows {
            let is_repeat = cells.iter().zip(&self.headings).all(|(cell, heading)| cell.eq_ignore_ascii_case(heading));
            match if is_repeat { Err("the headings again".into()) } else { Row::read(*number, cells, &columns) } {
                Ok(row) => rows.push(row),
                Err(reason) => list.skipped.push((*number, reason)),
            }
        }
        let mut identities = HashMap::new();
        for party in parties(&rows) {
            let (number, invitee) = (party[0].number, gather(&party, &mut list.skipped));
            match identities.entry(invitee.identity()) {
                Entry::Occupied(first) => {
                    list.skipped.extend(party.iter().map(|row| (row.number, same_as(*first.get()))))
                }
                Entry::Vacant(place) => list.invitees.push((*place.insert(number), invitee)),
            }
        }
        list.skipped.sort_by_key(|(number, _)| *number);
        list.skipped.dedup();
        list
    }
}

/// Rows linked by a household or an address, even through a third row, in the order of the file.
fn parties(rows: &[Row]) -> Vec<Vec<&Row>> {
    fn head(links: &mut [usize], mut index: usize) -> usize {
        while links[index] != index {
            links[index] = links[links[index]];
            index = links[index];
        }
        index
    }
    let mut links: Vec<_> = (0..rows.len()).collect();
    let mut firsts = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        let household = (!row.household.is_empty()).then(|| (Role::Household, name_key(&row.household)));
        let email = row.emails.first().map(|email| (Role::Email, email.to_string()));
        for key in household.into_iter().chain(email) {
            let (one, other) = (head(&mut links, *firsts.entry(key).or_insert(index)), head(&mut links, index));
            links[one.max(other)] = one.min(other);
        }
    }
    let mut parties = vec![Vec::new(); rows.len()];
    rows.iter().enumerate().for_each(|(index, row)| parties[head(&mut links, index)].push(row));
    parties.retain(|party| !party.is_empty());
    parties
}

fn gather(party: &[&Row], skipped: &mut Vec<(usize, String)>) -> Invitee {
    let (mut invitee, mut named) = (Invitee::default(), HashMap::new());
    for (place, row) in party.iter().enumerate() {
        let mut report = |reason: String| skipped.push((row.number, reason));
        let keys: Vec<_> = row.names.iter().map(|name| name_key(name)).collect();
        let new: Vec<_> = row.names.iter().zip(&keys).filter(|(_, key)| !named.contains_key(*key)).collect();
        if invitee.members.len() + new.len() > MAX_MEMBERS {
            report(format!("more than {MAX_MEMBERS} people in one invitation"));
            continue;
        }
        // Each person brings their own extra guests, but only once.
        let mut extra_guests = invitee.extra_guests + row.extra_guests;
        if place > 0 && new.is_empty() {
            report(same_as(keys.first().and_then(|key| named.get(key)).map_or(party[0].number, |number| *number)));
            extra_guests = invitee.extra_guests.max(row.extra_guests);
        }
        for (name, key) in new {
            if named.insert(key.clone(), row.number).is_none() {
                invitee.members.push(name.clone());
            }
        }
        keep_first(&mut invitee.email, &row.emails, &mut report);
        keep_first(&mut invitee.phone, &row.phones, &mut report);
        if row.has_bad_phone {
            report("invited, leaving out what is not a phone number".into());
        }
        if row.has_bad_extra_guests {
            report(format!("invited with no extra guests, which must be a number from 0 to {MAX_EXTRA_GUESTS}"));
        }
        if extra_guests > MAX_EXTRA_GUESTS {
            report(format!("invited, but a household has at most {MAX_EXTRA_GUESTS} extra guests"));
        }
        invitee.extra_guests = extra_guests.min(MAX_EXTRA_GUESTS);
        match invitee::tags(invitee.tags.iter().chain(&row.tags).map(String::as_str)) {
            Ok(tags) => invitee.tags = tags,
            Err(_) => report("invited without this row's tags, as the household has too many".into()),
        }
    }
    if invitee.members.is_empty() {
        let household = party.iter().map(|row| row.household.as_str()).find(|name| !name.is_empty());
        let name = household.or(invitee.email.as_ref().map(|email| email.as_str())).unwrap_or_default();
        invitee.members.push(name.chars().take(text::NAME_LENGTH).collect());
    }
    let unnamed =
        party.iter().map(|row| row.party_size).max().unwrap_or_default().saturating_sub(invitee.members.len() as u32);
    if unnamed > MAX_EXTRA_GUESTS {
        skipped
            .push((party[0].number, format!("invited, but a household has at most {MAX_EXTRA_GUESTS} extra guests")));
    }
    invitee.extra_guests = invitee.extra_guests.max(unnamed.min(MAX_EXTRA_GUESTS));
    invitee
}

fn keep_first<T: Clone + PartialEq + Display>(kept: &mut Option<T>, given: &[T], report: &mut impl FnMut(String)) {
    let Some(first) = given.first() else { return };
    let kept = kept.get_or_insert_with(|| first.clone());
    let others: Vec<_> = given.iter().filter(|value| *value != kept).map(T::to_string).collect();
    if !others.is_empty() {
        report(format!("invited at {kept}, so {} is not used", others.join(" or ")));
    }
}

fn same_as(row: usize) -> String {
    format!("the same guest as row {row}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guest_list::outline;

    fn households(rows: &str) -> Vec<String> {
        outline(format!("household,name,email,extra guests\n{rows}"))
    }

    #[test]
    fn a_household_or_a_shared_address_makes_one_invitee() {
        let rows = ",Ines,i@x.org,1\nRoth,Bo,,\n,Omar,,\nroth,Al,I@x.org,1";
        assert_eq!(households(rows), ["2: Ines / Bo / Al <i@x.org> +2", "4: Omar"]);
    }

    #[test]
    fn a_second_address_is_reported() {
        assert_eq!(
            households("Roth,Ines,i@x.org\nRoth,Bo,b@x.org"),
            ["2: Ines / Bo <i@x.org>", "3! invited at i@x.org, so b@x.org is not used"]
        );
    }

    #[test]
    fn a_total_is_no_household() {
        assert_eq!(households("Roth,,,1\nTotal,,,1"), ["2: Roth +1", "3! a total, not a guest"]);
    }

    #[test]
    fn nobody_is_listed_twice() {
        assert_eq!(
            households(",Zoë,z@x.org,1\n,zoe,Z@x.org,1\n,Bo\n,BO"),
            ["2: Zoë <z@x.org> +1", "4: Bo", "3! the same guest as row 2", "5! the same guest as row 4"]
        );
    }

    #[test]
    fn people_beyond_a_full_invitation_are_reported() {
        let rows: String = (0..=MAX_MEMBERS).map(|child| format!("Roth,Child {child}\n")).collect();
        assert_eq!(households(&rows)[1..], ["32! more than 30 people in one invitation"]);
    }

    #[test]
    fn the_hosts_roles_replace_the_guess() {
        let table = Table::read(b"name,child\nInes,Bo").unwrap();
        assert_eq!(table.list(&[Role::Ignore, Role::Name, Role::Email]).invitees[0].1.members, ["Bo"]);
        assert_eq!(table.list(&[]).skipped.len(), 1);
    }
}
