//! Work that runs on a timer.

use std::sync::Arc;

use crate::accounts::sign_ins;
use crate::app::App;
use crate::moment::MINUTE;
use crate::uploads;

pub async fn run(app: Arc<App>) {
    let mut timer = tokio::time::interval(MINUTE * 10);
    loop {
        timer.tick().await;
        if let Err(cause) = app.store.write(|tx| uploads::expire(tx).and_then(|()| sign_ins::prune(tx))).await {
            tracing::error!(%cause, "expired files and sign-ins were not deleted");
        }
    }
}
