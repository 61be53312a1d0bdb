//! The `Idempotency-Key` of a creating call.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Caller;
use crate::api_keys::calls::{Call, HEADER};
use crate::db::Tx;
use crate::{Error, Result};

pub const MOST_CHARACTERS: usize = 255;

/// What a call made, and whether an earlier one had made it.
pub struct Made<T> {
    pub value: T,
    pub is_repeat: bool,
}

/// A creating call, named by its client or not.
pub struct Creating<'a> {
    caller: &'a Caller,
    call: Option<Call>,
}

impl Caller {
    /// A keyed hash of the client's name for this call.
    pub fn call_name(&self) -> Result<Option<String>> {
        let Some(name) = self.visit.request.headers().get(HEADER) else { return Ok(None) };
        if !(1..=MOST_CHARACTERS).contains(&name.len()) {
            return Err(Error::invalid(HEADER, format!("Give an {HEADER} of 1 to {MOST_CHARACTERS} characters.")));
        }
        Ok(Some(self.visit.app.signer.signature("call", &[&self.key.id.0.to_le_bytes(), name.as_bytes()])))
    }

    pub fn creating(&self, body: &[u8]) -> Result<Creating<'_>> {
        let request = || self.visit.app.signer.signature("request", &[self.visit.path().as_bytes(), body]);
        let call = self.call_name()?.map(|name| Call { key: self.key.id, name, request: request() });
        Ok(Creating { caller: self, call })
    }

    pub fn reply_made(&self, status: StatusCode, is_repeat: bool, body: &impl Serialize) -> Result<HttpResponse> {
        let mut response = HttpResponse::build(status);
        if is_repeat {
            response.insert_header(("Idempotent-Replayed", "true"));
        }
        self.reply(response.json(body))
    }
}

impl Creating<'_> {
    /// Runs `work` unless this call has been made. What it returns is kept for a day, so it must be nothing personal.
    pub async fn write<T>(self, work: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static) -> Result<Made<T>>
    where
        T: Serialize + DeserializeOwned + Send + 'static,
    {
        self.after(async { Ok(()) }, |tx, ()| work(tx)).await
    }

    /// Like `write`, after work that no transaction can hold. Racing calls may both do that, so it must do no harm.
    pub async fn after<P: Send + 'static, T>(
        self,
        preparation: impl Future<Output = Result<P>>,
        work: impl FnOnce(&mut Tx, P) -> Result<T> + Send + 'static,
    ) -> Result<Made<T>>
    where
        T: Serialize + DeserializeOwned + Send + 'static,
    {
        let store = &self.caller.visit.app.store;
        if let Some(call) = self.call.clone()
            && let Some(value) = store.read(move |db| call.recall(db)).await?
        {
            return Ok(Made { value, is_repeat: true });
        }
        let (prepared, call) = (preparation.await?, self.call);
        let write = store.write(move |tx| match call {
            Some(call) => call.once(tx, |tx| work(tx, prepared)),
            None => Ok((work(tx, prepared)?, false)),
        });
        write.await.map(|(value, is_repeat)| Made { value, is_repeat })
    }
}
