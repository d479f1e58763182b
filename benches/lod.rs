//! Measures `lod` against `vbo` and against PyVista, in turns within one run.
//!
//! Run `cargo bench --bench lod`. It needs GNU `time`, and `pyvista`, `pydelatin` and `pillow` in
//! the Python that `$PYTHON` names. Words after `--` pick sections: `peer`, `exact`, `huge`, `hard`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use image::{ImageBuffer, Luma};
use vertexlab::camera::{Camera, Preset};
use vertexlab::draw::{DrawPath, Mode, Options};
use vertexlab::gl::{Framebuffer, Gl, Headless};
use vertexlab::heightmap::{Heightmap, Units, generate, load};
use vertexlab::render::{Renderer, Shot};
use vertexlab::scene::{Look, Scene};
use vertexlab::terrain::Surface;

const SIDE: usize = 4097;
const HUGE_SIDE: usize = 16_385;
const HARD_SIDE: usize = 2049;
const SIZE: [u32; 2] = [1280, 720];
/// Radians that the camera turns between frames, and frames before it turns back.
const SWAY: (f32, usize) = (0.004, 16);
/// Rounds, and frames in each, for contenders whose frames take milliseconds.
const QUICK: [usize; 2] = [21, 16];
/// The same where one of them takes seconds. That one draws a single frame a round.
const SLOW: [usize; 2] = [3, 16];

fn main() -> Result<()> {
    let (flags, sections): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|it| it.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let (context, folder) = (Headless::new(Default::default())?, tempfile::tempdir()?);
    let bench = Bench::new(context.gl(), folder.path())?;
    println!("| Measure | `lod` | Against | Theirs | Ratio |\n|---|---:|---|---:|---:|");
    type Section = fn(&Bench) -> Result<()>;
    let all: [(&str, Section); 4] = [
        ("peer", Bench::peer),
        ("exact", Bench::exact),
        ("huge", Bench::huge),
        ("hard", Bench::hard),
    ];
    all.into_iter()
        .filter(|(name, _)| sections.is_empty() || sections.iter().any(|section| section == name))
        .try_for_each(|(_, run)| run(&bench))
}

struct Bench {
    gl: Gl,
    folder: PathBuf,
    /// The generated terrain as a 16-bit PNG, and as that file loads.
    png: PathBuf,
    scene: Arc<Scene>,
}

impl Bench {
    fn new(gl: &Gl, folder: &Path) -> Result<Self> {
        let levels =
            generate(SIDE)?.samples().iter().map(|level| (level * 257.0).round() as u16).collect();
        let picture = ImageBuffer::<Luma<u16>, Vec<_>>::from_raw(SIDE as u32, SIDE as u32, levels);
        let png = folder.join("terrain.png");
        picture.context("the map is square")?.save(&png)?;
        let scene = scene(load(&png, &Default::default(), &Default::default())?.map);
        Ok(Self { gl: gl.clone(), folder: folder.into(), png, scene })
    }

    fn peer(&self) -> Result<()> {
        let mut costs = [Vec::new(), Vec::new()];
        for _ in 0..5 {
            costs[0].push(self.cost(self.render().arg(&self.png))?);
            costs[1].push(self.cost(&self.script("delatin"))?);
        }
        self.check_framing()?;
        for (part, measure, unit) in [(0, "Start to PNG", "ms"), (1, "Peak memory", "MiB")] {
            let rounds =
                costs[0].iter().zip(&costs[1]).map(|(ours, theirs)| [ours[part], theirs[part]]);
            report(measure, unit, "pydelatin and PyVista", rounds.collect());
        }
        let mut peer = Peer::start(self.script("delatin"))?;
        let against = format!("pydelatin and PyVista, {} triangles", peer.triangles);
        self.race("overview", &self.scene, Preset::Overview, &against, QUICK, || {
            peer.frames(QUICK[1])
        })
    }

    fn exact(&self) -> Result<()> {
        let mut peer = Peer::start(self.script("full"))?;
        let against = "PyVista, full resolution";
        self.race("overview", &self.scene, Preset::Overview, against, SLOW, || peer.frames(1))?;
        drop(peer);
        self.race_vbo("overview", &self.scene, Preset::Overview)?;
        self.race_vbo("ground", &self.scene, Preset::Ground)
    }

    fn huge(&self) -> Result<()> {
        let side = HUGE_SIDE.to_string();
        let [_, mebibytes] = self.cost(self.render().args(["--grid", &side]))?;
        let bytes = mebibytes * f64::from(1 << 20) / HUGE_SIDE.pow(2) as f64;
        println!("| Peak memory, {side}² | {bytes:.1} bytes a sample | | | |");
        let mut usual = Flight::new(&self.gl, &self.scene, Mode::Lod, Preset::Overview)?;
        let (name, against) = (format!("{side}², overview"), format!("`lod` at {SIDE}²"));
        let huge = scene(generate(HUGE_SIDE)?);
        self.race(&name, &huge, Preset::Overview, &against, QUICK, || usual.frames(QUICK[1]))
    }

    fn hard(&self) -> Result<()> {
        type Edit = fn(f32, f32) -> f32;
        let edits: [(&str, Edit); 3] = [
            ("cliffs", |height, _| (height / 32.0).floor() * 32.0),
            ("voids", |height, luck| if luck < 0.05 || height < 12.0 { f32::NAN } else { height }),
            ("white noise", |_, luck| luck * 255.0),
        ];
        let (land, mut random) = (generate(HARD_SIDE)?, fastrand::Rng::with_seed(1));
        for (name, edit) in edits {
            let samples = land.samples().iter().map(|&height| edit(height, random.f32())).collect();
            let scene = scene(Heightmap::new(HARD_SIDE, HARD_SIDE, samples, Units::Byte)?);
            self.race_vbo(&format!("{name}, overview"), &scene, Preset::Overview)?;
        }
        Ok(())
    }

    fn race_vbo(&self, name: &str, scene: &Arc<Scene>, preset: Preset) -> Result<()> {
        let mut vbo = Flight::new(&self.gl, scene, Mode::Vbo, preset)?;
        self.race(name, scene, preset, "`vbo`", SLOW, || vbo.frames(1))
    }

    fn race(
        &self,
        name: &str,
        scene: &Arc<Scene>,
        preset: Preset,
        against: &str,
        [rounds, frames]: [usize; 2],
        mut theirs: impl FnMut() -> Result<f64>,
    ) -> Result<()> {
        let mut lod = Flight::new(&self.gl, scene, Mode::Lod, preset)?;
        let triangles = self.gl.witness(|| lod.frames(1)).1.vertices / 3;
        let frames = if triangles > 1_000_000 { 1 } else { frames };
        let rounds =
            (0..rounds).map(|_| Ok([lod.frames(frames)?, theirs()?])).collect::<Result<_>>()?;
        report(&format!("Frame, {name}, {triangles} triangles"), "ms", against, rounds);
        Ok(())
    }

    fn render(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vertexlab"));
        command.args(["render", "--mode", "lod", "--background", "#000000", "-o"]);
        command.arg(self.folder.join("ours.png"));
        command
    }

    fn script(&self, mesh: &str) -> Command {
        let mut command = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/lod_peer.py")).arg(&self.png);
        let camera = Camera::new(Preset::Overview, self.scene.bounds(), SIZE);
        let scale = self.scene.bounds().ground.as_ref().map_or(1.0, Surface::height_scale);
        command.args(["--height-scale", &scale.to_string()]);
        command.arg("--eye").args(camera.eye().map(|part| part.to_string()));
        command.arg("--target").args(camera.target().map(|part| part.to_string()));
        command.args(["--mesh", mesh, "--output"]).arg(self.folder.join("theirs.png"));
        command
    }

    /// Milliseconds from start to exit, and the most mebibytes resident.
    fn cost(&self, command: &Command) -> Result<[f64; 2]> {
        let (peak, start) = (self.folder.join("peak"), Instant::now());
        let mut timed = Command::new("time");
        timed
            .args(["-f", "%M", "-o"])
            .arg(&peak)
            .arg(command.get_program())
            .args(command.get_args());
        let output = timed.output().context("GNU time is needed")?;
        let elapsed = milliseconds_since(start);
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok([elapsed, fs::read_to_string(peak)?.trim().parse::<f64>()? / 1024.0])
    }

    /// The race is fair only if both draw the same land at the same size.
    fn check_framing(&self) -> Result<()> {
        let covered = |name: &str| -> Result<Vec<bool>> {
            let picture = image::open(self.folder.join(name))?.into_rgb8();
            Ok(picture.pixels().map(|pixel| pixel.0 != [0; 3]).collect())
        };
        let (ours, theirs) = (covered("ours.png")?, covered("theirs.png")?);
        let differing = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours != theirs).count();
        ensure!(differing < ours.len() / 500, "the peer's silhouette is {differing} pixels off");
        Ok(())
    }
}

/// One mode drawing one scene from a camera that never rests.
struct Flight {
    scene: Arc<Scene>,
    renderer: Renderer,
    target: Framebuffer,
    path: DrawPath,
    camera: Camera,
    frame: usize,
}

impl Flight {
    /// Draws the first frame too, which compiles shaders and paints pages.
    fn new(gl: &Gl, scene: &Arc<Scene>, mode: Mode, preset: Preset) -> Result<Self> {
        let mut flight = Self {
            scene: scene.clone(),
            renderer: Renderer::new(gl, Default::default()),
            target: Framebuffer::new(gl, SIZE)?,
            path: mode.prepare(gl, scene, &Options::default())?,
            camera: Camera::new(preset, scene.bounds(), SIZE),
            frame: SWAY.1 / 2,
        };
        flight.frames(1)?;
        Ok(flight)
    }

    /// The median milliseconds of so many more frames.
    fn frames(&mut self, count: usize) -> Result<f64> {
        let mut times = Vec::new();
        for _ in 0..count {
            let (start, shot) = (Instant::now(), Shot::new(&self.scene, &self.camera, SIZE));
            self.renderer.draw(&self.target, &self.scene, &mut self.path, &shot)?;
            self.renderer.gl().finish();
            times.push(milliseconds_since(start));
            let (turn, swing) = SWAY;
            self.camera.orbit(if self.frame % (2 * swing) < swing { turn } else { -turn }, 0.0);
            self.camera.stay_above(self.scene.bounds());
            self.frame += 1;
        }
        Ok(median(times))
    }
}

/// The script, waiting to be told to draw.
struct Peer {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    triangles: usize,
}

impl Peer {
    fn start(mut script: Command) -> Result<Self> {
        let mut process = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut answers = BufReader::new(process.stdout.take().context("it is piped")?).lines();
        let triangles = answers.next().context("the peer has stopped")??.parse()?;
        Ok(Self { process, answers, triangles })
    }

    fn frames(&mut self, count: usize) -> Result<f64> {
        writeln!(self.process.stdin.as_ref().context("it is piped")?, "{count}")?;
        Ok(self.answers.next().context("the peer has stopped")??.parse()?)
    }
}

impl Drop for Peer {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

fn scene(map: Heightmap) -> Arc<Scene> {
    Arc::new(Scene::terrain(Arc::new(map), Look::default()))
}

/// Each round has our figure, then theirs. The ratio is the median of the rounds' own.
fn report(measure: &str, unit: &str, against: &str, rounds: Vec<[f64; 2]>) {
    let [ours, theirs] =
        [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()));
    let ratio = median(rounds.iter().map(|[ours, theirs]| theirs / ours).collect());
    println!("| {measure} | {ours:.1} {unit} | {against} | {theirs:.1} {unit} | {ratio:.2} |");
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}
