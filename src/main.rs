//! The `vertexlab` program.

fn main() -> std::process::ExitCode {
    vertexlab::cli::run()
}
