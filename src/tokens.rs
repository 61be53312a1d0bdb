//! Random tokens, private links, and signatures made with the installation's secret.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// 128 random bits in 22 characters that are safe in a URL.
pub fn random() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 16]>())
}

/// Lower-case letters and digits that are hard to mistake for each other.
const READABLE: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

pub fn readable(length: usize) -> String {
    (0..length).map(|_| READABLE[rand::random_range(..READABLE.len())] as char).collect()
}

/// A number in the characters of [`readable`], of which it has at least two.
pub fn spell_number(number: i64) -> String {
    let base = READABLE.len() as i64;
    let digit = |value: i64| READABLE[value.rem_euclid(base) as usize] as char;
    let mut spelled = if number < base * base { digit(number / base).to_string() } else { spell_number(number / base) };
    spelled.push(digit(number));
    spelled
}

pub fn read_number(spelled: &str) -> Option<i64> {
    spelled.bytes().try_fold(0_i64, |number, byte| {
        number.checked_mul(READABLE.len() as i64)?.checked_add(READABLE.iter().position(|digit| *digit == byte)? as i64)
    })
}

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(bytes))
}

/// The first 64 bits of a hash.
pub fn short(digest: &[u8]) -> i64 {
    digest.iter().take(8).fold(0, |bits, byte| bits << 8 | i64::from(*byte))
}

pub fn same(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}

/// A private link names its row and then proves the row's secret, so secrets need no index.
pub fn link(id: i64, secret: &str) -> String {
    format!("{id:x}-{secret}")
}

pub fn split_link(link: &str) -> Option<(i64, &str)> {
    let (id, secret) = link.split_once('-')?;
    Some((i64::from_str_radix(id, 16).ok()?, secret))
}

#[derive(Clone)]
pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    /// A keyed hash. `purpose` keeps one made for one use from passing for another.
    pub fn digest(&self, purpose: &str, parts: &[&[u8]]) -> [u8; 32] {
        let mut mac = self.0.clone();
        for part in [purpose.as_bytes()].iter().chain(parts) {
            mac.update(&(part.len() as u32).to_le_bytes());
            mac.update(part);
        }
        mac.finalize().into_bytes().into()
    }

    pub fn signature(&self, purpose: &str, parts: &[&[u8]]) -> String {
        URL_SAFE_NO_PAD.encode(&self.digest(purpose, parts)[..16])
    }

    /// `text` with its signature, safe in a URL or a cookie. The text is readable, not secret.
    pub fn seal(&self, purpose: &str, text: &str) -> String {
        format!("{}.{}", URL_SAFE_NO_PAD.encode(text), self.signature(purpose, &[text.as_bytes()]))
    }

    pub fn unseal(&self, purpose: &str, sealed: &str) -> Option<String> {
        let (text, signature) = sealed.split_once('.')?;
        let text = URL_SAFE_NO_PAD.decode(text).ok()?;
        same(signature, &self.signature(purpose, &[&text])).then(|| String::from_utf8(text).ok())?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spelled_number_reads_back() {
        for number in [0, 1, 30, 31, 960, 961, 50_000, i64::MAX] {
            assert_eq!(read_number(&spell_number(number)), Some(number));
        }
        assert_eq!(read_number("l0"), None);
    }

    #[test]
    fn a_seal_opens_only_for_its_purpose_and_secret() {
        let signer = Signer::new(b"one");
        let sealed = signer.seal("door", "zoë");
        assert_eq!(signer.unseal("door", &sealed).as_deref(), Some("zoë"));
        assert_eq!(signer.unseal("kitchen", &sealed), None);
        assert_eq!(Signer::new(b"two").unseal("door", &sealed), None);
    }
}
