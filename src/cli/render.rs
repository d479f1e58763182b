use anyhow::{Context, Result};

use super::{
    args::RenderArgs,
    options::{self, wrong_usage},
    output,
};
use crate::{
    camera::Camera,
    draw::Mode,
    gl::Framebuffer,
    render::{Renderer, Shot},
    scene::fire::Campfire,
};

pub(super) fn run(RenderArgs { output: destination, view: args }: &RenderArgs) -> Result<()> {
    if destination.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
        return Err(wrong_usage("the output is a PNG file, so its name must end in .png"));
    }
    output::check_destination(destination)?;
    let (origin, picture, options) = (args.scene.origin()?, &args.picture, args.options());
    let textures = picture.fire.textures()?;
    // The driver starts up while the file is read.
    let (content, context) = std::thread::scope(|scope| {
        let loading = scope.spawn(|| options::open(&origin, picture.look()));
        let context = args.context.headless();
        (loading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), context)
    });
    let (scene, context) = (content?.scene, context?);
    let gl = context.gl();

    let mode = args.draw.mode.unwrap_or_else(|| match Mode::Vbo.check(gl, &scene, &options) {
        Err(reason) if scene.as_terrain().is_some() => {
            let error = options.pixel_error;
            output::say(format!(
                "The whole mesh {reason}; drawing with lod instead, to within {error} px."
            ));
            Mode::Lod
        }
        _ => Mode::Vbo,
    });
    let target = Framebuffer::new(gl, picture.size)?;
    let mut path =
        mode.prepare(gl, &scene, &options).with_context(|| format!("{mode} is unsupported"))?;
    let camera = Camera::new(picture.camera, scene.stage(), picture.size);
    let shot = Shot { wireframe: args.draw.wireframe, ..picture.shot(&scene, &camera) };
    let mut renderer = Renderer::new(gl, textures);
    renderer.draw(&target, &scene, &mut path, &shot)?;
    if args.draw.campfire {
        let land = scene
            .stage()
            .ground
            .as_ref()
            .ok_or_else(|| wrong_usage("--campfire needs a terrain to stand on"))?;
        renderer.draw_campfire(&scene, &Campfire::in_view(land, &shot.frame.view), &shot)?;
    }
    let drawn = target.picture();
    gl.check()?;
    output::save(destination, &drawn.png())
}
