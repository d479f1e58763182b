//! Which features a shader is compiled with.

use super::object::Extent;
use crate::{
    MatrixStack, Primitive,
    legacy::{
        Capability, ColourBuffer, ColourControl, ColourMaterial, Comparison, FogCoordSource,
        FogMode, ShadeModel, TexGenMode,
        state::{Combiner, State, is_black},
        texture::{Sampler, Sampling, combiners},
        vertex::Attributes,
    },
};

/// The features that the state asks for. What has no effect is left at its default, so that few
/// keys differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    pub lighting: Option<LightingKey>,
    pub normals: NormalScaling,
    pub is_flat: bool,
    pub units: [Option<UnitKey>; 4],
    /// Whether a secondary colour is added after texturing.
    pub has_colour_sum: bool,
    pub fog: Option<(FogMode, FogCoordSource)>,
    pub alpha_test: Comparison,
    /// One bit for each.
    pub clip_planes: u8,
    pub smooths_points: bool,
    pub has_sprites: bool,
    pub attenuates_points: bool,
    pub stipples_lines: bool,
    pub stipples_polygons: bool,
    /// Whether the front and the back buffer are both drawn to.
    pub has_two_buffers: bool,
    /// For `glDrawPixels`.
    pub image: Option<ImageKind>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LightingKey {
    pub count: u8,
    /// One bit for each enabled light, as in the next two.
    pub positional: u8,
    pub spot: u8,
    pub specular: u8,
    pub has_local_viewer: bool,
    pub is_two_sided: bool,
    /// Front and back.
    pub tracked: [Option<ColourMaterial>; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum NormalScaling {
    #[default]
    AsGiven,
    Rescale,
    Normalise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnitKey {
    pub sampler: Sampler,
    /// Colour and alpha.
    pub combiners: [Combiner; 2],
    /// By coordinate.
    pub generation: [Option<TexGenMode>; 4],
    pub has_matrix: bool,
    pub has_lod_bias: bool,
    /// Whether a point takes its coordinates from where each fragment is in it.
    pub covers_points: bool,
}

/// What the texels of a pixel rectangle are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageKind {
    Colour,
    Depth,
    /// Only fragments whose stencil index has one given bit are kept.
    Stencil,
}

impl LightingKey {
    fn of(state: &State, has_shone: bool) -> Self {
        let is_two_sided = state.lighting.two_side;
        let tracked = [state.tracked(0), state.tracked(1).filter(|_| is_two_sided)];
        let mut key = Self { is_two_sided, tracked, ..Self::default() };
        for light in state.lights() {
            key.positional |= u8::from(light.is_positional()) << key.count;
            key.spot |= u8::from(light.is_spot()) << key.count;
            key.specular |= u8::from(has_shone && !is_black(light.specular)) << key.count;
            key.count += 1;
        }
        key.has_local_viewer = state.lighting.local_viewer && key.specular != 0;
        key
    }
}

impl UnitKey {
    fn of(state: &State, number: usize, all: &[Option<Sampling>; 4]) -> Option<Self> {
        let (sampling, unit) = (all[number]?, &state.texturing.units[number]);
        let generated = state.enabled.generated(number);
        Some(Self {
            sampler: sampling.sampler,
            combiners: combiners(
                &unit.environment,
                sampling.format,
                all.map(|unit| unit.is_some()),
            ),
            generation: [0, 1, 2, 3]
                .map(|at| (generated >> at & 1 != 0).then_some(unit.generation[at].mode)),
            has_matrix: state.matrices.texture[number].top() != MatrixStack::IDENTITY,
            has_lod_bias: unit.environment.lod_bias + sampling.lod_bias != 0.0,
            covers_points: unit.environment.coord_replace
                && state.enabled.has(Capability::PointSprite),
        })
    }
}

impl Key {
    pub fn of(state: &State, sampling: &[Option<Sampling>; 4], has_shone: bool) -> Self {
        let has = |capability| state.enabled.has(capability);
        let lighting = has(Capability::Lighting).then(|| LightingKey::of(state, has_shone));
        let mut key = Self {
            lighting,
            normals: NormalScaling::AsGiven,
            is_flat: state.lighting.shade_model == ShadeModel::Flat,
            units: [None; 4],
            has_colour_sum: match lighting {
                Some(_) => state.lighting.colour_control == ColourControl::SeparateSpecularColour,
                None => has(Capability::ColourSum),
            },
            fog: has(Capability::Fog).then_some((state.fog.mode, state.fog.coord_source)),
            alpha_test: if has(Capability::AlphaTest) {
                state.alpha_test.comparison
            } else {
                Comparison::Always
            },
            clip_planes: state.enabled.bits(Capability::ClipPlane0, 6),
            smooths_points: has(Capability::PointSmooth) && !has(Capability::PointSprite),
            has_sprites: has(Capability::PointSprite),
            attenuates_points: state.point.distance_attenuation != [1.0, 0.0, 0.0],
            stipples_lines: has(Capability::LineStipple),
            stipples_polygons: has(Capability::PolygonStipple),
            has_two_buffers: matches!(
                state.colour_buffer.draw_buffer,
                ColourBuffer::FrontAndBack | ColourBuffer::Left | ColourBuffer::Right
            ),
            image: None,
        };
        for number in (0..4).filter(|&number| sampling[number].is_some()) {
            key.units[number] = UnitKey::of(state, number, sampling);
        }
        if has(Capability::Normalize) && key.uses_normals() {
            key.normals = NormalScaling::Normalise;
        } else if has(Capability::RescaleNormal) && key.uses_normals() {
            key.normals = NormalScaling::Rescale;
        }
        key
    }

    /// For bitmaps and pixel rectangles, whose vertices have been through all that comes before
    /// rasterisation.
    pub fn for_window(self, image: Option<ImageKind>) -> Self {
        let given = |unit| UnitKey { generation: [None; 4], has_matrix: false, ..unit };
        Self {
            units: self.units.map(|unit| unit.map(given)),
            has_colour_sum: self.has_colour_sum && image != Some(ImageKind::Colour),
            fog: self.fog.map(|(mode, _)| (mode, FogCoordSource::FogCoord)),
            alpha_test: self.alpha_test,
            has_two_buffers: self.has_two_buffers,
            image,
            ..Self::default()
        }
    }

    fn generation(&self) -> impl Iterator<Item = TexGenMode> {
        self.units.iter().flatten().flat_map(|unit| unit.generation).flatten()
    }

    fn uses_normals(&self) -> bool {
        let is_linear = |mode| matches!(mode, TexGenMode::EyeLinear | TexGenMode::ObjectLinear);
        self.lighting.is_some() || !self.generation().all(is_linear)
    }

    /// The attributes that the shader reads.
    pub fn attributes(&self) -> Attributes {
        let mut read = Attributes::empty();
        read.set(Attributes::COLOUR, self.lighting.is_none_or(|key| key.tracked != [None; 2]));
        read.set(Attributes::NORMAL, self.uses_normals());
        read.set(Attributes::SECONDARY_COLOUR, self.has_colour_sum && self.lighting.is_none());
        read.set(Attributes::FOG_COORD, matches!(self.fog, Some((_, FogCoordSource::FogCoord))));
        for (number, unit) in self.units.iter().enumerate() {
            read.set(Attributes::tex_coord(number), unit.is_some());
        }
        read
    }

    pub fn extent(&self) -> Extent {
        let uses_eye = self.clip_planes != 0
            || self.attenuates_points
            || matches!(self.fog, Some((_, FogCoordSource::FragmentDepth)))
            || self.generation().next().is_some();
        match self.lighting {
            Some(LightingKey { is_two_sided: true, .. }) => Extent::Back,
            Some(_) => Extent::Front,
            None if uses_eye => Extent::Eye,
            None => Extent::Position,
        }
    }
}

/// What is rasterised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Points,
    Lines,
    Polygons,
    /// Lines that are drawn as triangles.
    WideLines,
    /// The same, with edges that fade.
    SmoothLines,
}

/// How a draw's primitives are to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub shape: Shape,
    /// They are the edges or corners of a polygon that faces away.
    pub is_back: bool,
    /// Their vertices have a shift.
    pub is_shifted: bool,
}

impl Style {
    #[inline]
    pub fn of(primitive: Primitive) -> Self {
        let shape = match primitive.list() {
            Primitive::Points => Shape::Points,
            Primitive::Lines => Shape::Lines,
            _ => Shape::Polygons,
        };
        Self { shape, is_back: false, is_shifted: false }
    }
}

/// The features that depend on the draw, and not on the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub style: Style,
    /// Whether objects come from the table, and not from a uniform.
    pub has_many_objects: bool,
    /// The attributes that come from the object, and not from an array.
    pub inherited: Attributes,
}
