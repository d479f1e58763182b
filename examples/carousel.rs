//! Lights, a texture, fog and display lists, written as in OpenGL 1.x and drawn on a core profile.
//! Writes `carousel.png`. Pass `es` to draw it on OpenGL ES.

use std::f32::consts::TAU;

use vertexlab::gl::{ContextOptions, Framebuffer, Headless, Profile};
use vertexlab::{Primitive, legacy::*};

const SIZE: [u32; 2] = [960, 540];
const MIST: Colour = [0.55, 0.62, 0.72, 1.0];

fn set_up(gl: &mut Context) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.perspective(40.0, SIZE[0] as f32 / SIZE[1] as f32, 0.5, 80.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.look_at([0.0, 4.0, 12.0], [0.0, 0.6, 0.0], [0.0, 1.0, 0.0]);
    gl.enable(Capability::DepthTest);

    gl.enable(Capability::Lighting);
    gl.enable(Capability::Light0);
    gl.light(Light::Light0, LightParameter::Position([-1.0, 2.0, 2.0, 0.0]));
    gl.enable(Capability::Light1);
    gl.light(Light::Light1, LightParameter::Position([0.0, 1.5, 0.0, 1.0]));
    gl.light(Light::Light1, LightParameter::Diffuse([1.0, 0.5, 0.1, 1.0]));
    gl.light(Light::Light1, LightParameter::QuadraticAttenuation(0.05));

    gl.enable(Capability::Fog);
    gl.fog(FogParameter::Mode(FogMode::Exp2));
    gl.fog(FogParameter::Density(0.05));
    gl.fog(FogParameter::Colour(MIST));
    gl.clear_colour(MIST);
}

/// A list that draws a chequered floor.
fn floor(gl: &mut Context) -> u32 {
    let shade =
        |at: usize| if (at / 32 + at / 2048).is_multiple_of(2) { [230; 4] } else { [90; 4] };
    let texels: Vec<[u8; 4]> = (0..64 * 64).map(shade).collect();
    gl.tex_parameter(TextureTarget::Texture2D, TexParameter::GenerateMipmap(true));
    gl.tex_image(ImageTarget::Texture2D, 0, BaseFormat::Rgb, 0, Pixels::rgba([64, 64], &texels));

    let list = gl.gen_lists(1);
    gl.new_list(list, ListMode::Compile);
    gl.enable(Capability::Texture2D);
    gl.normal([0.0, 1.0, 0.0]);
    // Light is worked out at the vertices, so the floor needs many.
    for row in -50..12 {
        gl.begin(Primitive::QuadStrip);
        for (x, z) in (-50..=50).flat_map(|x| [(x, row), (x, row + 1)]) {
            gl.tex_coord([x as f32 / 2.0, z as f32 / 2.0]);
            gl.vertex([x as f32, 0.0, z as f32]);
        }
        gl.end();
    }
    gl.disable(Capability::Texture2D);
    gl.end_list();
    list
}

/// A list that draws a ring, in whatever material is current when it is called.
fn ring(gl: &mut Context) -> u32 {
    let list = gl.gen_lists(1);
    gl.new_list(list, ListMode::Compile);
    for segment in 0..32 {
        gl.begin(Primitive::QuadStrip);
        for (along, around) in (0..=16).flat_map(|side| [(segment, side), (segment + 1, side)]) {
            let (y, x) = (TAU * along as f32 / 32.0).sin_cos();
            let (z, out) = (TAU * around as f32 / 16.0).sin_cos();
            let radius = 0.7 + 0.25 * out;
            gl.normal([x * out, y * out, z]);
            gl.vertex([x * radius, y * radius, 0.25 * z]);
        }
        gl.end();
    }
    gl.end_list();
    list
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let is_es = std::env::args().nth(1).is_some_and(|argument| argument == "es");
    let profile = Some(if is_es { Profile::Es } else { Profile::Core });
    let headless = Headless::new(ContextOptions { profile, device: None })?;
    let target = Framebuffer::new(headless.gl(), SIZE)?;
    let mut context = Context::new(headless.gl())?;

    let mut gl = context.frame();
    set_up(&mut gl);
    let (floor, ring) = (floor(&mut gl), ring(&mut gl));
    gl.clear(Buffers::COLOUR | Buffers::DEPTH);
    gl.call_list(floor);
    gl.material(Face::Front, MaterialParameter::Specular([0.8; 4]));
    gl.material(Face::Front, MaterialParameter::Shininess(40.0));
    for place in 0..12 {
        let turn = place as f32 / 12.0;
        let [red, green, blue] =
            [0.0, 1.0, 2.0].map(|third| 0.5 + 0.45 * (TAU * (turn + third / 3.0)).cos());
        gl.material(Face::Front, MaterialParameter::AmbientAndDiffuse([red, green, blue, 1.0]));
        gl.push_matrix();
        gl.rotate(360.0 * turn + 10.0, [0.0, 1.0, 0.0]);
        gl.translate([4.5, 0.95, 0.0]);
        gl.call_list(ring);
        gl.pop_matrix();
    }
    assert_eq!(gl.get_error(), None);
    drop(gl);

    Ok(target.picture().save("carousel.png")?)
}
