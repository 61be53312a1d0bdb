//! What has changed since a moment that the host marked. Both sides pass through one lens before they are compared,
//! so a change to something outside its scope is no change.

mod difference;
pub mod marks;

use crate::Result;
use crate::db::Store;
use crate::responses::marked;
use crate::responses::selection::{CHUNK, Selection};
use crate::responses::{Response, ResponseId};
use crate::results::lens::Lens;
use crate::results::totals::{Block, Totals};
pub use difference::{Change, Detail, Difference};
pub use marked::MarkId;
pub use marks::Mark;

pub struct Changes {
    pub mark: Mark,
    pub difference: Difference,
    pub people_then: i64,
    pub people_now: i64,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// Also learns which reply each change is in, and where those who left stand now.
    Host,
    Helper,
}

impl Changes {
    /// One pass over the replies, which holds no connection between chunks.
    pub fn since(store: &Store, lens: &Lens, mark: Mark, reader: Reader) -> Result<Self> {
        let (mut then, mut now, mut difference) = (Totals::new(lens), Totals::new(lens), Difference::default());
        let mut compare = |before: Option<&Response>, after: Option<&Response>| {
            let source = after.filter(|_| reader == Reader::Host);
            let (before, after) = (before.and_then(|before| lens.see(before)), after.and_then(|after| lens.see(after)));
            before.iter().for_each(|party| then.add(lens, party));
            after.iter().for_each(|party| now.add(lens, party));
            difference.add(lens, before.as_ref(), after.as_ref(), source);
        };
        for remains in store.read_blocking(|db| marked::deleted(db, mark.id))? {
            compare(Some(&remains), None);
        }
        let mut cursor = Some(ResponseId(0));
        while let Some(after) = cursor {
            // In this order, a reply that changes between the two reads is not half counted.
            let (chunk, copies) = store.read_blocking(|db| {
                let chunk = Selection::all(mark.form).after(db, after, CHUNK)?;
                let ids: Vec<_> = chunk.iter().map(|response| response.id).collect();
                Ok((chunk, marked::changed(db, mark.id, &ids)?))
            })?;
            for response in &chunk {
                let before = copies.get(&response.id).or(Some(response).filter(|_| response.id <= mark.last_response));
                compare(before, Some(response));
            }
            cursor = chunk.last().map(|last| last.id);
        }
        difference.put_in_order();
        Ok(Self {
            mark,
            difference,
            people_then: then.people,
            people_now: now.people,
            blocks: now.blocks(lens, Some(&then)),
        })
    }
}
