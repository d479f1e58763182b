//! One variant's results in one case, in the shape of the JSON file.

use serde::{Deserialize, Serialize};

use super::{
    Variant,
    baseline::Change,
    sampler::Samples,
    stats::{Figure, MIN_SAMPLES, Verdict},
};
use crate::{
    draw::{Mode, Order},
    palette,
    picture::Picture,
    text::significant,
};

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

/// A way in which two right pictures of one scene can differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alternative {
    /// Quads are cut along the other diagonal.
    OtherDiagonal,
    /// Faces that coincide are drawn in another order.
    OtherOrder,
}

/// A picture that is right, but not the one that the reference drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlternativeMatch {
    /// Why it is right too.
    pub kind: Alternative,
    /// Pixels that differ from the reference's.
    pub differing_pixels: usize,
}

/// One of the times that a row has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// Until the frame is finished.
    Frame,
    /// Until the last GL call returns: what the frame costs the CPU thread that draws it.
    Submit,
    /// A frame with rasterisation discarded.
    Geometry,
    /// By timer query.
    Gpu,
}

impl Time {
    /// What tables and charts call it.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Frame => "frame ms",
            Self::Submit => "CPU ms",
            Self::Geometry => "geometry ms",
            Self::Gpu => "GPU ms",
        }
    }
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
    /// The order of the triangles, where the driver reads indices.
    pub order: Option<String>,
    /// Whether it is checked by an error bound, and not by matching pictures.
    #[serde(default)]
    pub approximate: bool,
    /// How far it got.
    pub status: Status,
    /// Why it could not run, or was not timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Pixels that differ from the nearest right picture.
    pub differing_pixels: Option<usize>,
    /// Set where that picture is not the reference's.
    pub alternative: Option<AlternativeMatch>,
    /// Triangles drawn in a frame.
    pub triangles: Option<usize>,
    /// GL calls that the mode makes in a frame.
    pub gl_calls: Option<u64>,
    /// Draw calls and `glBegin` blocks among them.
    pub draws: Option<u64>,
    /// Bytes that it sends in a frame.
    pub bytes_per_frame: Option<u64>,
    /// The time to get ready, once.
    pub setup_ms: Option<f64>,
    /// Runs of the vertex shader, where the driver counts them.
    pub vertex_invocations_per_triangle: Option<f64>,
    /// Triangles over the median frame time.
    pub triangles_per_second: Option<f64>,
    /// Draws over the median frame time.
    pub draws_per_second: Option<f64>,
    /// A crowd's objects over the median frame time.
    pub objects_per_second: Option<f64>,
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
    /// The same for submit time.
    pub submit_speedup: Option<Figure>,
    /// The same for geometry time.
    pub geometry_speedup: Option<Figure>,
    /// By frame time. There is none for a wrong picture, or for too few rounds.
    pub verdict: Option<Verdict>,
    /// The same by submit time.
    pub submit_verdict: Option<Verdict>,
    /// Its place by frame time, from 1. Rows that tie share one.
    pub rank: Option<usize>,
    /// How its frame time compares with a saved run's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Change>,
    /// Where a wrong picture is wrong.
    #[serde(skip)]
    pub difference: Option<std::sync::Arc<Picture>>,
}

impl Row {
    /// A variant's row before anything is known of it.
    pub(super) fn new(Variant { mode, options }: &Variant) -> Self {
        Self {
            mode: mode.to_string(),
            layout: options.layout.map(|layout| layout.to_string()),
            index_bits: options.index_width.map(|width| width.bits()),
            upload: (options.moving && mode.is_buffered()).then(|| options.upload.to_string()),
            order: (mode.is_indexed() && mode.is_exact()).then(|| options.order.to_string()),
            approximate: !mode.is_exact(),
            ..Self::default()
        }
    }

    /// Fills in the figures and verdicts that follow from its samples and the reference's.
    pub fn set_times(&mut self, own: &Samples, reference: &Samples) {
        self.reason = own.too_slow.map(|frame| {
            let seconds = significant(frame / 1e3);
            format!("a frame took {seconds} s, too slow to time here; --seconds times it anyway")
        });
        self.submit_ms = Figure::of(&own.submit);
        self.frame_ms = Figure::of(&own.frame);
        self.geometry_ms = Figure::of(&own.geometry);
        self.gpu_ms = Figure::of(&own.gpu);
        self.speedup = Figure::speedup(&reference.frame, &own.frame);
        self.submit_speedup = Figure::speedup(&reference.submit, &own.submit);
        self.geometry_speedup = Figure::speedup(&reference.geometry, &own.geometry);
        self.triangles_per_second = self.triangles.and_then(|count| self.per_second(count as f64));
        self.draws_per_second = self.draws.and_then(|count| self.per_second(count as f64));
        let can_judge =
            self.status == Status::Ok && own.frame.len().min(reference.frame.len()) >= MIN_SAMPLES;
        [self.verdict, self.submit_verdict] = [&self.speedup, &self.submit_speedup]
            .map(|speedup| speedup.as_ref().filter(|_| can_judge).map(Verdict::of));
    }

    /// The rate of something that happens so many times a frame.
    pub(super) fn per_second(&self, count: f64) -> Option<f64> {
        Some(1e3 * count / self.frame_ms.as_ref()?.median)
    }

    /// The mode and its variation, such as `vbo packed 16-bit`.
    pub fn label(&self) -> String {
        let bits = self.index_bits.map(|bits| format!("{bits}-bit"));
        let approximate =
            (self.approximate && self.status != Status::Unsupported).then_some("(approximate)");
        let order = self.order.clone().filter(|order| *order != Order::File.to_string());
        let variations = [&self.layout, &bits, &self.upload, &order].map(Option::as_deref);
        let parts = [Some(self.mode.as_str())].into_iter().chain(variations).chain([approximate]);
        parts.flatten().collect::<Vec<_>>().join(" ")
    }

    /// Whether it is a row of this mode.
    pub fn is(&self, mode: Mode) -> bool {
        self.mode == mode.name()
    }

    /// Its mode's colour.
    pub fn colour(&self) -> [u8; 3] {
        Mode::ALL
            .iter()
            .find(|&&mode| self.is(mode))
            .map_or(palette::UNKNOWN, |&mode| palette::colour(mode))
    }

    /// Whether it drew the right picture, and has samples enough for a verdict.
    pub fn is_judged(&self) -> bool {
        self.status == Status::Ok && self.verdict.is_some()
    }

    /// One of its times, in milliseconds.
    pub fn time(&self, time: Time) -> Option<&Figure> {
        match time {
            Time::Frame => self.frame_ms.as_ref(),
            Time::Submit => self.submit_ms.as_ref(),
            Time::Geometry => self.geometry_ms.as_ref(),
            Time::Gpu => self.gpu_ms.as_ref(),
        }
    }

    /// The median of one of its times; 0 if there is none.
    pub fn median(&self, time: Time) -> f64 {
        self.time(time).map_or(0.0, |figure| figure.median)
    }

    /// The time of another row of its case over its own; `None` unless both are judged.
    pub fn speedup_over(&self, other: &Self, time: Time) -> Option<Figure> {
        let (own, others) = (self.time(time)?, other.time(time)?);
        let speedup =
            || Figure::speedup(&others.samples, &own.samples).unwrap_or_else(|| others.over(own));
        (self.is_judged() && other.is_judged()).then(speedup)
    }
}
