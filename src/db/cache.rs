//! Caches that show a write at once on its own instance, and within a second on the others.

use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use super::Store;
use crate::Result;

const MAX_AGE: Duration = Duration::from_millis(900);
const STRIPES: usize = 1024;

/// Something that writes change and caches follow. Two topics may share a stripe, which only costs a reload.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Topic(usize);

impl Topic {
    /// Whatever hosts set up: the organization, forms and their questions.
    pub const SETTINGS: Self = Self(0);

    /// One of many things that change often, such as the seats of one event.
    pub fn numbered(id: i64) -> Self {
        Self(1 + id as usize % (STRIPES - 1))
    }
}

pub struct Changes([AtomicU64; STRIPES]);

impl Default for Changes {
    fn default() -> Self {
        Self([const { AtomicU64::new(0) }; STRIPES])
    }
}

impl Changes {
    pub(super) fn publish(&self, topics: &[Topic]) {
        for topic in topics {
            self.0[topic.0].fetch_add(1, Ordering::Release);
        }
    }

    fn count(&self, topics: &[Topic]) -> u64 {
        topics.iter().map(|topic| self.0[topic.0].load(Ordering::Acquire)).sum()
    }
}

pub struct Fresh<K, V>(moka::sync::Cache<K, Arc<Slot<V>>>);

struct Slot<V> {
    loaded: RwLock<Option<Loaded<V>>>,
    /// However many requests miss together, one of them loads.
    loading: tokio::sync::Mutex<()>,
}

struct Loaded<V> {
    value: V,
    changes: u64,
    at: Instant,
}

impl<K: Hash + Eq + Clone + Send + Sync + 'static, V: Clone + Send + Sync + 'static> Fresh<K, V> {
    pub fn new(capacity: u64) -> Self {
        Self(
            moka::sync::Cache::builder()
                .max_capacity(capacity)
                .eviction_policy(moka::policy::EvictionPolicy::lru())
                .build(),
        )
    }

    /// The value for `key`, no older than the last commit that touched `topics`. `load` gets the outdated one.
    pub async fn get(
        &self,
        store: &Store,
        key: &K,
        topics: &[Topic],
        load: impl AsyncFnOnce(Option<V>) -> Result<V>,
    ) -> Result<V> {
        let wanted = store.changes.count(topics);
        let slot =
            self.0.get_with_by_ref(key, || Arc::new(Slot { loaded: RwLock::new(None), loading: Default::default() }));
        if let Some(value) = slot.value_if(|loaded| loaded.is_fresh(wanted)) {
            return Ok(value);
        }
        let _loading = slot.loading.lock().await;
        if let Some(value) = slot.value_if(|loaded| loaded.is_fresh(wanted)) {
            return Ok(value);
        }
        // Counted before the load, so that a commit during it outdates the result.
        let (changes, at) = (store.changes.count(topics), Instant::now());
        // Keys that lead nowhere must not push out the others.
        let value = load(slot.value_if(|_| true)).await.inspect_err(|_| self.0.invalidate(key))?;
        *slot.loaded.write().unwrap_or_else(PoisonError::into_inner) =
            Some(Loaded { value: value.clone(), changes, at });
        Ok(value)
    }
}

impl<V: Clone> Slot<V> {
    fn value_if(&self, is_good: impl Fn(&Loaded<V>) -> bool) -> Option<V> {
        let loaded = self.loaded.read().unwrap_or_else(PoisonError::into_inner);
        loaded.as_ref().filter(|loaded| is_good(loaded)).map(|loaded| loaded.value.clone())
    }
}

impl<V> Loaded<V> {
    fn is_fresh(&self, wanted: u64) -> bool {
        self.changes >= wanted && self.at.elapsed() < MAX_AGE
    }
}
