//! Remembers what each act of a door came to.

use diesel::prelude::*;

use super::acts::Outcome;
use crate::Result;
use crate::db::schema::door_acts as acts;
use crate::db::{self, Db, Tx};
use crate::forms::FormId;
use crate::responses::ResponseId;

pub fn recall(db: &mut Db, form: FormId, act: &str) -> Result<Option<(Outcome, ResponseId)>> {
    let query = acts::table.find((form, act)).select((acts::outcome, acts::response_id));
    let row: Option<(String, ResponseId)> = sql!(db, |c| query.get_result(c)).optional()?;
    row.map(|(outcome, response)| Ok((db::known(Outcome::named(&outcome))?, response))).transpose()
}

pub fn remember(tx: &mut Tx, form: FormId, act: &str, outcome: Outcome, response: ResponseId) -> Result<()> {
    let row =
        (acts::form_id.eq(form), acts::act.eq(act), acts::response_id.eq(response), acts::outcome.eq(outcome.name()));
    sql!(tx, |c| diesel::insert_into(acts::table).values(row).execute(c))?;
    Ok(())
}
