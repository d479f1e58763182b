//! Reads Wavefront OBJ: positions, vertex colours, normals, smoothing groups, and faces of any
//! number of corners.
//!
//! Materials, groups, lines and curves are passed over. A vertex of the result is one distinct
//! `position/texture/normal` triple, as it would be in a port of the model.

mod normals;
mod polygon;
mod statements;

use std::{collections::HashMap, io::Read};

use self::statements::{Corner, Statements};
use super::model::{Model, ModelVertex};
use crate::text::counted;

/// The most bytes that are read.
pub const MAX_BYTES: u64 = 1 << 30;

/// A model from a file.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The model, centred, and 2 units at its longest.
    pub model: Model,
    /// What the file held, in one line.
    pub reading: String,
    /// What the file left open, and what was made of it.
    pub assumptions: Vec<String>,
}

/// Reads a file that states its length as `bytes`. An error names the line, and can quote it.
pub fn read(file: impl Read, bytes: u64) -> Result<Loaded, String> {
    let mut text = Vec::new();
    if bytes <= MAX_BYTES {
        file.take(MAX_BYTES + 1).read_to_end(&mut text).map_err(|error| error.to_string())?;
    }
    if bytes.max(text.len() as u64) > MAX_BYTES {
        return Err("it is larger than the limit of 1 GiB for a model".into());
    }
    parse(&text)
}

/// The same for a file that is in memory.
pub fn parse(bytes: &[u8]) -> Result<Loaded, String> {
    let file = Statements::parse(&encoding_rs::UTF_8.decode(bytes).0)?;
    if file.faces.is_empty() {
        return Err("it has no faces (`f` lines), so there is nothing to draw".into());
    }
    let positions = centred(&file)?;
    let stored_normal = |corner: &Corner| file.normals[corner.normal? as usize];
    let computed = match file.corners.iter().all(|corner| stored_normal(corner).is_some()) {
        true => Vec::new(),
        false => normals::compute(&file, &positions),
    };

    let colour_of = |corner: &Corner| file.colours[corner.position as usize];
    let brightest = file.corners.iter().filter_map(colour_of).flatten().fold(0.0, f32::max);
    let white = if brightest > 2.0 { 255.0 } else { 1.0 };
    let mut vertices = Vertices::new(positions.len());
    let indices = file.corners.iter().enumerate().map(|(number, corner)| {
        let stored = stored_normal(corner);
        let vertex = ModelVertex {
            position: positions[corner.position as usize].map(|along| along as f32),
            normal: stored.unwrap_or_else(|| computed[number]),
            colour: colour_of(corner).map(|colour| colour.map(|channel| channel / white)),
        };
        vertices.index(Corner { normal: stored.and(corner.normal), ..*corner }, vertex)
    });
    let indices: Vec<u32> = indices.collect();

    let mut triangles = Vec::new();
    for face in &file.faces {
        let position = |vertex: u32| positions[vertices.corners[vertex as usize].position as usize];
        polygon::triangulate(&indices[face.corners()], position, &mut triangles)
            .map_err(|cause| format!("line {}: {cause}", face.line))?;
    }
    if triangles.is_empty() {
        return Err("none of its faces has an area, so there is nothing to draw".into());
    }
    let has_colours = vertices.list.iter().any(|vertex| vertex.colour.is_some());
    let lacks_normals = |face: &statements::Face| {
        file.corners[face.corners()].iter().any(|it| stored_normal(it).is_none())
    };
    let uses_crease_angle = file
        .faces
        .iter()
        .any(|face| face.smoothing == normals::Smoothing::Unstated && lacks_normals(face));
    Ok(Loaded {
        model: Model::new(vertices.list, triangles),
        reading: describe(&file, !computed.is_empty(), has_colours),
        assumptions: Vec::from_iter(
            uses_crease_angle
                .then(|| format!("edges sharper than {}° are creases", normals::CREASE_DEGREES)),
        ),
    })
}

/// Every position, moved and scaled so that those in use span −1 to 1 at most. Survey coordinates
/// would lose their detail in an `f32` otherwise.
fn centred(file: &Statements) -> Result<Vec<[f64; 3]>, String> {
    let used =
        |axis: usize| file.corners.iter().map(move |it| file.positions[it.position as usize][axis]);
    let low = [0, 1, 2].map(|axis| used(axis).fold(f64::MAX, f64::min) / 2.0);
    let high = [0, 1, 2].map(|axis| used(axis).fold(f64::MIN, f64::max) / 2.0);
    let radius = (0..3).map(|axis| high[axis] - low[axis]).fold(0.0, f64::max);
    if radius == 0.0 {
        return Err("all its vertices are at one point".into());
    }
    let centre = |position: &[f64; 3]| {
        [0, 1, 2].map(|axis| (position[axis] - low[axis] - high[axis]) / radius)
    };
    Ok(file.positions.iter().map(centre).collect())
}

fn describe(file: &Statements, computes_normals: bool, has_colours: bool) -> String {
    let normals = match (computes_normals, file.normals.iter().any(Option::is_some)) {
        (false, _) => "stored normals",
        (true, false) => "computed normals",
        (true, true) => "stored normals (missing ones computed)",
    };
    let mut reading = format!(
        "Wavefront OBJ, {} and {}, {normals}, {}vertex colours",
        counted(file.positions.len(), "position"),
        counted(file.faces.len(), "face"),
        if has_colours { "" } else { "no " },
    );
    if file.short_faces > 0 {
        reading += &format!(", {} of under 3 corners left out", counted(file.short_faces, "face"));
    }
    reading
}

/// The distinct vertices, in the order that faces first use them.
struct Vertices {
    list: Vec<ModelVertex>,
    /// The corner that each was made for.
    corners: Vec<Corner>,
    /// Each position's first vertex. Most have no other, and need no hashing.
    first: Vec<Option<u32>>,
    later: HashMap<(Corner, [u32; 3]), u32>,
}

impl Vertices {
    fn new(positions: usize) -> Self {
        let (list, corners, later) = Default::default();
        Self { list, corners, first: vec![None; positions], later }
    }

    fn index(&mut self, corner: Corner, vertex: ModelVertex) -> u32 {
        let fresh = self.list.len() as u32;
        let key = |corner: Corner, vertex: &ModelVertex| (corner, vertex.normal.map(f32::to_bits));
        let mut index = *self.first[corner.position as usize].get_or_insert(fresh);
        if index != fresh
            && key(self.corners[index as usize], &self.list[index as usize]) != key(corner, &vertex)
        {
            index = *self.later.entry(key(corner, &vertex)).or_insert(fresh);
        }
        if index == fresh {
            self.list.push(vertex);
            self.corners.push(corner);
        }
        index
    }
}
