//! Whether what lies below sea level is water, or a depression such as Death Valley.

use super::Heightmap;

/// In metres. The shore of the Dead Sea, the lowest dry land, is a little higher.
const LOWEST_LAND: f64 = -450.0;
/// In metres. Polders, and the noise of radar along a coast, are higher.
const SHALLOWEST_SEA: f64 = -10.0;
/// The share of the map's edge that a shallow sea takes at least.
const OPEN_WATER: f64 = 1.0 / 8.0;

/// A sea is deeper than any dry land, or else runs off the map along a good part of its edge.
pub(super) fn is_on(map: &Heightmap, metres_per_unit: f64) -> bool {
    let (right, bottom) = (map.width() - 1, map.height() - 1);
    let sides = (1..bottom).flat_map(|row| [map.at(0, row), map.at(right, row)]);
    let edge = sides.chain(map.row(0).iter().chain(map.row(bottom)).copied());
    let count_below = |level: f64| {
        edge.clone().filter(|&sample| f64::from(sample) * metres_per_unit < level).count() as f64
    };
    f64::from(map.stats().min) * metres_per_unit < LOWEST_LAND
        || (count_below(SHALLOWEST_SEA) > 0.0
            && count_below(0.0) >= OPEN_WATER * count_below(f64::INFINITY))
}
