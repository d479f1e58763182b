//! TIFFs whose samples are indices into a table of colours.

use rayon::prelude::*;
use tiff::tags::Tag;

use super::directory::Directory;
use crate::heightmap::pixels::{BAND, Pixels};
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::Number;
use crate::heightmap::samples::Samples;
use crate::heightmap::{Encoding, Fault};

/// Replaces each index by the height of its colour.
pub fn look_up(
    image: &mut Directory,
    format: &str,
    mut samples: Samples,
    nodata: Option<f32>,
    encoding: Option<Encoding>,
) -> Result<Raster, Fault> {
    let table = image.tags.get_tag_u16_vec(Tag::ColorMap)?;
    let entries = table.len() / 3;
    // Entries should span 16 bits, but some writers store bytes.
    let shift = if table.iter().any(|&level| level > 255) { 8 } else { 0 };
    let colour = |index| [0, 1, 2].map(|it| f32::from(table[it * entries + index] >> shift));
    let colours: Vec<_> = (0..entries).map(colour).collect();

    let pixels = Pixels::new(Number::U8.native(), 3, encoding)?;
    samples.par_chunks_mut(BAND).try_for_each(|heights| {
        let look_up = |&index: &f32| match index.is_nan() || Some(index) == nodata {
            true => Some([f32::NAN; 3]),
            false => colours.get(index as usize).copied(),
        };
        let values: Option<Vec<_>> = heights.iter().map(look_up).collect();
        let values = values.ok_or_else(|| Fault::damaged("a pixel is not in the palette"))?;
        pixels.combine(values.as_flattened(), heights);
        Ok::<_, Fault>(())
    })?;
    pixels.finish(&format!("{format} with a palette"), image.size, samples)
}
