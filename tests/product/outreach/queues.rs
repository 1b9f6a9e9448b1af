use serde_json::{Value, json};
use sortie_api::{JobView, OutreachView, PlanCreated};
use sortie_plan::State;
use sortie_sim::Incident;

use super::{email, set, view, with};
use crate::rig::listeners::{Call, HANG, Server};
use crate::rig::{DOCK, Site, immediate, until, until_some};

fn fly(site: &Site) -> JobView {
    site.api().job_in(site.plan(immediate()).id, State::Succeeded)
}

/// Raises one alarm, and waits for it.
fn report_traffic(site: &Site, icao: &str) {
    let warning = json!({"method": "airsense_warning", "data": [{"icao": icao, "warning_level": 3}]});
    site.wire.publish(&format!("thing/product/{DOCK}/events"), warning.to_string());
    until("the alarm", || site.api().alarms().iter().any(|alarm| alarm.message.contains(icao)));
}

/// Which aircraft each call tells of.
fn aircraft(calls: &[Call]) -> Vec<&str> {
    calls.iter().map(|call| call.body["body"].as_str().unwrap().split(' ').nth(2).unwrap()).collect()
}

#[test]
fn bad_news_goes_out_on_both_channels_and_good_news_only_if_wanted() {
    let (site, hook, post) = (Site::start(), Server::web(None), Server::mail(None, false));
    report_traffic(&site, "EARLIER");
    set(site.api(), "webhook", json!({"url": hook.url("/in?k=1"), "header_name": "X-Key", "header_value": "k2"}));
    set(site.api(), "email", email(post.port, json!({"to": ["gone@example.org", "night@example.org"]})));
    fly(&site);
    set(site.api(), "webhook", json!({"header_name": "X-Key", "successes": true}));
    let good = fly(&site);

    let name = r#"<!channel> "北" & =?utf-8?q?x?="#;
    site.dock.change(|dock| dock.incident = Some(Incident::LandedAway));
    let plan = with(site.plan_body(DOCK, immediate()), json!({"name": name}));
    let lost = site.api().post::<PlanCreated>("/v1/plans", &plan).unwrap().jobs[0].id;

    let calls = hook.at_least(3);
    let told: Vec<_> = calls.iter().map(|call| json!([call.body["event"], call.body["job"]])).collect();
    assert_eq!(json!(told), json!([["job_succeeded", good.id], ["alarm", lost], ["job_failed", lost]]));
    let (failed, alarm) = (&calls[2], &calls[1].body);
    assert_eq!((failed.target.as_str(), failed.headers["x-key"].as_str()), ("POST /in?k=1", "k2"));
    assert_eq!((&failed.body["plan_name"], &failed.body["dock"]), (&json!(name), &json!(DOCK)));
    assert_eq!((&failed.body["route_name"], &failed.body["route_version"]), (&json!("Fence"), &json!(1)));
    assert!(failed.body["text"].as_str().unwrap().contains(r#"&lt;!channel&gt; "北" &amp;"#), "{failed:?}");
    assert!(alarm["alarm"] == "landed_away" && alarm["position"].is_array(), "{alarm}");

    let mails = post.at_least(2);
    assert_eq!(mails[1].header("Message-ID"), format!("<{}@example.org>", failed.headers["idempotency-key"]));
    assert!(mails[1].text.is_ascii() && !mails[1].header("Subject").contains("?q?x"), "{}", mails[1].text);
    assert_eq!(mails[0].header("Subject"), format!("[Sortie] {}", alarm["title"].as_str().unwrap()));
    assert_eq!(mails[1].recipients, ["night@example.org"]);
    let status = until_some("no backlog", || Some(view(site.api()).email_status).filter(|status| status.backlog == 0));
    assert!(status.error.unwrap().message.contains("gone@example.org (550 no such user)"));
}

#[test]
fn a_backlog_outlasts_a_kill_and_leaves_in_order() {
    let (site, hook) = (Site::start(), Server::web(None));
    set(site.api(), "webhook", json!({"url": hook.url("/")}));
    report_traffic(&site, "SENT");
    until("the delivery", || view(site.api()).webhook_status.last_sent.is_some());
    hook.answer_with("503 Busy");
    ["ONE", "TWO", "THREE"].into_iter().for_each(|icao| report_traffic(&site, icao));
    assert!(site.api().warning("webhook_stuck").contains("status 503"));
    let status = view(site.api()).webhook_status;
    assert_eq!((status.backlog, status.error.unwrap().code.as_str()), (3, "server_refused"));

    let site = site.after_a_kill();
    hook.answer_with("200 OK");
    until("no backlog", || view(site.api()).webhook_status.backlog == 0);
    let mut calls = hook.taken();
    assert!(calls.len() >= 7 && !site.api().warns_of("webhook_stuck"));
    calls.dedup_by_key(|call| call.headers["idempotency-key"].clone());
    assert_eq!(aircraft(&calls), ["SENT", "ONE", "TWO", "THREE"]);
}

#[test]
fn a_hanging_channel_holds_up_neither_the_other_nor_a_flight() {
    let (site, hook, post) = (Site::start(), Server::web(None), Server::mail(None, false));
    post.answer_with(HANG);
    set(site.api(), "webhook", json!({"url": hook.url("/")}));
    set(site.api(), "email", email(post.port, json!({})));
    report_traffic(&site, "ONE");
    post.at_least(1);
    report_traffic(&site, "TWO");
    fly(&site);
    assert_eq!(aircraft(&hook.at_least(2)), ["ONE", "TWO"]);
    assert_eq!(view(site.api()).email_status.backlog, 2);

    post.answer_with("554 looks like spam");
    until("the refusal", || view(site.api()).email_status.error.is_some_and(|error| error.message.contains("spam")));
    let after: OutreachView = site.api().post("/v1/outreach/email/discard", &json!({})).unwrap();
    assert_eq!(after.email_status.backlog, 0);
    post.answer_with("250 queued");
    report_traffic(&site, "THREE");
    until("the next mail", || post.taken().iter().any(|mail| mail.text.contains("THREE")));
    assert!(!post.taken().iter().any(|mail| mail.text.contains("reports TWO")));
}

#[test]
fn a_dock_that_goes_offline_and_comes_back_is_told_of() {
    let (site, hook) = (Site::start(), Server::web(None));
    set(site.api(), "webhook", json!({"url": hook.url("/")}));
    site.dock.set_silent(true);
    hook.at_least(1);
    site.dock.set_silent(false);
    let events: Vec<Value> = hook.at_least(2).into_iter().map(|mut call| call.body["event"].take()).collect();
    assert_eq!(events, ["dock_offline", "dock_back"]);
}
