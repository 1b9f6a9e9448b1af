use chrono::{TimeDelta, Utc};
use rustix::process::Signal;
use serde_json::{Value, json};
use sortie_api::{DockView, JobView, MoveJob, PlanCreated, RouteView};
use sortie_plan::JobId;

use super::{Api, Dock, Listener, Mosquitto, Refused, Station, Wire, despite, immediate, until};

pub const DOCK: &str = "GATE1";
pub const ROUTE: &[u8] = include_bytes!("../../../assets/routes/north-fence.kmz");

/// The usual scene: a station with a route, a broker named `site`, and the dock [`DOCK`] online.
pub struct Site {
    pub station: Station,
    pub dock: Dock,
    pub wire: Wire,
    pub broker: Mosquitto,
    pub route: RouteView,
}

impl Site {
    pub fn start() -> Site {
        let (station, broker) = (Station::start(), Mosquitto::start(Listener::Tcp));
        let (wire, dock) = (Wire::tap(&broker), Dock::start(&broker, DOCK));
        let route = station.api.post_bytes("/v1/routes?name=Fence", "application/octet-stream", ROUTE).unwrap();
        station.api.post::<Value>("/v1/brokers", &json!(broker.settings("site"))).unwrap();
        let site = Site { station, dock, wire, broker, route };
        site.add_dock(DOCK, "site");
        site
    }

    pub fn api(&self) -> &Api {
        &self.station.api
    }

    /// Kills the station, starts it again, and waits until it has heard [`DOCK`].
    pub fn after_a_kill(self) -> Site {
        let site = Site { station: self.station.end_with(Signal::KILL).restart(), ..self };
        until("the dock to be online", || site.api().dock(DOCK).online);
        site
    }

    /// Adds a dock that is running, and waits for its readings. Any message at all would make it online.
    pub fn add_dock(&self, sn: &str, broker: &str) {
        let dock = json!({ "sn": sn, "name": format!("Dock {sn}"), "broker": broker, "zone": "UTC" });
        self.api().post::<DockView>("/v1/docks", &dock).unwrap();
        until("the dock's status", || {
            let dock = self.api().dock(sn);
            dock.online && dock.readings.mode.is_some()
        });
    }

    pub fn plan_body(&self, dock: &str, trigger: Value) -> Value {
        json!({ "name": "North fence", "dock": dock, "route": self.route.id, "trigger": trigger })
    }

    /// Makes a plan for [`DOCK`], and returns its first job.
    #[track_caller]
    pub fn plan(&self, trigger: Value) -> JobView {
        self.plan_for(DOCK, trigger)
    }

    /// Starts an immediate flight at [`DOCK`] as soon as it is taken. Waiting for `online` would not do: a station that
    /// wakes reads what its dead connection still holds, so the dock looks online for a moment before the link drops.
    #[track_caller]
    pub fn fly_once_back(&self) -> JobView {
        despite(&["dock_offline"], || self.try_to_plan(DOCK, immediate()))
    }

    /// For a time so near that it can pass before the station reads the request. The trigger is then made anew.
    #[track_caller]
    pub fn plan_soon(&self, dock: &str, trigger: impl Fn() -> Value) -> JobView {
        despite(&["all_in_the_past"], || self.try_to_plan(dock, trigger()))
    }

    /// The same for a move. Returns the job that takes its place.
    #[track_caller]
    pub fn move_soon(&self, id: JobId, seconds: i64) -> JobView {
        despite(&["in_the_past"], || self.api().call(MoveJob { id, begin: Utc::now() + TimeDelta::seconds(seconds) }))
    }

    #[track_caller]
    pub fn plan_for(&self, dock: &str, trigger: Value) -> JobView {
        self.try_to_plan(dock, trigger).unwrap()
    }

    #[track_caller]
    fn try_to_plan(&self, dock: &str, trigger: Value) -> Result<JobView, Refused> {
        Ok(self.api().post::<PlanCreated>("/v1/plans", &self.plan_body(dock, trigger))?.jobs.remove(0))
    }
}
