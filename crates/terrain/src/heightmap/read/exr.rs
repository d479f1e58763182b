//! OpenEXR: the full-size level of one channel, or of red, green and blue.

use exr::block::UncompressedBlock;
use exr::block::reader::ChunksReader;
use exr::meta::attribute::SampleType;
use exr::meta::header::Header;
use exr::prelude::{Error, Vec2};

use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::{Raster, zeroed_samples};
use crate::heightmap::sample_type::Number;
use crate::heightmap::source::Source;
use crate::heightmap::{Encoding, Fault, LoadOptions, Progress, Remedy};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    match decode(source, options.encoding, progress) {
        // Engines save a one-channel float texture as red, with green and blue at zero.
        Err(Fault::Remediable(_, Remedy::GiveColourEncoding(Encoding::Red))) => {
            decode(source, Some(Encoding::Red), progress)
        }
        other => other,
    }
}

fn decode(
    source: &Source,
    encoding: Option<Encoding>,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let reader = exr::block::read(source.buffered(), false).map_err(fault)?;
    let meta = reader.meta_data().clone();
    let (layer, channels) = choose(&meta.headers)?;
    let header = &meta.headers[layer];
    let size = [header.layer_size.width(), header.layer_size.height()];
    let mut samples = zeroed_samples(size)?;
    let first = &header.channels.list[channels[0]];
    let pixels = Pixels::new(number(first.sample_type).native(), channels.len(), encoding)?;

    progress.start(samples.len() as u64);
    let chunks = reader
        .filter_chunks(false, |_, _, block| block.layer == layer && block.level == Vec2(0, 0))
        .map_err(fault)?;
    let mut filled = 0;
    let decoded = chunks.decompress_parallel(false, |_, block| {
        let area = block.index.pixel_size.area();
        filled += area;
        progress.advance(area);
        let copied = (block.index.layer == layer)
            .then(|| copy(&block, header, &channels, &pixels, &mut samples));
        copied.flatten().ok_or(Error::Invalid("a block lies outside the image".into()))
    });
    decoded.map_err(fault)?;
    if filled != samples.len() {
        return Err(Fault::Truncated);
    }
    let mut raster = pixels.finish("EXR", size, samples)?;
    if channels.len() == 1 {
        raster.note(format!("channel {}", first.name));
    }
    Ok(raster)
}

/// A block holds each row as one line per channel. `None` if it does not fit the image.
fn copy(
    block: &UncompressedBlock,
    header: &Header,
    channels: &[usize],
    pixels: &Pixels,
    samples: &mut [f32],
) -> Option<()> {
    let (left, width) = (block.index.pixel_position.x(), block.index.pixel_size.width());
    let (mut plane, mut interleaved) = (vec![0.0; width], vec![0.0; width * channels.len()]);
    let mut planes_in_row = 0;
    for line in block.lines(&header.channels) {
        let channel = line.location.channel;
        let Some(slot) = channels.iter().position(|&chosen| chosen == channel) else { continue };
        let row = samples.chunks_mut(header.layer_size.width()).nth(line.location.position.y())?;
        let heights = row.get_mut(left..left + width)?;
        let stored = number(header.channels.list[channel].sample_type).native();
        if channels.len() == 1 {
            stored.convert(line.value, heights);
            continue;
        }
        stored.convert(line.value, &mut plane);
        for (pixel, &value) in interleaved.chunks_exact_mut(channels.len()).zip(&plane) {
            pixel[slot] = value;
        }
        planes_in_row = (planes_in_row + 1) % channels.len();
        if planes_in_row == 0 {
            pixels.combine(&interleaved, heights);
        }
    }
    Some(())
}

/// The first part that has heights, and the indices of its channels that hold them.
fn choose(headers: &[Header]) -> Result<(usize, Vec<usize>), Fault> {
    let names = |header: &Header| -> Vec<String> {
        header.channels.list.iter().map(|channel| channel.name.to_string()).collect()
    };
    let mut parts = headers.iter().enumerate();
    parts.find_map(|(part, header)| Some((part, height_channels(&names(header))?))).ok_or_else(|| {
        let names: Vec<_> = headers.iter().flat_map(names).take(8).collect();
        Fault::Ambiguous(format!(
            "none of the channels {} is plainly the height; save it alone, or name it Y or height",
            names.join(", ")
        ))
    })
}

/// Renderers prefix channels with a layer, as in `ViewLayer.Combined.R`.
fn height_channels(names: &[String]) -> Option<Vec<usize>> {
    let names: Vec<_> = names.iter().map(|name| name.to_lowercase()).collect();
    let split = |index: usize| names[index].rsplit_once('.').unwrap_or(("", &names[index]));
    let all = || 0..names.len();
    let find = |layer, channel| all().find(|&index| split(index) == (layer, channel));
    let colour = |layer| ["r", "g", "b"].into_iter().map(|channel| find(layer, channel)).collect();
    let named = |channel| all().find(|&index| split(index).1 == channel).map(|index| vec![index]);
    let not_alpha: Vec<_> = all().filter(|&it| names.len() == 1 || split(it).1 != "a").collect();
    named("height")
        .or_else(|| colour(""))
        .or_else(|| all().find_map(|index| colour(split(index).0)))
        .or_else(|| (not_alpha.len() == 1).then_some(not_alpha))
        .or_else(|| find("", "y").filter(|_| find("", "x").is_none()).map(|index| vec![index]))
}

fn number(stored: SampleType) -> Number {
    match stored {
        SampleType::F16 => Number::F16,
        SampleType::F32 => Number::F32,
        SampleType::U32 => Number::U32,
    }
}

fn fault(error: Error) -> Fault {
    match error {
        Error::Io(error) => error.into(),
        Error::NotSupported(feature) => Fault::unsupported(format!("EXR with {feature}")),
        other => Fault::damaged(other),
    }
}
