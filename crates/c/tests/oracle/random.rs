//! Random sequences of calls. `ORACLE_SEEDS=100..200` plays others than the usual ones, and
//! `ORACLE_STEPS=3,17` only those steps of each.

use std::env;

use fastrand::Rng;

use crate::{arrays::point_at, rig::*, shapes::Corner, state::portable_state};

const STEPS: usize = 120;

struct Script<'a> {
    gl: &'a Player,
    random: Rng,
    /// The list being compiled. It calls only lists below it, so that none calls itself.
    compiling: Option<u32>,
}

#[test]
fn random_calls_give_the_drivers_pictures_answers_and_errors() {
    let seeds = env::var("ORACLE_SEEDS").unwrap_or_else(|_| "0..12".into());
    let only = env::var("ORACLE_STEPS").ok();
    let (first, end) = seeds.split_once("..").expect("a range such as 0..6");
    for seed in first.parse::<u64>().unwrap()..end.parse().unwrap() {
        compare(|gl| {
            gl.allow(24);
            gl.camera();
            gl.lamp();
            let mut script = Script { gl, random: Rng::with_seed(seed), compiling: None };
            for step in 1..=STEPS {
                // Each step has a seed of its own, so that a failure can be cut down to a few steps.
                script.random.seed(seed << 16 | step as u64);
                if only
                    .as_ref()
                    .is_none_or(|only| only.split(',').any(|kept| kept.parse() == Ok(step)))
                {
                    unsafe { script.step() };
                }
                gl.error(format_args!("seed {seed}, step {step}"));
                if step % 20 == 0 {
                    unsafe { script.look(&format!("seed {seed}, step {step}")) };
                }
            }
        });
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "every line is a call into OpenGL")]
impl Script<'_> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn within<const N: usize>(&mut self, low: f32, high: f32) -> [f32; N] {
        [(); N].map(|()| low + (high - low) * self.random.f32())
    }

    unsafe fn look(&mut self, label: &str) {
        let gl = self.gl;
        gl.any_picture(label, gl.pixels());
        for name in portable_state() {
            gl.answer(format_args!("{label}, {name:#06x}"), |out| gl.GetFloatv(name, out));
        }
        for name in [AMBIENT, DIFFUSE, SPECULAR, EMISSION] {
            gl.answer(format_args!("{label}, material {name:#x}"), |out| {
                gl.GetMaterialfv(FRONT, name, out)
            });
        }
        gl.camera();
    }

    unsafe fn step(&mut self) {
        let gl = self.gl;
        match self.random.u8(..20) {
            0..=4 => self.draw(),
            5 if self.compiling.is_none() => self.second_pass(),
            6 | 7 if self.compiling.is_none() => {
                let name = self.random.u32(2..6);
                // Mesa reorders what it executes as it compiles, so the oracle calls the list instead.
                let executes = self.random.u8(..3) == 0;
                let is_ours = gl.legacy.is_some();
                gl.NewList(name, if executes && is_ours { COMPILE_AND_EXECUTE } else { COMPILE });
                self.compiling = Some(name);
                (0..self.random.u8(1..8)).for_each(|_| self.step());
                self.compiling = None;
                gl.EndList();
                if executes && !is_ours {
                    gl.CallList(name);
                }
            }
            8..=10 => gl.CallList(self.random.u32(1..self.compiling.unwrap_or(6))),
            11 => gl.pushed(|| {
                let ([x, y, z], [degrees]) = (self.within(-0.4, 0.4), self.within(0.0, 360.0));
                gl.Translatef(x, y, z);
                gl.Rotatef(degrees, y, z, x);
                gl.Scalef(1.0 + x, 1.0 + y, 1.0);
                (0..3).for_each(|_| self.step());
            }),
            // Mesa restores neither current values nor lighting reliably.
            12 => {
                gl.PushAttrib(self.random.u32(..) & !(CURRENT_BIT | LIGHTING_BIT));
                self.change_fragments();
                self.draw();
                gl.PopAttrib();
            }
            13..=15 => self.change_fragments(),
            _ => self.change_vertices(),
        }
    }

    unsafe fn change_vertices(&mut self) {
        let gl = self.gl;
        let colour: [f32; 4] = self.within(0.0, 1.0);
        match self.random.u8(..11) {
            0..=2 => {
                let capabilities = [LIGHTING, LIGHT1, COLOR_MATERIAL, NORMALIZE, CLIP_PLANE0];
                gl.set(self.pick(&capabilities), self.random.bool());
            }
            3 => gl.Color4fv(colour.as_ptr()),
            4 => gl.Normal3fv(colour.as_ptr()),
            5 | 6 => {
                let name = self.pick(&[AMBIENT, DIFFUSE, SPECULAR, EMISSION, AMBIENT_AND_DIFFUSE]);
                gl.Materialfv(self.pick(&[FRONT, BACK, FRONT_AND_BACK]), name, colour.as_ptr());
                gl.Materialf(FRONT_AND_BACK, SHININESS, 1.0 + 20.0 * colour[0]);
            }
            7 => gl.Lightfv(LIGHT1, self.pick(&[DIFFUSE, SPECULAR, POSITION]), colour.as_ptr()),
            8 => gl.ShadeModel(self.pick(&[FLAT, SMOOTH, FOG])),
            9 => gl.LightModeli(
                self.pick(&[LIGHT_MODEL_TWO_SIDE, LIGHT_MODEL_LOCAL_VIEWER]),
                self.random.i32(0..2),
            ),
            _ => gl.ClipPlane(CLIP_PLANE0, colour.map(f64::from).as_ptr()),
        }
    }

    unsafe fn change_fragments(&mut self) {
        let gl = self.gl;
        match self.random.u8(..7) {
            0..=2 => {
                let capabilities = [TEXTURE_2D, BLEND, CULL_FACE, DEPTH_TEST, ALPHA_TEST, 0x77];
                gl.set(self.pick(&capabilities), self.random.bool());
            }
            3 => {
                gl.BindTexture(TEXTURE_2D, self.random.u32(..3));
                if self.random.bool() {
                    gl.texture(self.pick(&[RGB, RGBA, LUMINANCE, ALPHA]), self.random.usize(..9));
                    gl.filter(TEXTURE_2D, LINEAR);
                }
            }
            4 => gl.TexEnvi(
                TEXTURE_ENV,
                TEXTURE_ENV_MODE,
                self.pick(&[MODULATE, REPLACE, BLEND, ADD]) as i32,
            ),
            5 => {
                gl.BlendFunc(self.pick(&[ONE, SRC_ALPHA]), self.pick(&[ZERO, ONE_MINUS_SRC_ALPHA]))
            }
            _ => gl.AlphaFunc(GREATER, 0.1 + 0.5 * self.random.f32()),
        }
    }

    fn corners(&mut self) -> Vec<Corner> {
        let corner = |_| Corner {
            tex_coord: self.within(0.0, 1.0),
            colour: self.within(0.0, 1.0),
            normal: self.within(-0.7, 0.7),
            position: self.within(-0.8, 0.8),
        };
        (0..6).map(corner).collect()
    }

    unsafe fn draw(&mut self) {
        let (gl, corners) = (self.gl, self.corners());
        // How a quad or a polygon is cut up is the driver's choice, which shows in random ones.
        let mode = self.pick(&[TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN, TRIANGLES, POINTS]);
        if self.random.bool() {
            return self.draw_arrays(mode, &corners);
        }
        let attribute = |which, corner: &Corner| match which {
            0 => gl.Color4fv(corner.colour.as_ptr()),
            1 => gl.Normal3fv(corner.normal.as_ptr()),
            2 => gl.TexCoord2fv(corner.tex_coord.as_ptr()),
            _ => {}
        };
        // In a list, Mesa mishandles an attribute that only some of a block's vertices have, and may
        // forget the value that the block leaves.
        let for_all = self.compiling.map(|_| self.random.u8(..5));
        gl.block(mode, || {
            for corner in &corners {
                attribute(for_all.unwrap_or_else(|| self.random.u8(..5)), corner);
                gl.Vertex3fv(corner.position.as_ptr());
            }
        });
        if let Some(which) = for_all {
            attribute(which, &corners[0]);
        }
    }

    unsafe fn draw_arrays(&mut self, mode: u32, corners: &[Corner]) {
        let gl = self.gl;
        point_at(gl, corners.as_ptr());
        gl.DisableClientState(self.pick(&[
            COLOR_ARRAY,
            NORMAL_ARRAY,
            TEXTURE_COORD_ARRAY,
            INDEX_ARRAY,
        ]));
        // After a compiled draw call, Mesa's lists stop setting the current values.
        match if self.compiling.is_some() { 2 } else { self.random.u8(..3) } {
            0 => gl.DrawArrays(mode, 0, 6),
            1 => gl.DrawElements(mode, 6, UNSIGNED_BYTE, [0_u8, 1, 2, 3, 4, 5].as_ptr().cast()),
            _ => gl.block(mode, || (0..6).for_each(|index| gl.ArrayElement(index))),
        }
        // Arrays leave these undefined.
        gl.Color4fv(corners[0].colour.as_ptr());
        gl.Normal3fv(corners[0].normal.as_ptr());
        gl.TexCoord2fv(corners[0].tex_coord.as_ptr());
    }

    /// Triangles from a list, then from arrays where the depths are equal.
    unsafe fn second_pass(&mut self) {
        let (gl, corners) = (self.gl, self.corners());
        gl.list(20, || gl.block(TRIANGLES, || corners.iter().for_each(|corner| gl.corner(corner))));
        gl.PushAttrib(DEPTH_BUFFER_BIT | ENABLE_BIT);
        gl.Enable(DEPTH_TEST);
        gl.Disable(CLIP_PLANE0);
        gl.CallList(20);
        gl.DepthFunc(EQUAL);
        gl.set(LIGHTING, self.random.bool());
        let recoloured: Vec<_> = corners
            .iter()
            .map(|&corner| Corner { colour: self.within(0.0, 1.0), ..corner })
            .collect();
        self.draw_arrays(TRIANGLES, &recoloured);
        gl.PopAttrib();
    }
}
