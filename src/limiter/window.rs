//! The sliding window: a log of admitted hits in the database. Counting and recording happen under one lock,
//! so any number of instances admit exactly `max`.

use std::collections::HashMap;

use diesel::prelude::*;

use super::floor::{KeyState, MARKS};
use super::hits::{judge, tightest};
use super::{Charge, Check};
use crate::config::Database;
use crate::db::schema::rate_limit_hits as log;
use crate::db::{Db, Role};
use crate::error::Quota;
use crate::moment::Moment;
use crate::{Error, Result};

/// Pruning sweeps this many slices of the keys in turn, so it is brief and needs no second index.
const SLICES: u32 = 256;

pub struct Window {
    database: Database,
    connection: Option<Db>,
    next_slice: u32,
}

pub struct Verdict {
    pub quota: Quota,
    pub(super) keys: Vec<KeyState>,
}

#[derive(Clone, Copy, Queryable, Insertable)]
#[diesel(table_name = log, treat_none_as_default_value = false)]
struct Hit {
    key: i64,
    expires_at: Moment,
    mark: i64,
    cost: i64,
}

impl Window {
    pub fn new(database: Database) -> Self {
        Self { database, connection: None, next_slice: rand::random_range(..SLICES) }
    }

    /// Decides `checks` in order, in one transaction. The clock is read once the lock is held.
    pub fn decide(&mut self, checks: &[Check], clock: impl FnOnce() -> Moment) -> Result<Vec<Verdict>> {
        self.in_transaction(|db| {
            let now = clock();
            let mut hits = live_hits(db, checks, now)?;
            let mut recorded = Vec::new();
            let verdicts = checks.iter().map(|check| decide(check, &mut hits, &mut recorded, now)).collect();
            record(db, &recorded)?;
            verdicts
        })
    }

    /// Deletes the expired hits of the next slice of keys.
    pub fn prune(&mut self, now: Moment) -> Result<()> {
        let width = u64::MAX / u64::from(SLICES);
        let first = i64::MIN.wrapping_add_unsigned((width + 1) * u64::from(self.next_slice));
        self.next_slice = (self.next_slice + 1) % SLICES;
        let expired = log::table.filter(log::key.between(first, first + width as i64)).filter(log::expires_at.le(now));
        self.in_transaction(|db| Ok(sql!(db, |c| diesel::delete(expired).execute(c).map(drop))?))
    }

    fn in_transaction<T>(&mut self, work: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut db = Db::resume(&mut self.connection, &self.database, Role::Window)?;
        let result = work(&mut db)?;
        db.commit()?;
        self.connection = Some(db);
        Ok(result)
    }
}

fn decide(check: &Check, hits: &mut HashMap<i64, Vec<Hit>>, recorded: &mut Vec<Hit>, now: Moment) -> Result<Verdict> {
    let is_repeat = check.charges.iter().any(|charge| of(hits, charge).iter().any(|hit| hit.mark == check.mark));
    let quotas =
        check.charges.iter().map(|charge| standing(hits, charge, if is_repeat { 0 } else { charge.cost }, now));
    let quota = tightest(quotas).ok_or_else(|| Error::internal("a check with no charge"))?;
    if !is_repeat && !quota.is_refusal() {
        for charge in &check.charges {
            let hit = Hit {
                key: charge.key,
                expires_at: now + charge.rule.window,
                mark: check.mark,
                cost: charge.cost as i64,
            };
            hits.entry(charge.key).or_default().push(hit);
            recorded.push(hit);
        }
    }
    let state = |charge: &Charge| KeyState {
        full_until: Some(standing(hits, charge, charge.cost, now)).filter(Quota::is_refusal).map(|next| next.reset),
        marks: Some(of(hits, charge).iter().rev().take(MARKS).rev().map(|hit| hit.mark).collect()),
    };
    Ok(Verdict { quota, keys: check.charges.iter().map(state).collect() })
}

fn of<'a>(hits: &'a HashMap<i64, Vec<Hit>>, charge: &Charge) -> &'a [Hit] {
    hits.get(&charge.key).map_or(&[], Vec::as_slice)
}

fn standing(hits: &HashMap<i64, Vec<Hit>>, charge: &Charge, cost: u64, now: Moment) -> Quota {
    judge(charge.rule, of(hits, charge).iter().map(|hit| (hit.expires_at, hit.cost as u64)), cost, now)
}

// SQLite is quickest with one kept statement run many times, and PostgreSQL with one round trip.

fn live_hits(db: &mut Db, checks: &[Check], now: Moment) -> Result<HashMap<i64, Vec<Hit>>> {
    let mut keys: Vec<_> = checks.iter().flat_map(|check| &check.charges).map(|charge| charge.key).collect();
    keys.sort_unstable();
    keys.dedup();
    let live = log::table.filter(log::expires_at.gt(now)).order(log::expires_at);
    let mut rows: Vec<Hit> = Vec::new();
    match db {
        Db::Postgres(c) => rows = live.filter(log::key.eq_any(&keys)).load(c)?,
        Db::Sqlite(c) => {
            for key in keys {
                rows.extend(live.filter(log::key.eq(key)).load::<Hit>(c)?);
            }
        }
    }
    let mut hits: HashMap<i64, Vec<Hit>> = HashMap::new();
    rows.into_iter().for_each(|hit| hits.entry(hit.key).or_default().push(hit));
    Ok(hits)
}

fn record(db: &mut Db, hits: &[Hit]) -> QueryResult<()> {
    let insert = || diesel::insert_into(log::table);
    match db {
        Db::Postgres(c) => insert().values(hits).execute(c).map(drop),
        Db::Sqlite(c) => hits.iter().try_for_each(|hit| insert().values(hit).execute(c).map(drop)),
    }
}
