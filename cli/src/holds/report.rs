//! What was found, for the table and for JSON alike.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::Options;
use super::key::{BARS, Key, Measured};
use super::pass::Recording;
use super::time::Form;
use crate::text::listed;

/// With an assumed unit, a longer mean hold more likely shows that the times are milliseconds.
const LONGEST_LIKELY_MS: f64 = 20_000.0;

pub fn ms(nanoseconds: u64) -> f64 {
    nanoseconds as f64 / 1e6
}

#[derive(Serialize)]
pub struct Report {
    /// The unit or form of each `began`.
    pub time_unit: &'static str,
    pub debounce_ms: f64,
    pub notes: Vec<String>,
    pub histogram_from_ms: Vec<u16>,
    pub keys: Vec<KeyReport>,
    /// There is more than one if keys tie.
    pub longest: Vec<HoldReport>,
}

#[derive(Serialize)]
pub struct KeyReport {
    pub key: String,
    /// This is "low" or "high" if the file has levels.
    pub closed: Option<&'static str>,
    pub holds: u32,
    pub shortest_ms: Option<f64>,
    pub mean_ms: Option<f64>,
    pub longest_ms: Option<f64>,
    pub worst_bounce_ms: f64,
    pub unmeasured: u32,
    pub glitches: u32,
    pub still_down_ms: Option<f64>,
    pub histogram: [u64; BARS.len() + 1],
}

#[derive(Serialize)]
pub struct HoldReport {
    pub key: String,
    /// This is text, since a JSON number cannot hold every time exactly.
    pub began: String,
    pub ms: f64,
}

impl HoldReport {
    pub fn new(key: &str, hold: Measured, form: Form) -> Self {
        Self { key: key.into(), began: form.show(hold.began), ms: ms(hold.duration) }
    }
}

impl KeyReport {
    fn new(key: &Key) -> Result<Self> {
        let stats = key.stats()?;
        let measured = |ms: f64| (stats.holds > 0).then_some(ms);
        Ok(Self {
            key: key.name.clone(),
            closed: key.is_closed_low.map(|is_low| if is_low { "low" } else { "high" }),
            holds: stats.holds,
            shortest_ms: measured(ms(stats.shortest)),
            mean_ms: measured(ms(stats.total / u64::from(stats.holds.max(1)))),
            longest_ms: measured(ms(stats.longest)),
            worst_bounce_ms: ms(stats.longest_bounce),
            unmeasured: stats.unmeasured,
            glitches: stats.glitches,
            still_down_ms: stats.held_for.map(ms),
            histogram: key.tally.histogram,
        })
    }
}

impl Report {
    pub fn new(recording: &Recording, options: &Options) -> Result<Self> {
        let form = recording.layout.form;
        let shown = || recording.keys.iter().filter(|key| is_shown(key, options));
        let holds = || shown().filter_map(|key| Some((key, key.tally.longest?)));
        let most = holds().map(|(_, hold)| hold.duration).max();
        let longest = holds().filter(|(_, hold)| Some(hold.duration) == most);
        let mut report = Self {
            time_unit: form.name(),
            debounce_ms: ms(options.debounce.into()),
            notes: recording.layout.notes.clone(),
            histogram_from_ms: [0].into_iter().chain(BARS).collect(),
            keys: shown().map(KeyReport::new).collect::<Result<_>>()?,
            longest: longest.map(|(key, hold)| HoldReport::new(&key.name, hold, form)).collect(),
        };
        if recording.layout.is_unit_assumed {
            report.check_unit()?;
        }
        report.note_levels(recording, options);
        report.note_losses(recording, options);
        Ok(report)
    }

    fn check_unit(&self) -> Result<()> {
        let holds: f64 = self.keys.iter().map(|key| f64::from(key.holds)).sum();
        let total: f64 =
            self.keys.iter().filter_map(|key| Some(key.mean_ms? * f64::from(key.holds))).sum();
        ensure!(
            total <= LONGEST_LIKELY_MS * holds,
            "if the times were seconds, a hold would last {:.0} s on average. Give their unit with --unit s, ms, us or ns",
            total / holds / 1000.0
        );
        Ok(())
    }

    fn note_levels(&mut self, recording: &Recording, options: &Options) {
        let signs = recording.signs();
        for (is_low, level, other) in [(false, "high", "low"), (true, "low", "high")] {
            for agree in [true, false] {
                let keys = recording.keys.iter().zip(&signs).filter(|(key, signs)| {
                    let is_inferred =
                        is_shown(key, options) && options.is_closed_low(&key.name).is_none();
                    is_inferred && key.is_closed_low == Some(is_low) && signs.agree() == agree
                });
                let why = if agree {
                    format!("since the start, the end and most of the time are {other}.")
                } else {
                    format!(
                        "but the start, the end and most of the time disagree. If that is wrong, add --closed-{other}."
                    )
                };
                self.note_keys(keys.map(|(key, _)| key), |names| {
                    format!("Closed is {level} for {names}, {why}")
                });
            }
        }
    }

    fn note_losses(&mut self, recording: &Recording, options: &Options) {
        let wanted = || recording.keys.iter().filter(|key| options.wants(&key.name));
        self.note_keys(wanted().filter(|key| !is_shown(key, options)), |names| {
            format!("Nothing changed on {names}.")
        });
        self.note_keys(recording.keys.iter().filter(|key| key.strays > 0), |names| {
            format!(
                "A release of {names} had no press, so the keys that were down then are unmeasured."
            )
        });
        if let count @ 1.. = recording.lost_releases {
            self.notes.push(format!(
                "Holds that are unmeasured because their release was lost: {count}."
            ));
        }
        if let count @ 1.. = recording.extent.rows_with_no_key {
            self.notes.push(format!("Rows that are left out because they name no key: {count}."));
        }
        if self.longest.is_empty() && self.keys.iter().any(|key| key.glitches > 0) {
            self.notes.push(format!(
                "The pulses are shorter than the window of {} ms, so they count as glitches. To time them, lower --debounce.",
                self.debounce_ms
            ));
        }
    }

    fn note_keys<'a>(
        &mut self,
        keys: impl Iterator<Item = &'a Key>,
        sentence: impl Fn(String) -> String,
    ) {
        let mut names = keys.map(|key| key.name.as_str()).peekable();
        if names.peek().is_some() {
            self.notes.push(sentence(listed(names)));
        }
    }
}

/// A channel that never changes is most likely not connected, unless it was asked for.
fn is_shown(key: &Key, options: &Options) -> bool {
    options.wants(&key.name) && (key.has_changed || !options.only.is_empty())
}
