//! A picture's markup. It names its size, so nothing moves when it arrives, and the browser picks the width.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Site;
use crate::pictures::Picture;

#[derive(Template)]
#[template(path = "parts/picture.html")]
pub struct Image<'a> {
    root: &'a str,
    picture: &'a Picture,
    sizes: &'a str,
    description: &'a str,
    is_eager: bool,
}

impl HtmlSafe for Image<'_> {}

impl Site {
    /// Lazy and decorative, unless told otherwise. `sizes` is how wide it stands, as in the HTML attribute.
    pub fn picture<'a>(&'a self, picture: &'a Picture, sizes: &'a str) -> Image<'a> {
        Image { root: &self.root, picture, sizes, description: "", is_eager: false }
    }
}

impl<'a> Image<'a> {
    pub fn described(self, description: &'a str) -> Self {
        Self { description, ..self }
    }

    /// For one on the first screen.
    pub fn eager(self) -> Self {
        Self { is_eager: true, ..self }
    }

    fn sources(&self) -> String {
        let source = |width| format!("{}{} {width}w", self.root, self.picture.path(width));
        self.picture.widths().map(source).collect::<Vec<_>>().join(", ")
    }
}
