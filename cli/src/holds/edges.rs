//! Turns each row into the edges that it has, and numbers the keys.

use std::io::Read;
use std::sync::mpsc::SyncSender;

use anyhow::{Context, Result, bail, ensure};
use foldhash::HashMap;

use super::head::{Head, MOST_KEYS};
use super::layout::{Layout, Shape, Times};
use super::rows::{Lines, Row, Splitter, is_comment};
use super::time::{FURTHEST, SECOND};
use super::words::Signal;
use crate::text::shown;

const LONGEST_NAME: usize = 1024;
const BATCH: usize = 16_384;

#[derive(Clone, Copy)]
pub struct Edge {
    pub time: i64,
    pub key: u32,
    pub signal: Signal,
}

/// Some edges, and the names of the keys that are new with them, in the order of their numbers.
#[derive(Default)]
pub struct Batch {
    pub names: Vec<String>,
    pub edges: Vec<Edge>,
}

/// What is known of the rows once they have all been read.
pub struct Extent {
    pub start: i64,
    pub end: i64,
    pub rows_with_no_key: u64,
}

pub struct Reader<'a> {
    head: &'a Head,
    layout: &'a Layout,
    width: usize,
    batch: Batch,
    extent: Extent,
    rows: u64,
    /// For a capture, each channel's level.
    levels: Vec<Signal>,
    /// For a log, each key's number and its latest time. Rows of different keys may come in any order.
    keys: HashMap<Box<[u8]>, (u32, i64)>,
    /// The first few ways in which the file spells a state.
    spellings: Vec<(Box<[u8]>, Signal)>,
}

impl<'a> Reader<'a> {
    pub fn new(head: &'a Head, layout: &'a Layout) -> Self {
        let names: Vec<_> = match &layout.shape {
            Shape::Capture(channels) => channels.iter().map(|(_, name)| name.clone()).collect(),
            Shape::Log { .. } => Vec::new(),
        };
        Self {
            head,
            layout,
            width: head.width(),
            levels: vec![Signal::Unknown; names.len()],
            batch: Batch { names, edges: Vec::new() },
            extent: Extent { start: FURTHEST, end: -FURTHEST, rows_with_no_key: 0 },
            rows: 0,
            keys: HashMap::default(),
            spellings: Vec::new(),
        }
    }

    /// Sends the edges of the head's lines, and then of all the rest.
    pub fn send_all(
        mut self,
        mut lines: Lines<impl Read>,
        sender: &SyncSender<Batch>,
    ) -> Result<Extent> {
        let mut splitter = Splitter::new(self.head.delimiter);
        let mut first_lines = self.head.lines.iter();
        while let Some((number, line)) = match first_lines.next() {
            Some((number, line)) => Some((*number, &line[..])),
            None => lines.next()?,
        } {
            if !is_comment(line) {
                splitter
                    .split(line)
                    .and_then(|row| self.take(&row))
                    .with_context(|| format!("line {number}"))?;
            }
            if self.batch.edges.len() >= BATCH {
                let next = Batch { names: Vec::new(), edges: Vec::with_capacity(BATCH) };
                sender.send(std::mem::replace(&mut self.batch, next))?;
            }
        }
        sender.send(self.batch)?;
        Ok(self.extent)
    }

    #[inline]
    fn take(&mut self, row: &Row) -> Result<()> {
        ensure!(
            row.is_blank_from(self.width),
            "it has {} cells, where the table has {}. A cell that has the delimiter in it needs quotes",
            row.len(),
            self.width
        );
        let time = match self.time(row) {
            Ok(time) => time,
            Err(_) if row.is_blank_from(0) => return Ok(()),
            // A logger may write its titles again each time that it starts.
            Err(_) if (0..self.width).all(|at| row.cell(at) == self.head.title(at).as_bytes()) => {
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        match self.layout.shape {
            Shape::Capture(ref channels) => self.take_levels(row, channels, time)?,
            Shape::Log { key, state } => self.take_state(row, key, state, time)?,
        }
        self.rows += 1;
        self.extent.start = self.extent.start.min(time);
        self.extent.end = self.extent.end.max(time);
        Ok(())
    }

    #[inline]
    fn time(&self, row: &Row) -> Result<i64> {
        let form = self.layout.form;
        match self.layout.times {
            Times::Samples(rate) => {
                ensure!(!row.is_blank_from(0), "it is blank");
                let time = u128::from(self.rows) * SECOND as u128 / u128::from(rate);
                Ok(time.min(FURTHEST as u128 - 1) as i64)
            }
            Times::Column(column) => form.parse(row.cell(column), self.head.delimiter != b',').with_context(|| {
                let (cell, unit) = (shown(row.cell(column)), form.name());
                format!("the time is \"{cell}\", and must be like the first ({unit}), within 146 years of 0")
            }),
        }
    }

    #[inline(always)]
    fn signal(&mut self, cell: &[u8]) -> Option<Signal> {
        match *cell {
            // A branch for each level would be guessed wrong half of the time.
            [level @ (b'0' | b'1')] => Some(if level == b'1' { Signal::High } else { Signal::Low }),
            _ => match self.spellings.iter().find(|(it, _)| it.iter().eq(cell)) {
                Some((_, signal)) => Some(*signal),
                None => self.learn(cell),
            },
        }
    }

    #[cold]
    fn learn(&mut self, cell: &[u8]) -> Option<Signal> {
        let signal = Signal::of(cell)?;
        if self.spellings.len() < 8 {
            self.spellings.push((cell.into(), signal));
        }
        Some(signal)
    }

    #[inline]
    fn take_levels(&mut self, row: &Row, channels: &[(usize, String)], time: i64) -> Result<()> {
        ensure!(time >= self.extent.end, "time went backwards");
        for (key, (column, name)) in channels.iter().enumerate() {
            let cell = row.cell(*column);
            let Some(signal) = self.signal(cell).filter(|it| it.is_level()) else {
                bail!(
                    "{} is \"{}\", and a channel must be 0, 1 or X. Leave out one that is analogue, or no \
                     channel, with --only. If a row names a key, say where with --key and --state",
                    shown(name),
                    shown(cell)
                );
            };
            // Nobody can guess which channel changes next, so this keeps the edge with no branch.
            let has_changed = std::mem::replace(&mut self.levels[key], signal) != signal;
            let count = self.batch.edges.len() + usize::from(has_changed);
            self.batch.edges.push(Edge { time, key: key as u32, signal });
            self.batch.edges.truncate(count);
        }
        Ok(())
    }

    #[inline]
    fn take_state(&mut self, row: &Row, key: Option<usize>, state: usize, time: i64) -> Result<()> {
        let signal = self.signal(row.cell(state)).filter(|&it| it != Signal::Unknown);
        let name: &[u8] = match key.map(|column| row.cell(column)) {
            _ if signal == Some(Signal::Motion) => return Ok(()),
            None => b"key",
            Some([]) if key.is_some_and(|column| row.raw(column).is_empty()) => {
                self.extent.rows_with_no_key += 1;
                return Ok(());
            }
            Some([]) => b" ",
            Some(name) => name,
        };
        let Some(signal) = signal else {
            bail!("the state is \"{}\", and must be down or up, or 1 or 0", shown(row.cell(state)));
        };
        let key = match self.keys.get_mut(name) {
            Some((key, latest)) => {
                ensure!(
                    time >= *latest,
                    "time went backwards for {}. Sort the rows, or split the recordings",
                    shown(name)
                );
                *latest = time;
                *key
            }
            None => {
                ensure!(self.keys.len() < MOST_KEYS, "there are over 65,536 keys");
                ensure!(name.len() <= LONGEST_NAME, "the key's name is longer than 1,024 bytes");
                let key = self.keys.len() as u32;
                self.keys.insert(name.into(), (key, time));
                self.batch.names.push(String::from_utf8_lossy(name).into());
                key
            }
        };
        self.batch.edges.push(Edge { time, key, signal });
        Ok(())
    }
}
