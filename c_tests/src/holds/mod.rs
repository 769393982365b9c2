//! `holds FILE`: how long each key of a logic analyser's export, or of a log, was held.

mod file;
#[cfg(test)]
mod tests;
mod time;

use std::error::Error;
use std::fmt::Write;
use std::fs::File;
use std::io::Read;

use dwell_core::{Clock, KeyStats, Meter, MeterConfig, Slot, State};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "Usage: holds FILE [--debounce MILLISECONDS] [--closed-low]";

struct Options {
    /// In nanoseconds, as every time here is.
    debounce: u32,
    closed_low: bool,
}

/// A log names its keys as it goes, so each has a meter of its own.
struct Key {
    name: String,
    meter: Meter<[Slot; 1]>,
}

impl Key {
    fn new(name: String, options: &Options) -> Result<Self> {
        let mut config = MeterConfig::new(Clock::NEVER_WRAPS);
        config.press_debounce = options.debounce;
        config.release_debounce = options.debounce;
        let meter = Meter::new(config, [Slot::new()], 0)?;
        meter.set_strict(false)?; // A row may repeat a level, as auto-repeat does.
        Ok(Self { name, meter })
    }

    /// With no state, the analyser has lost sight of the line.
    fn report(&self, state: Option<State>, time: u64) -> Result<()> {
        let mut input = self.meter.listen(|_| {}, |_| {});
        match state {
            Some(state) => input.edge(0, state, time)?,
            None => input.tick(time).and_then(|()| input.resync(time))?,
        }
        Ok(())
    }

    /// A key that is still down at the end keeps its `held_for`, and counts as unmeasured.
    fn finish(&self, end: u64) -> Result<KeyStats> {
        let mut input = self.meter.listen(|_| {}, |_| {});
        input.tick(end).and_then(|()| input.flush())?;
        let mut stats = self.meter.stats(0)?;
        stats.unmeasured += u32::from(stats.held_for.is_some());
        Ok(stats)
    }
}

pub fn main(mut arguments: impl Iterator<Item = String>) -> Result<String> {
    let mut options = Options { debounce: 5_000_000, closed_low: false };
    let mut path = None;
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--closed-low" => options.closed_low = true,
            "--debounce" => {
                let ticks = arguments.next().and_then(|ms| time::parse(&ms, time::MILLISECONDS));
                let ticks = ticks.and_then(|ticks| ticks.try_into().ok());
                options.debounce =
                    ticks.ok_or("--debounce takes 0 to 4000 milliseconds, such as 2.5")?;
            }
            _ if path.is_none() && !argument.starts_with("--") => path = Some(argument),
            _ => return Err(format!("{argument} was not expected. {USAGE}").into()),
        }
    }
    let path = path.ok_or(USAGE)?;
    let answer = File::open(&path).map_err(Into::into).and_then(|file| answer(file, &options));
    answer.map_err(|error| format!("{path}: {error}").into())
}

fn answer(file: impl Read, options: &Options) -> Result<String> {
    let recording = file::read(file, options)?;
    let keys = recording.keys.iter().map(|key| Ok((&key.name, key.finish(recording.end)?)));
    let keys: Vec<_> = keys.collect::<Result<_>>()?;
    let ms = |ticks: u64| format!("{:.3}", ticks as f64 / 1e6);

    let width = keys.iter().map(|(name, _)| name.chars().count()).fold(3, usize::max);
    let mut text = format!("{:width$}", "key");
    text +=
        "  holds  shortest/ms      mean/ms   longest/ms  worst bounce/ms  unmeasured  glitches\n";
    for (name, stats) in &keys {
        let KeyStats { holds, shortest, longest, total, unmeasured, glitches, .. } = *stats;
        let times = [shortest, total / u64::from(holds.max(1)), longest];
        let [shortest, mean, longest] = times.map(|it| if holds > 0 { ms(it) } else { "-".into() });
        let bounce = ms(stats.longest_bounce);
        writeln!(
            text,
            "{name:width$} {holds:6} {shortest:>12} {mean:>12} {longest:>12} {bounce:>16} {unmeasured:11} {glitches:9}"
        )?;
    }

    let measured = keys.iter().filter(|(_, stats)| stats.holds > 0);
    match measured.clone().map(|(_, stats)| stats.longest).max() {
        Some(longest) => {
            let winners = measured.filter(|(_, stats)| stats.longest == longest);
            let names: Vec<_> = winners.map(|(name, _)| name.as_str()).collect();
            writeln!(text, "held longest: {}, for {} ms", names.join(" and "), ms(longest))?;
        }
        None => text += "No hold was measured.\n",
    }
    for (name, stats) in &keys {
        if let Some(ticks) = stats.held_for {
            writeln!(text, "{name} was still down at the end, after {} ms.", ms(ticks))?;
        }
    }
    for doubt in &recording.doubts {
        writeln!(text, "{doubt}")?;
    }
    let began = &recording.began_closed;
    if 2 * began.values().filter(|&&is_closed| is_closed).count() > began.len() {
        let change = if options.closed_low { "leave out" } else { "add" };
        writeln!(
            text,
            "Most keys are closed at the start. If those are at rest, {change} --closed-low."
        )?;
    }
    Ok(text)
}
