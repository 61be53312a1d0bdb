//! What a host waits for at 100,000 responses, against 1,000 in another database.

use std::time::{Duration, Instant};

use crate::Result;
use crate::forms::Form;
use crate::report::{MIB, Report, Target, Unit, median};
use crate::server::Server;

const LARGE: u64 = 100_000;
const SMALL: u64 = 1_000;

/// A name, a path and how often it is asked for, which stays within a host's default limits.
const TABLE: (&str, &str, usize) = ("Table's first page", "{host}/responses", 31);
const OTHERS: [(&str, &str, usize); 7] = [
    ("Search", "{host}/responses?q=zoe", 5),
    ("Filter by an answer", "{host}/responses?answer=diet:is:nuts", 5),
    ("Sort by name", "{host}/responses?sort=name", 5),
    ("Summary", "{host}", 3),
    ("API list of 1,000", "{api}/responses?limit=1000", 5),
    ("CSV export", "{api}/responses.csv", 1),
    ("XLSX export", "{api}/responses.xlsx", 1),
];

struct Filled {
    server: Server,
    event: Form,
    id: i64,
}

pub async fn measure(report: &mut Report) -> Result<()> {
    let (mut large, mut small) = (Filled::with(LARGE).await?, Filled::with(SMALL).await?);
    let (file_bytes, added_memory) = large.export_slowly().await?;
    large.server.sign_in().await?;
    small.server.sign_in().await?;

    for (name, path, times) in [TABLE].into_iter().chain(OTHERS) {
        let (mut larges, mut smalls) = (Vec::new(), Vec::new());
        for _ in 0..times {
            larges.push(large.seconds_for(path).await?);
            smalls.push(small.seconds_for(path).await?);
        }
        let target = (name == TABLE.0).then_some(Target::AtMost(3.0));
        let name = format!("{name}, 100,000 against 1,000");
        report.ratio(&name, Unit::Seconds, (median(larges), median(smalls)), target);
    }
    report.figure(
        "Memory added by a CSV export of 100,000",
        Unit::Bytes,
        added_memory,
        Some(Target::Under(30.0 * MIB)),
    );
    report.figure("Size of that file", Unit::Bytes, Some(file_bytes), None);
    Ok(())
}

impl Filled {
    async fn with(responses: u64) -> Result<Self> {
        // With this many questions the large export is over its memory target, so it has to stream.
        let (mut server, event) = (Server::start()?, Form::event(20));
        let id = server.publish(&event).await?;
        server.replies(&event).send(responses).await?;
        // In a new process, memory that the load left behind cannot hide what an export takes.
        server.restart()?;
        server.expect_stored(&event, responses).await?;
        Ok(Self { server, event, id })
    }

    /// The size of the CSV file, and how far the server's memory rose while it was sent.
    async fn export_slowly(&self) -> Result<(f64, Option<f64>)> {
        let before = self.server.process.memory();
        let response = self.server.get(&format!("{}/responses.csv", self.event.api_path())).await?;
        // A server that does not wait for a slow reader piles the file up meanwhile.
        tokio::time::sleep(Duration::from_secs(2)).await;
        let file = response.bytes().await?;
        let added = self.server.process.peak_memory().zip(before).map(|(peak, before)| peak - before);

        let rows = csv::Reader::from_reader(&file[..]).byte_records().try_fold(0, |rows, row| row.map(|_| rows + 1))?;
        if rows != LARGE {
            return Err(format!("the export has {rows} rows of {LARGE}").into());
        }
        Ok((file.len() as f64, added))
    }

    /// Until the last byte.
    async fn seconds_for(&self, path: &str) -> Result<f64> {
        let path = path.replace("{host}", &format!("/host/forms/{}", self.id)).replace("{api}", &self.event.api_path());
        let start = Instant::now();
        let mut response = self.server.get(&path).await?;
        while response.chunk().await?.is_some() {}
        Ok(start.elapsed().as_secs_f64())
    }
}
