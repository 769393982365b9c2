//! The first lines of a file, which show its delimiter, its titles and what its columns hold.

use std::io::Read;

use anyhow::{Context, Result, ensure};

use super::rows::{Lines, Splitter, is_comment};
use super::time::{self, Form};
use super::words::Title;
use crate::text::shown;

const MOST_LINES: usize = 200;
const MOST_BYTES: usize = 1 << 20;
/// A table may have this many channels, beside its time and sigrok's trigger.
pub const MOST_KEYS: usize = 1 << 16;

#[derive(Default)]
pub struct Head {
    pub delimiter: u8,
    /// There are none if the table begins with its data.
    pub titles: Vec<String>,
    /// The first lines of data, with their numbers, and the cells of those that can be split.
    pub lines: Vec<(u64, Vec<u8>)>,
    rows: Vec<Vec<String>>,
    /// From sigrok's comments. The rate is in hertz.
    pub rate: Option<u64>,
    pub channels: Vec<String>,
}

impl Head {
    pub fn read(lines: &mut Lines<impl Read>) -> Result<Self> {
        let mut head = Self::default();
        let mut bytes = 0;
        while head.lines.len() < MOST_LINES
            && (bytes < MOST_BYTES || head.lines.len() < 2)
            && let Some((number, line)) = lines.next()?
        {
            refuse_other_formats(line)?;
            if is_comment(line) {
                head.note(&String::from_utf8_lossy(line))?;
            } else if !line.trim_ascii().is_empty() {
                bytes += line.len();
                head.lines.push((number, line.into()));
            }
        }
        head.find_table()?;
        Ok(head)
    }

    fn note(&mut self, comment: &str) -> Result<()> {
        if let Some(rate) = comment.strip_prefix("; Samplerate: ") {
            let unknown = || format!("the sample rate {} is unknown", shown(rate));
            self.rate = Some(hertz(rate).with_context(unknown)?);
        } else if let Some((_, names)) =
            comment.strip_prefix("; Channels").and_then(|it| it.split_once(": "))
        {
            self.channels = names.split(',').map(|name| name.trim().into()).collect();
        }
        Ok(())
    }

    /// The table begins at the first row that is like those in the later half of the head.
    fn find_table(&mut self) -> Result<()> {
        let half = self.lines.len() / 2;
        let is_usual = |delimiter: &u8| {
            let count =
                self.lines[half..].iter().filter(|(_, line)| line.contains(delimiter)).count();
            2 * count > self.lines.len() - half
        };
        self.delimiter = b"\t;,|".iter().copied().find(is_usual).unwrap_or(b',');

        let mut splitter = Splitter::new(self.delimiter);
        let mut rows = Vec::new();
        for (number, line) in std::mem::take(&mut self.lines) {
            let row = splitter.split(&line).with_context(|| format!("line {number}"))?;
            ensure!(row.len() <= MOST_KEYS + 2, "line {number} has over 65,536 channels");
            let cell = |column| String::from_utf8_lossy(row.cell(column)).into_owned();
            if !row.is_blank_from(0) {
                rows.push((0..row.len()).map(cell).collect::<Vec<_>>());
                self.lines.push((number, line));
            }
        }
        let is_time = |row: &[String], column: usize| {
            row.get(column).is_some_and(|cell| Form::of(cell.as_bytes()).is_some())
        };
        let later = &rows[rows.len() / 2..];
        let count = |column: &usize| later.iter().filter(|row| is_time(row, *column)).count();
        let column = (0..later.iter().map(Vec::len).max().unwrap_or(0)).rev().max_by_key(count);
        // sigrok's channels may be named by numbers.
        let names_channels =
            |row: &[String]| !self.channels.is_empty() && row.starts_with(&self.channels);
        let is_data = |(at, row): (usize, &Vec<String>)| {
            is_time(row, column.unwrap_or(0))
                && (row.len() > 1 || self.rate.is_some())
                && !(at == 0 && names_channels(row))
        };
        let data = rows.iter().enumerate().position(is_data);
        // Titles may have a bad row below them, which must be refused and not passed over.
        let width = rows.get(data.unwrap_or(0)).map_or(0, Vec::len);
        let has_titles =
            |row: &Vec<String>| row.len() == width && row.iter().any(|it| Title::new(it).is_time());
        let titles = rows[..data.unwrap_or(rows.len())].iter().position(has_titles);
        let first = titles.filter(|_| self.rate.is_none()).map(|at| at + 1).or(data);
        let first = first.filter(|&first| first < rows.len()).context(
            "it has no rows of data. Each needs a time, and then a key and its state or a level for each \
             channel, with commas, semicolons or tabs between them",
        )?;
        self.lines.drain(..first);
        self.rows = rows.split_off(first);
        self.titles =
            rows.pop().filter(|row| row.len() > 1 || self.rate.is_some()).unwrap_or_default();
        Ok(())
    }

    pub fn width(&self) -> usize {
        self.titles.len().max(self.rows[0].len())
    }

    /// The cells of a column that are not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &[u8]> + Clone {
        self.rows
            .iter()
            .filter_map(move |row| row.get(column))
            .map(String::as_bytes)
            .filter(|it| !it.is_empty())
    }

    /// Whether most cells of a column pass a test. A stray one is refused later, by its line.
    pub fn is_mostly(&self, column: usize, test: impl Fn(&[u8]) -> bool) -> bool {
        let passed = self.cells(column).filter(|cell| test(cell)).count();
        passed > 0 && 2 * passed >= self.cells(column).count()
    }

    pub fn title(&self, column: usize) -> &str {
        self.titles.get(column).map_or("", String::as_str)
    }

    /// What a column is called in a message or a table.
    pub fn name(&self, column: usize) -> String {
        match self.title(column) {
            // Unless it is told otherwise, sigrok gives every channel this title.
            "" | "logic" => format!("column {}", column + 1),
            title => title.into(),
        }
    }
}

fn refuse_other_formats(line: &[u8]) -> Result<()> {
    let is_vcd = [&b"$date"[..], b"$version", b"$timescale"].iter().any(|it| line.starts_with(it));
    ensure!(!is_vcd, "it is a VCD file. Convert it: sigrok-cli -I vcd -i FILE -O csv");
    ensure!(
        !line.starts_with(b"PK\x03\x04"),
        "it is a zip archive, as a .sr, .sal or .xlsx file is. Export it as CSV, for example: sigrok-cli -i FILE -O csv"
    );
    Ok(())
}

fn hertz(rate: &str) -> Option<u64> {
    let (number, unit) = rate.trim().split_once(' ')?;
    let power = ["Hz", "kHz", "MHz", "GHz"].iter().position(|known| *known == unit)?;
    time::number(number.as_bytes(), 3 * power as i32, false)?
        .try_into()
        .ok()
        .filter(|&rate| rate > 0)
}
