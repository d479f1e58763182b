//! Writes the files in `assets/` from the project's own generators. Run it from the repository's root.

use image::{GrayImage, Rgb, RgbImage, codecs::tga::TgaEncoder};
use vertexlab::{heightmap, scene::fire::make};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let heights: Vec<u8> =
        heightmap::generate(64)?.samples().iter().map(|height| height.round() as u8).collect();
    let terrain = GrayImage::from_raw(64, 64, heights).ok_or("the terrain is 64 × 64")?;
    terrain.write_with_encoder(
        TgaEncoder::new(std::fs::File::create("assets/HeightMap.tga")?).disable_rle(),
    )?;

    let gradient = make::gradient();
    RgbImage::from_fn(gradient.len() as u32, 8, |x, _| Rgb(gradient[x as usize]))
        .save("assets/flame.bmp")?;

    let noise = GrayImage::from_raw(make::NOISE_SIDE, make::NOISE_SIDE, make::noise());
    Ok(noise.ok_or("the noise is square")?.save("assets/noise.png")?)
}
