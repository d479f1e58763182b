use anyhow::{Context, Result};

use super::{
    args::RenderArgs,
    destination::{Destination, FileKind},
    options::{self, wrong_usage},
    output, room,
};
use crate::{
    draw::{DrawPath, Mode, Options},
    gl::{Error, Framebuffer, Gl},
    picture::Picture,
    render::{Renderer, Shot},
    scene::{Scene, fire::Campfire},
    text::grouped,
};

pub(super) fn run(RenderArgs { output: destination, view: args }: &RenderArgs) -> Result<()> {
    if destination.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
        return Err(wrong_usage("the output is a PNG file, so its name must end in .png"));
    }
    let destination = Destination::new(
        destination,
        FileKind { name: "a picture", recognise: Picture::is_own_png },
    )?;
    Destination::check_all(
        [&destination],
        &options::input_files(&args.scene.input, &args.picture.fire),
    )?;
    let (origin, picture, options) = (args.scene.origin()?, &args.picture, args.options());
    room::check(picture.size, room::RENDER, options.memory_budget)?;
    let textures = picture.fire.textures()?;
    // The driver starts up while the file is read.
    let (content, context) = std::thread::scope(|scope| {
        let loading = scope.spawn(|| options::open(&origin, picture.look()));
        let context = args.context.headless();
        (loading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), context)
    });
    let (scene, context) = (content?.scene, context?);
    let gl = context.gl();

    let land = || {
        scene
            .bounds()
            .ground
            .as_ref()
            .ok_or_else(|| wrong_usage("--campfire needs a terrain to stand on"))
    };
    let campsite = args.draw.campfire.then(land).transpose()?;
    let target = Framebuffer::new(gl, picture.size)?;
    let mut path = prepare(args.draw.mode, gl, &scene, &options)?;
    let camera = args.viewpoint.around(picture.camera).camera(scene.bounds(), picture.size);
    let shot = Shot { wireframe: args.draw.wireframe, ..picture.shot(&scene, &camera) };
    let mut renderer = Renderer::new(gl, textures);
    renderer.draw(&target, &scene, &mut path, &shot)?;
    if let Some(land) = campsite {
        renderer.draw_campfire(&scene, &Campfire::in_view(land, &shot.frame.view), &shot)?;
    }
    let drawn = target.picture();
    gl.check()?;
    if drawn.covered_pixels() == 0 {
        output::say("Nothing is visible from this camera; try another --camera, --yaw or --zoom.");
    }
    destination.save(&drawn.png())
}

/// With no mode asked for, every triangle is drawn if the mesh fits at all.
fn prepare(asked: Option<Mode>, gl: &Gl, scene: &Scene, options: &Options) -> Result<DrawPath> {
    let (mode, may_choose) =
        (asked.unwrap_or(Mode::Vbo), asked.is_none() && scene.as_terrain().is_some());
    if may_choose && output::is_slow_to_draw(gl, scene) && mode.check(gl, scene, options).is_ok() {
        output::say(format!(
            "Drawing all {} triangles; --mode lod is far quicker.",
            grouped(scene.sizes().triangles)
        ));
    }
    match mode.prepare(gl, scene, options) {
        Err(reason @ (Error::Unsupported(_) | Error::OutOfMemory(_))) if may_choose => {
            let error = options.pixel_error;
            output::say(format!(
                "The whole mesh does not fit: {reason}. Drawing with lod, to within {error} px."
            ));
            prepare(Some(Mode::Lod), gl, scene, options)
        }
        prepared => prepared.with_context(|| format!("{mode} is unsupported")),
    }
}
