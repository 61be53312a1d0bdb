//! One page of a list that is too long to draw or print at once.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::fields::Fields;
use crate::results::roster::BATCH;

/// Draws the links to the other pages, if there are any.
#[derive(Template)]
#[template(path = "parts/batch.html")]
pub struct Batch {
    query: Fields,
    number: usize,
    last: usize,
}

impl HtmlSafe for Batch {}

impl Batch {
    /// Leaves in `lines` the page that the query's `page` names.
    pub fn cut<T>(lines: &mut Vec<T>, query: &Fields) -> Self {
        let last = lines.len().div_ceil(BATCH).max(1);
        let number = query.one("page").parse().unwrap_or(1).clamp(1, last);
        lines.drain(..(number - 1) * BATCH);
        lines.truncate(BATCH);
        Self { query: query.clone(), number, last }
    }

    pub fn is_last(&self) -> bool {
        self.number == self.last
    }

    fn href(&self, number: usize) -> String {
        let mut query = self.query.clone();
        query.set("page", number.to_string());
        format!("?{}", query.encode())
    }
}
