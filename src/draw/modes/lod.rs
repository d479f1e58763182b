//! Level of detail: no way of submitting a triangle is as fast as leaving it out.
//!
//! Each frame picks the triangles that this view needs (see `src/lod`) and streams them. A coarse
//! triangle keeps the shading of all those that it replaces, from a small texture called a page:
//!
//! ```c
//! for (each page in sight, nearest first) {
//!     glBindTexture(GL_TEXTURE_2D, page);   // painted and uploaded when it is first needed
//!     glDrawElementsBaseVertex(GL_TRIANGLES, textured, GL_UNSIGNED_SHORT, offset, first);
//!     glUseProgram(vertex_colours);         // close up: the full mesh's own triangles
//!     glDrawElementsBaseVertex(GL_TRIANGLES, coloured, GL_UNSIGNED_SHORT, offset, first);
//!     if (enough has been sent) glFlush();  // the driver draws while more is being sent
//! }
//! ```

use std::time::{Duration, Instant};

use crate::{
    draw::{Definition, Frame, Inputs, ObjectUniforms, Options, Pace, Prepared, Source, Submit},
    gl::{Error, Filter, Gl, Program, StreamArray, Tile, Uniform},
    lod::{Governor, Page, PageCache, Selection},
    mesh::{IndexSlice, Layout, PackedVertex, Primitive, VertexBytes},
    scene::Terrain,
    terrain::Painter,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "lod",
    summary: "Only the triangles that this view needs are drawn, to within a small error of the full terrain.",
    source: Source::Heights { prepare },
};

/// What a frame of the window may spend on new pages. Coarser ones stand in for the rest.
const PAINTING_TIME: Duration = Duration::from_millis(8);
/// Fewer, and a software renderer's threads spend their time waiting for each other.
const TRIANGLES_PER_FLUSH: usize = 12_000;

struct Lod {
    gl: Gl,
    painter: Painter,
    selection: Selection,
    governor: Governor,
    pages: PageCache<Tile>,
    /// Blending texels is free on a GPU, and a quarter of a software renderer's frame.
    small_texels: Filter,
    page_colours: Program,
    vertex_colours: Program,
    stream: StreamArray,
}

fn prepare(gl: &Gl, terrain: &Terrain, options: &Options) -> Prepared {
    let voids = if terrain.map().stats().voids > 0 { "#define VOIDS" } else { "" };
    let [vertex, fragment] =
        [include_str!("../../../shaders/lod.vert"), include_str!("../../../shaders/lod.frag")]
            .map(|source| format!("#define TEXELS {}.0\n{voids}\n{source}", Page::TEXELS));
    let [basic_vertex, basic_fragment] = crate::draw::COLOUR_SHADERS;
    Ok(Box::new(Lod {
        gl: gl.clone(),
        painter: terrain.painter().clone(),
        selection: Selection::new(terrain.hierarchy().clone()),
        governor: Governor::new(options.pixel_error),
        pages: PageCache::new(Page::root(terrain.hierarchy())),
        small_texels: if gl.driver().is_software() { Filter::Nearest } else { Filter::Linear },
        page_colours: Inputs::PLAIN.program(gl, &vertex, &fragment)?,
        vertex_colours: Inputs::PLAIN.program(gl, basic_vertex, basic_fragment)?,
        stream: StreamArray::new(gl, Layout::of::<PackedVertex>()?)?,
    }))
}

impl Submit for Lod {
    fn pixel_error(&self) -> Option<f32> {
        Some(self.governor.pixel_error())
    }

    fn draw(&mut self, frame: &Frame, _: &mut ObjectUniforms) -> Result<(), Error> {
        let Self { gl, painter, selection, governor, pages, stream, .. } = self;
        let surface = painter.surface();
        match frame.pace {
            Pace::Complete => {
                governor.select_fully(selection, surface, &frame.view);
                pages.begin_frame(Duration::MAX);
            }
            Pace::Interactive => {
                governor.select(selection, surface, &frame.view, Instant::now());
                pages.begin_frame(PAINTING_TIME);
            }
        }

        let view_projection = ("view_projection", Uniform::Matrix(&frame.view.view_projection));
        let mut unflushed = 0;
        selection.for_each_submesh(painter, |wanted, submesh| {
            let vertices =
                VertexBytes::of::<PackedVertex>(bytemuck::cast_slice(&submesh.vertices))?;
            let mut draw = |triangles: &[[u16; 3]]| {
                unflushed += triangles.len();
                stream.draw(
                    Primitive::Triangles,
                    vertices,
                    Some(IndexSlice::U16(triangles.as_flattened())),
                )
            };
            if !submesh.textured.is_empty() {
                let upload =
                    |page: Page| Tile::new(gl, &page.paint(selection.hierarchy(), painter));
                let (page, tile) = pages.fetch(wanted, upload)?;
                let may_be_magnified = page != wanted || page.texel_cells() == 1;
                tile.bind(if may_be_magnified { Filter::Linear } else { self.small_texels });
                self.page_colours.bind(&[
                    view_projection,
                    ("placement", Uniform::Vec4(page.texture_transform(surface))),
                ]);
                draw(&submesh.textured)?;
            }
            if !submesh.coloured.is_empty() {
                self.vertex_colours.bind(&[view_projection]);
                draw(&submesh.coloured)?;
            }
            if unflushed >= TRIANGLES_PER_FLUSH {
                gl.flush();
                unflushed = 0;
            }
            Ok(())
        })
    }
}
