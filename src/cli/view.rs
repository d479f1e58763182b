use anyhow::{Result, anyhow, bail};

use super::{
    Status,
    args::ViewArgs,
    bench,
    bench_args::{BenchArgs, QuestionArgs, ReportArgs},
    options::wrong_usage,
    output, room,
};
use crate::{
    text::printable,
    viewer::{Launch, Viewer},
};

pub(super) fn run(args: &ViewArgs) -> Result<()> {
    let launch = launch(args)?;
    let advice = "`vertexlab bench` and `vertexlab render` need none";
    Viewer::connect().map_err(|cause| anyhow!("{cause}; {advice}"))?.run(launch)
}

/// What plain `vertexlab` does.
pub(super) fn run_or_bench(args: ViewArgs) -> Result<Status> {
    args.scene.origin()?;
    if let Some(file) = args.scene.input.file.as_ref().filter(|file| !file.exists()) {
        bail!(
            "there is no file or command `{}`; `vertexlab --help` lists the commands",
            printable(file.display())
        );
    }
    match Viewer::connect() {
        Ok(viewer) => return viewer.run(launch(&args)?).map(|()| Status::Done),
        Err(cause) => {
            output::say(format!("Running `vertexlab bench` in place of the window: {cause}."))
        }
    }
    let questions = QuestionArgs {
        grid: Vec::from_iter(args.scene.grid),
        objects: Vec::from_iter(args.scene.objects),
        materials: Vec::from_iter(args.scene.materials),
        batch: Vec::from_iter(args.draw.batch),
        order: Vec::from_iter(Some(args.draw.order).filter(|&order| order != Default::default())),
        ..QuestionArgs::default()
    };
    bench::run(&BenchArgs {
        input: args.scene.input,
        questions,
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
    room::check(picture.size, room::WINDOW, args.options().memory_budget)?;
    Ok(Launch {
        origin: args.scene.origin()?,
        encoding: args.scene.input.encoding,
        size: picture.size,
        profile: args.context.profile,
        mode: args.draw.mode,
        options: args.options(),
        viewpoint: args.viewpoint.around(picture.camera),
        look: picture.look(),
        background: picture.background(),
        wireframe: args.draw.wireframe,
        flame: picture.fire.flame(),
        paused: picture.fire.time.is_some(),
        campfire: args.draw.campfire,
        textures: picture.fire.textures()?,
    })
}
