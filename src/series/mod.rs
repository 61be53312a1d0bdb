//! Events that repeat. Each date is an event of its own, and the series only ties them together: it makes dates by a
//! rule, carries a host's changes to later ones, and lets a guest reply to several at once.

mod carrying;
mod dates;
pub mod joint;
mod lists;
mod making;
mod onward;
mod outline;
mod plan;
mod queries;
mod rule;
mod secrets;
mod times;

pub use carrying::{Carried, Scope, carry_unsettled, copy_to_later, keep_unsettled, publish, update};
pub use dates::{Dates, Place};
pub use making::{create, end_with, put_back, repeat, skip};
pub use onward::{next_after, next_of, takes_replies};
pub use plan::{MAX_DATES, Plan};
pub use queries::{Series, prune};
pub use rule::{Rhythm, Rule};
