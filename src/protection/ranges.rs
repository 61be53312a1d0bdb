//! Ranges of addresses that an admin allows or blocks.

use diesel::prelude::*;
use ipnet::IpNet;

use crate::app::App;
use crate::config::values;
use crate::db::schema::address_ranges as ranges;
use crate::db::{self, Db, Tx};
use crate::error::Problems;
use crate::fields::Fields;
use crate::limiter::address::ClientAddress;
use crate::limiter::edge::Standing;
use crate::text::{self, NAME_LENGTH};
use crate::{Error, Result};

/// Each request is compared with all of them.
const MOST: usize = 200;

pub struct Range {
    pub network: IpNet,
    pub standing: Standing,
    pub note: String,
}

pub fn list(db: &mut Db) -> Result<Vec<Range>> {
    let rows: Vec<(String, String, String)> = sql!(db, |c| ranges::table.order(ranges::network).load(c))?;
    let read = |(network, standing, note): (String, String, _)| {
        Ok(Range { network: db::known(network.parse().ok())?, standing: db::known(Standing::named(&standing))?, note })
    };
    rows.into_iter().map(read).collect()
}

/// Replaces what was said of the same range. `own` is the admin's address, which they cannot block.
pub fn set(tx: &mut Tx, fields: &Fields, own: ClientAddress) -> Result<()> {
    let mut problems = Problems::default();
    let network = problems.check("range", values::range(&text::line(fields.one("range"))));
    let standing = problems.check("standing", Standing::named(fields.one("standing")).ok_or("Choose allow or block."));
    let note = problems.check("note", text::line_within(fields.one("note"), NAME_LENGTH));
    let (Some(network), Some(standing), Some(note)) = (network, standing, note) else {
        return Err(Error::Invalid(problems));
    };
    if standing == Standing::Blocked && network.contains(&own.0) {
        return Err(Error::invalid("range", format!("That would block your own address, {}.", own.0)));
    }
    let network = network.to_string();
    remove(tx, &network)?;
    if list(tx)?.len() >= MOST {
        return Err(Error::invalid("range", format!("There can be {MOST} ranges. Remove one, or join some.")));
    }
    let row = (ranges::network.eq(network), ranges::standing.eq(standing.name()), ranges::note.eq(note));
    sql!(tx, |c| diesel::insert_into(ranges::table).values(row).execute(c))?;
    Ok(())
}

pub fn remove(tx: &mut Tx, network: &str) -> Result<()> {
    sql!(tx, |c| diesel::delete(ranges::table.find(text::line(network))).execute(c))?;
    Ok(())
}

/// Hands them to the edge, which asks no database.
pub async fn load(app: &App) -> Result<()> {
    let ranges = app.store.read(list).await?;
    app.limiter.edge.set_ranges(ranges.into_iter().map(|range| (range.network, range.standing)).collect());
    Ok(())
}
