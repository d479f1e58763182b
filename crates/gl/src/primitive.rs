use std::ops::Range;

/// The ten primitives of `glBegin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    /// `GL_POINTS`
    Points,
    /// `GL_LINES`
    Lines,
    /// `GL_LINE_STRIP`
    LineStrip,
    /// `GL_LINE_LOOP`
    LineLoop,
    /// `GL_TRIANGLES`
    Triangles,
    /// `GL_TRIANGLE_STRIP`
    TriangleStrip,
    /// `GL_TRIANGLE_FAN`
    TriangleFan,
    /// `GL_QUADS`
    Quads,
    /// `GL_QUAD_STRIP`
    QuadStrip,
    /// `GL_POLYGON`, which must be convex.
    Polygon,
}

impl Primitive {
    /// All ten.
    pub const ALL: [Self; 10] = [
        Self::Points,
        Self::Lines,
        Self::LineStrip,
        Self::LineLoop,
        Self::Triangles,
        Self::TriangleStrip,
        Self::TriangleFan,
        Self::Quads,
        Self::QuadStrip,
        Self::Polygon,
    ];

    /// The list that this primitive breaks down into: points, lines or triangles.
    #[inline]
    pub fn list(self) -> Self {
        match self {
            Self::Points => Self::Points,
            Self::Lines | Self::LineStrip | Self::LineLoop => Self::Lines,
            _ => Self::Triangles,
        }
    }

    /// Whether a core profile still has it.
    pub fn is_core(self) -> bool {
        !matches!(self, Self::Quads | Self::QuadStrip | Self::Polygon)
    }

    /// How many of `count` vertices belong to complete primitives. OpenGL drops the rest.
    #[inline]
    pub fn complete(self, count: usize) -> usize {
        let at_least = |least: usize| if count < least { 0 } else { count };
        match self {
            Self::Points => count,
            Self::Lines => count - count % 2,
            Self::Triangles => count - count % 3,
            Self::Quads => count - count % 4,
            Self::LineStrip | Self::LineLoop => at_least(2),
            Self::TriangleStrip | Self::TriangleFan | Self::Polygon => at_least(3),
            Self::QuadStrip => at_least(4) & !1,
        }
    }

    /// Appends the vertices in `range` to `out` as a [list](Self::list), each mapped by `index`.
    ///
    /// Winding is kept, and every line and triangle ends on the vertex that flat shading would
    /// have taken its colour from.
    #[inline(always)]
    pub fn assemble<I: Copy>(
        self,
        range: Range<usize>,
        out: &mut Vec<I>,
        index: impl Fn(usize) -> I,
    ) {
        let (first, count) = (range.start, self.complete(range.len()));
        if count == 0 {
            return;
        }
        let at = |offset: usize| index(first + offset);
        match self {
            Self::Points | Self::Lines | Self::Triangles => out.extend((0..count).map(at)),
            Self::LineStrip => push_each(out, 1..count, at, |i| [i - 1, i]),
            Self::LineLoop => push_each(out, 0..count, at, |i| [i, (i + 1) % count]),
            Self::TriangleStrip => {
                push_each(out, 2..count, at, |i| [i - 2 + i % 2, i - 1 - i % 2, i])
            }
            Self::TriangleFan => push_each(out, 2..count, at, |i| [0, i - 1, i]),
            Self::Polygon => push_each(out, 2..count, at, |i| [i - 1, i, 0]),
            Self::Quads => {
                push_each(out, 0..count / 4, at, |q| [0, 1, 3, 1, 2, 3].map(|i| 4 * q + i))
            }
            Self::QuadStrip => {
                push_each(out, 0..count / 2 - 1, at, |q| [0, 1, 3, 2, 0, 3].map(|i| 2 * q + i))
            }
        }
    }
}

#[inline(always)]
fn push_each<I: Copy, const N: usize>(
    out: &mut Vec<I>,
    pieces: Range<usize>,
    index: impl Fn(usize) -> I,
    offsets: impl Fn(usize) -> [usize; N],
) {
    for piece in pieces {
        out.extend_from_slice(&offsets(piece).map(&index));
    }
}
