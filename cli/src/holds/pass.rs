//! One pass over the file: one thread reads its edges, and this one shows them to their keys.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::mpsc::sync_channel;

use anyhow::Result;
use dwell_core::State;

use super::Options;
use super::edges::{Batch, Edge, Extent, Reader};
use super::head::Head;
use super::key::{Down, Key, Measured};
use super::layout::{Layout, Shape};
use super::rest::Signs;
use super::rows::Lines;
use super::time::SECOND;
use super::words::Signal;

/// No keyboard waits this long to repeat a key.
const LONGEST_REPEAT: i64 = 2 * SECOND;

/// It gets each hold with its key's name, in the order of their ends.
pub type Lister<'a> = &'a mut dyn FnMut(&str, Measured) -> Result<()>;

pub struct Recording {
    pub layout: Layout,
    pub extent: Extent,
    pub keys: Vec<Key>,
    /// How often a key went down again, too late to be a repeat.
    pub lost_releases: u64,
}

impl Recording {
    /// Reads the whole text. `closed_low` is what an earlier pass found, for each key by its number.
    /// Without that, each line is taken to rest as it starts.
    pub fn read(
        text: impl Read + Send,
        options: &Options,
        closed_low: &[bool],
        lister: Option<Lister>,
    ) -> Result<Self> {
        let mut lines = Lines::new(text);
        let head = Head::read(&mut lines)?;
        let layout = Layout::find(&head, options)?;
        let is_log = matches!(layout.shape, Shape::Log { .. });
        let mut pass = Pass {
            options,
            closed_low,
            is_log,
            keys: Vec::new(),
            first_level: None,
            presses: 0,
            strays: 0,
            lost_releases: 0,
            lister,
            unsettled: VecDeque::new(),
            is_unsettled: Vec::new(),
        };
        let reader = Reader::new(&head, &layout);
        let extent = std::thread::scope(|scope| {
            let (sender, batches) = sync_channel(4);
            let reading = scope.spawn(move || reader.send_all(lines, &sender));
            batches.into_iter().try_for_each(|batch| pass.take(batch))?;
            reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })?;
        pass.finish(extent.end)?;
        Ok(Self { layout, extent, keys: pass.keys, lost_releases: pass.lost_releases })
    }

    /// What shows each key's resting level. The keys of a log are all wired alike.
    pub fn signs(&self) -> Vec<Signs> {
        let each = self.keys.iter().map(|key| key.levels.signs(self.extent.start, self.extent.end));
        match self.layout.shape {
            Shape::Log { .. } => vec![each.sum(); self.keys.len()],
            Shape::Capture(_) => each.collect(),
        }
    }
}

#[repr(align(128))] // It changes at each edge, so it must share no cache line with what the reader uses.
struct Pass<'a, 'l> {
    options: &'a Options,
    closed_low: &'a [bool],
    is_log: bool,
    keys: Vec<Key>,
    /// Whether the first level of a log was high.
    first_level: Option<bool>,
    /// The presses of all keys so far, and their releases that had no press.
    presses: u64,
    strays: u64,
    lost_releases: u64,
    lister: Option<Lister<'l>>,
    /// For the lister: the keys that are in a burst, each once, and when that may be over.
    unsettled: VecDeque<(i64, usize)>,
    is_unsettled: Vec<bool>,
}

impl Pass<'_, '_> {
    fn take(&mut self, batch: Batch) -> Result<()> {
        for name in batch.names {
            let known =
                self.options.is_closed_low(&name).or(self.closed_low.get(self.keys.len()).copied());
            self.keys.push(Key::new(name, self.options.debounce, known)?);
            self.is_unsettled.push(false);
        }
        for edge in batch.edges {
            if self.lister.is_some() {
                self.list_until(edge.time)?;
                self.await_end_of_burst(edge.key as usize, edge.time);
            }
            self.take_edge(edge)?;
            self.list(edge.key as usize)?;
        }
        Ok(())
    }

    #[inline]
    fn take_edge(&mut self, Edge { time, key: number, signal }: Edge) -> Result<()> {
        let key = &mut self.keys[number as usize];
        let state = match signal {
            Signal::Down => State::Down,
            Signal::Up => State::Up,
            Signal::Repeat => State::StillDown,
            Signal::Motion => return Ok(()),
            Signal::Unknown => {
                key.levels.see(None, time, self.is_log);
                key.is_seen = false;
                return key.lose_sight(time);
            }
            Signal::High | Signal::Low => {
                let is_high = signal == Signal::High;
                key.levels.see(Some(is_high), time, self.is_log);
                let guess =
                    if self.is_log { !*self.first_level.get_or_insert(is_high) } else { is_high };
                (is_high != *key.is_closed_low.get_or_insert(guess)).into()
            }
        };
        if self.is_log {
            return self.take_row(number as usize, state, time);
        }
        key.has_changed |= key.is_seen;
        let is_found_down = !std::mem::replace(&mut key.is_seen, true) && state == State::Down;
        key.edge(if is_found_down { State::StillDown } else { state }, time)
    }

    /// A log can lose a row, or give a release under another name than its press.
    #[inline]
    fn take_row(&mut self, number: usize, state: State, time: i64) -> Result<()> {
        let key = &mut self.keys[number];
        key.has_changed = true;
        match (key.down.take(), state) {
            (None, State::Up) => {
                key.strays = key.strays.saturating_add(1);
                self.strays += 1;
                return Ok(());
            }
            (Some(down), State::Up) => {
                if down.strays != self.strays {
                    key.lose_sight(time)?;
                }
                return key.edge(state, time);
            }
            (Some(down), _) => {
                let is_repeat =
                    down.presses == self.presses && time - down.latest_row <= LONGEST_REPEAT;
                if is_repeat || state == State::StillDown {
                    key.down = Some(Down { latest_row: time, ..down });
                    return Ok(());
                }
                self.lost_releases += 1;
                key.lose_sight(time)?;
                key.edge(State::Up, time)?;
                key.flush()?;
            }
            (None, _) => {}
        }
        self.presses += 1;
        key.down = Some(Down { latest_row: time, presses: self.presses, strays: self.strays });
        key.edge(state, time)
    }

    fn finish(&mut self, end: i64) -> Result<()> {
        let waiting = std::mem::take(&mut self.unsettled).into_iter().map(|(_, number)| number);
        for number in waiting.chain(0..self.keys.len()) {
            self.keys[number].settle(end)?;
            self.keys[number].flush()?;
            self.list(number)?;
        }
        Ok(())
    }

    /// A meter would otherwise give a hold only at its key's next edge, however much later that is.
    fn list_until(&mut self, time: i64) -> Result<()> {
        while let Some(&(due, number)) = self.unsettled.front().filter(|(due, _)| *due < time) {
            self.unsettled.pop_front();
            self.is_unsettled[number] = false;
            if !self.keys[number].settle(due)? {
                self.await_end_of_burst(number, due);
            }
            self.list(number)?;
        }
        Ok(())
    }

    fn await_end_of_burst(&mut self, number: usize, time: i64) {
        if !std::mem::replace(&mut self.is_unsettled[number], true) {
            self.unsettled.push_back((time + i64::from(self.options.debounce) + 1, number));
        }
    }

    #[inline]
    fn list(&mut self, number: usize) -> Result<()> {
        let Some(lister) = &mut self.lister else { return Ok(()) };
        let key = &mut self.keys[number];
        match key.tally.unlisted.take() {
            Some(hold) if self.options.wants(&key.name) => lister(&key.name, hold),
            _ => Ok(()),
        }
    }
}
