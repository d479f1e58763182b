use cgmath::{InnerSpace, Vector3};

use super::{Programs, Shot};
use crate::{
    Compiled, MatrixStack, Primitive,
    camera::Lens,
    draw::{Inputs, ObjectInput, VertexInput},
    gl::{Error, Gl, Program, Texture, Uniform, Wrap},
    mesh::built_in,
    scene::fire::{FireTextures, Flame},
};

/// The campfire's shaders and textures.
pub(super) struct FireMaterial {
    programs: Programs,
    sources: FireTextures,
    textures: Option<[Texture; 2]>,
    card: Option<Compiled>,
}

impl FireMaterial {
    pub(super) fn new(sources: FireTextures) -> Self {
        let shaders =
            [include_str!("../../shaders/fire.vert"), include_str!("../../shaders/fire.frag")];
        Self { programs: Programs::new(shaders), sources, textures: None, card: None }
    }

    /// Binds its textures and its program, which it returns.
    pub(super) fn bind(&mut self, gl: &Gl, inputs: Inputs, shot: &Shot) -> Result<&Program, Error> {
        let [noise, gradient] = match &mut self.textures {
            Some(textures) => textures,
            empty => {
                let (gradient, noise) = self.sources.clone().resolve();
                // Filtering 8-bit noise rounds it in steps, which the gradient would magnify
                // into differences between modes.
                empty.insert([
                    Texture::float(gl, noise.size, &noise.values, Wrap::Repeat)?,
                    Texture::rgba(gl, [gradient.0.len() as u32, 1], &gradient.0, Wrap::Clamp)?,
                ])
            }
        };
        gradient.bind(1);
        noise.bind(0);
        let Flame { height, width, wind, time } = shot.flame;
        let program = self.programs.get(gl, inputs)?;
        program.bind(&[
            ("view_projection", Uniform::Matrix(&shot.frame.view.view_projection)),
            ("view", Uniform::Matrix(&shot.frame.view.view)),
            ("card_scale", Uniform::Vec2(shot.flame.card_scale())),
            ("flame", Uniform::Vec3([height, width, wind])),
            ("time", Uniform::Float(time.rem_euclid(1.0) as f32)),
            ("outline", Uniform::Float(f32::from(shot.wireframe))),
            ("noise", Uniform::Int(0)),
            ("gradient", Uniform::Int(1)),
        ]);
        Ok(program)
    }

    /// Draws a flame whose base is at `base`.
    pub(super) fn draw_standing(
        &mut self,
        gl: &Gl,
        shot: &Shot,
        base: [f32; 3],
        scale: f32,
    ) -> Result<(), Error> {
        let view = &shot.frame.view;
        let [_, up, back] = view.axes().map(Vector3::from);
        // Slide the card toward the eye, where it looks the same, so that the slope that it
        // stands on does not cut into it.
        let (centre, eye) = (Vector3::from(base) + up * (0.9 * scale), Vector3::from(view.eye));
        let (centre, scale) = match view.lens {
            Lens::Orthographic { .. } => (centre + back * scale, scale),
            Lens::Perspective { .. } => {
                let share = 1.0 - (scale / (centre - eye).magnitude()).min(0.5);
                (eye + (centre - eye) * share, scale * share)
            }
        };
        let model = MatrixStack::new().translate(centre.into()).scale([scale; 3]).top();
        let inputs = Inputs(VertexInput::Generic, ObjectInput::Uniforms);
        self.bind(gl, inputs, &Shot { wireframe: false, ..*shot })?
            .set("model", Uniform::Matrix(&model));
        let card = match &mut self.card {
            Some(card) => card,
            empty => {
                let (vertices, indices) = built_in::FLAME_CARD;
                empty.insert(Compiled::from_arrays(gl, Primitive::Triangles, &vertices, &indices)?)
            }
        };
        card.draw();
        Ok(())
    }
}
