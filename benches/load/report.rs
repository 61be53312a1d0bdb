//! The table of figures, in Markdown, as `docs/performance.md` holds it.

use std::fmt;

pub const MIB: f64 = 1024.0 * 1024.0;
const HEADINGS: [&str; 6] = ["Measure", "Figure", "Against", "Ratio", "Target", "Result"];

#[derive(Default)]
pub struct Report {
    rows: Vec<[String; 6]>,
}

#[derive(Clone, Copy)]
pub enum Unit {
    Rate,
    Seconds,
    Bytes,
    Ratio,
}

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Under(f64),
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn p99(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * 99 / 100]
}

impl Report {
    /// The target is for the ratio.
    pub fn ratio(&mut self, name: &str, unit: Unit, (figure, against): (f64, f64), target: Option<Target>) {
        let ratio = figure / against;
        let (target, result) = target.map(|target| target.judge(ratio, Unit::Ratio)).unwrap_or_default();
        self.rows.push([name.into(), unit.show(figure), unit.show(against), Unit::Ratio.show(ratio), target, result]);
    }

    /// `None` is a figure that this system does not give.
    pub fn figure(&mut self, name: &str, unit: Unit, figure: Option<f64>, target: Option<Target>) {
        let (target, result) =
            target.zip(figure).map(|(target, figure)| target.judge(figure, unit)).unwrap_or_default();
        let figure = figure.map_or("not measured".into(), |figure| unit.show(figure));
        self.rows.push([name.into(), figure, String::new(), String::new(), target, result]);
    }
}

impl Target {
    fn judge(self, value: f64, unit: Unit) -> (String, String) {
        let (sign, bound, is_met) = match self {
            Self::AtLeast(bound) => ('≥', bound, value >= bound),
            Self::AtMost(bound) => ('≤', bound, value <= bound),
            Self::Under(bound) => ('<', bound, value < bound),
        };
        (format!("{sign} {}", unit.show(bound)), if is_met { "met" } else { "MISSED" }.into())
    }
}

impl Unit {
    fn show(self, value: f64) -> String {
        match self {
            Self::Rate if value < 1000.0 => format!("{value:.0}/s"),
            Self::Rate => format!("{},{:03}/s", value as u64 / 1000, value as u64 % 1000),
            Self::Seconds if value < 0.01 => format!("{:.2} ms", value * 1000.0),
            Self::Seconds if value < 1.0 => format!("{:.0} ms", value * 1000.0),
            Self::Seconds => format!("{value:.1} s"),
            Self::Bytes if value < MIB => format!("{:.1} KiB", value / 1024.0),
            Self::Bytes => format!("{:.1} MiB", value / MIB),
            Self::Ratio if value < 10.0 => format!("{value:.2}×"),
            Self::Ratio => format!("{value:.0}×"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = HEADINGS.map(String::from);
        let widths: [usize; 6] = std::array::from_fn(|column| {
            self.rows.iter().chain([&headings]).map(|row| row[column].chars().count()).max().unwrap_or_default()
        });
        let rule = widths.map(|width| "-".repeat(width));
        for row in [&headings, &rule].into_iter().chain(&self.rows) {
            row.iter().zip(widths).try_for_each(|(cell, width)| write!(f, "| {cell:width$} "))?;
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
