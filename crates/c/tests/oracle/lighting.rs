//! Lights, materials, fog and the alpha test.

use crate::{
    rig::*,
    shapes::{Corner, ball},
};

fn shiny(gl: &Player) {
    unsafe {
        gl.Materialfv(FRONT_AND_BACK, SPECULAR, [0.9, 0.8, 0.7, 1.0].as_ptr());
        gl.Materiali(FRONT_AND_BACK, SHININESS, 12);
    }
}

#[test]
fn eight_lights_of_every_kind() {
    compare(|gl| unsafe {
        gl.camera();
        shiny(gl);
        gl.Enable(LIGHTING);
        gl.LightModelfv(LIGHT_MODEL_AMBIENT, [0.3, 0.1, 0.2, 1.0].as_ptr());
        for (i, light) in (0_u8..).zip(LIGHT0..=LIGHT7) {
            let colour = [i & 1, i >> 1 & 1, 1 - (i >> 2)].map(|bit| 0.1 + 0.25 * f32::from(bit));
            gl.pushed(|| {
                gl.Rotatef(45.0 * f32::from(i), 0.0, 0.1, 1.0);
                gl.Lightfv(light, POSITION, [1.5, 0.0, 1.5, f32::from(i % 3)].as_ptr());
                gl.Lightfv(light, SPOT_DIRECTION, [-1.0, 0.1, -1.0].as_ptr());
            });
            for name in [DIFFUSE, SPECULAR] {
                gl.Lightfv(light, name, [colour[0], colour[1], colour[2], 1.0].as_ptr());
            }
            gl.Lightiv(light, AMBIENT, [1 << 27, 0, 1 << 26, 0].as_ptr());
            gl.Lightf(light, LINEAR_ATTENUATION + u32::from(i % 2), 0.1 * f32::from(i));
            if i > 3 && i % 3 != 0 {
                gl.Lighti(light, SPOT_CUTOFF, 25);
                gl.Lightf(light, SPOT_EXPONENT, 3.0);
            }
            gl.Enable(light);
            for name in AMBIENT..=QUADRATIC_ATTENUATION {
                gl.answer(format_args!("{name:#x} of light {i}"), |out| {
                    gl.GetLightfv(light, name, out)
                });
            }
            gl.plain_ball();
            gl.picture(format_args!("up to light {i}"));
        }
    });
}

#[test]
fn light_models() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        shiny(gl);
        gl.texture(RGB, 0);
        gl.filter(TEXTURE_2D, LINEAR);
        gl.LightModeli(LIGHT_MODEL_LOCAL_VIEWER, 1);
        gl.ball();
        gl.picture("a local viewer");
        gl.LightModeli(LIGHT_MODEL_COLOR_CONTROL, SEPARATE_SPECULAR_COLOR as i32);
        gl.ball();
        gl.picture("a separate specular colour");
    });
}

#[test]
fn two_sided_and_flat_lighting() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        gl.Materialfv(BACK, AMBIENT_AND_DIFFUSE, [0.9, 0.3, 0.1, 0.5].as_ptr());
        gl.LightModeli(LIGHT_MODEL_TWO_SIDE, 1);
        for (model, front) in [(SMOOTH, CCW), (FLAT, CCW), (SMOOTH, CW)] {
            gl.ShadeModel(model);
            gl.FrontFace(front);
            gl.block(TRIANGLES, || ball()[..280].iter().for_each(|corner| gl.corner(corner)));
            gl.picture(format_args!("an open ball, {model:#x} and {front:#x}"));
        }
    });
}

#[test]
fn colour_material() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        shiny(gl);
        for mode in [AMBIENT, DIFFUSE, SPECULAR, EMISSION, AMBIENT_AND_DIFFUSE] {
            gl.ColorMaterial(FRONT, mode);
            gl.Enable(COLOR_MATERIAL);
            gl.ball();
            gl.Color4f(0.2, 0.3, 0.1, 0.9);
            gl.Disable(COLOR_MATERIAL);
            gl.Color3f(1.0, 1.0, 1.0);
            gl.picture(format_args!("mode {mode:#x}"));
            for (face, name) in
                [(FRONT, AMBIENT), (FRONT, DIFFUSE), (FRONT, EMISSION), (BACK, DIFFUSE)]
            {
                gl.answer("what the colour left behind", |out| gl.GetMaterialfv(face, name, out));
            }
        }
    });
}

#[test]
fn materials_inside_a_block() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        let draw = || {
            gl.block(TRIANGLES, || {
                for corner in ball() {
                    gl.Materialfv(FRONT, DIFFUSE, corner.colour.as_ptr());
                    gl.corner(&corner);
                }
            });
        };
        draw();
        gl.picture("a material for each vertex");
        gl.list(1, draw);
        gl.CallList(1);
        gl.picture("the same from a list");
        gl.answer("the last one", |out| gl.GetMaterialfv(FRONT, DIFFUSE, out));
    });
}

#[test]
fn a_material_that_is_set_while_lighting_is_off() {
    compare(|gl| unsafe {
        gl.lamp();
        gl.Rectf(-0.9, -0.9, -0.4, 0.9);
        gl.Disable(LIGHTING);
        gl.Materialfv(FRONT, EMISSION, [0.0, 0.0, 0.9, 1.0].as_ptr());
        gl.Enable(LIGHTING);
        gl.Rectf(0.4, -0.9, 0.9, 0.9);
        gl.picture("two materials");
    });
}

#[test]
fn normals_under_scaling_and_colours_clamped_for_each_vertex() {
    compare(|gl| unsafe {
        gl.lamp();
        for (capability, scale) in
            [(DITHER, [0.4; 3]), (RESCALE_NORMAL, [0.5; 3]), (NORMALIZE, [1.2, -0.5, 0.8])]
        {
            gl.camera();
            gl.Enable(capability);
            gl.Scalef(scale[0], scale[1], scale[2]);
            gl.plain_ball();
            gl.Disable(capability);
            gl.picture(format_args!("capability {capability:#x}"));
        }
    });
}

#[test]
fn fog() {
    compare(|gl| unsafe {
        // Drivers may measure from the eye or from its plane, which agree in a narrow view.
        gl.MatrixMode(PROJECTION);
        gl.Ortho(-1.0, 1.0, -1.0, 1.0, 1.0, 200.0);
        gl.MatrixMode(MODELVIEW);
        gl.Translatef(0.01, 0.02, -100.0);
        gl.Scalef(1.0, 1.0, 50.0);
        gl.Enable(CULL_FACE);
        gl.Enable(FOG);
        gl.Fogfv(FOG_COLOR, [0.2, 0.5, 0.9, 0.3].as_ptr());
        gl.Fogf(FOG_DENSITY, 0.01);
        gl.Fogi(FOG_START, 70);
        gl.Fogf(FOG_END, 95.0);
        for mode in [EXP, EXP2, LINEAR] {
            gl.Fogi(FOG_MODE, mode as i32);
            gl.ball();
            gl.picture(format_args!("mode {mode:#x}"));
        }
        gl.Fogi(FOG_COORD_SRC, FOG_COORD as i32);
        gl.Enable(COLOR_SUM);
        gl.block(TRIANGLES, || {
            for corner in ball() {
                gl.FogCoordf(72.0 + 20.0 * corner.tex_coord[1]);
                gl.SecondaryColor3f(0.3, 0.0, 0.5 * corner.tex_coord[0]);
                gl.corner(&Corner { colour: [0.5; 4], ..corner });
            }
        });
        gl.picture("fog coordinates and a secondary colour");
    });
}

#[test]
fn alpha_test() {
    compare(|gl| unsafe {
        gl.Enable(ALPHA_TEST);
        for test in NEVER..=ALWAYS {
            gl.AlphaFunc(test, 0.6);
            for (i, alpha) in [0.2, 0.6, 1.0].into_iter().enumerate() {
                gl.Color4f(1.0, 0.5, 0.2, alpha);
                gl.Rectf(-0.9 + 0.6 * i as f32, -0.5, -0.4 + 0.6 * i as f32, 0.5);
            }
            gl.any_picture(format_args!("test {test:#x}"), gl.pixels());
        }
    });
}
