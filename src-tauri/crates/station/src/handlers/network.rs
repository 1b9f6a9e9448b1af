use std::net::IpAddr;

use sortie_api::*;
use sortie_plan::Refusal;
use url::Url;

use super::{Handle, filled};
use crate::{
    Station,
    failure::{Failure, Result},
    link::LinkState,
    network::{self, NetworkSettings},
};

impl Handle for GetNetwork {
    async fn handle(self, station: &Station) -> Result<NetworkView> {
        let brokers = station.readers.read(|db| db.brokers()).await?;
        let choice = |interface: if_addrs::Interface| {
            let reached = brokers
                .iter()
                .filter(|broker| station.links.state(broker.id) == LinkState::Connected { from: interface.ip() });
            NetworkChoice {
                brokers: reached.map(|broker| broker.settings.name.clone()).collect(),
                address: interface.ip().to_string(),
                interface: interface.name,
            }
        };
        let NetworkSettings { address, public_host } = station.network.settings().await;
        Ok(NetworkView {
            address: address.map(|address| address.to_string()),
            public_host,
            route_url: station.network.route_origin().await,
            choices: interfaces().map(choice).collect(),
        })
    }
}

impl Handle for SetNetwork {
    async fn handle(self, station: &Station) -> Result<NetworkView> {
        if station.options.demo_broker.is_some() {
            return Err(Failure::DemoOnly);
        }
        let settings = NetworkSettings {
            address: filled(self.address).map(|text| own_address(&text)).transpose()?,
            public_host: filled(self.public_host).map(|text| host(&text)).transpose()?,
        };
        let stored = settings.clone();
        station.engine.call(move |engine, _| Ok(engine.db().put_setting(&stored)?)).await?;
        network::adopt(station, settings).await?;
        station.announce(Event::Station);
        GetNetwork {}.handle(station).await
    }
}

/// Docks speak IPv4.
fn interfaces() -> impl Iterator<Item = if_addrs::Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    all.into_iter().filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback())
}

fn own_address(text: &str) -> Result<IpAddr> {
    let is_own = |address: &IpAddr| address.is_loopback() || interfaces().any(|interface| interface.ip() == *address);
    text.parse()
        .ok()
        .filter(is_own)
        .ok_or_else(|| Failure::BadAddress { field: "address", value: Refusal::quote(text) })
}

fn host(text: &str) -> Result<String> {
    // A scheme with no usual port, so that any port that was typed stays.
    let url = Url::parse(&format!("host://{text}")).ok();
    url.filter(|url| {
        url.authority() == text && url.username().is_empty() && url.password().is_none() && text.is_ascii()
    })
    .map(|_| text.to_owned())
    .ok_or_else(|| Failure::BadHost { field: "public_host", value: Refusal::quote(text) })
}
