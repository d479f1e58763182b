/// How the eye's space is flattened onto the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// A pinhole.
    Perspective {
        /// The focal length in pixels: one world unit, seen square on at depth `d` along the
        /// line of sight, covers `focal_pixels / d` pixels.
        focal_pixels: f32,
    },
    /// Parallel rays.
    Orthographic {
        /// Pixels that one world unit covers at any depth.
        pixels_per_unit: f32,
    },
}

/// One frame's viewpoint. Matrices are column-major, as OpenGL takes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// World to clip space.
    pub view_projection: [[f32; 4]; 4],
    /// World to eye space.
    pub view: [[f32; 4]; 4],
    /// The eye, in world space.
    pub eye: [f32; 3],
    /// The projection.
    pub lens: Lens,
    /// Width and height of the picture in pixels.
    pub size: [u32; 2],
}

impl View {
    /// The eye's right, up and backward, in world space.
    pub fn axes(&self) -> [[f32; 3]; 3] {
        [0, 1, 2].map(|row| [0, 1, 2].map(|column| self.view[column][row]))
    }
}
