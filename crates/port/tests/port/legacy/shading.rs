use vertexlab_port::{
    Primitive,
    legacy::{Capability::*, *},
};

use super::{GREEN, RED, WHITE, on_each_target, square};

#[test]
fn each_face_is_lit_with_its_own_material() {
    on_each_target([2, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            [Lighting, Light0, Normalize].into_iter().for_each(|capability| gl.enable(capability));
            gl.light_model(LightModelParameter::TwoSide(true));
            gl.light_model(LightModelParameter::Ambient([0.0; 4]));
            gl.material(Face::Front, MaterialParameter::Diffuse([1.0, 0.0, 0.0, 0.4]));
            gl.material(Face::Back, MaterialParameter::Diffuse([0.0, 1.0, 0.0, 1.0]));
            gl.normal([0.0, 4.0, 3.0]);
            square(gl, 1.0);
            gl.translate([2.0, 0.0, 0.0]);
            gl.rotate(180.0, [0.0, 1.0, 0.0]);
            square(gl, 1.0);
        });
        picture.assert_pixel([0, 0], [153, 0, 0, 102]);
        picture.assert_pixel([1, 0], [0, 153, 0, 255]);
    });
}

#[test]
fn the_raster_position_is_lit_as_a_vertex_is() {
    on_each_target([1, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            [Lighting, Light3, ColourMaterial]
                .into_iter()
                .for_each(|capability| gl.enable(capability));
            gl.light_model(LightModelParameter::LocalViewer(true));
            for parameter in [
                LightParameter::Position([1.0, 2.0, 3.0, 1.0]),
                LightParameter::Diffuse([1.0; 4]),
                LightParameter::Specular([0.0, 0.0, 1.0, 1.0]),
                LightParameter::SpotCutoff(60.0),
                LightParameter::SpotExponent(2.0),
                LightParameter::LinearAttenuation(0.05),
            ] {
                gl.light(Light::Light3, parameter);
            }
            gl.material(Face::Front, MaterialParameter::Specular([1.0; 4]));
            gl.material(Face::Front, MaterialParameter::Shininess(5.0));
            gl.colour([1.0, 0.5, 0.0]);
            gl.raster_pos([0.5, 0.5, -2.0, 1.0]);
            gl.begin(vertexlab_port::Primitive::Points);
            gl.vertex([0.5, 0.5, -2.0]);
            gl.end();
        });
        let colour = canvas.context.state().raster.colour;
        assert!(colour[..3].iter().all(|channel| (0.2..0.95).contains(channel)), "{colour:?}");
        picture.assert_pixel([0, 0], vertexlab_gl::pack_colour(colour));
    });
}

#[test]
fn fog_clip_planes_and_the_alpha_test_apply() {
    on_each_target([4, 4], |canvas| {
        let picture = canvas.draw(|gl| {
            [Fog, ClipPlane4, AlphaTest].into_iter().for_each(|capability| gl.enable(capability));
            gl.fog(FogParameter::Mode(FogMode::Linear));
            gl.fog(FogParameter::End(10.0));
            gl.fog(FogParameter::Colour([0.0, 0.0, 1.0, 0.0]));
            gl.clip_plane(ClipPlane::Plane4, [1.0, 0.0, 0.0, -1.0]);
            gl.alpha_func(Comparison::Greater, 0.5);
            gl.translate([0.0, 0.0, -4.0]);
            gl.colour_bytes(RED);
            square(gl, 3.0);
            gl.colour_rgba([1.0, 1.0, 1.0, 0.5]);
            square(gl, 4.0);
        });
        assert_eq!(picture.rows(), ["....", ".##.", ".##.", ".##."]);
        picture.assert_pixel([1, 1], [153, 0, 102, 255]);
    });
}

#[test]
fn each_format_has_its_own_rule_for_each_texture_function() {
    use {BaseFormat::*, TextureFunction::*};
    on_each_target([1, 1], |canvas| {
        for (format, function, expected) in [
            (Rgba, Modulate, [51, 51, 0, 82]),
            (Rgb, Replace, [51, 102, 153, 102]),
            (Alpha, Replace, [255, 128, 0, 204]),
            (Luminance, Modulate, [51, 26, 0, 102]),
            (LuminanceAlpha, Add, [255, 179, 51, 82]),
            (Intensity, Blend, [204, 102, 0, 82]),
            (Rgba, Decal, [92, 107, 122, 102]),
        ] {
            let picture = canvas.draw(|gl| {
                gl.enable(Texture2D);
                gl.tex_image(
                    ImageTarget::Texture2D,
                    0,
                    format,
                    0,
                    Pixels::rgba([1, 1], &[[51, 102, 153, 204]]),
                );
                gl.tex_env(TexEnvParameter::Mode(function));
                gl.colour_bytes([255, 128, 0, 102]);
                square(gl, 1.0);
            });
            picture.assert_pixel([0, 0], expected);
        }
    });
}

#[test]
fn an_incomplete_texture_turns_texturing_off() {
    on_each_target([1, 1], |canvas| {
        canvas.context.enable(Texture2D);
        canvas.context.tex_image(
            ImageTarget::Texture2D,
            0,
            BaseFormat::Rgb,
            0,
            Pixels::rgba([2, 1], &[RED; 2]),
        );
        canvas.draw(|gl| square(gl, 1.0)).assert_pixel([0, 0], WHITE);
        canvas
            .context
            .tex_parameter(TextureTarget::Texture2D, TexParameter::MinFilter(Filter::Linear));
        canvas.draw(|gl| square(gl, 1.0)).assert_pixel([0, 0], RED);
    });
}

#[test]
fn four_units_of_four_targets_add_up() {
    on_each_target([1, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            for (number, capability) in
                [Texture1D, Texture2D, Texture3D, TextureCubeMap].into_iter().enumerate()
            {
                gl.active_texture(TextureUnit::ALL[number]);
                gl.enable(capability);
                gl.tex_env(TexEnvParameter::Mode(TextureFunction::Add));
                let is_face = |image: &&ImageTarget| {
                    image.texture() == TextureTarget::ALL[number] && !image.is_proxy()
                };
                for &image in ImageTarget::ALL.iter().filter(is_face) {
                    gl.tex_image(
                        image,
                        0,
                        BaseFormat::Rgb,
                        0,
                        Pixels::rgba([1, 1], &[[10 << number, 0, 0, 0]]),
                    );
                }
            }
            for (coordinate, capability) in
                [(Coordinate::S, TextureGenS), (Coordinate::R, TextureGenR)]
            {
                gl.tex_gen(coordinate, TexGenParameter::Mode(TexGenMode::ReflectionMap));
                gl.enable(capability);
            }
            gl.colour_bytes(GREEN);
            square(gl, 1.0);
        });
        picture.assert_pixel([0, 0], [150, 255, 0, 255]);
    });
}

/// Mesa 22.3 lights such a back with the front's diffuse colour, so it is no oracle here.
#[test]
fn each_side_has_its_own_material_inside_a_block() {
    on_each_target([2, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.enable(Capability::Lighting);
            gl.enable(Capability::Light0);
            gl.light_model(LightModelParameter::Ambient([0.0; 4]));
            gl.light_model(LightModelParameter::TwoSide(true));
            gl.normal([0.0, 0.0, -1.0]);
            gl.begin(Primitive::Quads);
            for (x, back) in [(0.0, [1.0, 0.0, 0.0, 1.0]), (1.0, [0.0, 1.0, 0.0, 1.0])] {
                gl.material(Face::Front, MaterialParameter::Diffuse([0.0, 0.0, x, 1.0]));
                gl.material(Face::Back, MaterialParameter::Diffuse(back));
                for corner in [[x, 0.0], [x, 1.0], [x + 1.0, 1.0], [x + 1.0, 0.0]] {
                    gl.vertex_2d(corner);
                }
            }
            gl.end();
        });
        assert_eq!(picture.pixels, [RED, GREEN]);
    });
}
