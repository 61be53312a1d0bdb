//! How guests’ pages look.

named!(Theme { Dusk = "dusk" });
