//! A phone number, kept as its digits. No country is guessed.

use crate::words::Message;

pub fn parse(typed: &str) -> Result<String, Message> {
    let is_decoration = |c: char| c.is_whitespace() || "().-/‐‑–\u{202a}\u{202c}\u{202d}".contains(c);
    let typed = crate::text::with_ascii_digits(typed.trim_start_matches("tel:"));
    // In "+44 (0)20 …" the zero is for callers at home, and is not part of the international number.
    let typed = if typed.contains('+') { typed.replacen("(0)", "", 1) } else { typed };
    let number: String = typed.chars().filter(|c| !is_decoration(*c)).collect();
    let digits = number.strip_prefix('+').unwrap_or(&number);
    if (5..=17).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(number)
    } else {
        Err(say!("not-a-phone-number"))
    }
}
