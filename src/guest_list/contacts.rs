//! vCard files, as phones and address books export them. A card is a row.

use calcard::vcard::{VCard, VCardEntry, VCardProperty, VCardValue};
use calcard::{Entry, Parser};

use super::cells::Cells;
use super::refusal;
use crate::Result;

pub const BEGIN: &str = "begin:vcard";

pub fn read(text: &str) -> Result<Cells> {
    let (mut cells, mut number) = (Cells::default(), 0);
    // Card by card, so that one with no end cannot swallow the next.
    let lowered = text.to_ascii_lowercase();
    let mut starts = lowered.match_indices(BEGIN).map(|(start, _)| start).peekable();
    while let Some(start) = starts.next() {
        number += 1;
        let body = &text[start + BEGIN.len()..starts.peek().map_or(text.len(), |end| *end)];
        let Entry::VCard(card) = Parser::new(&format!("{BEGIN}\n{}\n", body.trim())).entry() else {
            return Err(refusal(format!("Contact {number} of this vCard file is damaged. Export it again.")));
        };
        let person = [name(&card), all(&card, &VCardProperty::Email), all(&card, &VCardProperty::Tel)];
        // A blank row would vanish, and this one is reported as having no name.
        let is_blank = person.iter().all(|cell| cell.trim().is_empty());
        cells.push(number, if is_blank { ["-".to_string(), String::new(), String::new()] } else { person })?;
    }
    Ok(cells)
}

fn name(card: &VCard) -> String {
    let part = |property, index: usize| {
        card.property(property).and_then(|entry| entry.values.get(index)).map(words).unwrap_or_default()
    };
    let from_parts = format!("{} {}", part(&VCardProperty::N, 1), part(&VCardProperty::N, 0));
    let names = [part(&VCardProperty::Fn, 0), from_parts, part(&VCardProperty::Org, 0)];
    names.into_iter().find(|name| !name.trim().is_empty()).unwrap_or_default()
}

/// The one to use comes first: a mobile number, which can take a message, and then the preferred one.
fn all(card: &VCard, property: &VCardProperty) -> String {
    let mut entries: Vec<_> = card.properties(property).collect();
    entries.sort_by_cached_key(|entry| (!is_marked(entry, "CELL"), !is_marked(entry, "PREF")));
    let values = entries.iter().flat_map(|entry| &entry.values).map(words).filter(|value| !value.is_empty());
    values.collect::<Vec<_>>().join("; ")
}

/// The three versions of vCard put a mark in a parameter's name or in its value.
fn is_marked(entry: &VCardEntry, mark: &str) -> bool {
    entry.params.iter().any(|parameter| {
        parameter.name.as_str().eq_ignore_ascii_case(mark)
            || parameter.value.clone().into_text().eq_ignore_ascii_case(mark)
    })
}

fn words(value: &VCardValue) -> String {
    match value {
        VCardValue::Component(parts) => parts.join(" "),
        other => other.as_text().unwrap_or_default().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use crate::guest_list::outline;

    #[test]
    fn old_and_new_cards_are_read() {
        let cards = "BEGIN:VCARD\r\nVERSION:2.1\r\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:R=C3=B6th;Ines;;;\r\n\
            TEL;HOME:020 7946 0000\r\nTEL;CELL:07700 900123\r\nEND:VCARD\r\n\
            begin:vcard\nVERSION:4.0\nFN:Omar\n  Aziz\nitem1.EMAIL:o@x.org\nTEL;VALUE=uri:tel:+1-555-555-0100\nend:vcard";
        assert_eq!(
            outline(cards),
            [
                "1: Ines Röth 07700900123",
                "2: Omar Aziz <o@x.org> +15555550100",
                "1! invited at 07700900123, so 02079460000 is not used"
            ]
        );
    }

    #[test]
    fn a_blank_or_unfinished_card_hides_no_other() {
        let cards = "BEGIN:VCARD\nEND:VCARD\nBEGIN:VCARD\nFN:Ines\nBEGIN:VCARD\nFN:Omar\nEND:VCARD\n";
        assert_eq!(outline(cards), ["2: Ines", "3: Omar", "1! no name or email address"]);
    }
}
