//! The command line.

mod args;
mod bench;
mod bench_args;
mod compare;
mod destination;
mod devices;
mod info;
mod options;
mod output;
mod render;
mod report;
mod room;
mod run;
mod values;
mod view;
mod viewpoint;

use std::process::ExitCode;

use anyhow::Result;
use args::{Cli, Command};
use clap::{CommandFactory, Parser};

use crate::text::printable;

/// How a command that ran to its end turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    CheckFailed = 3,
    /// What shells report for Ctrl-C.
    Interrupted = 130,
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    match parse().and_then(dispatch) {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
            output::say(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// A usage error quotes what was typed, so it is worded from arguments that are fit to print.
fn parse() -> Result<Cli> {
    Cli::try_parse().map_err(|error| {
        match Cli::try_parse_from(std::env::args_os().map(|argument| printable(argument.display())))
        {
            Err(error) => error.into(),
            Ok(_) => options::wrong_usage(error.kind()),
        }
    })
}

fn dispatch(cli: Cli) -> Result<Status> {
    match cli.command {
        None => return view::run_or_bench(cli.view),
        Some(Command::View(args)) => view::run(&args)?,
        Some(Command::Bench(args)) => return bench::run(&args),
        Some(Command::Report(args)) => report::run(&args)?,
        Some(Command::Render(args)) => render::run(&args)?,
        Some(Command::Info(args)) => info::run(&args)?,
        Some(Command::Run(args)) => run::run(&args)?,
        Some(Command::Compare(args)) => return compare::run(&args),
        Some(Command::Devices) => devices::run()?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "vertexlab", &mut script);
            output::print(script)?;
        }
    }
    Ok(Status::Done)
}
