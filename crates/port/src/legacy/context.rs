use std::ops::{Deref, DerefMut};

use vertexlab_gl::{Device, Error, Gl, Limits};

use super::{
    ErrorCode, Shared, Statistics, Unsupported, accumulation, list::Compiler, machine::Machine,
    state::State,
};

/// An OpenGL 1.5 context, drawn through a core profile or ES.
///
/// Methods are named after OpenGL's calls, and fail as those do: they change nothing, and set the
/// error that [`get_error`](Self::get_error) returns.
pub struct Context {
    pub(super) machine: Machine,
    /// Between `glNewList` and `glEndList`.
    pub(super) compiler: Option<Box<Compiler>>,
}

/// What the framebuffer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framebuffer {
    /// Red, green, blue and alpha.
    pub colour_bits: [u32; 4],
    /// 0 with no depth buffer.
    pub depth_bits: u32,
    /// 0 with no stencil buffer.
    pub stencil_bits: u32,
    /// For each channel. The context keeps this buffer itself.
    pub accum_bits: u32,
    /// 0 with no multisampling.
    pub samples: u32,
    /// Whether it has a back buffer.
    pub is_double_buffered: bool,
}

impl Context {
    /// A context in OpenGL's initial state. It draws to whatever framebuffer is bound, and starts
    /// with the driver's viewport.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        let device = Device::new(gl);
        let shared = Shared::in_group(device.group().clone());
        Self::sharing(device, &shared)
    }

    /// A context that shares display lists, textures and buffers with others. `device` must be in
    /// [`Shared::group`].
    pub fn sharing(device: Device, shared: &Shared) -> Result<Self, Error> {
        if device.group() != shared.group() {
            return Err(Error::Unsupported("the context is in another share group".into()));
        }
        Ok(Self { machine: Machine::new(device, shared.clone())?, compiler: None })
    }

    /// For a context that was made with no window: call this once it is current on one, and it
    /// takes its first viewport, scissor box and buffers from there. Later calls do nothing.
    pub fn adopt_first_window(&mut self) {
        if self.machine.window_size == [0; 2] && self.machine.block.is_none() {
            self.machine.read_window();
        }
    }

    /// Lends the context for a stretch of legacy drawing, and [hands over](Self::hand_over) when
    /// the loan ends. Make your own OpenGL calls only while there is no frame.
    pub fn frame(&mut self) -> Frame<'_> {
        Frame(self)
    }

    /// Draws what is queued, and puts the driver's switches and functions back to their defaults
    /// for your own OpenGL calls. The legacy state is kept, and the next draw takes the driver back.
    pub fn hand_over(&mut self) {
        self.submit();
        self.machine.backend.hand_over(&self.machine.state);
    }

    /// Draws what is queued, as must be done before buffers are swapped. The driver's state must
    /// stay as this leaves it.
    pub fn submit(&mut self) {
        if self.machine.block.is_none() {
            self.machine.end_frame();
        }
    }

    /// `glFlush`
    pub fn flush(&mut self) {
        self.at_once(|machine| {
            machine.end_frame();
            machine.backend.device.gl().flush();
            Ok(())
        });
    }

    /// `glFinish`
    pub fn finish(&mut self) {
        self.at_once(|machine| {
            machine.end_frame();
            machine.backend.device.gl().finish();
            Ok(())
        });
    }

    /// `glGetError`: the first error since this was last asked.
    #[inline]
    pub fn get_error(&mut self) -> Option<ErrorCode> {
        self.at_once(|machine| Ok(machine.error.take()))?
    }

    /// Sets OpenGL's error, even while a list is being compiled.
    pub fn raise_now(&mut self, error: ErrorCode) {
        self.machine.raise(error);
    }

    /// Whether `glBegin` has been executed, and `glEnd` not yet.
    #[inline]
    pub fn is_inside_block(&self) -> bool {
        self.machine.block.is_some()
    }

    /// The state, in place of `glGet`. Reading it costs no draw.
    #[inline]
    pub fn state(&self) -> &State {
        &self.machine.state
    }

    /// What the driver can do.
    pub fn limits(&self) -> &Limits {
        &self.machine.backend.limits
    }

    /// Asks the driver about the framebuffer that is bound.
    pub fn framebuffer(&self) -> Framebuffer {
        let info = self.machine.backend.device.framebuffer_info();
        Framebuffer {
            colour_bits: info.colour_bits,
            depth_bits: info.depth_bits,
            stencil_bits: info.stencil_bits,
            accum_bits: accumulation::BITS,
            samples: info.samples,
            is_double_buffered: info.is_double_buffered,
        }
    }

    /// What has been drawn so far, and how well it was batched.
    pub fn statistics(&self) -> &Statistics {
        &self.machine.statistics
    }

    /// Chooses who is told, once for each, of the features that are used and cannot be given. By
    /// default a line goes to standard error.
    pub fn set_reporter(&mut self, reporter: impl FnMut(Unsupported) + Send + 'static) {
        self.machine.reports.reporter = Box::new(reporter);
    }

    /// Makes a call that no display list holds, and that no block may.
    #[inline]
    pub(super) fn at_once<T>(
        &mut self,
        call: impl FnOnce(&mut Machine) -> Result<T, ErrorCode>,
    ) -> Option<T> {
        let machine = &mut self.machine;
        let outcome = machine.between_blocks().and_then(|()| call(machine));
        outcome.map_err(|error| machine.raise(error)).ok()
    }
}

/// A [`Context`] on loan from [`Context::frame`].
pub struct Frame<'a>(&'a mut Context);

impl Deref for Frame<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.0
    }
}

impl DerefMut for Frame<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Context {
        self.0
    }
}

impl Drop for Frame<'_> {
    fn drop(&mut self) {
        self.0.hand_over();
    }
}
