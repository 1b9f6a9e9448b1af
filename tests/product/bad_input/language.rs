use rustix::process::Signal;
use serde_json::{Value, json};
use sortie_api::{GetLanguage, Language, ListNotices, PlanCreated, RouteView, SetLanguage};

use crate::rig::{Caller, ROUTE, Station, complaint, sortie, timed_in, until, until_some};

const CHINESE: SetLanguage = SetLanguage { language: Some(Language::SimplifiedChinese) };

#[test]
fn refusals_and_notices_are_in_the_chosen_language_which_outlasts_a_restart() {
    let station = Station::start();
    let api = &station.api;
    api.add_built_in_dock("GATE");
    let route: RouteView = api.post_bytes("/v1/routes?name=Fence", "application/octet-stream", ROUTE).unwrap();
    let plan = |dock: &str| {
        let body = json!({ "name": "围栏", "dock": dock, "route": route.id, "trigger": timed_in(120) });
        api.post::<PlanCreated>("/v1/plans", &body)
    };
    api.call(CHINESE).unwrap();
    let refusal = plan("NONE").unwrap_err().error;
    assert_eq!((&*refusal.code, &*refusal.message), ("no_such_dock", "没有机场“NONE”。请先添加。"));
    plan("GATE").unwrap();
    let notice = until_some("a notice of the offline dock", || api.call(ListNotices::default()).unwrap().pop());
    assert_eq!(notice.title, "“围栏”可能无法起飞");

    let station = station.end_with(Signal::TERM).restart();
    assert_eq!(station.api.call(GetLanguage {}).unwrap().in_use, Language::SimplifiedChinese);
    let restore = sortie().args(["backup", "restore", "--data"]).arg(station.data()).output().unwrap();
    assert!(complaint(restore).contains('。'));

    station.api.call(SetLanguage { language: Some(Language::English) }).unwrap();
    assert_eq!(station.api.call(ListNotices::default()).unwrap().pop().unwrap().title, "围栏 is at risk");
}

#[test]
fn alerts_are_in_djis_chinese_or_else_its_english() {
    let stopped = Station::start().end_with(Signal::TERM);
    let texts = json!({
        "dock_tip_0x1": { "en": "The %dock_cover_index half sticks", "zh": "%dock_cover_index舱盖卡住" },
        "dock_tip_0x2": { "en": "Untranslated" },
    });
    std::fs::write(stopped.data().join("hms.json"), texts.to_string()).unwrap();
    let station = stopped.restart();
    station.api.call(CHINESE).unwrap();
    let dock = Caller::log_in(&station.api.add_built_in_dock("GATE")).unwrap();
    let list: Value = json!([
        { "code": "0x1", "level": 2, "device_type": "3-2-0", "args": { "sensor_index": 1 } },
        { "code": "0x2", "level": 1, "device_type": "3-2-0" },
    ]);
    until("two alerts", || {
        dock.send("events", "hms", json!({ "list": list }));
        station.api.dock("GATE").alerts.len() == 2
    });
    let texts: Vec<_> = station.api.dock("GATE").alerts.into_iter().filter_map(|alert| alert.text).collect();
    assert_eq!(texts, ["右舱盖卡住", "Untranslated"]);
}

#[test]
fn with_no_choice_the_command_line_speaks_the_systems_language() {
    for (language, expected) in [("zh_CN.UTF-8", "检查航线"), ("de_DE.UTF-8", "inspects routes")] {
        let help = sortie().env("LANGUAGE", language).arg("--help").output().unwrap();
        assert!(String::from_utf8(help.stdout).unwrap().contains(expected), "{language}");
    }
}
