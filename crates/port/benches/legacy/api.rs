//! The calls that the workloads make, on the driver's own entry points or on a legacy context.

use std::{ffi::c_void, mem::transmute};

use vertexlab_context::Headless;
use vertexlab_port::{Primitive, legacy::*};

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
}

/// One line gives a call's signature, how the driver gets it, and how the context does.
macro_rules! api {
    (
        $($entry:ident($($kind:ty),*);)*
        ($driver:ident, $context:ident):
        $(fn $name:ident($($argument:ident: $argument_kind:ty),*) $on_driver:block $on_context:block)*
    ) => {
        pub trait Api {
            $(fn $name(&mut self, $($argument: $argument_kind),*);)*
        }

        #[expect(non_snake_case, reason = "the names are OpenGL's")]
        pub struct Driver {
            $($entry: unsafe extern "system" fn($($kind),*),)*
        }

        impl Driver {
            /// `context` must be a compatibility profile, and outlive this.
            pub fn load(context: &Headless) -> Self {
                Self {$($entry: {
                    let name = std::ffi::CString::new(concat!("gl", stringify!($entry))).unwrap();
                    // SAFETY: that is the entry point's own signature.
                    unsafe { transmute::<*const c_void, unsafe extern "system" fn($($kind),*)>(context.proc_address(&name)) }
                },)*}
            }
        }

        impl Api for Driver {$(
            #[inline]
            fn $name(&mut self, $($argument: $argument_kind),*) {
                let $driver = &*self;
                // SAFETY: the context is current, and each pointer is to as much as is read.
                unsafe { $on_driver }
            }
        )*}

        impl Api for Context {$(
            #[inline]
            fn $name(&mut self, $($argument: $argument_kind),*) {
                let $context = self;
                $on_context
            }
        )*}
    };
}

api! {
    Begin(u32); End(); Vertex3f(f32, f32, f32); Normal3f(f32, f32, f32); Color3f(f32, f32, f32);
    TexCoord2f(f32, f32); PushMatrix(); PopMatrix(); Translatef(f32, f32, f32);
    Rotatef(f32, f32, f32, f32); Enable(u32); Materialfv(u32, u32, *const f32); NewList(u32, u32);
    EndList(); CallList(u32); BindTexture(u32, u32); Clear(u32); Finish();
    TexImage2D(u32, i32, u32, i32, i32, i32, u32, u32, *const u8);
    EnableClientState(u32); VertexPointer(i32, u32, i32, *const f32);
    NormalPointer(u32, i32, *const f32); DrawElements(u32, i32, u32, *const u16);

    (driver, context):
    fn begin(primitive: Primitive) { (driver.Begin)(primitive.to_gl()) } { context.begin(primitive) }
    fn end() { (driver.End)() } { context.end() }
    fn vertex(v: [f32; 3]) { (driver.Vertex3f)(v[0], v[1], v[2]) } { context.vertex(v) }
    fn normal(v: [f32; 3]) { (driver.Normal3f)(v[0], v[1], v[2]) } { context.normal(v) }
    fn colour(v: [f32; 3]) { (driver.Color3f)(v[0], v[1], v[2]) } { context.colour(v) }
    fn tex_coord(v: [f32; 2]) { (driver.TexCoord2f)(v[0], v[1]) } { context.tex_coord(v) }
    fn push_matrix() { (driver.PushMatrix)() } { context.push_matrix() }
    fn pop_matrix() { (driver.PopMatrix)() } { context.pop_matrix() }
    fn translate(v: [f32; 3]) { (driver.Translatef)(v[0], v[1], v[2]) } { context.translate(v) }
    fn rotate(degrees: f32, v: [f32; 3]) { (driver.Rotatef)(degrees, v[0], v[1], v[2]) } { context.rotate(degrees, v) }
    fn enable(capability: Capability) { (driver.Enable)(capability.to_gl()) } { context.enable(capability) }
    fn new_list(name: u32) { (driver.NewList)(name, ListMode::Compile.to_gl()) } { context.new_list(name, ListMode::Compile) }
    fn end_list() { (driver.EndList)() } { context.end_list() }
    fn call_list(name: u32) { (driver.CallList)(name) } { context.call_list(name) }
    fn bind_texture(name: u32) { (driver.BindTexture)(glow::TEXTURE_2D, name) } { context.bind_texture(TextureTarget::Texture2D, name) }
    fn clear(buffers: Buffers) { (driver.Clear)(buffers.bits()) } { context.clear(buffers) }
    fn finish() { (driver.Finish)() } { context.finish() }
    fn diffuse(colour: Colour) {
        (driver.Materialfv)(glow::FRONT, ColourMaterial::Diffuse.to_gl(), colour.as_ptr())
    } {
        context.material(Face::Front, MaterialParameter::Diffuse(colour))
    }
    fn one_texel(texel: [u8; 4]) {
        (driver.TexImage2D)(glow::TEXTURE_2D, 0, glow::RGBA, 1, 1, 0, glow::RGBA, glow::UNSIGNED_BYTE, texel.as_ptr())
    } {
        context.tex_image(ImageTarget::Texture2D, 0, BaseFormat::Rgba, 0, Pixels::rgba([1, 1], &[texel]))
    }
    fn draw_triangles(vertices: &[Vertex], indices: &[u16]) {
        (driver.EnableClientState)(ClientArray::Vertex.to_gl());
        (driver.EnableClientState)(ClientArray::Normal.to_gl());
        (driver.VertexPointer)(3, glow::FLOAT, size_of::<Vertex>() as i32, vertices[0].position.as_ptr());
        (driver.NormalPointer)(glow::FLOAT, size_of::<Vertex>() as i32, vertices[0].normal.as_ptr());
        (driver.DrawElements)(glow::TRIANGLES, indices.len() as i32, glow::UNSIGNED_SHORT, indices.as_ptr())
    } {
        let arrays = VertexArrays::new(Array::field(vertices, |vertex| &vertex.position));
        let arrays = arrays.normals(Array::field(vertices, |vertex| &vertex.normal));
        context.draw_elements(Primitive::Triangles, &arrays, indices)
    }
}
