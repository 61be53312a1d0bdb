//! A person or household to invite, within the same caps whether imported or typed.

use std::collections::HashSet;

use crate::email::EmailAddress;
use crate::error::Problems;
use crate::fields::Fields;
use crate::questions::kinds::phone;
use crate::words::Message;
use crate::{Result, text};

pub const MAX_MEMBERS: usize = 30;
pub const MAX_EXTRA_GUESTS: u32 = 15;
pub const MAX_TAGS: usize = 20;
const TAG_LENGTH: usize = 50;

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Invitee {
    /// At least one.
    pub members: Vec<String>,
    pub email: Option<EmailAddress>,
    pub phone: Option<String>,
    pub extra_guests: u32,
    /// In lower case.
    pub tags: Vec<String>,
}

impl Invitee {
    /// From a host's form, which has a member on each line and commas between tags.
    pub fn from_fields(fields: &Fields) -> Result<Self> {
        let mut problems = Problems::default();
        let pieces = |name, separator| fields.all(name).iter().flat_map(move |typed| typed.split::<char>(separator));
        let number = text::line(fields.one("phone"));
        let phone = (!number.is_empty()).then(|| phone::parse(&number)).transpose();
        let invitee = Self {
            members: problems.check("members", members(pieces("members", '\n'))).unwrap_or_default(),
            email: problems.check("email", EmailAddress::parse_optional(fields.one("email"))).flatten(),
            phone: problems.check("phone", phone).flatten(),
            extra_guests: problems.check("extra_guests", extra_guests(fields.one("extra_guests"))).unwrap_or_default(),
            tags: problems.check("tags", tags(pieces("tags", ','))).unwrap_or_default(),
        };
        problems.or(invitee)
    }

    pub fn to_fields(&self) -> Fields {
        Fields::from_iter([
            ("members", self.members.join("\n")),
            ("email", self.email.as_ref().map(EmailAddress::to_string).unwrap_or_default()),
            ("phone", self.phone.clone().unwrap_or_default()),
            ("extra_guests", self.extra_guests.to_string()),
            ("tags", self.tags.join(", ")),
        ])
    }

    /// Equal for two invitees who are the same invitation, in whatever order their members are listed.
    pub fn identity(&self) -> String {
        if let Some(email) = &self.email {
            return email.to_string();
        }
        let mut members: Vec<_> = self.members.iter().map(|member| name_key(member)).collect();
        members.sort();
        // No name or address holds a line feed, so neither can pass for the other.
        format!("{}\n{}", members.join("\n"), self.phone.as_deref().unwrap_or_default())
    }
}

pub fn name_key(name: &str) -> String {
    text::fold(name).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn members<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<String>, Message> {
    let mut names = lines.map(|line| text::line_within(line, text::NAME_LENGTH)).collect::<Result<Vec<_>, _>>()?;
    names.retain(|name| !name.is_empty());
    match names.len() {
        0 => Err("Enter at least one name.".into()),
        1..=MAX_MEMBERS => Ok(names),
        _ => Err(format!("Enter at most {MAX_MEMBERS} names.").into()),
    }
}

fn extra_guests(typed: &str) -> Result<u32, String> {
    let number = if typed.trim().is_empty() { Some(0) } else { typed.trim().parse().ok() };
    number
        .filter(|number| *number <= MAX_EXTRA_GUESTS)
        .ok_or_else(|| format!("Enter a number from 0 to {MAX_EXTRA_GUESTS}."))
}

pub fn tags<'a>(typed: impl Iterator<Item = &'a str>) -> Result<Vec<String>, String> {
    let mut seen = HashSet::new();
    let cleaned = typed.map(|tag| text::line(&tag.to_lowercase()));
    let tags: Vec<_> = cleaned.filter(|tag| !tag.is_empty() && seen.insert(tag.clone())).take(MAX_TAGS + 1).collect();
    if tags.len() > MAX_TAGS || tags.iter().any(|tag| tag.chars().count() > TAG_LENGTH) {
        return Err(format!("Use at most {MAX_TAGS} tags, of at most {TAG_LENGTH} characters each."));
    }
    Ok(tags)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    fn typed(form: &str) -> Result<Invitee> {
        Invitee::from_fields(&Fields::parse(form.as_bytes()))
    }

    #[test]
    fn a_form_filled_in_again_gives_the_same_invitee() {
        let invitee =
            typed("members=Ines%0D%0A%0D%0A Omar&email=I@x.org&phone=07700 900123&tags=Choir,,choir, B").unwrap();
        assert_eq!(invitee.members, ["Ines", "Omar"]);
        assert_eq!(invitee.tags, ["choir", "b"]);
        assert_eq!(Invitee::from_fields(&invitee.to_fields()).unwrap(), invitee);
    }

    #[test]
    fn every_problem_is_named_by_its_field() {
        let form = format!("email=x&phone=x&extra_guests=16&tags={}", "x".repeat(51));
        let Err(Error::Invalid(problems)) = typed(&form) else { panic!("accepted") };
        let fields: Vec<_> = problems.0.iter().map(|(field, _)| field).collect();
        assert_eq!(fields, ["members", "email", "phone", "extra_guests", "tags"]);
    }

    #[test]
    fn identity_is_the_address_or_else_the_names_and_phone() {
        let identity = |form| typed(form).unwrap().identity();
        assert_eq!(identity("members=Ines&email=I@x.org"), "i@x.org");
        assert_eq!(identity("members=Zoë%0AOmar"), identity("members=omar%0AZOE"));
        assert_ne!(identity("members=Omar"), identity("members=Omar&phone=07700900123"));
    }
}
