//! A card's fields that do not suit its kind, or "Hosts only". They are not saved, but ride along hidden while the
//! card is open, so that changing back loses nothing.

use crate::fields::Fields;
use crate::questions::Kind;

/// The fields that apply, and those that do not.
pub fn split(fields: &Fields) -> (Fields, Fields) {
    let kind = Kind::named(fields.one("kind")).unwrap_or_default();
    let is_for_guests = !(fields.has("host_only") && kind.can_be_host_only());
    let (mut active, mut dormant) = (Fields::default(), Fields::default());
    for (name, value) in fields.pairs() {
        if applies(name, kind, is_for_guests) { active.add(name, value) } else { dormant.add(name, value) }
    }
    (active, dormant)
}

fn applies(name: &str, kind: Kind, is_for_guests: bool) -> bool {
    match name {
        "required" => kind.is_asked() && is_for_guests,
        "per_person" => kind.is_asked(),
        "host_only" => kind.can_be_host_only(),
        "tag" => is_for_guests,
        "other" | "places_count" | "option_capacity" => kind.is_choice() && is_for_guests,
        "max_length" => kind.is_text(),
        "whole" => kind == Kind::Number,
        "min_label" | "max_label" => kind == Kind::Scale,
        "accept" => kind == Kind::File,
        _ => match name.split_once('_').unwrap_or((name, "")) {
            ("rule" | "rules", _) => is_for_guests,
            ("option" | "paste" | "slots", _) => kind.is_choice(),
            (owner, "min" | "max") => owner == kind.name(),
            _ => true,
        },
    }
}
