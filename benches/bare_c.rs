//! Each mode's geometry time against a bare C loop that makes the same calls on the same mesh.
//!
//! `cargo bench --bench bare_c` needs a C compiler and OpenGL's headers (Debian: `libgl-dev`).
//! Names of modes after `--` run only those.

#![expect(unsafe_code, reason = "it makes its own OpenGL calls")]

mod field;

use std::{
    ffi::{CStr, c_char, c_void},
    num::NonZeroUsize,
    ops::Range,
    process::Command,
    sync::Arc,
};

use cgmath::{Matrix4, Point3, Transform};
use field::{Field, Outcome};
use libloading::Library;
use vertexlab::{
    Matrix,
    bench::sampler::Schedule,
    draw::{DrawPath, Mode, Options},
    gl::Headless,
    mesh::{Diagonal, IndexWidth, Mesh, PackedVertex, Vertices},
    scene::{BuiltIn, Look, Scene},
};

// These three are as in `bare.c`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Object {
    model: Matrix,
    tint: [f32; 3],
}

#[repr(C)]
struct Draw {
    first: u32,
    count: u32,
    object: u32,
}

#[repr(C)]
struct Job {
    vertices: *const PackedVertex,
    indices: *const u8,
    draws: *const Draw,
    objects: *const Object,
    counts: [u32; 4],
    index_bytes: u32,
    mode: u32,
    names: [u32; 5],
    multi_draw: [usize; 2],
}

/// What a job points into.
#[derive(Default)]
struct Arrays {
    vertices: Vec<PackedVertex>,
    indices: Vec<u32>,
    short_indices: Vec<u16>,
    draws: Vec<Draw>,
    objects: Vec<Object>,
}

struct Bare {
    jobs: Vec<Job>,
    release: unsafe extern "C" fn(&Job),
    _arrays: Vec<Arrays>,
}

impl Drop for Bare {
    fn drop(&mut self) {
        // SAFETY: the jobs were prepared.
        self.jobs.iter().for_each(|job| unsafe { (self.release)(job) });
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

impl Arrays {
    /// One mesh, in the form that `mode` draws it.
    fn new(mode: Mode, mesh: &Mesh, objects: Vec<Object>, batch: usize) -> Self {
        let (triangles, strips) = (mesh.triangles(Diagonal::Ac), mesh.strips());
        let each = batch.saturating_mul(3).min(triangles.len());
        let starts = (0..triangles.len()).step_by(each);
        let lists = starts.map(|first| first..triangles.len().min(first + each)).collect();
        let (vertices, indices, draws): (_, _, Vec<Range<usize>>) = match mode {
            Mode::TriangleList => (mesh.vertices().gathered(&triangles), Vec::new(), lists),
            Mode::Strips => (
                mesh.vertices().gathered(&strips.indices),
                Vec::new(),
                strips.pieces(batch).collect(),
            ),
            Mode::StripRestart => {
                let (indices, draws) = strips.restarted(batch);
                (Vertices::clone(mesh.vertices()), indices, draws)
            }
            _ => (Vertices::clone(mesh.vertices()), triangles, lists),
        };
        let Vertices::Packed(vertices) = vertices else {
            panic!("these scenes have packed colours")
        };
        let draws = draws.iter().map(|draw| Draw {
            first: draw.start as u32,
            count: draw.len() as u32,
            object: 0,
        });
        Self { vertices, indices, draws: draws.collect(), objects, ..Self::default() }
    }

    /// Adds a mesh under a transform, and returns where its indices begin.
    fn append(&mut self, mesh: &Self, transform: Matrix) -> u32 {
        let (base, start) = (self.vertices.len() as u32, self.indices.len() as u32);
        self.indices.extend(mesh.indices.iter().map(|index| base + index));
        self.vertices.extend(mesh.vertices.iter().map(|&vertex| PackedVertex {
            position:
                Matrix4::from(transform).transform_point(Point3::from(vertex.position)).into(),
            ..vertex
        }));
        start
    }

    fn for_multi_draw(meshes: &[Self]) -> Self {
        let (mut all, mut run) = (Self::default(), 0);
        for (mesh, object) in
            meshes.iter().flat_map(|mesh| mesh.objects.iter().map(move |object| (mesh, object)))
        {
            if all.objects.last().is_none_or(|last| last.tint != object.tint) {
                run = all.draws.len();
                all.objects.push(*object);
            }
            let start = all.append(mesh, object.model);
            all.draws
                .extend(mesh.draws.iter().map(|draw| Draw { first: start + draw.first, ..*draw }));
            all.draws[run].object += mesh.draws.len() as u32;
        }
        all
    }

    fn for_indirect(meshes: &[Self]) -> Self {
        let mut all = Self::default();
        for mesh in meshes {
            let start = all.append(mesh, vertexlab::MatrixStack::IDENTITY);
            for &own in &mesh.objects {
                let object = all.objects.len() as u32;
                all.draws.extend(mesh.draws.iter().map(|draw| Draw {
                    first: start + draw.first,
                    object,
                    ..*draw
                }));
                all.objects.push(own);
            }
        }
        all
    }

    fn job(&mut self, mode: Mode) -> Job {
        let width =
            IndexWidth::fitting(self.vertices.len() + usize::from(mode == Mode::StripRestart));
        self.short_indices = self.indices.iter().map(|&index| index as u16).collect();
        Job {
            vertices: self.vertices.as_ptr(),
            indices: match width {
                IndexWidth::U16 => self.short_indices.as_ptr().cast(),
                IndexWidth::U32 => self.indices.as_ptr().cast(),
            },
            draws: self.draws.as_ptr(),
            objects: self.objects.as_ptr(),
            counts: [self.vertices.len(), self.indices.len(), self.draws.len(), self.objects.len()]
                .map(|count| count as u32),
            index_bytes: width.bytes() as u32,
            mode: mode as u32,
            names: [0; 5],
            multi_draw: [0; 2],
        }
    }
}

fn bare_path(library: &Library, mode: Mode, scene: &Scene, batch: usize) -> Outcome<DrawPath> {
    let meshes = scene.objects().chunk_by(|a, b| a.mesh == b.mesh).map(|objects| {
        let own = objects.iter().map(|object| Object {
            model: object.transform,
            tint: scene.materials()[object.material].tint(),
        });
        Arrays::new(mode, &scene.meshes()[objects[0].mesh], own.collect(), batch)
    });
    let meshes: Vec<_> = meshes.collect();
    let mut arrays = match mode {
        Mode::MultiDraw => vec![Arrays::for_multi_draw(&meshes)],
        Mode::Indirect => vec![Arrays::for_indirect(&meshes)],
        _ => meshes,
    };
    // SAFETY: these functions have these types in `bare.c`, and the library is never unloaded.
    let (prepare, find_uniforms, draw, release) = unsafe {
        (
            *library.get::<unsafe extern "C" fn(&mut Job)>(b"bare_prepare")?,
            *library.get::<unsafe extern "C" fn()>(b"bare_find_uniforms")?,
            *library.get::<unsafe extern "C" fn(*const Job, usize)>(b"bare_draw")?,
            *library.get(b"bare_release")?,
        )
    };
    let mut jobs: Vec<_> = arrays.iter_mut().map(|arrays| arrays.job(mode)).collect();
    // SAFETY: each job describes arrays that are kept beside it.
    jobs.iter_mut().for_each(|job| unsafe { prepare(job) });
    let (bare, once) = (Bare { jobs, release, _arrays: arrays }, std::sync::Once::new());
    Ok(field::path(mode, move |_, _| {
        // SAFETY: as above, and the program is bound.
        unsafe {
            once.call_once(|| find_uniforms());
            draw(bare.jobs.as_ptr(), bare.jobs.len());
        }
        Ok(())
    }))
}

fn main() -> Outcome {
    let mut field = Field::new()?;
    let library = compile(&field.context)?;
    let crowd = Arc::new(Scene::built_in(BuiltIn::Crowd, Look::default()));
    let cases = [
        ("64²", field::terrain(64)?, None),
        ("256²", field::terrain(256)?, None),
        ("256², `--batch 2`", field::terrain(256)?, NonZeroUsize::new(2)),
        ("1024²", field::terrain(1024)?, None),
        ("Crowd", crowd, None),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("Geometry time, Rust ÷ C, from paired rounds.\n");
    println!(
        "| Mode | {} |\n|---|{}",
        cases.each_ref().map(|case| case.0).join(" | "),
        "--:|".repeat(cases.len())
    );
    for &mode in Mode::ALL.iter().filter(|mode| mode.is_exact()) {
        if !wanted.is_empty() && !wanted.iter().any(|name| name == mode.name()) {
            continue;
        }
        print!("| `{mode}` |");
        for (_, scene, batch) in &cases {
            let ours = mode.prepare(
                field.context.gl(),
                scene,
                &Options { batch: *batch, ..Options::default() },
            )?;
            let bare = bare_path(library, mode, scene, batch.map_or(usize::MAX, Into::into))?;
            let case = field.compare(scene, vec![ours, bare], Schedule::default())?;
            print!(
                " {:.2} |",
                case.modes[1].geometry_speedup.as_ref().ok_or("nothing was timed")?.median
            );
        }
        println!();
    }
    Ok(())
}
