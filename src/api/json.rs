//! JSON bodies.

use actix_web::http::header;
use actix_web::web::Payload;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::Caller;
use crate::web::body::{self, SUBMISSION_CAP};
use crate::{Error, Result};

impl Caller {
    pub async fn bytes(&self, payload: Payload) -> Result<Vec<u8>> {
        body::bytes(&self.visit, payload, SUBMISSION_CAP).await
    }

    /// Two calls also take the fields of a page's form.
    pub fn sends_form(&self) -> bool {
        let media_type = self.visit.header(header::CONTENT_TYPE);
        media_type.starts_with("application/x-www-form-urlencoded") || media_type.starts_with("multipart/")
    }
}

/// A value that does not fit is refused under its own name.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let object: Map<String, Value> = serde_json::from_slice(bytes)
        .map_err(|cause| Error::Malformed(format!("The body is not a JSON object: {cause}.").into()))?;
    serde_path_to_error::deserialize(Value::Object(object))
        .map_err(|cause| Error::invalid(cause.path().to_string().trim_start_matches('.'), cause.to_string()))
}

/// For a key that `null` clears, and that stays as it is when left out.
pub fn clearable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Some(Option::<String>::deserialize(deserializer)?.unwrap_or_default()))
}
