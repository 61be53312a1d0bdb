//! Where every format puts what it reads: clean cells in numbered rows, within bounds that a small file cannot evade.

use super::{MAX_ROWS, refusal};
use crate::{Error, Result, text};

/// How far down the headings may stand, blank rows aside.
pub const TOP_ROWS: usize = 30;
const MAX_COLUMNS: usize = 500;
const MAX_CELLS: usize = 5_000_000;
/// A workbook can repeat one long text in every cell at no cost to its size.
const MAX_TEXT: usize = 50 << 20;

/// Holds no blank row, and no row that ends in a blank cell.
#[derive(Default)]
pub struct Cells {
    pub rows: Vec<(usize, Vec<String>)>,
    pub width: usize,
    text: usize,
}

impl Cells {
    pub fn set(&mut self, number: usize, column: usize, typed: &str) -> Result<()> {
        let cell = clean(typed);
        if cell.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|(last, _)| *last != number) {
            self.rows.push((number, Vec::new()));
        }
        self.put(column, cell)
    }

    /// Starts a row even if the last has the same number, as one pasted line may hold many guests.
    pub fn push<T: AsRef<str>>(&mut self, number: usize, typed: impl IntoIterator<Item = T>) -> Result<()> {
        let cleaned = typed.into_iter().map(|cell| clean(cell.as_ref()));
        let mut filled = cleaned.enumerate().filter(|(_, cell)| !cell.is_empty()).peekable();
        if filled.peek().is_some() {
            self.rows.push((number, Vec::new()));
        }
        filled.try_for_each(|(column, cell)| self.put(column, cell))
    }

    fn put(&mut self, column: usize, cell: String) -> Result<()> {
        self.width = self.width.max(column + 1);
        self.text += cell.len();
        if self.rows.len() > MAX_ROWS + TOP_ROWS {
            return Err(too_many_rows());
        }
        if self.width > MAX_COLUMNS || self.width * self.rows.len() > MAX_CELLS || self.text > MAX_TEXT {
            return Err(refusal("This list has too many columns or too much text. Delete the columns you don't need."));
        }
        if let Some((_, row)) = self.rows.last_mut() {
            row.resize(row.len().max(column + 1), String::new());
            row[column] = cell;
        }
        Ok(())
    }
}

pub fn too_many_rows() -> Error {
    refusal("This list has more than 50,000 rows. Split it, and import each part.")
}

/// One line with single spaces, without the invisible marks that copying from a page brings along.
fn clean(typed: &str) -> String {
    let words: Vec<_> = typed.split_whitespace().collect();
    let line = text::line(&words.join(" ").replace(['\u{feff}', '\u{200b}', '\u{ad}', '\u{202a}', '\u{202c}'], ""));
    // Exports write ="0770…" and '+44… to stop a spreadsheet from calculating.
    let formula = line.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let escaped = line.strip_prefix('\'').filter(|rest| rest.starts_with(['+', '-', '=', '@', '0']));
    formula.or(escaped).map(|bare| bare.trim().to_string()).unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_lose_what_nobody_typed() {
        assert_eq!(clean("\u{feff} Zoe\u{308}\u{a0}\nMüller\u{200b}"), "Zoë Müller");
        assert_eq!(clean("=\"07700900123\""), "07700900123");
        assert_eq!(clean("'+447700900123"), "+447700900123");
        assert_eq!(clean("'t Hart"), "'t Hart");
    }

    #[test]
    fn a_far_column_is_refused_only_if_it_holds_something() {
        assert!(Cells::default().set(1, 16_000, " ").is_ok());
        assert!(Cells::default().set(1, 16_000, "x").is_err());
    }
}
