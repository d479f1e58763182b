//! The legacy context's Rust API, against values worked out from the specification. The C library's
//! tests compare every feature with the driver's own.

mod batching;
mod geometry;
mod host;
mod lists;
mod pixels;
mod shading;
mod survey;

use std::sync::{Arc, Mutex};

use vertexlab_port::{
    Primitive,
    legacy::{Context, MatrixMode, Unsupported},
};

use crate::rig::{Picture, Rig, TARGETS};

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];

pub struct Canvas {
    pub context: Context,
    pub reports: Arc<Mutex<Vec<Unsupported>>>,
    pub rig: Rig,
}

impl Canvas {
    /// One frame, which must set no error.
    #[track_caller]
    pub fn draw(&mut self, draw: impl FnOnce(&mut Context)) -> Picture {
        let picture = self.rig.picture(|| draw(&mut self.context.frame()));
        assert_eq!(self.context.get_error(), None, "{:?}", self.reports.lock().unwrap());
        picture
    }
}

/// Runs `test` on core and on ES, with one unit to a pixel.
pub fn on_each_target(size: [u32; 2], mut test: impl FnMut(&mut Canvas)) {
    for profile in TARGETS {
        println!("on {profile}");
        let (rig, reports) = (Rig::new(profile, size), Arc::new(Mutex::new(Vec::new())));
        let (mut context, made) = (Context::new(rig.gl()).unwrap(), reports.clone());
        context.set_reporter(move |feature| made.lock().unwrap().push(feature));
        context.matrix_mode(MatrixMode::Projection);
        context.ortho(0.0, size[0] as f32, 0.0, size[1] as f32, -100.0, 100.0);
        context.matrix_mode(MatrixMode::Modelview);
        test(&mut Canvas { context, reports, rig });
    }
}

pub fn block(gl: &mut Context, primitive: Primitive, positions: &[[f32; 2]]) {
    gl.begin(primitive);
    positions.iter().for_each(|&position| gl.vertex_2d(position));
    gl.end();
}

/// A counter-clockwise square at the origin, with texture coordinates from 0 to 1.
pub fn square(gl: &mut Context, side: f32) {
    gl.begin(Primitive::Quads);
    for [s, t] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
        gl.tex_coord([s, t]);
        gl.vertex_2d([side * s, side * t]);
    }
    gl.end();
}
