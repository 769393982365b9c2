//! The command `dwell`, apart from its process: arguments go in, and text comes out.

mod holds;
mod input;
mod solvers;
mod text;

use std::io::Write;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Tells which key was held longest, and for how long.
///
/// With no command, it solves an example of LeetCode 1629 and one of 3386.
#[derive(Parser)]
#[command(name = "dwell", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Solves LeetCode 1629 (slowest key) or 3386 (longest push)
    #[command(after_help = "Examples:
  dwell solvers '[9,29,49,50]' cbcd
  dwell solvers 'Input: events = [[1,2],[2,5],[3,9],[1,15]]'")]
    Solvers {
        /// The problem's input, as LeetCode prints it. With none, or -, it is read from standard input
        log: Vec<String>,
    },
    /// Times each key of a CSV file: a log of presses and releases, or a logic analyser's capture
    Holds(holds::Options),
}

impl Arguments {
    /// Does what the arguments ask.
    ///
    /// # Errors
    /// A sentence that says what is wrong with the input, or the error of a write.
    pub fn run(&self, out: &mut dyn Write) -> Result<()> {
        match &self.command {
            None => solvers::solve("[9,29,49,50] cbcd [[1,2],[2,5],[3,9],[1,15]]", out),
            Some(Command::Solvers { log }) => solvers::run(log, out),
            Some(Command::Holds(options)) => holds::run(options, out),
        }
    }
}
