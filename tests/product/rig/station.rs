use std::{
    fs,
    net::TcpListener,
    path::Path,
    process::ExitStatus,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rustix::process::Signal;
use sortie_api::GetNetwork;
use sortie_station::ApiCard;
use tempfile::TempDir;
use ureq::http::Uri;

use super::{Api, process::Process, sortie, until_some};

/// A running `sortie serve`.
pub struct Station {
    pub api: Api,
    process: Process,
    folder: TempDir,
}

/// A station that has ended, with its folder.
pub struct Stopped {
    pub status: ExitStatus,
    pub log: String,
    folder: TempDir,
    /// Keeps other tests' stations off the port that this one's route URLs name.
    route_port: TcpListener,
}

impl Station {
    pub fn start() -> Station {
        let _turn = Station::turn_at_the_ports();
        Station::start_in(TempDir::new().unwrap())
    }

    /// Held while a station takes or gives up its ports, since a new one takes the usual port if it is free.
    pub fn turn_at_the_ports() -> MutexGuard<'static, ()> {
        static PORTS: Mutex<()> = Mutex::new(());
        PORTS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }

    pub fn end_with(self, signal: Signal) -> Stopped {
        let route_url: Uri = self.api.call(GetNetwork {}).unwrap().route_url.parse().unwrap();
        let _turn = Station::turn_at_the_ports();
        let (status, log) = self.process.end_with(signal);
        let route_port = TcpListener::bind(("127.0.0.1", route_url.port_u16().unwrap())).unwrap();
        Stopped { status, log, folder: self.folder, route_port }
    }

    fn start_in(folder: TempDir) -> Station {
        let mut process = Process::start(sortie().arg("serve").arg("--data").arg(folder.path()));
        let card = until_some("api.json", || {
            process.assert_running();
            ApiCard::read(folder.path()).ok()
        });
        Station { api: Api::new(card), process, folder }
    }
}

impl Stopped {
    pub fn restart(self) -> Station {
        // A killed station leaves its card behind, which would pass for the new one's.
        let _ = fs::remove_file(self.folder.path().join("api.json"));
        let _turn = Station::turn_at_the_ports();
        drop(self.route_port);
        Station::start_in(self.folder)
    }
}
