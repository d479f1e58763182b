//! Each mode's geometry time against a bare C loop that makes the same calls on the same mesh.
//!
//! `cargo bench --bench bare_c` needs a C compiler and OpenGL's headers (Debian: `libgl-dev`).

#![expect(unsafe_code, reason = "it makes its own OpenGL calls")]

mod field;

use std::{
    ffi::{CStr, c_char, c_void},
    num::NonZeroUsize,
    process::Command,
    ptr,
};

use field::{Field, Outcome};
use libloading::Library;
use vertexlab::{
    bench::sampler::Schedule,
    draw::{DrawPath, Mode, Options},
    gl::Headless,
    mesh::{Diagonal, IndexWidth, Mesh, PackedVertex, Vertices},
};

/// `Job` in `bare.c`.
#[repr(C)]
struct Job {
    vertices: *const PackedVertex,
    indices: *const u8,
    draws: *const [u32; 2],
    vertex_count: u32,
    index_count: u32,
    draw_count: u32,
    index_bytes: u32,
    mode: u32,
    objects: [u32; 3],
}

type JobFunction = unsafe extern "C" fn(*mut Job);

/// A job, with the arrays that it points into.
struct Bare {
    job: Job,
    release: JobFunction,
    _arrays: (Vec<PackedVertex>, Vec<u8>, Vec<[u32; 2]>),
}

impl Drop for Bare {
    fn drop(&mut self) {
        // SAFETY: the job was prepared.
        unsafe { (self.release)(&mut self.job) }
    }
}

fn compile(context: &Headless) -> Outcome<&'static Library> {
    extern "C" fn address(context: &Headless, name: *const c_char) -> *const c_void {
        // SAFETY: the C code passes string literals.
        context.proc_address(unsafe { CStr::from_ptr(name) })
    }
    type Load =
        unsafe extern "C" fn(extern "C" fn(&Headless, *const c_char) -> *const c_void, &Headless);

    let (source, library) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bare.c"),
        concat!(env!("CARGO_TARGET_TMPDIR"), "/bare.so"),
    );
    if !Command::new("cc")
        .args(["-O3", "-Wall", "-shared", "-fPIC", source, "-o", library])
        .status()?
        .success()
    {
        return Err("bare.c did not compile".into());
    }
    // SAFETY: the library was just built from our own source, in which `bare_load` has this type.
    unsafe {
        let library = Box::leak(Box::new(Library::new(library)?));
        library.get::<Load>(b"bare_load")?(address, context);
        Ok(library)
    }
}

fn bare_path(library: &Library, mode: Mode, mesh: &Mesh, batch: usize) -> Outcome<DrawPath> {
    let (triangles, strips) = (mesh.triangles(Diagonal::Ac), mesh.strips());
    let each = batch.saturating_mul(3).min(triangles.len());
    let lists = (0..triangles.len())
        .step_by(each)
        .map(|first| first..triangles.len().min(first + each))
        .collect();
    let (vertices, indices, draws) = match mode {
        Mode::TriangleList => (mesh.vertices().gathered(&triangles), Vec::new(), lists),
        Mode::Strips => {
            (mesh.vertices().gathered(&strips.indices), Vec::new(), strips.pieces(batch).collect())
        }
        Mode::StripRestart => {
            let (indices, draws) = strips.restarted(batch);
            (Vertices::clone(mesh.vertices()), indices, draws)
        }
        _ => (Vertices::clone(mesh.vertices()), triangles, lists),
    };
    let Vertices::Packed(vertices) = vertices else {
        return Err("the terrain has packed colours".into());
    };
    let index_bytes =
        IndexWidth::fitting(vertices.len() + usize::from(mode == Mode::StripRestart)).bytes();
    let bytes: Vec<u8> = match index_bytes {
        2 => indices.iter().flat_map(|&index| (index as u16).to_ne_bytes()).collect(),
        _ => indices.iter().flat_map(|index| index.to_ne_bytes()).collect(),
    };
    let draws: Vec<[u32; 2]> =
        draws.iter().map(|draw| [draw.start as u32, draw.len() as u32]).collect();
    let job = Job {
        vertices: vertices.as_ptr(),
        indices: bytes.as_ptr(),
        draws: draws.as_ptr(),
        vertex_count: vertices.len() as u32,
        index_count: indices.len() as u32,
        draw_count: draws.len() as u32,
        index_bytes: index_bytes as u32,
        mode: mode as u32,
        objects: [0; 3],
    };
    // SAFETY: these functions have this type in `bare.c`, and the library is never unloaded.
    let function =
        |name: &str| unsafe { library.get::<JobFunction>(name.as_bytes()).map(|symbol| *symbol) };
    let (prepare, draw) = (function("bare_prepare")?, function("bare_draw")?);
    let mut bare = Box::new(Bare {
        job,
        release: function("bare_release")?,
        _arrays: (vertices, bytes, draws),
    });
    // SAFETY: the job describes the arrays that are kept beside it.
    unsafe { prepare(&mut bare.job) };
    Ok(field::path(mode, move |_, _| {
        // SAFETY: as above.
        unsafe { draw(ptr::from_mut(&mut bare.as_mut().job)) };
        Ok(())
    }))
}

fn main() -> Outcome {
    let mut field = Field::new()?;
    let library = compile(&field.context)?;
    println!(
        "Geometry ms of Rust and of C, and Rust ÷ C from paired rounds with its 95% interval."
    );
    for (side, batch) in [(64, None), (256, None), (256, NonZeroUsize::new(2)), (1024, None)] {
        println!(
            "\n{side} × {side}{}",
            batch.map(|batch| format!(", batch {batch}")).unwrap_or_default()
        );
        let scene = field::terrain(side)?;
        for &mode in Mode::ALL.iter().filter(|&&mode| mode as u32 <= Mode::Batched as u32) {
            let ours =
                mode.prepare(field.context.gl(), &scene, &Options { batch, ..Options::default() })?;
            let bare =
                bare_path(library, mode, scene.mesh(), batch.map_or(usize::MAX, Into::into))?;
            let case = field.compare(&scene, vec![ours, bare], Schedule::default())?;
            let [rust, c] = [0, 1].map(|row| {
                case.modes[row].geometry_ms.as_ref().map_or(f64::NAN, |time| time.median)
            });
            let ratio = case.modes[1].geometry_speedup.as_ref().ok_or("nothing was timed")?;
            println!(
                "{mode:14} {rust:8.3} {c:8.3}   {:.2} ({:.2} to {:.2})",
                ratio.median, ratio.low, ratio.high
            );
        }
    }
    Ok(())
}
