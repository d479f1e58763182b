//! What a run measured, in the shape of its JSON file.
//!
//! Saved files must open in every later version: add fields with defaults, and change none.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Machine, Row, StateChange, Status, Time, stats::Figure};
use crate::{
    gl::Driver,
    picture::Picture,
    text::{counted, grouped},
};

/// The version of the JSON format.
pub const FORMAT: u32 = 1;

/// A whole run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The format's version.
    pub format: u32,
    /// The version of vertexlab.
    #[serde(default)]
    pub vertexlab: String,
    /// The driver.
    pub gl: GlInfo,
    /// The computer.
    #[serde(default)]
    pub machine: Machine,
    /// What all the cases share.
    #[serde(default)]
    pub settings: Settings,
    /// Whether it was stopped early.
    #[serde(default)]
    pub interrupted: bool,
    /// What the comparison with a saved run found, in sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub baseline_notes: Vec<String>,
    /// One for each scene, size and batch.
    pub cases: Vec<Case>,
}

impl Report {
    /// A report on this machine, with no cases yet.
    pub fn new(driver: &Driver, settings: Settings) -> Self {
        let gl = GlInfo {
            renderer: driver.renderer.clone(),
            version: driver.version.clone(),
            profile: driver.profile.to_string(),
            vendor: driver.vendor.clone(),
            software: driver.is_software(),
        };
        let (vertexlab, machine) = (env!("CARGO_PKG_VERSION").into(), Machine::current());
        Self {
            format: FORMAT,
            vertexlab,
            gl,
            machine,
            settings,
            interrupted: false,
            baseline_notes: Vec::new(),
            cases: Vec::new(),
        }
    }

    /// Every row of every case.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.cases.iter().flat_map(|case| &case.modes)
    }

    /// Whether any mode drew a wrong picture.
    pub fn has_mismatch(&self) -> bool {
        self.cases.iter().any(Case::has_mismatch)
    }
}

/// The driver of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GlInfo {
    /// `GL_RENDERER`
    pub renderer: String,
    /// `GL_VERSION`
    pub version: String,
    /// `compat`, `core` or `es`.
    pub profile: String,
    /// `GL_VENDOR`
    pub vendor: String,
    /// Whether the CPU does the drawing.
    pub software: bool,
}

impl fmt::Display for GlInfo {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { renderer, version, .. } = self;
        write!(out, "{renderer}, OpenGL {}", version.strip_prefix("OpenGL ").unwrap_or(version))
    }
}

/// The options of a run, as they are spelled on the command line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The options that change how much work a frame is, such as `size` and `camera`.
    pub picture: std::collections::BTreeMap<String, String>,
    /// `--seconds`
    pub seconds: f64,
    /// `--seed`
    pub seed: u64,
}

/// One scene at one size and batch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    /// `terrain`, `quads`, `fire`, `crowd` or `model`.
    pub scene: String,
    /// The name of the user's file.
    pub file: Option<String>,
    /// A terrain's columns and rows.
    pub grid: Option<[usize; 2]>,
    /// A crowd's objects.
    pub objects: Option<usize>,
    /// A crowd's materials.
    pub materials: Option<usize>,
    /// Triangles in the whole scene.
    pub triangles: usize,
    /// Triangles in each draw or block, if that was limited.
    pub batch: Option<usize>,
    /// Whether the geometry changed every frame.
    #[serde(default)]
    pub moving: bool,
    /// Rounds that every mode finished.
    #[serde(default)]
    pub rounds: usize,
    /// Pixels that the reference drew on. With none, matching pictures prove nothing.
    pub covered_pixels: Option<usize>,
    /// The share of the processors that other programs took meanwhile, where that is known.
    pub other_load: Option<f64>,
    /// What one costs, in a crowd that `vbo` drew.
    pub state_change: Option<StateChange>,
    /// A row for each variant. The first that ran is the reference.
    pub modes: Vec<Row>,
    /// What the reference drew.
    #[serde(skip)]
    pub picture: Option<Arc<Picture>>,
}

impl Case {
    /// The file's name, or else the scene's.
    pub fn name(&self) -> &str {
        self.file.as_ref().unwrap_or(&self.scene)
    }

    /// What tells this case from the others.
    pub fn title(&self) -> String {
        self.key().to_string()
    }

    pub(super) fn key(&self) -> CaseKey<'_> {
        let Self { grid, objects, materials, triangles, batch, moving, .. } = *self;
        CaseKey { name: self.name(), grid, objects, materials, triangles, batch, moving }
    }

    /// The rows that ran.
    pub fn measured(&self) -> impl Iterator<Item = &Row> {
        self.modes.iter().filter(|row| row.status != Status::Unsupported)
    }

    /// The row that speed-ups are measured against.
    pub fn reference(&self) -> Option<&Row> {
        self.measured().next()
    }

    /// The first row with this [label](Row::label).
    pub fn row(&self, label: &str) -> Option<&Row> {
        self.modes.iter().find(|row| row.label() == label)
    }

    /// The reference's time over a row's; `None` unless both are judged.
    pub fn speedup(&self, row: &Row, time: Time) -> Option<Figure> {
        row.speedup_over(self.reference()?, time)
    }

    /// The longest median of one kind of time, which fills a bar.
    pub fn longest(&self, time: Time) -> f64 {
        self.modes.iter().map(|row| row.median(time)).fold(f64::MIN_POSITIVE, f64::max)
    }

    /// Whether any mode drew a wrong picture.
    pub fn has_mismatch(&self) -> bool {
        self.modes.iter().any(|row| row.status == Status::Mismatch)
    }
}

/// What makes two cases the same work. It displays as their title.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CaseKey<'a> {
    pub(super) name: &'a str,
    pub(super) grid: Option<[usize; 2]>,
    pub(super) objects: Option<usize>,
    pub(super) materials: Option<usize>,
    pub(super) triangles: usize,
    pub(super) batch: Option<usize>,
    pub(super) moving: bool,
}

impl fmt::Display for CaseKey<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.grid.map(|[width, height]| format!(" {width} × {height}")),
            self.objects.map(|count| format!(" of {}", counted(count, "object"))),
            self.materials.map(|count| format!(" in {}", counted(count, "material"))),
            self.batch.map(|batch| format!(", batch {}", grouped(batch))),
            self.moving.then(|| ", moving".into()),
        ];
        write!(formatter, "{}{}", self.name, parts.into_iter().flatten().collect::<String>())
    }
}
