use std::time::Duration;

use serde_json::json;
use sortie_api::{AuditOutcome, CareStage, CareView, DockView};
use sortie_plan::{Cover, DockMode, State};
use sortie_sim::Refusal;

use super::{audited, commands, let_flights_take, long_flight};
use crate::rig::{DOCK, Refused, Site, immediate, timed_in, until, until_some};

const NOT_IN_THE_DOCK: u32 = 514_156;

fn care(site: &Site, task: &str) -> Result<DockView, Refused> {
    site.api().post(&format!("/v1/docks/{DOCK}/care"), &json!({ "task": task }))
}

#[track_caller]
fn care_until(site: &Site, what: &str, holds: impl Fn(&CareView) -> bool) -> CareView {
    until_some(what, || site.api().dock(DOCK).care.filter(&holds))
}

#[track_caller]
fn until_out_of_debug_mode(site: &Site) {
    until("the dock to leave debug mode", || {
        let dock = site.api().dock(DOCK);
        !dock.in_debug_mode && dock.readings.mode == Some(DockMode::Idle)
    });
}

#[test]
fn each_task_runs_inside_debug_mode_and_is_audited() {
    let site = Site::start();
    site.dock.change(|dock| dock.care_duration = Duration::from_millis(200));
    // The dock stays in debug mode with its cover open or its aircraft on, for the operator to look.
    let visits = [
        &[("open_cover", "cover_open"), ("close_cover", "cover_close")][..],
        &[("aircraft_on", "drone_open"), ("aircraft_off", "drone_close")],
        &[("start_charging", "charge_open")],
        &[("stop_charging", "charge_close")],
        &[("standby_mode", "battery_store_mode_switch")],
        &[("start_maintenance", "battery_maintenance_switch")],
        &[("stop_maintenance", "battery_maintenance_switch")],
        &[("restart", "device_reboot")],
    ];
    for visit in visits {
        let mut expected = vec!["debug_mode_open"];
        for &(task, method) in visit {
            care(&site, task).unwrap();
            care_until(&site, task, |care| care.stage == CareStage::Done);
            assert_eq!(site.api().dock(DOCK).readings.cover == Some(Cover::Open), task == "open_cover");
            expected.push(method);
        }
        until_out_of_debug_mode(&site);
        expected.push("debug_mode_close");
        assert_eq!(commands(&site), expected);
        site.dock.take_commands();
    }
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);
    let entries = audited(&site, "StartCare");
    assert_eq!(entries.len(), visits.concat().len());
    assert!(entries.iter().all(|(details, outcome)| details.starts_with("Task: ") && *outcome == AuditOutcome::Done));
}

#[test]
fn a_kill_during_care_still_ends_debug_mode() {
    let site = Site::start();
    site.dock.change(|dock| dock.care_duration = Duration::from_secs(600));
    care(&site, "open_cover").unwrap();
    care_until(&site, "progress", |care| care.stage == CareStage::Running && care.percent.is_some());
    assert_eq!(site.api().dock(DOCK).readings.mode, Some(DockMode::RemoteDebugging));
    assert_eq!(care(&site, "restart").unwrap_err().error.code, "care_under_way");

    let site = site.after_a_kill();
    until_out_of_debug_mode(&site);
    assert_eq!(commands(&site), ["debug_mode_open", "cover_open", "debug_mode_close"]);
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);
}

#[test]
fn debug_mode_ends_though_the_dock_refuses_both_the_task_and_to_leave() {
    let site = Site::start();
    let refusals = ["drone_open", "debug_mode_close"].map(|method| Refusal::new(method, NOT_IN_THE_DOCK));
    site.dock.change(|dock| dock.refusals = refusals.into());
    let refused = care(&site, "aircraft_on").unwrap_err().error;
    assert!(refused.code == "dock_refused" && refused.message.contains(&NOT_IN_THE_DOCK.to_string()), "{refused:?}");
    assert_eq!(site.api().dock(DOCK).care.unwrap().stage, CareStage::Failed);

    until_out_of_debug_mode(&site);
    assert_eq!(commands(&site), ["debug_mode_open", "drone_open", "debug_mode_close", "debug_mode_close"]);
    assert_eq!(audited(&site, "StartCare").pop().unwrap().1, AuditOutcome::Refused);
}

#[test]
fn care_is_refused_in_flight_and_before_a_launch_unless_the_dock_is_held() {
    let site = Site::start();
    let post = |action: &str| site.api().post::<DockView>(&format!("/v1/docks/{DOCK}/{action}"), &json!({}));
    let refusal = || post("restart").map(drop).map_err(|refused| (refused.status, refused.error.code));
    let job = long_flight(&site);
    assert_eq!(refusal(), Err((409, "care_in_flight".into())));
    let_flights_take(&site, 1);
    site.api().job_in(job.id, State::Succeeded);
    site.plan(timed_in(300));
    until_out_of_debug_mode(&site);
    assert_eq!(refusal(), Err((409, "care_before_launch".into())));
    assert_eq!(care(&site, "format").unwrap_err().status, 400);
    assert!(commands(&site).iter().all(|method| method.starts_with("flighttask_")));

    post("hold").unwrap();
    post("restart").unwrap();
    until_out_of_debug_mode(&site);
    let outcomes = Vec::from_iter(audited(&site, "RestartDock").into_iter().map(|(_, outcome)| outcome));
    assert_eq!(outcomes, [AuditOutcome::Refused, AuditOutcome::Refused, AuditOutcome::Done]);
}
