//! What a surveyed frame says that it is made of.

use vertexlab_port::{
    Primitive,
    legacy::{
        Array, Capability, Context, Feature, Geometry, ListMode, Supply, Survey, VertexArrays,
    },
};

use super::{block, on_each_target, square};

fn geometry(survey: &Survey, supply: Supply, primitive: Primitive) -> [u64; 4] {
    let Geometry { draws, vertices, same_vertices, same_positions } =
        survey.geometry[supply as usize][primitive as usize];
    [draws, vertices, same_vertices, same_positions]
}

fn features(survey: &Survey) -> Vec<Feature> {
    Feature::ALL.iter().copied().filter(|&feature| survey.uses(feature)).collect()
}

#[test]
fn a_vertex_is_the_same_if_all_that_is_read_of_it_is() {
    on_each_target([8, 8], |canvas| {
        assert_eq!(canvas.context.end_surveyed_frame(), None);
        canvas.context.start_survey();
        let [first, second] = [1.0, 0.5].map(|changing| {
            canvas.draw(|gl| {
                gl.colour([1.0; 3]);
                gl.normal([changing; 3]);
                block(gl, Primitive::Triangles, &[[0.0, 0.0], [4.0, 0.0], [0.0, changing]]);
                gl.colour([changing; 3]);
                block(gl, Primitive::Points, &[[7.0, 7.0]; 5]);
            });
            canvas.context.end_surveyed_frame().unwrap()
        });
        assert_eq!(geometry(&first, Supply::Blocks, Primitive::Triangles), [1, 3, 0, 0]);
        assert_eq!(geometry(&second, Supply::Blocks, Primitive::Triangles), [1, 3, 2, 2]);
        assert_eq!(geometry(&second, Supply::Blocks, Primitive::Points), [1, 5, 0, 5]);
        assert_eq!((second.blocks_by_size, second.draws), ([1, 1, 0, 0, 0], 2));
        assert_eq!(features(&second), [Feature::ImmediateMode, Feature::Matrices]);
    });
}

#[test]
fn arrays_and_lists_count_once_however_they_are_drawn() {
    let ends = [[0.0_f32, 1.0], [8.0, 1.0]];
    let draw = |gl: &mut Context| {
        gl.draw_arrays(Primitive::Lines, &VertexArrays::new(Array::new(&ends)));
        gl.call_list(1);
    };
    on_each_target([8, 8], |canvas| {
        canvas.context.start_survey();
        canvas.draw(|gl| {
            gl.new_list(1, ListMode::Compile);
            block(gl, Primitive::Lines, &ends);
            square(gl, 2.0);
            gl.end_list();
            draw(gl);
            // Stippled lines go through blocks inside.
            gl.enable(Capability::LineStipple);
            draw(gl);
        });
        let survey = canvas.context.end_surveyed_frame().unwrap();
        assert_eq!(geometry(&survey, Supply::ClientArrays, Primitive::Lines), [2, 4, 0, 0]);
        assert_eq!(geometry(&survey, Supply::Lists, Primitive::Lines), [2, 4, 0, 0]);
        assert_eq!(geometry(&survey, Supply::Lists, Primitive::Quads), [2, 8, 0, 0]);
        assert_eq!((survey.blocks_by_size, survey.lists_called), ([0; 5], 2));
        use Feature::*;
        assert_eq!(features(&survey), [ClientArrays, DisplayLists, Quads, Matrices, Stipple]);
    });
}

#[test]
fn a_block_that_is_longer_than_the_queue_is_one_block() {
    on_each_target([8, 8], |canvas| {
        canvas.context.start_survey();
        canvas.draw(|gl| block(gl, Primitive::LineStrip, &vec![[1.0, 1.0]; 100_000]));
        let survey = canvas.context.end_surveyed_frame().unwrap();
        assert_eq!(geometry(&survey, Supply::Blocks, Primitive::LineStrip), [1, 100_000, 0, 0]);
        assert_eq!(survey.blocks_by_size, [0, 0, 0, 0, 1]);
    });
}
