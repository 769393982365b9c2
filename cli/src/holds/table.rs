//! The report, as text for a person.

use std::io::{Result, Write};

use unicode_width::UnicodeWidthStr;

use super::report::{HoldReport, KeyReport, Report};
use crate::text::{listed, shown};

/// The last title is the histogram's scale, with two columns for each bar.
const TITLES: &str = "  holds  shortest/ms     mean/ms  longest/ms  worst bounce/ms  unmeasured  glitches  1 ms  10    100   1 s   10 s";
const HEIGHTS: [&str; 9] = ["..", "▁▁", "▂▂", "▃▃", "▄▄", "▅▅", "▆▆", "▇▇", "██"];

/// A name that can be seen.
fn visible(name: &str) -> &str {
    if name == " " { "(space)" } else { name }
}

pub fn write_list_titles(unit: &str, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{:>29} {:>12}  key", format!("began/{unit}"), "held/ms")
}

pub fn write_hold(hold: &HoldReport, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{:>29} {:12.3}  {}", hold.began, hold.ms, shown(visible(&hold.key)))
}

pub fn write(report: &Report, out: &mut dyn Write) -> Result<()> {
    let names: Vec<_> = report.keys.iter().map(|key| shown(visible(&key.key))).collect();
    let width = names.iter().map(|name| name.width()).fold(3, usize::max);
    writeln!(out, "{:width$}{TITLES}", "key")?;
    for (name, key) in names.iter().zip(&report.keys) {
        let KeyReport { holds, worst_bounce_ms, unmeasured, glitches, .. } = key;
        let times = [key.shortest_ms, key.mean_ms, key.longest_ms];
        let [shortest, mean, longest] =
            times.map(|ms| ms.map_or("-".into(), |ms| format!("{ms:.3}")));
        writeln!(
            out,
            "{name}{} {holds:6} {shortest:>12} {mean:>11} {longest:>11} {worst_bounce_ms:16.3} {unmeasured:11} {glitches:9}  {}",
            " ".repeat(width - name.width()),
            histogram(&key.histogram)
        )?;
    }
    for note in &report.notes {
        writeln!(out, "{note}")?;
    }
    for (name, key) in names.iter().zip(&report.keys) {
        if let Some(ms) = key.still_down_ms {
            writeln!(out, "{name} was still down at the end, after {ms:.3} ms.")?;
        }
    }

    let Some(first) = report.longest.first() else { return writeln!(out, "No hold was measured.") };
    let times = listed(report.longest.iter().map(|hold| hold.began.as_str()));
    let unit =
        if report.time_unit.len() > 2 { String::new() } else { format!(" {}", report.time_unit) };
    writeln!(out, "The longest hold began at {times}{unit}.")?;
    let names = listed(report.longest.iter().map(|hold| visible(&hold.key)));
    writeln!(out, "held longest: {names}, for {:.3} ms", first.ms)
}

/// A bar with any hold in it can be seen, since the rare hold is the one that matters.
fn histogram(counts: &[u64]) -> String {
    let most = counts.iter().copied().fold(1, u64::max);
    counts.iter().map(|count| HEIGHTS[(8 * count).div_ceil(most) as usize]).collect()
}
