//! The way to the engine, which runs on a thread of its own because it waits for the disk.

mod run_up;
mod thread;

use std::{
    path::PathBuf,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use sortie_dji::{Answer, Inbound, Order, Raw};
use sortie_engine::{ControlOutcome, Engine};
use sortie_plan::{BrokerId, Control, JobId, Now, Serial};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::{
    errands,
    failure::{Failure, Result},
    link::Outlet,
    news, steps,
};

/// Dock messages waiting for the engine. Beyond this, the links stop reading.
const MESSAGE_BACKLOG: usize = 4096;
/// How long a large write waits for a gap between launches before it goes ahead anyway.
const PATIENCE: Duration = Duration::from_secs(20);

type Work = Box<dyn FnOnce(&mut Engine, Now) + Send>;

#[expect(clippy::large_enum_variant, reason = "nearly all mail is the large variant")]
enum Mail {
    Message {
        broker: BrokerId,
        message: Inbound,
        _place: OwnedSemaphorePermit,
    },
    /// Like a message, it shares a commit with others.
    Told {
        work: Work,
        _place: OwnedSemaphorePermit,
    },
    Link {
        broker: BrokerId,
        outlet: Option<Outlet>,
    },
    NeverLeft(JobId),
    Work(Work),
    Control {
        job: JobId,
        control: Control,
        outcome: oneshot::Sender<Result<ControlOutcome>>,
    },
    Order {
        sn: Serial,
        order: Order,
        answer: oneshot::Sender<Result<Option<Answer>>>,
    },
    Stop(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Driver {
    mail: mpsc::Sender<Mail>,
    places: Arc<Semaphore>,
}

impl Driver {
    pub fn start(database: PathBuf, errands: errands::Sender, work: steps::Sender) -> Result<(Driver, news::Inbox)> {
        let (mail, mailbox) = mpsc::channel();
        let news = thread::spawn(database, mailbox, errands, work)?;
        Ok((Driver { mail, places: Arc::new(Semaphore::new(MESSAGE_BACKLOG)) }, news))
    }

    /// `work` sees only what is committed, unless the disk is failing.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, Now) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        self.send(Mail::Work(Box::new(move |engine, now| drop(answer.send(work(engine, now))))));
        answered.await.unwrap_or(Err(Failure::Stopping))
    }

    /// For work that takes about `span`: waits until it would delay no launch.
    pub async fn call_between_launches<T: Send + 'static>(
        &self,
        span: Duration,
        work: impl FnOnce(&mut Engine, Now) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let since = Instant::now();
        while span > Duration::from_millis(20)
            && since.elapsed() < PATIENCE
            && self.call(move |engine, now| Ok(engine.launches_within(span, now))).await?
        {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        self.call(work).await
    }

    /// Looks at intervals until `look` finds something. `None` if the time runs out first.
    pub async fn wait_for<T: Send + 'static>(
        &self,
        interval: Duration,
        patience: Duration,
        look: impl Fn(&Engine) -> Option<T> + Send + Sync + 'static,
    ) -> Result<Option<T>> {
        let (look, since) = (Arc::new(look), Instant::now());
        loop {
            let look = look.clone();
            let found = self.call(move |engine, _| Ok(look(engine))).await?;
            if found.is_some() || since.elapsed() >= patience {
                return Ok(found);
            }
            tokio::time::sleep(interval).await;
        }
    }

    /// Waits for the dock's answer.
    pub async fn control(&self, job: JobId, control: Control) -> Result<ControlOutcome> {
        let (outcome, known) = oneshot::channel();
        self.send(Mail::Control { job, control, outcome });
        known.await.unwrap_or(Err(Failure::Stopping))
    }

    /// Waits for the dock's yes, and returns what came with it.
    pub async fn ask(&self, sn: Serial, order: Order) -> Result<Raw> {
        let (answer, answered) = oneshot::channel();
        self.send(Mail::Order { sn, order, answer });
        match answered.await.unwrap_or(Err(Failure::Stopping))?.ok_or(Failure::DockUnanswered)? {
            Answer { refusal: Some(code), .. } => Err(Failure::dock_refused(code)),
            Answer { data, .. } => Ok(data),
        }
    }

    pub async fn deliver(&self, broker: BrokerId, message: Inbound) {
        if let Ok(place) = self.places.clone().acquire_owned().await {
            self.send(Mail::Message { broker, message, _place: place });
        }
    }

    /// For what else a link hears, in order with its messages.
    pub async fn tell(&self, work: impl FnOnce(&mut Engine, Now) + Send + 'static) {
        if let Ok(place) = self.places.clone().acquire_owned().await {
            self.send(Mail::Told { work: Box::new(work), _place: place });
        }
    }

    /// With an outlet the link is up, without one it is down.
    pub fn link_changed(&self, broker: BrokerId, outlet: Option<Outlet>) {
        self.send(Mail::Link { broker, outlet });
    }

    pub fn execute_never_left(&self, job: JobId) {
        self.send(Mail::NeverLeft(job));
    }

    pub async fn stop(&self) {
        let (stop, stopped) = oneshot::channel();
        self.send(Mail::Stop(stop));
        let _ = stopped.await;
    }

    /// After a stop the mail is dropped, and with it the sender that its caller waits on.
    fn send(&self, mail: Mail) {
        let _ = self.mail.send(mail);
    }
}
