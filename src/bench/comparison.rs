use std::{
    collections::VecDeque,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Case, Row, StateChange, Status, Variant,
    check::ExpectedPictures,
    machine::CpuTime,
    sampler::{Pass, Sampler, Schedule, Workload, milliseconds},
};
use crate::{
    camera::Camera,
    draw::{DrawPath, Mode, Options},
    gl::{Error, Framebuffer, Gl, Query, Trace},
    picture,
    render::{Renderer, Shot},
    scene::Scene,
};

/// Radians that an approximate mode's camera turns in a frame, and frames before it turns back.
const SWAY: (f32, usize) = (0.004, 32);

/// One scene's comparison, run a short step at a time.
pub struct Comparison {
    fixture: Fixture,
    schedule: Schedule,
    waiting: VecDeque<Variant>,
    expected: ExpectedPictures,
    rows: Vec<Row>,
    /// Bytes of the memory budget that the paths have taken.
    memory_taken: usize,
    sampler: Option<Sampler<Instant>>,
    started: Option<CpuTime>,
    options: Options,
    control: Option<Control>,
}

/// The draws of a `vbo` path again, with no state changed between them. It has no row.
struct Control {
    /// The numbers of that path and of this one.
    paths: [usize; 2],
    /// How many state changes it is spared in a frame.
    spared: u64,
}

/// The paths that are timed, and all that they draw with but the renderer.
struct Fixture {
    scene: Arc<Scene>,
    camera: Camera,
    shot: Shot,
    target: Framebuffer,
    /// A software renderer has no GPU to time, and its timer queries return noise.
    timer: Option<Rc<Query>>,
    paths: Vec<TimedPath>,
}

struct TimedPath {
    path: DrawPath,
    /// `None` for the [`Control`].
    row: Option<usize>,
    frames: usize,
}

impl Comparison {
    /// Sets one up, offscreen. `shot` must have been taken with `camera`.
    pub fn new(
        gl: &Gl,
        scene: Arc<Scene>,
        camera: Camera,
        shot: Shot,
        variants: Vec<Variant>,
        schedule: Schedule,
    ) -> Result<Self, Error> {
        picture::check_read_back(gl)?;
        let target = Framebuffer::new(gl, shot.frame.view.size)?;
        let timer =
            if gl.driver().is_software() { None } else { Query::time_elapsed(gl)?.map(Rc::new) };
        Ok(Self {
            fixture: Fixture { scene, camera, shot, target, timer, paths: Vec::new() },
            schedule,
            options: variants.first().map(|first| first.options).unwrap_or_default(),
            waiting: variants.into(),
            expected: ExpectedPictures::default(),
            rows: Vec::new(),
            memory_taken: 0,
            sampler: None,
            control: None,
            started: CpuTime::now(),
        })
    }

    /// Checks one variant, or takes one sample. Returns whether there is more to do.
    pub fn step(&mut self, renderer: &mut Renderer) -> Result<bool, Error> {
        if let Some(variant) = self.waiting.pop_front() {
            self.prepare(renderer, variant)?;
            return Ok(true);
        }
        let count = self.fixture.paths.len();
        let sampler =
            self.sampler.get_or_insert_with(|| Sampler::new(Instant::now(), count, self.schedule));
        if sampler.is_done() {
            return renderer.gl().check().map(|()| false);
        }
        sampler.step(&mut (&mut self.fixture, renderer))?;
        Ok(true)
    }

    fn prepare(&mut self, renderer: &mut Renderer, variant: Variant) -> Result<(), Error> {
        let Variant { mode, options } = variant;
        // All the paths are held at once, so they share the budget.
        let options = Options {
            memory_budget: options.memory_budget.saturating_sub(self.memory_taken),
            ..options
        };
        match mode.prepare(renderer.gl(), &self.fixture.scene, &options) {
            Ok(path) => {
                self.memory_taken += mode.memory(&self.fixture.scene, &options);
                self.add_path(renderer, variant, path)?;
                if mode == Mode::Vbo && self.control.is_none() && !self.fixture.scene.is_plain() {
                    self.control = self.add_control(renderer, &variant.options)?;
                }
                Ok(())
            }
            Err(reason @ (Error::Unsupported(_) | Error::OutOfMemory(_))) => {
                self.rows.push(Row { reason: Some(reason.to_string()), ..Row::new(&variant) });
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// Adds the control for the last path; `None` if there is no room for it.
    fn add_control(
        &mut self,
        renderer: &mut Renderer,
        options: &Options,
    ) -> Result<Option<Control>, Error> {
        let Fixture { scene, shot, target, paths, .. } = &mut self.fixture;
        let mut path =
            match Mode::Vbo.prepare(renderer.gl(), &scene.without_state_changes(), options) {
                Err(Error::Unsupported(_) | Error::OutOfMemory(_)) => return Ok(None),
                prepared => prepared?,
            };
        let (last, shot) = (paths.len() - 1, Shot { discard: true, ..*shot });
        let with = renderer.trace(target, scene, &mut paths[last].path, &shot)?.state_changes();
        let without = renderer.trace(target, scene, &mut path, &shot)?.state_changes();
        paths.push(TimedPath { path, row: None, frames: 0 });
        Ok(Some(Control { paths: [last, last + 1], spared: with.saturating_sub(without) }))
    }

    /// Checks a path of your own making and has it timed with the others. Sampling starts afresh.
    pub fn add_path(
        &mut self,
        renderer: &mut Renderer,
        variant: Variant,
        mut path: DrawPath,
    ) -> Result<(), Error> {
        let gl = renderer.gl().clone();
        let Fixture { scene, shot, target, .. } = &self.fixture;
        let checked = self.expected.check(renderer, target, scene, &mut path, shot, &variant)?;
        let mut trace = Trace::default();
        let mut draw = || renderer.trace(target, scene, &mut path, shot).map(|made| trace = made);
        let invocations = match Query::vertex_invocations(&gl)? {
            Some(counter) => Some(counter.measure(draw)?),
            None => draw().map(|()| None)?,
        };
        let setup_ms = Some(milliseconds(path.setup));
        self.fixture.paths.push(TimedPath { path, row: Some(self.rows.len()), frames: 0 });
        gl.check()?;
        self.rows.push(Row {
            status: if checked.difference.is_none() { Status::Ok } else { Status::Mismatch },
            differing_pixels: Some(checked.differing_pixels),
            difference: checked.difference.map(Arc::new),
            alternative: checked.alternative,
            triangles: Some(checked.triangles),
            gl_calls: Some(trace.total_calls()),
            draws: Some(trace.draws()),
            bytes_per_frame: Some(trace.bytes_sent),
            setup_ms,
            vertex_invocations_per_triangle: invocations
                .filter(|&count| count > 0 && checked.triangles > 0)
                .map(|count| count as f64 / checked.triangles as f64),
            ..Row::new(&variant)
        });
        self.sampler = None;
        Ok(())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let checked = self.rows.len() as f32 / (self.rows.len() + self.waiting.len()).max(1) as f32;
        0.1 * checked + 0.9 * self.sampler.as_ref().map_or(0.0, Sampler::progress)
    }

    /// What has been measured so far. Its pictures are shared, not copied.
    pub fn case(&self) -> Case {
        let (mut rows, crowd) = (self.rows.clone(), self.fixture.scene.crowd_size());
        let samples = self.sampler.as_ref().map_or(&[][..], Sampler::samples);
        for (timed, own) in self.fixture.paths.iter().zip(samples) {
            let Some(row) = timed.row.map(|number| &mut rows[number]) else { continue };
            row.set_times(own, &samples[0]);
            row.objects_per_second = crowd.and_then(|crowd| row.per_second(crowd.objects as f64));
        }
        let state_change =
            self.control.as_ref().and_then(|Control { paths: [with, without], spared }| {
                StateChange::new(samples.get(*with)?, samples.get(*without)?, *spared)
            });
        let (scene, sizes) = (&self.fixture.scene, self.fixture.scene.sizes());
        let mut case = Case {
            scene: scene.name().into(),
            file: None,
            grid: scene.as_terrain().map(|terrain| [terrain.map().width(), terrain.map().height()]),
            objects: crowd.map(|crowd| crowd.objects),
            materials: crowd.map(|crowd| crowd.materials),
            triangles: sizes.triangles,
            batch: self.options.batch.map(Into::into),
            moving: self.options.moving,
            rounds: self.sampler.as_ref().map_or(0, Sampler::rounds),
            covered_pixels: self.expected.covered_pixels(),
            other_load: self.started.and_then(CpuTime::others_since),
            state_change,
            modes: rows,
            picture: self.expected.reference().cloned(),
        };
        case.set_ranks();
        case
    }
}

impl Fixture {
    fn draw(&mut self, renderer: &mut Renderer, number: usize, pass: Pass) -> Result<(), Error> {
        let TimedPath { path, frames, row } = &mut self.paths[number];
        *frames += 1;
        // The control's objects are all in one place, where filling them would be other work.
        let mut shot = Shot { discard: pass == Pass::Geometry || row.is_none(), ..self.shot };
        shot.frame.number = *frames;
        if !path.mode.is_exact() {
            // Its work depends on the viewpoint, and would be free if that stood still.
            let (turn, swing) = SWAY;
            let steps =
                ((*frames + swing / 2) % (2 * swing)).abs_diff(swing) as f32 - swing as f32 / 2.0;
            let mut camera = self.camera;
            camera.orbit(turn * steps, 0.0);
            camera.stay_above(self.scene.bounds());
            shot.frame.view = camera.view(self.scene.bounds(), self.target.size());
        }
        renderer.draw(&self.target, &self.scene, path, &shot)
    }
}

impl Workload for (&mut Fixture, &mut Renderer) {
    type Error = Error;

    fn submit(&mut self, variant: usize, pass: Pass) -> Result<(), Error> {
        self.0.draw(self.1, variant, pass)
    }

    fn finish(&mut self) {
        self.1.gl().finish();
    }

    fn has_gpu(&self) -> bool {
        !self.1.gl().driver().is_software()
    }

    fn gpu_time(&mut self, variant: usize) -> Result<Option<Duration>, Error> {
        let Some(timer) = self.0.timer.clone() else { return Ok(None) };
        let nanoseconds = timer.measure(|| self.submit(variant, Pass::Frame))?;
        self.finish();
        Ok((nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds)))
    }
}
