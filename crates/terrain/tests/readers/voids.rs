use crate::fixtures::*;
use crate::tiff_writer::{Page, Stored};

fn first_sample(samples: [f32; 4]) -> Option<f32> {
    map("a.tif", Page::new([2, 2], Stored::F32, &samples).file()).corners()[0]
}

#[test]
fn markers_are_voids_and_leave_the_statistics_alone() {
    for marker in
        [f32::NAN, f32::MIN, -3.4e38, f32::MAX, f32::INFINITY, -32768.0, -32767.0, -9999.0]
    {
        let map = map("a.tif", Page::new([2, 2], Stored::F32, &[marker, 1.0, 2.0, 6.0]).file());
        let stats = map.stats();
        assert_eq!((stats.min, stats.max, stats.mean, stats.voids), (1.0, 6.0, 3.0, 1), "{marker}");
        assert!(map.at(0, 0).is_nan());
    }
}

#[test]
fn real_depths_are_kept() {
    assert_eq!(first_sample([-9200.0, 1.0, 2.0, 3.0]), Some(-9200.0));
    assert_eq!(first_sample([-9999.0, -9200.0, 2.0, 3.0]), Some(-9999.0));
    assert_eq!(first_sample([-32768.0, -40000.0, 2.0, 3.0]), Some(-32768.0));
}

#[test]
fn an_srtm_void_counts_beside_a_declared_marker() {
    assert_eq!(map("a.asc", asc("nodata_value -1", "-1 -32768 3 4 5 6")).stats().voids, 2);
}

#[test]
fn a_map_of_voids_is_refused_and_a_flat_one_loads() {
    assert_refused("a.asc", asc("nodata_value 0", "0 0 0 0 0 0"), "every sample is a void");
    assert_refused("N00E000.hgt", hgt(&[-32768.0; 9]), "every sample is a void");
    assert_eq!(map("a.asc", asc("", "7 7 7 7 7 7")).samples(), [7.0; 6]);
}
