//! An alarm system starts a plan with its own token, and a program follows the job as events.

use std::{
    io::{BufRead, BufReader},
    time::Duration,
};

use serde_json::{Value, json};
use sortie_api::*;
use sortie_plan::{PlanId, State};

use crate::rig::{Api, DOCK, Site};

fn on_demand(site: &Site, replaces: Option<PlanId>) -> PlanId {
    let mut plan = site.plan_body(DOCK, json!({"kind": "on_demand"}));
    plan["replaces"] = json!(replaces.map(|plan| Scope::Plan { plan }));
    let created: PlanCreated = site.api().post("/v1/plans", &plan).unwrap();
    assert_eq!(created.jobs, []);
    created.id
}

fn start(url: &str, token: &str, key: &str) -> (u16, Value) {
    let request = Api::agent().post(url).header("Authorization", format!("Bearer {token}"));
    let mut response = request.header("Idempotency-Key", key).send("Zone 4 has tripped").unwrap();
    (response.status().as_u16(), response.body_mut().read_json().unwrap())
}

#[test]
fn a_token_starts_only_its_plans_and_each_key_starts_one_job() {
    let site = Site::start();
    let (plan, other) = (on_demand(&site, None), on_demand(&site, None));
    let NewToken { token, view } =
        site.api().call(CreateToken { name: "Fence alarm".into(), plans: vec![plan] }).unwrap();
    let url = &view.plans[0].url;
    assert_eq!(start(&url.replace(&plan.to_string(), &other.to_string()), &token, "1").0, 403);
    assert_eq!(start(url, &site.api().token, "1").0, 401, "the API's own token stays off the docks' network");
    assert_eq!(
        Api { url: site.api().url.clone(), token: token.clone() }.get::<Value>("/v1/jobs").unwrap_err().status,
        401
    );

    let answers =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(|| start(url, &token, "1"))).map(|it| it.join()));
    let [job] = site.api().jobs_of(plan).try_into().unwrap();
    assert!(answers.iter().flatten().all(|(status, answer)| *status == 200 && answer["id"] == json!(job.id)));
    site.api().job_in(job.id, State::Succeeded);
    assert_eq!(site.api().call(GetHistory { id: job.id }).unwrap()[0].reason, "Started on demand by Fence alarm.");

    let site = site.after_a_kill();
    let edited = on_demand(&site, Some(plan));
    assert_eq!((start(url, &token, "1").1["id"].clone(), site.wire.executes(job.id)), (json!(job.id), 1));
    assert_eq!(start(url, &token, "2").1["plan"], json!(edited));

    site.api().call(CancelPlan { id: edited, from: None }).unwrap();
    assert_eq!(start(url, &token, "3").1["error"]["code"], "plan_ended");
    site.api().call(RemoveToken { name: view.name }).unwrap();
    assert_eq!(start(url, &token, "1").0, 401);
}

#[test]
fn the_event_stream_follows_a_job_to_its_result() {
    let site = Site::start();
    let request = Api::agent().get(format!("{}/v1/events", site.api().url));
    let response = request.header("Authorization", format!("Bearer {}", site.api().token)).call().unwrap();
    let mut lines = BufReader::new(response.into_body().into_reader()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "event: refresh");

    // An event holds the job as it is by then, so the flight lasts until it has been seen in the air.
    site.dock.change(|dock| dock.flight_duration = Duration::from_secs(600));
    let job = site.api().call(StartPlan { id: on_demand(&site, None), key: None, caller: None }).unwrap();
    let mut states = Vec::new();
    while states.last() != Some(&State::Succeeded) {
        lines.find(|line| line == "event: job").unwrap();
        let changed: JobView = serde_json::from_str(&lines.next().unwrap()["data: ".len()..]).unwrap();
        assert_eq!(changed.id, job.id);
        if changed.state == State::Flying {
            site.dock.change(|dock| dock.flight_duration = Duration::from_secs(1));
        }
        states.push(changed.state);
    }
    assert!(states.contains(&State::Flying), "{states:?}");
}
