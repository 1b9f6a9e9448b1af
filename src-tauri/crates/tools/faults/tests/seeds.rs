#![cfg(test)]

use sortie_faults::{Scene, run, run_all};

#[test]
fn the_rules_hold_through_every_kind_of_fault() {
    let tally = run_all(Scene::Station, 0..3_000).unwrap();
    let must_be_reached = [
        "aircraft sent off their route",
        "alarms that joined a dispatch",
        "approvals given",
        "approvals rejected",
        "approvals too late",
        "areas drawn",
        "broker outages",
        "cancels acknowledged",
        "cancels after a flight",
        "cancels too late",
        "clock steps back",
        "clock steps forward",
        "clocks confirmed",
        "crashes before a commit",
        "crashes between a commit and its effect",
        "crashes during a request",
        "disk failures",
        "dispatches",
        "dispatches refused",
        "dock reboots",
        "edits of a whole plan",
        "edits of one job",
        "edits of this and following",
        "executes held back",
        "failures before take-off",
        "faults in the middle of an update",
        "faults during a run-up",
        "findings accepted",
        "flights planned by steps",
        "flights resumed after a dispatch",
        "flights sent home",
        "groundings",
        "jobs failed by a step",
        "jobs flown",
        "jobs missed",
        "jobs missed for a step",
        "jobs refused and retried",
        "jobs unconfirmed",
        "launches after a run-up",
        "launches of plans that are edited",
        "messages delayed",
        "messages lost",
        "messages repeated",
        "moves",
        "paused flights that carried on",
        "pilots who were not heard again",
        "plans revised",
        "plans suspended",
        "restores",
        "skips",
        "spells of wind, missing readings or an emergency stop",
        "suspends",
    ];
    for what in must_be_reached {
        assert!(tally.of(what) >= 10, "too few {what}:\n{tally}");
    }
}

#[test]
fn a_plan_agrees_with_the_reference_calendar_through_every_change() {
    let tally = run_all(Scene::Plans, 0..20).unwrap();
    let must_be_reached = [
        "cancels of this and following",
        "edits of a whole plan",
        "edits of one job",
        "edits of this and following",
        "edits of times around a cancel or move in the night of a clock change",
        "flights",
        "missed jobs rescheduled",
        "moves",
        "moves back",
        "plans with no end",
        "previews checked",
        "restarts",
        "restarts in the middle of an update",
        "restores asked for",
        "resumes",
        "routes followed",
        "skips",
        "stale edits",
    ];
    for what in must_be_reached {
        assert!(tally.of(what) >= 5, "too few {what}:\n{tally}");
    }
}

#[test]
fn a_seed_always_gives_the_same_run() {
    let scenes = [(Scene::Station, 0..25), (Scene::Team, 25..30), (Scene::Plans, 0..1)];
    for (scene, seed) in scenes.into_iter().flat_map(|(scene, seeds)| seeds.map(move |seed| (scene, seed))) {
        assert_eq!(run(scene, seed, false).unwrap(), run(scene, seed, false).unwrap());
    }
}

#[test]
fn no_two_stations_fly_one_job_however_the_dock_changes_hands() {
    let tally = run_all(Scene::Team, 0..200).unwrap();
    let must_be_reached = [
        "brokers that forget",
        "cancels acknowledged",
        "changes overtaken",
        "crashes",
        "docks claimed again",
        "docks claimed twice",
        "edits acknowledged",
        "executes after a change of owner",
        "forced take-overs begun",
        "groundings left on the broker",
        "hand-overs begun",
        "jobs of unknown fate",
        "late claims",
        "launches after a run-up",
        "partitions",
        "retained writes dropped",
        "stalls",
    ];
    for what in must_be_reached {
        assert!(tally.of(what) >= 5, "too few {what}:\n{tally}");
    }
}

#[test]
fn rare_sequences_keep_the_rules() {
    let seeds = [
        (4_874, "an old report arrives during a pause"),
        (12_702, "a pause is not stored before two crashes"),
        (10_868, "a rejected job is edited while the disk fails"),
        (22_140, "a late pause stops the next flight"),
        (26_268, "a job is moved as it is found to be missed"),
        (31_750, "a cancelled plan is resumed after the clock is set back"),
        (62_634, "a retry is skipped, and restored while its plan is suspended"),
        (90_052, "an execute never leaves, and the time that an edit gave its flight has passed"),
        (127_314, "a dispatch calls off a flight of an edited plan before take-off"),
        (165_443, "an edit gives a retry the time that it has"),
        (177_716, "a crash follows an edit whose commit also stored a result"),
        (231_983, "a late pause stops the next flight, and is reported after control of that has ended"),
        (321_941, "a plan is edited and suspended while an execute is in the queue, and then that job is edited"),
    ];
    for (seed, what) in seeds {
        run(Scene::Station, seed, false).expect(what);
    }
}
