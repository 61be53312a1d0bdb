//! What a large import and confirmation mail cost the guests who are replying.

use std::time::Instant;

use crate::Result;
use crate::forms::Form;
use crate::generator::compare;
use crate::report::{Report, Target, Unit, median, p99};
use crate::server::Server;
use crate::sink::Sink;

const LARGE: u32 = 50_000;
const SMALL: u32 = 5_000;
const ROUNDS: usize = 3;

pub async fn measure(report: &mut Report) -> Result<()> {
    imports(report).await?;
    confirmations(report).await
}

async fn imports(report: &mut Report) -> Result<()> {
    let (mut larges, mut smalls, mut waits) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let (seconds, replies) = import_among_guests(LARGE).await?;
        larges.push(seconds);
        waits.extend(replies);
        smalls.push(import_among_guests(SMALL).await?.0);
    }
    eprintln!("  seconds, by round: {larges:.2?} against {smalls:.2?}; {} replies meanwhile", waits.len());

    let (seconds, slowest) = ((median(larges), median(smalls)), waits.iter().copied().reduce(f64::max));
    report.ratio("Import of 50,000 rows, against 5,000", Unit::Seconds, seconds, Some(Target::AtMost(12.0)));
    report.figure("An RSVP during that import, p99", Unit::Seconds, Some(p99(waits)), Some(Target::Under(0.1)));
    report.figure("The slowest of those RSVPs", Unit::Seconds, slowest, None);
    Ok(())
}

/// The seconds that an import into a fresh database takes, and those of each reply to the same event meanwhile.
async fn import_among_guests(rows: u32) -> Result<(f64, Vec<f64>)> {
    let (server, event, file) = (Server::start()?, Form::event(4), spreadsheet(rows));
    server.publish(&event).await?;
    let mut replies = server.replies(&event);
    let import = async {
        let start = Instant::now();
        let report = server.import(&event, file).await?;
        if report["added"] != rows {
            return Err(format!("an import of {rows} rows added {}", report["added"]).into());
        }
        Ok(start.elapsed().as_secs_f64())
    };
    let measured = replies.latencies_during(import).await?;
    server.expect_rows("invitations", rows.into())?;
    server.expect_stored(&event, replies.acknowledged).await?;
    Ok(measured)
}

fn spreadsheet(rows: u32) -> String {
    let row = |row: u32| {
        // A sorted list would spare the indexes.
        let (surname, tag) = (row.wrapping_mul(0x9e37_79b1), ["family", "friends", "choir"][row as usize % 3]);
        format!("Zoë,Family {surname:08x},{surname:08x}@example.net,+43 660 {row:07},{tag}\n")
    };
    "First name,Last name,Email,Phone,Tags\n".to_string() + &(0..rows).map(row).collect::<String>()
}

async fn confirmations(report: &mut Report) -> Result<()> {
    let (sink, event) = (Sink::start()?, Form::event(4));
    let mailing = Server::with(&["--smtp-url", &sink.url(), "--mail-from", "events@example.org"])?;
    let silent = Server::start()?;
    mailing.publish(&event).await?;
    silent.publish(&event).await?;

    let (mut confirmed, mut unconfirmed) = (mailing.replies(&event), silent.replies(&event));
    let rates = compare(&mut confirmed, &mut unconfirmed).await?;
    mailing.expect_stored(&event, confirmed.acknowledged).await?;
    silent.expect_stored(&event, unconfirmed.acknowledged).await?;
    mailing.expect_rows("outbox WHERE response_id IS NOT NULL", confirmed.acknowledged)?;
    match sink.received() {
        0 => return Err("no confirmation reached the mail server".into()),
        sent => eprintln!("  {sent} of {} confirmations have left, at the default rate", confirmed.acknowledged),
    }

    report.ratio("RSVPs with confirmation mail, against none", Unit::Rate, rates, Some(Target::AtLeast(2.0 / 3.0)));
    Ok(())
}
