//! The engine's thread: wait for mail or a timer, decide, commit, send.

use std::{
    collections::{BTreeMap, HashMap},
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use sortie_engine::{ControlOutcome, Engine, Outgoing};
use sortie_plan::BrokerId;
use sortie_store::Db;
use tokio::sync::oneshot;
use uuid::Uuid;

use super::Mail;
use crate::{
    clock::now,
    failure::{Failure, Result},
    link::{Outlet, Parcel},
    news,
};

/// Messages that share one commit. Small enough that a timer never waits long behind them.
const MESSAGES_PER_COMMIT: usize = 512;

pub(super) fn spawn(database: PathBuf, mailbox: Receiver<Mail>) -> Result<news::Inbox> {
    let (news, inbox) = news::channel();
    let mut runner =
        Runner { engine: open(&database)?, outlets: BTreeMap::new(), controls: HashMap::new(), news, mailbox };
    let run = move || {
        loop {
            match catch_unwind(AssertUnwindSafe(|| runner.turn())) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(stopped)) => {
                    drop(runner);
                    return drop(stopped);
                }
                Err(_) => runner = runner.restart(&database),
            }
        }
    };
    let spawned = std::thread::Builder::new().name("engine".into()).spawn(run);
    spawned.map(|_| inbox).map_err(|error| Failure::StorageFailed { detail: error.to_string() })
}

fn open(database: &Path) -> Result<Engine> {
    Ok(Engine::open(Db::open(database)?, rand::random(), now())?)
}

struct Runner {
    engine: Engine,
    mailbox: Receiver<Mail>,
    outlets: BTreeMap<BrokerId, Outlet>,
    controls: HashMap<Uuid, oneshot::Sender<Result<ControlOutcome>>>,
    news: news::Sender,
}

/// Breaks with whoever waits for the stop.
type Flow = ControlFlow<Option<oneshot::Sender<()>>>;

impl Runner {
    fn turn(&mut self) -> Flow {
        self.engine.tick(now());
        self.flush();
        match self.mailbox.recv_timeout(self.engine.idle_for(now())) {
            Ok(mail) => self.take(mail)?,
            Err(RecvTimeoutError::Timeout) => return ControlFlow::Continue(()),
            Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(None),
        }
        for _ in 1..MESSAGES_PER_COMMIT {
            if self.engine.idle_for(now()).is_zero() {
                break;
            }
            let Ok(mail) = self.mailbox.try_recv() else { break };
            self.take(mail)?;
        }
        ControlFlow::Continue(())
    }

    fn take(&mut self, mail: Mail) -> Flow {
        if !matches!(mail, Mail::Message { .. } | Mail::NeverLeft(_)) {
            self.flush();
        }
        match mail {
            Mail::Message { broker, message, .. } => self.engine.receive(broker, message, now()),
            Mail::NeverLeft(job) => self.engine.execute_never_left(job, now()),
            Mail::Link { broker, outlet } => {
                self.engine.link_changed(broker, outlet.is_some(), now());
                match outlet {
                    Some(outlet) => self.outlets.insert(broker, outlet),
                    None => self.outlets.remove(&broker),
                };
            }
            Mail::Work(work) => work(&mut self.engine, now()),
            Mail::Control { job, control, outcome } => match self.engine.control(job, control, now()) {
                Ok(tid) => drop(self.controls.insert(tid, outcome)),
                Err(error) => drop(outcome.send(Err(error.into()))),
            },
            Mail::Stop(stopped) => return ControlFlow::Break(Some(stopped)),
        }
        ControlFlow::Continue(())
    }

    fn flush(&mut self) {
        self.engine.commit(now());
        let mut outbox = self.engine.take_outbox();
        self.send(pack(&std::mem::take(&mut outbox.messages)));
        for (tid, outcome) in outbox.controls.drain(..) {
            if let Some(waiting) = self.controls.remove(&tid) {
                let _ = waiting.send(Ok(outcome));
            }
        }
        self.news.pass_on(outbox);
    }

    fn send(&mut self, parcels: BTreeMap<BrokerId, Vec<Parcel>>) {
        for (broker, parcels) in parcels {
            let unsent = match self.outlets.get(&broker) {
                Some(outlet) => outlet.send(parcels).err().map(|returned| returned.0),
                None => Some(parcels),
            };
            for launch in unsent.into_iter().flatten().filter_map(|parcel| parcel.launch) {
                self.engine.execute_never_left(launch.job, now());
            }
        }
    }

    /// After a bug, other aircraft are still flying. Starting over from the database is a crash, which the rules survive.
    fn restart(mut self, database: &Path) -> Runner {
        tracing::error!("the engine panicked, and starts again from the database");
        // The links find their outlets closed, and connect again.
        self.outlets.clear();
        self.controls.clear();
        let route_url_base = self.engine.route_url_base().to_owned();
        drop(self.engine);
        loop {
            std::thread::sleep(Duration::from_secs(1));
            match open(database) {
                Ok(mut engine) => {
                    engine.set_route_url_base(route_url_base, now());
                    return Runner { engine, ..self };
                }
                Err(failure) => tracing::error!(?failure, "the engine cannot start"),
            }
        }
    }
}

fn pack(messages: &[Outgoing]) -> BTreeMap<BrokerId, Vec<Parcel>> {
    let wall = now().wall;
    let mut parcels = BTreeMap::<_, Vec<_>>::new();
    for outgoing in messages {
        parcels.entry(outgoing.broker).or_default().push(Parcel::new(outgoing, wall));
    }
    parcels
}
