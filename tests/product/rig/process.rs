use std::{
    io::{BufRead, BufReader},
    net::{TcpStream, UdpSocket},
    process::{Child, Command, ExitStatus, Output, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU16, Ordering},
    },
    thread,
};

use rustix::process::{Pid, Signal, kill_process};

use super::until_some;

/// The binary under test, with no desktop to find.
pub fn sortie() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sortie"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS", "SORTIE_DATA"] {
        command.env_remove(variable);
    }
    command.env("LANGUAGE", "en");
    command.env("SORTIE_SECRETS", "file").env("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/nonexistent");
    command
}

#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The one line with which a command failed.
#[track_caller]
pub fn complaint(output: Output) -> String {
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    assert!(output.stdout.is_empty());
    complaint
}

/// A port that stays free while its server is down: it is below those that the system and the stations pick.
pub fn free_port() -> u16 {
    const BLOCK: u16 = 1000;
    /// Holding a block's first number as a UDP port keeps another run of these tests out of that block.
    static CLAIM: LazyLock<UdpSocket> = LazyLock::new(|| {
        let mut firsts = (10_000..20_000_u16).step_by(usize::from(BLOCK));
        firsts.find_map(|first| UdpSocket::bind(("127.0.0.1", first)).ok()).expect("no block of ports is free")
    });
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    loop {
        let port = CLAIM.local_addr().unwrap().port() + TAKEN.fetch_add(1, Ordering::Relaxed) % BLOCK;
        // Not a trial bind, which a child that another thread is starting could inherit for a moment.
        if TcpStream::connect(("127.0.0.1", port)).is_err() {
            return port;
        }
    }
}

/// A child that is killed when dropped. What it logs is shown if its test fails.
pub struct Process {
    child: Child,
    log: Option<thread::JoinHandle<String>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Process {
        let spawned = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        let lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let log = thread::spawn(|| lines.inspect(|line| eprintln!("{line:.400}")).collect::<Vec<_>>().join("\n"));
        Process { child, log: Some(log) }
    }

    pub fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn assert_running(&mut self) {
        assert_eq!(self.child.try_wait().unwrap(), None, "the process has ended");
    }

    /// Returns how it ended and all that it logged.
    pub fn end_with(mut self, signal: Signal) -> (ExitStatus, String) {
        kill_process(self.id(), signal).unwrap();
        let status = until_some("the process to end", || self.child.try_wait().unwrap());
        (status, self.log.take().unwrap().join().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only for a child that has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
