//! What the tests draw. The odd numbers keep edges and texel boundaries off the pixels' centres.

use std::f32::consts::{PI, TAU};

use crate::rig::*;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Corner {
    pub tex_coord: [f32; 2],
    pub colour: [f32; 4],
    pub normal: [f32; 3],
    pub position: [f32; 3],
}

/// The triangles of a ball of radius 0.8, counter-clockwise from outside.
pub fn ball() -> Vec<Corner> {
    let corner = |[i, j]: [u8; 2]| {
        let [s, t] = [f32::from(i) / 10.0, f32::from(j) / 6.0];
        let (longitude, ring) = (s * TAU + 0.2, (t * PI).sin());
        let normal = [ring * longitude.sin(), -(t * PI).cos(), ring * longitude.cos()];
        let colour = [s, t, 0.6, 1.0 - 0.5 * t];
        Corner { tex_coord: [s, t], colour, normal, position: normal.map(|value| value * 0.8) }
    };
    let cells = (0..10).flat_map(|i| (0..6).map(move |j| (i, j)));
    let corners = |(i, j)| [[i, j], [i + 1, j], [i + 1, j + 1], [i, j], [i + 1, j + 1], [i, j + 1]];
    cells.flat_map(corners).map(corner).collect()
}

/// `count` bytes that are the same each time.
pub fn noise(count: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(count as u64);
    (0..count).map(|_| random.u8(..)).collect()
}

impl Player {
    /// A perspective view of the origin from 3 away, with the depth test on.
    pub fn camera(&self) {
        unsafe {
            self.MatrixMode(PROJECTION);
            self.LoadIdentity();
            self.Frustum(-0.35, 0.35, -0.35, 0.35, 1.0, 6.0);
            self.MatrixMode(MODELVIEW);
            self.LoadIdentity();
            self.Translatef(0.013, 0.021, -3.0);
            self.Rotatef(23.0, 1.0, 0.3, 0.1);
            self.Enable(DEPTH_TEST);
        }
    }

    /// Coordinates in pixels.
    pub fn window(&self) {
        unsafe {
            self.MatrixMode(PROJECTION);
            self.LoadIdentity();
            self.Ortho(0.0, 64.0, 0.0, 64.0, -1.0, 1.0);
            self.MatrixMode(MODELVIEW);
            self.LoadIdentity();
        }
    }

    pub fn corner(&self, corner: &Corner) {
        unsafe {
            self.TexCoord2fv(corner.tex_coord.as_ptr());
            self.Color4fv(corner.colour.as_ptr());
            self.Normal3fv(corner.normal.as_ptr());
            self.Vertex3fv(corner.position.as_ptr());
        }
    }

    pub fn block(&self, mode: u32, vertices: impl FnOnce()) {
        unsafe { self.Begin(mode) };
        vertices();
        unsafe { self.End() };
    }

    pub fn ball(&self) {
        self.block(TRIANGLES, || ball().iter().for_each(|corner| self.corner(corner)));
    }

    /// The ball with normals only, so that it takes the current colour.
    pub fn plain_ball(&self) {
        self.block(TRIANGLES, || {
            for corner in ball() {
                unsafe {
                    self.Normal3fv(corner.normal.as_ptr());
                    self.Vertex3fv(corner.position.as_ptr());
                }
            }
        });
    }

    /// A square with a colour at each corner, and texture coordinates that run past 0 and 1 on every unit.
    pub fn card(&self) {
        self.block(TRIANGLE_STRIP, || {
            for [x, y] in [[-0.9, -0.9], [0.9, -0.9], [-0.9, 0.9], [0.9, 0.9_f32]] {
                unsafe {
                    self.Color4f(0.6 + 0.4 * x, 0.6 + 0.4 * y, 0.5, 0.6 + 0.3 * x);
                    for unit in 0..4 {
                        let [s, t] =
                            [x, y].map(|value| 0.503 + value * (0.913 - 0.117 * unit as f32));
                        self.MultiTexCoord3f(TEXTURE0 + unit, s, t, 0.47 + 0.31 * x + 0.13 * y);
                    }
                    self.Vertex2f(x, y);
                }
            }
        });
    }

    /// Gives the bound 2D texture a 4 × 4 image with no filtering, and enables it.
    pub fn texture(&self, internal: u32, seed: usize) {
        unsafe {
            let texels = noise(64 + seed);
            self.TexImage2D(
                TEXTURE_2D,
                0,
                internal as i32,
                4,
                4,
                0,
                RGBA,
                UNSIGNED_BYTE,
                texels.as_ptr().cast(),
            );
        }
        self.filter(TEXTURE_2D, NEAREST);
        self.set(TEXTURE_2D, true);
    }

    pub fn filter(&self, target: u32, filter: u32) {
        for name in [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER] {
            unsafe { self.TexParameteri(target, name, filter as i32) };
        }
    }

    /// Lighting with one light from the upper right.
    pub fn lamp(&self) {
        unsafe { self.Lightfv(LIGHT0, POSITION, [1.0, 1.5, 2.0, 0.0].as_ptr()) };
        self.set(LIGHTING, true);
        self.set(LIGHT0, true);
    }

    pub fn list(&self, name: u32, commands: impl FnOnce()) {
        unsafe { self.NewList(name, COMPILE) };
        commands();
        unsafe { self.EndList() };
    }

    pub fn pushed(&self, commands: impl FnOnce()) {
        unsafe { self.PushMatrix() };
        commands();
        unsafe { self.PopMatrix() };
    }
}
