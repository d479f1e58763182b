use super::State;
use crate::legacy::{
    Capability, TextureUnit, Unsupported,
    machine::{Machine, Stale},
};

/// A set of capabilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enables(u128);

/// How many capabilities each texture unit has for itself.
const PER_UNIT: usize = Capability::TextureGenQ as usize + 1;
/// Where their bits start.
const UNITS: usize = 96;

impl Default for Enables {
    fn default() -> Self {
        Self::of(&[Capability::Dither, Capability::Multisample])
    }
}

impl Enables {
    pub(crate) const ALL: Self = Self(u128::MAX);
    pub(crate) const NONE: Self = Self(0);
    /// The targets and the coordinate generation of every texture unit.
    pub(crate) const TEXTURING: Self = Self(u128::MAX << UNITS);

    pub(crate) const fn of(capabilities: &[Capability]) -> Self {
        match capabilities {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    /// The capabilities that are declared from `first` to `last`.
    pub(crate) const fn span(first: Capability, last: Capability) -> Self {
        Self((2 << last as u32) - (1 << first as u32))
    }

    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// For a capability that is not a texture unit's own.
    #[inline]
    pub(crate) fn has(self, capability: Capability) -> bool {
        self.0 >> capability as u32 & 1 != 0
    }

    /// One bit for each of the `count` capabilities that are declared from `first` on.
    #[inline]
    pub(crate) fn bits(self, first: Capability, count: u32) -> u8 {
        (self.0 >> first as u32) as u8 & u8::MAX >> (8 - count)
    }

    /// One bit for each [`TextureTarget`](crate::legacy::TextureTarget) that is enabled on `unit`.
    #[inline]
    pub(crate) fn targets(self, unit: usize) -> u8 {
        (self.0 >> (UNITS + PER_UNIT * unit)) as u8 & 0xf
    }

    /// One bit for each [`Coordinate`](crate::legacy::Coordinate) that is generated on `unit`.
    pub(crate) fn generated(self, unit: usize) -> u8 {
        (self.0 >> (UNITS + PER_UNIT * unit)) as u8 >> 4
    }

    #[inline]
    fn one(capability: Capability, unit: TextureUnit) -> Self {
        let own = (capability as usize) < PER_UNIT;
        Self(1 << (capability as usize + if own { UNITS + PER_UNIT * unit as usize } else { 0 }))
    }
}

impl State {
    /// `glIsEnabled`
    #[inline]
    pub fn is_enabled(&self, capability: Capability) -> bool {
        self.enabled.within(Enables::one(capability, self.texturing.active)) != Enables::NONE
    }
}

impl Machine {
    #[inline]
    pub fn set_enabled(&mut self, capability: Capability, enabled: bool) {
        if self.state.is_enabled(capability) != enabled {
            self.toggle(capability);
        }
    }

    fn toggle(&mut self, capability: Capability) {
        use Capability::*;
        if capability == ColourMaterial {
            self.state.track_colour();
        }
        self.state.enabled.0 ^= Enables::one(capability, self.state.texturing.active).0;
        self.stale |= match capability {
            Texture1D | Texture2D | Texture3D | TextureCubeMap => Stale::TEXTURES,
            Light0 | Light1 | Light2 | Light3 | Light4 | Light5 | Light6 | Light7 => {
                Stale::KEY | Stale::LIGHTS
            }
            Lighting | ColourMaterial => Stale::KEY | Stale::OBJECT,
            Blend | DepthTest | StencilTest | ScissorTest | CullFace | PolygonOffsetFill
            | LineSmooth => Stale::PIPELINE,
            Fog | AlphaTest | Normalize | PointSmooth | TextureGenS | TextureGenT => Stale::KEY,
            _ => Stale::KEY | Stale::PIPELINE,
        };
        if self.backend.is_es() {
            match capability {
                PolygonSmooth => self.report(Unsupported::SmoothPolygons),
                ColourLogicOp => self.report(Unsupported::LogicOp),
                SampleAlphaToOne => self.report(Unsupported::AlphaToOne),
                Multisample if self.backend.device.framebuffer_info().samples > 0 => {
                    self.report(Unsupported::DisablingMultisample)
                }
                _ => {}
            }
        }
    }
}
