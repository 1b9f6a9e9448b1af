//! Commands to docks that concern no job, and the answers that they await.

use std::{collections::BTreeMap, time::Duration};

use sortie_dji::{Answer, Message, Order, Outbound, Service};
use sortie_plan::{Now, Refusal, Serial, limits};
use uuid::Uuid;

use crate::{Engine, EngineError, Outgoing};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// The answer goes to the outbox.
    Caller,
    Recall,
    EnterDebugMode,
    Care,
    LeaveDebugMode,
}

pub(crate) type Orders = BTreeMap<Uuid, OpenOrder>;

pub(crate) struct OpenOrder {
    sn: Serial,
    aim: Aim,
    deadline: Duration,
}

impl Engine {
    /// Returns the `tid` under which the outbox will report the dock's answer.
    pub fn order(&mut self, sn: &Serial, order: Order, now: Now) -> Result<Uuid, EngineError> {
        self.observe(now);
        if !self.known(sn)?.is_online(now) {
            return Err(Refusal::DockOffline.into());
        }
        Ok(self.send_order(sn, Service::Order(order), Aim::Caller, now))
    }

    pub(crate) fn send_order(&mut self, sn: &Serial, service: Service, aim: Aim, now: Now) -> Uuid {
        let tid = self.new_id(now);
        self.orders.insert(tid, OpenOrder { sn: sn.clone(), aim, deadline: now.uptime + limits::ANSWER });
        let message = Outbound { sn: sn.clone(), message: Message::Command { tid, service } };
        let outgoing = self.docks.get(sn).map(|state| Outgoing { broker: state.dock.broker, message, launch: None });
        self.outbox.messages.extend(outgoing);
        tid
    }

    pub(crate) fn awaits_order(&self, sn: &Serial, tid: Uuid) -> bool {
        self.orders.get(&tid).is_some_and(|open| open.sn == *sn)
    }

    /// With no answer, the dock has taken too long.
    pub(crate) fn close_order(&mut self, tid: Uuid, answer: Option<Answer>, now: Now) {
        match self.orders.remove(&tid) {
            Some(OpenOrder { aim: Aim::Caller, .. }) => self.outbox.answers.push((tid, answer)),
            Some(OpenOrder { sn, aim: Aim::Recall, .. }) if answer.as_ref().is_some_and(|it| it.refusal.is_none()) => {
                self.recall_taken(&sn);
            }
            Some(OpenOrder { sn, aim, .. }) => self.care_answered(&sn, aim, answer, now),
            None => {}
        }
    }

    pub(crate) fn expire_orders(&mut self, now: Now) {
        let overdue = self.orders.iter().filter(|(_, open)| open.deadline <= now.uptime);
        for tid in overdue.map(|(&tid, _)| tid).collect::<Vec<_>>() {
            self.close_order(tid, None, now);
        }
    }
}
