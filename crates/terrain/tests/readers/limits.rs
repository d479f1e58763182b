//! Files that are too large, too small, or cut short.

use image::ExtendedColorType::L8;
use image::ImageFormat::{Bmp, Jpeg};
use tiff::tags::Tag;
use vertexlab_terrain::heightmap::{Fault, LoadOptions, Progress, load};

use crate::fixtures::*;
use crate::fuzz::specimens;
use crate::tiff_writer::{Page, Stored};

const LIMIT: &str = "the limit is 16385 × 16385";

fn replaced(mut file: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = file.windows(old.len()).position(|it| it == old) {
        file[at..at + new.len()].copy_from_slice(new);
    }
    file
}

#[test]
fn a_header_past_the_limit_is_enough_to_refuse() {
    let side = 16386_u16;
    let grey = |format| picture(format, [77, 77], L8, &[0; 77 * 77]);
    let tiff = Page { tile: Some([16; 2]), ..Page::new([2, 2], Stored::U8, &[0.0; 4]) }
        .short(Tag::ImageWidth, side)
        .short(Tag::ImageLength, side)
        .short(Tag::TileWidth, 32768)
        .short(Tag::TileLength, 32768);
    let flat = exr::prelude::FlatSamples::F32(vec![0.0; 77 * 77]);
    let exr = exr_file([77, 77], exr::prelude::Encoding::SMALL_LOSSLESS, vec![("Y", flat)]);
    let exr = replaced(exr, b"chunkCount", b"otherCount");
    let corner = |last: u32| [last.to_le_bytes(); 2].concat();
    for (name, file) in [
        ("a.png", png_of_scanlines([side.into(); 2], 16, false, &[])),
        ("a.tga", tga(11, [side; 2], 8, 0, &[])),
        ("a.bmp", replaced(grey(Bmp), &corner(77), &corner(side.into()))),
        ("a.jpg", replaced(grey(Jpeg), &[0, 77, 0, 77], &[side.to_be_bytes(); 2].concat())),
        ("a.pgm", "P5 16386 16386 255\n".into()),
        ("b.pgm", "P2 16386 16386 255\n".into()),
        ("a.tif", tiff.file()),
        ("a.exr", replaced(exr, &corner(76), &corner(side.into()))),
        ("a.asc", "ncols 2 nrows 1e18 1".into()),
    ] {
        assert_refused(name, &file, LIMIT);
        assert_refused("a.zip", zipped(&[(name, &file)]), LIMIT);
    }
}

#[test]
fn a_compressed_map_is_refused_before_it_is_unpacked() {
    let mut file = gzipped(&vec![0; 1 << 20]);
    file.truncate(file.len() / 2);
    // Only the stated length and the start of the data are there to be read.
    file.extend((2 * 20_000 * 20_000_u32).to_le_bytes());
    assert_refused("N00E000.hgt.gz", file, LIMIT);
}

/// Only Unix file systems leave the file sparse without being asked.
#[test]
#[cfg(unix)]
fn a_sparse_file_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [("a.raw", 1), ("a.r16", 2), ("a.r32", 4), ("N00E000.hgt", 2)] {
        let path = folder.path().join(name);
        std::fs::File::create(&path).unwrap().set_len(bytes * 16386 * 16386).unwrap();
        let error = load(&path, &LoadOptions::default(), &Progress::default()).unwrap_err();
        assert!(
            matches!(
                error.fault,
                Fault::Grid(vertexlab_terrain::heightmap::GridError::TooLarge(16386, 16386))
            ),
            "{error}"
        );
    }
}

#[test]
fn a_long_thin_map_is_within_the_limit() {
    assert_eq!(
        map("a.png", png_of_scanlines([99_999, 2], 8, false, &[0; 200_000])).width(),
        99_999
    );
}

#[test]
fn a_side_has_a_limit_of_its_own() {
    for size in [[134_000_000, 2], [2, 1_000_001]] {
        assert_refused("a.png", png_of_scanlines(size, 8, false, &[]), "up to 1000000 a side");
    }
}

#[test]
fn one_row_is_refused() {
    assert_refused("a.png", png_of_scanlines([3, 1], 8, false, &[0; 4]), "at least 2 × 2");
    assert_refused("a.asc", "ncols 3 nrows 1 1 2 3", "at least 2 × 2");
    assert_refused("a.tif", Page::new([1, 3], Stored::U8, &[0.0; 3]).file(), "at least 2 × 2");
}

#[test]
fn empty_and_truncated_files_say_so() {
    for (name, file) in specimens() {
        assert_refused(name, [], "empty");
        for kept in [file.len() / 2, file.len() * 4 / 5] {
            assert_refused(name, &file[..kept], "truncated");
        }
    }
}

#[test]
fn a_folder_or_a_missing_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let fault =
        |path: &_| load(path, &LoadOptions::default(), &Progress::default()).unwrap_err().fault;
    assert!(matches!(fault(folder.path()), Fault::NotAFile));
    assert!(matches!(fault(&folder.path().join("none.png")), Fault::Io(_)));
}

#[test]
fn progress_ends_at_one() {
    let folder = tempfile::tempdir().unwrap();
    for (name, file) in specimens() {
        let (path, progress) = (folder.path().join(name), Progress::default());
        std::fs::write(&path, file).unwrap();
        assert_eq!(progress.fraction(), None);
        load(&path, &LoadOptions::default(), &progress).unwrap();
        assert_eq!(progress.fraction(), Some(1.0));
    }
}
