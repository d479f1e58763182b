use std::ops::Range;

/// The ten primitives of `glBegin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(crate) fn assemble<I>(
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
            Self::LineStrip => out.extend((1..count).flat_map(|i| [i - 1, i].map(at))),
            Self::LineLoop => out.extend((0..count).flat_map(|i| [i, (i + 1) % count].map(at))),
            Self::TriangleStrip => {
                out.extend((2..count).flat_map(|i| [i - 2 + i % 2, i - 1 - i % 2, i].map(at)));
            }
            Self::TriangleFan => out.extend((2..count).flat_map(|i| [0, i - 1, i].map(at))),
            Self::Polygon => out.extend((2..count).flat_map(|i| [i - 1, i, 0].map(at))),
            Self::Quads => {
                out.extend((0..count / 4).flat_map(|q| [0, 1, 3, 1, 2, 3].map(|i| at(4 * q + i))));
            }
            Self::QuadStrip => {
                out.extend(
                    (0..count / 2 - 1).flat_map(|q| [0, 1, 3, 2, 0, 3].map(|i| at(2 * q + i))),
                );
            }
        }
    }
}
