//! Compresses responses.

use actix_web::middleware::Compress;

pub fn layer() -> Compress {
    Compress::default()
}
