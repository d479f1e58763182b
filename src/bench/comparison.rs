use std::{
    collections::VecDeque,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Case, Contender, Row, Status,
    check::Judge,
    machine::CpuTime,
    sampler::{Pass, Sampler, Schedule, Workload, milliseconds},
};
use crate::{
    camera::Camera,
    draw::{DrawPath, Options},
    gl::{Error, Framebuffer, Gl, Query},
    picture::Picture,
    render::{Renderer, Shot},
    scene::Scene,
};

/// Radians that an approximate mode's camera turns in a frame, and frames before it turns back.
const SWAY: (f32, usize) = (0.004, 32);

/// One scene's comparison, run a short step at a time.
pub struct Comparison {
    arena: Arena,
    schedule: Schedule,
    waiting: VecDeque<Contender>,
    judge: Judge,
    rows: Vec<Row>,
    /// Bytes of the memory budget that the entrants have taken.
    memory_taken: usize,
    sampler: Option<Sampler<Instant>>,
    started: Option<CpuTime>,
    options: Options,
}

/// The paths that are timed, and all that they draw with but the renderer.
struct Arena {
    scene: Arc<Scene>,
    camera: Camera,
    shot: Shot,
    target: Framebuffer,
    /// A software renderer has no GPU to time, and its timer queries return noise.
    timer: Option<Rc<Query>>,
    entrants: Vec<Entrant>,
}

struct Entrant {
    path: DrawPath,
    row: usize,
    frames: usize,
}

impl Comparison {
    /// Sets one up, offscreen. `shot` must have been taken with `camera`.
    pub fn new(
        gl: &Gl,
        scene: Arc<Scene>,
        camera: Camera,
        shot: Shot,
        contenders: Vec<Contender>,
        schedule: Schedule,
    ) -> Result<Self, Error> {
        let target = Framebuffer::new(gl, shot.frame.view.size)?;
        let timer =
            if gl.driver().is_software() { None } else { Some(Query::time_elapsed(gl)?.into()) };
        Ok(Self {
            arena: Arena { scene, camera, shot, target, timer, entrants: Vec::new() },
            schedule,
            options: contenders.first().map(|first| first.options).unwrap_or_default(),
            waiting: contenders.into(),
            judge: Judge::default(),
            rows: Vec::new(),
            memory_taken: 0,
            sampler: None,
            started: CpuTime::now(),
        })
    }

    /// Checks one contender, or takes one sample. Returns whether there is more to do.
    pub fn step(&mut self, renderer: &mut Renderer) -> Result<bool, Error> {
        if let Some(contender) = self.waiting.pop_front() {
            self.prepare(renderer, contender)?;
            return Ok(true);
        }
        let entrants = self.arena.entrants.len();
        let sampler = self
            .sampler
            .get_or_insert_with(|| Sampler::new(Instant::now(), entrants, self.schedule));
        if sampler.is_done() {
            return renderer.gl().check().map(|()| false);
        }
        sampler.step(&mut (&mut self.arena, renderer))?;
        Ok(true)
    }

    fn prepare(&mut self, renderer: &mut Renderer, contender: Contender) -> Result<(), Error> {
        let Contender { mode, options } = contender;
        // All the entrants are held at once, so they share the budget.
        let options = Options {
            memory_budget: options.memory_budget.saturating_sub(self.memory_taken),
            ..options
        };
        match mode.prepare(renderer.gl(), &self.arena.scene, &options) {
            Ok(path) => {
                self.memory_taken += mode.memory(&self.arena.scene, &options);
                self.enter(renderer, contender, path)
            }
            Err(reason @ (Error::Unsupported(_) | Error::OutOfMemory(_))) => {
                self.rows.push(Row { reason: Some(reason.to_string()), ..Row::new(&contender) });
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// Checks a path of your own making and adds it to the field. Sampling starts afresh.
    pub fn enter(
        &mut self,
        renderer: &mut Renderer,
        contender: Contender,
        mut path: DrawPath,
    ) -> Result<(), Error> {
        let Arena { scene, shot, target, .. } = &self.arena;
        let checked = self.judge.check(renderer, target, scene, &mut path, shot, &contender)?;
        let setup_ms = Some(milliseconds(path.setup));
        let (gl, entrant) = (renderer.gl().clone(), self.arena.entrants.len());
        self.arena.entrants.push(Entrant { path, row: self.rows.len(), frames: 0 });
        let mut draw = || (&mut self.arena, &mut *renderer).submit(entrant, Pass::Frame);
        let invocations = match Query::vertex_invocations(&gl)? {
            Some(counter) => Some(counter.measure(draw)?),
            None => draw().map(|()| None)?,
        };
        gl.check()?;
        let tally = gl.tally();
        self.rows.push(Row {
            status: if checked.difference.is_none() { Status::Ok } else { Status::Mismatch },
            differing_pixels: Some(checked.differing_pixels),
            difference: checked.difference,
            triangles: Some(checked.triangles),
            gl_calls: Some(tally.total_calls()),
            bytes_per_frame: Some(tally.bytes),
            setup_ms,
            vertex_invocations_per_triangle: invocations
                .filter(|&count| count > 0 && checked.triangles > 0)
                .map(|count| count as f64 / checked.triangles as f64),
            ..Row::new(&contender)
        });
        self.sampler = None;
        Ok(())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let checked = self.rows.len() as f32 / (self.rows.len() + self.waiting.len()).max(1) as f32;
        0.1 * checked + 0.9 * self.sampler.as_ref().map_or(0.0, Sampler::progress)
    }

    /// What has been measured so far.
    pub fn case(&self) -> Case {
        let mut rows = self.rows.clone();
        let samples = self.sampler.as_ref().map_or(&[][..], Sampler::samples);
        for (entrant, own) in self.arena.entrants.iter().zip(samples) {
            rows[entrant.row].set_times(own, &samples[0]);
        }
        let (scene, sizes) = (&self.arena.scene, self.arena.scene.sizes());
        Case {
            scene: scene.name().into(),
            file: None,
            grid: scene.as_terrain().map(|terrain| [terrain.map().width(), terrain.map().height()]),
            triangles: sizes.triangles,
            batch: self.options.batch.map(Into::into),
            moving: self.options.moving,
            rounds: self.sampler.as_ref().map_or(0, Sampler::rounds),
            covered_pixels: self.judge.picture().map(Picture::covered_pixels),
            other_load: self.started.and_then(CpuTime::others_since),
            modes: rows,
            picture: self.judge.picture().cloned(),
        }
    }
}

impl Arena {
    fn draw(&mut self, renderer: &mut Renderer, entrant: usize, pass: Pass) -> Result<(), Error> {
        let Entrant { path, frames, .. } = &mut self.entrants[entrant];
        *frames += 1;
        let mut shot = Shot { discard: pass == Pass::Geometry, ..self.shot };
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

impl Workload for (&mut Arena, &mut Renderer) {
    type Error = Error;

    fn submit(&mut self, contender: usize, pass: Pass) -> Result<(), Error> {
        self.0.draw(self.1, contender, pass)
    }

    fn finish(&mut self) {
        self.1.gl().finish();
    }

    fn gpu_time(&mut self, contender: usize) -> Result<Option<Duration>, Error> {
        let Some(timer) = self.0.timer.clone() else { return Ok(None) };
        let nanoseconds = timer.measure(|| self.submit(contender, Pass::Frame))?;
        self.finish();
        Ok((nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds)))
    }
}
