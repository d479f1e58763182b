//! The command line as it is typed.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::{Args, Parser, Subcommand};

use super::{
    bench_args::{BenchArgs, SavedRunArgs},
    values::{choice, colour, dimensions, positive, within},
};
use crate::{
    camera::Preset,
    draw::{DEFAULT_MEMORY_BUDGET, Mode, Order},
    gl::Profile,
    heightmap::Encoding,
    scene::{BuiltIn, Crowd, fire::Flame},
    terrain::{Light, Shading},
};

pub(super) const GRID_SIDES: std::ops::RangeInclusive<usize> = 2..=16_385;

/// Draws the same geometry through every way OpenGL has of submitting vertices, proves that the
/// pictures match, and measures what each costs.
#[derive(Parser)]
#[command(
    name = "vertexlab",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
#[command(
    override_usage = "vertexlab [view] [OPTIONS] [FILE]\n       vertexlab <COMMAND> [OPTIONS] [FILE]"
)]
#[command(after_help = "\
Examples:
  vertexlab                          Open the window; keys 1 to 9 switch the draw mode
  vertexlab N44W072.hgt              Look at a heightmap or an OBJ model of your own
  vertexlab bench                    Find the best way to draw on this driver
  vertexlab render dem.tif -o a.png  Draw one frame, with no display
  vertexlab info dem.tif             Show how a file was read

Exit status: 0 done, 1 error, 2 wrong usage, 3 a check failed.")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) view: ViewArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the window (the default)
    #[command(after_help = "\
Examples:
  vertexlab view --scene quads --mode immediate
  vertexlab view dem.tif --camera ground")]
    View(ViewArgs),
    /// Check that the modes draw the same picture, and say which to draw with
    #[command(after_help = "\
Examples:
  vertexlab bench --details --html report.html
  vertexlab bench --grid 64,256,1024
  vertexlab bench --grid 256 --modes immediate,vbo,batched --batch 2,32,512
  vertexlab bench --grid 256 --modes vbo --layout packed,interleaved,separate --index-bits 16,32
  vertexlab bench --grid 256 --modes client-arrays,vbo --upload sub-data,orphan,persistent
  vertexlab bench --objects 1000,10000 --materials 1,1000
  vertexlab bench model.obj --modes vbo,strip-restart --order file,optimised
  vertexlab bench --json old.json && vertexlab bench --baseline old.json")]
    Bench(Box<BenchArgs>),
    /// Show saved runs of `bench` side by side
    #[command(after_help = "\
Examples:
  vertexlab report mesa.json nvidia.json
  vertexlab report old.json new.json --html both.html")]
    Report(SavedRunArgs),
    /// Draw one frame to a PNG file
    #[command(after_help = "\
Examples:
  vertexlab render dem.tif -o dem.png --camera top --size 1000x1000
  vertexlab render --scene fire --time 0.4 --wind 0.5 -o fire.png")]
    Render(RenderArgs),
    /// Show what was read, and what each form of its mesh costs
    #[command(after_help = "\
Examples:
  vertexlab info tile.png --encoding terrarium
  vertexlab info model.obj --json")]
    Info(InfoArgs),
    /// Start a legacy OpenGL program, unchanged, on a core or ES context
    #[command(after_help = "\
Examples:
  vertexlab run -- glxgears
  vertexlab run --profile es -- neverball")]
    Run(super::run::RunArgs),
    /// Run a legacy program on the driver and through the port, and say what a port would gain
    #[command(after_help = "\
Examples:
  vertexlab compare -- glxgears
  vertexlab compare --frames 300 --html game.html -- ./game --demo")]
    Compare(super::compare::CompareArgs),
    /// List the GPUs and software renderers that --device can choose
    Devices,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(vertexlab completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Clone)]
pub(super) struct InputArgs {
    /// A heightmap, or a Wavefront .obj model. Without it: the built-in terrain, and
    /// for `bench` every scene
    #[arg(conflicts_with_all = ["scene", "grid"])]
    pub(super) file: Option<PathBuf>,
    /// What to draw, when there is no FILE
    #[arg(long, value_parser = choice::<BuiltIn>())]
    pub(super) scene: Option<BuiltIn>,
    /// How FILE's colours or bytes hold heights
    #[arg(long, value_name = "NAME", value_parser = choice::<Encoding>())]
    #[arg(conflicts_with_all = ["scene", "grid"])]
    pub(super) encoding: Option<Encoding>,
    /// The size of a headerless FILE that is not square
    #[arg(long, value_name = "WxH", value_parser = dimensions::<{ u32::MAX }>)]
    #[arg(conflicts_with_all = ["scene", "grid"])]
    pub(super) raw_size: Option<[u32; 2]>,
    /// The metres between FILE's samples, whatever it says: 30, or 30x25 across and down
    #[arg(long, value_name = "METRES", value_parser = super::options::cell_size)]
    #[arg(conflicts_with_all = ["scene", "grid"])]
    pub(super) cell_size: Option<[f64; 2]>,
}

/// The input of a command that takes one scene.
#[derive(Args, Clone)]
pub(super) struct SceneArgs {
    #[command(flatten)]
    pub(super) input: InputArgs,
    /// Generate an N × N terrain
    #[arg(long, value_name = "N", value_parser = within(GRID_SIDES))]
    pub(super) grid: Option<usize>,
    /// Trees and rocks in the crowd [default: 20000]
    #[arg(long, value_name = "N", value_parser = within(Crowd::COUNTS), conflicts_with_all = ["file", "grid"])]
    pub(super) objects: Option<usize>,
    /// Materials in the crowd [default: 8]
    #[arg(long, value_name = "N", value_parser = within(Crowd::COUNTS), conflicts_with_all = ["file", "grid"])]
    pub(super) materials: Option<usize>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Picture")]
pub(super) struct PictureArgs {
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = dimensions::<16_384>)]
    pub(super) size: [u32; 2],
    /// The viewpoint
    #[arg(long, default_value_t, value_parser = choice::<Preset>())]
    pub(super) camera: Preset,
    /// The colouring
    #[arg(long, default_value_t, value_parser = choice::<Shading>())]
    pub(super) shading: Shading,
    /// The colour behind the scene
    #[arg(long, value_name = "#rrggbb", value_parser = colour)]
    pub(super) background: Option<[u8; 3]>,
    /// Make a terrain's relief this many times as tall
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, allow_negative_numbers = true)]
    #[arg(value_parser = within(0.0..=1e4f32))]
    pub(super) exaggerate: f32,
    /// Cell widths of height per sample unit, before --exaggerate [default: true proportion where that is known]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = within(0.0..=1e9f32))]
    pub(super) height_scale: Option<f32>,
    /// Where the light comes from, clockwise from north
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    #[arg(default_value_t = Light::default().azimuth, value_parser = within(-360.0..=360.0f32))]
    pub(super) light: f32,
    /// How far above the horizon the light is
    #[arg(long, value_name = "DEGREES", default_value_t = Light::default().altitude)]
    #[arg(value_parser = within(0.0..=90.0f32))]
    pub(super) light_height: f32,
    /// The most that `lod` may be off by
    #[arg(long, value_name = "PIXELS", default_value_t = 1.0, value_parser = within(0.05..=1000.0f32))]
    pub(super) pixel_error: f32,
    #[command(flatten)]
    pub(super) fire: FireArgs,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Fire")]
pub(super) struct FireArgs {
    /// The moment that is shown, in seconds; the window starts paused there
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = within(-1e12..=1e12))]
    pub(super) time: Option<f64>,
    /// How far the tip is blown to the right; 1 is a strong wind
    #[arg(long, value_name = "W", default_value_t = 0.0, allow_negative_numbers = true)]
    #[arg(value_parser = within(Flame::WINDS))]
    pub(super) wind: f32,
    /// A multiple of the flame's usual height
    #[arg(long, value_name = "H", default_value_t = 1.0, value_parser = within(Flame::SIZES))]
    pub(super) flame_height: f32,
    /// A multiple of the flame's usual width
    #[arg(long, value_name = "W", default_value_t = 1.0, value_parser = within(Flame::SIZES))]
    pub(super) flame_width: f32,
    /// Your own colours for heat, coldest at the left (BMP, DDS, JPEG, PNG, PNM or TGA)
    #[arg(long, value_name = "FILE")]
    pub(super) gradient: Option<PathBuf>,
    /// Your own tiling noise texture
    #[arg(long, value_name = "FILE")]
    pub(super) noise: Option<PathBuf>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "OpenGL")]
pub(super) struct ContextArgs {
    /// The profile to ask for [default: compat where the driver has it]
    #[arg(long, value_parser = choice::<Profile>())]
    pub(super) profile: Option<Profile>,
    /// Which GPU, where no display is used; `vertexlab devices` lists them
    #[arg(long, value_name = "N")]
    pub(super) device: Option<usize>,
    /// A mode whose buffers would need more than this is not run
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_BUDGET >> 20)]
    pub(super) memory_budget: usize,
}

/// How a command that draws with one mode does it.
#[derive(Args, Clone)]
#[command(next_help_heading = "Drawing")]
pub(super) struct DrawArgs {
    /// The draw mode [default: vbo, or lod if the mesh does not fit, or would slow the window]
    #[arg(long, value_name = "NAME")]
    pub(super) mode: Option<Mode>,
    /// Triangles in each draw call or glBegin block
    #[arg(long, value_name = "N", value_parser = positive)]
    pub(super) batch: Option<NonZeroUsize>,
    /// The order of a mesh's triangles
    #[arg(long, default_value_t, value_parser = choice::<Order>())]
    pub(super) order: Order,
    /// Draw edges only
    #[arg(long)]
    pub(super) wireframe: bool,
    /// Light a campfire on the terrain
    #[arg(long)]
    pub(super) campfire: bool,
}

#[derive(Args, Clone)]
pub(super) struct ViewArgs {
    #[command(flatten)]
    pub(super) scene: SceneArgs,
    #[command(flatten)]
    pub(super) draw: DrawArgs,
    #[command(flatten)]
    pub(super) viewpoint: super::viewpoint::ViewpointArgs,
    #[command(flatten)]
    pub(super) picture: PictureArgs,
    #[command(flatten)]
    pub(super) context: ContextArgs,
}

#[derive(Args)]
pub(super) struct RenderArgs {
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    pub(super) output: PathBuf,
    #[command(flatten)]
    pub(super) view: ViewArgs,
}

#[derive(Args)]
pub(super) struct InfoArgs {
    #[command(flatten)]
    pub(super) scene: SceneArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}
