//! The cover and the sections of a page.

use crate::web::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}
