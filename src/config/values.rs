//! Readers for the kinds of value that settings have.

use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use jiff::SignedDuration;

use crate::moment::DAY;

/// Reads a setting if it was given, and names it in any refusal.
pub fn read<T>(
    name: &str,
    typed: &Option<String>,
    reader: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let typed = typed.as_deref().map(str::trim).filter(|text| !text.is_empty());
    typed.map(reader).transpose().map_err(|cause| format!("{name}: {cause}"))
}

pub fn positive(text: &str) -> Result<u64, String> {
    let number = text.parse::<u32>().ok().filter(|number| *number > 0);
    number.map(u64::from).ok_or_else(|| format!("\"{text}\" is not a whole number from 1 to {}", u32::MAX))
}

pub fn duration(text: &str) -> Result<Duration, String> {
    (text.parse::<SignedDuration>().ok())
        .and_then(|duration| Duration::try_from(duration).ok())
        .filter(|duration| *duration <= DAY * 366)
        .ok_or_else(|| {
            format!("\"{text}\" is not a duration of at most a year, such as \"500ms\", \"2s\", \"5m\" or \"24h\"")
        })
}

pub fn nonzero_duration(text: &str) -> Result<Duration, String> {
    Some(duration(text)?).filter(|duration| duration.as_millis() > 0).ok_or_else(|| "must be longer than zero".into())
}

pub fn bytes(text: &str) -> Result<u64, String> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "b" => Some(1),
        "kb" => Some(1_000),
        "mb" => Some(1_000_000),
        "gb" => Some(1_000_000_000),
        "kib" => Some(1 << 10),
        "mib" => Some(1 << 20),
        "gib" => Some(1 << 30),
        _ => None,
    };
    let size = unit.zip(digits.parse::<i64>().ok()).and_then(|(unit, number)| number.checked_mul(unit));
    let size = size.filter(|size| *size > 0).map(|size| size as u64);
    size.ok_or_else(|| format!("\"{text}\" is not a size such as \"500MiB\" or \"2GiB\""))
}

/// An address, or a range in CIDR notation.
pub fn range(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    let range = text.parse::<IpNet>().or_else(|_| text.parse::<IpAddr>().map(|address| address.to_canonical().into()));
    range
        .map(|range| range.trunc())
        .map_err(|_| format!("\"{text}\" is not an address or a range such as 192.0.2.0/24"))
}

pub fn ranges(text: &str) -> Result<Vec<IpNet>, String> {
    if text.eq_ignore_ascii_case("none") { Ok(Vec::new()) } else { text.split(',').map(range).collect() }
}
