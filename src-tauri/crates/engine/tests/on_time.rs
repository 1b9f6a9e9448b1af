//! One timed job and its dock, through the run-up and just beyond.

#![cfg(test)]

use std::{cell::RefCell, time::Duration};

use sortie_decide::Command;
use sortie_dji::{Answer, Body, Inbound, Message, Service, Status};
use sortie_engine::{Engine, EngineError, JobChange, LaunchWindow, NextStep, Outgoing};
use sortie_plan::{
    BrokerId, Dock, DockMode, JobId, Launch, NewPlan, Now, PlanId, Readings, Refusal, Revision, RouteId, Slot, State,
    Timestamp, Trigger,
};
use sortie_store::{BrokerSettings, Db, JobFilter, Route, StoredFindings};
use uuid::Uuid;

const BROKER: BrokerId = BrokerId(1);
const DUE_MS: u64 = 5_000;
/// A refusal that passes, so that the job is tried again.
const DOCK_BUSY: u32 = 319001;

fn at(ms: u64) -> Now {
    Now { wall: "2027-03-01T09:00:00Z".parse().unwrap(), uptime: Duration::ZERO }.plus(Duration::from_millis(ms))
}

fn say(engine: &mut Engine, body: Body, now: Now) {
    let message = Inbound { sn: "DOCK".parse().unwrap(), gateway: None, sent: None, reply_to: None, body };
    engine.receive(BROKER, message, now);
    engine.commit(now);
}

fn answer(tid: Uuid, refusal: Option<u32>) -> Body {
    Body::Answer(Answer { tid, refusal, data: Default::default() })
}

fn queued(messages: &[Outgoing], _: Timestamp) -> Vec<LaunchWindow> {
    messages.iter().filter_map(|message| message.launch.clone()).collect()
}

fn executes(messages: &[Outgoing], wall: Timestamp) -> Vec<JobId> {
    queued(messages, wall).iter().map(|launch| launch.job).collect()
}

fn launch(engine: &mut Engine) {
    assert!(engine.launch_at(at(DUE_MS), queued, || at(DUE_MS)).0[0].take());
}

/// A job that its dock has taken, 900 ms before it is due. It may start up to ten minutes late.
fn prepared() -> (Engine, JobId) {
    let (db, zone, now) = (Db::in_memory().unwrap(), sortie_zone::Tz::UTC, at(DUE_MS - 900));
    db.put_broker(Some(BROKER), &BrokerSettings::default()).unwrap();
    db.add_route(&Route::default(), &[]).unwrap();
    let sn = "DOCK".parse().unwrap();
    let dock = Dock { sn, name: String::new(), zone, broker: BROKER, lead_s: 0, rules: Default::default() };
    db.put_dock(&dock).unwrap();
    let mut engine = Engine::open(db, [0; 32], now).unwrap();
    engine.link_changed(BROKER, true, now);
    engine.set_check_inputs(Some(String::new()), now);
    let readings = Readings {
        mode: Some(DockMode::Idle),
        battery_percent: Some(95),
        aircraft_in_dock: Some(true),
        emergency_stop: Some(false),
        latitude: Some(47.0),
        longitude: Some(8.0),
        ..Readings::NONE
    };
    say(&mut engine, Body::Status(Status { readings, is_from_dock: true, ..Status::default() }), now);

    let revision = Revision::new(
        PlanId(Uuid::max()),
        "Fence".into(),
        dock.sn,
        RouteId::default(),
        Trigger::Immediate {},
        now.wall,
    );
    let slot = Slot { begin: at(DUE_MS).wall, end: Some(at(DUE_MS + 600_000).wall) };
    let job = engine.create_plans(vec![NewPlan::of_slots(revision, Launch::Timed, &[slot])], now).unwrap()[0];
    let clear = |(key, dock)| (key, StoredFindings { inputs: String::new(), dock, hazards: Vec::new() });
    let results = engine.checks_wanted(1).into_iter().map(clear).collect();
    engine.routes_checked(results, &[], now);
    engine.tick(now);
    engine.commit(now);
    for outgoing in engine.take_outbox().messages {
        if let Message::Command { tid, service: Service::Prepare(_) } = outgoing.message.message {
            say(&mut engine, answer(tid, None), now);
        }
    }
    assert_eq!(engine.live_job(job).unwrap().state, State::Prepared);
    (engine, job)
}

#[test]
fn the_run_up_begins_just_before_the_launch() {
    let (engine, _) = prepared();
    let next = |ms_before| engine.next_step(at(DUE_MS - ms_before));
    assert_eq!(next(900), NextStep::Idle(Duration::from_millis(400)));
    assert_eq!(next(300), NextStep::Idle(Duration::from_micros(284_950)));
    assert_eq!([next(15), next(0)], [NextStep::Launch { due: at(DUE_MS) }; 2]);
}

#[test]
fn an_execute_is_encoded_before_the_wait_and_not_again() {
    let ((mut engine, job), calls) = (prepared(), RefCell::new(Vec::new()));
    let encode = |messages: &[Outgoing], wall| {
        calls.borrow_mut().push("encode");
        executes(messages, wall)
    };
    let wait = || {
        calls.borrow_mut().push("wait");
        at(DUE_MS)
    };
    assert_eq!(engine.launch_at(at(DUE_MS), encode, wait).0, [job]);
    assert_eq!(calls.take(), ["encode", "wait", "wait"]);
    assert_eq!(engine.db().job(job).unwrap().unwrap().job.state, State::Launching);
}

#[test]
fn no_execute_leaves_if_the_disk_fails_in_the_run_up() {
    let (mut engine, job) = prepared();
    engine.db().refuse_writes(true).unwrap();
    assert_eq!(engine.launch_at(at(DUE_MS), executes, || at(DUE_MS)).0, []);
    assert!(engine.live_job(job).unwrap().state.is_waiting());
}

#[test]
fn a_stop_succeeds_exactly_if_the_execute_was_still_queued() {
    type Stop = fn(&mut Engine, JobId, Now) -> bool;
    let stops: [(&str, Stop); 3] = [
        ("cancel", |engine, job, now| engine.command(job, Command::Cancel, now).is_ok()),
        ("skip", |engine, job, now| engine.change_jobs(&[(job, JobChange::Skip)], None, now).is_ok()),
        ("cancel the plan", |engine, _, now| engine.cancel_plan(PlanId(Uuid::max()), None, now) == Ok(0)),
    ];
    for ((case, stop), has_left) in stops.into_iter().flat_map(|stop| [(stop, false), (stop, true)]) {
        let ((mut engine, job), now) = (prepared(), at(DUE_MS));
        let execute = engine.launch_at(now, queued, || now).0.remove(0);
        assert!(!has_left || execute.take());
        assert_eq!(stop(&mut engine, job, now), !has_left, "{case}");
        assert!(!execute.take(), "{case}");
        let expected = if has_left { State::Launching } else { State::Canceled };
        assert_eq!(engine.db().job(job).unwrap().unwrap().job.state, expected, "{case}");
    }
}

#[test]
fn a_skip_that_comes_too_late_stops_the_retry() {
    for (skips, retries) in [(false, 1), (true, 0)] {
        let ((mut engine, job), now) = (prepared(), at(DUE_MS));
        launch(&mut engine);
        if skips {
            let refused = engine.change_jobs(&[(job, JobChange::Skip)], None, now).unwrap_err();
            assert_eq!(refused.error, EngineError::Refused(Refusal::AlreadyLaunched));
            assert!(engine.db().job(job).unwrap().unwrap().job.stop_asked);
        }
        say(&mut engine, answer(job.0, Some(DOCK_BUSY)), now);
        assert_eq!(engine.db().count_jobs(&JobFilter { waiting: true, ..JobFilter::default() }).unwrap(), retries);
    }
}

#[test]
fn a_skip_of_a_job_whose_launch_is_unconfirmed_stops_it_as_a_cancel_does() {
    let ((mut engine, job), later) = (prepared(), at(DUE_MS + 26_000));
    launch(&mut engine);
    for second in 1..=26 {
        engine.tick(at(DUE_MS + second * 1000));
        engine.commit(at(DUE_MS + second * 1000));
    }
    let refused = engine.change_jobs(&[(job, JobChange::Skip)], None, later).unwrap_err();
    let stored = engine.db().job(job).unwrap().unwrap().job;
    assert_eq!(refused.error, EngineError::Refused(Refusal::AlreadyLaunched));
    assert_eq!((stored.state, stored.stop_asked), (State::Unconfirmed, true));
}
