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
    args::{BenchArgs, PictureArgs, QuestionArgs, ReportArgs},
    options,
    output::{self, Bar},
};
use crate::{
    bench::{
        Case, Comparison, Questions, Report, Settings,
        baseline::{self, Outcome},
        report::{self, Style},
        sampler::Schedule,
    },
    camera::Camera,
    draw::Options,
    files,
    render::Renderer,
    scene::{BuiltIn, Origin},
    text::grouped,
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn run(args: &BenchArgs) -> Result<Status> {
    let ReportArgs { json, csv, markdown, html, baseline } = &args.reports;
    let destinations: Vec<&Path> =
        [json, csv, markdown, html].into_iter().flatten().map(AsRef::as_ref).collect();
    output::check_destinations(&destinations, &args.input, &args.picture.fire)?;
    let saved = baseline.as_deref().map(baseline::load).transpose()?;
    let mut report = measure(args)?;
    saved.iter().for_each(|saved| report.compare_with(saved));

    if destinations.into_iter().any(output::is_standard_output) {
        output::say(report::terminal(&report, Style::PLAIN).trim_end());
    } else {
        output::print(report::terminal(&report, style()))?;
    }
    // One file that cannot be written is no reason to lose the others.
    let save = |path: &Option<_>, text: &dyn Fn() -> String| {
        path.as_deref().map_or(Ok(()), |path| output::save(path, text().as_bytes()))
    };
    let written = [
        save(json, &|| report::json(&report)),
        save(csv, &|| report::csv(&report)),
        save(markdown, &|| report::markdown(&report)),
        save(html, &|| report::html(&report)),
    ];
    if let Err(error) = save_differences(&report) {
        output::say(format!("{error:#}"));
    }
    written.into_iter().collect::<Result<()>>()?;
    if report.has_mismatch() || report.count(Outcome::Regressed) > 0 {
        Ok(Status::CheckFailed)
    } else if report.interrupted {
        Ok(Status::Interrupted)
    } else if report.cases.iter().all(|case| case.reference().is_none()) {
        bail!("none of these modes can run here");
    } else if report.cases.iter().any(|case| case.covered_pixels == Some(0)) {
        bail!("nothing is visible, so no picture was really checked; try another --camera");
    } else if saved.is_some() && report.rows().all(|row| row.baseline.is_none()) {
        bail!("nothing could be compared with the baseline; use its options, or save a new one");
    } else {
        Ok(Status::Done)
    }
}

fn style() -> Style {
    let coloured = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let terminal = terminal_size::terminal_size_of(std::io::stdout());
    terminal.map_or(Style::PLAIN, |(width, _)| Style { coloured, columns: width.0.into() })
}

fn measure(
    BenchArgs { input, questions: asked, picture, context, .. }: &BenchArgs,
) -> Result<Report> {
    let mut origins = input.origins(&asked.grid)?;
    if origins.is_empty() {
        origins.extend(BuiltIn::VARIANTS.iter().map(|&sample| Origin::BuiltIn(sample)));
    }
    let batches: Vec<_> = if asked.batch.is_empty() {
        vec![None]
    } else {
        asked.batch.iter().copied().map(Some).collect()
    };
    let (questions, schedule) = (asked.questions(), asked.schedule());
    let textures = picture.fire.textures()?;
    let headless = context.headless()?;
    let gl = headless.gl();
    let mut renderer = Renderer::new(gl, textures);
    let settings = Settings {
        picture: describe(picture),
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
            uploads: self.upload.clone(),
        }
    }

    fn schedule(&self) -> Schedule {
        let time_each = self.seconds.map_or(Schedule::default().time_each, Duration::from_secs_f64);
        Schedule { time_each, seed: self.seed }
    }
}

/// The options that change how much work a frame is.
fn describe(picture: &PictureArgs) -> BTreeMap<String, String> {
    let fire = &picture.fire;
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let options = [
        ("size", Some(format!("{}x{}", picture.size[0], picture.size[1]))),
        ("camera", Some(picture.camera.to_string())),
        ("shading", Some(picture.shading.to_string())),
        ("height-scale", picture.height_scale.map(|scale| scale.to_string())),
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
