//! The built-in fields: who is replying, whether they are coming, and who comes with them.

use super::{Attending, Definition, Person, Reply, Rules};
use crate::email::EmailAddress;
use crate::error::Problems;
use crate::fields::Fields;
use crate::text::{self, NAME_LENGTH};

pub const MAX_GUESTS: u32 = 15;
/// A refused form shows no more rows of plus-ones than this.
const MAX_ROWS: usize = 32;

/// A place for one person on the form. It is empty until a member is ticked or a plus-one is named.
#[derive(Debug, Clone)]
pub struct Seat {
    /// Follows a question's key in this person's field names: nothing for the guest,
    /// `.m1` for the second member of a household, `.1` for the first row of plus-ones.
    pub suffix: String,
    /// A member's or a plus-one's place among its like, from 0.
    pub row: usize,
    pub person: Person,
}

#[derive(Debug, Default)]
pub struct Party {
    pub name: String,
    pub email: Option<EmailAddress>,
    pub attending: Option<Attending>,
    pub seats: Vec<Seat>,
}

impl Party {
    pub(super) fn read(rules: &Rules, fields: &Fields, problems: &mut Problems) -> Self {
        let mut party = Self { attending: Some(Attending::Yes), ..Self::default() };
        if rules.is_rsvp {
            party.attending = Attending::named(&fields.one("attending").trim().to_ascii_lowercase());
            if party.attending.is_none() {
                problems.add("attending", say!("attending-required"));
            }
        }
        if rules.is_household() {
            party.name = rules.members[0].clone();
            party.read_members(rules, fields, problems);
        } else {
            if rules.asks_name {
                party.name = problems.check("name", read_name(fields.one("name"))).unwrap_or_default();
            }
            let person = Person { name: party.name.clone(), coming: !party.declines(), ..Person::default() };
            party.seats.push(Seat { suffix: String::new(), row: 0, person });
        }
        if rules.asks_name {
            party.email = rules
                .email
                .clone()
                .or_else(|| problems.check("email", EmailAddress::parse_optional(fields.one("email"))).flatten());
        }
        if rules.is_rsvp {
            party.read_plus_ones(rules, fields, problems);
        }
        party
    }

    pub fn declines(&self) -> bool {
        self.attending == Some(Attending::No)
    }

    fn read_members(&mut self, rules: &Rules, fields: &Fields, problems: &mut Problems) {
        // Our own form always sends the field. A plain one that does not speaks for the whole household.
        let names_none = fields.all("_members").is_empty();
        for (row, name) in rules.members.iter().enumerate() {
            let coming = !self.declines() && (names_none || fields.includes("_members", &row.to_string()));
            self.seats.push(Seat {
                suffix: format!(".m{row}"),
                row,
                person: Person { name: name.clone(), coming, ..Person::default() },
            });
        }
        if !self.declines() && !self.seats.iter().any(|seat| seat.person.coming) {
            problems.add("_members", say!("members-required"));
        }
    }

    fn read_plus_ones(&mut self, rules: &Rules, fields: &Fields, problems: &mut Problems) {
        let mut typed: Vec<_> = fields.all("guests").iter().map(String::as_str).collect();
        if typed.len() > MAX_ROWS {
            typed.retain(|name| !text::line(name).is_empty());
        }
        let named = typed.iter().filter(|name| !text::line(name).is_empty()).count();
        if named > rules.max_guests && !self.declines() {
            problems.add("guests", say!("too-many-guests", max = rules.max_guests));
        }
        typed.resize(typed.len().clamp(rules.max_guests, MAX_ROWS), "");
        for (row, typed) in typed.into_iter().enumerate() {
            let name = text::line(typed);
            if let Some(cause) = text::line_within(typed, NAME_LENGTH)
                .err()
                .filter(|_| !self.declines() && problems.get("guests").is_none())
            {
                problems.add("guests", cause);
            }
            // The form says which stored person each row began as. The store checks the claim.
            let id = fields.all("_person").get(row).and_then(|id| id.parse().ok()).unwrap_or_default();
            let person =
                Person { id, coming: !name.is_empty() && !self.declines(), name, plus_one: true, ..Person::default() };
            self.seats.push(Seat { suffix: format!(".{}", row + 1), row, person });
        }
    }
}

pub fn read_name(typed: &str) -> Result<String, crate::words::Message> {
    Some(text::line_within(typed, NAME_LENGTH)?).filter(|name| !name.is_empty()).ok_or(say!("name-required"))
}

impl Reply {
    /// How many of its people stand in the form's rows of plus-ones.
    pub fn guest_rows(&self, rules: &Rules) -> usize {
        self.to_fields(Attending::Yes, &Definition::default(), rules).all("guests").len()
    }

    /// The fields that would give this reply, to start an edit from.
    pub fn to_fields(&self, attending: Attending, definition: &Definition, rules: &Rules) -> Fields {
        let mut fields = Fields::default();
        fields.add("name", &self.name);
        fields.add("_members", "");
        fields.add("email", self.email.as_ref().map_or("", EmailAddress::as_str));
        fields.add("attending", attending.name());
        let fill = |answers: &super::Answers, suffix: &str, fields: &mut Fields| {
            for (question, answer) in
                answers.iter().filter_map(|(key, answer)| Some((definition.question(key)?, answer)))
            {
                question.fill(answer, &format!("{}{suffix}", question.key), fields);
            }
        };
        fill(&self.answers, "", &mut fields);
        let mut members: Vec<_> = rules.members.iter().map(Some).collect();
        for (position, person) in self.people.iter().enumerate() {
            let member = members
                .iter()
                .position(|name| *name == Some(&person.name))
                .filter(|_| rules.is_household() && !person.plus_one);
            let suffix = if let Some(row) = member {
                members[row] = None;
                if person.coming || attending == Attending::No {
                    fields.add("_members", row.to_string());
                }
                format!(".m{row}")
            } else if position == 0 && !rules.is_household() {
                String::new()
            } else if person.plus_one || person.coming {
                // Someone who has left the invitation since stays in the party, as a plus-one.
                fields.add("guests", &person.name);
                fields.add("_person", person.id.to_string());
                format!(".{}", fields.all("guests").len())
            } else {
                continue;
            };
            fill(&person.answers, &suffix, &mut fields);
        }
        fields
    }
}
