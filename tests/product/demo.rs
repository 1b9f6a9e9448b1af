//! `sortie demo` needs a display, so this starts the station as the demo does. The window tests run the command.

use sortie_api::{GetStation, SetNetwork, TestBroker};
use sortie_station::{ApiCard, Options};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::rig::{Api, Listener, Mosquitto, Station};

#[test]
fn the_demo_station_reaches_no_other_broker_or_network() {
    let real = Mosquitto::start(Listener::Tcp);
    let (folder, runtime) = (TempDir::new().unwrap(), Runtime::new().unwrap());
    let options = Options { data: folder.path().into(), has_window: true, is_demo: true };
    let station = {
        let _turn = Station::turn_at_the_ports();
        runtime.block_on(sortie_station::Station::start(options)).unwrap()
    };
    let api = Api::new(ApiCard::read(folder.path()).unwrap());
    assert!(api.call(GetStation {}).unwrap().demo);

    let refusals = [
        api.call(real.settings("real")).map(drop),
        api.call(TestBroker { broker: real.settings("real"), password_of: None }),
        api.call(SetNetwork { address: Some("127.0.0.1".into()), ..SetNetwork::default() }).map(drop),
    ];
    for refusal in refusals {
        assert_eq!(refusal.unwrap_err().error.code, "demo_only");
    }
    runtime.block_on(station.stop());
}
