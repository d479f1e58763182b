//! Stops an archive that unpacks to far more than any map would.

use std::io::{self, Read};

use crate::heightmap::{Fault, MAX_SAMPLES};

/// The largest map as text, with twenty digits to a number.
const MOST_BYTES: u64 = MAX_SAMPLES as u64 * 24;
/// Land packs to between a half and a twentieth of its size, and zeros to a thousandth.
const MOST_GROWTH: u64 = 100;
/// Up to here growth does not matter, so that tiles of open sea load.
const FREE_BYTES: u64 = 256 << 20;

pub(super) fn check(unpacked: u64, packed: u64) -> Result<(), Fault> {
    let cause = if unpacked > FREE_BYTES.max(packed.saturating_mul(MOST_GROWTH)) {
        "it unpacks to over 256 MiB and over 100 times its size, which is past the limit for an \
         archive; if it is sound, unpack it first"
    } else if unpacked > MOST_BYTES {
        "it unpacks to more than any map within the limit of 16385 × 16385"
    } else {
        return Ok(());
    };
    Err(Fault::Unsupported(cause.into()))
}

/// Unpacked bytes, which are [checked](check) as they come.
pub(super) struct Limited<R, F> {
    stream: R,
    /// Tells how many bytes of the archive they have come from.
    packed: F,
    unpacked: u64,
}

impl<R: Read, F: Fn(&mut R) -> io::Result<u64>> Limited<R, F> {
    pub fn new(stream: R, packed: F) -> Self {
        Self { stream, packed, unpacked: 0 }
    }
}

impl<R: Read, F: Fn(&mut R) -> io::Result<u64>> Read for Limited<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.unpacked += count as u64;
        check(self.unpacked, (self.packed)(&mut self.stream)?).map_err(io::Error::other)?;
        Ok(count)
    }
}
