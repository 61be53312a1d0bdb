//! What a column can mean, and the headings that say so.

use crate::text;

named!(Role {
    Ignore = "ignore",
    Name = "name",
    FirstName = "first_name",
    LastName = "last_name",
    Email = "email",
    Phone = "phone",
    Household = "household",
    ExtraGuests = "extra_guests",
    /// Several names in one cell, or how many they are.
    Members = "members",
    PartySize = "party_size",
    Tags = "tags",
});

/// Whole headings, folded and without spaces.
const HEADINGS: &[(Role, &str)] = &[
    (Role::Name, "name names fullname displayname guest guestname guestnames invitee attendee attendeename person"),
    (Role::Name, "contactname yourname member members gast nom nomcomplet nombre nombrecompleto nome naam namn navn"),
    (Role::FirstName, "firstname first givenname forename fname vorname prenom voornaam fornamn fornavn imie"),
    (Role::LastName, "lastname last surname familyname lname nachname familienname nomdefamille apellido apellidos"),
    (Role::LastName, "cognome sobrenome apelido achternaam efternamn efternavn etternavn nazwisko"),
    (Role::Email, "mail mailaddress mailadresse adressemail epost"),
    (Role::Phone, "tel telno cell cellnumber handy handynummer portable movil celular cellulare whatsapp sms"),
    (Role::Household, "household householdname householdid family party partyname haushalt familie famille foyer"),
    (Role::Household, "familia famiglia hogar gezin"),
    (Role::ExtraGuests, "extraguests extraguest extras additionalguests plusone plusones plus plusoneallowed"),
    (Role::ExtraGuests, "begleitung begleitpersonen accompagnants acompanantes"),
    (Role::Members, "adults children kids parents erwachsene kinder adultes enfants adultos ninos"),
    (Role::PartySize, "partysize groupsize numberinparty numberofpeople numberofguests people seats personen"),
    (Role::Tags, "tags tag labels group groups groupmembership category categories gruppe kategorien etiquetas"),
];

/// Parts of headings such as `E-mail 1 - Value` and `Home Phone`.
const PARTS: &[(Role, &str)] = &[(Role::Email, "email courriel correo"), (Role::Phone, "phone telefo mobil")];

/// Words of a column that is about an address or number without holding one, as `E-mail 1 - Label` is.
const ASIDES: &str = "label type display sent status opt consent verified subscribed marketing fax assistant";

impl Role {
    pub fn title(self) -> &'static str {
        match self {
            Self::Ignore => "Leave out",
            Self::Name => "Name",
            Self::FirstName => "First name",
            Self::LastName => "Last name",
            Self::Email => "Email",
            Self::Phone => "Phone",
            Self::Household => "Household",
            Self::ExtraGuests => "Extra guests",
            Self::Members => "Several names",
            Self::PartySize => "Party size",
            Self::Tags => "Tags",
        }
    }

    pub(super) fn of_heading(heading: &str) -> Self {
        if heading.contains('@') || heading.len() > 100 {
            return Self::Ignore;
        }
        let folded = text::fold(heading);
        if matches!(folded.as_str(), "+1" | "+1s" | "+1?") {
            return Self::ExtraGuests;
        }
        let unbracketed = folded.split(['(', '[']).next().unwrap_or_default();
        let words: Vec<_> = unbracketed.split(|c: char| !c.is_alphabetic()).collect();
        let joined = words.concat();
        let is_lack = words.windows(2).any(|pair| pair[0] == "no" && !pair[1].is_empty());
        let is_aside = is_lack || ASIDES.split(' ').any(|aside| words.contains(&aside));
        let whole = HEADINGS.iter().find(|(_, headings)| headings.split(' ').any(|known| known == joined));
        let part = PARTS.iter().find(|(_, parts)| !is_aside && parts.split(' ').any(|part| has_part(&words, part)));
        whole.or(part).map_or(Self::Ignore, |(role, _)| *role)
    }
}

/// From the start of a word, or `Persephone` would be a heading.
fn has_part(words: &[&str], part: &str) -> bool {
    (0..words.len()).any(|start| {
        let rest = words[start..].concat();
        let bare = ["tele", "cell", "home", "work", "guest", "contact"].iter().find_map(|kind| rest.strip_prefix(kind));
        !rest.starts_with("phonetic") && (rest.starts_with(part) || bare.is_some_and(|bare| bare.starts_with(part)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_are_known_however_they_are_spelled() {
        for (role, headings) in [
            (Role::FirstName, &["first_name", "Prénom", "FIRST NAME *"][..]),
            (Role::Email, &["E-mail 1 - Value", "Email (optional)", "E-Mail-Adresse", "Guest's email"]),
            (Role::Phone, &["Telephone", "Mobile Phone", "Tel."]),
            (Role::ExtraGuests, &["+1", "Plus-ones"]),
            (Role::Ignore, &["E-mail 1 - Label", "Mailing address", "Phonetic First Name", "no email"]),
        ] {
            headings.iter().for_each(|heading| assert_eq!(Role::of_heading(heading), role, "{heading}"));
        }
    }
}
