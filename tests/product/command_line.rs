use std::fs;

use rustix::process::Signal;
use serde_json::Value;
use sortie_api::{GetStation, RouteView, WindowShown};
use tempfile::TempDir;

use crate::rig::{ROUTE, Station, complaint, printed, sortie};

#[test]
fn serve_ends_cleanly_on_a_signal() {
    for signal in [Signal::TERM, Signal::INT] {
        assert_eq!(Station::start().end_with(signal).status.code(), Some(0), "{signal:?}");
    }
}

#[test]
fn a_second_serve_on_a_folder_fails_and_leaves_the_first_alone() {
    let station = Station::start();
    let card = fs::read(station.data().join("api.json")).unwrap();
    let second = sortie().arg("serve").arg("--data").arg(station.data()).output().unwrap();

    assert!(complaint(second).contains("already using"));
    assert_eq!(fs::read(station.data().join("api.json")).unwrap(), card);
    assert!(station.api.call(GetStation {}).is_ok());
}

#[test]
fn serve_has_no_window_to_show() {
    let answer: WindowShown = Station::start().api.post_bytes("/v1/window/show", "application/json", b"").unwrap();
    assert!(!answer.shown);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_points_to_serve_and_starts_no_station() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    let output = sortie().arg("--data").arg(&data).env("GDK_BACKEND", "x11").output().unwrap();
    assert!(complaint(output).contains("sortie serve"));
    assert!(!data.exists());
}

#[test]
fn route_inspect_gives_the_figures_of_an_import() {
    let imported: RouteView =
        Station::start().api.post_bytes("/v1/routes?name=Fence", "application/octet-stream", ROUTE).unwrap();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("北 fence.kmz"), ROUTE).unwrap();
    let inspect = |options: &[&str]| {
        printed(
            sortie().current_dir(&folder).args(["route", "inspect", "北 fence.kmz"]).args(options).output().unwrap(),
        )
    };

    let figures: Value = serde_json::from_str(&inspect(&["--json"])).unwrap();
    assert_eq!(figures["waypoints"], imported.waypoints);
    assert!((figures["length_m"].as_f64().unwrap() - imported.length_m).abs() < 0.01);
    assert!((figures["duration_s"].as_f64().unwrap() - imported.duration_s).abs() < 0.01);
    assert!(inspect(&[]).starts_with(&format!("{} waypoints, {:.0} m", imported.waypoints, imported.length_m)));
}

#[test]
fn route_inspect_refuses_a_bad_file_in_one_line() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("empty.kmz"), b"").unwrap();
    fs::write(folder.path().join("text.kmz"), b"one\ntwo\n").unwrap();
    fs::write(folder.path().join("cut.kmz"), &ROUTE[..ROUTE.len() / 2]).unwrap();
    for file in ["empty.kmz", "text.kmz", "cut.kmz", "missing.kmz", "."] {
        complaint(sortie().current_dir(&folder).args(["route", "inspect", file, "--json"]).output().unwrap());
    }
}

#[test]
fn a_misspelt_command_starts_no_station() {
    let folder = TempDir::new().unwrap();
    let output = sortie().env("SORTIE_DATA", folder.path().join("data")).arg("docks").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(!folder.path().join("data").exists());
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(sortie().args(["completions", shell]).output().unwrap()).contains("return-home"), "{shell}");
    }
    let folder = TempDir::new().unwrap();
    printed(sortie().args(["man", "--into"]).arg(folder.path()).output().unwrap());
    let page = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(page("sortie.1").contains("doctor") && page("sortie-plan-add.1").contains(r"min\-battery"));
}
