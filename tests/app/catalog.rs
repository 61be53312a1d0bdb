//! Every message that the code and the templates ask for is in the catalog.

use std::fs;
use std::path::{Path, PathBuf};

use headcount::words::Words;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The literal first arguments of `call` in every file under `folder`, each with its file.
fn ids(folder: &str, call: &str) -> Vec<(String, PathBuf)> {
    let mut ids = Vec::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
        let source: String = fs::read_to_string(&path).unwrap().split_whitespace().collect();
        let literals = source.split(call).skip(1).filter_map(|rest| rest.strip_prefix("(\"")?.split('"').next());
        ids.extend(literals.map(|id| (id.to_string(), path.clone())));
    }
    ids
}

#[test]
fn every_message_that_is_asked_for_is_in_the_catalog() {
    let mut missing = Vec::new();
    for (folder, calls) in
        [("src", &["say!", "words.get", "words.with"][..]), ("templates", &["words.get", "words.with"])]
    {
        for call in calls {
            let ids = ids(folder, call);
            assert!(!ids.is_empty(), "found no {call} in {folder}");
            missing.extend(ids.into_iter().filter(|(id, _)| !Words::english().has(id)));
        }
    }
    assert_eq!(missing, []);
}
