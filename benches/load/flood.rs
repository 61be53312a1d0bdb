//! Refusals at the edge, guests during a flood, and the floor under a million keys.

use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::future::try_join_all;
use headcount::config::{Config, Policy, Settings};
use headcount::limiter::floor::Floor;
use headcount::limiter::{Charge, Check};
use headcount::moment::Moment;
use tokio::time::{Instant, sleep, sleep_until};

use crate::connection::Connection;
use crate::forms::Form;
use crate::generator::{Load, compare};
use crate::guests::Guests;
use crate::process::own_memory;
use crate::report::{Report, Target, Unit, p99};
use crate::server::Server;
use crate::{Result, baselines};

const NOISY: Option<(Ipv4Addr, u16)> = Some((Ipv4Addr::new(192, 0, 2, 1), 429));
const SUBMISSIONS: u32 = 50_000;
const SPAN: Duration = Duration::from_secs(30);
const CONNECTIONS: u32 = 16;

pub async fn measure(report: &mut Report) -> Result<()> {
    floor(report)?;
    let (server, event) = (Server::start()?, Form::event(4));
    server.publish(&event).await?;
    guests_during_a_flood(report, &server, &event).await?;
    refusals(report, &server, &event).await?;
    growth(report, &event).await
}

async fn guests_during_a_flood(report: &mut Report, server: &Server, event: &Form) -> Result<()> {
    let mut guests = server.replies(event);
    let ((), quiet) = guests.latencies_during(rest(SPAN / 2)).await?;
    let (stored, flooded) = guests.latencies_during(flood(server, event)).await?;
    server.expect_stored(event, guests.acknowledged + stored).await?;
    let (flooded, quiet) = (p99(flooded), p99(quiet));
    let target = Target::AtMost(2_f64.max(0.01 / quiet));
    report.ratio("Guests’ p99 during a flood, against quiet", Unit::Seconds, (flooded, quiet), Some(target));
    Ok(())
}

async fn rest(time: Duration) -> Result<()> {
    sleep(time).await;
    Ok(())
}

/// Submissions from one address, evenly spread. Returns how many were accepted.
async fn flood(server: &Server, event: &Form) -> Result<u64> {
    let mut robot = Guests::replying(server.process.address, &event.path(), event.answers());
    robot.noisy = NOISY;
    let (robot, start) = (&robot, Instant::now());
    let accepted = (0..CONNECTIONS).map(async |first| {
        let (mut connection, mut request, mut accepted) = (Connection::open(robot.server).await?, Vec::new(), 0);
        for number in (first..SUBMISSIONS).step_by(CONNECTIONS as usize) {
            sleep_until(start + SPAN / SUBMISSIONS * number).await;
            robot.write_next(&mut request)?;
            match connection.status_of(&request).await? {
                303 => accepted += 1,
                429 => {}
                status => return Err(format!("the flood got status {status}").into()),
            }
        }
        Result::Ok(accepted)
    });
    match try_join_all(accepted).await?.iter().sum() {
        _ if start.elapsed() > SPAN.mul_f64(1.1) => Err("the flood fell behind its timetable".into()),
        accepted @ 1..=20 => Ok(accepted),
        accepted => Err(format!("the flood stored {accepted} replies").into()),
    }
}

/// The flood has used up the noisy address's allowance.
async fn refusals(report: &mut Report, server: &Server, event: &Form) -> Result<()> {
    let (mut noisy, mut request) = (Guests::looking(server.process.address, &event.path()), Vec::new());
    noisy.noisy = NOISY;
    noisy.write_next(&mut request)?;
    let bare = baselines::bare(Connection::open(noisy.server).await?.exchange(&request, 429).await?.len())?;
    let rates = compare(&mut Load::of(noisy), &mut Load::of(Guests::looking(bare.address, &event.path()))).await?;
    report.ratio("Refusals at the edge, against *bare*", Unit::Rate, rates, Some(Target::AtLeast(0.6)));
    Ok(())
}

/// A flood alone on one server, against as many honest replies as it stored on another.
async fn growth(report: &mut Report, event: &Form) -> Result<()> {
    let (flooded, calm) = (Server::start()?, Server::start()?);
    flooded.publish(event).await?;
    calm.publish(event).await?;
    let stored = flood(&flooded, event).await?;
    calm.replies(event).send(stored).await?;
    flooded.expect_stored(event, stored).await?;
    flooded.expect_rows("alerts", 1)?;
    let name = format!("Database after a flood, against as many honest replies ({stored})");
    let sizes = (flooded.stored_bytes()? as f64, calm.stored_bytes()? as f64);
    report.ratio(&name, Unit::Bytes, sizes, Some(Target::AtMost(1.0)));
    Ok(())
}

/// In this process, since only the floor is to be weighed.
fn floor(report: &mut Report) -> Result<()> {
    let (floor, now) = (Floor::default(), Moment::now());
    let rule = Config::read(&Settings::default())?.limits.rule(Policy::Submit);
    let passes = |key, mark| floor.pass(&Check { charges: vec![Charge { rule, key, cost: 1 }], mark }, now).is_ok();
    let memory_after = |mut keys: std::ops::Range<i64>| keys.all(|key| passes(key, 1)).then(own_memory);
    let memory = memory_after(0..100_000).zip(memory_after(100_000..1_000_000)).ok_or("the floor refused a new key")?;
    if !passes(-1, 1) || passes(-1, 2) || !(9000..11_000).contains(&floor.keys()) {
        return Err(format!("after a million keys the floor holds {}, or does not throttle", floor.keys()).into());
    }
    if let (Some(early), Some(late)) = memory {
        report.ratio("Memory after a million keys, against 100,000", Unit::Bytes, (late, early), None);
    }
    Ok(())
}
