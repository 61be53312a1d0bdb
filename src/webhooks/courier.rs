//! Sends what is due. Each webhook has a lane of its own, so a slow target holds up only itself.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use rand::seq::SliceRandom;

use super::sending::Sender;
use super::{WebhookId, queue};
use crate::Result;
use crate::config::Config;
use crate::db::Store;

/// Each holds one connection.
const MOST_LANES: usize = 32;
/// After so many deliveries a lane makes room for another webhook's.
const TURN: usize = 500;

pub async fn run(store: Store, config: Arc<Config>) {
    let sender = Sender::new(config);
    let (mut lanes, mut busy) = (FuturesUnordered::new(), HashSet::<WebhookId>::new());
    let mut ticks = tokio::time::interval(Duration::from_millis(500));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let outcome = tokio::select! {
            Some((webhook, outcome)) = lanes.next() => {
                busy.remove(&webhook);
                outcome
            }
            // A read, so that an idle server writes nothing.
            _ = ticks.tick() => store.read(queue::due).await.map(|mut due| {
                due.shuffle(&mut rand::rng());
                for webhook in due {
                    if busy.len() < MOST_LANES && busy.insert(webhook) {
                        let (store, sender) = (&store, &sender);
                        lanes.push(async move { (webhook, lane(store, sender, webhook).await) });
                    }
                }
            }),
        };
        if let Err(cause) = outcome {
            tracing::error!(%cause, "sending webhooks failed, and will be tried again");
            ticks.reset_after(Duration::from_secs(5));
        }
    }
}

/// In order and one at a time. It rests after a failure, so that a target in trouble is not flooded.
async fn lane(store: &Store, sender: &Sender, webhook: WebhookId) -> Result<()> {
    let (mut next, mut sent) = (store.write(move |tx| queue::lease(tx, webhook)).await?, 0);
    while let Some(leased) = next {
        let attempt = sender.send(&leased).await;
        sent += 1;
        let goes_on = attempt.is_success() && sent < TURN;
        let settle = store.write(move |tx| {
            queue::settle(tx, &leased, &attempt)?;
            if goes_on { queue::lease(tx, webhook) } else { Ok(None) }
        });
        next = settle.await?;
    }
    Ok(())
}
