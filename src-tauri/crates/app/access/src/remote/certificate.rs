//! The certificate of the HTTPS address: one that Sortie makes, or the operator's.

use std::sync::Arc;

use chrono::{Datelike, TimeDelta};
use rcgen::{CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair};
use rustls::{
    ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sortie_api::OwnCertificate;
use sortie_common::{Error, Result, shortened};
use sortie_plan::Timestamp;

use crate::AccessError;

/// Apple's systems take none that lasts more than 825 days.
const RENEWED_AFTER: TimeDelta = TimeDelta::days(790);
const VALID_FOR: TimeDelta = TimeDelta::days(820);
const MAX_PEM_BYTES: usize = 64 << 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Certificate {
    pub pem: String,
    key_pem: String,
    /// For one that Sortie has made: its names, and when.
    made: Option<(Vec<String>, Timestamp)>,
}

fn unusable(error: impl ToString) -> Error {
    AccessError::RemoteCertificate { field: "certificate", detail: shortened(&error.to_string()) }.into()
}

impl Certificate {
    /// It is no authority, so a phone that trusts it trusts no other site because of that.
    pub fn make(names: Vec<String>, now: Timestamp) -> Result<Certificate> {
        let day = |at: Timestamp| rcgen::date_time_ymd(at.year(), at.month() as u8, at.day() as u8);
        let mut params = CertificateParams::new(names.clone()).map_err(unusable)?;
        params.distinguished_name.push(DnType::CommonName, "Sortie");
        (params.not_before, params.not_after) = (day(now - TimeDelta::days(2)), day(now + VALID_FOR));
        (params.is_ca, params.extended_key_usages) = (IsCa::ExplicitNoCa, vec![ExtendedKeyUsagePurpose::ServerAuth]);
        let key = KeyPair::generate().map_err(unusable)?;
        let pem = params.self_signed(&key).map_err(unusable)?.pem();
        Ok(Certificate { pem, key_pem: key.serialize_pem(), made: Some((names, now)) })
    }

    pub fn own(OwnCertificate { certificate_pem, key_pem }: OwnCertificate) -> Result<Certificate> {
        if certificate_pem.len().max(key_pem.len()) > MAX_PEM_BYTES {
            return Err(unusable(format!("> {MAX_PEM_BYTES} B")));
        }
        // One file may hold the key too, and the certificate is handed to anybody.
        let mut blocks = pem::parse_many(certificate_pem).map_err(unusable)?;
        blocks.retain(|block| block.tag() == "CERTIFICATE");
        let own = Certificate { pem: pem::encode_many(&blocks), key_pem, made: None };
        own.server_config().map(|_| own)
    }

    /// `None` for the operator's.
    pub fn renewed_at(&self) -> Option<Timestamp> {
        self.made.as_ref().map(|(_, at)| *at + RENEWED_AFTER)
    }

    pub fn fits(&self, names: &[String], now: Timestamp) -> bool {
        let fits =
            |(own, at): &(Vec<_>, Timestamp)| names.iter().all(|it| own.contains(it)) && now < *at + RENEWED_AFTER;
        self.made.as_ref().is_none_or(fits)
    }

    pub fn fingerprint(&self) -> Option<String> {
        let digest = Sha256::digest(CertificateDer::from_pem_slice(self.pem.as_bytes()).ok()?);
        Some(Vec::from_iter(digest.iter().map(|byte| format!("{byte:02X}"))).join(":"))
    }

    pub fn server_config(&self) -> Result<Arc<ServerConfig>> {
        let chain: std::result::Result<Vec<_>, _> = CertificateDer::pem_slice_iter(self.pem.as_bytes()).collect();
        let key = PrivateKeyDer::from_pem_slice(self.key_pem.as_bytes()).map_err(unusable)?;
        #[allow(deprecated, reason = "ring lacks only post-quantum key exchange, and builds everywhere without cmake")]
        let builder = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions().map_err(unusable)?.with_no_client_auth();
        let mut config = builder.with_single_cert(chain.map_err(unusable)?, key).map_err(unusable)?;
        // Over HTTP/1 a browser has six connections, and video would take them all from Ground all.
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        Ok(config.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_made_certificate_is_replaced_before_it_runs_out_or_for_a_new_name_and_the_operators_never() {
        let (names, now) = (vec!["10.8.0.1".to_owned()], Timestamp::UNIX_EPOCH + TimeDelta::days(21_000));
        let made = Certificate::make(names.clone(), now).unwrap();
        let fits = |it: &Certificate| {
            [
                it.fits(&names, now + TimeDelta::days(789)),
                it.fits(&names, now + TimeDelta::days(790)),
                it.fits(&["x".into()], now),
            ]
        };
        assert_eq!(fits(&made), [true, false, false]);
        let both = format!("{}{}", made.key_pem, made.pem);
        let own = Certificate::own(OwnCertificate { certificate_pem: both.clone(), key_pem: both }).unwrap();
        assert_eq!(
            (fits(&own), own.pem.contains("PRIVATE KEY"), own.fingerprint()),
            ([true; 3], false, made.fingerprint())
        );
        let key_pem = Certificate::make(names.clone(), now).unwrap().key_pem;
        assert!(Certificate::own(OwnCertificate { certificate_pem: made.pem, key_pem }).is_err());
    }
}
