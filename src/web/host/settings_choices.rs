//! What the lists among the settings offer.

use crate::forms::{Access, Notify};
use crate::words::Language;

pub fn access_choices() -> Vec<(String, String)> {
    let titles = ["Anyone with the link", "Only those on the guest list", "Anyone who confirms an email address"];
    Access::ALL.iter().zip(titles).map(|(access, title)| (access.to_string(), title.into())).collect()
}

pub fn notify_choices() -> Vec<(String, String)> {
    Notify::ALL
        .iter()
        .zip(["A daily digest", "Each reply", "Nothing"])
        .map(|(notify, title)| (notify.to_string(), title.into()))
        .collect()
}

pub fn language_choices() -> Vec<(String, String)> {
    let fixed = Language::ALL.iter().map(|language| (language.to_string(), language.own_name().into()));
    [(String::new(), "Each guest’s own, from their browser".into())].into_iter().chain(fixed).collect()
}

pub fn time_zones(chosen: &str) -> Vec<(String, String)> {
    let is_place = |name: &String| {
        name.contains('/') && !name.starts_with("Etc/") && !name.starts_with("posix") && !name.starts_with("right")
    };
    let mut names: Vec<_> = jiff::tz::db().available().map(|name| name.to_string()).filter(is_place).collect();
    names.extend(["UTC".to_string(), chosen.to_string()]);
    names.sort();
    names.dedup();
    names
        .into_iter()
        .map(|name| (name.clone(), if name.is_empty() { "Choose…".into() } else { name.replace('_', " ") }))
        .collect()
}
