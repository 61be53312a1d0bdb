//! The door page, for hosts and for helpers.

use crate::web::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}
