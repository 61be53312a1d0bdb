//! What a helper’s link shows.

use crate::web::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}
