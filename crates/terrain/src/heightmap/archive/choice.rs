//! Which file of a zip is the one to show. Downloads bundle it with textures, previews and masks.

use std::path::{Path, PathBuf};

use crate::heightmap::Fault;
use crate::heightmap::foreign;
use crate::heightmap::format::Format;
use crate::heightmap::source::{extension, is_model};

const HEIGHT_WORDS: &[&str] = &[
    "height",
    "heights",
    "heightfield",
    "elevation",
    "elev",
    "bathymetry",
    "bathy",
    "displacement",
    "disp",
];
const HEIGHT_ENDINGS: &[&str] = &["dem", "dsm", "dtm", "height"];
const OTHER_LAYERS: &[&str] = &[
    "albedo",
    "ambient",
    "ao",
    "aspect",
    "basecolor",
    "color",
    "colour",
    "diffuse",
    "flow",
    "hillshade",
    "mask",
    "metallic",
    "metalness",
    "msk",
    "normal",
    "normals",
    "nrm",
    "num",
    "occlusion",
    "ortho",
    "preview",
    "roughness",
    "shade",
    "slope",
    "specular",
    "splat",
    "stk",
    "texture",
    "thumb",
    "thumbnail",
];

/// What a name says that a file holds, the least likely to be wanted first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    OtherLayer,
    Unknown,
    Heights,
    Model,
}

/// Settles a tie between subjects.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Picture,
    NeedsConverting,
    Precise,
}

/// The index of the member, and how many others could have been meant.
pub(super) fn choose(names: &[PathBuf]) -> Result<(usize, usize), Fault> {
    let ranks: Vec<_> = names.iter().map(|name| rank(name)).collect();
    let best = ranks.iter().flatten().max().ok_or_else(|| {
        Fault::Unsupported("the zip holds no file with a heightmap's or a model's extension".into())
    })?;
    let chosen: Vec<_> = (0..names.len()).filter(|&i| ranks[i].as_ref() == Some(best)).collect();
    match chosen[..] {
        [first, second, ..] => Err(Fault::Ambiguous(format!(
            "the zip holds {} {}, such as {} and {}; unpack the one to show",
            chosen.len(),
            if best.0 == Subject::Model { "models" } else { "heightmaps" },
            names[first].display(),
            names[second].display()
        ))),
        _ => Ok((chosen[0], ranks.iter().flatten().count() - 1)),
    }
}

/// `None` if the member cannot be shown.
fn rank(name: &Path) -> Option<(Subject, Kind)> {
    let stem = name.file_stem()?.to_string_lossy();
    // macOS adds a twin of each file for its metadata.
    if name.starts_with("__MACOSX") || stem.starts_with("._") {
        return None;
    }
    let (by_format, kind) = match Format::by_extension(name) {
        _ if is_model(name) => return Some((Subject::Model, Kind::Precise)),
        Some(Format::Asc | Format::Hgt | Format::Raw) => (Subject::Heights, Kind::Precise),
        Some(Format::Tiff | Format::Exr) => (Subject::Unknown, Kind::Precise),
        Some(Format::Zip | Format::Gzip) => return None,
        Some(_) => (Subject::Unknown, Kind::Picture),
        None => foreign::convertible(&extension(name))
            .map(|_| (Subject::Unknown, Kind::NeedsConverting))?,
    };
    Some((subject(&stem).unwrap_or(by_format), kind))
}

/// The last word that means something decides, as in `north_slope_dem` and `dem_hillshade`.
fn subject(stem: &str) -> Option<Subject> {
    let (mut spaced, mut after_lower_case) = (String::new(), false);
    for letter in stem.chars() {
        spaced.extend((after_lower_case && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        after_lower_case = letter.is_lowercase();
    }
    spaced.rsplit(|it: char| !it.is_alphabetic()).find_map(|word| {
        let word = word.trim_end_matches("map");
        let is_heights =
            HEIGHT_WORDS.contains(&word) || HEIGHT_ENDINGS.iter().any(|it| word.ends_with(it));
        let other = OTHER_LAYERS.contains(&word).then_some(Subject::OtherLayer);
        is_heights.then_some(Subject::Heights).or(other)
    })
}
