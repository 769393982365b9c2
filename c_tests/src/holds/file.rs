//! Reads a file row by row, and shows each key its edges.

use std::collections::{BTreeSet, HashMap};
use std::io::{BufRead, BufReader, Read};

use csv::{ByteRecord, ReaderBuilder, Terminator};
use dwell_core::State;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::time::{self, Unit};
use super::{Key, Options, Result};

/// The meters' reading at time 0. A time before the trigger is below it.
const ORIGIN: u64 = 1 << 62;

/// No keyboard waits this long to repeat a key.
const LONGEST_REPEAT: u64 = 2_000_000_000;

#[derive(Default)]
pub struct Recording {
    pub keys: Vec<Key>,
    /// The latest time of all, or 0 before the first row.
    pub end: u64,
    /// For each channel that changes, whether it was closed before it first did.
    pub began_closed: HashMap<usize, bool>,
    /// What is doubtful about a log, as sentences.
    pub doubts: BTreeSet<String>,
}

/// What the lines above the table say.
#[derive(Default)]
struct Preamble {
    lines: u64,
    /// From sigrok's comments. The rate is in hertz.
    rate: Option<u64>,
    channels: Vec<String>,
}

#[derive(Clone, Copy)]
enum Times {
    Column(Unit),
    /// There is a row for each sample, at this rate.
    Samples(u64),
}

enum Shape {
    /// A level for each channel, and those of the row before.
    Capture(Vec<Option<bool>>),
    /// A key and its state. Each key so far has its place, and its latest row's time if it is down.
    Log(HashMap<Vec<u8>, (usize, Option<u64>)>),
}

struct Table {
    times: Times,
    shape: Shape,
    rows: u64,
    has_decimal_comma: bool,
}

pub fn read(file: impl Read, options: &Options) -> Result<Recording> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
    let mut text = BufReader::new(text.chain(&b"\n"[..]));
    let (preamble, first_line) = read_preamble(&mut text)?;
    let delimiter = b"\t;".iter().copied().find(|it| first_line.contains(it)).unwrap_or(b',');
    let mut rows = ReaderBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::Any(b'\n')) // With its default, a CRLF would be counted a line late.
        .has_headers(false)
        .flexible(true)
        .from_reader(first_line.chain(text));

    let (mut recording, mut titles, mut table) = (Recording::default(), Vec::new(), None);
    let mut take = |row: &ByteRecord| -> Result<()> {
        let mut cells: Vec<_> = row.iter().map(<[u8]>::trim_ascii).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // A spreadsheet's error, such as #N/A, is no comment.
        if cells.first().is_none_or(|cell| cell.starts_with(b"# ")) {
            return Ok(());
        }
        let table = match &mut table {
            Some(table) => table,
            None if titles.is_empty() && cells[0].first().is_some_and(u8::is_ascii_alphabetic) => {
                titles.extend(cells.iter().map(|cell| lossy(cell)));
                return Ok(());
            }
            None => {
                let times = times(&titles, cells.len(), &preamble)?;
                let shape = shape(&titles, &cells, times, &preamble, options, &mut recording)?;
                table.insert(Table { times, shape, rows: 0, has_decimal_comma: delimiter == b';' })
            }
        };
        table.take(&cells, options, &mut recording)
    };
    let mut row = ByteRecord::new();
    while rows.read_byte_record(&mut row)? {
        let line = preamble.lines + rows.position().line() - 1;
        take(&row).map_err(|error| format!("line {line}: {error}"))?;
    }
    if table.is_none() {
        Err("it has no rows of data, or its lines end in CR alone".into())
    } else {
        Ok(recording)
    }
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

/// Passes over comments, blank lines and headings, and returns the first line of the table.
fn read_preamble(text: &mut impl BufRead) -> Result<(Preamble, Vec<u8>)> {
    let mut preamble = Preamble::default();
    loop {
        let mut bytes = Vec::new();
        if text.read_until(b'\n', &mut bytes)? == 0 {
            return Err("it has no table. It needs a time and a column for each channel, or a time, a key and down or up".into());
        }
        let line = lossy(&bytes);
        let cells = line.split([',', ';', '\t']).filter(|cell| !cell.trim().is_empty()).count();
        if let Some(rate) = line.strip_prefix("; Samplerate: ") {
            preamble.rate =
                Some(hertz(rate).ok_or(format!("the sample rate {} is unknown", rate.trim()))?);
        } else if let Some((_, names)) =
            line.strip_prefix("; Channels").and_then(|it| it.split_once(": "))
        {
            preamble.channels = names.split(',').map(|name| name.trim().into()).collect();
        } else if !line.starts_with([';', '#']) && cells > usize::from(preamble.rate.is_none()) {
            return Ok((preamble, bytes));
        }
        preamble.lines += 1;
    }
}

fn hertz(rate: &str) -> Option<u64> {
    let (number, unit) = rate.trim().split_once(' ')?;
    let power = ["Hz", "kHz", "MHz", "GHz"].iter().position(|known| *known == unit)?;
    time::parse(number, 3 * power as Unit)?.try_into().ok().filter(|&rate| rate > 0)
}

fn times(titles: &[String], columns: usize, preamble: &Preamble) -> Result<Times> {
    let unit = titles.first().map_or(Some(None), |title| time::unit(title));
    match (unit, preamble.rate) {
        (_, Some(rate)) if columns == preamble.channels.len() => Ok(Times::Samples(rate)),
        // sigrok counts in the largest unit that is no longer than a sample.
        (_, Some(rate)) => match (0..4).find(|&thousands| 1000u64.pow(thousands) >= rate) {
            Some(thousands) if 1000u64.pow(thousands) % rate == 0 => {
                Ok(Times::Column(time::SECONDS - 3 * thousands as Unit))
            }
            _ => {
                Err("sigrok can round its times at this sample rate, so export with no time column"
                    .into())
            }
        },
        (Some(unit), None) => Ok(Times::Column(unit.unwrap_or(time::SECONDS))),
        (None, None) => Err(format!(
            "the first column is \"{}\". It must be a time, such as \"Time [s]\" or \"time_ms\"",
            titles[0]
        )
        .into()),
    }
}

/// Tells a log from a capture by its first row, and makes a capture's keys.
fn shape(
    titles: &[String],
    cells: &[&[u8]],
    times: Times,
    preamble: &Preamble,
    options: &Options,
    recording: &mut Recording,
) -> Result<Shape> {
    let is_title = |at: usize, names: &[&str]| {
        titles.get(at).is_some_and(|it| names.contains(&&*it.to_lowercase()))
    };
    // With these titles, a log of 0 and 1 is refused, and not taken for two channels.
    let has_titles = is_title(1, &["key", "button", "pin", "code", "keycode", "id"])
        && is_title(
            2,
            &["state", "value", "event", "action", "down", "pressed", "level", "edge", "type"],
        );
    if has_titles || cells.get(2).is_some_and(|cell| state(cell).is_some()) {
        return Ok(Shape::Log(HashMap::new()));
    }
    let first = usize::from(matches!(times, Times::Column(_)));
    for column in first..cells.len().max(titles.len()) {
        let name = preamble.channels.get(column - first).or(titles.get(column));
        recording
            .keys
            .push(Key::new(name.cloned().unwrap_or(format!("column {}", column + 1)), options)?);
    }
    Ok(Shape::Capture(vec![None; recording.keys.len()]))
}

/// A level is high, low or unknown.
fn level(cell: &[u8]) -> Option<Option<bool>> {
    match cell {
        b"0" | b"1" => Some(Some(cell == b"1")),
        b"X" | b"x" => Some(None),
        _ => None,
    }
}

fn state(cell: &[u8]) -> Option<State> {
    match &cell.to_ascii_lowercase()[..] {
        b"up" | b"release" | b"released" => Some(State::Up),
        b"down" | b"press" | b"pressed" => Some(State::Down),
        b"repeat" => Some(State::StillDown),
        _ => None,
    }
}

fn take_levels(
    closed: &mut [Option<bool>],
    cells: &[&[u8]],
    time: u64,
    options: &Options,
    recording: &mut Recording,
) -> Result<()> {
    for (column, (key, cell)) in recording.keys.iter().zip(cells).enumerate() {
        let bad = || {
            format!(
                "{} is \"{}\", and must be 0, 1 or X. A log's rows end in down or up",
                key.name,
                lossy(cell)
            )
        };
        let is_closed = level(cell).ok_or_else(bad)?.map(|high| high != options.closed_low);
        match (std::mem::replace(&mut closed[column], is_closed), is_closed) {
            (None, Some(true)) => key.report(Some(State::StillDown), time)?,
            (Some(was), Some(is)) if was != is => {
                recording.began_closed.entry(column).or_insert(was);
                key.report(Some(is.into()), time)?;
            }
            (Some(_), None) => key.report(None, time)?,
            _ => {}
        }
    }
    Ok(())
}

impl Table {
    fn take(
        &mut self,
        cells: &[&[u8]],
        options: &Options,
        recording: &mut Recording,
    ) -> Result<()> {
        let (time, cells) = self.split_time(cells)?;
        let columns = if let Shape::Capture(levels) = &self.shape { levels.len() } else { 2 };
        if cells.len() != columns {
            return Err(format!(
                "it has {} cells beside the time, and needs {columns}",
                cells.len()
            )
            .into());
        }
        match &mut self.shape {
            Shape::Capture(_) if time < recording.end => return Err("time went backwards".into()),
            Shape::Capture(closed) => take_levels(closed, cells, time, options, recording)?,
            Shape::Log(keys) => {
                let bad =
                    || format!("the state is \"{}\", and must be down or up", lossy(cells[1]));
                let (name, state) = (cells[0], state(cells[1]).ok_or_else(bad)?);
                if name.is_empty() || name.contains(&b'\n') {
                    return Err("it names no key, or a quote above it was left open".into());
                }
                let next_place = recording.keys.len();
                let (place, down_at) = keys.entry(name.into()).or_insert((next_place, None));
                let is_new = *place == next_place;
                if is_new {
                    recording.keys.push(Key::new(lossy(name), options)?);
                }
                let key = &recording.keys[*place];
                key.report(Some(state), time)?;
                let is_late = down_at.is_some_and(|at| time.saturating_sub(at) > LONGEST_REPEAT);
                let doubt = match state {
                    State::Up if is_new => Some("begins with a release, so a hold may be missing"),
                    State::Down if is_late => {
                        Some("repeats its down after seconds, so two holds may read as one")
                    }
                    _ => None,
                };
                recording.doubts.extend(doubt.map(|doubt| format!("{} {doubt}.", key.name)));
                *down_at = (state != State::Up).then_some(time);
            }
        }
        self.rows += 1;
        recording.end = recording.end.max(time);
        Ok(())
    }

    /// A row's reading, and its other cells.
    fn split_time<'a>(&self, cells: &'a [&'a [u8]]) -> Result<(u64, &'a [&'a [u8]])> {
        let unit = match self.times {
            Times::Column(unit) => unit,
            Times::Samples(rate) => {
                let ticks = u128::from(self.rows) * 1_000_000_000 / u128::from(rate);
                return Ok((ORIGIN + u64::try_from(ticks)?, cells));
            }
        };
        let text = String::from_utf8_lossy(cells[0]);
        let ticks = if self.has_decimal_comma {
            time::parse(&text.replace(',', "."), unit)
        } else {
            time::parse(&text, unit)
        };
        let ticks = ticks.filter(|ticks| ticks.unsigned_abs() < ORIGIN);
        let bad = || {
            format!(
                "the time is \"{text}\", and must be a number such as 0.25, within 146 years of 0"
            )
        };
        Ok((ORIGIN.wrapping_add_signed(ticks.ok_or_else(bad)?), &cells[1..]))
    }
}
