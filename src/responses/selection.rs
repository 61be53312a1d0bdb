//! Reads many responses of one form, a page or a chunk at a time.

use diesel::prelude::*;

use super::queries::Row;
use super::{Attendance, Response, ResponseId};
use crate::db::Db;
use crate::db::schema::responses;
use crate::forms::{FormId, Status};
use crate::{Result, text};

/// With answers at their budget, a chunk takes a few tens of megabytes at worst.
pub const CHUNK: i64 = 200;

/// What the database can narrow by itself.
#[derive(Debug, Default, Clone)]
pub struct Selection {
    pub form: FormId,
    pub status: Option<Status>,
    pub attendance: Option<Attendance>,
    /// Every word of it must be found.
    pub search: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Order {
    Received,
    Name,
    /// By status, and within the waitlist by turn.
    Status,
    Party,
    Arrived,
}

/// A boxed query has the type of one database, so it is built inside `sql!`.
macro_rules! narrowed {
    ($selection:expr) => {{
        let mut query = responses::table.filter(responses::form_id.eq($selection.form)).into_boxed();
        if let Some(wanted) = $selection.status {
            query = query.filter(responses::status.eq(wanted.name()));
        }
        let is_going = responses::status.eq(Status::Going.name());
        query = match $selection.attendance {
            Some(Attendance::Arrived) => query.filter(responses::arrived.gt(0)),
            Some(Attendance::NoShow) => query.filter(is_going).filter(responses::arrived.eq(0)),
            Some(Attendance::Missing) => query.filter(is_going).filter(responses::arrived.lt(responses::party)),
            None => query,
        };
        for word in $selection.search.split_whitespace() {
            query = query.filter(responses::search.like(text::containing(word)).escape('\\'));
        }
        query
    }};
}

impl Selection {
    pub fn all(form: FormId) -> Self {
        Self { form, ..Self::default() }
    }

    pub fn is_all(&self) -> bool {
        self.status.is_none() && self.attendance.is_none() && self.search.is_empty()
    }

    pub fn count(&self, db: &mut Db) -> Result<i64> {
        Ok(sql!(db, |c| narrowed!(self).count().get_result(c))?)
    }

    /// The ids on one page.
    pub fn page(
        &self,
        db: &mut Db,
        order: Order,
        descending: bool,
        offset: i64,
        limit: i64,
    ) -> Result<Vec<ResponseId>> {
        use responses::{arrived, id, party, search, status, turn};
        Ok(sql!(db, |c| {
            let query = narrowed!(self).select(id).offset(offset).limit(limit);
            match (order, descending) {
                (Order::Received, false) => query.order(id),
                (Order::Received, true) => query.order(id.desc()),
                (Order::Name, false) => query.order((search, id)),
                (Order::Name, true) => query.order((search.desc(), id)),
                (Order::Status, false) => query.order((status, turn, id)),
                (Order::Status, true) => query.order((status.desc(), turn, id)),
                (Order::Party, false) => query.order((party, id)),
                (Order::Party, true) => query.order((party.desc(), id)),
                (Order::Arrived, false) => query.order((arrived, id)),
                (Order::Arrived, true) => query.order((arrived.desc(), id)),
            }
            .load(c)
        })?)
    }

    /// Oldest first. Ids rise in the order of commits, so a cursor misses nothing.
    pub fn after(&self, db: &mut Db, after: ResponseId, limit: i64) -> Result<Vec<Response>> {
        let rows: Vec<Row> = sql!(db, |c| narrowed!(self)
            .filter(responses::id.gt(after))
            .order(responses::id)
            .limit(limit)
            .select(Row::as_select())
            .load(c))?;
        rows.into_iter().map(Row::into_response).collect()
    }

    /// Visits every one, in flat memory. `read` fetches a chunk, and may give its connection back in between.
    pub fn scan(
        mut read: impl FnMut(ResponseId) -> Result<Vec<Response>>,
        mut visit: impl FnMut(Response) -> Result<()>,
    ) -> Result<()> {
        let mut chunk = read(ResponseId(0))?;
        while let Some(last) = chunk.last().map(|response| response.id) {
            chunk.into_iter().try_for_each(&mut visit)?;
            chunk = read(last)?;
        }
        Ok(())
    }
}

/// In the order of `ids`.
pub fn with_ids(db: &mut Db, ids: &[ResponseId]) -> Result<Vec<Response>> {
    let rows: Vec<Row> =
        sql!(db, |c| responses::table.filter(responses::id.eq_any(ids)).select(Row::as_select()).load(c))?;
    let mut responses = rows.into_iter().map(Row::into_response).collect::<Result<Vec<_>>>()?;
    responses.sort_by_key(|response| ids.iter().position(|id| *id == response.id));
    Ok(responses)
}
