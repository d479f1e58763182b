//! What `fixed.vert` does, on the CPU: for the raster position and for feedback, whose results the
//! program reads.

use std::array;

use cgmath::{ElementWise, InnerSpace, Vector3, Zero};

use crate::{
    legacy::{
        Capability, Colour, ColourControl, TexGenMode, TextureUnit,
        state::{Current, Material, State, clamped},
    },
    matrix::{self, apply, dot},
};

type Vector = Vector3<f32>;

fn xyz([x, y, z, _]: [f32; 4]) -> Vector {
    Vector::new(x, y, z)
}

fn unit(vector: Vector) -> Vector {
    matrix::normalised(vector.into()).into()
}

/// A vertex that has been transformed and lit.
#[derive(Clone, Copy)]
pub struct Shaded {
    pub clip: [f32; 4],
    pub eye: [f32; 4],
    pub colour: Colour,
    pub secondary_colour: [f32; 3],
    pub tex_coords: [[f32; 4]; 4],
}

impl Shaded {
    /// `material` gives that of the front, 0, or of the back.
    pub fn of(
        state: &State,
        given: &Current,
        is_back: bool,
        material: impl Fn(usize) -> Material,
    ) -> Self {
        let position = given.vertex.position;
        let eye = apply(&state.matrices.modelview.top(), position);
        let normal = normal_to_eye(state, given.normal());
        let (colour, secondary) = match state.enabled.has(Capability::Lighting) {
            true => {
                let side = usize::from(is_back && state.lighting.two_side);
                let material = state.tracking(material(side), side, given.colour());
                light(state, material, xyz(eye), [normal, -normal][side])
            }
            false => (given.colour(), given.secondary_colour()),
        };
        let tex_coords = array::from_fn(|number| {
            let reflection = unit(xyz(eye)) - 2.0 * normal * normal.dot(unit(xyz(eye)));
            let (generation, own) = (
                state.texturing.units[number].generation,
                given.tex_coord(TextureUnit::ALL[number]),
            );
            let generated = array::from_fn(|at| match generation[at].mode {
                _ if state.enabled.generated(number) >> at & 1 == 0 => own[at],
                TexGenMode::ObjectLinear => dot(generation[at].object_plane, position),
                TexGenMode::EyeLinear => dot(generation[at].eye_plane, eye),
                TexGenMode::SphereMap => {
                    reflection[at] / (2.0 * (reflection + Vector::unit_z()).magnitude()) + 0.5
                }
                TexGenMode::ReflectionMap => reflection[at],
                TexGenMode::NormalMap => normal[at],
            });
            apply(&state.matrices.texture[number].top(), generated)
        });
        Self {
            clip: apply(&state.matrices.projection.top(), eye),
            eye,
            colour: clamped(colour),
            secondary_colour: secondary.map(|channel| channel.clamp(0.0, 1.0)),
            tex_coords,
        }
    }

    /// How far inside each plane of the clip volume it is.
    pub fn distances(&self, state: &State) -> impl Iterator<Item = f32> {
        let ([x, y, z, w], enabled) = (self.clip, state.enabled.bits(Capability::ClipPlane0, 6));
        let planes = (0..6).filter(move |plane| enabled >> plane & 1 != 0);
        let own = planes.map(move |plane| dot(state.transform.clip_planes[plane], self.eye));
        [w + x, w - x, w + y, w - y, w + z, w - z].into_iter().chain(own)
    }

    pub fn is_inside(&self, state: &State) -> bool {
        self.distances(state).all(|distance| distance >= 0.0)
    }

    /// The point that is this far `along` the way to another.
    pub fn towards(&self, other: &Self, along: f32) -> Self {
        fn mix<const N: usize>(from: [f32; N], to: [f32; N], along: f32) -> [f32; N] {
            array::from_fn(|at| from[at] * (1.0 - along) + to[at] * along)
        }
        Self {
            clip: mix(self.clip, other.clip, along),
            eye: mix(self.eye, other.eye, along),
            colour: mix(self.colour, other.colour, along),
            secondary_colour: mix(self.secondary_colour, other.secondary_colour, along),
            tex_coords: array::from_fn(|unit| {
                mix(self.tex_coords[unit], other.tex_coords[unit], along)
            }),
        }
    }
}

/// Section 2.11.3
fn normal_to_eye(state: &State, normal: [f32; 3]) -> Vector {
    let [x, y, z, _] = matrix::inverse(&state.matrices.modelview.top()).map(xyz);
    let normal = Vector::from([x, y, z].map(|column| column.dot(normal.into())));
    if state.enabled.has(Capability::Normalize) {
        unit(normal)
    } else if state.enabled.has(Capability::RescaleNormal) {
        normal / Vector::new(x.z, y.z, z.z).magnitude()
    } else {
        normal
    }
}

/// The primary and the secondary colour (section 2.14.1).
fn light(state: &State, material: Material, eye: Vector, normal: Vector) -> (Colour, [f32; 3]) {
    let product = |a, b| xyz(a).mul_element_wise(xyz(b));
    let to_viewer = if state.lighting.local_viewer { -unit(eye) } else { Vector::unit_z() };
    let mut matte = xyz(material.emission) + product(material.ambient, state.lighting.ambient);
    let mut highlights = Vector::zero();
    for light in state.lights() {
        let (mut to_light, mut strength) = (xyz(light.position), 1.0);
        if light.is_positional() {
            to_light = to_light / light.position[3] - eye;
            strength /= Vector::from(light.attenuation)
                .dot([1.0, to_light.magnitude(), to_light.magnitude2()].into());
        }
        let to_light = unit(to_light);
        if light.is_spot() {
            let cosine = -to_light.dot(unit(light.spot_direction.into()));
            strength *= if cosine >= light.spot_cutoff.to_radians().cos() {
                cosine.max(0.0).powf(light.spot_exponent)
            } else {
                0.0
            };
        }
        let incidence = normal.dot(to_light).max(0.0);
        matte += strength
            * (product(material.ambient, light.ambient)
                + incidence * product(material.diffuse, light.diffuse));
        if incidence > 0.0 {
            let highlight =
                normal.dot(unit(to_light + to_viewer)).max(0.0).powf(material.shininess);
            highlights += strength * highlight * product(material.specular, light.specular);
        }
    }
    let (primary, secondary) = match state.lighting.colour_control {
        ColourControl::SingleColour => (matte + highlights, Vector::zero()),
        ColourControl::SeparateSpecularColour => (matte, highlights),
    };
    (primary.extend(material.diffuse[3]).into(), secondary.into())
}
