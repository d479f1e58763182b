//! The ways of submitting vertices. Each is one short file in `modes/`, written as a lesson.

mod definition;
mod geometry;
mod inputs;
mod keyframes;
mod modes;
mod object;
mod options;
mod refill;

use std::time::{Duration, Instant};

pub use definition::Topology;
use definition::{Definition, Path, Prepared, Source};
use geometry::Group;
pub(crate) use inputs::{COLOUR_SHADERS, Inputs, ObjectInput, VertexInput};
pub use modes::Mode;
pub use object::ObjectUniforms;
pub use options::{DEFAULT_MEMORY_BUDGET, Options, Order, Upload};

use crate::{
    camera::View,
    gl::{Error, Gl, Profile},
    mesh::IndexWidth,
    scene::Scene,
};

/// Sends one frame's vertices to the driver. The program and state are already set, and the
/// uniforms but for each object's own.
pub trait Submit {
    /// Draws, and leaves no binding or switch changed that another mode depends on.
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error>;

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
        matches!(self.definition().source, Source::Meshes { .. })
    }

    /// Whether the driver reads an index array each frame, so that its width and order matter.
    pub fn is_indexed(self) -> bool {
        self.path().is_some_and(|path| path != Path::FixedFunction)
            && !matches!(self.topology(), Topology::Repeated | Topology::Strips)
    }

    /// Whether its vertices live in a VBO, so that [`Upload`] matters.
    pub fn is_buffered(self) -> bool {
        matches!(self.path(), Some(Path::Buffers | Path::MergedBuffers | Path::Instances))
    }

    /// How its vertices make up its faces.
    pub fn topology(self) -> Topology {
        match self.definition().source {
            Source::Meshes { topology, .. } => topology,
            Source::Heights { .. } => Topology::Indexed,
        }
    }

    /// Whether it hands the driver quads as `GL_QUADS`, and leaves their diagonals to it.
    pub fn draws_quads(self, gl: &Gl) -> bool {
        matches!(self.path(), Some(Path::FixedFunction | Path::ClientArrays))
            && gl.driver().profile == Profile::Compat
    }

    fn path(self) -> Option<Path> {
        match self.definition().source {
            Source::Meshes { path, .. } => Some(path),
            Source::Heights { .. } => None,
        }
    }

    /// How it feeds the scene's shaders; `None` if it brings its own.
    pub(crate) fn inputs(self, scene: &Scene) -> Option<Inputs> {
        let objects = if scene.is_plain() { ObjectInput::Plain } else { ObjectInput::Uniforms };
        Some(match self.path()? {
            Path::FixedFunction | Path::ClientArrays => Inputs(VertexInput::FixedFunction, objects),
            Path::Recorder | Path::Buffers | Path::MergedBuffers => {
                Inputs(VertexInput::Generic, objects)
            }
            Path::Instances => Inputs(VertexInput::Generic, ObjectInput::Attributes),
        })
    }

    /// An estimate of the bytes that it takes for a scene, beyond the scene's own meshes.
    pub fn memory(self, scene: &Scene, options: &Options) -> usize {
        let Source::Meshes { bytes, path, .. } = self.definition().source else { return 0 };
        let own = if path == Path::MergedBuffers { scene.sizes() } else { scene.stored_sizes() };
        let sizes = options.applied_to(own);
        let copies = if options.moving { 2 * keyframes::KEYFRAMES } else { 1 };
        let converted = options.moving || options.order != Order::File || sizes != own;
        copies * (bytes(&sizes) + if converted { sizes.indexed_bytes() } else { 0 })
            + 2 * scene.objects().len() * size_of::<object::Instance>()
    }

    /// Fails with [`Error::Unsupported`] and the reason if it cannot draw this scene here.
    pub fn check(self, gl: &Gl, scene: &Scene, options: &Options) -> Result<(), Error> {
        let refuse = |reason: String| Err(Error::Unsupported(reason));
        let Source::Meshes { requires, .. } = self.definition().source else {
            return match scene.as_terrain() {
                None => refuse("draws only heightmaps".into()),
                Some(_) if options.moving => refuse("draws only geometry that stands still".into()),
                Some(_) => Ok(()),
            };
        };
        requires(gl)?;
        geometry::check_width(
            options.index_width,
            IndexWidth::fitting(scene.stored_sizes().vertices),
        )?;
        let needed = scene.stored_sizes().indexed_bytes() + self.memory(scene, options);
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
            Source::Meshes { prepare, .. } => {
                let groups = Group::all(scene, options);
                timed(&|| prepare(gl, groups.clone()))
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
