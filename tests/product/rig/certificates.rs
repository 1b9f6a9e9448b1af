use std::{fs, path::PathBuf, process::Command};

use tempfile::TempDir;

/// A certificate authority of the test's own, with a certificate for a server at 127.0.0.1.
pub struct Authority(TempDir);

impl Authority {
    pub fn create(name: &str) -> Authority {
        let authority = Authority(TempDir::new().unwrap());
        authority.issue(&format!("-subj /CN={name} -keyout ca.key -out ca.pem"));
        authority.issue(
            "-subj /CN=broker -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        );
        authority
    }

    pub fn pem(&self) -> String {
        fs::read_to_string(self.0.path().join("ca.pem")).unwrap()
    }

    pub fn server_certificate(&self) -> PathBuf {
        self.0.path().join("server.pem")
    }

    pub fn server_key(&self) -> PathBuf {
        self.0.path().join("server.key")
    }

    fn issue(&self, options: &str) {
        let arguments = format!("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2 {options}");
        let output = Command::new("openssl").args(arguments.split_whitespace()).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}
