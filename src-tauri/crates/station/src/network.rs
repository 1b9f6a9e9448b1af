//! Where docks reach this computer: the address that the operator picked, and the route server on it.

use std::{
    collections::BTreeMap,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use sortie_api::Event;
use sortie_store::Setting;
use tokio::{net::TcpListener, sync::Mutex};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    Station,
    failure::{Failure, Result},
    http,
};

pub(crate) const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const USUAL_ROUTE_PORT: u16 = 8642;
/// Below the range that systems hand to outgoing connections, so that a port is still free at the next start.
const SPARE_PORTS: std::ops::Range<u16> = 20_000..32_000;
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NetworkSettings {
    pub address: Option<IpAddr>,
    /// A host, perhaps with a port.
    pub public_host: Option<String>,
}

impl Setting for NetworkSettings {
    const NAME: &str = "network";
}

/// The port that each listener took at its first start, by the listener's name.
#[derive(Default, Serialize, Deserialize)]
struct KeptPorts(BTreeMap<String, u16>);

impl Setting for KeptPorts {
    const NAME: &str = "ports";
}

#[derive(Default)]
pub(crate) struct Network(Mutex<Listening>);

#[derive(Default)]
struct Listening {
    settings: NetworkSettings,
    route_port: u16,
    servers: BTreeMap<IpAddr, AbortOnDropHandle<()>>,
    /// Why routes are not on their own port.
    displaced: Option<Failure>,
    /// Why they are not on the picked address.
    unreachable: Option<Failure>,
}

impl Listening {
    fn route_origin(&self) -> String {
        let port = self.route_port;
        match &self.settings.public_host {
            Some(host) if host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok()) => {
                format!("http://{host}")
            }
            Some(host) => format!("http://{host}:{port}"),
            None => format!("http://{}", SocketAddr::new(self.settings.address.unwrap_or(LOOPBACK), port)),
        }
    }

    async fn listen_on_picked_address(&mut self, station: &Station) {
        let picked = self.settings.address;
        self.servers.retain(|&address, _| address == LOOPBACK || Some(address) == picked);
        let mut unreachable = None;
        if let Some(address) = picked.filter(|address| !self.servers.contains_key(address)) {
            let address = SocketAddr::new(address, self.route_port);
            match TcpListener::bind(address).await {
                Ok(listener) => drop(self.servers.insert(address.ip(), http::serve_routes(station, listener))),
                Err(error) => unreachable = Some(cannot_listen(address, &error)),
            }
        }
        if std::mem::replace(&mut self.unreachable, unreachable) != self.unreachable {
            station.announce(Event::Station);
        }
    }
}

impl Network {
    pub async fn settings(&self) -> NetworkSettings {
        self.0.lock().await.settings.clone()
    }

    pub async fn route_origin(&self) -> String {
        self.0.lock().await.route_origin()
    }

    pub async fn problems(&self) -> Vec<Failure> {
        let listening = self.0.lock().await;
        listening.displaced.iter().chain(&listening.unreachable).cloned().collect()
    }

    pub async fn close(&self) {
        for server in std::mem::take(&mut self.0.lock().await.servers).into_values() {
            server.abort();
            let _ = server.await;
        }
    }
}

pub(crate) async fn start(station: &Station) -> Result<()> {
    let (listener, displaced) = listen_on_kept_port(station, "routes", USUAL_ROUTE_PORT).await?;
    let mut listening = station.network.0.lock().await;
    listening.route_port = port_of(&listener)?;
    listening.displaced = displaced;
    listening.servers.insert(LOOPBACK, http::serve_routes(station, listener));
    drop(listening);
    adopt(station, station.readers.read(|db| db.setting()).await?).await
}

pub(crate) async fn adopt(station: &Station, settings: NetworkSettings) -> Result<()> {
    let mut listening = station.network.0.lock().await;
    listening.settings = settings;
    listening.listen_on_picked_address(station).await;
    let base = listening.route_origin() + http::ROUTE_FILES;
    station
        .engine
        .call(|engine, now| {
            engine.set_route_url_base(base, now);
            Ok(())
        })
        .await
}

/// The picked address comes and goes with its cable.
pub(crate) async fn keep_listening(station: Station) {
    loop {
        tokio::time::sleep(RETRY_INTERVAL).await;
        station.network.0.lock().await.listen_on_picked_address(&station).await;
    }
}

/// Listens on loopback. If another program has the kept port, a spare one serves for this run, and the failure says why.
pub(crate) async fn listen_on_kept_port(
    station: &Station,
    name: &'static str,
    usual: u16,
) -> Result<(TcpListener, Option<Failure>)> {
    let kept = station.readers.read(|db| db.setting::<KeptPorts>()).await?.0.get(name).copied();
    let wanted = SocketAddr::new(LOOPBACK, kept.unwrap_or(usual));
    let (listener, displaced) = match TcpListener::bind(wanted).await {
        Ok(listener) => (listener, None),
        Err(error) => {
            let spares: Vec<_> = (0..50).map(|_| SocketAddr::new(LOOPBACK, rand::random_range(SPARE_PORTS))).collect();
            let listener = TcpListener::bind(spares.as_slice()).await.map_err(|error| cannot_listen(wanted, &error))?;
            (listener, kept.map(|_| cannot_listen(wanted, &error)))
        }
    };
    if kept.is_none() {
        let port = port_of(&listener)?;
        let keep = move |engine: &mut sortie_engine::Engine, _| {
            let mut ports = engine.db().setting::<KeptPorts>()?;
            ports.0.insert(name.to_owned(), port);
            Ok(engine.db().put_setting(&ports)?)
        };
        station.engine.call(keep).await?;
    }
    Ok((listener, displaced))
}

pub(crate) fn port_of(listener: &TcpListener) -> Result<u16> {
    listener.local_addr().map(|address| address.port()).map_err(|error| cannot_listen((LOOPBACK, 0).into(), &error))
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Failure {
    Failure::CannotListen { address: address.to_string(), detail: error.kind().to_string() }
}
