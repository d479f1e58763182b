//! Damages sound files at random. Each must load as a sound map or give an error.

use std::sync::LazyLock;

use exr::prelude::FlatSamples;
use image::ExtendedColorType::{L8, Rgb8};
use image::ImageFormat::{Bmp, Jpeg, Png, Tga, WebP};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tiff::tags::Tag;
use vertexlab_terrain::heightmap::Encoding::{I16Be, Luma, Terrarium};
use vertexlab_terrain::heightmap::{LoadOptions, Units};

use crate::fixtures::*;
use crate::tiff_writer::{Compression, Flavour, Page, Stored, Value};

/// What parsers treat specially.
const WORDS: &[&[u8]] = &[
    b"\0",
    b"\x01",
    b"\x02",
    b"\x03",
    b"\x08",
    b"\x10",
    b"\x80",
    b"\xff",
    b"\xff\xff\xff\xff",
    b"\xff\xff\xff\x7f",
    b"\xf0\x7f",
    b" ",
    b"\n",
    b",",
    b".",
    b"-",
    b"#",
    b"=",
    b"e99",
    b"nan",
    b"inf",
    b"0",
    b"99999999999",
    b"ncols ",
    b"dx ",
    b"\x1b",
];

#[derive(Clone, Copy, Debug)]
enum Damage {
    Set(u8),
    Overwrite(&'static [u8]),
    Insert(&'static [u8]),
    Remove(usize),
}

/// One small sound file of each kind.
pub fn specimens() -> &'static [(&'static str, Vec<u8>)] {
    static SPECIMENS: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
        let (size, samples) = ([17, 17], rounded(land([17, 17], 0.0, 255.0)));
        let (grey, rgb) =
            (bytes_of(&samples, |it| [it as u8]), bytes_of(&samples, |it| [it as u8; 3]));
        let header = "xllcenter 10\nyllcenter 60\ncellsize 0.001\nNODATA_value -1";
        let text = asc(header, "100.25 200.25 300.25\n400.25 -1 600.25").into_bytes();
        let geo = Page::new([3, 2], Stored::F32, &SIX)
            .placed([10.0, 60.0], [0.01, 0.01])
            .geo_keys(&[(1024, 2), (1025, 2), (4096, 5703)])
            .nodata("-1")
            .band_items(&[("scale", "2")]);
        let tiled = Page {
            tile: Some([16, 16]),
            compression: Compression::Lzw,
            has_predictor: true,
            ..Page::new(size, Stored::I16, &samples)
        };
        let planes = Page { is_planar: true, ..Page::new([3, 2], Stored::U8, &[7.0; 18]) };
        let mask = Page::new([3, 2], Stored::Bit, &[1.0; 6]).short(Tag::NewSubfileType, 4);
        let palette = Page::new([3, 2], Stored::Bit, &[1.0; 6])
            .short(Tag::PhotometricInterpretation, 3)
            .with(Tag::ColorMap, Value::Shorts([0, 65535].repeat(3)));
        let channels = ["R", "G", "B"].map(|name| (name, FlatSamples::F32(SIX.into())));
        vec![
            ("a.asc", text.clone()),
            ("a.asc.gz", gzipped(&text)),
            ("N59E010.hgt", hgt(&samples)),
            ("a.zip", zipped(&[("N59E010.hgt", &hgt(&samples))])),
            ("a.raw", hgt(&samples)),
            ("a.r32", bytes_of(&samples, f32::to_le_bytes)),
            ("geo.tif", geo.file()),
            ("tiled.tif", Flavour { big_endian: true, big_tiff: true }.file(&[tiled])),
            (
                "planes.tif",
                Flavour::default().file(&[mask, planes.short(Tag::PhotometricInterpretation, 2)]),
            ),
            ("palette.tif", palette.file()),
            ("a.exr", exr_file([3, 2], exr::prelude::Encoding::UNCOMPRESSED, channels.into())),
            ("a.png", picture(Png, [17, 17], Rgb8, &rgb)),
            ("a.tga", picture(Tga, [17, 17], L8, &grey)),
            ("a.bmp", picture(Bmp, [17, 17], L8, &grey)),
            ("a.jpg", picture(Jpeg, [17, 17], L8, &grey)),
            ("a.webp", picture(WebP, [17, 17], Rgb8, &rgb)),
            ("a.pgm", [b"P5 17 17 255\n", &grey[..]].concat()),
            ("text.pgm", b"P2 3 2 999\n100 200 300\n400 500 600\n".into()),
        ]
    });
    &SPECIMENS
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        3 => any::<u8>().prop_map(Damage::Set),
        4 => select(WORDS).prop_map(Damage::Overwrite),
        1 => select(WORDS).prop_map(Damage::Insert),
        1 => (1..9_usize).prop_map(Damage::Remove),
    ]
}

fn damaged(mut file: Vec<u8>, damages: Vec<(Index, Damage)>) -> Vec<u8> {
    for (position, damage) in damages {
        let start = position.index(file.len());
        let (removed, inserted) = match &damage {
            Damage::Set(byte) => (1, std::slice::from_ref(byte)),
            Damage::Overwrite(word) => (word.len(), *word),
            Damage::Insert(word) => (0, *word),
            Damage::Remove(count) => (*count, &[][..]),
        };
        file.splice(start..file.len().min(start + removed), inserted.iter().copied());
    }
    file
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damaged_files_never_panic(
        specimen in 0..specimens().len(),
        damages in prop::collection::vec((any::<Index>(), damage()), 1..4),
        encoding in prop::option::weighted(0.2, select(&[Terrarium, Luma, I16Be])),
    ) {
        let (name, file) = specimens()[specimen].clone();
        let file = damaged(file, damages);
        if let Ok(loaded) = try_load(name, &file, &LoadOptions { encoding, ..LoadOptions::default() }) {
            let (map, stats) = (&loaded.map, loaded.map.stats());
            prop_assert_eq!(map.samples().len(), map.width() * map.height());
            prop_assert!(stats.mean.is_finite() && stats.min <= stats.max);
            if let Units::Metres { cell } = map.units() {
                prop_assert!(cell.iter().all(|&metres| metres > 0.0 && metres.is_finite()));
            }
        }
    }

    #[test]
    fn damaged_prj_files_never_panic(
        specimen in select(crate::prj::SPECIMENS),
        damages in prop::collection::vec((any::<Index>(), damage()), 1..4),
    ) {
        let loaded = crate::prj::try_load_with(damaged(specimen.into(), damages));
        if let Ok(Units::Metres { cell }) = loaded.map(|loaded| loaded.map.units()) {
            prop_assert!(cell.iter().all(|&metres| metres > 0.0 && metres.is_finite()));
        }
    }
}
