//! What the benchmarks share: a context, and a comparison of paths that they make themselves.

use std::{error::Error, sync::Arc, time::Duration};

use vertexlab::{
    bench::{Case, Comparison, Status, Variant, sampler::Schedule},
    camera::{Camera, Preset},
    draw::{DrawPath, Frame, Mode, ObjectUniforms, Options, Submit},
    gl::{ContextOptions, Headless},
    heightmap,
    render::{Renderer, Shot},
    scene::{Look, Scene},
};

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SIZE: [u32; 2] = [1280, 720];

pub struct Field {
    pub context: Headless,
    renderer: Renderer,
}

impl Field {
    pub fn new() -> Outcome<Self> {
        let context = Headless::new(ContextOptions::default())?;
        println!("{}, {}", context.gl().driver().renderer, context.gl().driver().version);
        Ok(Self { renderer: Renderer::new(context.gl(), Default::default()), context })
    }

    /// Checks the paths' pictures and times them in shuffled rounds. The first is the reference.
    pub fn compare(
        &mut self,
        scene: &Arc<Scene>,
        paths: Vec<DrawPath>,
        schedule: Schedule,
    ) -> Outcome<Case> {
        let camera = Camera::new(Preset::Overview, scene.bounds(), SIZE);
        let shot = Shot::new(scene, &camera, SIZE);
        let mut comparison =
            Comparison::new(self.context.gl(), scene.clone(), camera, shot, Vec::new(), schedule)?;
        for path in paths {
            let variant = Variant { mode: path.mode, options: Options::default() };
            comparison.add_path(&mut self.renderer, variant, path)?;
        }
        while comparison.step(&mut self.renderer)? {}
        let case = comparison.case();
        match case.modes.iter().all(|row| row.status == Status::Ok) {
            true => Ok(case),
            false => Err(case.faults().join(" ").into()),
        }
    }
}

pub fn terrain(side: usize) -> Outcome<Arc<Scene>> {
    Ok(Arc::new(Scene::terrain(Arc::new(heightmap::generate(side)?), Look::default())))
}

/// A path that runs `draw`, with the shader that `mode` would have.
pub fn path(
    mode: Mode,
    draw: impl FnMut(&Frame, &mut ObjectUniforms) -> Result<(), vertexlab::Error> + 'static,
) -> DrawPath {
    struct Closure<F>(F);
    impl<F: FnMut(&Frame, &mut ObjectUniforms) -> Result<(), vertexlab::Error>> Submit for Closure<F> {
        fn draw(
            &mut self,
            frame: &Frame,
            uniforms: &mut ObjectUniforms,
        ) -> Result<(), vertexlab::Error> {
            self.0(frame, uniforms)
        }
    }
    DrawPath { mode, submit: Box::new(Closure(draw)), setup: Duration::ZERO }
}
