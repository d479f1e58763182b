//! The options that turn and move a `--camera`.

use clap::Args;

use super::values::within;
use crate::camera::{Preset, Viewpoint};

#[derive(Args, Clone)]
#[command(next_help_heading = "Viewpoint (Ctrl+P in the window prints these)")]
pub(super) struct ViewpointArgs {
    /// How far round the scene the eye is: 0 is in front (south), 90 east, 180 behind
    #[arg(long, value_name = "DEGREES", default_value_t = 0.0, allow_negative_numbers = true)]
    #[arg(value_parser = within(-360.0..=360.0f32))]
    yaw: f32,
    /// How far above the horizon the eye is [default: 35, 10 or 90, by --camera]
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    #[arg(value_parser = within(-90.0..=90.0f32))]
    pitch: Option<f32>,
    /// How many times nearer the eye is than where --camera puts it
    #[arg(long, value_name = "Z", default_value_t = 1.0, allow_negative_numbers = true)]
    #[arg(value_parser = within(0.001..=1e6f32))]
    zoom: f32,
    /// The point in the middle of the picture, in the scene's coordinates
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = point)]
    target: Option<[f32; 3]>,
}

impl ViewpointArgs {
    pub(super) fn around(&self, preset: Preset) -> Viewpoint {
        Viewpoint { preset, yaw: self.yaw, pitch: self.pitch, zoom: self.zoom, target: self.target }
    }
}

fn point(text: &str) -> Result<[f32; 3], &'static str> {
    let numbers: Option<Vec<f32>> =
        text.split(',').map(|number| within(-1e18..=1e18)(number).ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or("expected three numbers, such as 10,0,-2.5")
}
