//! The porting library against the paths that it replaces: `cargo bench --bench library`.

mod field;

use std::{
    num::NonZeroUsize,
    sync::Arc,
    time::{Duration, Instant},
};

use field::{Field, Outcome};
use vertexlab::{
    Arrays, Primitive, Recorder, Sink,
    bench::sampler::Schedule,
    draw::{Mode, Options},
    mesh::{Diagonal, PackedVertex, Vertices},
};

struct Grid {
    side: usize,
    vertices: Vec<PackedVertex>,
    triangles: Vec<u32>,
}

impl Grid {
    /// A block for each list of vertex numbers.
    #[inline(always)]
    fn record<const TEXTURED: bool>(
        &self,
        recorder: &mut Recorder<impl Sink>,
        primitive: Primitive,
        blocks: impl Iterator<Item = impl IntoIterator<Item = usize>>,
    ) {
        for indices in blocks {
            let mut block = recorder.begin(primitive);
            for index in indices {
                let PackedVertex { position, colour } = self.vertices[index];
                if TEXTURED {
                    block.normal([0.0, 1.0, 0.0]).tex_coord([position[0], position[2]]);
                }
                block.colour_bytes(colour).vertex(position);
            }
        }
    }

    fn list<const TEXTURED: bool>(&self, recorder: &mut Recorder<impl Sink>) {
        let indices = self.triangles.iter().map(|&index| index as usize);
        self.record::<TEXTURED>(recorder, Primitive::Triangles, [indices].into_iter());
    }

    fn quads(&self, recorder: &mut Recorder<impl Sink>) {
        let side = self.side;
        let cells = (0..side - 1).flat_map(|row| row * side..(row + 1) * side - 1);
        self.record::<false>(
            recorder,
            Primitive::Quads,
            cells.map(|i| [i + 1, i, i + side, i + side + 1]),
        );
    }

    fn strips(&self, recorder: &mut Recorder<impl Sink>) {
        let side = self.side;
        let column =
            |column: usize| (0..2 * side).map(move |step| step / 2 * side + column + 1 - step % 2);
        self.record::<false>(recorder, Primitive::TriangleStrip, (0..side - 1).map(column));
    }
}

fn main() -> Outcome {
    let mut field = Field::new()?;
    let gl = field.context.gl().clone();
    println!(
        "Geometry ms, and the speed-up over the first row from paired rounds with its 95% interval."
    );
    for side in [64, 256, 1024] {
        let scene = field::terrain(side)?;
        let Vertices::Packed(vertices) = Vertices::clone(scene.mesh().vertices()) else {
            unreachable!()
        };
        let grid =
            Arc::new(Grid { side, vertices, triangles: scene.mesh().triangles(Diagonal::Ac) });
        let mode = |mode: Mode, batch| {
            mode.prepare(
                &gl,
                &scene,
                &Options { batch: NonZeroUsize::new(batch), ..Options::default() },
            )
        };
        let streamed = |record: fn(&Grid, &mut Recorder<vertexlab::Stream>)| -> Outcome<_> {
            let (mut recorder, grid) = (Recorder::streaming(&gl)?, grid.clone());
            Ok(field::path(Mode::Batched, move |_, _| {
                record(&grid, &mut recorder);
                recorder.flush()
            }))
        };

        let start = Instant::now();
        let mut recorder = Recorder::compiling();
        grid.list::<false>(&mut recorder);
        let mut recording = recorder.finish();
        let (compiled, compiling) = (recording.upload(&gl)?, start.elapsed());
        recording.optimise_vertex_cache();
        let (optimised, optimising) = (recording.upload(&gl)?, start.elapsed() - compiling);
        let [compiled, optimised] = [compiled, optimised].map(|mesh| {
            field::path(Mode::Vbo, move |_, _| {
                mesh.draw();
                Ok(())
            })
        });
        let (mut arrays, slices) = (Arrays::new(&gl)?, grid.clone());
        let arrays = field::path(Mode::Vbo, move |_, _| {
            arrays.draw_elements(Primitive::Triangles, &slices.vertices, &slices.triangles)
        });

        println!(
            "\n{side} × {side}: compiling took {compiling:.1?}, and optimising {optimising:.1?}"
        );
        for rows in [
            vec![
                ("immediate", mode(Mode::Immediate, 0)?),
                ("batched", mode(Mode::Batched, 0)?),
                ("recorder, a quad a block", streamed(Grid::quads)?),
                ("recorder, a strip a block", streamed(Grid::strips)?),
                ("recorder, normal and texture", streamed(Grid::list::<true>)?),
            ],
            vec![
                ("immediate, batch 2", mode(Mode::Immediate, 2)?),
                ("batched, batch 2", mode(Mode::Batched, 2)?),
            ],
            vec![
                ("vbo", mode(Mode::Vbo, 0)?),
                ("compiled", compiled),
                ("compiled and optimised", optimised),
            ],
            vec![("client-arrays", mode(Mode::ClientArrays, 0)?), ("Arrays", arrays)],
        ] {
            let (names, paths): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            let case = field.compare(
                &scene,
                paths,
                Schedule { time_each: Duration::from_millis(500), ..Schedule::default() },
            )?;
            for (number, (name, row)) in names.iter().zip(&case.modes).enumerate() {
                let (time, ratio) = row
                    .geometry_ms
                    .as_ref()
                    .zip(row.geometry_speedup.as_ref())
                    .ok_or("nothing was timed")?;
                let name = format!("{}{name}", if number > 0 { "  " } else { "" });
                println!(
                    "{name:32} {:8.3}   {:.2} ({:.2} to {:.2})",
                    time.median, ratio.median, ratio.low, ratio.high
                );
            }
        }
    }
    Ok(())
}
