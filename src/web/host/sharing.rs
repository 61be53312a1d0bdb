//! Ways to share a page.

use crate::web::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}
