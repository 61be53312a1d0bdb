//! What has become of a form's responses since a reader last looked, at no cost to a new reply.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::selection::{self, CHUNK, Selection};
use super::{Response, ResponseId};
use crate::Result;
use crate::db::schema::response_changes as changes;
use crate::db::{Db, Tx};
use crate::forms::FormId;

/// How far a reader has come. The default is the very start.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cursor {
    pub response: ResponseId,
    pub change: i64,
}

pub struct News {
    /// Changed or deleted. The reader drops these first.
    pub outdated: Vec<ResponseId>,
    /// New or changed, as they stand now.
    pub responses: Vec<Response>,
    pub has_more: bool,
}

impl Cursor {
    /// Moves on by one chunk. Ids rise in the order of commits, so nothing is missed.
    pub fn advance(&mut self, db: &mut Db, form: FormId) -> Result<News> {
        let later = changes::table.filter(changes::form_id.eq(form)).filter(changes::id.gt(self.change));
        let later = later.select((changes::id, changes::response_id));
        // A reader who holds nothing has nothing to correct, and skips to the latest change.
        let changed: Vec<(i64, ResponseId)> = if self.response == ResponseId(0) {
            sql!(db, |c| later.order(changes::id.desc()).limit(1).load(c))?
        } else {
            sql!(db, |c| later.order(changes::id).limit(CHUNK).load(c))?
        };
        let outdated: Vec<_> = changed.iter().map(|(_, id)| *id).filter(|id| *id <= self.response).collect();
        let mut responses = if outdated.is_empty() { Vec::new() } else { selection::with_ids(db, &outdated)? };
        let new = Selection::all(form).after(db, self.response, CHUNK)?;
        let has_more = changed.len().max(new.len()) == CHUNK as usize;
        self.change = changed.last().map_or(self.change, |(id, _)| *id);
        self.response = new.last().map_or(self.response, |last| last.id);
        responses.extend(new);
        Ok(News { outdated, responses, has_more })
    }
}

pub(super) fn note_change(tx: &mut Tx, response: &Response) -> Result<()> {
    let row = (changes::form_id.eq(response.form), changes::response_id.eq(response.id));
    sql!(tx, |c| diesel::delete(changes::table.filter(changes::response_id.eq(response.id))).execute(c))?;
    sql!(tx, |c| diesel::insert_into(changes::table).values(row).execute(c))?;
    Ok(())
}
