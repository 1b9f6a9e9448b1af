use std::{ops::Deref, sync::LazyLock, time::Duration};

use sortie_api::DockAccess;
use sortie_sim::{DockSetup, SimDock};
use tokio::runtime::Runtime;

use super::Mosquitto;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// A simulated dock with short flights, whose battery stays where a test puts it.
pub struct Dock(SimDock);

impl Dock {
    pub fn start(broker: &Mosquitto, sn: &str) -> Dock {
        Dock::log_in(sn, broker.port, (Mosquitto::USERNAME.into(), Mosquitto::PASSWORD.into()))
    }

    pub fn on_built_in_broker(sn: &str, DockAccess { url, username, password }: DockAccess) -> Dock {
        Dock::log_in(sn, url.rsplit(':').next().unwrap().parse().unwrap(), (username, password))
    }

    fn log_in(sn: &str, port: u16, login: (String, String)) -> Dock {
        let _inside = RUNTIME.enter();
        Dock(SimDock::start(DockSetup {
            login: Some(login),
            flight_duration: Duration::from_secs(2),
            care_duration: Duration::from_secs(1),
            charge_percent_per_min: 0.0,
            drain_percent_per_flight: 0.0,
            ..DockSetup::new(sn, "127.0.0.1", port)
        }))
    }
}

impl Deref for Dock {
    type Target = SimDock;

    fn deref(&self) -> &SimDock {
        &self.0
    }
}
