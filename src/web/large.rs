//! Requests that may be large. Only so many are read at once, so no one address may hold all the places.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

use actix_web::HttpMessage;
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header;
use futures_util::StreamExt;

use super::Visit;
use crate::{Error, Result};

/// Nearly every form is smaller with its head, and so never waits. More would double a connection's buffer.
pub const SMALL_REQUEST: usize = 14 << 10;
pub const AT_ONCE: usize = 128;
const FROM_ONE_ADDRESS: usize = AT_ONCE / 2;
/// Leaves room for the head.
const SMALL_BODY: u64 = 10 << 10;

static UNDER_WAY: Mutex<BTreeMap<[u8; 16], usize>> = Mutex::new(BTreeMap::new());

/// One of an address's share of the places.
pub struct Turn([u8; 16]);

/// Keeps a chunked body open for as long as its connection. If it were dropped, actix-web would read it to its end,
/// and it may have none.
#[derive(Default)]
pub struct KeptBody(Cell<Option<Rc<RefCell<Payload>>>>);

/// Whether the request may be large. Its connection must then be closed, to give its place and its buffer back.
pub fn keep_if_large(request: &mut ServiceRequest) -> bool {
    let headers = request.headers();
    if !headers.contains_key(header::TRANSFER_ENCODING) {
        let length = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
        return length > Some(SMALL_BODY);
    }
    let body = Rc::new(RefCell::new(request.take_payload()));
    request.conn_data::<KeptBody>().inspect(|kept| kept.0.set(Some(body.clone())));
    let chunks = futures_util::stream::poll_fn(move |context| body.borrow_mut().poll_next_unpin(context));
    request.set_payload(Payload::from(chunks.boxed_local()));
    true
}

impl Turn {
    pub fn take(visit: &Visit) -> Result<Self> {
        let (mut under_way, key) = (UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner), visit.address().key());
        let count = under_way.entry(key).or_default();
        if *count == FROM_ONE_ADDRESS {
            return Err(Error::Unavailable);
        }
        *count += 1;
        Ok(Self(key))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut under_way = UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count) = under_way.remove(&self.0).filter(|count| *count > 1) {
            under_way.insert(self.0, count - 1);
        }
    }
}
