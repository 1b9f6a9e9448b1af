use rustix::process::Signal;
use sortie_api::{GetPlan, ListNotices, ListRoutes};
use sortie_plan::State;

use crate::rig::{Api, DOCK, ROUTE, Site, immediate, timed_in, until};

#[test]
fn plans_results_and_route_urls_outlive_a_kill() {
    let mut site = Site::start();
    let flown = site.api().job_in(site.plan(immediate()).id, State::Succeeded);
    let ahead = site.api().job_in(site.plan(timed_in(3600)).id, State::Prepared);
    let prepare = site.wire.command("flighttask_prepare", ahead.id);
    let stored = |api: &Api| {
        let plan = api.call(GetPlan { id: ahead.plan }).unwrap();
        (plan, api.job(flown.id), api.call(ListRoutes {}).unwrap(), api.call(ListNotices::default()).unwrap())
    };
    let before = stored(site.api());

    site.station = site.station.end_with(Signal::KILL).restart();

    assert_eq!(stored(site.api()), before);
    let mut download = Api::agent().get(prepare["file"]["url"].as_str().unwrap()).call().unwrap();
    assert_eq!(download.body_mut().read_to_vec().unwrap(), ROUTE);
    until("the dock to be online", || site.api().dock(DOCK).online);
    assert_eq!(site.api().job_in(ahead.id, State::Prepared).begin, ahead.begin);
    assert_eq!(site.wire.executes(flown.id), 1);
}

#[test]
fn a_job_planned_before_a_restart_flies_once_after_it() {
    let mut site = Site::start();
    let job = site.plan(timed_in(20));
    site.station = site.station.end_with(Signal::TERM).restart();
    site.api().job_in(job.id, State::Succeeded);
    assert_eq!(site.wire.executes(job.id), 1);
}
