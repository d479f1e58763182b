use vertexlab_port::{Primitive, legacy::*};

use super::{GREEN, RED, WHITE, on_each_target, square};

fn compile(gl: &mut Context, name: u32, commands: impl FnOnce(&mut Context)) {
    gl.new_list(name, ListMode::Compile);
    commands(gl);
    gl.end_list();
}

/// Small lists are copied, and large ones are drawn from their own buffers after the first call.
#[test]
fn a_list_inherits_the_colour_and_leaves_its_own() {
    on_each_target([4, 1], |canvas| {
        for squares in [1, 100] {
            compile(&mut canvas.context, 1, |gl| {
                (0..squares).for_each(|_| square(gl, 1.0));
                gl.translate([1.0, 0.0, 0.0]);
                gl.colour_bytes(GREEN);
            });
            let picture = canvas.draw(|gl| {
                gl.load_identity();
                for colour in [Some(WHITE), Some(RED), None, Some(RED)] {
                    colour.into_iter().for_each(|colour| gl.colour_bytes(colour));
                    gl.call_list(1);
                }
            });
            assert_eq!(picture.pixels, [WHITE, RED, GREEN, RED]);
        }
    });
}

#[test]
fn nested_lists_are_found_by_name_when_they_are_called() {
    on_each_target([1, 1], |canvas| {
        compile(&mut canvas.context, 1, |gl| {
            gl.colour_bytes(WHITE);
            gl.begin(Primitive::Points);
            gl.call_list(2);
            gl.vertex_2d([0.5; 2]);
            gl.end();
        });
        assert_eq!(canvas.draw(|gl| gl.call_list(1)).pixels, [WHITE]);
        for colour in [RED, GREEN] {
            compile(&mut canvas.context, 2, |gl| gl.colour_bytes(colour));
            assert_eq!(canvas.draw(|gl| gl.call_list(1)).pixels, [colour]);
        }
        canvas.context.delete_lists(2, u32::MAX);
        assert_eq!(canvas.draw(|gl| gl.call_list(1)).pixels, [WHITE]);
    });
}

#[test]
fn a_list_that_calls_itself_stops() {
    on_each_target([1, 1], |canvas| {
        compile(&mut canvas.context, 1, |gl| gl.call_list(1));
        canvas.draw(|gl| gl.call_list(1));
        assert_eq!(canvas.context.statistics().lists_called, MAX_LIST_NESTING as u64);
    });
}

#[test]
fn an_error_in_a_list_comes_when_it_is_executed() {
    on_each_target([1, 1], |canvas| {
        let gl = &mut canvas.context;
        compile(gl, 1, Context::pop_matrix);
        assert_eq!(gl.get_error(), None);
        gl.call_list(1);
        gl.line_width(0.0);
        assert_eq!([gl.get_error(), gl.get_error()], [Some(ErrorCode::StackUnderflow), None]);
    });
}

#[test]
fn arrays_in_a_list_are_refused_inside_a_block() {
    on_each_target([1, 1], |canvas| {
        for arrays in [VertexArrays::new(Array::new(&[[0.5_f32; 2]])), VertexArrays::default()] {
            compile(&mut canvas.context, 1, |gl| gl.draw_arrays(Primitive::Points, &arrays));
            for (name, is_nested) in [(2, true), (3, false)] {
                let picture = canvas.draw(|gl| {
                    compile(gl, name, |gl| {
                        gl.begin(Primitive::Points);
                        if is_nested {
                            gl.call_list(1)
                        } else {
                            gl.draw_arrays(Primitive::Points, &arrays)
                        }
                        gl.end();
                    });
                    gl.call_list(name);
                    assert_eq!(gl.get_error(), Some(ErrorCode::InvalidOperation));
                });
                assert_eq!(picture.covered_pixels(), 0);
            }
        }
    });
}

#[test]
fn a_run_of_one_list_is_drawn_as_instances() {
    on_each_target([100, 1], |canvas| {
        compile(&mut canvas.context, 1, |gl| (0..4).for_each(|_| square(gl, 1.0)));
        let gl = canvas.rig.gl().clone();
        let (picture, trace) = gl.witness(|| {
            canvas.draw(|gl| {
                for red in 0..100 {
                    gl.colour_bytes([red, 0, 0, 255]);
                    gl.call_list(1);
                    gl.translate([1.0, 0.0, 0.0]);
                }
            })
        });
        assert_eq!(picture.pixels, (0..100).map(|red| [red, 0, 0, 255]).collect::<Vec<_>>());
        let instanced =
            ["glDrawElementsInstanced", "glDrawElementsInstancedBaseVertexBaseInstance"];
        assert_eq!(instanced.map(|name| trace.calls_to(name)).iter().sum::<u64>(), 1);
        assert!(trace.draws() < 10);
    });
}

#[test]
fn the_material_can_change_inside_a_block_of_any_length() {
    on_each_target([2, 1], |canvas| {
        let draw = |gl: &mut Context| {
            gl.begin(Primitive::Points);
            for (x, colour) in [(0.5, [1.0, 0.0, 0.0, 1.0]), (1.5, [0.0, 1.0, 0.0, 1.0])] {
                gl.material(Face::Front, MaterialParameter::Emission(colour));
                (0..5000).for_each(|_| gl.vertex_2d([x, 0.5]));
            }
            gl.end();
        };
        canvas.context.enable(Capability::Lighting);
        canvas.context.light_model(LightModelParameter::Ambient([0.0; 4]));
        compile(&mut canvas.context, 1, draw);
        assert_eq!(canvas.draw(draw).pixels, [RED, GREEN]);
        assert_eq!(canvas.draw(|gl| gl.call_list(1)).pixels, [RED, GREEN]);
    });
}
