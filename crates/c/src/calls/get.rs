//! `glGet` and `glIsEnabled`: the state tables of the specification's chapter 6.

use vertexlab_port::legacy::{
    BufferTarget, ClientArray, ErrorCode, GlEnum, HintTarget, MAX_LIST_NESTING as LIST_NESTING,
    PixelMap, Selection, TextureTarget, TextureUnit,
    state::{AttributeStack, MAX_MATRIX_STACK_DEPTH, Map, PixelMaps, Rectangle, State},
};

use super::{
    answer::{Answer, Asked},
    arguments::named,
    pixels::is_for_packing,
    transform::transposed,
};
use crate::{Context, gl::*};

/// Only advice on how much `glDrawRangeElements` should be given; there is no limit.
const ADVISED_ELEMENTS: u32 = 1 << 16;

calls! {
    immediate |gl| {
        fn get_error() -> GLenum = gl.get_error().map_or(NO_ERROR, GlEnum::to_gl);
        fn is_enabled(name: GLenum) -> GLboolean = enabled(gl.state(), name)?.into();
        fn get(name: GLenum, out: *mut impl Asked) = answer(gl, name, Answer::at(out))?;
    }
}

#[inline]
fn enabled(state: &State, name: GLenum) -> Result<bool, ErrorCode> {
    match named(name) {
        Ok(capability) => Ok(state.is_enabled(capability)),
        Err(_) => Ok(state.client.arrays.is_enabled(named(name)?)),
    }
}

fn corners(Rectangle { origin: [x, y], size: [width, height] }: Rectangle) -> [f64; 4] {
    [x.into(), y.into(), width.into(), height.into()]
}

/// Each table answers, or hands the array back.
type Unanswered<T> = Result<(), Answer<T>>;

fn answer<T: Asked>(gl: &mut Context, name: GLenum, out: Answer<T>) -> Result<(), ErrorCode> {
    let state = gl.state();
    (geometry(state, name, out))
        .or_else(|out| shading(state, name, out))
        .or_else(|out| fragments(state, name, out))
        .or_else(|out| pixels(state, name, out))
        .or_else(|out| arrays(state, name, out))
        .or_else(|out| modes(gl, name, out))
        .or_else(|out| limits(gl, name, out))
        .or_else(|out| framebuffer(gl, name, out))
        .or_else(|out| enabled(gl.state(), name).map(|is_enabled| out.one(is_enabled)))
}

fn geometry<T: Asked>(state: &State, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    let State { current, matrices, raster, grids, .. } = state;
    let unit = state.texturing.active;
    let texture = &matrices.texture[unit as usize];
    match name {
        MODELVIEW_MATRIX => out.matrix(matrices.modelview.top()),
        PROJECTION_MATRIX => out.matrix(matrices.projection.top()),
        TEXTURE_MATRIX => out.matrix(texture.top()),
        TRANSPOSE_MODELVIEW_MATRIX => out.matrix(transposed(matrices.modelview.top())),
        TRANSPOSE_PROJECTION_MATRIX => out.matrix(transposed(matrices.projection.top())),
        TRANSPOSE_TEXTURE_MATRIX => out.matrix(transposed(texture.top())),
        MODELVIEW_STACK_DEPTH => out.count(matrices.modelview.depth()),
        PROJECTION_STACK_DEPTH => out.count(matrices.projection.depth()),
        TEXTURE_STACK_DEPTH => out.count(texture.depth()),
        MATRIX_MODE => out.named(state.transform.matrix_mode),
        VIEWPORT => out.all(corners(state.viewport.rectangle)),
        DEPTH_RANGE => out.fractions(state.viewport.depth_range),

        CURRENT_COLOR => out.fractions(current.colour()),
        CURRENT_SECONDARY_COLOR => {
            out.fractions(current.secondary_colour().into_iter().chain([1.0]))
        }
        CURRENT_INDEX => out.one(current.index),
        CURRENT_TEXTURE_COORDS => out.all(current.tex_coord(unit)),
        CURRENT_NORMAL => out.fractions(current.normal()),
        CURRENT_FOG_COORD => out.one(current.fog_coord()),
        EDGE_FLAG => out.one(current.edge_flag()),
        CURRENT_RASTER_POSITION => out.all(raster.position),
        CURRENT_RASTER_POSITION_VALID => out.one(raster.is_valid),
        CURRENT_RASTER_DISTANCE => out.one(raster.distance),
        CURRENT_RASTER_COLOR => out.fractions(raster.colour),
        CURRENT_RASTER_INDEX => out.one(1),
        CURRENT_RASTER_TEXTURE_COORDS => out.all(raster.tex_coords[unit as usize]),

        MAP1_GRID_DOMAIN => out.all([grids.one.from, grids.one.to]),
        MAP1_GRID_SEGMENTS => out.one(grids.one.steps),
        MAP2_GRID_DOMAIN => out.all(grids.two.iter().flat_map(|grid| [grid.from, grid.to])),
        MAP2_GRID_SEGMENTS => out.all(grids.two.map(|grid| grid.steps)),
        _ => return Err(out),
    }
    Ok(())
}

fn shading<T: Asked>(state: &State, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    let State { lighting, fog, texturing, .. } = state;
    match name {
        SHADE_MODEL => out.named(lighting.shade_model),
        COLOR_MATERIAL_PARAMETER => out.named(lighting.colour_material),
        COLOR_MATERIAL_FACE => out.named(lighting.colour_material_face),
        LIGHT_MODEL_AMBIENT => out.fractions(lighting.ambient),
        LIGHT_MODEL_LOCAL_VIEWER => out.one(lighting.local_viewer),
        LIGHT_MODEL_TWO_SIDE => out.one(lighting.two_side),
        LIGHT_MODEL_COLOR_CONTROL => out.named(lighting.colour_control),

        FOG_COLOR => out.fractions(fog.colour),
        FOG_INDEX => out.one(fog.index),
        FOG_DENSITY => out.one(fog.density),
        FOG_START => out.one(fog.start),
        FOG_END => out.one(fog.end),
        FOG_MODE => out.named(fog.mode),
        FOG_COORD_SRC => out.named(fog.coord_source),

        ACTIVE_TEXTURE => out.named(texturing.active),
        TEXTURE_BINDING_1D => out.one(texturing.unit().binding(TextureTarget::Texture1D)),
        TEXTURE_BINDING_2D => out.one(texturing.unit().binding(TextureTarget::Texture2D)),
        TEXTURE_BINDING_3D => out.one(texturing.unit().binding(TextureTarget::Texture3D)),
        TEXTURE_BINDING_CUBE_MAP => out.one(texturing.unit().binding(TextureTarget::CubeMap)),
        _ => return Err(out),
    }
    Ok(())
}

fn fragments<T: Asked>(state: &State, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    let State { point, line, polygon, stencil, blend, clear, .. } = state;
    match name {
        POINT_SIZE => out.one(point.size),
        POINT_SIZE_MIN => out.one(point.size_min),
        POINT_SIZE_MAX => out.one(point.size_max),
        POINT_FADE_THRESHOLD_SIZE => out.one(point.fade_threshold_size),
        POINT_DISTANCE_ATTENUATION => out.all(point.distance_attenuation),
        LINE_WIDTH => out.one(line.width),
        LINE_STIPPLE_PATTERN => out.one(line.stipple_pattern),
        LINE_STIPPLE_REPEAT => out.one(line.stipple_factor),
        CULL_FACE_MODE => out.named(polygon.cull_face),
        FRONT_FACE => out.named(polygon.front_face),
        POLYGON_MODE => out.all(polygon.modes.map(GlEnum::to_gl)),
        POLYGON_OFFSET_FACTOR => out.one(polygon.offset_factor),
        POLYGON_OFFSET_UNITS => out.one(polygon.offset_units),
        SAMPLE_COVERAGE_VALUE => out.one(state.sample_coverage.value),
        SAMPLE_COVERAGE_INVERT => out.one(state.sample_coverage.invert),

        SCISSOR_BOX => out.all(corners(state.scissor)),
        ALPHA_TEST_FUNC => out.named(state.alpha_test.comparison),
        ALPHA_TEST_REF => out.fractions([state.alpha_test.reference]),
        STENCIL_FUNC => out.named(stencil.comparison),
        STENCIL_VALUE_MASK => out.one(stencil.value_mask),
        STENCIL_REF => out.one(stencil.reference),
        STENCIL_FAIL => out.named(stencil.operations[0]),
        STENCIL_PASS_DEPTH_FAIL => out.named(stencil.operations[1]),
        STENCIL_PASS_DEPTH_PASS => out.named(stencil.operations[2]),
        DEPTH_FUNC => out.named(state.depth.comparison),
        BLEND_SRC | BLEND_SRC_RGB => out.named(blend.rgb[0]),
        BLEND_DST | BLEND_DST_RGB => out.named(blend.rgb[1]),
        BLEND_SRC_ALPHA => out.named(blend.alpha[0]),
        BLEND_DST_ALPHA => out.named(blend.alpha[1]),
        BLEND_EQUATION => out.named(blend.equation),
        BLEND_COLOR => out.fractions(blend.colour),
        LOGIC_OP_MODE => out.named(blend.logic_op),

        DRAW_BUFFER => out.named(state.colour_buffer.draw_buffer),
        INDEX_WRITEMASK => out.one(state.colour_buffer.index_write_mask as i32),
        COLOR_WRITEMASK => out.all(state.colour_buffer.write_mask),
        DEPTH_WRITEMASK => out.one(state.depth.write_mask),
        STENCIL_WRITEMASK => out.one(stencil.write_mask),
        COLOR_CLEAR_VALUE => out.fractions(clear.colour),
        INDEX_CLEAR_VALUE => out.one(clear.index),
        DEPTH_CLEAR_VALUE => out.fractions([clear.depth]),
        STENCIL_CLEAR_VALUE => out.one(clear.stencil),
        ACCUM_CLEAR_VALUE => out.fractions(clear.accum),
        _ => return Err(out),
    }
    Ok(())
}

fn pixels<T: Asked>(state: &State, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    let transfer = &state.pixel.transfer;
    let store = if is_for_packing(name) { &state.client.pack } else { &state.client.unpack };
    match name {
        PACK_SWAP_BYTES | UNPACK_SWAP_BYTES => out.one(store.swap_bytes),
        PACK_LSB_FIRST | UNPACK_LSB_FIRST => out.one(store.lsb_first),
        PACK_ROW_LENGTH | UNPACK_ROW_LENGTH => out.one(store.row_length),
        PACK_IMAGE_HEIGHT | UNPACK_IMAGE_HEIGHT => out.one(store.image_height),
        PACK_SKIP_PIXELS | UNPACK_SKIP_PIXELS => out.one(store.skip_pixels),
        PACK_SKIP_ROWS | UNPACK_SKIP_ROWS => out.one(store.skip_rows),
        PACK_SKIP_IMAGES | UNPACK_SKIP_IMAGES => out.one(store.skip_images),
        PACK_ALIGNMENT | UNPACK_ALIGNMENT => out.one(store.alignment),

        MAP_COLOR => out.one(transfer.map_colour),
        MAP_STENCIL => out.one(transfer.map_stencil),
        INDEX_SHIFT => out.one(transfer.index_shift),
        INDEX_OFFSET => out.one(transfer.index_offset),
        RED_SCALE => out.one(transfer.colour_scale[0]),
        GREEN_SCALE => out.one(transfer.colour_scale[1]),
        BLUE_SCALE => out.one(transfer.colour_scale[2]),
        ALPHA_SCALE => out.one(transfer.colour_scale[3]),
        DEPTH_SCALE => out.one(transfer.depth_scale),
        RED_BIAS => out.one(transfer.colour_bias[0]),
        GREEN_BIAS => out.one(transfer.colour_bias[1]),
        BLUE_BIAS => out.one(transfer.colour_bias[2]),
        ALPHA_BIAS => out.one(transfer.colour_bias[3]),
        DEPTH_BIAS => out.one(transfer.depth_bias),
        ZOOM_X => out.one(state.pixel.zoom[0]),
        ZOOM_Y => out.one(state.pixel.zoom[1]),
        READ_BUFFER => out.named(state.pixel.read_buffer),
        PIXEL_MAP_I_TO_I_SIZE..=PIXEL_MAP_A_TO_A_SIZE => {
            let map = PixelMap::ALL[(name - PIXEL_MAP_I_TO_I_SIZE) as usize];
            out.count(state.pixel_maps.get(map).len());
        }
        _ => return Err(out),
    }
    Ok(())
}

#[rustfmt::skip]
fn arrays<T: Asked>(state: &State, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    use ClientArray::*;
    // The names of each array's size, type, stride and buffer, where it has them.
    const NAMES: [(ClientArray, [Option<GLenum>; 2], [GLenum; 2]); 8] = [
        (Vertex, [Some(VERTEX_ARRAY_SIZE), Some(VERTEX_ARRAY_TYPE)], [VERTEX_ARRAY_STRIDE, VERTEX_ARRAY_BUFFER_BINDING]),
        (Colour, [Some(COLOR_ARRAY_SIZE), Some(COLOR_ARRAY_TYPE)], [COLOR_ARRAY_STRIDE, COLOR_ARRAY_BUFFER_BINDING]),
        (SecondaryColour, [Some(SECONDARY_COLOR_ARRAY_SIZE), Some(SECONDARY_COLOR_ARRAY_TYPE)],
            [SECONDARY_COLOR_ARRAY_STRIDE, SECONDARY_COLOR_ARRAY_BUFFER_BINDING]),
        (TexCoord, [Some(TEXTURE_COORD_ARRAY_SIZE), Some(TEXTURE_COORD_ARRAY_TYPE)],
            [TEXTURE_COORD_ARRAY_STRIDE, TEXTURE_COORD_ARRAY_BUFFER_BINDING]),
        (Normal, [None, Some(NORMAL_ARRAY_TYPE)], [NORMAL_ARRAY_STRIDE, NORMAL_ARRAY_BUFFER_BINDING]),
        (FogCoord, [None, Some(FOG_COORD_ARRAY_TYPE)], [FOG_COORD_ARRAY_STRIDE, FOG_COORD_ARRAY_BUFFER_BINDING]),
        (Index, [None, Some(INDEX_ARRAY_TYPE)], [INDEX_ARRAY_STRIDE, INDEX_ARRAY_BUFFER_BINDING]),
        (EdgeFlag, [None, None], [EDGE_FLAG_ARRAY_STRIDE, EDGE_FLAG_ARRAY_BUFFER_BINDING]),
    ];
    let arrays = &state.client.arrays;
    let of_pointer = NAMES.into_iter().find_map(|(array, [size, kind], [stride, buffer])| {
        let column = [size, kind, Some(stride), Some(buffer)].iter().position(|&known| known == Some(name))?;
        let pointer = arrays.pointer(array);
        Some([pointer.size as u32, pointer.kind.to_gl(), pointer.stride as u32, pointer.buffer_binding()][column])
    });
    match (name, of_pointer) {
        (_, Some(value)) => out.one(value),
        (CLIENT_ACTIVE_TEXTURE, _) => out.named(arrays.client_active_texture),
        (ARRAY_BUFFER_BINDING, _) => out.one(arrays.buffer_binding(BufferTarget::Array)),
        (ELEMENT_ARRAY_BUFFER_BINDING, _) => out.one(arrays.buffer_binding(BufferTarget::ElementArray)),
        _ => return Err(out),
    }
    Ok(())
}

fn modes<T: Asked>(gl: &Context, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    let (state, list) = (gl.state(), gl.list_being_compiled());
    match name {
        LIST_BASE => out.one(state.list_base),
        LIST_INDEX => out.one(list.map_or(0, |(name, _)| name)),
        LIST_MODE => out.one(list.map_or(0, |(_, mode)| mode.to_gl())),
        ATTRIB_STACK_DEPTH => out.count(state.attribute_stack.depth()),
        CLIENT_ATTRIB_STACK_DEPTH => out.count(state.client_stack.depth()),
        NAME_STACK_DEPTH => out.count(gl.selection().depth()),
        RENDER_MODE => out.named(state.render_mode),
        SELECTION_BUFFER_SIZE => out.count(gl.selection().capacity().unwrap_or(0)),
        FEEDBACK_BUFFER_SIZE => out.count(gl.feedback().capacity().unwrap_or(0)),
        FEEDBACK_BUFFER_TYPE => out.named(gl.feedback().kind()),
        _ if let Some(target) = HintTarget::from_gl(name) => {
            out.named(state.hints[target as usize])
        }
        _ => return Err(out),
    }
    Ok(())
}

fn limits<T: Asked>(gl: &Context, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    let (state, limits) = (gl.state(), gl.limits());
    match name {
        MAX_LIGHTS => out.count(state.lighting.lights.len()),
        MAX_CLIP_PLANES => out.count(state.transform.clip_planes.len()),
        MAX_TEXTURE_UNITS => out.count(TextureUnit::ALL.len()),
        MAX_MODELVIEW_STACK_DEPTH | MAX_PROJECTION_STACK_DEPTH | MAX_TEXTURE_STACK_DEPTH => {
            out.count(MAX_MATRIX_STACK_DEPTH);
        }
        MAX_ATTRIB_STACK_DEPTH | MAX_CLIENT_ATTRIB_STACK_DEPTH => {
            out.count(AttributeStack::MAX_DEPTH)
        }
        MAX_NAME_STACK_DEPTH => out.count(Selection::MAX_DEPTH),
        MAX_LIST_NESTING => out.count(LIST_NESTING),
        MAX_EVAL_ORDER => out.count(Map::MAX_ORDER),
        MAX_PIXEL_MAP_TABLE => out.count(PixelMaps::MAX_SIZE),
        MAX_ELEMENTS_INDICES | MAX_ELEMENTS_VERTICES => out.one(ADVISED_ELEMENTS),
        MAX_TEXTURE_SIZE => out.one(limits.texture_size),
        MAX_3D_TEXTURE_SIZE => out.one(limits.texture_size_3d),
        MAX_CUBE_MAP_TEXTURE_SIZE => out.one(limits.cube_map_size),
        MAX_TEXTURE_LOD_BIAS => out.one(limits.lod_bias),
        MAX_VIEWPORT_DIMS => out.all(limits.viewport_size),
        SUBPIXEL_BITS => out.one(limits.subpixel_bits),
        ALIASED_POINT_SIZE_RANGE | SMOOTH_POINT_SIZE_RANGE => out.all(limits.point_size),
        ALIASED_LINE_WIDTH_RANGE | SMOOTH_LINE_WIDTH_RANGE => out.all(limits.line_width),
        SMOOTH_POINT_SIZE_GRANULARITY | SMOOTH_LINE_WIDTH_GRANULARITY => out.one(0.125),
        NUM_COMPRESSED_TEXTURE_FORMATS => out.one(0),
        COMPRESSED_TEXTURE_FORMATS => {}
        _ => return Err(out),
    }
    Ok(())
}

fn framebuffer<T: Asked>(gl: &mut Context, name: GLenum, out: Answer<T>) -> Unanswered<T> {
    match name {
        RGBA_MODE => out.one(true),
        INDEX_MODE | INDEX_BITS | STEREO | AUX_BUFFERS => out.one(0),
        DOUBLEBUFFER => out.one(gl.framebuffer().is_double_buffered),
        RED_BITS..=ALPHA_BITS => out.one(gl.framebuffer().colour_bits[(name - RED_BITS) as usize]),
        DEPTH_BITS => out.one(gl.framebuffer().depth_bits),
        STENCIL_BITS => out.one(gl.framebuffer().stencil_bits),
        ACCUM_RED_BITS..=ACCUM_ALPHA_BITS => out.one(gl.framebuffer().accum_bits),
        SAMPLE_BUFFERS => out.one(gl.framebuffer().samples > 0),
        SAMPLES => out.one(gl.framebuffer().samples),
        _ => return Err(out),
    }
    Ok(())
}
