//! The keys, and which of them are active. A call passes over the others 32 at a time.

use core::num::NonZeroU32;

use super::key::Key;

/// A [`Meter`](super::Meter)'s memory for one key.
#[derive(Clone, Debug)]
pub struct Slot {
    /// The first slot of each 32 speaks for them all, so a caller has only one array to provide.
    group: Group,
    key: Key,
}

impl Default for Slot {
    fn default() -> Self {
        Self::new()
    }
}

impl Slot {
    /// An unused slot. For many: `[const { Slot::new() }; 16]`, or `vec![Slot::new(); n]`.
    pub const fn new() -> Self {
        Self { group: Group { closed: 0, in_burst: 0 }, key: Key::new() }
    }
}

/// A bit for each of 32 keys.
#[derive(Clone, Copy, Debug)]
struct Group {
    closed: u32,
    in_burst: u32,
}

/// The keys that a call must visit.
#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    /// Those that are closed or in a burst.
    Active,
    /// Those that are in a burst, or that differ from these levels if there are any.
    Unsettled(&'a [u32]),
}

/// The slots, and how many of their keys are closed and in a burst.
#[derive(Debug)]
pub(super) struct Keys<S> {
    closed: u32,
    in_burst: u32,
    slots: S,
}

impl<S: AsRef<[Slot]> + AsMut<[Slot]>> Keys<S> {
    pub fn new(mut slots: S) -> Self {
        slots.as_mut().fill_with(Slot::new);
        Self { closed: 0, in_burst: 0, slots }
    }

    /// How many words a scan has.
    pub fn words(&self) -> usize {
        self.slots.as_ref().len().div_ceil(32)
    }

    /// Whether no key is in a burst.
    pub fn is_settled(&self) -> bool {
        self.in_burst == 0
    }

    /// Whether every key is up and settled.
    pub fn is_idle(&self) -> bool {
        self.closed == 0 && self.in_burst == 0
    }

    /// Whether these levels, a word for each 32 keys, are those that the lines have.
    pub fn has_lines(&self, levels: &[u32]) -> bool {
        let slots = self.slots.as_ref();
        let mut first = 0;
        for level in levels {
            let Some(slot) = slots.get(first) else { break };
            first += 32;
            let spare_bits = first.saturating_sub(slots.len());
            if (level ^ slot.group.closed) << spare_bits != 0 {
                return false;
            }
        }
        true
    }

    pub fn get(&self, key: u32) -> Option<&Key> {
        Some(&self.slots.as_ref().get(usize::try_from(key).ok()?)?.key)
    }

    /// A caller who changes the key's line must then [`note`](Self::note) that.
    pub fn get_mut(&mut self, key: u32) -> Option<&mut Key> {
        Some(&mut self.slots.as_mut().get_mut(usize::try_from(key).ok()?)?.key)
    }

    /// Brings a key's bits up to date with its line.
    pub fn note(&mut self, key: u32) {
        let Some(line) = self.get(key).map(|key| &key.line) else { return };
        let (is_closed, in_burst) = (line.is_closed(), line.in_burst());
        let Some(first) = self.slots.as_mut().get_mut(key as usize / 32 * 32) else { return };
        let set = |bits: &mut u32, count: &mut u32, is_in: bool| {
            let bit = 1 << (key % 32);
            if is_in != (*bits & bit != 0) {
                *bits ^= bit;
                *count = if is_in { *count + 1 } else { *count - 1 };
            }
        };
        set(&mut first.group.closed, &mut self.closed, is_closed);
        set(&mut first.group.in_burst, &mut self.in_burst, in_burst);
    }

    /// Changes every key, in a way that leaves its line's level and burst as they are.
    pub fn for_each(&mut self, change: impl Fn(&mut Key)) {
        self.slots.as_mut().iter_mut().for_each(|slot| change(&mut slot.key));
    }

    /// The first wanted key, from `from` on.
    pub fn next(&self, wanted: Wanted, from: u32) -> Option<(u32, &Key)> {
        let mut word = from as usize / 32;
        let mut mask = u32::MAX << (from % 32);
        loop {
            let Group { closed, in_burst } = self.slots.as_ref().get(32 * word)?.group;
            let also = match wanted {
                Wanted::Active => closed,
                Wanted::Unsettled(levels) => levels.get(word).map_or(0, |level| level ^ closed),
            };
            if let Some(bits) = NonZeroU32::new((in_burst | also) & mask) {
                let number = 32 * word as u32 + bits.trailing_zeros();
                return Some((number, self.get(number)?));
            }
            word += 1;
            mask = u32::MAX;
        }
    }

    pub fn iter(&self, wanted: Wanted) -> impl Iterator<Item = (u32, &Key)> {
        let mut from = 0;
        core::iter::from_fn(move || self.next(wanted, from).inspect(|(key, _)| from = key + 1))
    }
}
