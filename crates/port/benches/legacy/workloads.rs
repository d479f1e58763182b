//! What is drawn. Each workload is written once, for both sides.

use vertexlab_port::{Primitive, legacy::Capability};

use crate::api::{Api, Vertex};

#[derive(Clone, Copy, Debug)]
pub enum Workload {
    OneLargeBlock,
    ManySmallBlocks,
    ManySmallLists,
    LargeLists,
    SmallArrays,
    LargeArrays,
    TextureForEachSprite,
}

use Workload::*;

/// A rippled square of `side × side` vertices around the origin.
pub struct Patch {
    vertices: Vec<Vertex>,
    triangles: Vec<u16>,
}

impl Patch {
    pub fn new(side: u16, width: f32) -> Self {
        let vertex = |at: u16| {
            let [x, y] =
                [at % side, at / side].map(|step| f32::from(step) / f32::from(side - 1) - 0.5);
            let (sin, cos) = (0.5 * (20.0 * x * y).sin()).sin_cos();
            Vertex { position: [width * x, width * y, 0.0], normal: [sin, 0.0, cos] }
        };
        let cells = (0..side - 1).flat_map(|row| row * side..(row + 1) * side - 1);
        Self {
            vertices: (0..side * side).map(vertex).collect(),
            triangles: cells
                .flat_map(|at| [0, 1, side + 1, 0, side + 1, side].map(|to| at + to))
                .collect(),
        }
    }

    pub fn vertex_calls(&self) -> usize {
        self.triangles.len()
    }

    pub fn as_block(&self, gl: &mut impl Api) {
        gl.begin(Primitive::Triangles);
        for vertex in self.triangles.iter().map(|&index| &self.vertices[usize::from(index)]) {
            gl.normal(vertex.normal);
            gl.vertex(vertex.position);
        }
        gl.end();
    }
}

impl Workload {
    pub const ALL: [Self; 7] = [
        OneLargeBlock,
        ManySmallBlocks,
        ManySmallLists,
        LargeLists,
        SmallArrays,
        LargeArrays,
        TextureForEachSprite,
    ];

    /// How many objects there are along each side of the picture, and vertices along each of theirs.
    fn sides(self) -> [u16; 2] {
        match self {
            OneLargeBlock => [1, 200],
            ManySmallBlocks | ManySmallLists | SmallArrays => [70, 3],
            LargeLists | LargeArrays => [10, 24],
            TextureForEachSprite => [70, 2],
        }
    }

    /// Sets the state up, and returns what draws a frame.
    pub fn prepare<A: Api>(self, gl: &mut A) -> impl Fn(&mut A) + use<A> {
        let [objects, side] = self.sides();
        let width = 2.0 / f32::from(objects);
        let patch = Patch::new(side, 0.9 * width);
        if let TextureForEachSprite = self {
            gl.enable(Capability::Texture2D);
            for name in 1..=16 {
                gl.bind_texture(name.into());
                gl.one_texel([15 * name, 255 - 15 * name, 99, 255]);
            }
        } else {
            [Capability::Lighting, Capability::Light0, Capability::DepthTest]
                .into_iter()
                .for_each(|one| gl.enable(one));
            gl.new_list(1);
            patch.as_block(gl);
            gl.end_list();
        }
        move |gl| {
            for number in 0..objects * objects {
                let [x, y] = [number % objects, number / objects]
                    .map(|at| (f32::from(at) + 0.5) * width - 1.0);
                if let TextureForEachSprite = self {
                    sprite(gl, u32::from(number % 16) + 1, [x, y], 0.4 * width);
                    continue;
                }
                gl.push_matrix();
                gl.translate([x, y, 0.0]);
                gl.rotate(f32::from(number % 40), [0.0, 1.0, 0.0]);
                gl.diffuse([0.5 + x / 2.0, 0.5 + y / 2.0, 0.8, 1.0]);
                match self {
                    ManySmallLists | LargeLists => gl.call_list(1),
                    SmallArrays | LargeArrays => {
                        gl.draw_triangles(&patch.vertices, &patch.triangles)
                    }
                    _ => patch.as_block(gl),
                }
                gl.pop_matrix();
            }
        }
    }
}

fn sprite(gl: &mut impl Api, texture: u32, [x, y]: [f32; 2], radius: f32) {
    gl.bind_texture(texture);
    gl.colour([1.0, 1.0, 0.5 + x / 2.0]);
    gl.begin(Primitive::Quads);
    for [s, t] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
        gl.tex_coord([s, t]);
        gl.vertex([x + radius * (2.0 * s - 1.0), y + radius * (2.0 * t - 1.0), 0.0]);
    }
    gl.end();
}
