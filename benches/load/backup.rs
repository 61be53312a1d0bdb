//! `headcount backup` and `headcount restore` at 1,000,000 responses, against 100,000.

use std::path::Path;
use std::time::Instant;

use headcount::config::Database;
use headcount::db::{Db, Role, SQLITE_FILE};

use crate::forms::Form;
use crate::process::{folder_on_disk, run_to_end};
use crate::report::{Report, Target, Unit};
use crate::server::{Server, headcount};
use crate::{Result, sqlite};

const SMALL: u64 = 100_000;
const LARGE: u64 = 1_000_000;
/// Sent by guests. The rest are copies, each with a secret, an address and a submission of its own.
const REAL: u64 = 1000;

pub async fn measure(report: &mut Report) -> Result<()> {
    let (server, event) = (Server::start()?, Form::event(4));
    server.publish(&event).await?;
    server.replies(&event).send(REAL).await?;
    let (small, large) = (round_trip(server.folder(), SMALL)?, round_trip(server.folder(), LARGE)?);
    for (name, (small, large)) in ["Backup", "Restore"].into_iter().zip(small.into_iter().zip(large)) {
        let name = format!("{name}, 1,000,000 responses against 100,000");
        report.ratio(&name, Unit::Seconds, (large.0, small.0), Some(Target::AtMost(15.0)));
        if let Some(memory) = large.1.zip(small.1) {
            report.ratio(&format!("{name}: peak memory"), Unit::Bytes, memory, Some(Target::AtMost(1.5)));
        }
    }
    let size = server.folder().join("backup").metadata()?.len();
    report.figure("The backup of 1,000,000 responses", Unit::Bytes, Some(size as f64), None);
    Ok(())
}

/// The seconds and the peak memory of a backup, and of its restore.
fn round_trip(folder: &Path, responses: u64) -> Result<[(f64, Option<f64>); 2]> {
    fill(folder, responses)?;
    let (file, target) = (folder.join("backup"), folder_on_disk()?);
    let timed = |folder: &Path, command: &str| -> Result<_> {
        let start = Instant::now();
        let memory = run_to_end(headcount(folder).arg(command).arg(&file))?;
        Ok((start.elapsed().as_secs_f64(), memory))
    };
    let costs = [timed(folder, "backup")?, timed(target.path(), "restore")?];
    sqlite::expect_rows(&target.path().join(SQLITE_FILE), "responses", responses)?;
    Ok(costs)
}

fn fill(folder: &Path, responses: u64) -> Result<()> {
    let mut db = Db::connect(&Database::Sqlite { data_dir: folder.into() }, Role::Writer)?;
    let own = "'id', 'secret', 'submission', 'email'";
    let copied = db.texts(&format!("SELECT name FROM pragma_table_info('responses') WHERE name NOT IN ({own})"))?;
    let (copied, first) = (copied.join(", "), db.number("SELECT COUNT(*) + 1 FROM responses")?);
    Ok(db.execute(&format!(
        "PRAGMA cache_size = -500000; PRAGMA synchronous = OFF;
         WITH RECURSIVE numbers (n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM numbers WHERE n < {responses})
         INSERT INTO responses (secret, submission, email, {copied})
         SELECT hex(randomblob(11)), hex(randomblob(11)), hex(randomblob(5)) || '@example.org', {copied}
         FROM numbers CROSS JOIN responses WHERE id = 1 + n % {REAL};
         PRAGMA wal_checkpoint(TRUNCATE)"
    ))?)
}
