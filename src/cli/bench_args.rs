//! The options of `bench` and `report`.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;

use super::{
    args::{ContextArgs, GRID_SIDES, InputArgs, PictureArgs},
    values::{choice, percentage, positive, within},
};
use crate::{
    draw::{Mode, Order, Upload},
    mesh::{IndexWidth, VertexLayout},
    scene::Crowd,
};

#[derive(Args)]
pub(super) struct BenchArgs {
    #[command(flatten)]
    pub(super) input: InputArgs,
    #[command(flatten)]
    pub(super) questions: QuestionArgs,
    #[command(flatten)]
    pub(super) reports: ReportArgs,
    #[command(flatten)]
    pub(super) picture: PictureArgs,
    #[command(flatten)]
    pub(super) context: ContextArgs,
}

#[derive(Args, Default)]
#[command(next_help_heading = "What to compare")]
pub(super) struct QuestionArgs {
    /// The modes; the first is the reference, and a name may repeat [default: all]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    pub(super) modes: Vec<Mode>,
    /// Sizes of generated terrain
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = within(GRID_SIDES))]
    pub(super) grid: Vec<usize>,
    /// Numbers of trees and rocks in the crowd
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = within(Crowd::COUNTS))]
    #[arg(conflicts_with_all = ["file", "grid"])]
    pub(super) objects: Vec<usize>,
    /// Numbers of materials in the crowd
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = within(Crowd::COUNTS))]
    #[arg(conflicts_with_all = ["file", "grid"])]
    pub(super) materials: Vec<usize>,
    /// Triangles in each draw call or glBegin block
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = positive)]
    pub(super) batch: Vec<NonZeroUsize>,
    /// Vertex layouts: floats in one array (24 bytes), packed colour (16), or separate arrays
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = choice::<VertexLayout>())]
    pub(super) layout: Vec<VertexLayout>,
    /// Index widths
    #[arg(long, value_name = "BITS,…", value_delimiter = ',', value_parser = choice::<IndexWidth>())]
    pub(super) index_bits: Vec<IndexWidth>,
    /// Orders of the triangles in an index array
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = choice::<Order>())]
    pub(super) order: Vec<Order>,
    /// Change the geometry every frame, and refill VBOs in these ways
    #[arg(long, value_name = "HOW,…", value_delimiter = ',', value_parser = choice::<Upload>())]
    pub(super) upload: Vec<Upload>,
    /// Time to spend on each mode in each case [default: 0.25, or 0.1 for plain `bench`]
    #[arg(long, value_name = "S", value_parser = within(0.0..=3600.0))]
    pub(super) seconds: Option<f64>,
    /// Seeds the order of the modes in each round
    #[arg(long, value_name = "N", default_value_t)]
    pub(super) seed: u64,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Reports")]
pub(super) struct ReportArgs {
    /// Write every figure and sample as JSON
    #[arg(long, value_name = "FILE")]
    pub(super) json: Option<PathBuf>,
    /// Compare with a saved --json run, and exit 3 on a regression
    #[arg(long, value_name = "FILE")]
    pub(super) baseline: Option<PathBuf>,
    /// How much slower than the baseline a mode may be [default: 25, or 10 behind the other modes]
    #[arg(long, value_name = "PERCENT", requires = "baseline", value_parser = percentage)]
    pub(super) limit: Option<f64>,
    #[command(flatten)]
    pub(super) formats: FormatArgs,
}

#[derive(Args)]
pub(super) struct SavedRunArgs {
    /// Files that `bench --json` wrote; the first is what the others are compared with
    #[arg(value_name = "RUN.json", required = true)]
    pub(super) runs: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) formats: FormatArgs,
}

/// The forms that both commands give their figures in.
#[derive(Args, Default)]
#[command(next_help_heading = "Reports")]
pub(super) struct FormatArgs {
    /// Print every figure, and the scenes that are too small to rank
    #[arg(long)]
    pub(super) details: bool,
    /// Write a row for each mode as CSV; `-` is standard output, here and in the other reports
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Write the tables as Markdown
    #[arg(long, value_name = "FILE")]
    pub(super) markdown: Option<PathBuf>,
    /// Write one self-contained page with charts and pictures
    #[arg(long, value_name = "FILE")]
    pub(super) html: Option<PathBuf>,
}
