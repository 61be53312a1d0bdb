//! Who is coming, as other guests may see it.

use diesel::prelude::*;

use crate::Result;
use crate::db::Db;
use crate::db::schema::responses;
use crate::forms::{FormId, Status, Tally};

const MOST_NAMES: i64 = 100;

#[derive(Default)]
pub struct Coming {
    /// The first names of those who agreed, in the order of their replies. Plus-ones have agreed to nothing.
    pub names: Vec<String>,
    /// How many more people are going.
    pub others: i64,
}

pub fn coming(db: &mut Db, form: FormId) -> Result<Coming> {
    let agreed = responses::table.filter(responses::form_id.eq(form)).filter(responses::shown);
    let query = agreed.filter(responses::status.eq(Status::Going.name())).order(responses::id).limit(MOST_NAMES);
    let names: Vec<String> = sql!(db, |c| query.select(responses::name).load(c))?;
    let names: Vec<_> = names.iter().filter_map(|name| first_name(name)).collect();
    Ok(Coming { others: (Tally::of(db, form)?.going - names.len() as i64).max(0), names })
}

/// `None` where the one word after a title is likely a surname, or the name is an email address.
fn first_name(name: &str) -> Option<String> {
    const TITLES: [&str; 14] =
        ["mr", "mrs", "ms", "mx", "miss", "dr", "prof", "rev", "herr", "frau", "mme", "sr", "sra", "dra"];
    let is_title = |word: &&str| TITLES.contains(&word.trim_end_matches('.').to_lowercase().as_str());
    let words: Vec<_> = name.split_whitespace().collect();
    let untitled = &words[words.iter().take_while(|word| is_title(word)).count()..];
    let first = match untitled {
        [surname, first, ..] if surname.ends_with(',') => first,
        [_] if words.len() > 1 => return None,
        [first, second, ..] if is_compound(first, second) => return Some(format!("{first} {second}")),
        _ => untitled.first()?,
    };
    Some(first.to_string()).filter(|first| !first.contains('@'))
}

/// Arabic given names of two words, whose first half alone is no name.
fn is_compound(first: &str, second: &str) -> bool {
    ["عبد", "أبو", "ابو", "أم", "ام", "abd", "abu", "umm"].contains(&first.to_lowercase().as_str())
        || ["الدين", "الله"].contains(&second)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_surname_is_not_taken_for_a_first_name() {
        for (name, first) in [
            ("Zoë", Some("Zoë")),
            ("Jean-Luc de la Tour", Some("Jean-Luc")),
            ("Dr. Ada Okafor", Some("Ada")),
            ("Okafor, Ada", Some("Ada")),
            ("ليلى حسن", Some("ليلى")),
            ("عبد الله حسن", Some("عبد الله")),
            ("نور الدين حسن", Some("نور الدين")),
            ("Mrs Okafor", None),
            ("ada@example.org", None),
            ("", None),
        ] {
            assert_eq!(super::first_name(name).as_deref(), first, "{name}");
        }
    }
}
