//! Reads Wavefront OBJ: positions, vertex colours, normals, and faces of any number of corners.
//!
//! Materials, groups, lines and curves are passed over. A vertex of the result is one distinct
//! `position/texture/normal` triple, as it would be in a port of the model.

mod polygon;

use std::{collections::HashMap, fs::File, io::Read, path::Path};

use super::model::{Corner, Model};
use crate::text::{grouped, printable};

/// The largest file that is read.
pub const MAX_BYTES: u64 = 1 << 30;
/// The most corners that one face may have.
const MAX_CORNERS: usize = 1 << 16;

/// Why a model could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {path}: {cause}")]
pub struct ObjError {
    path: String,
    cause: String,
}

/// Reads a file, and says in a line what it held. The model is centred, and 2 units at its longest.
pub fn load(path: &Path) -> Result<(Model, String), ObjError> {
    let read = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        if file.metadata()?.len() > MAX_BYTES {
            return Err(std::io::Error::other("it is larger than the limit of 1 GiB for a model"));
        }
        file.take(MAX_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    };
    let parsed = read().map_err(|error| error.to_string()).and_then(|bytes| parse(&bytes));
    parsed.map_err(|cause| ObjError { path: printable(path.display()), cause: printable(cause) })
}

/// Reads a file's bytes as [`load`] does. An error names the line.
pub fn parse(bytes: &[u8]) -> Result<(Model, String), String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let (mut file, mut continued) = (Statements::default(), String::new());
    for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        let line = line.split_once('#').map_or(line, |(before, _)| before).trim();
        if let Some(start) = line.strip_suffix('\\') {
            continued.extend([start, " "]);
            continue;
        }
        let words = continued.split_ascii_whitespace().chain(line.split_ascii_whitespace());
        file.read(words).map_err(|cause| format!("line {}: {cause}", index + 1))?;
        continued.clear();
    }
    file.finish()
}

/// The position, texture coordinate and normal that one corner of a face names.
type Reference = (u32, Option<u32>, Option<u32>);

#[derive(Default)]
struct Statements {
    positions: Vec<([f64; 3], Option<[f32; 3]>)>,
    tex_coords: usize,
    normals: Vec<[f32; 3]>,
    /// The distinct references, in the order that faces first use them.
    references: Vec<Reference>,
    /// Each position's first vertex. Most have no other, and need no hashing.
    first_vertex: Vec<Option<u32>>,
    later_vertices: HashMap<Reference, u32>,
    faces: usize,
    triangles: Vec<u32>,
    face: Vec<u32>,
}

impl Statements {
    fn read<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) -> Result<(), String> {
        match words.next() {
            Some("v") => {
                let ([x, y, z, r, g, b], count) = numbers(words, "a vertex")?;
                self.positions
                    .push(([x, y, z], (count >= 6).then_some([r, g, b].map(|c| c as f32))));
                self.first_vertex.push(None);
            }
            Some("vn") => self.normals.push(numbers::<3>(words, "a normal")?.0.map(|n| n as f32)),
            Some("vt") => self.tex_coords += 1,
            Some("f") => self.read_face(words)?,
            _ => {}
        }
        Ok(())
    }

    fn read_face<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Result<(), String> {
        self.face.clear();
        for word in words {
            let mut parts = word.split('/');
            let mut next = |count: usize, what: &str| {
                parts
                    .next()
                    .filter(|part| !part.is_empty())
                    .map(|part| resolve(part, count, what))
                    .transpose()
            };
            let position =
                next(self.positions.len(), "vertex")?.ok_or("a face's corner names no vertex")?;
            // Exporters often keep these indices after leaving out the lists that they point into.
            let tex_coord = next(self.tex_coords, "texture coordinate")
                .or_else(|e| if self.tex_coords == 0 { Ok(None) } else { Err(e) })?;
            let normal = next(self.normals.len(), "normal")
                .or_else(|e| if self.normals.is_empty() { Ok(None) } else { Err(e) })?;
            let vertex = self.vertex((position, tex_coord, normal));
            self.face.push(vertex);
        }
        if !(3..=MAX_CORNERS).contains(&self.face.len()) {
            return Err(format!(
                "a face needs 3 to {MAX_CORNERS} corners, and this has {}",
                self.face.len()
            ));
        }
        self.faces += 1;
        let position = |vertex: u32| self.positions[self.references[vertex as usize].0 as usize].0;
        polygon::triangulate(&self.face, position, &mut self.triangles);
        Ok(())
    }

    fn vertex(&mut self, reference: Reference) -> u32 {
        let fresh = self.references.len() as u32;
        let mut vertex = *self.first_vertex[reference.0 as usize].get_or_insert(fresh);
        if vertex != fresh && self.references[vertex as usize] != reference {
            vertex = *self.later_vertices.entry(reference).or_insert(fresh);
        }
        if vertex == fresh {
            self.references.push(reference);
        }
        vertex
    }

    fn finish(self) -> Result<(Model, String), String> {
        if self.triangles.is_empty() {
            return Err("it has no faces (`f` lines), so there is nothing to draw".into());
        }
        let used = || self.references.iter().map(|reference| self.positions[reference.0 as usize]);
        // Survey coordinates lose their detail in an `f32` unless they are centred first.
        let low = [0, 1, 2].map(|axis| used().map(|(at, _)| at[axis]).fold(f64::MAX, f64::min));
        let high = [0, 1, 2].map(|axis| used().map(|(at, _)| at[axis]).fold(f64::MIN, f64::max));
        let radius = (0..3).map(|axis| high[axis] / 2.0 - low[axis] / 2.0).fold(0.0, f64::max);
        if radius == 0.0 {
            return Err("all its vertices are at one point".into());
        }
        let brightest = used().filter_map(|(_, colour)| colour).flatten().fold(0.0, f32::max);
        let white = if brightest > 2.0 { 255.0 } else { 1.0 };
        let corners =
            used().zip(&self.references).map(|((position, colour), &(_, _, normal))| Corner {
                position: [0, 1, 2].map(|axis| {
                    ((position[axis] - low[axis] / 2.0 - high[axis] / 2.0) / radius) as f32
                }),
                normal: normal
                    .map(|normal| self.normals[normal as usize])
                    .filter(|&normal| normal != [0.0; 3]),
                colour: colour.map(|colour| colour.map(|channel| channel / white)),
            });
        let reading = format!(
            "Wavefront OBJ, {} positions and {} faces, {} normals, {}",
            grouped(self.positions.len()),
            grouped(self.faces),
            if self.normals.is_empty() { "computed" } else { "stored" },
            if used().any(|(_, colour)| colour.is_some()) {
                "vertex colours"
            } else {
                "no vertex colours"
            },
        );
        Ok((Model::new(corners.collect(), self.triangles), reading))
    }
}

/// The first `N` of at least three numbers, and how many there were.
fn numbers<'a, const N: usize>(
    words: impl Iterator<Item = &'a str>,
    what: &str,
) -> Result<([f64; N], usize), String> {
    let (mut values, mut count) = ([0.0; N], 0);
    for (value, word) in values.iter_mut().zip(words) {
        // Numbers are parted by spaces, so a comma inside one can only be a decimal comma.
        let parsed =
            fast_float2::parse(word).or_else(|_| fast_float2::parse(word.replacen(',', ".", 1)));
        *value = parsed
            .ok()
            .filter(|value: &f64| value.is_finite())
            .ok_or_else(|| format!("`{word:.40}` is not a finite number"))?;
        count += 1;
    }
    if count < 3 {
        Err(format!("{what} needs 3 numbers, and this has {count}"))
    } else {
        Ok((values, count))
    }
}

/// An index that counts from 1, or back from the end if it is negative, as one that counts from 0.
fn resolve(word: &str, count: usize, what: &str) -> Result<u32, String> {
    let index: i64 = word.parse().map_err(|_| format!("`{word:.40}` is not a {what} number"))?;
    let resolved = if index < 0 { count as i64 + index } else { index - 1 };
    match (0..count as i64).contains(&resolved) {
        true => Ok(resolved as u32),
        false => Err(format!(
            "there is no {what} {index}: {count} come before this line, numbered from 1"
        )),
    }
}
