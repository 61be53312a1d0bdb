//! Reads a multipart form a part at a time, so that at most one file of a request is in memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use actix_web::http::header;
use actix_web::web::Payload;
use futures_util::StreamExt;
use tokio::sync::{Semaphore, SemaphorePermit, mpsc};
use tokio::time::{Instant, timeout_at};

use super::Visit;
use super::body::{SUBMISSION_CAP, too_large};
use crate::fields::Fields;
use crate::{Error, Result};

/// The most that one request may send, files included.
pub const UPLOAD_CAP: usize = 100 << 20;
/// The parser buffers until it finds the end of a part's headers, so that search is bounded here.
const UNPARSED_CAP: usize = 1 << 20;
/// Bytes a second. Each that arrives earns time at this rate, so a slow phone finishes and a trickle does not.
const SLOWEST: f64 = 4096.0;
/// Bytes of files in memory, over all requests.
static IN_MEMORY: Semaphore = Semaphore::const_new(256 << 20);

pub struct Multipart {
    parts: multer::Multipart<'static>,
    unparsed: Arc<AtomicUsize>,
    text_bytes: usize,
    cap: usize,
}

pub struct File {
    pub field: String,
    pub name: String,
    /// `None` if it was over its cap. The rest of the form is read all the same.
    pub content: Option<Vec<u8>>,
    _memory: SemaphorePermit<'static>,
}

impl Multipart {
    pub fn is_sent(visit: &Visit) -> bool {
        visit.header(header::CONTENT_TYPE).starts_with("multipart/")
    }

    pub fn open(visit: &Visit, mut payload: Payload, cap: usize) -> Result<Self> {
        let boundary = multer::parse_boundary(visit.header(header::CONTENT_TYPE))
            .map_err(|_| Error::Malformed(say!("not-a-form")))?;
        let unparsed = Arc::new(AtomicUsize::new(0));
        // The parser wants a stream that can cross threads, which actix-web's cannot.
        let ((sender, mut receiver), waiting) = (mpsc::channel(1), unparsed.clone());
        let patience = visit.app.config.guards.body_timeout;
        actix_web::rt::spawn(async move {
            let mut deadline = Instant::now() + patience;
            while let Ok(next) = timeout_at(deadline, payload.next()).await {
                let Some(Ok(chunk)) = next else { return };
                let earned = Duration::from_secs_f64(chunk.len() as f64 / SLOWEST);
                deadline = (deadline + earned).min(Instant::now() + patience);
                if waiting.fetch_add(chunk.len(), Relaxed) > UNPARSED_CAP || sender.send(Ok(chunk)).await.is_err() {
                    return;
                }
            }
            // The handler may have answered already.
            let _ = sender.send(Err(std::io::Error::from(std::io::ErrorKind::TimedOut))).await;
        });
        let chunks = futures_util::stream::poll_fn(move |context| receiver.poll_recv(context));
        let limits = multer::Constraints::new().size_limit(multer::SizeLimit::new().whole_stream(cap as u64));
        let parts = multer::Multipart::with_constraints(chunks, boundary, limits);
        Ok(Self { parts, unparsed, text_bytes: 0, cap })
    }

    /// Adds text parts to `fields` until it comes to a file, or to the end.
    pub async fn next_file(&mut self, fields: &mut Fields, file_cap: usize) -> Result<Option<File>> {
        let cap = self.cap;
        let refusal = |cause| match cause {
            multer::Error::StreamSizeExceeded { .. } => too_large(cap),
            multer::Error::StreamReadFailed(_) => Error::TooSlow,
            _ => Error::Malformed(say!("not-a-form")),
        };
        let reserve = |bytes: usize| IN_MEMORY.try_acquire_many(bytes as u32).map_err(|_| Error::Unavailable);
        while let Some(mut part) = self.parts.next_field().await.map_err(refusal)? {
            let (field, name) = (part.name().unwrap_or_default().to_string(), part.file_name().map(str::to_string));
            let (mut content, mut size, mut memory) = (Vec::new(), 0, reserve(0)?);
            self.text_bytes += field.len() + 2;
            while self.text_bytes <= SUBMISSION_CAP
                && let Some(chunk) = part.chunk().await.map_err(refusal)?
            {
                self.unparsed.store(0, Relaxed);
                size += chunk.len();
                self.text_bytes += if name.is_none() { chunk.len() } else { 0 };
                if size <= file_cap {
                    memory.merge(reserve(chunk.len())?);
                    content.extend_from_slice(&chunk);
                }
            }
            match name {
                _ if self.text_bytes > SUBMISSION_CAP => return Err(too_large(SUBMISSION_CAP)),
                None => fields.add(field, String::from_utf8_lossy(&content)),
                // A file input that was left empty.
                Some(name) if name.is_empty() && size == 0 => {}
                Some(name) => {
                    return Ok(Some(File {
                        field,
                        name,
                        content: (size <= file_cap).then_some(content),
                        _memory: memory,
                    }));
                }
            }
        }
        Ok(None)
    }
}
