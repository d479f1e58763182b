use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;

use super::{args::InfoArgs, options, output};
use crate::{
    heightmap::{Heightmap, Units},
    mesh::{Diagonal, Mesh, MeshSizes, cache},
    scene::{Content, Look},
    text::{bytes, counted, grouped},
};

#[derive(Serialize)]
struct Info {
    scene: &'static str,
    read_as: String,
    assumptions: Vec<String>,
    #[serde(flatten)]
    map: Option<MapInfo>,
    #[serde(flatten)]
    crowd: Option<CrowdInfo>,
    vertices: usize,
    triangles: usize,
    indices: usize,
    index_bits: usize,
    forms: [Form; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    cache_miss_ratio: Option<MissRatio>,
}

#[derive(Serialize)]
struct MapInfo {
    width: usize,
    height: usize,
    min: f32,
    max: f32,
    mean: f64,
    voids: usize,
    corners: [Option<f32>; 4],
    cell_size_m: Option<[f64; 2]>,
    height_scale: f32,
}

/// The other figures count a mesh once for each of its objects.
#[derive(Serialize)]
struct CrowdInfo {
    objects: usize,
    meshes: usize,
    materials: usize,
    stored_triangles: usize,
    stored_bytes: usize,
}

#[derive(Serialize)]
struct Form {
    form: &'static str,
    vertices: usize,
    indices: usize,
    bytes: usize,
}

#[derive(Serialize)]
struct MissRatio {
    before: f32,
    after: f32,
}

pub(super) fn run(args: &InfoArgs) -> Result<()> {
    let origin = args.scene.origin()?;
    let Content { scene, reading, assumptions } = options::open(&origin, Look::default())?;
    let sizes = scene.sizes();
    let info = Info {
        scene: scene.name(),
        read_as: reading,
        assumptions,
        map: scene
            .as_terrain()
            .map(|land| MapInfo::new(land.map(), land.painter().surface().height_scale())),
        crowd: scene.crowd_size().map(|_| CrowdInfo {
            objects: scene.objects().len(),
            meshes: scene.meshes().len(),
            materials: scene.materials().len(),
            stored_triangles: scene.stored_sizes().triangles,
            stored_bytes: scene.stored_sizes().indexed_bytes(),
        }),
        vertices: sizes.vertices,
        triangles: sizes.triangles,
        indices: sizes.indices,
        index_bits: sizes.index_width.bits(),
        forms: Form::all(&sizes),
        cache_miss_ratio: scene.kind().is_none().then(|| {
            let miss_ratio = |mesh: &Mesh| cache::miss_ratio(&mesh.triangles(Diagonal::Ac));
            MissRatio {
                before: miss_ratio(scene.mesh()),
                after: miss_ratio(&scene.mesh().in_cache_order()),
            }
        }),
    };
    output::print(match args.json {
        true => serde_json::to_string_pretty(&info)? + "\n",
        false => format!("{origin}\n{}", info.text(&sizes)?),
    })
}

impl MapInfo {
    fn new(map: &Heightmap, height_scale: f32) -> Self {
        let stats = map.stats();
        Self {
            width: map.width(),
            height: map.height(),
            min: stats.min,
            max: stats.max,
            mean: stats.mean,
            voids: stats.voids,
            corners: map.corners(),
            cell_size_m: if let Units::Metres { cell } = map.units() { Some(cell) } else { None },
            height_scale,
        }
    }
}

impl Form {
    fn all(sizes: &MeshSizes) -> [Self; 3] {
        [
            Self {
                form: "list",
                vertices: sizes.list_vertices(),
                indices: 0,
                bytes: sizes.list_bytes(),
            },
            Self {
                form: "strips",
                vertices: sizes.strip_vertices,
                indices: 0,
                bytes: sizes.strip_bytes(),
            },
            Self {
                form: "indexed",
                vertices: sizes.vertices,
                indices: sizes.indices,
                bytes: sizes.indexed_bytes(),
            },
        ]
    }
}

impl Info {
    fn text(&self, sizes: &MeshSizes) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        writeln!(text, "  read as    {}", self.read_as)?;
        for assumption in &self.assumptions {
            writeln!(text, "  assumed    {assumption}")?;
        }
        if let Some(crowd) = &self.crowd {
            let [objects, meshes, materials, triangles] =
                [crowd.objects, crowd.meshes, crowd.materials, crowd.stored_triangles].map(grouped);
            let size = bytes(crowd.stored_bytes as u64);
            writeln!(
                text,
                "  objects    {objects} with the ground, of {meshes} meshes and {materials} materials"
            )?;
            writeln!(text, "  stored     {triangles} triangles, {size} indexed")?;
            writeln!(
                text,
                "  drawn      as below, with a mesh counted once for each of its objects"
            )?;
        }
        if let Some(map) = &self.map {
            let corners =
                map.corners.map(|corner| corner.map_or("void".into(), |height| height.to_string()));
            writeln!(
                text,
                "  samples    {} × {}, {} voids",
                map.width,
                map.height,
                grouped(map.voids)
            )?;
            writeln!(text, "  heights    {} to {}, mean {}", map.min, map.max, map.mean as f32)?;
            writeln!(text, "  corners    {} (NW, NE, SW, SE)", corners.join(", "))?;
            match map.cell_size_m {
                Some([x, y]) => writeln!(text, "  cell       {} × {} m", x as f32, y as f32)?,
                None => writeln!(text, "  cell       size unknown (--cell-size gives it)")?,
            }
            writeln!(text, "  scale      {} cell widths of height per unit", map.height_scale)?;
        }
        writeln!(
            text,
            "  mesh       {} in {}, {} bytes a vertex, {}-bit indices",
            counted(self.triangles, "triangle"),
            counted(sizes.strips, "strip"),
            sizes.vertex_bytes,
            self.index_bits
        )?;
        if let Some(MissRatio { before, after }) = self.cache_miss_ratio {
            let size = cache::SIZE;
            writeln!(
                text,
                "  cache      miss ratio {before:.3} before optimising, {after:.3} after (FIFO of {size})"
            )?;
        }
        writeln!(text, "\n  {:<8}{:>15}{:>15}{:>16}", "form", "vertices", "indices", "bytes")?;
        for form in &self.forms {
            let [vertices, indices, size] = [form.vertices, form.indices, form.bytes].map(grouped);
            writeln!(
                text,
                "  {:<8}{vertices:>15}{indices:>15}{size:>16}  {}",
                form.form,
                bytes(form.bytes as u64)
            )?;
        }
        Ok(text)
    }
}
