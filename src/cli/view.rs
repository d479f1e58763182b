use anyhow::{Context, Result};

use super::{
    Status,
    args::{BenchArgs, QuestionArgs, ReportArgs, ViewArgs},
    bench,
    options::wrong_usage,
    output,
};
use crate::viewer::{Launch, Viewer};

pub(super) fn run(args: &ViewArgs) -> Result<()> {
    let launch = launch(args)?;
    let no_display = "there is no display to open a window on; `vertexlab bench` and `vertexlab render` need none";
    Viewer::connect().context(no_display)?.run(launch)
}

/// What plain `vertexlab` does.
pub(super) fn run_or_bench(args: ViewArgs) -> Result<Status> {
    args.scene.origin()?;
    if let Some(viewer) = Viewer::connect() {
        return viewer.run(launch(&args)?).map(|()| Status::Done);
    }
    output::say("There is no display, so this runs `vertexlab bench` instead of the window.");
    let (grid, batch) =
        (args.scene.grid.into_iter().collect(), args.draw.batch.into_iter().collect());
    bench::run(&BenchArgs {
        input: args.scene.input,
        questions: QuestionArgs { grid, batch, ..QuestionArgs::default() },
        reports: ReportArgs::default(),
        picture: args.picture,
        context: args.context,
    })
}

fn launch(args: &ViewArgs) -> Result<Launch> {
    if args.context.device.is_some() {
        return Err(wrong_usage(
            "the display decides a window's GPU; --device is for `bench` and `render`",
        ));
    }
    let picture = &args.picture;
    Ok(Launch {
        origin: args.scene.origin()?,
        encoding: args.scene.input.encoding,
        size: picture.size,
        profile: args.context.profile,
        mode: args.draw.mode,
        options: args.options(),
        camera: picture.camera,
        look: picture.look(),
        background: picture.background(),
        wireframe: args.draw.wireframe,
        flame: picture.fire.flame(),
        paused: picture.fire.time.is_some(),
        campfire: args.draw.campfire,
        textures: picture.fire.textures()?,
    })
}
