//! `dwell holds`: how long each key of a log or of a logic analyser's capture was held.
//!
//! The `head` of a file shows its `layout`. In one `pass`, its `rows` become `edges`, and each `key`
//! has a meter time them. If the level at which a key is at `rest` was guessed wrong, a second pass
//! puts that right. The `report` is written as a `table`, or as JSON.

mod edges;
mod head;
mod key;
mod layout;
mod pass;
mod report;
mod rest;
mod rows;
mod table;
mod time;
mod words;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use crate::input::Input;
use crate::text::{listed, shown};
use pass::Recording;
use report::{HoldReport, Report};
use time::Unit;

#[derive(Args)]
pub struct Options {
    /// The CSV file, or - for standard input
    file: PathBuf,
    /// How many milliseconds a line must be still to end its bounce
    #[arg(long, value_name = "MS", default_value = "5", value_parser = window, allow_negative_numbers = true)]
    debounce: u32,
    /// The column of times, by its title or its number from 1
    #[arg(long, value_name = "COLUMN")]
    time: Option<String>,
    /// The column of a log that names the key
    #[arg(long, value_name = "COLUMN")]
    key: Option<String>,
    /// The column of a log that says down or up
    #[arg(long, value_name = "COLUMN")]
    state: Option<String>,
    /// The unit of the times
    #[arg(long)]
    unit: Option<Unit>,
    /// A closed switch reads 0: every one, or those that you name
    #[arg(long, value_name = "A,B", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    closed_low: Option<Vec<String>>,
    /// A closed switch reads 1: every one, or those that you name
    #[arg(long, value_name = "A,B", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    closed_high: Option<Vec<String>>,
    /// Report only these channels or keys
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Vec<String>,
    /// Also print each hold
    #[arg(long)]
    list: bool,
    /// Print JSON, for another program
    #[arg(long)]
    json: bool,
}

/// Gives nanoseconds, as every time here is.
fn window(ms: &str) -> Result<u32, &'static str> {
    let time =
        time::number(ms.as_bytes(), Unit::Ms as i32, true).filter(|&it| it <= 4 * time::SECOND);
    time.and_then(|it| it.try_into().ok()).ok_or("it takes 0 to 4000 milliseconds, such as 2.5")
}

impl Options {
    fn wants(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|it| it == name)
    }

    /// What the options say of a key. Its own name outranks an option for all.
    fn is_closed_low(&self, name: &str) -> Option<bool> {
        let rank = |names: &Option<Vec<String>>| match names {
            Some(names) if names.iter().any(|it| it == name) => 2,
            Some(names) => u8::from(names.is_empty()),
            None => 0,
        };
        let (low, high) = (rank(&self.closed_low), rank(&self.closed_high));
        (low != high).then_some(low > high)
    }

    fn check(&self, recording: &Recording) -> Result<()> {
        if let (Some(low), Some(high)) = (&self.closed_low, &self.closed_high)
            && (low == high || low.iter().any(|name| high.contains(name)))
        {
            bail!("--closed-low and --closed-high cannot both hold for one key");
        }
        let names = || recording.keys.iter().map(|key| key.name.as_str());
        let levels = self.closed_low.iter().chain(&self.closed_high).flatten();
        for name in self.only.iter().chain(levels.filter(|name| self.wants(name))) {
            if !names().any(|it| it == name) {
                let others = if self.only.is_empty() {
                    format!(". It has {}", listed(names()))
                } else {
                    String::new()
                };
                bail!("it has no key or channel named {}{others}", shown(name));
            }
        }
        Ok(())
    }
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<()> {
    answer(options, out).with_context(|| shown(options.file.as_os_str().as_encoded_bytes()))
}

fn answer(options: &Options, out: &mut dyn Write) -> Result<()> {
    let mut input = Input::open(&options.file)?;
    let mut recording = Recording::read(input.text()?, options, &[], None)?;
    options.check(&recording)?;
    let keys = recording.keys.iter().zip(recording.signs());
    let closed_low: Vec<_> = keys
        .map(|(key, signs)| options.is_closed_low(&key.name).unwrap_or(signs.is_closed_low()))
        .collect();
    if recording
        .keys
        .iter()
        .zip(&closed_low)
        .any(|(key, &is_low)| key.is_closed_low == Some(!is_low))
    {
        recording = Recording::read(input.text()?, options, &closed_low, None)?;
    }
    let report = Report::new(&recording, options)?;

    // The list can be as long as the file, so it is written as it is found, in a pass of its own.
    let mut list = |write: &mut dyn FnMut(HoldReport) -> Result<()>| {
        let mut lister = |key: &str, hold| write(HoldReport::new(key, hold, recording.layout.form));
        Recording::read(input.text()?, options, &closed_low, Some(&mut lister)).map(drop)
    };
    if !options.json {
        if options.list {
            table::write_list_titles(report.time_unit, out)?;
            list(&mut |hold| Ok(table::write_hold(&hold, out)?))?;
            writeln!(out)?;
        }
        return Ok(table::write(&report, out)?);
    }
    let json = serde_json::to_string(&report)?;
    if !options.list {
        return Ok(writeln!(out, "{json}")?);
    }
    write!(out, "{},\"holds\":[", &json[..json.len() - 1])?;
    let mut comma = "";
    list(&mut |hold| {
        Ok(write!(
            out,
            "{}\n{}",
            std::mem::replace(&mut comma, ","),
            serde_json::to_string(&hold)?
        )?)
    })?;
    Ok(writeln!(out, "]}}")?)
}
