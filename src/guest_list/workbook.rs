//! XLSX workbooks. Cells are streamed, since a sheet may declare a range far larger than what it holds.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xlsx};

use super::cells::Cells;
use super::{Role, guess, refusal};
use crate::text::NAME_LENGTH;
use crate::{Error, Result};

const MAX_UNPACKED: u64 = 200 << 20;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The visible sheet that looks most like a guest list.
pub fn read(bytes: &[u8]) -> Result<Cells> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut best: Option<(usize, &str, Cells)> = None;
    for sheet in sheets.iter().filter(|s| s.visible == SheetVisible::Visible && s.typ == SheetType::WorkSheet) {
        let cells = read_sheet(&mut workbook, &sheet.name)?;
        let known = guess::headings(&cells.rows).filter(|found| found.index + 1 < cells.rows.len());
        let has_addresses =
            cells.rows.iter().flat_map(|(_, row)| row).filter(|cell| cell.contains('@')).nth(1).is_some();
        let score = (known.map_or(0, |found| found.known) + usize::from(has_addresses)).min(2);
        match &best {
            Some((2, other, _)) if score == 2 => {
                return Err(refusal(format!(
                    "The sheets “{other}” and “{}” both list people. Paste one, or save it as a file of its own.",
                    sheet.name
                )));
            }
            Some((highest, ..)) if *highest >= score => {}
            _ if cells.rows.is_empty() => {}
            _ => best = Some((score, &sheet.name, cells)),
        }
    }
    let Some((_, name, mut cells)) = best else { return Ok(Cells::default()) };
    if let Some(column) = household_column(&cells) {
        fill_down(&mut cells, column, workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?);
    }
    Ok(cells)
}

fn household_column(cells: &Cells) -> Option<usize> {
    let (_, headings) = &cells.rows[guess::headings(&cells.rows)?.index];
    headings.iter().position(|heading| Role::of_heading(heading) == Role::Household)
}

/// A household's cell merged across its members is stored in the first row only.
fn fill_down(cells: &mut Cells, column: usize, merged: Vec<Dimensions>) {
    let in_column = merged.iter().filter(|range| range.start.1 as usize == column);
    let ends: HashMap<_, _> = in_column.map(|range| (range.start.0 as usize + 1, range.end.0 as usize + 1)).collect();
    let (mut household, mut end) = (String::new(), 0);
    for (number, row) in &mut cells.rows {
        if let (Some(last), Some(cell)) = (ends.get(number), row.get(column)) {
            // Enough to be refused as too long, without copying a huge cell into every row.
            (household, end) = (cell.chars().take(NAME_LENGTH + 1).collect(), *last);
        } else if *number <= end && !household.is_empty() {
            row.resize(row.len().max(column + 1), String::new());
            row[column].clone_from(&household);
        }
    }
}

fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Cells> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut cells = Cells::default();
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        cells.set(row as usize + 1, column as usize, &Data::from(cell.get_value().clone()).to_string())?;
    }
    Ok(cells)
}

/// Opening a workbook loads all its texts, and the sizes that it declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        room -= io::copy(&mut part.take(room), &mut io::sink()).map_err(unreadable)?;
        if room == 0 {
            return Err(refusal("This workbook is too large once unpacked. Save the guests' sheet as CSV."));
        }
    }
    Ok(())
}

fn unreadable<Cause>(_: Cause) -> Error {
    refusal("This file is damaged, or is not an Excel workbook. Save it as XLSX or CSV.")
}

#[cfg(test)]
mod tests {
    use rust_xlsxwriter::{Format, Workbook};

    use crate::guest_list::outline;

    fn with_guests(workbook: &mut Workbook) -> &mut rust_xlsxwriter::Worksheet {
        let sheet = workbook.add_worksheet();
        sheet.write_row(2, 1, ["Name", "Mobile", "Plus one"]).unwrap();
        sheet.write(3, 1, "Ines").unwrap().write(3, 2, 447_700_900_123_i64).unwrap().write(3, 3, true).unwrap()
    }

    #[test]
    fn the_guests_are_found_behind_a_cover_sheet_and_in_a_vast_range() {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write(0, 0, "Our wedding").unwrap();
        with_guests(&mut workbook).write_blank(1_000_000, 16_000, &Format::new().set_bold()).unwrap();
        assert_eq!(outline(workbook.save_to_buffer().unwrap()), ["4: Ines 447700900123 +1"]);
    }

    #[test]
    fn a_merged_household_cell_holds_for_each_member() {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_column(0, 0, ["Name", "Ines", "Bo", "Omar"]).unwrap().write(0, 1, "Family").unwrap();
        sheet.merge_range(1, 1, 2, 1, "Roth", &Format::new()).unwrap();
        assert_eq!(outline(workbook.save_to_buffer().unwrap()), ["2: Ines / Bo", "4: Omar"]);
    }

    #[test]
    fn a_second_sheet_of_guests_is_not_passed_over() {
        let mut workbook = Workbook::new();
        with_guests(&mut workbook);
        with_guests(&mut workbook);
        assert!(outline(workbook.save_to_buffer().unwrap())[0].contains("“Sheet1” and “Sheet2”"));
    }
}
