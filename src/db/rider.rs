//! Work that goes along with a task's writes, whichever code makes them.

use super::Tx;
use crate::Result;

/// Runs after a unit's own work has succeeded, and commits or fails with it.
pub type Rider = Box<dyn FnOnce(&mut Tx) -> Result<()> + Send>;

tokio::task_local! {
    static SOURCE: Box<dyn Fn() -> Option<Rider>>;
}

/// Each write that `task` makes asks `source` for a rider.
pub fn with_riders<F: Future>(
    source: impl Fn() -> Option<Rider> + 'static,
    task: F,
) -> impl Future<Output = F::Output> {
    SOURCE.scope(Box::new(source), task)
}

pub(super) fn next() -> Option<Rider> {
    SOURCE.try_with(|source| source()).ok().flatten()
}
