//! Every language has every message that the code and the templates ask for, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use headcount::forms::Status;
use headcount::questions::kinds::address;
use headcount::words::{Language, Words};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each file under one of the project's folders, with its text.
fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() { files(&path) } else { vec![(path.clone(), fs::read_to_string(path).unwrap())] }
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The source of each message, by its id.
fn catalog(language: Language) -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for (_, source) in files(format!("locales/{language}")) {
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_once(" =").filter(|_| !line.starts_with([' ', '}'])) {
                Some((id, text)) => messages.push((id.into(), text.into())),
                None => messages.last_mut().unwrap().1 += line,
            }
        }
    }
    messages.into_iter().collect()
}

/// The names that follow `mark`: `$` for arguments, `[` for variants.
fn names(message: &str, mark: char) -> BTreeSet<&str> {
    let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    message.split(mark).skip(1).filter_map(|rest| rest.split(is_end).next()).collect()
}

/// The variants that are chosen by a word, and not by a count.
fn cases(message: &str) -> Vec<&str> {
    names(message, '[').into_iter().filter(|name| !PLURALS.contains(name) && name.parse::<u32>().is_err()).collect()
}

#[test]
fn every_language_has_the_messages_arguments_and_cases_of_english_and_no_others() {
    let (english, mut faults) = (catalog(Language::English), Vec::new());
    for &language in Language::ALL {
        let own = catalog(language);
        for id in english.keys().chain(own.keys()).collect::<BTreeSet<_>>() {
            let fault = match (english.get(id), own.get(id)) {
                (None, _) => "is not in the English catalog",
                (Some(model), Some(text)) if names(model, '$') != names(text, '$') => "has other arguments",
                (Some(model), Some(text)) if cases(model) != cases(text) => "has other cases",
                _ if !Words::of(language).has(id) => "is missing",
                _ => continue,
            };
            faults.push(format!("{language}: {id} {fault}"));
        }
    }
    assert!(english.len() > 250 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn arabic_counts_in_all_its_six_forms() {
    let (english, arabic) = (catalog(Language::English), catalog(Language::Arabic));
    let counting: Vec<_> = english.keys().filter(|id| names(&english[*id], '[').contains("one")).collect();
    let short: Vec<_> = counting.iter().filter(|id| !names(&arabic[**id], '[').is_superset(&PLURALS.into())).collect();
    assert!(counting.len() > 10 && short.is_empty(), "{short:?}");
}

#[test]
fn every_message_that_is_asked_for_is_in_the_catalog() {
    let mut missing = Vec::new();
    for (folder, calls) in [
        ("src", &["say!(", "words.get(", "words.with("][..]),
        ("src/web/guest", &["title:", "button:"]),
        ("templates", &["words.get(", "words.with("]),
    ] {
        let sources = files(folder);
        for call in calls {
            let mut asked = Vec::new();
            for (path, source) in &sources {
                let source: String = source.split_whitespace().collect();
                let literals = source.split(call).skip(1).filter_map(|rest| rest.strip_prefix('"')?.split('"').next());
                asked.extend(literals.map(|id| (id.to_string(), path.clone())));
            }
            assert!(!asked.is_empty(), "found no {call} in {folder}");
            missing.extend(asked.into_iter().filter(|(id, _)| !Words::english().has(id)));
        }
    }
    assert_eq!(missing, []);
}

#[test]
fn so_is_every_message_whose_id_is_put_together() {
    let outcomes = Status::ALL.iter().map(|status| status.name()).chain(["received", "withdrawn", "refused"]);
    let mut ids: Vec<_> = outcomes
        .flat_map(|name| [format!("outcome-{name}"), format!("outcome-{name}-note"), format!("mail-{name}")])
        .collect();
    ids.extend(address::PARTS.map(|(part, _)| format!("address-{part}")));
    ids.retain(|id| !Words::english().has(id));
    assert_eq!(ids, [""; 0]);
}
