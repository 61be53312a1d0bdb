//! A stored picture's name, which says all that a page needs to show it.

use serde::{Deserialize, Serialize};

use crate::tokens;

/// Besides its own, a picture is stored in each of these widths that is smaller.
const WIDTHS: [u32; 3] = [400, 800, 1200];
const TOKEN_LENGTH: usize = 26;

/// Written `TOKEN-1600x900.jpg`. The token is unguessable, so only a page that shows a picture leads to it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Picture {
    token: String,
    pub width: u32,
    pub height: u32,
    /// A PNG, where any other is a JPEG.
    pub is_transparent: bool,
}

impl Picture {
    pub(super) fn new(width: u32, height: u32, is_transparent: bool) -> Self {
        Self { token: tokens::readable(TOKEN_LENGTH), width, height, is_transparent }
    }

    pub fn named(name: &str) -> Option<Self> {
        let (stem, extension) = name.split_once('.')?;
        let (token, size) = stem.split_once('-')?;
        let (width, height) = size.split_once('x')?;
        let side = |digits: &str| digits.parse::<std::num::NonZeroU16>().ok().map(|side| u32::from(side.get()));
        let picture = Self {
            token: token.into(),
            width: side(width)?,
            height: side(height)?,
            is_transparent: extension == "png",
        };
        let is_token = token.len() == TOKEN_LENGTH && token.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (is_token && picture.to_string() == name).then_some(picture)
    }

    /// Those that it is stored in, narrowest first.
    pub fn widths(&self) -> impl DoubleEndedIterator<Item = u32> {
        WIDTHS.into_iter().filter(|width| *width < self.width).chain([self.width])
    }

    /// The width and height of the narrowest copy that is as wide as `wanted`, or else of the widest.
    pub fn size_for(&self, wanted: u32) -> (u32, u32) {
        let width = self.widths().find(|width| *width >= wanted).unwrap_or(self.width);
        (width, ((self.height * width + self.width / 2) / self.width).max(1))
    }

    /// Where that copy is served.
    pub fn path(&self, wanted: u32) -> String {
        format!("/p/{}/{self}", self.size_for(wanted).0)
    }

    pub fn media_type(&self) -> &'static str {
        if self.is_transparent { "image/png" } else { "image/jpeg" }
    }
}

impl std::fmt::Display for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}x{}.{}", self.token, self.width, self.height, if self.is_transparent { "png" } else { "jpg" })
    }
}

impl TryFrom<String> for Picture {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("not a picture’s name, as POST /api/v1/pictures gives it")
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        picture.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_reads_back_and_nothing_else_passes_for_one() {
        let picture = Picture::new(1600, 900, true);
        let name = picture.to_string();
        assert_eq!(Picture::named(&name), Some(picture));
        for (part, other) in [("png", "svg"), ("1600", "0"), ("1600", "+1600"), ("900", "70000"), ("-", "\"-")] {
            assert_eq!(Picture::named(&name.replace(part, other)), None, "{other}");
        }
    }

    #[test]
    fn no_copy_is_wider_than_the_picture() {
        let picture = Picture::new(1000, 750, false);
        assert_eq!([1, 401, 801, 5000].map(|wanted| picture.size_for(wanted).0), [400, 800, 1000, 1000]);
        assert_eq!(picture.size_for(800), (800, 600));
    }
}
