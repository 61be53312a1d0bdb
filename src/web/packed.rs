//! Text that is compressed once and sent many times, with a gap that each response fills anew.
//!
//! The filling goes out as a stored block between the deflated halves. So a response costs a copy and a checksum,
//! and its length tells nothing about the filling.

use std::io::{self, Write};
use std::mem::take;
use std::sync::OnceLock;

use actix_web::http::header;
use actix_web::{HttpResponse, HttpResponseBuilder};
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::{Visit, compression};

const GZIP_HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

pub struct Packed {
    before: String,
    /// The filling's length, which matters only if something comes after it.
    gap: usize,
    after: String,
    deflated: OnceLock<[Vec<u8>; 2]>,
}

impl Packed {
    pub fn whole(text: String) -> Self {
        Self::around(text, 0, String::new())
    }

    pub fn around(before: String, gap: usize, after: String) -> Self {
        Self { before, gap, after, deflated: OnceLock::new() }
    }

    /// Whether anything comes after the gap.
    pub fn goes_on(&self) -> bool {
        !self.after.is_empty()
    }

    pub fn send(&self, visit: &Visit, response: &mut HttpResponseBuilder, filling: &str) -> HttpResponse {
        response.append_header((header::VARY, "accept-encoding"));
        match compression::takes_gzip(visit).then(|| self.gzip(filling)).flatten() {
            Some(body) => response.insert_header((header::CONTENT_ENCODING, "gzip")).body(body),
            None => response.body([&self.before, filling, &self.after].concat()),
        }
    }

    fn gzip(&self, filling: &str) -> Option<Vec<u8>> {
        let length = u16::try_from(filling.len()).ok().filter(|_| filling.len() == self.gap || !self.goes_on())?;
        let [before, after] = self.deflated.get_or_init(|| self.deflate().expect("writing to memory cannot fail"));
        let mut crc = Crc::new();
        [&self.before, filling, &self.after].iter().for_each(|part| crc.update(part.as_bytes()));
        let stored = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), filling.as_bytes()].concat();
        Some([&GZIP_HEADER[..], before, &stored, after, &crc.sum().to_le_bytes(), &crc.amount().to_le_bytes()].concat())
    }

    /// One stream, so that the second half can refer back to the first. A flush ends each part on a whole byte.
    fn deflate(&self) -> io::Result<[Vec<u8>; 2]> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        let mut part = |bytes: &[u8]| {
            encoder.write_all(bytes)?;
            encoder.flush().map(|()| take(encoder.get_mut()))
        };
        let before = part(self.before.as_bytes())?;
        // No UTF-8 holds this byte, so nothing later refers into the gap.
        part(&vec![0xff; self.gap])?;
        encoder.write_all(self.after.as_bytes())?;
        Ok([before, encoder.finish()?])
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(2031),
            failure_persistence: None,
            cases: 16,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_joined_halves_are_a_sound_gzip_file(
            before in "[abÿ ]{0,300}", filling in "[ab]{0,40}", after in "[abÿ ]{0,300}", times in 0..200_usize,
        ) {
            let (before, after) = (before.repeat(times), after.repeat(times));
            let file = Packed::around(before.clone(), filling.len(), after.clone()).gzip(&filling).unwrap();
            let mut read = String::new();
            flate2::read::GzDecoder::new(&file[..]).read_to_string(&mut read).unwrap();
            prop_assert_eq!(read, [before, filling, after].concat());
        }

        #[test]
        fn so_are_large_halves_that_hardly_compress(seed in any::<u64>()) {
            let noise = |part: u64| (0..1500).map(|at| crate::tokens::hash(format!("{seed} {part} {at}"))).collect::<String>();
            let file = Packed::around(noise(0), 3, noise(1)).gzip("abc").unwrap();
            let mut read = String::new();
            flate2::read::GzDecoder::new(&file[..]).read_to_string(&mut read).unwrap();
            prop_assert!(read == noise(0) + "abc" + &noise(1));
        }
    }
}
