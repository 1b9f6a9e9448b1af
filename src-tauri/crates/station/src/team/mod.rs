//! Runs each request on the station that owns its dock. Who that is, the engine knows.

mod asking;
mod course;
mod fault;
mod letters;
mod serving;
mod views;

use std::{
    sync::{Arc, PoisonError, RwLock},
    time::Duration,
};

use bytes::Bytes;
use futures_util::future::join_all;
use serde_json::Value;
use sortie_api::ApiError;
use sortie_engine::Engine;
use sortie_plan::BrokerId;
use sortie_team::{Key, StationId};
use tokio::sync::mpsc;
use uuid::Uuid;

use self::course::{Course, Peer, Sharing};
pub use self::fault::TeamFault;
pub(crate) use self::{
    serving::read_letters,
    views::{elsewhere, warnings},
};
use crate::{Handle, Station, failure::Result};

pub(crate) const KEY_SECRET: &str = "team-key";
/// Pieces that wait to be read.
const BACKLOG: usize = 2048;
const SHARED_WITHIN: Duration = Duration::from_millis(2500);

pub(crate) type Sender = mpsc::Sender<(String, Bytes)>;
pub(crate) type Inbox = mpsc::Receiver<(String, Bytes)>;
type Answered<T> = std::result::Result<T, ApiError>;

pub(crate) fn channel() -> (Sender, Inbox) {
    mpsc::channel(BACKLOG)
}

#[derive(Default)]
pub(crate) struct Team {
    seat: RwLock<Option<Arc<Seat>>>,
    awaited: asking::Awaited,
    served: serving::Served,
}

/// This station, as the others know it.
struct Seat {
    id: StationId,
    boot: Uuid,
    name: String,
    broker: BrokerId,
    key: Key,
}

impl Team {
    fn seat(&self) -> Option<Arc<Seat>> {
        self.seat.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

pub(crate) async fn refresh(station: &Station) -> Result<()> {
    let key = station.secrets.get(KEY_SECRET).map(|phrase| Key::derive(&phrase));
    let owner = station.clone();
    let refresh = move |engine: &mut Engine, now| {
        key.iter().for_each(|key| engine.set_team_key(key.clone(), now));
        let seat = engine.team_identity().zip(engine.membership()).zip(key).map(|(((id, boot), membership), key)| {
            Arc::new(Seat { id, boot, name: membership.name.clone(), broker: BrokerId(membership.broker), key })
        });
        *owner.team.seat.write().unwrap_or_else(PoisonError::into_inner) = seat;
        Ok(())
    };
    station.engine.call(refresh).await
}

/// A keyring may give the key late, and an engine that has started again needs it anew.
pub(crate) async fn keep_refreshing(station: Station) {
    loop {
        tokio::time::sleep(Duration::from_secs(2)).await;
        if station.engine.call(|engine, _| Ok(engine.lacks_team_key())).await == Ok(true) {
            let _ = refresh(&station).await;
        }
    }
}

pub(crate) async fn call<R: Handle>(station: &Station, request: R, was_sent: bool) -> Answered<R::Answer> {
    if station.team.seat().is_none() {
        return Ok(request.handle(station).await?);
    }
    let fields = request.audited();
    let find = move |engine: &mut Engine, now| course::of(engine, R::NAME, &fields, was_sent, now);
    let (course, sharing) = station.engine.call(find).await?;
    let params =
        if let Course::Here = course { Value::Null } else { serde_json::to_value(&request).unwrap_or_default() };
    if let Course::There(peer) = &course {
        return typed(asking::ask(station, peer, R::NAME, &params).await?);
    }
    let own = request.handle(station).await.map_err(ApiError::from);
    match course {
        // The owner's copy may have arrived since the course was chosen.
        Course::Anywhere(peers) if own.as_ref().is_err_and(|error| is_unknown(error) || error.code == "not_owner") => {
            ask_in_turn(station, &peers, R::NAME, &params).await.map_or(own, |answer| typed(answer?))
        }
        Course::Here | Course::There(_) | Course::Anywhere(_) => {
            let own = own?;
            until_shared(station, sharing).await.map(|()| own)
        }
        Course::Gathered(peers) => {
            let own = serde_json::to_value(own?).unwrap_or_default();
            let lists = ask_all(station, &peers, R::NAME, &params).await.into_iter().flatten();
            typed(
                [own]
                    .into_iter()
                    .chain(lists)
                    .filter_map(|list| serde_json::from_value::<Vec<Value>>(list).ok())
                    .flatten()
                    .collect(),
            )
        }
        Course::Everywhere(peers) => {
            // An aircraft must come home from the other docks whatever has gone wrong here.
            let (shared, answers) =
                tokio::join!(until_shared(station, sharing), ask_all(station, &peers, R::NAME, &params));
            let own = own?;
            all_reached(&peers, answers).and(shared).map(|()| own)
        }
    }
}

fn typed<T: serde::de::DeserializeOwned>(answer: Value) -> Answered<T> {
    Ok(crate::handlers::parse(answer)?)
}

fn is_unknown(error: &ApiError) -> bool {
    matches!(error.code.as_str(), "no_such_job" | "no_such_plan")
}

async fn ask_all(station: &Station, peers: &[Peer], method: &str, params: &Value) -> Vec<Answered<Value>> {
    join_all(peers.iter().map(|peer| asking::ask(station, peer, method, params))).await
}

async fn ask_in_turn(station: &Station, peers: &[Peer], method: &str, params: &Value) -> Option<Answered<Value>> {
    for peer in peers {
        match asking::ask(station, peer, method, params).await {
            Err(error) if is_unknown(&error) || error.code == "not_owner" => {}
            answer => return Some(answer),
        }
    }
    None
}

fn all_reached(peers: &[Peer], answers: Vec<Answered<Value>>) -> Answered<()> {
    let failed =
        peers.iter().zip(answers).filter_map(|(peer, answer)| Some((peer.name.as_str(), answer.err()?.message)));
    let (names, messages): (Vec<_>, Vec<_>) = failed.unzip();
    let fault = TeamFault::TeamNotReached { stations: names.join(", "), detail: sortie_words::sentences(messages) };
    if names.is_empty() { Ok(()) } else { Err(fault.into()) }
}

/// A flight is not called off until a station that took the dock by force would know of that.
async fn until_shared(station: &Station, sharing: Option<Sharing>) -> Answered<()> {
    let Some(Sharing { since, dock }) = sharing else { return Ok(()) };
    let meant = move |sn: &_| dock.as_ref().is_none_or(|dock| dock == sn);
    let waiting = Arc::new(station.engine.call(move |engine, now| Ok(engine.unshared(since, meant, now))).await?);
    let deadline = tokio::time::Instant::now() + SHARED_WITHIN;
    loop {
        let waiting = waiting.clone();
        match station.engine.call(move |engine, _| Ok(engine.is_shared(&waiting))).await? {
            Some(true) => return Ok(()),
            None if tokio::time::Instant::now() < deadline => tokio::time::sleep(Duration::from_millis(2)).await,
            _ => return Err(TeamFault::NotShared.into()),
        }
    }
}
