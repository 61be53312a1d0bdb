//! Lists of things that have keys, such as questions and sections.

use serde_json::Value;

/// `own` with what changed from `before` to `after`, a thing at a time. `None` for values that are no such lists.
pub fn merge_lists(own: &Value, before: &Value, after: &Value) -> Option<Vec<Value>> {
    let has_keys = |items: &&Vec<Value>| items.iter().all(|item| item["key"].is_string());
    let [own, before, after] = [own, before, after].map(|list| list.as_array().filter(has_keys));
    let (mut merged, before, after) = (own?.clone(), before?, after?);
    let place = |items: &[Value], item: &Value| items.iter().position(|other| other["key"] == item["key"]);
    merged.retain(|item| place(before, item).is_none() || place(after, item).is_some());
    if !after.iter().filter_map(|item| place(before, item)).is_sorted() {
        // The date's own additions keep their places.
        let order: Vec<_> = after.iter().filter_map(|item| place(&merged, item)).collect();
        let (unordered, mut places) = (merged.clone(), order.clone());
        places.sort_unstable();
        places.into_iter().zip(order).for_each(|(to, from)| merged[to] = unordered[from].clone());
    }
    let mut next = 0;
    for item in after {
        match (place(&merged, item), place(before, item).map(|earlier| &before[earlier])) {
            (Some(found), earlier) => {
                if earlier != Some(item) {
                    merged[found] = item.clone();
                }
                next = found + 1;
            }
            (None, None) => {
                merged.insert(next, item.clone());
                next += 1;
            }
            (None, Some(_)) => {}
        }
    }
    Some(merged)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A letter is a key, and its case stands for the thing's content.
    fn list(letters: &str) -> Value {
        letters.chars().map(|letter| json!({"key": letter.to_ascii_lowercase(), "content": letter})).collect()
    }

    #[test]
    fn a_change_to_a_list_leaves_what_one_date_did_to_other_items() {
        for (own, before, after, merged) in [
            ("abc", "abc", "cXa", "cXa"),
            ("abx", "ab", "aB", "aBx"),
            ("Ab", "ab", "abc", "Abc"),
            ("xab", "ab", "b", "xb"),
            ("b", "ab", "Ab", "b"),
            ("axB", "ab", "ba", "Bxa"),
            ("ax", "a", "na", "nax"),
            ("x", "", "n", "nx"),
        ] {
            assert_eq!(merge_lists(&list(own), &list(before), &list(after)).map(Value::Array), Some(list(merged)));
        }
    }
}
