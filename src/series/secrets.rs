//! Keeps a change that is carried to another date from showing a venue that its host has kept from strangers.

use serde_json::Value;

use super::outline::Outline;

/// Amends `wanted`, which is `own` with a change from `source`. Tells whether that was needed.
pub fn guard(wanted: &mut Outline, own: &Outline, source: &Outline) -> bool {
    let asked = wanted.clone();
    let goes_beyond = |other: &Outline| whereabouts(&asked).iter().any(|part| !whereabouts(other).contains(part));
    // A secret venue stays one wherever it goes.
    if goes_beyond(own) && is_secret(source) && !is_secret(wanted) {
        wanted.set("hide_venue", true.into());
    }
    // The host who opens up one date is not looking at the venue of another.
    if goes_beyond(source) {
        for (key, private) in
            [("hide_venue", Value::from(true)), ("access", "invited".into()), ("listed", false.into())]
        {
            if *own.get(key) == private && !is_secret(wanted) {
                wanted.set(key, private);
            }
        }
    }
    *wanted != asked
}

fn is_secret(date: &Outline) -> bool {
    *date.get("hide_venue") == true || *date.get("access") == "invited"
}

/// All that `hide_venue` hides. An online link needs no guard, since only those who are going ever see it.
fn whereabouts(date: &Outline) -> Vec<&Value> {
    let sections = date.get("sections").as_array().into_iter().flatten().filter(|section| section["kind"] == "venue");
    sections.chain(Some(date.get("venue")).filter(|venue| **venue != "")).collect()
}
