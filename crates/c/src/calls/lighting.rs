//! Lights, materials and fog.

use vertexlab_port::legacy::{
    ErrorCode::InvalidEnum, Face, FogParameter, Light, LightModelParameter, LightParameter,
    MaterialParameter,
};

use super::{
    answer::{Answer, Asked},
    arguments::{Parameter, named, require},
};
use crate::gl::*;

calls! {
    listed |gl| {
        fn shade_model(model: GLenum) = gl.shade_model(named(model)?);
        fn color_material(face: GLenum, mode: GLenum) = gl.colour_material(named(face)?, named(mode)?);

        fn light(light: GLenum, name: GLenum, value: impl Parameter) = {
            use LightParameter::*;
            gl.light(named(light)?, match name {
                AMBIENT => Ambient(value.colour()?),
                DIFFUSE => Diffuse(value.colour()?),
                SPECULAR => Specular(value.colour()?),
                POSITION => Position(value.floats()?),
                SPOT_DIRECTION => SpotDirection(value.floats()?),
                SPOT_EXPONENT => SpotExponent(value.one()?),
                SPOT_CUTOFF => SpotCutoff(value.one()?),
                CONSTANT_ATTENUATION => ConstantAttenuation(value.one()?),
                LINEAR_ATTENUATION => LinearAttenuation(value.one()?),
                QUADRATIC_ATTENUATION => QuadraticAttenuation(value.one()?),
                _ => Err(InvalidEnum)?,
            })
        };

        fn light_model(name: GLenum, value: impl Parameter) = {
            use LightModelParameter::*;
            gl.light_model(match name {
                LIGHT_MODEL_AMBIENT => Ambient(value.colour()?),
                LIGHT_MODEL_LOCAL_VIEWER => LocalViewer(value.flag()?),
                LIGHT_MODEL_TWO_SIDE => TwoSide(value.flag()?),
                LIGHT_MODEL_COLOR_CONTROL => ColourControl(value.named()?),
                _ => Err(InvalidEnum)?,
            })
        };

        fn material(face: GLenum, name: GLenum, value: impl Parameter) = {
            use MaterialParameter::*;
            gl.material(named(face)?, match name {
                AMBIENT => Ambient(value.colour()?),
                DIFFUSE => Diffuse(value.colour()?),
                AMBIENT_AND_DIFFUSE => AmbientAndDiffuse(value.colour()?),
                SPECULAR => Specular(value.colour()?),
                EMISSION => Emission(value.colour()?),
                SHININESS => Shininess(value.one()?),
                COLOR_INDEXES => ColourIndexes(value.floats()?),
                _ => Err(InvalidEnum)?,
            })
        };

        fn fog(name: GLenum, value: impl Parameter) = {
            use FogParameter::*;
            gl.fog(match name {
                FOG_MODE => Mode(value.named()?),
                FOG_DENSITY => Density(value.one()?),
                FOG_START => Start(value.one()?),
                FOG_END => End(value.one()?),
                FOG_COLOR => Colour(value.colour()?),
                FOG_INDEX => Index(value.one()?),
                FOG_COORD_SRC => CoordSource(value.named()?),
                _ => Err(InvalidEnum)?,
            })
        };
    }

    immediate |gl| {
        fn get_light(light: GLenum, name: GLenum, out: *mut impl Asked) = {
            let light = &gl.state().lighting.lights[named::<Light>(light)? as usize];
            let out = Answer::at(out);
            match name {
                AMBIENT => out.fractions(light.ambient),
                DIFFUSE => out.fractions(light.diffuse),
                SPECULAR => out.fractions(light.specular),
                POSITION => out.all(light.position),
                SPOT_DIRECTION => out.all(light.spot_direction),
                SPOT_EXPONENT => out.one(light.spot_exponent),
                SPOT_CUTOFF => out.one(light.spot_cutoff),
                CONSTANT_ATTENUATION => out.one(light.attenuation[0]),
                LINEAR_ATTENUATION => out.one(light.attenuation[1]),
                QUADRATIC_ATTENUATION => out.one(light.attenuation[2]),
                _ => Err(InvalidEnum)?,
            }
        };

        fn get_material(face: GLenum, name: GLenum, out: *mut impl Asked) = {
            let face = named(face)?;
            require(face != Face::FrontAndBack, InvalidEnum)?;
            let (material, out) = (gl.state().material(face), Answer::at(out));
            match name {
                AMBIENT => out.fractions(material.ambient),
                DIFFUSE => out.fractions(material.diffuse),
                SPECULAR => out.fractions(material.specular),
                EMISSION => out.fractions(material.emission),
                SHININESS => out.one(material.shininess),
                COLOR_INDEXES => out.all(material.colour_indexes),
                _ => Err(InvalidEnum)?,
            }
        };
    }
}
