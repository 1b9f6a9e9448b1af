use rustix::process::Signal;
use serde_json::{Value, json};
use sortie_api::{DockView, JobView, PlanCreated, RouteView};

use super::{Api, Dock, Listener, Mosquitto, Station, Wire, immediate, until, until_some};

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

    /// Adds a dock that is running, and waits until it is online.
    pub fn add_dock(&self, sn: &str, broker: &str) {
        let dock = json!({ "sn": sn, "name": format!("Dock {sn}"), "broker": broker, "zone": "UTC" });
        self.api().post::<DockView>("/v1/docks", &dock).unwrap();
        until("the dock to be online", || self.api().dock(sn).online);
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
        until_some("the dock to take a flight", || {
            match self.api().post::<PlanCreated>("/v1/plans", &self.plan_body(DOCK, immediate())) {
                Err(refused) if refused.error.code == "dock_offline" => None,
                outcome => Some(outcome.unwrap().jobs.remove(0)),
            }
        })
    }

    #[track_caller]
    pub fn plan_for(&self, dock: &str, trigger: Value) -> JobView {
        self.api().post::<PlanCreated>("/v1/plans", &self.plan_body(dock, trigger)).unwrap().jobs.remove(0)
    }
}
