//! The five classic texture functions, as the special cases of `GL_COMBINE` that they are.

use crate::legacy::{
    BaseFormat,
    CombineFunction::{self, *},
    CombineOperand::{self, *},
    CombineSource::{self, *},
    TextureFunction,
    state::{Combiner, TexEnv},
};

fn combiner(
    function: CombineFunction,
    sources: [CombineSource; 3],
    last: CombineOperand,
) -> Combiner {
    Combiner { function, sources, operands: [SrcColour, SrcColour, last], scale: 1 }
}

/// What a unit does to the colour and to the alpha, given a texture of this format (tables 3.22
/// and 3.23). A texture that has no alpha reads as 1 there.
pub fn combiners(environment: &TexEnv, format: BaseFormat, is_enabled: [bool; 4]) -> [Combiner; 2] {
    let with_previous = |function| combiner(function, [Texture, Previous, Previous], SrcColour);
    let unchanged = combiner(Replace, [Previous; 3], SrcColour);
    let blended = combiner(Interpolate, [Constant, Previous, Texture], SrcColour);
    let (has_alpha, is_intensity) = (
        !matches!(format, BaseFormat::Rgb | BaseFormat::Luminance),
        format == BaseFormat::Intensity,
    );
    let [rgb, alpha] = match environment.function {
        TextureFunction::Replace if has_alpha => [with_previous(Replace); 2],
        TextureFunction::Replace => [with_previous(Replace), unchanged],
        TextureFunction::Modulate => [with_previous(Modulate); 2],
        TextureFunction::Decal if matches!(format, BaseFormat::Rgb | BaseFormat::Rgba) => {
            [combiner(Interpolate, [Texture, Previous, Texture], SrcAlpha), unchanged]
        }
        TextureFunction::Decal => [unchanged; 2],
        TextureFunction::Blend if is_intensity => [blended; 2],
        TextureFunction::Blend => [blended, with_previous(Modulate)],
        TextureFunction::Add if is_intensity => [with_previous(Add); 2],
        TextureFunction::Add => [with_previous(Add), with_previous(Modulate)],
        TextureFunction::Combine => {
            let both = [environment.rgb, environment.alpha];
            return if both.iter().all(|combiner| has_its_textures(combiner, is_enabled)) {
                both
            } else {
                [unchanged; 2]
            };
        }
    };
    [if format == BaseFormat::Alpha { unchanged } else { rgb }, alpha]
}

/// A unit that reads another's texture does nothing while that one is off.
fn has_its_textures(combiner: &Combiner, is_enabled: [bool; 4]) -> bool {
    let unit = |source: &CombineSource| (*source as usize).checked_sub(Texture0 as usize);
    combiner.arguments().iter().filter_map(unit).all(|unit| is_enabled[unit])
}
