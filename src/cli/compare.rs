//! `vertexlab compare`

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::{
    Status,
    destination::{Destination, FileKind},
    output::Bar,
    report::print_tables,
    run::{self, RunArgs},
    values::within,
};
use crate::{
    bench::report,
    compare::{self, Interrupted, Outcome, Program, Report, Way},
    text::printable,
};

const PROBE: &str = "libvertexlab_probe.so";
const JSON: FileKind = FileKind { name: "a JSON comparison", recognise: compare::is_json };
const HTML: FileKind = FileKind { name: "an HTML comparison", recognise: compare::is_html };

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub(super) struct CompareArgs {
    /// Stop the program at this frame, and compare that frame's pictures
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = within(1..=100_000_u32))]
    frames: u32,
    /// Give up on a program that draws no frame for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = within(0.1..=3600.0))]
    timeout: f64,
    /// Write every figure as JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write one page with the figures, both pictures and their difference
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
}

pub(super) fn run(args: &CompareArgs) -> Result<Status> {
    ensure!(cfg!(target_os = "linux"), "`compare` needs Linux");
    let open = |path: &Option<PathBuf>, kind| {
        path.as_deref().map(|path| Destination::new(path, kind)).transpose()
    };
    let (json, html) = (open(&args.json, JSON)?, open(&args.html, HTML)?);
    let destinations = || json.iter().chain(&html);
    let inputs: Vec<_> = args.run.command.iter().map(AsRef::as_ref).collect();
    Destination::check_all(destinations(), &inputs)?;

    let report = match measure(args) {
        Err(error) if error.is::<Interrupted>() => return Ok(Status::Interrupted),
        other => other?,
    };
    let document = report.document();
    // One file that cannot be written is no reason to lose the other.
    print_tables(&document, destinations().any(Destination::is_standard_output))
        .and(json.map_or(Ok(()), |it| it.save(report::json(&report).as_bytes())))
        .and(html.map_or(Ok(()), |it| it.save(report::html(&document).as_bytes())))?;
    match report.pictures {
        Outcome::Match => Ok(Status::Done),
        Outcome::Mismatch => Ok(Status::CheckFailed),
        Outcome::Unrepeatable => bail!(
            "the pictures were not judged, since the program's own runs differ; if it has an \
             option for its seed, set that"
        ),
    }
}

fn measure(CompareArgs { frames, timeout, run: args, .. }: &CompareArgs) -> Result<Report> {
    let command = |way| match way {
        Way::Driver => args.command_with(&[PROBE]),
        Way::Port => args.command_with(&[PROBE, run::LIBRARY]),
    };
    // A library that is missing is better found before the first run.
    command(Way::Port)?;
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let program = Program {
        name: printable(args.command[0].display()),
        command: &command,
        cannot_start: &|error| args.cannot_start(error),
        frames: *frames,
        timeout: Duration::from_secs_f64(*timeout),
        is_interrupted: &|| INTERRUPTED.load(Ordering::Relaxed),
    };
    let (bar, label) = (Bar::new(), format!("running {} both ways", program.name));
    bar.show(&label, 0.0);
    let words = args.command.iter().map(|word| word.display().to_string()).collect();
    compare::compare(&program, words, args.profile.into(), |done| bar.show(&label, done))
}
