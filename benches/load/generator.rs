//! The load generator: 64 connections on one thread, each with one request under way.
//! Every request that it sends is waited for and checked, so its counts are exact.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;

use crate::Result;
use crate::connection::Connection;
use crate::guests::Guests;
use crate::report::median;

const CONNECTIONS: usize = 64;
const WARM_UP: Duration = Duration::from_millis(500);
const ROUND: Duration = Duration::from_secs(2);
const ROUNDS: usize = 3;
/// The time between guests who do not wait for each other.
const ARRIVALS: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(120);

/// Requests of one kind to one server.
pub struct Load {
    guests: Rc<Guests>,
    /// How many got the expected status, warm-up included.
    pub acknowledged: u64,
}

/// The median rates a second of two loads. They take turns, so that a slow spell of the machine hits both.
pub async fn compare(one: &mut Load, other: &mut Load) -> Result<(f64, f64)> {
    one.run(WARM_UP, u64::MAX).await?;
    other.run(WARM_UP, u64::MAX).await?;
    let (mut ones, mut others) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        ones.push(one.run(ROUND, u64::MAX).await?);
        others.push(other.run(ROUND, u64::MAX).await?);
    }
    eprintln!("  a second, by round: {ones:.0?} against {others:.0?}");
    Ok((median(ones), median(others)))
}

impl Load {
    pub fn of(guests: Guests) -> Self {
        Self { guests: Rc::new(guests), acknowledged: 0 }
    }

    pub async fn send(&mut self, requests: u64) -> Result<()> {
        self.run(PATIENCE, requests).await.map(drop)
    }

    /// The median seconds that a request takes when no other is under way.
    pub async fn lone_latency(&mut self) -> Result<f64> {
        let mut connection = Connection::open(self.guests.server).await?;
        let (mut request, mut seconds) = (Vec::new(), Vec::new());
        for _ in 0..101 {
            // The server's threads fall asleep meanwhile, as they do between real guests.
            tokio::time::sleep(Duration::from_millis(5)).await;
            self.guests.write_next(&mut request)?;
            let start = Instant::now();
            tokio::time::timeout(PATIENCE, connection.exchange(&request, self.guests.expected_status())).await??;
            seconds.push(start.elapsed().as_secs_f64());
            self.acknowledged += 1;
        }
        Ok(median(seconds))
    }

    /// The outcome of `work`, and the seconds that each request took meanwhile. Guests arrive on a timetable and are
    /// timed from it, so a stall counts once for everyone whom it keeps waiting.
    pub async fn latencies_during<T>(&mut self, work: impl Future<Output = Result<T>>) -> Result<(T, Vec<f64>)> {
        let (mut work, mut timetable, mut tasks) = (std::pin::pin!(work), tokio::time::interval(ARRIVALS), Vec::new());
        let outcome = loop {
            tokio::select! {
                biased;
                due = timetable.tick() => tasks.push(tokio::task::spawn_local(arrive(self.guests.clone(), due.into()))),
                outcome = &mut work => break outcome?,
            }
        };
        let seconds = try_join_all(tasks.into_iter().map(|task| async { task.await? }));
        let seconds = tokio::time::timeout(PATIENCE, seconds).await??;
        self.acknowledged += seconds.len() as u64;
        Ok((outcome, seconds))
    }

    /// Sends until the time is up or `most` are sent, and returns the rate a second.
    async fn run(&mut self, time: Duration, most: u64) -> Result<f64> {
        let connections = try_join_all((0..CONNECTIONS).map(|_| Connection::open(self.guests.server))).await?;
        let (left, start) = (Rc::new(Cell::new(most)), Instant::now());
        let tasks = connections.into_iter().map(|connection| {
            let task = tokio::task::spawn_local(keep_busy(connection, self.guests.clone(), left.clone(), start + time));
            async { task.await? }
        });
        let acknowledged: u64 = tokio::time::timeout(time + PATIENCE, try_join_all(tasks)).await??.iter().sum();
        self.acknowledged += acknowledged;
        Ok(acknowledged as f64 / start.elapsed().as_secs_f64())
    }
}

async fn arrive(guests: Rc<Guests>, due: Instant) -> Result<f64> {
    let mut request = Vec::new();
    guests.write_next(&mut request)?;
    Connection::open(guests.server).await?.exchange(&request, guests.expected_status()).await?;
    Ok(due.elapsed().as_secs_f64())
}

async fn keep_busy(mut connection: Connection, guests: Rc<Guests>, left: Rc<Cell<u64>>, end: Instant) -> Result<u64> {
    let (mut request, mut acknowledged) = (Vec::new(), 0);
    while left.get() > 0 && Instant::now() < end {
        left.set(left.get() - 1);
        guests.write_next(&mut request)?;
        connection.exchange(&request, guests.expected_status()).await?;
        acknowledged += 1;
    }
    Ok(acknowledged)
}
