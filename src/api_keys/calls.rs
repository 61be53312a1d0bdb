//! Calls that a client may repeat. What one made is noted in the transaction that makes it, so a race or a crash
//! cannot make it twice. The note is an id, never an answer or a link.

use diesel::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::KeyId;
use crate::db::schema::api_calls as calls;
use crate::db::{self, Db, Tx};
use crate::moment::DAY;
use crate::{Error, Result};

pub const HEADER: &str = "Idempotency-Key";

#[derive(Debug, Clone)]
pub struct Call {
    pub key: KeyId,
    /// Keyed hashes of the client's name for the call, and of what it asked.
    pub name: String,
    pub request: String,
}

impl Call {
    /// Does `work` unless this call has been made, and says whether it had.
    pub fn once<T>(&self, tx: &mut Tx, work: impl FnOnce(&mut Tx) -> Result<T>) -> Result<(T, bool)>
    where
        T: Serialize + DeserializeOwned,
    {
        if let Some(outcome) = self.recall(tx)? {
            return Ok((outcome, true));
        }
        let outcome = work(tx)?;
        let row = (
            (calls::key_id.eq(self.key), calls::name.eq(&self.name), calls::request.eq(&self.request)),
            (calls::outcome.eq(db::json(&outcome)?), calls::created_at.eq(tx.now)),
        );
        sql!(tx, |c| diesel::insert_into(calls::table).values(row).execute(c))?;
        Ok((outcome, false))
    }

    pub fn recall<T: DeserializeOwned>(&self, db: &mut Db) -> Result<Option<T>> {
        let query = calls::table.find((self.key, &self.name)).select((calls::request, calls::outcome));
        match sql!(db, |c| query.get_result::<(String, String)>(c)).optional()? {
            Some((request, outcome)) if request == self.request => db::parse(&outcome).map(Some),
            Some(_) => Err(Error::invalid(HEADER, "That Idempotency-Key was used for another request. Use a new one.")),
            None => Ok(None),
        }
    }
}

pub fn prune(tx: &mut Tx) -> Result<()> {
    let old = calls::table.filter(calls::created_at.lt(tx.now - DAY));
    sql!(tx, |c| diesel::delete(old).execute(c))?;
    Ok(())
}
