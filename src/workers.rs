//! Work that runs on a timer.

use std::sync::Arc;
use std::time::Duration;

use crate::accounts::sign_ins;
use crate::app::App;
use crate::db::Tx;
use crate::followers::announcements;
use crate::messaging::{self, courier};
use crate::moment::{MINUTE, Moment};
use crate::outbox::{mailings, queue};
use crate::protection::{alerts, ranges, spent, watch};
use crate::responses::spam;
use crate::{Result, api_keys, pictures, series, uploads, verification, webhooks};

pub async fn run(app: Arc<App>) {
    let mail = async {
        if let Some(settings) = app.config.mail.clone() {
            courier::run(app.clone(), settings).await;
        }
    };
    tokio::join!(
        every(MINUTE * 10, "tidying", || app.store.write(tidy)),
        every(Duration::from_millis(500), "a mailing", || dispatch(&app)),
        every(Duration::from_millis(900), "reading the address ranges", || ranges::load(&app)),
        every(Duration::from_secs(3), "looking for trouble", || watch::look(&app)),
        webhooks::courier::run(app.store.clone(), app.config.clone()),
        crate::backup::automatic::run(&app),
        mail
    );
}

async fn every<F: Future<Output = Result<()>>>(period: Duration, name: &str, work: impl Fn() -> F) {
    loop {
        if let Err(cause) = work().await {
            tracing::error!(%cause, "{name} failed, and will be tried again");
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
        tokio::time::sleep(period).await;
    }
}

fn tidy(tx: &mut Tx) -> Result<()> {
    [uploads::expire, pictures::prune, sign_ins::prune, verification::prune, queue::prune, series::prune]
        .into_iter()
        .chain([spent::prune, alerts::prune, spam::prune, crate::team::invitations::prune])
        .chain([api_keys::calls::prune, webhooks::queue::prune])
        .try_for_each(|prune| prune(tx))
}

async fn dispatch(app: &App) -> Result<()> {
    // A read first, so that an idle server writes nothing.
    if app.store.read(|db| mailings::next_due(db, Moment::now())).await?.is_some() {
        while app.store.write(messaging::dispatch).await? {}
    }
    if app.store.read(announcements::next_due).await?.is_some() {
        while app.store.write(announcements::dispatch).await? {}
    }
    Ok(())
}
