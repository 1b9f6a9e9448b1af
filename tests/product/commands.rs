//! The commands that work a running station.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Output, Stdio},
    time::Duration,
};

use rustix::process::Signal;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sortie_api::{JobView, ListJobs, PlanCreated, PlanView};
use sortie_plan::State;
use sortie_sim::Outcome;
use tempfile::TempDir;

use crate::rig::{DOCK, Dock, ROUTE, Site, Station, complaint, immediate, printed, sortie, timed_in, until};

fn run(station: &Station, line: &str) -> Output {
    station.command().args(line.split(' ')).output().unwrap()
}

#[track_caller]
fn answer<T: DeserializeOwned>(station: &Station, line: &str) -> T {
    serde_json::from_str(&printed(run(station, &format!("{line} --json")))).unwrap()
}

#[test]
fn an_empty_station_is_set_up_and_flies_by_commands_alone() {
    let (station, folder) = (Station::start(), TempDir::new().unwrap());
    let say = |line: &str| printed(run(&station, line));
    assert!(say("dock list").contains("sortie dock add"));
    say("dock add GATE --name Gate --zone Asia/Shanghai");
    let access = serde_json::from_value(answer::<Value>(&station, "dock joining gate")["access"].take()).unwrap();
    let _dock = Dock::on_built_in_broker("GATE", access);
    until("the dock's status", || say("dock list").contains("95%"));
    let (file, exported) = (folder.path().join("Fence.kmz"), folder.path().join("out.kmz"));
    fs::write(&file, ROUTE).unwrap();
    printed(station.command().args(["route", "import"]).arg(&file).output().unwrap());

    let watched = say("plan add Patrol --dock gate --route fence --now --watch");
    assert!(watched.contains("flying") && watched.lines().last().unwrap().contains("succeeded"), "{watched}");
    let listed = say("job list");
    let [_, row] = listed.lines().collect::<Vec<_>>().try_into().unwrap();
    assert!(["CST", "succeeded", "Gate", "Patrol"].iter().all(|cell| row.contains(cell)), "{listed}");

    let export = || station.command().args(["route", "export", "Fence"]).arg(&exported).output().unwrap();
    printed(export());
    assert_eq!(fs::read(&exported).unwrap(), ROUTE);
    assert!(complaint(export()).contains("Cannot write"));
}

#[test]
fn a_plan_is_previewed_stored_suspended_and_cancelled() {
    let site = Site::start();
    let station = &site.station;
    let add = "plan add Week --dock GATE1 --route Fence --at 09:00,15:00 --repeat FREQ=DAILY;COUNT=7 --from tomorrow";
    assert!(printed(run(station, &format!("{add} --preview"))).contains("14 jobs"));
    assert_eq!(answer::<Vec<PlanView>>(station, "plan list").len(), 0);

    let id = answer::<PlanCreated>(station, add).id;
    let ahead = || Vec::from_iter(answer::<Vec<PlanView>>(station, "plan list").iter().map(|it| it.future_jobs));
    assert_eq!(ahead(), [14]);
    printed(run(station, &format!("plan suspend {id}")));
    assert_eq!(ahead(), [0]);
    printed(run(station, &format!("plan resume {id}")));
    let cut = run(station, "job list --state planned --limit 3");
    assert!(String::from_utf8_lossy(&cut.stderr).contains("more jobs"));
    assert_eq!(printed(cut).lines().count(), 4);

    assert!(complaint(run(station, "dock remove GATE1")).contains("--yes"));
    assert_eq!(ahead(), [14]);
    assert_eq!(answer::<Value>(station, &format!("plan cancel {id}"))["canceled"], 14);
    assert_eq!(ahead(), [0_u32; 0]);
}

#[test]
fn a_plan_file_is_read_as_shells_and_editors_save_it() {
    let (site, folder) = (Site::start(), TempDir::new().unwrap());
    let mut plan = site.plan_body(DOCK, timed_in(7200));
    plan["name"] = json!("北门");
    let text = format!("{plan:#}").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let load = |bytes: &[u8]| {
        let file = folder.path().join("plan.json");
        fs::write(&file, bytes).unwrap();
        site.station.command().args(["plan", "load", "--json"]).arg(file).output().unwrap()
    };
    for bytes in [
        text.clone().into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    ] {
        assert_eq!(serde_json::from_str::<PlanCreated>(&printed(load(&bytes))).unwrap().jobs[0].plan_name, "北门");
    }
    for (bytes, code) in
        [(&b"{\"name\": \"\xb1\xb1\"}"[..], "file_not_text"), (b"", "bad_plan_file"), (b"[]", "bad_plan_file")]
    {
        assert_eq!(serde_json::from_str::<Value>(&complaint(load(bytes))).unwrap()["error"]["code"], code);
    }
}

#[test]
fn the_exit_code_tells_a_script_what_happened() {
    let (site, empty) = (Site::start(), TempDir::new().unwrap());
    site.dock.change(|dock| dock.outcomes = vec![Outcome::Failed(314013)]);
    let failing = site.plan(immediate()).id;
    let cases = [
        (format!("job watch {failing}"), 4),
        (format!("job show {failing}"), 0),
        (format!("job cancel {failing}"), 1),
        ("dock show Nowhere".into(), 1),
        ("job show 17".into(), 2),
        (format!("dock list --data {}", empty.path().display()), 3),
    ];
    for (line, code) in cases {
        assert_eq!(run(&site.station, &line).status.code(), Some(code), "{line}");
    }
    // A killed station leaves its address behind.
    let stopped = site.station.end_with(Signal::KILL).into_folder();
    assert_eq!(sortie().args(["dock", "list", "--data"]).arg(stopped.path()).status().unwrap().code(), Some(3));
}

#[test]
fn watching_outlasts_a_restart_of_the_station() {
    let site = Site::start();
    site.dock.change(|dock| dock.flight_duration = Duration::from_secs(600));
    let id = site.api().job_in(site.plan(immediate()).id, State::Flying).id;
    let mut watch = site.station.command();
    let mut watch = watch.args(["job", "watch", &id.to_string(), "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut states = lines.map(|line| serde_json::from_str::<JobView>(&line.unwrap()).unwrap().state);
    assert_eq!(states.next(), Some(State::Flying));

    let site = site.after_a_kill();
    site.dock.change(|dock| dock.flight_duration = Duration::from_secs(1));
    assert_eq!(states.last(), Some(State::Succeeded));
    assert!(watch.wait().unwrap().success());
    assert_eq!(site.api().call(ListJobs::default()).unwrap().len(), 1);
}
