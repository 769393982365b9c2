//! Runs the command as its users do.

mod captures;
mod limits;
mod logs;
mod output;
mod solvers;

use std::io::Write;
use std::process::{Command, Stdio};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dwell"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What the command printed for this standard input, or else why it refused. A crash is neither.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A refusal may come before the input's end.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [printed, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    match output.status.code() {
        Some(0) if said.is_empty() => Ok(printed),
        Some(1 | 2) => Err(said),
        _ => panic!("it ended with {}, and said: {said}", output.status),
    }
}

fn try_holds(options: &str, file: impl AsRef<[u8]>) -> Result<String, String> {
    run(&[&["holds", "-"], &options.split_whitespace().collect::<Vec<_>>()[..]].concat(), file)
}

/// The lines that `holds` prints, with single spaces and no histograms.
#[track_caller]
fn holds(options: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let text = try_holds(options, file).unwrap_or_else(|said| panic!("it refused: {said}"));
    let words = |line: &str| {
        let words =
            line.split_whitespace().filter(|it| !it.chars().all(|bar| ".▁▂▃▄▅▆▇█".contains(bar)));
        words.collect::<Vec<_>>().join(" ")
    };
    text.lines().skip(1).map(words).collect()
}

/// Checks that `holds` prints a line that has each of these texts. A file's `/` ends a line.
#[track_caller]
fn prints(options: &str, file: &str, texts: &[&str]) {
    let lines = holds(options, file.replace(" / ", "\n"));
    for text in texts {
        assert!(
            lines.iter().any(|it| it.contains(text)),
            "{file:?} gave {lines:#?}, without {text:?}"
        );
    }
}

#[track_caller]
fn refuses(options: &str, file: &str, cause: &str) {
    let said = try_holds(options, file.replace(" / ", "\n")).expect_err("it should be refused");
    assert!(said.contains(cause) && said.len() < 500, "it said {said:?}, without {cause:?}");
}
