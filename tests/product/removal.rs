use sortie_api::{BrokerImpact, DockImpact, Impact, ListDocks, RemoveBroker, RemoveDock};
use sortie_plan::State;

use crate::rig::{Api, DOCK, Site, immediate, timed_in};

/// Removes something from a site that has flown one job and has another ahead.
fn check_removal(impact: impl Fn(&Api) -> Impact, remove: impl Fn(&Api)) -> Site {
    let site = Site::start();
    let api = site.api();
    let flown = api.job_in(site.plan(immediate()).id, State::Succeeded);
    let history = api.states_of(flown.id);
    let ahead = api.job_in(site.plan(timed_in(3600)).id, State::Prepared);

    let impact = impact(api);
    assert_eq!((impact.future_jobs, impact.blocked), (1, None));
    assert_eq!(api.job(ahead.id).state, State::Prepared);

    remove(api);
    assert_eq!(api.call(ListDocks {}).unwrap(), []);
    assert_eq!(api.job(ahead.id).state, State::Canceled);
    let kept = api.job(flown.id);
    assert_eq!((kept.state, kept.dock_name, api.states_of(flown.id)), (State::Succeeded, flown.dock_name, history));
    site
}

#[test]
fn removing_a_dock_cancels_its_future_jobs_and_keeps_its_history() {
    let site = check_removal(
        |api| api.call(DockImpact { sn: DOCK.parse().unwrap(), change: None }).unwrap(),
        |api| api.call(RemoveDock { sn: DOCK.parse().unwrap() }).unwrap(),
    );
    assert_eq!(site.api().broker("site").docks, 0);
}

#[test]
fn removing_a_broker_does_the_same_for_its_docks() {
    let site = check_removal(
        |api| api.call(BrokerImpact { name: "site".into(), change: None }).unwrap(),
        |api| api.call(RemoveBroker { name: "site".into() }).unwrap(),
    );
    assert_eq!(site.api().own_brokers(), []);
}
