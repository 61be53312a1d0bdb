//! Requests that may be large. Only so many are read at once, so no one address may hold all the places.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::{ConnectionType, header};
use actix_web::{HttpMessage, HttpResponse};
use futures_util::StreamExt;

use super::Visit;
use crate::{Error, Result};

/// Nearly every form is smaller with its head, and so never waits.
pub const SMALL_REQUEST: usize = 24 << 10;
pub const AT_ONCE: usize = 192;
const FROM_ONE_ADDRESS: usize = AT_ONCE / 3;
/// Leaves room for the head.
const SMALL_BODY: u64 = 16 << 10;

static UNDER_WAY: Mutex<BTreeMap<[u8; 16], usize>> = Mutex::new(BTreeMap::new());

/// One of an address's share of the places.
pub struct Turn([u8; 16]);

/// A body that stays open until its answer is sent. If it were dropped first, actix-web would read a chunked one to
/// its end to keep the connection, and it may have none.
pub struct LargeBody(Rc<RefCell<Payload>>);

impl LargeBody {
    pub fn of(request: &mut ServiceRequest) -> Option<Self> {
        let headers = request.headers();
        let length = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
        if length <= Some(SMALL_BODY) && !headers.contains_key(header::TRANSFER_ENCODING) {
            return None;
        }
        let body = Rc::new(RefCell::new(request.take_payload()));
        let lent = body.clone();
        let chunks = futures_util::stream::poll_fn(move |context| lent.borrow_mut().poll_next_unpin(context));
        request.set_payload(Payload::from(chunks.boxed_local()));
        Some(Self(body))
    }

    /// Closing the connection gives its place and its buffer back.
    pub fn end_with(self, response: &mut HttpResponse) {
        response.head_mut().set_connection_type(ConnectionType::Close);
        response.extensions_mut().insert(self.0);
    }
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
