//! The colours that `lod` puts on coarse triangles, and how it keeps them. No OpenGL.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use strum::VariantArray;
use vertexlab::camera::{Bounds, Camera, Preset};
use vertexlab::heightmap::{Heightmap, Units, generate};
use vertexlab::lod::{Hierarchy, Page, PageCache, Selection};
use vertexlab::terrain::{Light, Painter, Shading, Surface};

/// The pages of a top view that is `pixels` square.
fn pages(surface: &Surface, pixels: u32) -> (Arc<Hierarchy>, Vec<Page>) {
    let (hierarchy, bounds) = (Arc::new(Hierarchy::build(surface.map())), Bounds::from(surface));
    let view = Camera::new(Preset::Top, &bounds, [pixels; 2]).view(&bounds, [pixels; 2]);
    let mut selection = Selection::new(Arc::clone(&hierarchy));
    selection.select(surface, &view, 1.0);
    (hierarchy, selection.pages().to_vec())
}

/// The texel of each sample that has one on a page.
fn texels(page: Page, hierarchy: &Hierarchy, painter: &Painter) -> Vec<([usize; 2], [u8; 4])> {
    let (map, [x, z, ..]) = (hierarchy.map(), page.texture_transform(painter.surface()));
    let [west, north] = painter.surface().ground_plan(0, 0);
    let sample = |first: f32, texel: usize| first as usize + texel * page.texel_cells() as usize;
    let at =
        |index| [sample(x - west, index % Page::TEXELS), sample(z - north, index / Page::TEXELS)];
    let located = page
        .paint(hierarchy, painter)
        .into_iter()
        .enumerate()
        .map(|(index, texel)| (at(index), texel));
    located.filter(|&([column, row], _)| column < map.width() && row < map.height()).collect()
}

#[test]
fn a_finest_page_has_the_colours_of_the_full_mesh_in_every_shading() {
    let surface = Surface::new(Arc::new(generate(300).unwrap()), None);
    let (hierarchy, pages) = pages(&surface, 600);
    for &shading in Shading::VARIANTS {
        let painter = Painter::new(surface.clone(), shading, Light::default());
        let all: Vec<_> =
            pages.iter().flat_map(|&page| texels(page, &hierarchy, &painter)).collect();
        assert_eq!(all.len(), 301 * 301, "neighbours repeat one row or column");
        assert!(all.iter().all(|&([column, row], texel)| texel == painter.colour(column, row)));
    }
}

#[test]
fn texels_are_the_nearest_power_of_two_to_a_pixel() {
    let surface = Surface::new(Arc::new(generate(1025).unwrap()), None);
    for (pixels, texel_cells, count) in [(360, 4, 1), (365, 2, 4), (720, 2, 4), (730, 1, 16)] {
        let found: Vec<_> =
            pages(&surface, pixels).1.iter().map(|page| page.texel_cells()).collect();
        assert_eq!(found, vec![texel_cells; count], "at {pixels} pixels");
    }
}

#[test]
fn a_one_cell_island_keeps_its_position_and_colour_on_a_coarse_page() {
    let is_land =
        |index: usize| [402, 403].contains(&(index % 2049)) && [803, 804].contains(&(index / 2049));
    let samples = (0..2049 * 1025).map(|index| if is_land(index) { 5.0 } else { f32::NAN });
    let map = Heightmap::new(2049, 1025, samples.collect(), Units::Arbitrary).unwrap();
    let painter = Painter::new(Surface::new(Arc::new(map), None), Shading::Flat, Light::default());
    let hierarchy = Hierarchy::build(painter.surface().map());
    let mut texels = texels(Page::root(&hierarchy), &hierarchy, &painter);
    texels.retain(|(_, texel)| *texel != [0; 4]);
    let grey = |halves| [128, 128, 128, halves];
    assert_eq!(
        texels,
        [
            ([400, 800], grey(3)),
            ([408, 800], grey(0)),
            ([400, 808], grey(0)),
            ([408, 808], grey(0))
        ]
    );
}

#[test]
fn a_frame_out_of_time_gets_the_nearest_coarser_page_and_a_later_one_the_real_page() {
    let (hierarchy, pages) = pages(&Surface::new(Arc::new(generate(600).unwrap()), None), 800);
    let (root, page) = (Page::root(&hierarchy), pages[0]);
    let mut cache = PageCache::new(root);
    let mut made = Vec::new();
    let mut frame = |allowance: Duration, wanted: Page| {
        cache.begin_frame(allowance);
        let make = |page| {
            made.push(page);
            Ok::<_, Infallible>(page)
        };
        let Ok((found, &value)) = cache.fetch(wanted, make);
        assert_eq!(found, value);
        found
    };
    assert_eq!(frame(Duration::ZERO, page), root);
    assert_eq!(frame(Duration::MAX, page.parent()), page.parent());
    assert_eq!(frame(Duration::ZERO, page), page.parent());
    assert_eq!(frame(Duration::from_nanos(1), page), page);
    assert_eq!(frame(Duration::ZERO, page), page);
    assert_eq!(made, [root, page.parent(), page]);
}
