//! The sanitizer that every text from outside passes, and the folding that search uses.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::words::Message;

/// The cap on a name, and on short text with no cap of its own.
pub const NAME_LENGTH: usize = 100;

/// One trimmed line in NFC, without control characters.
pub fn line(typed: &str) -> String {
    if typed.contains(['\t', '\n']) {
        // Dropping these would glue two words together.
        return line(
            &typed.split(['\t', '\n']).map(line).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "),
        );
    }
    clean(typed, |c| !c.is_control())
}

/// As [`line`], but tabs and line feeds stay. Dropping CR turns CRLF into LF.
pub fn paragraphs(typed: &str) -> String {
    clean(typed, |c| !c.is_control() || *c == '\n' || *c == '\t')
}

fn clean(typed: &str, keep: impl Fn(&char) -> bool) -> String {
    let kept: String = typed.chars().filter(keep).collect();
    match kept.trim() {
        text if !is_nfc(text) => text.nfc().collect(),
        text if text.len() == kept.len() => kept,
        text => text.to_string(),
    }
}

pub fn line_within(typed: &str, max: usize) -> Result<String, Message> {
    within(line(typed), typed, max)
}

pub fn paragraphs_within(typed: &str, max: usize) -> Result<String, Message> {
    within(paragraphs(typed), typed, max)
}

fn within(clean: String, typed: &str, max: usize) -> Result<String, Message> {
    if clean.len() <= max {
        return Ok(clean);
    }
    // NFC splits a few letters in two, which the person typing did not count.
    let length = clean.chars().count().min(typed.chars().filter(|c| *c != '\r').count());
    if length <= max { Ok(clean) } else { Err(say!("too-long", max = max, length = length)) }
}

/// Wraps a name in invisible marks where it may run against the plain text around it, whose commas and numbers it
/// would otherwise draw along. Markup has `<bdi>` for this.
pub fn isolated(name: &str, around_is_right_to_left: bool) -> String {
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if around_is_right_to_left || name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.into()
    }
}

/// Arabic and Persian keyboards have digits and separators of their own.
pub fn with_ascii_digits(typed: &str) -> String {
    let ascii = |c| match c {
        '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (c as u32 % 16) as u8),
        '٫' => '.',
        '٬' => ' ',
        other => other,
    };
    typed.chars().map(ascii).collect()
}

/// Lower case without accents, so that `zoe` finds `Zoë` and `lukasz` finds `Łukasz`.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase) {
        match letter {
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            '’' => folded.push('\''),
            other => folded.push(other),
        }
    }
    folded
}

/// Lower-case ASCII words joined by hyphens, in at most `max` characters. It may be empty.
pub fn slug(text: &str, max: usize) -> String {
    let folded = fold(text).replace('\'', "");
    let words: Vec<_> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut slug = words.join("-");
    slug.truncate(max);
    slug.trim_end_matches('-').to_string()
}

/// A `LIKE` pattern, to be used with `ESCAPE '\'`, that finds the folded text anywhere.
pub fn containing(text: &str) -> String {
    containing_exactly(&fold(&line(text)))
}

pub fn containing_exactly(text: &str) -> String {
    format!("%{}%", text.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_"))
}

/// `1 reply`, `2 replies`: for hosts' pages, which are in English.
pub fn count(number: impl std::borrow::Borrow<i64>, one: &str, many: &str) -> String {
    let number = *number.borrow();
    format!("{number} {}", if number == 1 { one } else { many })
}

/// `12,345`
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// `256 KiB`, `1.5 GiB`
pub fn size(bytes: u64) -> String {
    let power = (bytes.max(1).ilog2() / 10).min(3);
    let amount = (bytes as f64 / 1024_f64.powi(power as i32) * 10.0).round() / 10.0;
    format!("{amount} {}", ["bytes", "KiB", "MiB", "GiB"][power as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_survive() {
        for name in ["Siobhán O'Neill", "ليلى حسن", "👩‍👩‍👧", "می\u{200c}خواهم", "<Tom & Jo>"]
        {
            assert_eq!(line(name), name);
        }
    }

    #[test]
    fn controls_go_and_accents_compose() {
        assert_eq!(line(" Zoe\u{0}\u{308}\t\r\n"), "Zoë");
        assert_eq!(paragraphs("one\r\n\ttwo\u{7}\r\n"), "one\n\ttwo");
    }

    #[test]
    fn what_a_browser_counts_as_short_enough_passes() {
        assert!(line_within(&"\u{958}".repeat(100), 100).is_ok());
        assert!(paragraphs_within(&"a\r\n".repeat(50), 100).is_ok());
        assert!(line_within(&"a".repeat(101), 100).is_err());
    }

    #[test]
    fn folding_ignores_case_and_accents() {
        assert_eq!(fold("ZOË Łukasz Straße ΕΛΈΝΗΣ"), "zoe lukasz strasse ελενησ");
        assert_eq!(slug("St Mary's Fête — 2031!", 60), "st-marys-fete-2031");
    }
}
