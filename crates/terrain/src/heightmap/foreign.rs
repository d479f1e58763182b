//! Files that are not read, and what to tell the user who has one. Naming them also keeps them
//! from being taken for headerless samples.

use super::{Fault, Remedy};

/// What people get in place of a heightmap, by how it starts.
const MISTAKES: &[(&[u8], &str)] = &[
    (b"version https://git-lfs", "a Git LFS pointer; `git lfs pull` fetches the real file"),
    (b"<!DOCTYPE", "a web page, as a failed download leaves"),
    (b"<html", "a web page, as a failed download leaves"),
    (b"<?xml", "an XML document"),
    (b"8BPS", "a Photoshop document; export it as PNG or TIFF"),
    (b"7z\xbc\xaf", "a 7-Zip archive; unpack it first"),
    (b"Rar!", "a RAR archive; unpack it first"),
    (b"\xfd7zXZ", "an xz archive; unpack it first"),
    (b"BZh91AY", "a bzip2 archive; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive; unpack it first"),
];
const TAR_SIGNATURE: std::ops::Range<usize> = 257..262;

/// A format's name, the ways that a file starts, and its extensions.
type Convertible = (&'static str, &'static [&'static [u8]], &'static [&'static str]);

/// Formats that GDAL reads.
const CONVERTIBLE: &[Convertible] = &[
    ("an ESRI or ENVI binary grid", &[], &["bil", "bip", "bsq", "flt"]),
    ("an ArcInfo grid", &[b"GRID1.2"], &["adf"]),
    ("an XYZ list", &[], &["xyz"]),
    ("DTED", &[b"UHL1"], &["dt0", "dt1", "dt2"]),
    ("a USGS DEM", &[], &["dem"]),
    ("a GRASS text grid", &[b"north:"], &[]),
    ("a Surfer or GMT grid", &[b"DSAA", b"DSBB", b"DSRB"], &["grd"]),
    ("ERDAS Imagine", &[b"EHFA_HEADER"], &["img"]),
    ("HDF or netCDF", &[b"\x89HDF", b"CDF\x01", b"CDF\x02"], &["nc", "h5", "hdf", "bag"]),
    ("JPEG 2000", &[b"\0\0\0\x0cjP  "], &["jp2"]),
    ("GIF", &[b"GIF8"], &[]),
    ("a GeoPackage", &[], &["gpkg"]),
    ("a virtual raster", &[b"<VRTDataset"], &["vrt"]),
    ("a SAGA grid", &[], &["sdat"]),
    ("Terragen", &[b"TERRAGEN"], &["ter"]),
    ("Binary Terrain", &[b"binterr"], &["bt"]),
    ("an L3DT heightfield", &[b"HF2\0"], &["hf2"]),
];

pub(super) fn by_signature(head: &[u8]) -> Option<Fault> {
    let starts_with = |start: &&[u8]| {
        head.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    let tar =
        (head.get(TAR_SIGNATURE) == Some(b"ustar")).then_some("a tar archive; unpack it first");
    if let Some(kind) = MISTAKES.iter().find(|(start, _)| starts_with(start)).map(|it| it.1).or(tar)
    {
        return Some(Fault::Unsupported(format!("this is {kind}")));
    }
    let format = CONVERTIBLE.iter().find(|(_, starts, _)| starts.iter().any(starts_with));
    format.map(|(name, ..)| needs_converting(name))
}

pub(super) fn by_extension(extension: &str) -> Option<Fault> {
    let kind = match extension {
        "hdr" | "prj" | "tfw" | "mtl" => "a companion of another file; open that one",
        "3ds" | "blend" | "dae" | "fbx" | "glb" | "gltf" | "ply" | "stl" => {
            "a model in a format that is not read; export it as OBJ"
        }
        _ => return convertible(extension),
    };
    Some(Fault::Unsupported(format!("this is {kind}")))
}

pub(super) fn convertible(extension: &str) -> Option<Fault> {
    let format = CONVERTIBLE.iter().find(|(.., extensions)| extensions.contains(&extension));
    format.map(|(name, ..)| needs_converting(name))
}

pub(super) fn needs_converting(format: impl std::fmt::Display) -> Fault {
    Fault::Remediable(format!("this is {format}, which is not read"), Remedy::Convert)
}
