//! The uniform block of `environment.glsl`.

use bytemuck::{Pod, Zeroable};

use super::object::Vector;
use crate::{
    Matrix,
    legacy::{
        TexGenMode,
        machine::Stale,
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
    rest: Rest,
    /// To a multiple of every driver's alignment, so that many go in one write.
    padding: [Vector; 12],
}

const _: () = assert!(size_of::<Environment>() == 2048);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Rest {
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

impl Default for Environment {
    fn default() -> Self {
        Self::zeroed()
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

impl Unit {
    fn of(state: &State, number: usize, sampling: Option<Sampling>) -> Self {
        let unit = &state.texturing.units[number];
        Self {
            matrix: state.matrices.texture[number].top(),
            planes: unit.generation.map(|generation| match generation.mode {
                TexGenMode::ObjectLinear => generation.object_plane,
                _ => generation.eye_plane,
            }),
            colour: unit.environment.colour,
            lod_bias: [unit.environment.lod_bias + sampling.map_or(0.0, |own| own.lod_bias); 4],
        }
    }
}

impl Rest {
    fn of(state: &State) -> Self {
        let (fog, point, line) = (&state.fog, &state.point, &state.line);
        let ([constant, linear, quadratic], [x, y, _]) =
            (point.distance_attenuation, state.viewport.scale());
        Self {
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

/// Sets `place`, and returns whether that changed it.
fn update<T: Pod>(place: &mut T, value: T) -> bool {
    let is_change = bytemuck::bytes_of(place) != bytemuck::bytes_of(&value);
    if is_change {
        *place = value;
    }
    is_change
}

impl Environment {
    /// Works the `stale` parts out again, and returns those that changed.
    pub fn refresh(
        &mut self,
        stale: Stale,
        state: &State,
        sampling: &[Option<Sampling>; 4],
    ) -> Stale {
        let mut changed = Stale::empty();
        let mut note = |part, is_change| changed |= if is_change { part } else { Stale::empty() };
        if stale.contains(Stale::LIGHTS) {
            for (light, source) in self.lights.iter_mut().zip(state.lights()) {
                note(Stale::LIGHTS, update(light, Light::of(source)));
            }
        }
        if stale.contains(Stale::UNITS) {
            for (number, unit) in self.units.iter_mut().enumerate() {
                note(Stale::UNITS, update(unit, Unit::of(state, number, sampling[number])));
            }
        }
        if stale.contains(Stale::ENVIRONMENT) {
            note(Stale::ENVIRONMENT, update(&mut self.rest, Rest::of(state)));
        }
        changed
    }
}
