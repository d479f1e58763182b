//! What a comparison found, in the shape of its JSON file.

use std::io::BufRead;

use serde::{Deserialize, Serialize};

use super::{
    Outcome,
    frame::{BatchBreak, Frame, UsedFeature},
};
use crate::{
    bench::{
        GlInfo, Machine, saved,
        stats::{Figure, Verdict},
    },
    picture::Picture,
};

pub(super) const FORMAT: u32 = 1;

#[derive(Serialize)]
pub(crate) struct Report {
    pub(super) format: u32,
    pub(super) vertexlab: &'static str,
    pub(super) command: Vec<String>,
    /// What the port drew on.
    pub(super) profile: &'static str,
    pub(super) gl: GlInfo,
    pub(super) machine: Machine,
    pub(super) frames: u32,
    pub(super) rounds: usize,
    /// The share of the processors that other programs took.
    pub(super) other_load: Option<f64>,
    pub(crate) pictures: Outcome,
    pub(super) size: [u32; 2],
    pub(super) drawn_pixels: usize,
    pub(super) differing_pixels: usize,
    pub(super) driver: Times,
    pub(super) port: Times,
    pub(super) speedup: Figure,
    pub(super) verdict: Verdict,
    /// `None` where the system's clock is too coarse to show a frame's CPU time.
    pub(super) submit_speedup: Option<Figure>,
    pub(super) frame: Frame,
    pub(super) batch_breaks: Vec<BatchBreak>,
    pub(super) features: Vec<UsedFeature>,
    /// What the port said that it could not do.
    pub(super) warnings: Vec<String>,
    pub(super) recommendation: String,
    /// Each with its caption.
    #[serde(skip)]
    pub(super) exhibits: Vec<(Picture, &'static str)>,
}

/// One sample for each round: that run's median frame.
#[derive(Serialize)]
pub(super) struct Times {
    pub(super) frame_ms: Figure,
    pub(super) submit_ms: Figure,
}

/// Whether these are the contents of one comparison, of any format.
pub(crate) fn is_json(contents: &mut dyn BufRead) -> bool {
    #[derive(Deserialize)]
    #[expect(dead_code, reason = "the fields only have to be there")]
    struct Outline {
        format: u32,
        vertexlab: String,
        pictures: Outcome,
    }
    saved::has_outline::<Outline>(contents)
}
