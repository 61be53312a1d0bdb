//! The format: gzip, whose checksum tells of damage, around lines. The first names the format, the second is the
//! [`Header`], and the rest are the rows of each table in turn.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};

use crate::db::migrations;
use crate::moment::Moment;
use crate::{Error, Result};

const SIGNATURE: &str = "Headcount backup, format ";
const FORMAT: &str = "1";
/// Far above the row of the largest upload.
const LONGEST_LINE: u64 = 256 << 20;
const BUFFER: usize = 128 << 10;

#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    pub release: String,
    pub made_at: Moment,
    pub migrations: Vec<String>,
    pub tables: Vec<Contents>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    pub name: String,
    pub columns: Vec<String>,
    pub rows: u64,
    pub last_id: i64,
}

impl Header {
    pub fn rows(&self) -> u64 {
        self.tables.iter().fold(0, |sum, table| sum.saturating_add(table.rows))
    }

    pub fn rows_of(&self, name: &str) -> u64 {
        self.tables.iter().find(|table| table.name == name).map_or(0, |table| table.rows)
    }

    pub(super) fn begin(&self, step: &'static str, progress: &ProgressBar) {
        progress.reset();
        progress.set_length(self.rows());
        progress.set_message(step);
    }
}

/// Reads the whole of a backup, and refuses it unless it is sound.
pub fn check(path: &Path, progress: &ProgressBar) -> Result<Header> {
    let mut reader = Reader::open(path)?;
    let header = reader.header()?;
    header.begin("Checking", progress);
    for _ in 0..header.rows() {
        reader.line()?;
        progress.inc(1);
    }
    reader.finish().map(|()| header)
}

pub struct Writer<W: Write>(BufWriter<GzEncoder<W>>);

impl<W: Write> Writer<W> {
    pub fn start(out: W, header: &Header) -> Result<Self> {
        // Higher levels cost guests more time than they save space.
        let mut writer = Self(BufWriter::with_capacity(BUFFER, GzEncoder::new(out, Compression::new(2))));
        writer.line(&format!("{SIGNATURE}{FORMAT}"))?;
        writer.line(&serde_json::to_string(header)?)?;
        Ok(writer)
    }

    pub fn line(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(self.0, "{line}")?)
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.0.into_inner().map_err(|cause| cause.into_error())?.finish()?.flush()?)
    }
}

pub struct Reader {
    lines: BufReader<MultiGzDecoder<File>>,
    line: String,
    name: String,
}

impl Reader {
    /// Passes for a backup of any format.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|cause| Error::internal(format!("cannot read {name}: {cause}")))?;
        let mut lines = BufReader::with_capacity(BUFFER, MultiGzDecoder::new(file));
        let mut start = [0; SIGNATURE.len()];
        if lines.read_exact(&mut start).is_err() || start != SIGNATURE.as_bytes() {
            return Err(Error::internal(format!("{name} is not a Headcount backup, or its start is damaged.")));
        }
        Ok(Self { lines, line: String::new(), name })
    }

    pub fn header(&mut self) -> Result<Header> {
        if self.line()? != FORMAT {
            return Err(Error::internal(format!("{} is in the format of a newer release. Use that one.", self.name)));
        }
        let header = serde_json::from_str::<Header>(self.line()?);
        let header = header.map_err(|_| self.damaged())?;
        migrations::refuse_newer(&header.migrations, &self.name)?;
        Ok(header)
    }

    pub fn line(&mut self) -> Result<&str> {
        self.line.clear();
        match self.lines.by_ref().take(LONGEST_LINE).read_line(&mut self.line) {
            Ok(_) if self.line.ends_with('\n') => Ok(self.line.trim_end()),
            _ => Err(self.damaged()),
        }
    }

    /// The checksum is compared at the end of the file.
    pub fn finish(mut self) -> Result<()> {
        if matches!(self.lines.fill_buf(), Ok([])) { Ok(()) } else { Err(self.damaged()) }
    }

    fn damaged(&self) -> Error {
        Error::internal(format!("{} is damaged or cut short. Copy it again, or use another backup.", self.name))
    }
}
