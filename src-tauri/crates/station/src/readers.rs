//! Read-only connections, so that no query, however large, holds up the engine's thread.

use std::{path::PathBuf, sync::Arc};

use parking_lot::Mutex;
use sortie_store::Db;
use tokio::sync::Semaphore;

use crate::failure::{Failure, Result};

const CONNECTIONS: usize = 4;

#[derive(Clone)]
pub(crate) struct Readers(Arc<Pool>);

struct Pool {
    database: PathBuf,
    idle: Mutex<Vec<Db>>,
    turns: Semaphore,
}

impl Readers {
    pub fn new(database: PathBuf) -> Readers {
        Readers(Arc::new(Pool { database, idle: Mutex::default(), turns: Semaphore::new(CONNECTIONS) }))
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Db) -> sortie_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.0.turns.acquire().await.map_err(|_| Failure::Stopping)?;
        let pool = self.0.clone();
        off_thread(move || {
            let idle = pool.idle.lock().pop();
            let db = idle.map_or_else(|| Db::open_reader(&pool.database), Ok)?;
            let found = query(&db);
            pool.idle.lock().push(db);
            Ok(found?)
        })
        .await
    }

    /// With the readers gone, the writer's closing folds the write-ahead log into the database file.
    pub fn close(&self) {
        self.0.turns.close();
        self.0.idle.lock().clear();
    }
}

/// Runs work that would block the async threads.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(Failure::Stopping))
}
