//! A [`Key`] and a [`Variant`], as the macros that the shaders' sources are written in.

use vertexlab_gl::{Device, Profile, Table};

use super::key::{ImageKind, Key, LightingKey, NormalScaling, Shape, UnitKey, Variant};
use crate::legacy::{
    ColourMaterial, CombineFunction, CombineOperand, CombineSource, Comparison, DepthTextureMode,
    FogCoordSource, FogMode, TexGenMode, TextureTarget, state::Combiner, vertex::Attributes,
};

#[derive(Default)]
struct Defines(String);

impl Defines {
    fn value(&mut self, name: &str, value: impl std::fmt::Display) {
        self.0 += &format!("#define {name} {value}\n");
    }

    fn flag(&mut self, name: &str, is_set: bool) {
        self.value(name, u8::from(is_set));
    }
}

pub fn defines(key: &Key, variant: Variant, device: &Device) -> String {
    let is_es = device.gl().driver().profile == Profile::Es;
    let (mut out, style) = (Defines::default(), variant.style);
    let (is_point, is_polygon) = (style.shape == Shape::Points, style.shape == Shape::Polygons);
    let is_two_sided = key.lighting.is_some_and(|lighting| lighting.is_two_sided);
    out.flag("MANY_OBJECTS", variant.has_many_objects);
    out.flag("BASE_INSTANCE", variant.has_many_objects && device.limits().has_base_instance);
    out.value("TABLE_WIDTH", Table::WIDTH);
    out.value("OBJECT_VECTORS", key.extent() as usize);
    // One object's record tells what it inherits, so that lists and blocks can share a shader.
    let inherits = |attribute| variant.inherited.contains(attribute);
    let inherited = [Attributes::COLOUR, Attributes::NORMAL, Attributes::TEX_COORD_0].map(inherits);
    out.value(
        "INHERITS",
        match (variant.has_many_objects, inherited) {
            (true, [colour, normal, tex_coord]) => {
                format!("bvec3({colour}, {normal}, {tex_coord})")
            }
            (false, _) => "bvec3(object[0])".to_owned(),
        },
    );
    out.flag("SHIFTED", style.is_shifted);
    out.value("SHADED", if key.is_flat && !is_point { "flat" } else { "smooth" });
    out.flag("NORMALISE", key.normals == NormalScaling::Normalise);
    out.flag("RESCALE", key.normals == NormalScaling::Rescale);
    out.flag("LIGHTING", key.lighting.is_some());
    out.flag("TWO_SIDED", is_two_sided && is_polygon);
    out.value("SHOWN_SIDE", if is_two_sided && style.is_back { "BACK" } else { "FRONT" });
    if let Some(lighting) = &key.lighting {
        define_lighting(&mut out, lighting);
    }
    out.flag("COLOUR_SUM", key.has_colour_sum);
    let as_drawn =
        |unit: UnitKey| UnitKey { covers_points: unit.covers_points && is_point, ..unit };
    define_units(&mut out, &key.units.map(|unit| unit.map(as_drawn)));

    out.flag("FOG", key.fog.is_some());
    if let Some((mode, source)) = key.fog {
        out.flag("FOG_FROM_COORD", source == FogCoordSource::FogCoord);
        out.value(
            "FOG_FACTOR",
            match mode {
                FogMode::Linear => "linear_fog",
                FogMode::Exp => "exp_fog",
                FogMode::Exp2 => "exp2_fog",
            },
        );
    }
    out.value(
        "PASSES_ALPHA_TEST(a, reference)",
        match key.alpha_test {
            Comparison::Always => "true",
            Comparison::Never => "false",
            Comparison::Less => "(a < reference)",
            Comparison::LessOrEqual => "(a <= reference)",
            Comparison::Equal => "(a == reference)",
            Comparison::GreaterOrEqual => "(a >= reference)",
            Comparison::Greater => "(a > reference)",
            Comparison::NotEqual => "(a != reference)",
        },
    );
    out.flag("ALPHA_TEST", key.alpha_test != Comparison::Always);

    out.value("CLIP_PLANES", u8::BITS - key.clip_planes.leading_zeros());
    out.flag("CLIPS_BY_DISCARD", is_es);
    let planes = (0..6).filter(|plane| key.clip_planes >> plane & 1 != 0);
    out.value(
        "EACH_CLIP_PLANE(DO)",
        planes.map(|plane| format!("DO({plane}) ")).collect::<String>(),
    );

    out.flag("POINTS", is_point);
    out.flag("SMOOTH_POINTS", is_point && key.smooths_points);
    out.flag("SPRITES", is_point && key.has_sprites);
    out.flag("ATTENUATED_POINTS", is_point && key.attenuates_points);
    out.flag("SMOOTH_LINES", style.shape == Shape::SmoothLines);
    out.flag("LINE_STIPPLE", key.stipples_lines && !is_point && !is_polygon);
    out.flag("POLYGON_STIPPLE", key.stipples_polygons && is_polygon);
    out.flag("TWO_BUFFERS", key.has_two_buffers);
    out.flag("IMAGE", key.image.is_some());
    out.flag("COLOUR_IMAGE", key.image == Some(ImageKind::Colour));
    out.flag("DEPTH_IMAGE", key.image == Some(ImageKind::Depth));
    out.flag("STENCIL_IMAGE", key.image == Some(ImageKind::Stencil));
    let reads_unit = |unit: &UnitKey| {
        unit.has_lod_bias
            || unit
                .combiners
                .iter()
                .any(|combiner| combiner.arguments().contains(&CombineSource::Constant))
    };
    out.flag("UNITS_READ_ENVIRONMENT", key.units.iter().flatten().any(reads_unit));
    out.0
}

fn define_lighting(out: &mut Defines, key: &LightingKey) {
    let lights = (0..key.count).map(|light| {
        let [positional, spot, specular] =
            [key.positional, key.spot, key.specular].map(|bits| bits >> light & 1 != 0);
        format!("DO({light}, {positional}, {spot}, {specular}) ")
    });
    out.value("EACH_LIGHT(DO)", lights.collect::<String>());
    out.flag("LOCAL_VIEWER", key.has_local_viewer);
    for (name, tracked) in ["TRACK_FRONT(m, c)", "TRACK_BACK(m, c)"].into_iter().zip(key.tracked) {
        out.value(
            name,
            tracked.map_or("", |tracked| match tracked {
                ColourMaterial::AmbientAndDiffuse => "m.ambient = c.rgb; m.diffuse = c;",
                ColourMaterial::Emission => "m.emission = c.rgb;",
                ColourMaterial::Ambient => "m.ambient = c.rgb;",
                ColourMaterial::Diffuse => "m.diffuse = c;",
                ColourMaterial::Specular => "m.specular = c.rgb;",
            }),
        );
    }
}

/// GLSL ES cannot paste a unit's number into a name, so each of these macros has a statement for
/// each unit.
fn define_units(out: &mut Defines, units: &[Option<UnitKey>; 4]) {
    let mut define = |name, statement: fn(usize, &UnitKey) -> String| {
        let each =
            units.iter().enumerate().filter_map(|(n, unit)| Some(statement(n, unit.as_ref()?)));
        out.value(name, each.collect::<String>());
    };
    define("DECLARE_TEXTURE_POINTS", |n, _| format!("VARYING vec4 texture_point_{n};"));
    define("SET_TEXTURE_POINTS", |n, unit| {
        format!("texture_point_{n} = {};", coordinates(n, unit))
    });
    define("DECLARE_TEXTURES", |n, unit| {
        let sampler = match (unit.sampler.target, unit.sampler.shadow) {
            (_, Some(_)) => "sampler2DShadow",
            (TextureTarget::Texture1D | TextureTarget::Texture2D, _) => "sampler2D",
            (TextureTarget::Texture3D, _) => "sampler3D",
            (TextureTarget::CubeMap, _) => "samplerCube",
        };
        format!("uniform highp {sampler} texture_{n};")
    });
    define("SAMPLE_TEXTURES", |n, unit| format!("vec4 texel_{n} = {};", sample(n, unit)));
    define("COMBINE_TEXELS", |n, unit| {
        let [rgb, alpha] = unit.combiners.map(|combiner| combine(n, &combiner));
        let alpha =
            if unit.combiners[0].function == CombineFunction::Dot3Rgba { &rgb } else { &alpha };
        format!("colour = vec4(({rgb}).rgb, ({alpha}).a);")
    });
}

/// A unit's texture coordinates, generated and transformed (section 2.11.4).
fn coordinates(number: usize, unit: &UnitKey) -> String {
    let each = unit.generation.iter().enumerate().map(|(at, mode)| match mode {
        None => format!("tex_coord_{number}[{at}]"),
        Some(TexGenMode::ObjectLinear) => format!("dot(units[{number}].planes[{at}], position)"),
        Some(TexGenMode::EyeLinear) => format!("dot(units[{number}].planes[{at}], eye)"),
        Some(TexGenMode::SphereMap) => format!("sphere_map(eye, normal)[{at}]"),
        Some(TexGenMode::ReflectionMap) => format!("reflection(eye, normal)[{at}]"),
        Some(TexGenMode::NormalMap) => format!("normal[{at}]"),
    });
    let matrix = if unit.has_matrix { &format!("units[{number}].matrix * ") } else { "" };
    format!("{matrix}vec4({})", each.collect::<Vec<_>>().join(", "))
}

/// A unit's texel. A 1D texture is one row of a 2D one.
fn sample(number: usize, unit: &UnitKey) -> String {
    let sampler = unit.sampler;
    let point = match unit.covers_points {
        true => "vec4(gl_PointCoord, 0.0, 1.0)".to_owned(),
        false => format!("texture_point_{number}"),
    };
    let projected = |at: usize| match sampler.clamps[at] {
        true => format!("clamp_coordinate({point}[{at}] / {point}.q)"),
        false => format!("{point}[{at}] / {point}.q"),
    };
    let [s, t, r] = [0, 1, 2].map(projected);
    let t = if sampler.target == TextureTarget::Texture1D { "0.5" } else { &t };
    let at = match (sampler.target, sampler.shadow) {
        (TextureTarget::CubeMap, _) => format!("{point}.stp"),
        (TextureTarget::Texture3D, _) | (_, Some(_)) => format!("vec3({s}, {t}, {r})"),
        _ => format!("vec2({s}, {t})"),
    };
    let bias = if unit.has_lod_bias { &format!(", units[{number}].lod_bias.x") } else { "" };
    let texel = format!("texture(texture_{number}, {at}{bias})");
    match sampler.shadow {
        None => texel,
        Some(DepthTextureMode::Luminance) => format!("vec4(vec3({texel}), 1.0)"),
        Some(DepthTextureMode::Intensity) => format!("vec4({texel})"),
        Some(DepthTextureMode::Alpha) => format!("vec4(vec3(0.0), {texel})"),
    }
}

/// A combiner's result, on all four channels (table 3.24).
fn combine(number: usize, combiner: &Combiner) -> String {
    let [a, b, c] = [0, 1, 2].map(|at| {
        let source = match combiner.sources[at] {
            CombineSource::Texture => &format!("texel_{number}"),
            CombineSource::Previous => "colour",
            CombineSource::Constant => &format!("units[{number}].colour"),
            CombineSource::PrimaryColour => "primary",
            CombineSource::Texture0 => "texel_0",
            CombineSource::Texture1 => "texel_1",
            CombineSource::Texture2 => "texel_2",
            CombineSource::Texture3 => "texel_3",
        };
        match combiner.operands[at] {
            CombineOperand::SrcColour => source.to_owned(),
            CombineOperand::OneMinusSrcColour => format!("(1.0 - {source})"),
            CombineOperand::SrcAlpha => format!("{source}.aaaa"),
            CombineOperand::OneMinusSrcAlpha => format!("(1.0 - {source}.aaaa)"),
        }
    });
    let (result, can_leave_range) = match combiner.function {
        CombineFunction::Replace => (a, false),
        CombineFunction::Modulate => (format!("{a} * {b}"), false),
        CombineFunction::Interpolate => (format!("mix({b}, {a}, {c})"), false),
        CombineFunction::Add => (format!("{a} + {b}"), true),
        CombineFunction::AddSigned => (format!("{a} + {b} - 0.5"), true),
        CombineFunction::Subtract => (format!("{a} - {b}"), true),
        CombineFunction::Dot3Rgb | CombineFunction::Dot3Rgba => {
            (format!("vec4(4.0 * dot({a}.rgb - 0.5, {b}.rgb - 0.5))"), true)
        }
    };
    match combiner.scale {
        1 if !can_leave_range => result,
        scale => format!("clamp({scale}.0 * ({result}), 0.0, 1.0)"),
    }
}
