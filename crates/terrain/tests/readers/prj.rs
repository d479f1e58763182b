//! The `.prj` file beside a grid.

use vertexlab_terrain::heightmap::{LoadError, LoadOptions, Loaded, Progress, Setting, load};

use crate::fixtures::*;

const ESRI_COMPOUND: &str = r#"PROJCS["UTM 10N (ft in name only)",GEOGCS["NAD83",UNIT["Degree",0.0174532925199433]],
    PROJECTION["Transverse_Mercator"],UNIT["Meter",1.0]],
    VERTCS["MSL",PARAMETER["Direction",-1.0],UNIT["Foot",0.3048]]"#;
const WKT1_COMPOUND: &str = r#"COMPD_CS["a + b",PROJCS["a",GEOGCS["g",UNIT["degree",0.0174532925199433]],
    UNIT["metre",1]],VERT_CS["b",UNIT["foot",0.3048],AXIS["Depth",DOWN]]]"#;
const WKT2_COMPOUND: &str = r#"COMPOUNDCRS["a ""[b"" c",PROJCRS["a",BASEGEOGCRS["g",ELLIPSOID["e",6378137,298.25,LENGTHUNIT["metre",1]]],
    CONVERSION["c",METHOD["Transverse Mercator"],PARAMETER["False easting",5,LENGTHUNIT["foot",0.3048]]],
    CS[Cartesian,2],AXIS["(E)",east,LENGTHUNIT["metre",1]],AXIS["(N)",north,LENGTHUNIT["metre",1]]],
    VERTCRS["b",CS[vertical,1],AXIS["depth (D)",down,LENGTHUNIT["foot",0.3048]]]]"#;
const ARC_INFO_MERCATOR: &str = "Projection MERCATOR\nUnits METERS\nParameters\n\
    100 0 0.0 /* central meridian\n-60 0 0.0 /* latitude of true scale\n0.0 /* false easting\n0.0 /* false northing\n";
const PROJ_DEPTHS: &str = "+proj=utm +zone=10 +axis=end +vunits=ft";

pub const SPECIMENS: &[&str] =
    &[ESRI_COMPOUND, WKT1_COMPOUND, WKT2_COMPOUND, ARC_INFO_MERCATOR, PROJ_DEPTHS];

/// A grid of unit cells whose centre is 60 units north of the origin.
pub fn try_load_with(prj: impl AsRef<[u8]>) -> Result<Loaded, LoadError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.asc");
    std::fs::write(&path, asc("xllcorner 10\nyllcorner 59\ncellsize 1", "1 2 3 4 5 6")).unwrap();
    std::fs::write(path.with_extension("prj"), prj).unwrap();
    load(&path, &LoadOptions::default(), &Progress::default())
}

fn load_with(prj: impl AsRef<[u8]>) -> Loaded {
    try_load_with(prj).unwrap()
}

#[test]
fn every_dialect_gives_the_cell_size() {
    let (degree_at_60, degree_at_0) = ([55_800.0, 111_412.0], [111_319.0, 110_574.0]);
    let arc_second = degree_at_0.map(|metres| metres / 3600.0);
    for (prj, cell) in [
        (r#"GEOGCS["GCS_WGS_1984",UNIT["Degree",0.0174532925199433]]"#, degree_at_60),
        (r#"GEOGCS["g",UNIT["Second",4.84813681109536E-06]]"#, arc_second),
        (
            r#"GEOGCS["Mars",DATUM["d",SPHEROID["s",3396190,0]],UNIT["Degree",0.0174532925199433]]"#,
            [29_637.0, 59_275.0],
        ),
        (r#"PROJCS["Plane",GEOGCS["NAD83"],UNIT["Foot_US",0.3048006]]"#, [0.3048; 2]),
        (r#"PROJCS["Fiji",UNIT["Link",0.201168]]"#, [0.201_168; 2]),
        (r#"LOCAL_CS["site",UNIT["millimetre",0.001]]"#, [0.001; 2]),
        (
            r#"PROJCS["m",PROJECTION["Mercator"],PARAMETER["Standard_Parallel_1",60],UNIT["Meter",1]]"#,
            [1.995; 2],
        ),
        (
            r#"PROJCS["m",PROJECTION["Mercator_1SP"],PARAMETER["false_northing",-8399678],UNIT["m",1]]"#,
            [0.5; 2],
        ),
        (
            r#"PROJCRS["m",CONVERSION["c",METHOD["Mercator (variant A)"],PARAMETER["Scale factor at natural origin",0.5,SCALEUNIT["unity",1]]],LENGTHUNIT["metre",1]]"#,
            [2.0; 2],
        ),
        (
            r#"PROJCS["UPS",PROJECTION["Stereographic"],PARAMETER["Scale_Factor",0.994],PARAMETER["Latitude_Of_Origin",-90],UNIT["Meter",1]]"#,
            [1.006; 2],
        ),
        (r#"PROJCS["EASE",PROJECTION["Behrmann"],UNIT["Meter",1]]"#, [1.1537, 0.8668]),
        ("Projection GEOGRAPHIC\nUnits DD", degree_at_60),
        ("Projection GEOGRAPHIC\nUnits DS", arc_second),
        ("Projection GEOGRAPHIC\nUnits DM", degree_at_0.map(|metres| metres / 60.0)),
        ("Projection UTM\nZunits FEET\nUnits METERS", [1.0; 2]),
        ("Projection UTM\nUnits 3.2808", [0.3048; 2]),
        (ARC_INFO_MERCATOR, [1.995; 2]),
        ("+proj=merc +lat_ts=60 +units=us-ft", [0.608; 2]),
        ("+proj=longlat +datum=WGS84", degree_at_60),
        ("EPSG:2222\n", [0.3048; 2]),
    ] {
        let loaded = load_with(prj);
        assert_cell(&loaded.map, cell);
        assert!(!assumes(&loaded, Setting::CellSize), "{prj}");
    }
}

#[test]
fn every_dialect_gives_the_unit_and_direction_of_heights() {
    for (prj, metres) in [
        (ESRI_COMPOUND, -0.3048),
        (WKT1_COMPOUND, -0.3048),
        (WKT2_COMPOUND, -0.3048),
        (PROJ_DEPTHS, -0.3048),
        (
            r#"PROJCS["p",UNIT["m",1],VERTCS["v",UNIT["US survey foot",0.304800609601219]]]"#,
            0.304_800_6,
        ),
        ("Projection UTM\nZunits FEET\nUnits METERS", 0.304_800_6),
        ("Projection UTM\nZunits 100\nUnits METERS", 0.01),
        ("EPSG:26910+6360", 0.304_800_6),
    ] {
        let loaded = load_with(prj);
        assert_height_unit(&loaded.map, metres);
        assert_cell(&loaded.map, [1.0; 2]);
        assert_eq!(loaded.assumptions, [], "{prj}");
    }
    assert!(assumes(&load_with("Projection UTM\nZunits NO\nUnits METERS"), Setting::HeightScale));
}

#[test]
fn every_way_of_saving_gives_the_same_map() {
    for &prj in SPECIMENS {
        let clean = load_with(prj).map;
        let marked = format!("\u{feff}{prj}");
        for variant in [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
            prj.to_uppercase().into_bytes(),
            prj.replace('\n', "\r\n").into_bytes(),
            prj.replace('\n', "\r").replace(',', " , ").into_bytes(),
        ] {
            let map = load_with(variant).map;
            assert_eq!((map.samples(), map.units()), (clean.samples(), clean.units()), "{prj}");
        }
    }
}

#[test]
fn a_file_that_is_not_understood_is_named_and_settles_nothing() {
    for prj in ["", "{B286C06B-0879-11D2}", &ESRI_COMPOUND[..60], &"A[".repeat(30_000)] {
        let loaded = load_with(prj);
        assert!(loaded.reading.contains("not understood") && assumes(&loaded, Setting::CellSize));
    }
}
