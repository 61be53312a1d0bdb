//! What a response said before each change.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Author, Response, ResponseId};
use crate::Result;
use crate::db::schema::response_revisions as revisions;
use crate::db::{self, Db, Tx};
use crate::forms::Status;
use crate::moment::Moment;
use crate::questions::{Reply, VersionId};

#[derive(Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: VersionId,
    pub status: Status,
    pub reply: Reply,
}

pub struct Revision {
    pub replaced_at: Moment,
    pub replaced_by: Author,
    pub snapshot: Snapshot,
}

impl Snapshot {
    pub(super) fn of(response: &Response) -> Self {
        Self { version: response.version, status: response.status, reply: response.reply.clone() }
    }
}

pub(super) fn keep(tx: &mut Tx, response: &Response, author: &Author) -> Result<()> {
    let snapshot = Snapshot::of(response);
    let row = (
        revisions::response_id.eq(response.id),
        revisions::replaced_at.eq(tx.now),
        revisions::replaced_by.eq(db::json(author)?),
        revisions::snapshot.eq(db::json(&snapshot)?),
    );
    sql!(tx, |c| diesel::insert_into(revisions::table).values(row).execute(c))?;
    Ok(())
}

/// Newest first.
pub fn of(db: &mut Db, response: ResponseId) -> Result<Vec<Revision>> {
    let query = revisions::table.filter(revisions::response_id.eq(response)).order(revisions::id.desc());
    let rows: Vec<(Moment, String, String)> =
        sql!(db, |c| query.select((revisions::replaced_at, revisions::replaced_by, revisions::snapshot)).load(c))?;
    let read = |(replaced_at, author, snapshot): (Moment, String, String)| {
        Ok(Revision { replaced_at, replaced_by: db::parse(&author)?, snapshot: db::parse(&snapshot)? })
    };
    rows.into_iter().map(read).collect()
}
