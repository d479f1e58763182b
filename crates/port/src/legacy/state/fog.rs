//! Fog (section 3.10).

use super::clamped;
use crate::legacy::{
    Colour, ErrorCode, FogCoordSource, FogMode, FogParameter,
    machine::{Machine, Outcome, Stale, require},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Fog {
    pub mode: FogMode,
    pub density: f32,
    pub start: f32,
    pub end: f32,
    pub colour: Colour,
    pub index: f32,
    pub coord_source: FogCoordSource,
}

impl Default for Fog {
    fn default() -> Self {
        Self {
            mode: FogMode::Exp,
            density: 1.0,
            start: 0.0,
            end: 1.0,
            colour: [0.0; 4],
            index: 0.0,
            coord_source: FogCoordSource::FragmentDepth,
        }
    }
}

impl Machine {
    pub fn fog(&mut self, parameter: FogParameter) -> Outcome {
        let mut fog = self.state.fog;
        match parameter {
            FogParameter::Mode(mode) => fog.mode = mode,
            FogParameter::Density(density) => fog.density = density,
            FogParameter::Start(start) => fog.start = start,
            FogParameter::End(end) => fog.end = end,
            FogParameter::Colour(colour) => fog.colour = clamped(colour),
            FogParameter::Index(index) => fog.index = index,
            FogParameter::CoordSource(source) => fog.coord_source = source,
        }
        require(fog.density >= 0.0, ErrorCode::InvalidValue)?;
        self.stale.change(&mut self.state.fog, fog, Stale::KEY | Stale::ENVIRONMENT);
        Ok(())
    }
}
