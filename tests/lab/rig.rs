//! A context and a framebuffer to draw with, and scenes to draw.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use vertexlab::{
    Gl,
    camera::{Camera, Preset},
    draw::{DrawPath, Mode, Options},
    gl::{ContextOptions, Framebuffer, Headless, Profile, Trace},
    heightmap::{self, Heightmap, Units},
    picture::Picture,
    render::{Renderer, Shot},
    scene::{BuiltIn, Look, Scene},
};

pub struct Rig {
    pub context: Headless,
    pub renderer: Renderer,
    pub target: Framebuffer,
    /// Bindings of the test's own, for looking at the driver's state.
    pub glow: glow::Context,
}

impl Rig {
    /// With a compatibility profile where the driver has one.
    pub fn new(size: [u32; 2]) -> Self {
        Self::with_profile(None, size)
    }

    pub fn with_profile(profile: impl Into<Option<Profile>>, size: [u32; 2]) -> Self {
        let context =
            Headless::new(ContextOptions { profile: profile.into(), device: None }).unwrap();
        Self {
            renderer: Renderer::new(context.gl(), Default::default()),
            target: Framebuffer::new(context.gl(), size).unwrap(),
            // SAFETY: the context is current, and the loader is its own.
            glow: unsafe {
                glow::Context::from_loader_function_cstr(|name| context.proc_address(name))
            },
            context,
        }
    }

    pub fn gl(&self) -> &Gl {
        self.context.gl()
    }

    /// The modes that this context must have, in the order of their keys.
    pub fn modes(&self) -> Vec<Mode> {
        let driver = self.gl().driver();
        let is_expected = |mode: &Mode| match mode {
            Mode::Immediate | Mode::DisplayList | Mode::ArrayElement => {
                driver.profile == Profile::Compat
            }
            Mode::ClientArrays => driver.profile != Profile::Core,
            Mode::MultiDraw => driver.multi_draw,
            Mode::Indirect => driver.multi_draw_indirect,
            _ => true,
        };
        Mode::ALL.iter().copied().filter(is_expected).collect()
    }

    pub fn exact_modes(&self) -> impl Iterator<Item = Mode> + use<> {
        self.modes().into_iter().filter(|mode| mode.is_exact())
    }

    pub fn shot(&self, scene: &Scene, preset: Preset) -> Shot {
        Shot::new(
            scene,
            &Camera::new(preset, scene.bounds(), self.target.size()),
            self.target.size(),
        )
    }

    pub fn prepare(&self, mode: Mode, scene: &Scene, options: &Options) -> DrawPath {
        mode.prepare(self.gl(), scene, options).unwrap_or_else(|error| panic!("{mode}: {error}"))
    }

    /// Draws a frame, and fails on any GL error.
    pub fn draw(&mut self, scene: &Scene, path: &mut DrawPath, shot: &Shot) -> Picture {
        self.renderer.draw(&self.target, scene, path, shot).unwrap();
        self.picture()
    }

    pub fn draw_with(
        &mut self,
        mode: Mode,
        scene: &Scene,
        options: &Options,
        shot: &Shot,
    ) -> Picture {
        let mut path = self.prepare(mode, scene, options);
        self.draw(scene, &mut path, shot)
    }

    /// The calls of a mode's first frame.
    pub fn trace(&mut self, mode: Mode, scene: &Scene, options: &Options, shot: &Shot) -> Trace {
        let mut path = self.prepare(mode, scene, options);
        self.renderer.trace(&self.target, scene, &mut path, shot).unwrap()
    }

    pub fn picture(&self) -> Picture {
        let picture = self.target.picture();
        self.gl().check().unwrap();
        picture
    }
}

pub fn built_in(kind: BuiltIn) -> Scene {
    Scene::built_in(kind, Look::default())
}

pub fn grid(side: usize) -> Scene {
    Scene::terrain(Arc::new(heightmap::generate(side).unwrap()), Look::default())
}

/// Rough land in which about one sample in `void_every` is a void.
pub fn rough_map(
    width: usize,
    height: usize,
    void_every: u32,
    seed: u64,
) -> Option<Arc<Heightmap>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let samples = (0..width * height)
        .map(|_| if random.u32(..void_every) == 0 { f32::NAN } else { random.f32() });
    Heightmap::new(width, height, samples.collect(), Units::Arbitrary).ok().map(Arc::new)
}

#[track_caller]
pub fn assert_match(expected: &Picture, actual: &Picture, what: impl std::fmt::Debug) {
    assert!(expected.covered_pixels() > 0, "{what:?}: the expected picture is empty");
    let differing = expected.differing_pixels(actual);
    if differing > 0 {
        let name = std::thread::current().name().unwrap_or("test").replace(':', "-");
        let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        expected.difference(actual).save(&path).unwrap();
        panic!("{what:?}: {differing} pixels differ; see {path}");
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
