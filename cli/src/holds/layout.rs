//! Which column is what, and in which unit. It takes what it is sure of, says what it assumed, and
//! otherwise names the option that would settle it.

use anyhow::{Context, Result, ensure};

use super::Options;
use super::head::{Head, MOST_KEYS};
use super::time::{Form, SECOND, Unit};
use super::words::{Signal, Title};
use crate::text::{listed, shown};

pub enum Times {
    Column(usize),
    /// There is a row for each sample, at this rate.
    Samples(u64),
}

pub enum Shape {
    /// A row has the state of one key. With no column for that, there is only one.
    Log { key: Option<usize>, state: usize },
    /// A row has a level in each of these columns, which have these names.
    Capture(Vec<(usize, String)>),
}

pub struct Layout {
    pub times: Times,
    pub form: Form,
    pub is_unit_assumed: bool,
    pub shape: Shape,
    /// What was taken or assumed, as sentences.
    pub notes: Vec<String>,
}

struct Columns<'a> {
    head: &'a Head,
    titles: Vec<Title>,
    /// Those that are not known to be anything yet.
    free: Vec<usize>,
}

impl Layout {
    pub fn find(head: &Head, options: &Options) -> Result<Self> {
        let titles = (0..head.width()).map(|column| Title::new(head.title(column))).collect();
        let mut columns = Columns { head, titles, free: (0..head.width()).collect() };
        let time = columns.take_named(options.time.as_deref(), "--time")?;
        let key = columns.take_named(options.key.as_deref(), "--key")?;
        let state = columns.take_named(options.state.as_deref(), "--state")?;
        if let Some(rate) = head.rate.filter(|_| !head.channels.is_empty()) {
            return Self::of_sigrok(head, rate, options);
        }

        let time = time.map_or_else(|| columns.take_time(), Ok)?;
        let (form, is_unit_assumed) = columns.form(time, options.unit)?;
        let mut notes = Vec::new();
        let shape = match columns.take_log(key, state)? {
            Some((key, state)) => {
                let [time, state_name] = [time, state].map(|column| shown(head.name(column)));
                let key_name = key.map_or("none".into(), |column| shown(head.name(column)));
                notes.push(format!("The time, the key and the state are read from {time}, {key_name} and {state_name}."));
                Shape::Log { key, state }
            }
            None => {
                notes.extend(columns.leave_out_remarks());
                capture(columns.free.iter().map(|&column| (column, head.name(column))), options)?
            }
        };
        if is_unit_assumed {
            notes.push(
                "The times are taken to be seconds. If they are not, say so with --unit.".into(),
            );
        }
        let is_whole = |cell: &[u8]| form.parse(cell, true).is_some_and(|time| time % SECOND == 0);
        if head.cells(time).all(is_whole) {
            notes.push(
                "The first times are whole seconds, so a hold may be off by a second.".into(),
            );
        }
        Ok(Self { times: Times::Column(time), form, is_unit_assumed, shape, notes })
    }

    /// sigrok's comments name the channels, which may have a time before them and a trigger after.
    fn of_sigrok(head: &Head, rate: u64, options: &Options) -> Result<Self> {
        let has_time = head.width() > head.channels.len() && !head.cells(0).all(is_level);
        let (times, unit) = if has_time {
            // It counts in the largest unit that is no longer than a sample.
            let per_second = |unit: Unit| 10u64.pow(9 - unit as u32);
            let unit = [Unit::S, Unit::Ms, Unit::Us, Unit::Ns]
                .into_iter()
                .find(|&it| per_second(it) >= rate);
            let unit = unit.filter(|&unit| per_second(unit) % rate == 0).context(
                "sigrok can round its times at this sample rate, so export with no time column",
            )?;
            (Times::Column(0), unit)
        } else {
            (Times::Samples(rate), Unit::S)
        };
        let shape = capture((usize::from(has_time)..).zip(head.channels.iter().cloned()), options)?;
        Ok(Self {
            times,
            form: Form::Number(unit),
            is_unit_assumed: false,
            shape,
            notes: Vec::new(),
        })
    }
}

fn is_level(cell: &[u8]) -> bool {
    Signal::of(cell).is_some_and(Signal::is_level)
}

fn capture(channels: impl Iterator<Item = (usize, String)>, options: &Options) -> Result<Shape> {
    let channels: Vec<_> = channels.filter(|(_, name)| options.wants(name)).collect();
    ensure!(channels.len() <= MOST_KEYS, "it has over 65,536 channels");
    Ok(Shape::Capture(channels))
}

impl Columns<'_> {
    fn matching(&self, test: impl Fn(usize, &Title) -> bool) -> Vec<usize> {
        self.free.iter().copied().filter(|&column| test(column, &self.titles[column])).collect()
    }

    fn names(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let names: Vec<_> = columns.into_iter().map(|column| self.head.name(column)).collect();
        listed(names.iter().map(String::as_str))
    }

    /// Takes the one column that can be the time, the key or the state, if there is any.
    fn take(&mut self, candidates: &[usize], what: &str) -> Result<Option<usize>> {
        let names = self.names(candidates.iter().copied());
        ensure!(candidates.len() < 2, "{names} could each be the {what}. Name one with --{what}");
        self.free.retain(|column| candidates != [*column]);
        Ok(candidates.first().copied())
    }

    /// Takes the column that an option names, by its title or by its number from 1.
    fn take_named(&mut self, name: Option<&str>, option: &str) -> Result<Option<usize>> {
        let Some(name) = name else { return Ok(None) };
        let mut found =
            self.matching(|at, _| self.head.title(at).to_lowercase() == name.to_lowercase());
        if found.is_empty() {
            found = self.matching(|at, _| name.parse() == Ok(at + 1));
        }
        let all = self.names(self.free.iter().copied());
        ensure!(
            !found.is_empty(),
            "{option} {} is none of the columns, which are {all}",
            shown(name)
        );
        self.take(&found, &option[2..])
    }

    fn take_time(&mut self) -> Result<usize> {
        let head = self.head;
        let mut found = self.matching(|column, title| {
            (head.titles.is_empty() || title.is_time())
                && head.is_mostly(column, |cell| Form::of(cell).is_some())
        });
        if found.is_empty() {
            found = self.matching(|_, title| title.is_time());
        }
        // With no titles, it is the column whose numbers only rise, and are no levels.
        if head.titles.is_empty() && found.len() > 1 {
            let time = |cell| Form::of(cell)?.parse(cell, true);
            let rises = |&column: &usize| {
                let times: Option<Vec<_>> = head.cells(column).map(time).collect();
                times.is_some_and(|times| times.is_sorted()) && !head.cells(column).all(is_level)
            };
            if found.iter().any(rises) {
                found.retain(rises);
            }
        }
        // Of a clock and a time with a unit, the second is as good and no coarser.
        let with_unit = self.matching(|column, title| {
            found.binary_search(&column).is_ok() && title.unit().is_some()
        });
        if with_unit.len() == 1 {
            found = with_unit;
        }
        self.take(&found, "time")?.with_context(|| {
            let all = self.names(0..head.width());
            format!("none of {all} is plainly a time. Name it with --time. From sigrok, export with its header")
        })
    }

    /// Also tells whether the unit is only assumed.
    fn form(&self, column: usize, given: Option<Unit>) -> Result<(Form, bool)> {
        let (mut cells, title) = (self.head.cells(column), &self.titles[column]);
        let form = cells.clone().find_map(Form::of).with_context(|| {
            let cell = shown(cells.clone().next().unwrap_or_default());
            format!("the time is \"{cell}\", and must be like 0.25, 09:30:00.25 or 2027-01-02 09:30:00.25")
        })?;
        if let Form::Date | Form::TimeOfDay = form {
            return Ok((form, false));
        } else if let Some(unit) = given.or(title.unit()) {
            return Ok((Form::Number(unit), false));
        }
        let is_bare = self.head.title(column).is_empty() || title.is_bare_time();
        let has_point = cells.any(|cell| cell.contains(&b'.') || cell.contains(&b','));
        let name = shown(self.head.name(column));
        ensure!(
            is_bare && has_point,
            "{name} has no unit that I know. Give one with --unit s, ms, us or ns"
        );
        Ok((Form::Number(Unit::S), true))
    }

    /// Leaves out the columns of a capture that have no levels, and says so. Beside one channel, or
    /// with a key's title, such a column more likely names the keys of a log.
    fn leave_out_remarks(&mut self) -> Option<String> {
        let others = self.matching(|column, title| {
            !self.holds(column, Signal::is_level) && title.key_rank().is_none()
        });
        if others.is_empty() || self.free.len() < others.len() + 2 {
            return None;
        }
        self.free.retain(|column| others.binary_search(column).is_err());
        Some(format!(
            "These columns are left out, since they have no levels: {}.",
            self.names(others)
        ))
    }

    /// Whether most cells of a column are signals that pass a test.
    fn holds(&self, column: usize, test: fn(Signal) -> bool) -> bool {
        self.head.is_mostly(column, |cell| Signal::of(cell).is_some_and(test))
    }

    /// Takes the column of states, by the first of four signs that any column has.
    fn take_state(&mut self, is_key_given: bool) -> Result<Option<usize>> {
        use Signal::{Down, High, Low, Motion, Repeat, Up};
        // A column of keys can look like one of states, as those of the arrows do.
        let mut found = self.matching(|column, title| {
            title.is_state() && self.holds(column, |it| matches!(it, Down | Up | Repeat | Motion))
        });
        if found.is_empty() {
            found = self.matching(|column, title| {
                title.key_rank().is_none() && self.holds(column, |it| matches!(it, Down | Up))
            });
        }
        // With nothing to name a key, a channel may just be called State.
        let may_be_key = |column, title: &Title| {
            !title.is_state() && title.key_rank().is_some() || !self.holds(column, Signal::is_level)
        };
        if found.is_empty() && (is_key_given || !self.matching(may_be_key).is_empty()) {
            found = self.matching(|column, title| {
                title.is_state() && self.holds(column, |it| matches!(it, High | Low | Repeat))
            });
        }
        // Beside a key, a state that cannot be read is a fault of its row.
        if found.is_empty() && !self.matching(|_, title| title.key_rank().is_some()).is_empty() {
            found = self.matching(|_, title| title.is_state() && title.key_rank().is_none());
        }
        self.take(&found, "state")
    }

    /// The key's column and the state's, if the file is a log.
    fn take_log(
        &mut self,
        key: Option<usize>,
        state: Option<usize>,
    ) -> Result<Option<(Option<usize>, usize)>> {
        let state = if state.is_some() { state } else { self.take_state(key.is_some())? };
        let Some(state) = state else {
            ensure!(key.is_none(), "no column is plainly a state. Name it with --state");
            return Ok(None);
        };
        if key.is_some() {
            return Ok(Some((key, state)));
        }
        // Where the titles do not decide, a column that never changes tells no keys apart.
        let rank = |column: usize| {
            let mut cells = self.head.cells(column);
            let (first, title) = (cells.next(), self.titles[column].key_rank());
            let is_varied = cells.any(|cell| Some(cell) != first);
            (first.is_some() || title.is_some()).then_some((title, is_varied))
        };
        let best = self.free.iter().map(|&column| rank(column)).max().flatten();
        let found = self.matching(|column, _| best.is_some() && rank(column) == best);
        Ok(Some((self.take(&found, "key")?, state)))
    }
}
