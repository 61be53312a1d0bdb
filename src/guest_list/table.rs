//! A file of any accepted format, as headings and rows.

use super::cells::{Cells, too_many_rows};
use super::{MAX_ROWS, MAX_SIZE, Role, contacts, delimited, guess, pasted, refusal, workbook};
use crate::Result;

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub headings: Vec<String>,
    /// Numbered as the host sees them: a sheet's row, a pasted line, or a contact's place in its file.
    /// Each is as wide as `headings`.
    pub rows: Vec<(usize, Vec<String>)>,
    /// A guess for each column.
    pub roles: Vec<Role>,
}

impl Table {
    /// Tells the format by the content, since pasted text has no file name.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_SIZE {
            return Err(refusal("This file is larger than 10 MiB. Split it, and import each part."));
        }
        let table = if bytes.starts_with(b"PK\x03\x04") {
            Self::of_sheet(workbook::read(bytes)?)
        } else {
            Self::of_text(&decode(bytes)?)?
        };
        match table.rows.len() {
            0 => Err(refusal("There are no guests in this list.")),
            1..=MAX_ROWS => Ok(table),
            _ => Err(too_many_rows()),
        }
    }

    fn of_text(text: &str) -> Result<Self> {
        let opening = text.trim_start().chars().take(15).collect::<String>().to_lowercase();
        if opening.starts_with(contacts::BEGIN) {
            Ok(Self::of_people(contacts::read(text)?))
        } else if ["{", "[{", "[\n", "<?xml", "<html", "<!doctype", "<table", "begin:v"]
            .iter()
            .any(|s| opening.starts_with(s))
        {
            Err(not_a_list())
        } else if let Some(cells) = delimited::read(text)? {
            Ok(Self::of_sheet(cells))
        } else {
            Ok(Self::of_people(pasted::read(text)?))
        }
    }

    fn of_sheet(Cells { mut rows, width, .. }: Cells) -> Self {
        rows.iter_mut().for_each(|(_, cells)| cells.resize(width, String::new()));
        let top = guess::headings(&rows).and_then(|found| rows.drain(..=found.index).next_back());
        let mut headings = top.map_or_else(|| vec![String::new(); width], |(_, cells)| cells);
        let roles = guess::roles(&headings, &rows);
        for (column, heading) in headings.iter_mut().enumerate().filter(|(_, heading)| heading.is_empty()) {
            *heading = format!("Column {}", column + 1);
        }
        Self { headings, rows, roles }
    }

    /// For formats that say what each value is.
    fn of_people(Cells { mut rows, .. }: Cells) -> Self {
        let roles = vec![Role::Name, Role::Email, Role::Phone];
        rows.iter_mut().for_each(|(_, cells)| cells.resize(roles.len(), String::new()));
        Self { headings: roles.iter().map(|role| role.title().to_string()).collect(), rows, roles }
    }
}

/// Text whose lines end in LF.
fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(refusal("This is an old Excel file, or has a password. Save it as XLSX or CSV, with no password."));
    }
    let encoding = encoding_rs::Encoding::for_label(csv_nose::detect_encoding(bytes).name.as_bytes());
    let (text, ..) = encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']).trim_start_matches('\u{feff}');
    if text.contains('\0') || text.starts_with("%PDF") {
        return Err(not_a_list());
    }
    // A list copied from a chat may bring its code fence. The lines stay, to keep the numbering.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    Ok(lines.flat_map(|line| [if line.starts_with("```") { "" } else { line }, "\n"]).collect())
}

fn not_a_list() -> crate::Error {
    refusal("This kind of file can't be read as a list. Save it as CSV (UTF-8), XLSX or vCard, or paste the guests.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guest_list::outline;

    #[test]
    fn the_usual_encodings_read_alike() {
        let text = "Name;E-Mail\r\nJürgen Größe;j@x.org\r\n";
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &encoding_rs::WINDOWS_1252.encode(text).0, &utf16] {
            assert_eq!(outline(bytes), ["2: Jürgen Größe <j@x.org>"]);
        }
    }

    #[test]
    fn a_code_fence_is_no_guest() {
        assert_eq!(outline("```csv\rInes\r```\r"), ["2: Ines"]);
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (bytes, cause) in [
            (&b""[..], "no guests"),
            (b"name,email\n", "no guests"),
            (b"%PDF-1.7", "kind of file"),
            (b"\xd0\xcf\x11\xe0", "old Excel"),
            (b"PK\x03\x04", "XLSX"),
            (&vec![b'a'; MAX_SIZE + 1], "10 MiB"),
        ] {
            assert!(outline(bytes)[0].contains(cause), "{cause}");
        }
    }

    #[test]
    fn exactly_the_most_rows_pass() {
        let list = |rows| format!("name,email\n{}", "A\n".repeat(rows));
        assert_eq!(Table::read(list(MAX_ROWS).as_bytes()).unwrap().rows.len(), MAX_ROWS);
        assert!(outline(list(MAX_ROWS + 1))[0].contains("50,000"));
    }
}
