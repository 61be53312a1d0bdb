//! Stored forms. An event is a form that also has a time, a place and seats.

pub mod arranging;
pub mod calendar;
mod choosing;
pub mod draft;
mod form;
pub mod programme;
mod queries;
mod rights;
mod schedule;
pub mod sections;
mod settings;
pub mod sharing;
mod tally;
mod versions;

pub use choosing::{Choices, chosen};
pub use form::{Form, FormId, FormKind, Openness, SeriesId, Viewer};
pub use queries::{Listing, Stretch, delete, find, find_by_slug, insert, list, refresh, save, stretch};
pub use schedule::Schedule;
pub use settings::{Access, Notify, Settings};
pub use tally::{Status, Tally};
pub use versions::{history, publish_version};
