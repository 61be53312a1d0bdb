//! The persistence actor, through the library.

use std::sync::Arc;

use futures_util::future::{join_all, maybe_done, poll_immediate};
use headcount::config::{Config, Settings};
use headcount::db::{Role, Store, Tx, migrate};
use headcount::{Error, Result};

use crate::support::*;

/// Runs `test` on a store whose database has a table `scratch`.
fn with_store(write_queue: usize, test: impl AsyncFnOnce(&Store, &Install)) {
    actix::System::new().block_on(async {
        let install = Install::new("").await;
        migrate(&install.database).unwrap();
        let mut config = Config::read(&Settings::default()).unwrap();
        (config.database, config.write_queue) = (install.database.clone(), write_queue);
        let store = Store::start(Arc::new(config));
        store.write(|tx| Ok(tx.execute("CREATE TABLE scratch (mark BIGINT PRIMARY KEY)")?)).await.unwrap();
        test(&store, &install).await;
    });
}

fn mark(tx: &mut Tx, mark: usize) -> Result<()> {
    Ok(tx.execute(&format!("INSERT INTO scratch VALUES ({mark})"))?)
}

/// Queues every write while the database is locked, so that they are committed in at most two groups.
async fn queued<T>(install: &Install, writes: impl IntoIterator<Item = impl Future<Output = T>>) -> Vec<T> {
    let lock = install.lock(Role::Writer);
    let mut writes: Vec<_> = writes.into_iter().map(|write| Box::pin(maybe_done(write))).collect();
    for write in &mut writes {
        poll_immediate(write).await;
    }
    drop(lock);
    join_all(&mut writes).await;
    writes.iter_mut().map(|write| write.as_mut().take_output().unwrap()).collect()
}

#[test]
fn a_unit_that_fails_or_panics_fails_alone_and_leaves_nothing() {
    with_store(100, async |store, install| {
        let unit = |number| {
            store.write(move |tx| {
                mark(tx, number)?;
                match number % 4 {
                    1 => Err(Error::NotFound),
                    2 => panic!("this unit panics on purpose"),
                    // On PostgreSQL a failed statement spoils the transaction up to the savepoint.
                    3 => mark(tx, number),
                    _ => Ok(()),
                }
            })
        };

        let results = queued(install, (0..13).map(unit)).await;

        for four in results.chunks_exact(4) {
            assert!(matches!(four, [Ok(()), Err(Error::NotFound), Err(Error::Internal(_)), Err(Error::Database(_))]));
        }
        assert_eq!((install.rows("scratch"), install.rows("scratch WHERE mark % 4 = 0")), (4, 4));
        assert!(store.write(|tx| mark(tx, 1)).await.is_ok());
    });
}

#[test]
fn writes_that_wait_together_share_a_transaction() {
    with_store(100, async |store, install| {
        let unit = |_| {
            store.write(|tx| {
                std::thread::sleep(std::time::Duration::from_millis(2));
                Ok(tx.now)
            })
        };

        let mut starts: Vec<_> = queued(install, (0..50).map(unit)).await.into_iter().map(Result::unwrap).collect();

        starts.dedup();
        assert!(starts.len() <= 2, "{starts:?}");
    });
}

#[test]
fn a_write_is_answered_only_once_others_can_read_it() {
    with_store(100, async |store, install| {
        for number in 1..=10 {
            store.write(move |tx| mark(tx, number)).await.unwrap();
            assert_eq!(install.rows("scratch"), number as i64);
        }
    });
}

#[test]
fn a_full_queue_refuses_what_it_cannot_hold_and_recovers() {
    with_store(3, async |store, install| {
        let results = queued(install, (0..4).map(|number| store.write(move |tx| mark(tx, number)))).await;

        assert!(matches!(results[..], [Ok(()), Ok(()), Ok(()), Err(Error::Unavailable)]), "{results:?}");
        assert!(store.write(|tx| mark(tx, 3)).await.is_ok());
    });
}

#[test]
fn draining_stores_a_write_whose_caller_left_and_takes_no_more() {
    with_store(100, async |store, install| {
        let lock = install.lock(Role::Writer);
        assert!(poll_immediate(store.write(|tx| mark(tx, 1))).await.is_none());
        drop(lock);

        store.drain().await.unwrap();

        assert_eq!(install.rows("scratch"), 1);
        assert!(matches!(store.write(|tx| mark(tx, 2)).await, Err(Error::Unavailable)));
    });
}
