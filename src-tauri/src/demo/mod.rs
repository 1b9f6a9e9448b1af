//! `sortie demo`: a real station on a throw-away folder, whose docks are simulated but speak real MQTT.

mod scene;
mod stage;

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
};

use chrono_tz::Tz;
use sortie_api::AddBroker;
use sortie_broker::{Broker, OneLogin};
use sortie_sim::SimDock;
use sortie_station::{Options, Station};
use sortie_words::say;
use tempfile::TempDir;
use uuid::Uuid;

const USERNAME: &str = "demo";

pub struct Demo {
    pub station: Station,
    broker: Broker,
    docks: Vec<SimDock>,
    folder: TempDir,
}

impl Demo {
    pub async fn start() -> anyhow::Result<Demo> {
        let folder = TempDir::with_prefix("sortie-demo-")?;
        let password = Uuid::new_v4().simple().to_string();
        let login = OneLogin { username: USERNAME.into(), password: password.clone() };
        let broker = Broker::start(&[(Ipv4Addr::LOCALHOST, 0).into()], Arc::new(login)).await?;
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, broker.port()));
        let url = format!("mqtt://{address}");

        let options = Options { data: folder.path().into(), has_window: true, demo_broker: Some(url.clone()) };
        let station = Station::start(options).await?;
        let docks = stage::start_docks(address, (USERNAME.into(), password.clone()));
        let settings = AddBroker {
            name: say("shell-demo-broker", &()),
            url,
            username: Some(USERNAME.into()),
            password: Some(password),
            ca_pem: None,
        };
        stage::fill(&station, settings, local_zone()).await?;
        Ok(Demo { station, broker, docks, folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub async fn stop(self) {
        self.station.stop().await;
        drop(self.docks);
        self.broker.stop().await;
        if let Err(error) = self.folder.close() {
            tracing::warn!(%error, "cannot remove the demo's folder");
        }
    }
}

/// `TZ` comes first, as it does for the clock that the user sees.
fn local_zone() -> Tz {
    let names = [std::env::var("TZ").ok(), iana_time_zone::get_timezone().ok()];
    names.into_iter().flatten().find_map(|name| name.trim_start_matches(':').parse().ok()).unwrap_or(Tz::UTC)
}
