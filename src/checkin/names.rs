//! Finds parties by the start of any word of their names. The index is in memory and follows the feed of changes,
//! so a reply pays nothing for it and a search reads only what it finds.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use super::Party;
use crate::db::Store;
use crate::forms::FormId;
use crate::moment::HOUR;
use crate::responses::feed::{Cursor, News};
use crate::responses::{ResponseId, selection};
use crate::{Error, Result, text};

const MOST_FOUND: usize = 20;
/// No more of a word is compared, which bounds what a long name without spaces can take.
const WORD_LENGTH: usize = 16;

/// An index for each event whose door has searched lately.
#[derive(Clone)]
pub struct Names(moka::sync::Cache<FormId, Arc<Mutex<Index>>>);

#[derive(Default)]
struct Index {
    cursor: Cursor,
    words: BTreeSet<(Arc<str>, ResponseId)>,
    parties: HashMap<ResponseId, Vec<Arc<str>>>,
}

impl Default for Names {
    fn default() -> Self {
        let cache = moka::sync::Cache::builder().max_capacity(16).time_to_idle(HOUR);
        Self(cache.eviction_policy(moka::policy::EvictionPolicy::lru()).build())
    }
}

impl Names {
    /// It blocks, for long only the first time, and holds no connection between chunks.
    pub fn search(&self, store: &Store, form: FormId, typed: &str) -> Result<Vec<Party>> {
        let typed = text::line_within(typed, text::NAME_LENGTH).map_err(|cause| Error::invalid("q", cause))?;
        let shared = self.0.get_with(form, Arc::default);
        let mut index = shared.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let news = store.read_blocking(|db| index.cursor.advance(db, form))?;
            index.take_in(&news);
            if !news.has_more {
                break;
            }
        }
        let found = index.find(&typed);
        drop(index);
        Ok(store.read_blocking(|db| selection::with_ids(db, &found))?.iter().filter_map(Party::of).collect())
    }
}

impl Index {
    fn take_in(&mut self, news: &News) {
        for id in &news.outdated {
            for word in self.parties.remove(id).unwrap_or_default() {
                self.words.remove(&(word, *id));
            }
        }
        for party in news.responses.iter().filter_map(Party::of) {
            self.add(party.id, party.people.iter().flat_map(|person| words_of(&person.name)).collect());
        }
    }

    fn add(&mut self, id: ResponseId, words: Vec<Arc<str>>) {
        self.words.extend(words.iter().map(|word| (word.clone(), id)));
        self.parties.insert(id, words);
    }

    /// Walks the parties of all typed words in step, so the rarest word decides how long it takes.
    fn find(&self, typed: &str) -> Vec<ResponseId> {
        let starts: Vec<_> = pieces(&text::fold(typed)).map(shortened).collect();
        let walk = |start: &Arc<str>| {
            let start = start.clone();
            self.words.range((start.clone(), ResponseId(0))..).take_while(move |(word, _)| word.starts_with(&*start))
        };
        let has_all = |id| starts.iter().all(|start| self.parties[id].iter().any(|word| word.starts_with(&**start)));
        let (mut walks, mut found): (Vec<_>, _) = (starts.iter().map(walk).collect(), Vec::new());
        for turn in (0..walks.len()).cycle() {
            let Some((_, id)) = walks[turn].next().filter(|_| found.len() < MOST_FOUND) else { break };
            if has_all(id) && !found.contains(id) {
                found.push(*id);
            }
        }
        found
    }
}

/// `O'Neill` has the words `o`, `neill` and `oneill`. In a script without spaces, each letter starts one.
fn words_of(name: &str) -> BTreeSet<Arc<str>> {
    let folded = text::fold(name);
    let joined = folded.split_whitespace().map(|word| shortened(&pieces(word).collect::<String>()));
    let is_unspaced = |letter: char| matches!(letter, '\u{e00}'..='\u{11ff}' | '\u{2e80}'..);
    let tails = pieces(&folded).flat_map(|piece| {
        let starts = piece.char_indices().filter(move |(at, letter)| *at == 0 || is_unspaced(*letter));
        starts.map(move |(at, _)| shortened(&piece[at..]))
    });
    joined.chain(tails).collect()
}

fn pieces(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|letter: char| !letter.is_alphanumeric()).filter(|piece| !piece.is_empty())
}

fn shortened(word: &str) -> Arc<str> {
    word.chars().take(WORD_LENGTH).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_by_the_start_of_any_of_its_words() {
        let names = ["Zoë O'Neill", "Jean-Luc Zobel", "王小明", "ليلى حسن", "김민수", "Wolfeschlegelsteinhausen"];
        let mut index = Index::default();
        names.iter().zip(1..).for_each(|(name, id)| index.add(ResponseId(id), words_of(name).into_iter().collect()));
        for (typed, expected) in [
            ("zo", &[2, 1][..]),
            ("NEILL zoe", &[1]),
            ("oneill", &[1]),
            ("o’ne", &[1]),
            ("luc", &[2]),
            ("小明", &[3]),
            ("حس", &[4]),
            ("민수", &[5]),
            ("wolfeschlegelsteinhausen", &[6]),
            ("zoe luc", &[]),
            ("eill", &[]),
            (" %", &[]),
        ] {
            assert_eq!(index.find(typed).iter().map(|id| id.0).collect::<Vec<_>>(), expected, "{typed}");
        }
    }
}
