//! What one row says, given the role of each column.

use super::Role;
use super::invitee::{self, MAX_EXTRA_GUESTS, MAX_MEMBERS, name_key};
use crate::email::EmailAddress;
use crate::questions::kinds::phone;
use crate::text;

/// What people and programs write in a cell to say that it is empty.
const BLANKS: &[&str] = &["", "-", "--", "–", "—", "?", "n/a", "#n/a", "none", "null", "tbd", "tbc", "unknown"];

pub struct Row {
    pub number: usize,
    /// Empty only if there is an address or a household to go by.
    pub names: Vec<String>,
    pub emails: Vec<EmailAddress>,
    pub phones: Vec<String>,
    pub has_bad_phone: bool,
    pub household: String,
    pub extra_guests: u32,
    pub has_bad_extra_guests: bool,
    /// Everyone whom the row invites, named or not.
    pub party_size: u32,
    pub tags: Vec<String>,
}

impl Row {
    /// `columns` says which cells to read, in order of preference. An error is the reason to skip the row.
    pub fn read(number: usize, cells: &[String], columns: &[(usize, Role)]) -> Result<Self, String> {
        let filled = |role| {
            let chosen = columns.iter().filter(move |(_, given)| *given == role);
            chosen.filter_map(|(column, _)| cells.get(*column)).map(String::as_str).filter(|cell| !is_blank(cell))
        };
        let joined = |role| filled(role).collect::<Vec<_>>().join(" ");
        let mut names: Vec<_> = filled(Role::Name).map(str::to_string).collect();
        if names.is_empty() {
            names.extend(full_name(&joined(Role::FirstName), &joined(Role::LastName)));
        }
        let listed = || {
            filled(Role::Members)
                .flat_map(values)
                .flat_map(|part| part.split(['&', '+']))
                .flat_map(|part| part.split(" and "))
                .map(str::trim)
        };
        let counted: u32 = listed().filter_map(count).sum();
        let listed_names: Vec<_> =
            listed().filter(|name| count(name).is_none() && !is_blank(name)).map(str::to_string).collect();
        let party_size = filled(Role::PartySize).filter_map(count).max().unwrap_or(counted + listed_names.len() as u32);
        names.extend(listed_names);
        let extras =
            filled(Role::ExtraGuests).map(extra_guests).sum::<Option<u32>>().filter(|sum| *sum <= MAX_EXTRA_GUESTS);
        let mut emails = Vec::new();
        for cell in filled(Role::Email) {
            emails.extend(addresses(cell).ok_or("not an email address")?);
            if names.is_empty() {
                names.extend(name_before_address(cell));
            }
        }
        for name in &mut names {
            if let Ok(email) = EmailAddress::parse(name) {
                emails.push(email);
                *name = name_before_address(name).unwrap_or_default();
            }
        }
        names.retain(|name| name.contains(char::is_alphabetic));
        let numbers: Vec<_> = filled(Role::Phone).flat_map(values).map(phone::parse).collect();
        // Google Contacts marks its own labels with a star.
        let tags = filled(Role::Tags).flat_map(values).filter(|tag| !tag.starts_with("* "));
        let row = Self {
            number,
            names,
            emails,
            has_bad_phone: numbers.iter().any(Result::is_err),
            phones: numbers.into_iter().flatten().collect(),
            household: joined(Role::Household),
            extra_guests: extras.unwrap_or_default(),
            has_bad_extra_guests: extras.is_none(),
            party_size,
            tags: invitee::tags(tags).map_err(|_| "too many tags, or a tag that is too long")?,
        };
        row.fault().map_or(Ok(row), Err)
    }

    fn fault(&self) -> Option<String> {
        let is_total = |name: &String| {
            let key = name_key(name);
            ["total", "totals", "sum", "summe", "gesamt"].contains(&key.trim_end_matches(|c: char| !c.is_alphabetic()))
        };
        if self.names.is_empty() && self.emails.is_empty() && self.household.is_empty() {
            Some("no name or email address".into())
        } else if self.names.iter().chain([&self.household]).any(|name| name.chars().count() > text::NAME_LENGTH) {
            Some(format!("a name of more than {} characters", text::NAME_LENGTH))
        } else if self.names.len() > MAX_MEMBERS {
            Some(format!("more than {MAX_MEMBERS} people in one invitation"))
        } else if self.emails.is_empty() && is_total(self.names.first().unwrap_or(&self.household)) {
            Some("a total, not a guest".into())
        } else if self.emails.is_empty() && self.phones.is_empty() && self.has_bad_phone {
            // The number is part of such a guest's identity, so importing the corrected row would add them twice.
            Some("not a phone number".into())
        } else {
            None
        }
    }
}

fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

fn values(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(":::").flat_map(|part| part.split([',', ';', '|'])).map(str::trim).filter(|value| !value.is_empty())
}

fn full_name(first: &str, last: &str) -> Option<String> {
    // A surname column is sometimes there only for sorting whole names.
    let name = if first.ends_with(&format!(" {last}")) { first.to_string() } else { format!("{first} {last}") };
    Some(name.trim().to_string()).filter(|name| !name.is_empty())
}

fn addresses(cell: &str) -> Option<Vec<EmailAddress>> {
    let whole = EmailAddress::parse(cell).map(|email| vec![email]);
    let each = || values(cell).flat_map(|value| value.split(" / ")).map(EmailAddress::parse).collect();
    whole.or_else(|_| each()).ok().filter(|emails: &Vec<_>| !emails.is_empty())
}

fn name_before_address(cell: &str) -> Option<String> {
    let name = cell.split_once('<')?.0.trim_matches([' ', '"']);
    (!name.is_empty()).then(|| name.to_string())
}

fn extra_guests(cell: &str) -> Option<u32> {
    match cell.to_lowercase().as_str() {
        "yes" | "y" | "x" | "true" | "✓" | "ja" | "oui" | "sí" => Some(1),
        "no" | "n" | "false" | "nein" | "non" => Some(0),
        number => count(number),
    }
}

/// A spreadsheet may write 2 as `2.0`.
fn count(cell: &str) -> Option<u32> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    whole.parse::<u8>().ok().filter(|_| matches!(fraction, "" | "0" | "00")).map(u32::from)
}

#[cfg(test)]
mod tests {
    use crate::guest_list::outline;

    #[test]
    fn a_bad_number_of_extra_guests_loses_nobody() {
        let read = outline("name,plus one\nInes,Bob Ray");
        assert_eq!(read, ["2: Ines", "2! invited with no extra guests, which must be a number from 0 to 15"]);
    }

    #[test]
    fn a_family_on_one_row_is_invited_whole() {
        let list = |text: &str| {
            let table = crate::guest_list::Table::read(text.as_bytes()).unwrap();
            let (_, invitee) = table.list(&table.roles).invitees.remove(0);
            (invitee.members.join("|"), invitee.extra_guests)
        };
        assert_eq!(
            list("Family,Adults,Children,Email\nMiller,Ann & Bob,\"Tim, Lena\",m@x.org"),
            ("Ann|Bob|Tim|Lena".into(), 0)
        );
        assert_eq!(list("Name,Adults,Children,Email\nAnn Miller,2,1,m@x.org"), ("Ann Miller".into(), 2));
        assert_eq!(list("Name,Email,Party size\nThe Millers,m@x.org,4"), ("The Millers".into(), 3));
    }

    #[test]
    fn cells_are_read_as_people_fill_them_in() {
        for (row, read) in [
            ("Ines,n/a,-,yes,Choir; * myContacts ::: Brunch", "2: Ines +1 #choir #brunch"),
            (",Ines <i@x.org>,,2.0,", "2: Ines <i@x.org> +2"),
            ("Ines <i@x.org>,,,+1,", "2: Ines <i@x.org> +1"),
            ("Ines,i(at)x.org,,,", "2! not an email address"),
            ("Ines,,4.477E+11,,", "2! not a phone number"),
            (",,07700900123,,", "2! no name or email address"),
            ("Total:,,,4,", "2! a total, not a guest"),
            ("---,,,,", "2! no name or email address"),
            (&"a".repeat(101), "2! a name of more than 100 characters"),
        ] {
            assert_eq!(outline(format!("name,email,phone,plus one,tags\n{row}")), [read]);
        }
    }
}
