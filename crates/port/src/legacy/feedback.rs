//! What selection and feedback record: sections 5.2 and 5.3 of the specification.

use super::{ErrorCode, FeedbackType};
use crate::constants;

/// A vertex after lighting and clipping.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WindowVertex {
    /// Window x, y and z, and the clip w.
    pub(crate) position: [f32; 4],
    pub(crate) colour: [f32; 4],
    pub(crate) tex_coord: [f32; 4],
}

/// As many values as the program's buffer holds, and whether there were more.
#[derive(Clone, Debug, Default)]
struct Bounded<T> {
    values: Vec<T>,
    capacity: Option<usize>,
    has_overflowed: bool,
}

impl<T> Bounded<T> {
    fn start(&mut self) {
        self.values.clear();
        self.has_overflowed = false;
    }

    fn extend(&mut self, values: impl IntoIterator<Item = T>) {
        for value in values {
            if self.values.len() < self.capacity.unwrap_or(0) {
                self.values.push(value);
            } else {
                self.has_overflowed = true;
            }
        }
    }

    /// What `glRenderMode` returns.
    fn result(&self, count: usize) -> i32 {
        if self.has_overflowed { -1 } else { count as i32 }
    }
}

/// The name stack, and the hits under it.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    records: Bounded<u32>,
    hits: usize,
    names: Vec<u32>,
    /// The nearest and the farthest depth since the names last changed.
    depths: Option<[f32; 2]>,
}

impl Selection {
    /// `GL_MAX_NAME_STACK_DEPTH`
    pub const MAX_DEPTH: usize = 64;

    /// The size that `glSelectBuffer` gave, if it has been called.
    pub fn capacity(&self) -> Option<usize> {
        self.records.capacity
    }

    /// How many names are on the stack.
    pub fn depth(&self) -> usize {
        self.names.len()
    }

    /// The hit records, laid out as `glSelectBuffer` promises.
    pub fn records(&self) -> &[u32] {
        &self.records.values
    }

    pub(crate) fn set_capacity(&mut self, capacity: usize) {
        self.records.capacity = Some(capacity);
    }

    pub(crate) fn start(&mut self) {
        self.records.start();
        self.hits = 0;
        self.depths = None;
    }

    pub(crate) fn hit(&mut self, z: f32) {
        let [nearest, farthest] = self.depths.unwrap_or([z; 2]);
        self.depths = Some([nearest.min(z), farthest.max(z)]);
    }

    pub(crate) fn init_names(&mut self) {
        self.record_hit();
        self.names.clear();
    }

    pub(crate) fn load_name(&mut self, name: u32) -> Result<(), ErrorCode> {
        self.pop_name().map_err(|_| ErrorCode::InvalidOperation)?;
        self.push_name(name)
    }

    pub(crate) fn push_name(&mut self, name: u32) -> Result<(), ErrorCode> {
        if self.names.len() == Self::MAX_DEPTH {
            return Err(ErrorCode::StackOverflow);
        }
        self.record_hit();
        self.names.push(name);
        Ok(())
    }

    pub(crate) fn pop_name(&mut self) -> Result<(), ErrorCode> {
        if self.names.is_empty() {
            return Err(ErrorCode::StackUnderflow);
        }
        self.record_hit();
        self.names.pop();
        Ok(())
    }

    /// The number of hits, or -1 if they did not fit.
    pub(crate) fn finish(&mut self) -> i32 {
        self.init_names();
        self.records.result(self.hits)
    }

    fn record_hit(&mut self) {
        let Some(depths) = self.depths.take() else { return };
        self.records.extend([self.names.len() as u32]);
        self.records.extend(depths.map(|z| (f64::from(z) * f64::from(u32::MAX)).round() as u32));
        self.records.extend(self.names.iter().copied());
        self.hits += 1;
    }
}

/// What a feedback record is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(crate) enum Token {
    Point = constants::POINT_TOKEN,
    Line = constants::LINE_TOKEN,
    LineReset = constants::LINE_RESET_TOKEN,
    Polygon = constants::POLYGON_TOKEN,
    Bitmap = constants::BITMAP_TOKEN,
    DrawPixel = constants::DRAW_PIXEL_TOKEN,
    CopyPixel = constants::COPY_PIXEL_TOKEN,
}

/// The primitives that would have been drawn.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    values: Bounded<f32>,
    kind: FeedbackType,
}

impl Feedback {
    /// The size that `glFeedbackBuffer` gave, if it has been called.
    pub fn capacity(&self) -> Option<usize> {
        self.values.capacity
    }

    /// What is told of each vertex.
    pub fn kind(&self) -> FeedbackType {
        self.kind
    }

    /// The records, laid out as `glFeedbackBuffer` promises.
    pub fn values(&self) -> &[f32] {
        &self.values.values
    }

    pub(crate) fn set_buffer(&mut self, capacity: usize, kind: FeedbackType) {
        self.values.capacity = Some(capacity);
        self.kind = kind;
    }

    pub(crate) fn start(&mut self) {
        self.values.start();
    }

    pub(crate) fn record(&mut self, token: Token, vertices: &[WindowVertex]) {
        self.values.extend([token as u32 as f32]);
        self.values.extend((token == Token::Polygon).then_some(vertices.len() as f32));
        let [position, colour, tex_coord] = match self.kind {
            FeedbackType::Xy => [2, 0, 0],
            FeedbackType::Xyz => [3, 0, 0],
            FeedbackType::XyzColour => [3, 4, 0],
            FeedbackType::XyzColourTexture => [3, 4, 4],
            FeedbackType::XyzwColourTexture => [4, 4, 4],
        };
        for vertex in vertices {
            self.values.extend(vertex.position.into_iter().take(position));
            self.values.extend(vertex.colour.into_iter().take(colour));
            self.values.extend(vertex.tex_coord.into_iter().take(tex_coord));
        }
    }

    pub(crate) fn pass_through(&mut self, marker: f32) {
        self.values.extend([constants::PASS_THROUGH_TOKEN as f32, marker]);
    }

    /// The number of values, or -1 if they did not fit.
    pub(crate) fn finish(&mut self) -> i32 {
        self.values.result(self.values().len())
    }
}
