//! What a run measured, in the shape of its JSON file.
//!
//! Saved files must open in every later version: add fields with defaults, and change none.

use serde::{Deserialize, Serialize};

use super::{
    Machine, Variant,
    baseline::Change,
    sampler::Samples,
    stats::{Figure, MIN_SAMPLES, Verdict},
};
use crate::{gl::Driver, picture::Picture, text::grouped};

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
        self.rows().any(|row| row.status == Status::Mismatch)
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
    /// `compat` or `core`.
    pub profile: String,
    /// `GL_VENDOR`
    pub vendor: String,
    /// Whether the CPU does the drawing.
    pub software: bool,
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
    /// `terrain`, `quads`, `fire` or `model`.
    pub scene: String,
    /// The name of the user's file.
    pub file: Option<String>,
    /// A terrain's columns and rows.
    pub grid: Option<[usize; 2]>,
    /// Triangles in the whole mesh.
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
    /// A row for each variant. The first that ran is the reference.
    pub modes: Vec<Row>,
    /// What the reference drew.
    #[serde(skip)]
    pub picture: Option<Picture>,
}

impl Case {
    /// The scene or file, and its size.
    pub fn subject(&self) -> String {
        let name = self.file.as_ref().unwrap_or(&self.scene);
        self.grid
            .map_or_else(|| name.clone(), |[width, height]| format!("{name} {width} × {height}"))
    }

    /// What tells this case from the others.
    pub fn title(&self) -> String {
        let batch =
            self.batch.map(|batch| format!(", batch {}", grouped(batch))).unwrap_or_default();
        format!("{}{batch}{}", self.subject(), if self.moving { ", moving" } else { "" })
    }

    /// The row that speed-ups are measured against.
    pub fn reference(&self) -> Option<&Row> {
        self.modes.iter().find(|row| row.status != Status::Unsupported)
    }
}

/// How far a mode got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// It drew the right picture.
    Ok,
    /// It could not run.
    #[default]
    Unsupported,
    /// It drew a wrong picture.
    Mismatch,
}

/// One variant's results. What was not measured is `None`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    /// The mode's name.
    pub mode: String,
    /// The vertex layout, if one was asked for.
    pub layout: Option<String>,
    /// The index width, if one was asked for.
    pub index_bits: Option<usize>,
    /// How the VBO was refilled, if it was.
    pub upload: Option<String>,
    /// Whether it is checked by an error bound, and not by matching pictures.
    #[serde(default)]
    pub approximate: bool,
    /// How far it got.
    pub status: Status,
    /// Why it could not run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Pixels that failed the check.
    pub differing_pixels: Option<usize>,
    /// Triangles drawn in a frame.
    pub triangles: Option<usize>,
    /// GL calls that the mode makes in a frame.
    pub gl_calls: Option<u64>,
    /// Bytes that it sends in a frame.
    pub bytes_per_frame: Option<u64>,
    /// The time to get ready, once.
    pub setup_ms: Option<f64>,
    /// Runs of the vertex shader, where the driver counts them.
    pub vertex_invocations_per_triangle: Option<f64>,
    /// Triangles over the median frame time.
    pub triangles_per_second: Option<f64>,
    /// Until the last GL call returns.
    pub submit_ms: Option<Figure>,
    /// Until the frame is finished.
    pub frame_ms: Option<Figure>,
    /// The same with rasterisation discarded.
    pub geometry_ms: Option<Figure>,
    /// By timer query.
    pub gpu_ms: Option<Figure>,
    /// The reference's frame time over this one's.
    pub speedup: Option<Figure>,
    /// The same for geometry time.
    pub geometry_speedup: Option<Figure>,
    /// By frame time. There is none for a wrong picture, or for too few rounds.
    pub verdict: Option<Verdict>,
    /// How its frame time compares with a saved run's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Change>,
    /// Where a wrong picture is wrong.
    #[serde(skip)]
    pub difference: Option<Picture>,
}

impl Row {
    /// A variant's row before anything is known of it.
    pub(super) fn new(Variant { mode, options }: &Variant) -> Self {
        Self {
            mode: mode.to_string(),
            layout: options.layout.map(|layout| layout.to_string()),
            index_bits: options.index_width.map(|width| width.bits()),
            upload: (options.moving && mode.is_buffered()).then(|| options.upload.to_string()),
            approximate: !mode.is_exact(),
            ..Self::default()
        }
    }

    pub(super) fn set_times(&mut self, own: &Samples, reference: &Samples) {
        self.submit_ms = Figure::of(&own.submit);
        self.frame_ms = Figure::of(&own.frame);
        self.geometry_ms = Figure::of(&own.geometry);
        self.gpu_ms = Figure::of(&own.gpu);
        self.speedup = Figure::speedup(&reference.frame, &own.frame);
        self.geometry_speedup = Figure::speedup(&reference.geometry, &own.geometry);
        let timed = self.triangles.zip(self.frame_ms.as_ref());
        self.triangles_per_second =
            timed.map(|(triangles, frame)| 1e3 * triangles as f64 / frame.median);
        let can_judge =
            self.status == Status::Ok && own.frame.len().min(reference.frame.len()) >= MIN_SAMPLES;
        self.verdict = self.speedup.as_ref().filter(|_| can_judge).map(Verdict::of);
    }

    /// The mode and its variation, such as `vbo packed 16-bit`.
    pub fn label(&self) -> String {
        let bits = self.index_bits.map(|bits| format!("{bits}-bit"));
        let approximate = (self.approximate && self.status != Status::Unsupported)
            .then(|| "(approximate)".into());
        let parts =
            [Some(self.mode.clone()), self.layout.clone(), bits, self.upload.clone(), approximate];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
