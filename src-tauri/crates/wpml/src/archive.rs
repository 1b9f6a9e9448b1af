//! Finds the waylines in a `.kmz`.

use std::io::{Cursor, Read};

use zip::{ZipArchive, result::ZipError};

use crate::{ReadError, Route, limits::*, waylines};

pub(crate) const WAYLINES_PATH: &str = "wpmz/waylines.wpml";
const DIRECTORY_RECORD: &[u8] = b"PK\x01\x02";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Reads the part of a route file that the aircraft flies. The template is only for editors.
pub fn read(kmz: &[u8]) -> Result<Route, ReadError> {
    let mut archive = open(kmz)?;
    check_unpacked_size(&mut archive, kmz.len())?;
    let index = archive.index_for_name(WAYLINES_PATH).ok_or_else(|| why_no_waylines(&archive))?;
    let entry = archive.by_index(index).map_err(unreadable)?;
    // The declared size may be a lie. One byte more exposes that, and lets an honest entry reach its checksum.
    let declared_bytes = entry.size();
    let mut entry = entry.take(declared_bytes + 1);
    let route = waylines::parse(&mut entry);
    if entry.limit() == 0 { Err(ReadError::Damaged {}) } else { route }
}

fn open(kmz: &[u8]) -> Result<Archive<'_>, ReadError> {
    if kmz.is_empty() {
        return Err(ReadError::Empty {});
    }
    if kmz.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge { limit_mb: MAX_FILE_BYTES / MIB });
    }
    if !kmz.starts_with(b"PK") {
        return Err(ReadError::NotZip {});
    }
    // Counted first, because opening an archive loads its whole directory.
    if memchr::memmem::find_iter(kmz, DIRECTORY_RECORD).nth(MAX_ENTRIES).is_some() {
        return Err(ReadError::TooManyEntries { limit: MAX_ENTRIES });
    }
    ZipArchive::new(Cursor::new(kmz)).map_err(unreadable)
}

fn check_unpacked_size(archive: &mut Archive, file_bytes: usize) -> Result<(), ReadError> {
    let mut unpacked_bytes = 0_u64;
    for index in 0..archive.len() {
        unpacked_bytes = unpacked_bytes.saturating_add(archive.by_index_raw(index).map_err(unreadable)?.size());
    }
    if unpacked_bytes > MAX_UNPACKED_BYTES as u64 {
        return Err(ReadError::UnpacksTooLarge { limit_mb: MAX_UNPACKED_BYTES / MIB });
    }
    if unpacked_bytes > file_bytes as u64 * MAX_PACKING_RATIO as u64 {
        return Err(ReadError::PackedTooDensely { limit: MAX_PACKING_RATIO });
    }
    Ok(())
}

fn why_no_waylines(archive: &Archive) -> ReadError {
    let elsewhere = archive.file_names().any(|path| path.rsplit(['/', '\\']).next() == Some("waylines.wpml"));
    if elsewhere { ReadError::WrongFolder {} } else { ReadError::NoWaylines {} }
}

fn unreadable(error: ZipError) -> ReadError {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::InvalidPassword => ReadError::UnsupportedPacking {},
        _ => ReadError::Damaged {},
    }
}
