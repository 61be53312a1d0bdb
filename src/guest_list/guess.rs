//! Finds the row of headings, and guesses each column's role from its heading or else from its cells.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Role;
use super::cells::TOP_ROWS;
use crate::questions::kinds::phone;

type Rows = [(usize, Vec<String>)];

#[derive(Clone, Copy)]
pub struct Headings {
    pub index: usize,
    /// How many different roles they name.
    pub known: usize,
}

pub fn headings(rows: &Rows) -> Option<Headings> {
    let has_address = |(_, cells): &(usize, Vec<String>)| cells.iter().any(|cell| cell.contains('@'));
    let candidates = rows.iter().take(TOP_ROWS).enumerate().filter_map(|(index, row)| {
        let roles = row.1.iter().map(|cell| Role::of_heading(cell)).filter(|role| *role != Role::Ignore);
        let known = roles.collect::<HashSet<_>>().len();
        // One known word may be a guest's cell, and the rows above it would be lost.
        let is_on_top = || {
            !rows[..index].iter().any(has_address)
                && (index < 2 || rows[..index].iter().all(|(_, above)| above.len() < row.1.len()))
        };
        // A title may give the host's address, but two addresses are guests.
        let is_below_guests = rows[..index].iter().filter(|above| has_address(above)).count() > 1;
        (!has_address(row) && !is_below_guests && (known > 1 || known == 1 && is_on_top()))
            .then_some(Headings { index, known })
    });
    candidates.min_by_key(|found| Reverse((found.known, rows[found.index].1.len())))
}

/// `rows` are as wide as `headings`, which are blank where the file has none.
pub fn roles(headings: &[String], rows: &Rows) -> Vec<Role> {
    let mut roles: Vec<Role> = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let role = Role::of_heading(heading);
        let is_numbered = heading.ends_with(|c: char| c.is_ascii_digit());
        roles.push(match role {
            // A column that only ticks off who was phoned or mailed must not spoil every row.
            Role::Email if only(rows, column, |cell| !cell.contains(['@', '.'])) => Role::Ignore,
            Role::Phone if only(rows, column, |cell| !cell.contains(|c: char| c.is_ascii_digit())) => Role::Ignore,
            Role::Name if only(rows, column, is_number) => Role::Ignore,
            Role::Name if is_numbered => role,
            Role::PartySize if !only(rows, column, is_number) => Role::Members,
            Role::Email | Role::Phone | Role::Tags | Role::Members => role,
            _ if roles.contains(&role) => Role::Ignore,
            _ => role,
        });
    }
    let vacant = |roles: &[Role], test: &dyn Fn(usize) -> bool| {
        (0..roles.len()).find(|column| roles[*column] == Role::Ignore && test(*column))
    };
    let holds = |column, test: fn(&str) -> bool| any(rows, column, test) && most(rows, column, test);
    if !roles.contains(&Role::Email)
        && let Some(column) = vacant(&roles, &|column| holds(column, |cell| cell.contains('@')))
    {
        roles[column] = Role::Email;
    }
    if !roles.contains(&Role::Phone)
        && let Some(column) = vacant(&roles, &|column| headings[column].is_empty() && holds(column, is_phone))
    {
        roles[column] = Role::Phone;
    }
    if !roles.iter().any(|role| matches!(role, Role::Name | Role::FirstName | Role::Members))
        && let Some(column) = vacant(&roles, &|column| may_name(&headings[column]) && holds(column, is_words))
    {
        roles[column] = Role::Name;
        let next = column + 1;
        let is_split = roles.get(next) == Some(&Role::Ignore) && headings[next].is_empty() && holds(next, is_words);
        if is_split && most(rows, column, |cell| !cell.contains(' ')) {
            roles[next] = Role::LastName;
        }
    }
    // Beside half a name, "Name" is the other half: `name, lastname` and `Vorname, Name`.
    let halves = (roles.contains(&Role::FirstName), roles.contains(&Role::LastName));
    match (roles.iter_mut().find(|role| **role == Role::Name), halves) {
        (Some(name), (false, true)) => *name = Role::FirstName,
        (Some(name), (true, false)) => *name = Role::LastName,
        _ => {}
    }
    roles
}

fn filled(rows: &Rows, column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |(_, cells)| cells[column].as_str()).filter(|cell| !cell.is_empty())
}

fn any(rows: &Rows, column: usize, test: fn(&str) -> bool) -> bool {
    filled(rows, column).any(test)
}

fn only(rows: &Rows, column: usize, test: fn(&str) -> bool) -> bool {
    any(rows, column, test) && filled(rows, column).all(test)
}

fn most(rows: &Rows, column: usize, test: fn(&str) -> bool) -> bool {
    filled(rows, column).take(200).map(|cell| if test(cell) { 1 } else { -1 }).sum::<i32>() >= 0
}

fn may_name(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    heading.is_empty() || ["name", "guest", "who", "invit", "contact"].iter().any(|word| heading.contains(word))
}

fn is_number(cell: &str) -> bool {
    cell.parse::<u32>().is_ok()
}

fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains('@')
}

/// Long enough not to be a postcode or a date.
pub fn is_phone(cell: &str) -> bool {
    phone::parse(cell).is_ok_and(|number| number.len() > 8)
}

#[cfg(test)]
mod tests {
    use crate::guest_list::outline;

    #[test]
    fn headings_are_found_under_a_title() {
        assert_eq!(outline("Email list,\n\nNAME , Email \nInes,I@x.org\n,\n"), ["4: Ines <i@x.org>"]);
    }

    #[test]
    fn name_beside_half_a_name_is_the_other_half() {
        for headings in ["name ,lastname ,email ", "Vorname,Name,E-Mail"] {
            assert_eq!(outline(format!("{headings}\nInes,Roth,i@x.org")), ["2: Ines Roth <i@x.org>"]);
        }
    }

    #[test]
    fn cells_speak_where_headings_do_not() {
        assert_eq!(outline("1\tInes\tRoth\ti@x.org\t07700 900123"), ["1: Ines Roth <i@x.org> 07700900123"]);
        assert_eq!(outline("Name,Emailed?,Contact\nInes,yes,i@x.org"), ["2: Ines <i@x.org>"]);
    }

    #[test]
    fn a_cell_that_reads_like_a_heading_loses_no_rows() {
        assert_eq!(outline("Ines\nOmar\nGuest\nAda").len(), 4);
        assert_eq!(outline("Ines\nOmar will email us\nAda").len(), 3);
        assert_eq!(outline("Ines\ti@x.org\nOmar\to@x.org\nGuest\tby phone").len(), 3);
    }
}
