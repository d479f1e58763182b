//! Times `vertexlab info` against `gdalinfo -stats` on one map in each main format.
//!
//! Run `cargo bench --bench readers`, with GDAL's programs on the path. Words after `--` pick the
//! files whose names contain them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use image::ExtendedColorType::L8;
use vertexlab::heightmap::generate;

const SIDE: usize = 4097;
const HIGHEST_METRES: f32 = 3000.0;
const RUNS: usize = 7;

/// Each file, and the options with which `gdal_translate` writes it from the float map.
const FILES: [(&str, &str); 16] = [
    ("grey16.png", "-ot UInt16 -scale 0 3000 0 65535"),
    ("grey8.png", "-ot Byte -scale"),
    ("rgb8.png", "-ot Byte -scale -b 1 -b 1 -b 1"),
    ("grey8.jpg", "-ot Byte -scale"),
    ("grey8.bmp", "-ot Byte -scale"),
    ("grey16.pgm", "-of PNM -ot UInt16 -scale 0 3000 0 65535"),
    ("int16.tif", "-ot Int16"),
    ("int16-lzw.tif", "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2"),
    ("voids.tif", "-ot UInt16 -scale 500 3000 0 2500 -a_nodata 0"),
    ("float.tif", ""),
    ("float-deflate-tiled.tif", "-co COMPRESS=DEFLATE -co PREDICTOR=3 -co TILED=YES"),
    ("N44W072.hgt", "-of SRTMHGT -ot Int16 -outsize 3601 3601"),
    ("integers.asc", "-of AAIGrid -ot Int16"),
    ("decimals.asc", "-of AAIGrid -co DECIMAL_PRECISION=2"),
    ("grey16.r16", "-of ENVI -ot UInt16 -scale 0 3000 0 65535 -co SUFFIX=ADD"),
    ("float.r32", "-of ENVI -co SUFFIX=ADD"),
];
const ZIPPED_TILE: &str = "N44W072.hgt.zip";
const TGA: &str = "grey8.tga";

fn main() -> Result<()> {
    let (flags, filters): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|it| it.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    write_sources(folder)?;

    println!("| File | `info`, ms | `gdalinfo -stats`, ms | Ratio |\n|---|---:|---:|---:|");
    for name in FILES.map(|file| file.0).into_iter().chain([ZIPPED_TILE, TGA]) {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter)) {
            write(folder, name)?;
            let [ours, theirs] = median_milliseconds(folder, name)?;
            println!("| {name} | {ours:.0} | {theirs:.0} | {:.1} |", theirs / ours);
        }
    }
    Ok(())
}

/// The generated terrain as floats that GDAL can read, and as the TGA that it cannot write.
fn write_sources(folder: &Path) -> Result<()> {
    let map = generate(SIDE)?;
    let metres = map.samples().iter().map(|level| level / 255.0 * HIGHEST_METRES);
    fs::write(folder.join("source.bil"), metres.flat_map(f32::to_le_bytes).collect::<Vec<_>>())?;
    // A little more than a degree, so that at 3601 samples it is exactly an SRTM tile.
    let (margin, cell) = (0.5 / 3600.0, (3601.0 / 3600.0) / SIDE as f64);
    let (west, north) = (-72.0 - margin + cell / 2.0, 45.0 + margin - cell / 2.0);
    let header = format!(
        "NCOLS {SIDE}\nNROWS {SIDE}\nNBITS 32\nPIXELTYPE FLOAT\nBYTEORDER I\n\
         ULXMAP {west}\nULYMAP {north}\nXDIM {cell}\nYDIM {cell}\n"
    );
    fs::write(folder.join("source.hdr"), header)?;
    let levels: Vec<_> = map.samples().iter().map(|&level| level as u8).collect();
    Ok(image::save_buffer(folder.join(TGA), &levels, SIDE as u32, SIDE as u32, L8)?)
}

fn write(folder: &Path, name: &str) -> Result<()> {
    if let Some(tile) = name.strip_suffix(".zip") {
        write(folder, tile)?;
        let mut archive = zip::ZipWriter::new(fs::File::create(folder.join(name))?);
        archive.start_file(tile, zip::write::SimpleFileOptions::default())?;
        archive.write_all(&fs::read(folder.join(tile))?)?;
        archive.finish()?;
    } else if let Some((_, options)) = FILES.iter().find(|file| file.0 == name) {
        let fixed = ["-a_srs", "EPSG:4326", "source.bil", name];
        run(folder, "gdal_translate", options.split_whitespace().chain(fixed))?;
    }
    Ok(())
}

/// The two programs take turns, so that a busy moment slows both.
fn median_milliseconds(folder: &Path, name: &str) -> Result<[f64; 2]> {
    let commands = [(env!("CARGO_BIN_EXE_vertexlab"), "info"), ("gdalinfo", "-stats")];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for ((program, argument), times) in commands.into_iter().zip(&mut times) {
            let start = Instant::now();
            run(folder, program, [argument, name])?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable_by(RUNS / 2, f64::total_cmp).1))
}

fn run<'a>(folder: &Path, program: &str, args: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut command = Command::new(program);
    // Otherwise GDAL saves its statistics beside the file, and never computes them again.
    command.args(args).current_dir(folder).env("GDAL_PAM_ENABLED", "NO").stdout(Stdio::null());
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
