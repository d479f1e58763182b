//! Blocks, vertices and the current values.

use vertexlab_port::legacy::TextureUnit;

use super::arguments::{Number, Vector, named, vector};
use crate::gl::*;

calls! {
    listed |gl| {
        fn begin(mode: GLenum) = gl.begin(named(mode)?);
        fn end() = gl.end();
        fn vertex(position: impl Vector) = gl.vertex_4d(position.floats());
        fn color(colour: impl Vector) = gl.colour_rgba(colour.fractions());
        fn secondary_color(colour: impl Vector) = gl.secondary_colour(colour.fractions());
        fn normal(normal: impl Vector) = {
            // Four floats stay in registers, where three go through memory.
            let [x, y, z, _] = normal.fractions();
            gl.normal([x, y, z])
        };
        fn tex_coord(coord: impl Vector) = gl.multi_tex_coord(TextureUnit::Texture0, coord.floats());
        fn multi_tex_coord(unit: GLenum, coord: impl Vector) =
            gl.multi_tex_coord(named(unit)?, coord.floats());
        fn fog_coord(distance: [impl Number; 1]) = gl.fog_coord(distance[0].float());
        fn index(index: [impl Number; 1]) = gl.index(index[0].float());
        fn edge_flag(flag: [GLboolean; 1]) = gl.edge_flag(flag[0] != 0);

        fn rect<T: Number>(x1: T, y1: T, x2: T, y2: T) = gl.rect([x1, y1].floats(), [x2, y2].floats());
        fn rectv<T: Number>(from: *const T, to: *const T) =
            gl.rect(vector::<T, 2>(from).floats(), vector::<T, 2>(to).floats());
        fn raster_pos(position: impl Vector) = gl.raster_pos(position.floats());
        fn window_pos(position: impl Vector) = gl.window_pos(position.floats());
    }
}
