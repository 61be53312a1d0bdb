//! Text without columns: a guest a line, or the recipients of a mail.

use super::cells::{Cells, TOP_ROWS};
use super::guess;
use crate::Result;

/// Name, email address and phone number.
type Person = [String; 3];

pub fn read(text: &str) -> Result<Cells> {
    let mut cells = Cells::default();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let top: Vec<_> = lines.clone().take(TOP_ROWS).map(|(number, line)| (number, vec![line.to_string()])).collect();
    let headings = guess::headings(&top).filter(|found| is_heading(&top[found.index].1[0]));
    for (number, line) in lines.skip(headings.map_or(0, |found| found.index + 1)) {
        people(line, |person| cells.push(number, person))?;
    }
    Ok(cells)
}

/// Unlike `Ines, phone 07700 900123` or `Omar will email us`.
fn is_heading(line: &str) -> bool {
    line.split_whitespace().count() <= 2 && !line.contains(|c: char| c.is_ascii_digit())
}

fn people(line: &str, mut found: impl FnMut(Person) -> Result<()>) -> Result<()> {
    let mut is_quoted = false;
    let has_pairs = line.matches('"').count().is_multiple_of(2);
    let is_pair = line.matches([',', ';']).count() == 1;
    let pieces = without_marker(line).split_inclusive(|c| {
        is_quoted ^= c == '"' && has_pairs;
        !is_quoted && matches!(c, ',' | ';' | '>')
    });
    let (mut person, mut after_comma) = (Person::default(), false);
    for piece in pieces {
        for mut next in parts(piece.trim_end_matches([',', ';'])) {
            let is_surname = after_comma && !person[0].contains(' ') && person[1..].iter().all(String::is_empty);
            if is_surname && !person[0].is_empty() && !next[0].is_empty() && (is_pair || piece.ends_with('>')) {
                next[0] = format!("{}, {}", std::mem::take(&mut person[0]), next[0]);
            }
            if person.iter().zip(&next).any(|(known, new)| !known.is_empty() && !new.is_empty()) {
                found(std::mem::take(&mut person))?;
            }
            person.iter_mut().zip(next).for_each(|(known, new)| known.push_str(&new));
        }
        after_comma = piece.ends_with(',');
    }
    found(person)
}

/// Drops a bullet, a list's number, or `To:`.
fn without_marker(line: &str) -> &str {
    let Some((first, rest)) = line.trim().split_once(char::is_whitespace) else { return line };
    let is_number = first.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
    let is_marker = ["-", "*", "•", "–", "to:", "cc:", "bcc:", "from:"].contains(&first.to_lowercase().as_str());
    if is_number || is_marker { rest } else { line }
}

/// Each address with the words before it, and then the words left over.
fn parts(piece: &str) -> Vec<Person> {
    let (loose, bracketed) = piece.rsplit_once('<').unwrap_or((piece, ""));
    let (mut parts, mut words) = (Vec::new(), Vec::new());
    for word in loose.split_whitespace() {
        if !word.contains('@') {
            words.push(word);
        } else if bracketed.is_empty() {
            parts.push(person(&std::mem::take(&mut words), word));
        }
    }
    parts.push(person(&words, bracketed));
    parts
}

fn person(words: &[&str], address: &str) -> Person {
    let is_numeric = |word: &&&str| !word.contains(char::is_alphabetic);
    let (name, digits) = words.split_at(words.len() - words.iter().rev().take_while(is_numeric).count());
    let (name, phone) = match digits.join(" ").trim_matches(['-', '–', ' ']) {
        number if guess::is_phone(number) => (name.join(" "), number.to_string()),
        _ => (words.join(" "), String::new()),
    };
    let name = name.trim_matches(['-', '–', ':', ' ']);
    let unquoted = ['"', '\''].iter().find_map(|mark| name.strip_prefix(*mark)?.strip_suffix(*mark));
    let address = address.trim_matches(['>', '(', ')', '[', ']', '"', '\'', '.', ' ']);
    [unquoted.unwrap_or(name).replace("\\\"", "\""), address.to_string(), phone]
}

#[cfg(test)]
mod tests {
    use crate::guest_list::outline;

    #[test]
    fn recipients_are_read_as_mail_programs_write_them() {
        assert_eq!(
            outline("To: a@x.org, \"Roth, Ines\" <i@x.org>; Aziz, Omar <o@x.org>;\nBo<b(at)x.org>"),
            ["1: a@x.org <a@x.org>", "1: Roth, Ines <i@x.org>", "1: Aziz, Omar <o@x.org>", "2! not an email address"]
        );
    }

    #[test]
    fn a_typed_list_is_read_line_by_line() {
        assert_eq!(
            outline("Name\n1. Ines Roth - i@x.org\n\n- Omar +44 7700 900123\nAunt Edith\nb@x.org Bo\nAl, Cy, Di"),
            [
                "2: Ines Roth <i@x.org>",
                "4: Omar +447700900123",
                "5: Aunt Edith",
                "6: Bo <b@x.org>",
                "7: Al",
                "7: Cy",
                "7: Di"
            ]
        );
    }
}
