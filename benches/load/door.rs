//! Check-ins and name searches at 50,000 guests, against 500 in another database.

use std::time::Instant;

use headcount::tokens;
use serde_json::{Value, json};

use crate::Result;
use crate::forms::Form;
use crate::report::{Report, Target, Unit, median};
use crate::server::Server;

const LARGE: u64 = 50_000;
const SMALL: u64 = 500;
const GUESTS_TIMED: usize = 101;
const MEASURES: [&str; 4] =
    ["Name search at the door, two letters", "Name search at the door, a whole name", "Check-in", "A door’s poll"];

struct Door {
    server: Server,
    path: String,
    parties: Vec<Value>,
    cursor: Value,
}

pub async fn measure(report: &mut Report) -> Result<()> {
    let (mut large, mut small) = (Door::with(LARGE).await?, Door::with(SMALL).await?);
    let first_search = seconds(large.get("search?q=zoe")).await?.0;
    let whole_list = seconds(large.fetch_news()).await?.0;
    small.fetch_news().await?;

    let (mut larges, mut smalls) = (Vec::new(), Vec::new());
    for turn in 0..GUESTS_TIMED {
        larges.push(large.admit(turn).await?);
        smalls.push(small.admit(turn).await?);
    }
    for (position, name) in MEASURES.iter().enumerate() {
        let middle = |times: &[[f64; 4]]| median(times.iter().map(|times| times[position]).collect());
        let name = format!("{name}, 50,000 against 500");
        report.ratio(&name, Unit::Seconds, (middle(&larges), middle(&smalls)), Some(Target::AtMost(3.0)));
    }
    report.figure("The first search at 50,000, which builds the index", Unit::Seconds, Some(first_search), None);
    report.figure("A door fetching all 50,000 names", Unit::Seconds, Some(whole_list), None);
    large.server.expect_rows("responses WHERE arrived > 0", GUESTS_TIMED as u64)
}

impl Door {
    async fn with(guests: u64) -> Result<Self> {
        let (mut server, event) = (Server::start()?, Form::event(4));
        let path = format!("/host/forms/{}/door", server.publish(&event).await?);
        server.replies(&event).send(guests).await?;
        server.expect_stored(&event, guests).await?;
        server.sign_in().await?;
        Ok(Self { server, path, parties: Vec::new(), cursor: json!({"response": 0, "change": 0}) })
    }

    async fn get(&self, rest: &str) -> Result<Value> {
        Ok(self.server.get(&format!("{}/{rest}", self.path)).await?.json().await?)
    }

    async fn fetch_news(&mut self) -> Result<()> {
        loop {
            let page = self
                .get(&format!("list?response={}&change={}", self.cursor["response"], self.cursor["change"]))
                .await?;
            self.parties.extend(page["parties"].as_object().ok_or("a list has no parties")?.values().cloned());
            self.cursor = page["cursor"].clone();
            if page["more"] == false {
                return Ok(());
            }
        }
    }

    /// Finds one guest and checks them in. Guests come from all over the list.
    async fn admit(&mut self, turn: usize) -> Result<[f64; 4]> {
        let party = self.parties[turn * (self.parties.len() - turn) / GUESTS_TIMED].clone();
        let name = party["people"][0]["name"].as_str().ok_or("a party has no name")?;
        let letters = seconds(self.get(&format!("search?q={}", name.chars().take(2).collect::<String>()))).await?.0;
        let (whole, found) = seconds(self.get(&format!("search?q={name}"))).await?;
        let act = json!({"id": tokens::random(), "do": "arrive", "party": party["id"], "people": [0]});
        let (check_in, done) = seconds(self.server.post(&format!("{}/acts", self.path), &act)).await?;
        if found["parties"][0]["id"] != party["id"] || done["outcome"] != "checked_in" {
            return Err(format!("the search for {name} found {found}, and the check-in came to {done}").into());
        }
        Ok([letters, whole, check_in, seconds(self.fetch_news()).await?.0])
    }
}

async fn seconds<T>(work: impl Future<Output = Result<T>>) -> Result<(f64, T)> {
    let start = Instant::now();
    work.await.map(|value| (start.elapsed().as_secs_f64(), value))
}
