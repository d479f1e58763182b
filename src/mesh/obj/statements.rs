//! The lines of an OBJ file, as lists.

use std::{collections::HashMap, ops::Range};

use super::normals::{Smoothing, unit};

/// What one corner of a face names, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Corner {
    pub position: u32,
    pub tex_coord: Option<u32>,
    pub normal: Option<u32>,
}

pub(super) struct Face {
    pub line: u32,
    pub smoothing: Smoothing,
    corners: Range<u32>,
}

impl Face {
    /// Where its corners lie in [`Statements::corners`].
    pub fn corners(&self) -> Range<usize> {
        self.corners.start as usize..self.corners.end as usize
    }
}

/// Every corner names only what is in the lists, and a position that is finite.
#[derive(Default)]
pub(super) struct Statements {
    pub positions: Vec<[f64; 3]>,
    /// One for each position.
    pub colours: Vec<Option<[f32; 3]>>,
    /// Of unit length; `None` where the exporter could not work one out.
    pub normals: Vec<Option<[f32; 3]>>,
    pub corners: Vec<Corner>,
    pub faces: Vec<Face>,
    /// How many faces were left out for having fewer than three corners.
    pub short_faces: usize,
    tex_coords: usize,
    smoothing: Smoothing,
    /// What is wrong with each bad position, which matters only once a face uses it.
    bad_positions: HashMap<u32, String>,
}

impl Statements {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut file, mut continued) = (Self::default(), String::new());
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let line = without_comment(line).trim();
            if let Some(start) = line.strip_suffix('\\') {
                continued.extend([start, " "]);
                continue;
            }
            let words = continued.split_whitespace().chain(line.split_whitespace());
            file.read(number, words).map_err(|cause| format!("line {number}: {cause}"))?;
            continued.clear();
        }
        file.check_corners()?;
        Ok(file)
    }

    fn read<'a>(
        &mut self,
        line: u32,
        mut words: impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        match words.next() {
            Some("v") => {
                let position = three_numbers(&mut words).unwrap_or_else(|cause| {
                    let bad = self.positions.len() as u32;
                    self.bad_positions.insert(bad, format!("line {line}: {cause}"));
                    [0.0; 3]
                });
                self.positions.push(position);
                self.colours.push(colour(words));
            }
            Some("vn") => self.normals.push(three_numbers(&mut words).ok().and_then(unit)),
            Some("vt") => self.tex_coords += 1,
            Some("s") => self.smoothing = smoothing(words.next().unwrap_or_default()),
            Some("f" | "fo") => self.read_face(line, words)?,
            _ => {}
        }
        Ok(())
    }

    fn read_face<'a>(
        &mut self,
        line: u32,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let start = self.corners.len();
        for word in words {
            let mut parts = word.split('/');
            let mut next = |count, what| resolve(parts.next().unwrap_or_default(), count, what);
            let position = next(self.positions.len(), "vertex")?.ok_or_else(|| {
                format!("there is no vertex {word:.40}: they are numbered from 1")
            })?;
            let tex_coord = next(self.tex_coords, "texture coordinate")?;
            let normal = next(self.normals.len(), "normal")?;
            self.corners.push(Corner { position, tex_coord, normal });
        }
        if self.corners.len() - start < 3 {
            self.corners.truncate(start);
            self.short_faces += 1;
        } else {
            let corners = start as u32..self.corners.len() as u32;
            self.faces.push(Face { line, smoothing: self.smoothing, corners });
        }
        Ok(())
    }

    /// This waits for the end of the file, since faces may come before what they name.
    fn check_corners(&mut self) -> Result<(), String> {
        for face in &self.faces {
            let check = |index: u32, count: usize, what: &str| match (index as usize) < count {
                true => Ok(()),
                false => Err(format!(
                    "line {}: there is no {what} {}: the file has {count}",
                    face.line,
                    index + 1
                )),
            };
            for Corner { position, tex_coord, normal } in &mut self.corners[face.corners()] {
                check(*position, self.positions.len(), "vertex")?;
                if let Some(cause) = self.bad_positions.get(position) {
                    return Err(cause.clone());
                }
                for (index, count, what) in [
                    (tex_coord, self.tex_coords, "texture coordinate"),
                    (normal, self.normals.len(), "normal"),
                ] {
                    // Exporters often keep these indices after leaving out the whole list.
                    *index = index.filter(|_| count > 0);
                    index.map_or(Ok(()), |index| check(index, count, what))?;
                }
            }
        }
        Ok(())
    }
}

/// Older C libraries on Windows print NaN as `-1.#IND` or `1.#QNAN`, which is no comment.
fn without_comment(line: &str) -> &str {
    let is_comment = |before: &&str| !before.ends_with("1.");
    line.split_once('#').map(|(before, _)| before).filter(is_comment).unwrap_or(line)
}

fn smoothing(word: &str) -> Smoothing {
    match word.to_lowercase().as_str() {
        "0" | "off" => Smoothing::Off,
        "on" => Smoothing::Group(1),
        number => number.parse().map_or(Smoothing::Unstated, Smoothing::Group),
    }
}

fn three_numbers<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<[f64; 3], String> {
    let mut values = [0.0; 3];
    for (count, value) in values.iter_mut().enumerate() {
        let word = words
            .next()
            .ok_or_else(|| format!("a vertex needs 3 numbers, and this has {count}"))?;
        *value = finite(word).ok_or_else(|| format!("`{word:.40}` is not a finite number"))?;
    }
    Ok(values)
}

fn colour<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<[f32; 3]> {
    let mut channel = || Some(finite(words.next()?)? as f32);
    Some([channel()?, channel()?, channel()?])
}

fn finite(word: &str) -> Option<f64> {
    // Numbers are parted by spaces, so a comma inside one can only be a decimal comma.
    let as_typed = |_| fast_float2::parse(word.replacen(',', ".", 1).replace('−', "-"));
    fast_float2::parse(word).or_else(as_typed).ok().filter(|value: &f64| value.is_finite())
}

/// An index that counts from 1, or back from the end of the `count` so far if it is negative, as
/// one that counts from 0. Exporters write nothing or 0 for none.
fn resolve(word: &str, count: usize, what: &str) -> Result<Option<u32>, String> {
    if word.is_empty() {
        return Ok(None);
    }
    let index: i32 = word.parse().map_err(|_| format!("`{word:.40}` is not a {what} number"))?;
    match index {
        0 => Ok(None),
        1.. => Ok(Some(index as u32 - 1)),
        _ if count == 0 => Ok(None),
        _ => (count as u32)
            .checked_add_signed(index)
            .map(Some)
            .ok_or_else(|| format!("there is no {what} {index}: {count} come before this line")),
    }
}
