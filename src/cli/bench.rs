use std::{
    collections::BTreeMap,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result, bail};
use strum::VariantArray;

use super::{
    Status,
    args::{InputArgs, PictureArgs},
    bench_args::{BenchArgs, QuestionArgs, ReportArgs},
    destination::{Destination, FileKind},
    options,
    output::{self, Bar},
    report::Outputs,
    room,
};
use crate::{
    bench::{
        Case, Comparison, Questions, Report, Settings,
        baseline::{Conclusion, Limits},
        is_enough_to_rank,
        report::{self, Document},
        sampler::Schedule,
        saved,
    },
    camera::Camera,
    draw::Options,
    files,
    render::Renderer,
    scene::{BuiltIn, Origin},
    text::grouped,
};

const JSON: FileKind = FileKind { name: "a JSON report", recognise: saved::is_saved_run };
/// The time for each mode in plain `bench`, which has to be quick.
const PLAIN_TIME_EACH: Duration = Duration::from_millis(100);
/// How long plain `bench` times a scene that it can rank, and one that it cannot.
const PLAIN_DEADLINES: (Duration, Duration) =
    (Duration::from_millis(3500), Duration::from_millis(200));

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn run(args: &BenchArgs) -> Result<Status> {
    let ReportArgs { json, baseline, limit, formats } = &args.reports;
    let json = json.as_deref().map(|path| Destination::new(path, JSON)).transpose()?;
    let outputs = Outputs::new(
        formats,
        json.as_ref(),
        &options::input_files(&args.input, &args.picture.fire),
    )?;
    let saved = baseline.as_deref().map(saved::load).transpose()?;
    let mut report = measure(args)?;
    let limits = limit.map_or_else(Limits::default, Limits::percent);
    let conclusion = saved.map(|saved| report.compare_with(&saved, limits));
    let status = judge(&report, conclusion);

    // One file that cannot be written is no reason to lose the others.
    let shown = outputs.write(|detail| Document::new(&report, detail), &[&report]);
    let stored = match json {
        // Or else a second try would be judged against the run that failed.
        Some(json)
            if baseline.as_ref().is_some_and(|it| json.is(it))
                && !matches!(status, Ok(Status::Done)) =>
        {
            output::say(format!(
                "The baseline {} is kept as it was, since this run did not pass.",
                json.name()
            ));
            Ok(())
        }
        Some(json) => json.save(report::json(&report).as_bytes()),
        None => Ok(()),
    };
    if let Err(error) = save_differences(&report) {
        output::say(format!("{error:#}"));
    }
    shown.and(stored).and(status)
}

/// A run passes only if it proved something.
fn judge(report: &Report, baseline: Option<Conclusion>) -> Result<Status> {
    if report.has_mismatch() || baseline == Some(Conclusion::Regressed) {
        Ok(Status::CheckFailed)
    } else if report.interrupted {
        Ok(Status::Interrupted)
    } else if report.cases.iter().all(|case| case.reference().is_none()) {
        bail!("none of these modes can run here");
    } else if report.cases.iter().any(|case| case.covered_pixels == Some(0)) {
        bail!("nothing is visible, so no picture was really checked; try another --camera");
    } else if let Some(Conclusion::NotJudged(obstacle)) = baseline {
        Err(obstacle.into())
    } else {
        Ok(Status::Done)
    }
}

fn measure(
    BenchArgs { input, questions: asked, picture, context, .. }: &BenchArgs,
) -> Result<Report> {
    let mut origins = input.origins(&asked.grid, &asked.objects, &asked.materials)?;
    let is_plain =
        origins.is_empty() && asked.questions() == Questions::default() && asked.seconds.is_none();
    if origins.is_empty() {
        origins.extend(BuiltIn::VARIANTS.iter().map(|&kind| Origin::BuiltIn(kind)));
    }
    let batches: Vec<_> = if asked.batch.is_empty() {
        vec![None]
    } else {
        asked.batch.iter().copied().map(Some).collect()
    };
    let (questions, schedule) = (asked.questions(), asked.schedule(is_plain));
    room::check(picture.size, room::BENCH, context.options(picture).memory_budget)?;
    let textures = picture.fire.textures()?;
    let headless = context.headless()?;
    let gl = headless.gl();
    let mut renderer = Renderer::new(gl, textures);
    let settings = Settings {
        picture: describe(input, picture),
        seconds: schedule.time_each.as_secs_f64(),
        seed: schedule.seed,
    };
    let mut report = Report::new(gl.driver(), settings);

    // The first Ctrl-C ends the run tidily; a second does not wait for the frame.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(Status::Interrupted as i32);
        }
    })?;
    let total = (origins.len() * batches.len()) as f32;
    for origin in &origins {
        let scene = Arc::new(options::open(origin, picture.look())?.scene);
        let camera = Camera::new(picture.camera, scene.bounds(), picture.size);
        if questions.modes.is_empty() && output::is_slow_to_draw(gl, &scene) {
            let triangles = grouped(scene.sizes().triangles);
            output::say(format!(
                "Timing {triangles} triangles in every mode takes minutes; --modes vbo,lod is quicker."
            ));
        }
        let (ranked, unranked) = PLAIN_DEADLINES;
        let deadline = if is_enough_to_rank(scene.sizes().triangles) { ranked } else { unranked };
        let schedule = Schedule { deadline: is_plain.then_some(deadline), ..schedule };
        let bar = Bar::new();
        for &batch in &batches {
            let variants = questions.variants(
                gl.driver(),
                &scene,
                Options { batch, ..context.options(picture) },
            );
            let shot = picture.shot(&scene, &camera);
            let mut comparison =
                Comparison::new(gl, scene.clone(), camera, shot, variants, schedule)?;
            let label = format!("comparing modes on {origin}");
            while !report.interrupted && comparison.step(&mut renderer)? {
                bar.show(&label, (report.cases.len() as f32 + comparison.progress()) / total);
                report.interrupted = INTERRUPTED.load(Ordering::Relaxed);
            }
            report.cases.push(Case { file: origin.file_name(), ..comparison.case() });
            if report.interrupted {
                return Ok(report);
            }
        }
    }
    Ok(report)
}

impl QuestionArgs {
    fn questions(&self) -> Questions {
        Questions {
            modes: self.modes.clone(),
            layouts: self.layout.clone(),
            index_widths: self.index_bits.clone(),
            orders: self.order.clone(),
            uploads: self.upload.clone(),
        }
    }

    fn schedule(&self, is_plain: bool) -> Schedule {
        let usual = if is_plain { PLAIN_TIME_EACH } else { Schedule::default().time_each };
        let time_each = self.seconds.map_or(usual, Duration::from_secs_f64);
        Schedule { time_each, deadline: None, seed: self.seed }
    }
}

/// The options that change how much work a frame is.
fn describe(input: &InputArgs, picture: &PictureArgs) -> BTreeMap<String, String> {
    let fire = &picture.fire;
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let options = [
        ("size", Some(format!("{}x{}", picture.size[0], picture.size[1]))),
        ("camera", Some(picture.camera.to_string())),
        ("shading", Some(picture.shading.to_string())),
        ("height-scale", picture.height_scale.map(|scale| scale.to_string())),
        ("cell-size", input.cell_size.map(|[across, down]| format!("{across}x{down}"))),
        ("exaggerate", (picture.exaggerate != 1.0).then(|| picture.exaggerate.to_string())),
        ("pixel-error", Some(picture.pixel_error.to_string())),
        ("flame-height", Some(fire.flame_height.to_string())),
        ("flame-width", Some(fire.flame_width.to_string())),
        ("wind", Some(fire.wind.to_string())),
        ("noise", fire.noise.as_deref().map(name)),
    ];
    options.into_iter().filter_map(|(option, value)| Some((option.into(), value?))).collect()
}

fn save_differences(report: &Report) -> Result<()> {
    for case in &report.cases {
        for (row, difference) in
            case.modes.iter().filter_map(|row| Some((row, row.difference.as_ref()?)))
        {
            let stem = format!("vertexlab-diff-{}-{}", case.scene, row.mode);
            let path = files::write_numbered(Path::new("."), &stem, "png", &difference.png())
                .context("cannot write a difference image in the current folder")?;
            output::say(format!(
                "{} shows in magenta where {} is wrong.",
                path.display(),
                row.label()
            ));
        }
    }
    Ok(())
}
