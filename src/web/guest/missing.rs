//! The page that asks a guest for what their reply lacks.

use crate::web::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}
