//! CSV, and its kin with other separators.

use super::cells::{Cells, TOP_ROWS};
use super::{guess, refusal};
use crate::Result;

const SEPARATORS: [u8; 4] = *b"|,;\t";
const SAMPLE_SIZE: usize = 16 << 10;

/// Nothing, if the text is not laid out in columns.
pub fn read(text: &str) -> Result<Option<Cells>> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_SIZE)];
    let separator = by_headings(sample).or_else(|| by_shape(sample));
    separator.map(|separator| split(text, separator)).transpose()
}

/// Known headings are surer evidence than statistics, which a short list or a title misleads.
fn by_headings(sample: &str) -> Option<u8> {
    let scored = SEPARATORS.into_iter().filter_map(|separator| {
        let rows = top(sample, separator);
        let found = guess::headings(&rows)?;
        let width = rows[found.index].1.len();
        (width > 1).then_some((found.known, width, separator))
    });
    scored.max().map(|(.., separator)| separator)
}

fn by_shape(sample: &str) -> Option<u8> {
    if sample.lines().any(|line| line.trim().contains('\t')) {
        return Some(b'\t');
    }
    let separator = csv_nose::Sniffer::new().sniff_bytes(sample.as_bytes()).ok()?.dialect.delimiter;
    let rows = top(sample, separator);
    // Recipients copied from a mail have commas too, but between people.
    let is_one_person = |cells: &[String]| {
        let addresses = cells.iter().filter(|cell| cell.contains('@'));
        addresses.clone().count() < 2 && !addresses.clone().any(|cell| cell.contains([' ', '<']))
    };
    let has_details = |cells: &[String]| cells.len() > 1 && cells.iter().any(|c| c.contains('@') || guess::is_phone(c));
    let is_table = rows.iter().all(|(_, cells)| is_one_person(cells))
        && rows.iter().filter(|(_, cells)| has_details(cells)).count() * 2 >= rows.len();
    (SEPARATORS.contains(&separator) && is_table).then_some(separator)
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn top(sample: &str, separator: u8) -> Vec<(usize, Vec<String>)> {
    let mut cells = Cells::default();
    for record in reader(sample, separator).records().flatten() {
        if cells.rows.len() == TOP_ROWS || cells.push(0, &record).is_err() {
            break;
        }
    }
    cells.rows
}

fn split(text: &str, separator: u8) -> Result<Cells> {
    let (mut cells, mut number, mut start) = (Cells::default(), 0, 0);
    let (mut reader, mut record) = (reader(text, separator), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(|cause| refusal(format!("This is not readable as CSV: {cause}.")))? {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        start = end;
        // The reader passes over blank lines, which a spreadsheet numbers.
        number += 1 + raw.bytes().take_while(|byte| *byte == b'\n').count();
        if raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(refusal(format!("Row {number} opens a quotation mark (\") and never closes it.")));
        }
        cells.push(number, record.iter().map(unquote))?;
    }
    Ok(cells)
}

/// The reader leaves the quotation marks on a cell that has a space before it.
fn unquote(cell: &str) -> &str {
    let inner = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use crate::guest_list::outline;

    #[test]
    fn any_usual_separator_is_found() {
        for s in [",", ";", "\t", "|", ", "] {
            let rows = format!("Ines Roth{s}i@x.org\nOmar Aziz{s}\"o@x.org\"\n");
            assert_eq!(outline(&rows), ["1: Ines Roth <i@x.org>", "2: Omar Aziz <o@x.org>"]);
            let titled = format!("Supper, in May; all\nName{s}Email\n{rows}");
            assert_eq!(outline(titled), ["3: Ines Roth <i@x.org>", "4: Omar Aziz <o@x.org>"]);
        }
    }

    #[test]
    fn rows_are_numbered_as_in_a_spreadsheet() {
        assert_eq!(outline("name,notes\r\nInes,\"one\r\ntwo\"\r\n\r\nOmar,"), ["2: Ines", "4: Omar"]);
    }

    #[test]
    fn an_open_quotation_mark_swallows_nobody() {
        assert!(outline("name,notes\nInes,\"tall\nOmar,\n")[0].starts_with("Row 2 opens"));
    }
}
