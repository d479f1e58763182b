//! What executes commands. Each command's method is beside the state that it concerns.

use vertexlab_gl::{Device, Error};

use super::{
    ErrorCode, Feedback, Selection, Shared, Statistics, Unsupported,
    accumulation::AccumulationBuffer,
    arrays::Retained,
    block::Block,
    image::Scratch,
    list::{Callables, List},
    occlusion::Queries,
    render::{Backend, Prepared, Queue},
    stage::Corner,
    state::State,
    survey::Surveyor,
    texture::OwnTextures,
    unsupported::Reports,
    vertex::Attribute,
};

pub(super) type Outcome = Result<(), ErrorCode>;

#[inline]
pub(super) fn require(condition: bool, otherwise: ErrorCode) -> Outcome {
    if condition { Ok(()) } else { Err(otherwise) }
}

bitflags::bitflags! {
    /// What must be worked out again from the state before the next draw.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Stale: u8 {
        /// The matrices and the material.
        const OBJECT = 1;
        /// Which shader draws.
        const KEY = 1 << 1;
        /// The shader's inputs that none of the others covers: fog, clip planes and so on.
        const ENVIRONMENT = 1 << 2;
        /// The driver's own state: depth test, blending and so on.
        const PIPELINE = 1 << 3;
        /// Which textures are sampled.
        const TEXTURES = 1 << 4;
        /// The lights that are enabled.
        const LIGHTS = 1 << 5;
        /// The texture units' matrices, planes and constants.
        const UNITS = 1 << 6;
    }
}

impl Stale {
    /// Sets `place`, and if that changes it, marks what `depends` on it.
    #[inline]
    pub fn change<T: PartialEq>(&mut self, place: &mut T, value: T, depends: Self) {
        if *place != value {
            *place = value;
            *self |= depends;
        }
    }
}

pub(super) struct Machine {
    pub state: State,
    /// As it was at first; 0 while there has been no window.
    pub window_size: [u32; 2],
    pub stale: Stale,
    pub error: Option<ErrorCode>,
    /// Between `glBegin` and `glEnd`.
    pub block: Option<Block>,
    /// While the queue has fewer vertices than this, the next needs only to be copied there.
    pub plain_limit: usize,
    /// Whether any material has had a specular colour.
    pub has_shone: bool,
    pub prepared: Prepared,
    pub queue: Queue,
    pub shared: Shared,
    pub callables: Callables,
    pub retained: Retained,
    /// The last list to be replaced or deleted: some programs compile theirs again in each frame.
    pub spare_list: List,
    pub own_textures: OwnTextures,
    pub queries: Queries,
    pub selection: Selection,
    pub feedback: Feedback,
    pub accumulation: AccumulationBuffer,
    pub corners: Vec<Corner>,
    pub scratch: Scratch,
    pub statistics: Statistics,
    pub surveyor: Option<Box<Surveyor>>,
    pub reports: Reports,
    /// Last, so that it deletes what the others drop.
    pub backend: Backend,
}

impl Machine {
    pub fn new(device: Device, shared: Shared) -> Result<Self, Error> {
        let (backend, mut state) = (Backend::new(device)?, State::default());
        state.point.size_max = backend.limits.point_size[1];
        let mut machine = Self {
            state,
            window_size: [0; 2],
            stale: Stale::all(),
            error: None,
            block: None,
            plain_limit: 0,
            has_shone: false,
            prepared: Prepared::default(),
            queue: Queue::new(),
            shared,
            callables: Callables::default(),
            retained: Retained::default(),
            spare_list: List::default(),
            own_textures: OwnTextures::default(),
            queries: Queries::default(),
            selection: Selection::default(),
            feedback: Feedback::default(),
            accumulation: AccumulationBuffer::default(),
            corners: Vec::new(),
            scratch: Scratch::default(),
            statistics: Statistics::default(),
            surveyor: None,
            reports: Reports::default(),
            backend,
        };
        machine.read_window();
        Ok(machine)
    }

    pub fn read_window(&mut self) {
        self.backend.read_window(&mut self.state);
        (self.window_size, self.stale) = (self.state.viewport.rectangle.size, Stale::all());
    }

    #[inline]
    pub fn anywhere(&self) -> Outcome {
        Ok(())
    }

    #[inline]
    pub fn between_blocks(&self) -> Outcome {
        require(self.block.is_none(), ErrorCode::InvalidOperation)
    }

    /// The first error stays until it is asked for.
    #[cold]
    pub fn raise(&mut self, error: ErrorCode) {
        self.error.get_or_insert(error);
    }

    #[inline]
    pub fn note(&mut self, outcome: Outcome) {
        if let Err(error) = outcome {
            self.raise(error);
        }
    }

    pub fn report(&mut self, feature: Unsupported) {
        self.reports.once(feature);
    }

    /// Reports that the driver failed, and gives the nearest of OpenGL's errors.
    #[cold]
    pub fn failed(&mut self, error: Error) -> ErrorCode {
        self.report(Unsupported::Driver(error));
        ErrorCode::OutOfMemory
    }

    #[inline(always)]
    pub fn set_current(&mut self, attribute: Attribute, x: f32, y: f32, z: f32, w: f32) {
        if attribute == Attribute::EdgeFlag && x == 0.0 {
            self.keep_edge_flags();
        }
        self.state.current.set(attribute, [x, y, z, w]);
    }
}
