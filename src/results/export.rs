//! CSV, XLSX and ZIP exports, written as they are read, in flat memory.

use std::io::Write;

use rust_xlsxwriter::{Format as CellFormat, Workbook};
use zip::write::SimpleFileOptions;

pub use super::sheet::Rows;
use super::sheet::{Cell, Sheet};
use super::{Filter, Results};
use crate::db::Store;
use crate::{Error, Result, text, uploads};

/// The most UTF-16 units that a cell of Excel's holds.
const XLSX_CELL: usize = 32_767;

named!(Format { Csv = "csv", Xlsx = "xlsx", Zip = "zip" });

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Zip => "application/zip",
        }
    }

    pub fn write(
        self,
        store: &Store,
        results: &Results,
        filter: &Filter,
        rows: Rows,
        out: impl Write + Send,
    ) -> Result<()> {
        let sheet = Sheet { store, results, filter, rows };
        match self {
            Self::Csv => csv(&sheet, out),
            Self::Xlsx => xlsx(&sheet, out),
            Self::Zip => files(&sheet, out),
        }
    }
}

fn csv(sheet: &Sheet, mut out: impl Write) -> Result<()> {
    // Without the byte-order mark, Excel does not read UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    // Quoted, so that a spreadsheet that splits at semicolons finds no cell, and no formula, inside an answer.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(out);
    let spell = |cell| match cell {
        Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '＝', '＋', '－', '＠']) => {
            format!("'{text}")
        }
        Cell::Text(text) => text,
        Cell::Number(number) => number.to_string(),
    };
    let mut write = |cells: Vec<Cell>| writer.write_record(cells.into_iter().map(spell)).map_err(Error::internal);
    write(sheet.headings().into_iter().map(Cell::Text).collect())?;
    sheet.each_row(write)?;
    Ok(writer.flush()?)
}

fn xlsx(sheet: &Sheet, out: impl Write + Send) -> Result<()> {
    let mut workbook = Workbook::new();
    let worksheet = workbook.add_worksheet_with_constant_memory().map_err(Error::internal)?;
    worksheet.set_name("Replies").and_then(|worksheet| worksheet.set_freeze_panes(1, 1)).map_err(Error::internal)?;
    let (bold, wrapped) = (CellFormat::new().set_bold().set_text_wrap(), CellFormat::new().set_text_wrap());
    for (heading, column) in sheet.headings().into_iter().zip(0..) {
        worksheet
            .set_column_width(column, 24)
            .and_then(|worksheet| worksheet.write_string_with_format(0, column, heading, &bold))
            .map_err(Error::internal)?;
    }
    let mut row = 0;
    sheet.each_row(|cells| {
        row += 1;
        for (cell, column) in cells.into_iter().zip(0..) {
            let written = match cell {
                Cell::Number(number) => worksheet.write_number(row, column, number),
                Cell::Text(text) if text.len() > XLSX_CELL && text.encode_utf16().count() > XLSX_CELL => {
                    worksheet.write_string(row, column, "Too long for one cell. The CSV export has it whole.")
                }
                Cell::Text(text) if text.contains('\n') => {
                    worksheet.write_string_with_format(row, column, text, &wrapped)
                }
                Cell::Text(text) => worksheet.write_string(row, column, text),
            };
            written.map_err(Error::internal)?;
        }
        Ok(())
    })?;
    workbook.save_to_writer(out).map_err(Error::internal)
}

/// A folder for each response. Pictures and documents are compressed already, so they are stored as they are.
fn files(sheet: &Sheet, out: impl Write) -> Result<()> {
    let mut archive = zip::ZipWriter::new_stream(out);
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    sheet.results.scan(sheet.store, sheet.filter, |response| {
        let folder = format!("{}-{}", response.id, text::slug(&response.reply.name, 40));
        for ((key, attachment), number) in response.reply.attachments().zip(1..) {
            let (name, content) =
                sheet.store.read_blocking(|db| uploads::content(db, response.id.0, &attachment.file))?;
            let name = name.replace([':', '*', '?', '"', '<', '>', '|'], "_");
            archive
                .start_file(format!("{}/{number}-{key}-{name}", folder.trim_end_matches('-')), options)
                .map_err(Error::internal)?;
            archive.write_all(&content)?;
        }
        Ok(())
    })?;
    archive.finish().map(drop).map_err(Error::internal)
}
