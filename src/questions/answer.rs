//! Answers, as they are stored and as the API gives them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// By question key. A question with no answer has no entry.
pub type Answers = BTreeMap<String, Answer>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(untagged, try_from = "Value")]
pub enum Answer {
    /// Text, a date, a time, or the key of one option.
    Text(String),
    /// The keys of the ticked options.
    List(Vec<String>),
    #[schema(value_type = f64)]
    Number(serde_json::Number),
    Consent(bool),
    File(Attachment),
    Address(BTreeMap<String, String>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Attachment {
    /// The token of the stored file.
    pub file: String,
    pub name: String,
    pub media_type: String,
    pub size: u64,
}

impl Answer {
    /// The option keys that it names, if it answers a choice.
    pub fn choices(&self) -> &[String] {
        match self {
            Self::Text(key) => std::slice::from_ref(key),
            Self::List(keys) => keys,
            _ => &[],
        }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { number.as_f64() } else { None }
    }

    pub fn attachment(&self) -> Option<&Attachment> {
        if let Self::File(attachment) = self { Some(attachment) } else { None }
    }
}

/// Looks at the value once, where a derived reader would try each variant in turn.
impl TryFrom<Value> for Answer {
    type Error = serde_json::Error;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        Ok(match value {
            Value::String(text) => Self::Text(text),
            Value::Number(number) => Self::Number(number),
            Value::Bool(given) => Self::Consent(given),
            Value::Array(_) => Self::List(serde_json::from_value(value)?),
            _ if value.get("file").is_some() => Self::File(serde_json::from_value(value)?),
            _ => Self::Address(serde_json::from_value(value)?),
        })
    }
}
