//! One frame: the code that the window, the benchmark and `render` share.

mod fire;
mod programs;

use crate::{
    camera::{Camera, View},
    draw::{DrawPath, Frame, Mode, ObjectUniforms, Pace},
    gl::{Error, Framebuffer, Gl, RenderState, Trace, Uniform},
    scene::{
        Material, Scene,
        fire::{Campfire, FireTextures, Flame},
    },
};
use fire::FireMaterial;
use programs::Programs;

/// The colour behind every scene, unless another is asked for.
pub const BACKGROUND: [u8; 3] = [0x14, 0x18, 0x22];

/// Everything about one frame but its scene and its mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// What the mode is told.
    pub frame: Frame,
    /// The colour behind the scene.
    pub background: [u8; 3],
    /// Whether to draw edges only.
    pub wireframe: bool,
    /// The fire's controls.
    pub flame: Flame,
    /// Whether to stop after the vertex stage, and leave the picture as it was.
    pub discard: bool,
}

impl Shot {
    /// A plain, complete frame of `size` pixels.
    pub fn new(scene: &Scene, camera: &Camera, size: [u32; 2]) -> Self {
        let frame =
            Frame { view: camera.view(scene.bounds(), size), number: 0, pace: Pace::Complete };
        Self {
            frame,
            background: BACKGROUND,
            wireframe: false,
            flame: Flame::default(),
            discard: false,
        }
    }
}

/// Sets up the shaders and state of a scene, so that a mode only has to submit its vertices.
pub struct Renderer {
    gl: Gl,
    colours: Programs,
    fire: FireMaterial,
}

impl Renderer {
    /// A renderer. Shaders are compiled when they are first used.
    pub fn new(gl: &Gl, textures: FireTextures) -> Self {
        Self {
            gl: gl.clone(),
            colours: Programs::new(crate::draw::COLOUR_SHADERS),
            fire: FireMaterial::new(textures),
        }
    }

    /// The context.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Clears `target` and draws a scene through a path that was prepared for it.
    pub fn draw(
        &mut self,
        target: &Framebuffer,
        scene: &Scene,
        path: &mut DrawPath,
        shot: &Shot,
    ) -> Result<(), Error> {
        self.frame(target, scene, path.mode, shot, |uniforms| {
            path.submit.draw(&shot.frame, uniforms)
        })
    }

    /// Draws the same frame, and returns the calls of the mode alone. It is too slow to time.
    pub fn trace(
        &mut self,
        target: &Framebuffer,
        scene: &Scene,
        path: &mut DrawPath,
        shot: &Shot,
    ) -> Result<Trace, Error> {
        let gl = self.gl.clone();
        self.frame(target, scene, path.mode, shot, |uniforms| {
            let (drawn, trace) = gl.witness(|| path.submit.draw(&shot.frame, uniforms));
            drawn.map(|()| trace)
        })
    }

    fn frame<T>(
        &mut self,
        target: &Framebuffer,
        scene: &Scene,
        mode: Mode,
        shot: &Shot,
        submit: impl FnOnce(&mut ObjectUniforms) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (view, material) = (&shot.frame.view, scene.materials()[0]);
        self.gl.set_state(RenderState {
            depth_test: true,
            cull_back_faces: is_over_land(scene, view),
            blend: material == Material::Flame,
            wireframe: shot.wireframe,
            discard: shot.discard,
        })?;
        target.clear(shot.background);
        let program = match (mode.inputs(scene), material) {
            (None, _) => None,
            (Some(inputs), Material::Flame) => Some(self.fire.bind(&self.gl, inputs, shot)?),
            (Some(inputs), Material::Tint(_)) => {
                let program = self.colours.get(&self.gl, inputs)?;
                program.bind(&[("view_projection", Uniform::Matrix(&view.view_projection))]);
                Some(program)
            }
        };
        let drawn = submit(&mut ObjectUniforms::new(program));
        self.gl.set_state(RenderState::default())?;
        drawn
    }

    /// Blends a campfire into the terrain that was just drawn. Hills in front of it hide it.
    pub fn draw_campfire(
        &mut self,
        scene: &Scene,
        campfire: &Campfire,
        shot: &Shot,
    ) -> Result<(), Error> {
        let [x, z] = campfire.position;
        let Some(ground) = scene.bounds().ground_height(x, z) else { return Ok(()) };
        self.gl.set_state(RenderState {
            depth_test: true,
            blend: true,
            ..RenderState::default()
        })?;
        let drawn = self.fire.draw_standing(&self.gl, shot, [x, ground, z], campfire.scale);
        self.gl.set_state(RenderState::default())?;
        drawn
    }
}

/// Land has one side, and from above it the other need not be drawn.
fn is_over_land(scene: &Scene, view: &View) -> bool {
    let [x, y, z] = view.eye;
    scene.bounds().ground_height(x, z).is_some_and(|ground| y >= ground)
}
