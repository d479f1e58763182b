//! The ways of submitting vertices. Each is one short file in `modes/`, written as a lesson.

mod buffers;
mod geometry;
mod inputs;
mod modes;
mod options;
mod per_index;

use std::time::{Duration, Instant};

pub(crate) use inputs::{COLOUR_SHADERS, Inputs};
pub use modes::Mode;
pub use options::{DEFAULT_MEMORY_BUDGET, Options, Upload};

use crate::{
    camera::View,
    gl::{Error, Gl},
    mesh::{IndexWidth, MeshSizes},
    scene::{Scene, Terrain},
};
use geometry::Geometry;

/// Sends one frame's vertices to the driver. The program, uniforms and state are already set.
pub trait Submit {
    /// Draws, and leaves no binding or switch changed that another mode depends on.
    fn draw(&mut self, frame: &Frame) -> Result<(), Error>;

    /// The error that the last frame kept to, in pixels; `None` if every triangle is drawn.
    fn pixel_error(&self) -> Option<f32> {
        None
    }
}

/// What changes from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The viewpoint.
    pub view: View,
    /// The frame's number, which picks the shape of [moving](Options::moving) geometry.
    pub number: usize,
    /// Whether a mode may leave work for later frames.
    pub pace: Pace,
}

/// Whether a frame must be complete, or must be prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The picture is final, however long that takes.
    Complete,
    /// More frames follow, and none may stall.
    Interactive,
}

type Prepared = Result<Box<dyn Submit>, Error>;

/// Everything that defines a mode.
struct Definition {
    name: &'static str,
    summary: &'static str,
    source: Source,
}

/// What a mode draws from.
enum Source {
    /// The scene's whole mesh, with the scene's shaders, to the same picture as any other.
    Mesh {
        inputs: Inputs,
        /// Whether the driver reads an index array each frame.
        indexed: bool,
        /// Whether the vertices live in a VBO.
        buffered: bool,
        /// The most memory that it takes, beyond the mesh itself.
        bytes: fn(&MeshSizes) -> usize,
        prepare: fn(&Gl, &Geometry) -> Prepared,
    },
    /// The terrain's heights, with its own shaders, to within an error.
    Heights { prepare: fn(&Gl, &Terrain, &Options) -> Prepared },
}

/// A mode that is ready to draw one scene.
pub struct DrawPath {
    /// The mode.
    pub mode: Mode,
    /// What it does each frame.
    pub submit: Box<dyn Submit>,
    /// How long it took to get ready, not counting the scene's mesh.
    pub setup: Duration,
}

impl Mode {
    /// Its name on the command line and in reports.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// One sentence on how it works.
    pub fn summary(self) -> &'static str {
        self.definition().summary
    }

    /// Whether it draws every triangle. One that does not is checked by its error bound.
    pub fn is_exact(self) -> bool {
        matches!(self.definition().source, Source::Mesh { .. })
    }

    /// Whether the width of the indices matters to the driver.
    pub fn is_indexed(self) -> bool {
        matches!(self.definition().source, Source::Mesh { indexed: true, .. })
    }

    /// Whether its vertices live in a VBO, so that [`Upload`] matters.
    pub fn is_buffered(self) -> bool {
        matches!(self.definition().source, Source::Mesh { buffered: true, .. })
    }

    /// How its vertices reach the scene's shaders; `None` if it brings its own.
    pub(crate) fn inputs(self) -> Option<Inputs> {
        match self.definition().source {
            Source::Mesh { inputs, .. } => Some(inputs),
            Source::Heights { .. } => None,
        }
    }

    /// An estimate of the bytes that it takes for a scene, beyond the scene's own mesh.
    pub fn memory(self, scene: &Scene, options: &Options) -> usize {
        let Source::Mesh { bytes, .. } = self.definition().source else { return 0 };
        let sizes = options.applied_to(scene.sizes());
        let copies = if options.moving { 2 * geometry::POSES } else { 1 };
        let converted = options.moving || sizes != scene.sizes();
        copies * (bytes(&sizes) + if converted { sizes.indexed_bytes() } else { 0 })
    }

    /// Fails with [`Error::Unsupported`] and the reason if it cannot draw this scene here.
    pub fn check(self, gl: &Gl, scene: &Scene, options: &Options) -> Result<(), Error> {
        let refuse = |reason: String| Err(Error::Unsupported(reason));
        if !self.is_exact() {
            return match scene.as_terrain() {
                None => refuse("draws only heightmaps".into()),
                Some(_) if options.moving => refuse("draws only geometry that stands still".into()),
                Some(_) => Ok(()),
            };
        }
        if self.inputs() == Some(Inputs::Legacy) {
            gl.legacy()?;
        }
        geometry::check_width(options.index_width, IndexWidth::fitting(scene.sizes().vertices))?;
        let needed = scene.sizes().indexed_bytes() + self.memory(scene, options);
        if needed > options.memory_budget {
            let [needed, budget] =
                [needed, options.memory_budget].map(|bytes| bytes.div_ceil(1 << 20));
            return refuse(format!(
                "needs {needed} MiB, and the memory budget has {budget} (--memory-budget)"
            ));
        }
        Ok(())
    }

    /// Gets ready to draw a scene. Fails as [`Self::check`] does, or if the driver refuses.
    pub fn prepare(self, gl: &Gl, scene: &Scene, options: &Options) -> Result<DrawPath, Error> {
        self.check(gl, scene, options)?;
        let timed = |prepare: &dyn Fn() -> Prepared| {
            let start = Instant::now();
            // A refused allocation also leaves its code behind, which no later check should find.
            let submit = prepare().inspect_err(|_| _ = gl.check())?;
            gl.finish();
            Ok(DrawPath { mode: self, submit, setup: start.elapsed() })
        };
        match self.definition().source {
            Source::Mesh { prepare, .. } => {
                let geometry = Geometry::new(scene, options);
                timed(&|| prepare(gl, &geometry))
            }
            Source::Heights { prepare } => {
                let terrain = scene.as_terrain().expect("checked above");
                timed(&|| prepare(gl, terrain, options))
            }
        }
    }
}

impl std::fmt::Display for Mode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.name())
    }
}
