//! Challenges that were met, until they expire.

use diesel::prelude::*;

use crate::Result;
use crate::challenge::{LIFETIME, Proof};
use crate::db::schema::spent_challenges as spent;
use crate::db::{Db, Tx};
use crate::forms::FormId;

pub fn holds(db: &mut Db, proof: &Proof) -> Result<bool> {
    Ok(sql!(db, |c| diesel::select(diesel::dsl::exists(spent::table.find(&proof.id))).get_result(c))?)
}

/// False if it was there already.
pub fn add(tx: &mut Tx, proof: &Proof, form: Option<FormId>) -> Result<bool> {
    let row = (spent::id.eq(&proof.id), spent::form_id.eq(form), spent::expires_at.eq(proof.expires_at));
    Ok(sql!(tx, |c| diesel::insert_into(spent::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

/// Late, since another instance's clock may lag.
pub fn prune(tx: &mut Tx) -> Result<()> {
    let expired = spent::table.filter(spent::expires_at.lt(tx.now - LIFETIME));
    sql!(tx, |c| diesel::delete(expired).execute(c))?;
    Ok(())
}
