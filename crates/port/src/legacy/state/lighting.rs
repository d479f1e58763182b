//! Lights and materials (section 2.14).

use super::State;
use crate::{
    legacy::{
        Capability, Colour, ColourControl, ColourMaterial, ErrorCode, Face, Light,
        LightModelParameter, LightParameter, MaterialParameter, ShadeModel,
        machine::{Machine, Outcome, Stale, require},
    },
    matrix,
};

const BLACK: Colour = [0.0, 0.0, 0.0, 1.0];
const DIM: Colour = [0.2, 0.2, 0.2, 1.0];

#[derive(Clone, Copy)]
pub struct Lighting {
    pub lights: [LightSource; 8],
    pub ambient: Colour,
    pub local_viewer: bool,
    pub two_side: bool,
    pub colour_control: ColourControl,
    pub shade_model: ShadeModel,
    pub colour_material_face: Face,
    pub colour_material: ColourMaterial,
    /// Front and back. Colours that follow the current one are out of date here.
    pub(crate) materials: [Material; 2],
}

impl Default for Lighting {
    fn default() -> Self {
        let mut lights = [LightSource::default(); 8];
        (lights[0].diffuse, lights[0].specular) = ([1.0; 4], [1.0; 4]);
        Self {
            lights,
            ambient: DIM,
            local_viewer: false,
            two_side: false,
            colour_control: ColourControl::SingleColour,
            shade_model: ShadeModel::Smooth,
            colour_material_face: Face::FrontAndBack,
            colour_material: ColourMaterial::AmbientAndDiffuse,
            materials: [Material::default(); 2],
        }
    }
}

/// One light, in eye coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightSource {
    pub ambient: Colour,
    pub diffuse: Colour,
    pub specular: Colour,
    pub position: [f32; 4],
    pub spot_direction: [f32; 3],
    pub spot_exponent: f32,
    pub spot_cutoff: f32,
    /// Constant, linear and quadratic.
    pub attenuation: [f32; 3],
}

impl Default for LightSource {
    fn default() -> Self {
        Self {
            ambient: BLACK,
            diffuse: BLACK,
            specular: BLACK,
            position: [0.0, 0.0, 1.0, 0.0],
            spot_direction: [0.0, 0.0, -1.0],
            spot_exponent: 0.0,
            spot_cutoff: 180.0,
            attenuation: [1.0, 0.0, 0.0],
        }
    }
}

impl LightSource {
    pub(crate) fn is_positional(&self) -> bool {
        self.position[3] != 0.0
    }

    pub(crate) fn is_spot(&self) -> bool {
        self.spot_cutoff != 180.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub emission: Colour,
    pub ambient: Colour,
    pub diffuse: Colour,
    pub specular: Colour,
    pub shininess: f32,
    pub colour_indexes: [f32; 3],
}

impl Default for Material {
    fn default() -> Self {
        Self {
            emission: BLACK,
            ambient: DIM,
            diffuse: [0.8, 0.8, 0.8, 1.0],
            specular: BLACK,
            shininess: 0.0,
            colour_indexes: [0.0, 1.0, 1.0],
        }
    }
}

impl Material {
    #[inline]
    fn set(&mut self, parameter: MaterialParameter) {
        match parameter {
            MaterialParameter::Ambient(colour) => self.ambient = colour,
            MaterialParameter::Diffuse(colour) => self.diffuse = colour,
            MaterialParameter::AmbientAndDiffuse(colour) => {
                (self.ambient, self.diffuse) = (colour, colour);
            }
            MaterialParameter::Specular(colour) => self.specular = colour,
            MaterialParameter::Emission(colour) => self.emission = colour,
            MaterialParameter::Shininess(exponent) => self.shininess = exponent,
            MaterialParameter::ColourIndexes(indexes) => self.colour_indexes = indexes,
        }
    }
}

pub(crate) fn is_black(colour: Colour) -> bool {
    colour[..3] == [0.0; 3]
}

impl State {
    /// `glGetMaterial`: the front's, unless `face` is the back.
    pub fn material(&self, face: Face) -> Material {
        let side = face.sides().start;
        self.tracking(self.lighting.materials[side], side, self.current.colour())
    }

    /// One side's material, at a vertex of this colour.
    pub(crate) fn tracking(&self, mut material: Material, side: usize, colour: Colour) -> Material {
        if let Some(tracked) = self.tracked(side) {
            material.set(match tracked {
                ColourMaterial::AmbientAndDiffuse => MaterialParameter::AmbientAndDiffuse(colour),
                ColourMaterial::Emission => MaterialParameter::Emission(colour),
                ColourMaterial::Ambient => MaterialParameter::Ambient(colour),
                ColourMaterial::Diffuse => MaterialParameter::Diffuse(colour),
                ColourMaterial::Specular => MaterialParameter::Specular(colour),
            });
        }
        material
    }

    /// Which of that side's colours follow the current one.
    pub(crate) fn tracked(&self, side: usize) -> Option<ColourMaterial> {
        let follows = self.enabled.has(Capability::ColourMaterial)
            && self.lighting.colour_material_face.sides().contains(&side);
        follows.then_some(self.lighting.colour_material)
    }

    /// Brings those colours up to date, before they stop following.
    #[inline]
    pub(super) fn track_colour(&mut self) {
        if self.enabled.has(Capability::ColourMaterial) {
            self.lighting.materials = [Face::Front, Face::Back].map(|face| self.material(face));
        }
    }

    /// The lights that are enabled.
    pub(crate) fn lights(&self) -> impl Iterator<Item = &LightSource> {
        let enabled = self.enabled.bits(Capability::Light0, 8);
        let numbered = self.lighting.lights.iter().enumerate();
        numbered.filter(move |(number, _)| enabled >> number & 1 != 0).map(|(_, light)| light)
    }
}

impl Machine {
    #[inline]
    pub fn material(&mut self, face: Face, parameter: MaterialParameter) -> Outcome {
        match parameter {
            MaterialParameter::Shininess(exponent) => {
                require((0.0..=128.0).contains(&exponent), ErrorCode::InvalidValue)?;
            }
            MaterialParameter::Specular(colour) if !self.has_shone && !is_black(colour) => {
                self.allow_highlights();
            }
            _ => {}
        }
        for side in face.sides() {
            self.state.lighting.materials[side].set(parameter);
        }
        if self.state.enabled.has(Capability::Lighting) {
            // In a block, this has the next vertex look at the material.
            (self.stale, self.plain_limit) = (self.stale | Stale::OBJECT, 0);
        }
        Ok(())
    }

    /// Highlights cost a third of a lit vertex, so shaders have none until a material has.
    #[cold]
    fn allow_highlights(&mut self) {
        self.has_shone = true;
        self.stale |= Stale::KEY;
    }

    pub fn colour_material(&mut self, face: Face, mode: ColourMaterial) {
        if mode == ColourMaterial::Specular {
            self.allow_highlights();
        }
        self.state.track_colour();
        let (lighting, stale) = (&mut self.state.lighting, Stale::KEY | Stale::OBJECT);
        self.stale.change(&mut lighting.colour_material_face, face, stale);
        self.stale.change(&mut lighting.colour_material, mode, stale);
    }

    pub fn light(&mut self, light: Light, parameter: LightParameter) -> Outcome {
        use LightParameter::*;
        let is_valid = match parameter {
            SpotExponent(exponent) => (0.0..=128.0).contains(&exponent),
            SpotCutoff(degrees) => (0.0..=90.0).contains(&degrees) || degrees == 180.0,
            ConstantAttenuation(k) | LinearAttenuation(k) | QuadraticAttenuation(k) => k >= 0.0,
            _ => true,
        };
        require(is_valid, ErrorCode::InvalidValue)?;
        let modelview = self.state.matrices.modelview.top();
        let source = &mut self.state.lighting.lights[light as usize];
        let before = *source;
        match parameter {
            Ambient(colour) => source.ambient = colour,
            Diffuse(colour) => source.diffuse = colour,
            Specular(colour) => source.specular = colour,
            Position(position) => source.position = matrix::apply(&modelview, position),
            SpotDirection([x, y, z]) => {
                let [x, y, z, _] = matrix::apply(&modelview, [x, y, z, 0.0]);
                source.spot_direction = [x, y, z];
            }
            SpotExponent(exponent) => source.spot_exponent = exponent,
            SpotCutoff(degrees) => source.spot_cutoff = degrees,
            ConstantAttenuation(k) => source.attenuation[0] = k,
            LinearAttenuation(k) => source.attenuation[1] = k,
            QuadraticAttenuation(k) => source.attenuation[2] = k,
        }
        let kind = |light: &LightSource| {
            (light.is_positional(), light.is_spot(), is_black(light.specular))
        };
        if kind(source) != kind(&before) {
            self.stale |= Stale::KEY;
        }
        if *source != before {
            self.stale |= Stale::LIGHTS;
        }
        Ok(())
    }

    pub fn light_model(&mut self, parameter: LightModelParameter) {
        let lighting = &mut self.state.lighting;
        match parameter {
            LightModelParameter::Ambient(colour) => {
                return self.stale.change(&mut lighting.ambient, colour, Stale::ENVIRONMENT);
            }
            LightModelParameter::LocalViewer(is_local) => lighting.local_viewer = is_local,
            LightModelParameter::TwoSide(two_side) => lighting.two_side = two_side,
            LightModelParameter::ColourControl(control) => lighting.colour_control = control,
        }
        self.stale |= Stale::KEY;
    }

    #[inline]
    pub fn shade_model(&mut self, model: ShadeModel) {
        self.stale.change(&mut self.state.lighting.shade_model, model, Stale::KEY);
    }
}
