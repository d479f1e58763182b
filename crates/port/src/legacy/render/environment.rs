//! The uniform block of `environment.glsl`.

use bytemuck::{Pod, Zeroable};

use super::object::Vector;
use crate::{
    Matrix,
    legacy::{
        TexGenMode,
        state::{LightSource, State},
        texture::Sampling,
    },
    matrix::normalised,
};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Environment {
    /// Only those that are enabled.
    lights: [Light; 8],
    units: [Unit; 4],
    clip_planes: [Vector; 6],
    polygon_stipple: [u32; 32],
    scene_ambient: Vector,
    fog_colour: Vector,
    fog_density: f32,
    fog_end: f32,
    fog_scale: f32,
    alpha_reference: f32,
    point_attenuation: Vector,
    point_size_range: [f32; 2],
    half_viewport: [f32; 2],
    line_stipple: [u32; 4],
}

impl PartialEq for Environment {
    fn eq(&self, other: &Self) -> bool {
        bytemuck::bytes_of(self) == bytemuck::bytes_of(other)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Light {
    ambient: Vector,
    diffuse: Vector,
    specular: Vector,
    /// A point, or a unit vector towards a directional light.
    position: Vector,
    /// Of a directional light, for a viewer at infinity.
    half_vector: Vector,
    spot_direction: [f32; 3],
    spot_cosine: f32,
    attenuation: [f32; 3],
    spot_exponent: f32,
}

impl Light {
    fn of(light: &LightSource) -> Self {
        let [x, y, z, w] = light.position;
        let [x, y, z] =
            if light.is_positional() { [x / w, y / w, z / w] } else { normalised([x, y, z]) };
        let [half_x, half_y, half_z] = normalised([x, y, z + 1.0]);
        Self {
            ambient: light.ambient,
            diffuse: light.diffuse,
            specular: light.specular,
            position: [x, y, z, 0.0],
            half_vector: [half_x, half_y, half_z, 0.0],
            spot_direction: normalised(light.spot_direction),
            spot_cosine: if light.is_spot() { light.spot_cutoff.to_radians().cos() } else { -1.0 },
            attenuation: light.attenuation,
            spot_exponent: light.spot_exponent,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Unit {
    matrix: Matrix,
    /// For each coordinate, the plane that its mode of generation uses.
    planes: [Vector; 4],
    colour: Vector,
    lod_bias: Vector,
}

impl Environment {
    pub fn of(state: &State, sampling: &[Option<Sampling>; 4]) -> Self {
        let (fog, point, line) = (&state.fog, &state.point, &state.line);
        let ([constant, linear, quadratic], [x, y, _]) =
            (point.distance_attenuation, state.viewport.scale());
        let mut lights = [Light::zeroed(); 8];
        lights
            .iter_mut()
            .zip(state.lights())
            .for_each(|(light, source)| *light = Light::of(source));
        let units = std::array::from_fn(|number| {
            let unit = &state.texturing.units[number];
            let own_bias = sampling[number].map_or(0.0, |sampling| sampling.lod_bias);
            Unit {
                matrix: state.matrices.texture[number].top(),
                planes: unit.generation.map(|generation| match generation.mode {
                    TexGenMode::ObjectLinear => generation.object_plane,
                    _ => generation.eye_plane,
                }),
                colour: unit.environment.colour,
                lod_bias: [unit.environment.lod_bias + own_bias; 4],
            }
        });
        Self {
            lights,
            units,
            clip_planes: state.transform.clip_planes,
            polygon_stipple: state.polygon_stipple.0,
            scene_ambient: state.lighting.ambient,
            fog_colour: fog.colour,
            fog_density: fog.density,
            fog_end: fog.end,
            fog_scale: if fog.end == fog.start { 1.0 } else { 1.0 / (fog.end - fog.start) },
            alpha_reference: state.alpha_test.reference,
            point_attenuation: [constant, linear, quadratic, 0.0],
            point_size_range: [point.size_min, point.size_max],
            half_viewport: [x, y],
            line_stipple: [line.stipple_factor.into(), line.stipple_pattern.into(), 0, 0],
        }
    }
}
