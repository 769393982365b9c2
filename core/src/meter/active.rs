//! The keys, and which of them are active: a bit for each that is closed, and one for each that is
//! in a burst. A call passes over the others 32 at a time.

use core::num::NonZeroU32;

use super::key::Key;
use super::types::State;

/// A [`Meter`](super::Meter)'s memory for one key: 96 bytes.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Slot {
    /// With `n` words of keys, the first `n` slots hold the bits of one set, and the next `n` those
    /// of the other. So a caller has only one array to provide.
    bits: u32,
    key: Key,
}

impl Default for Slot {
    fn default() -> Self {
        Self::new()
    }
}

impl Slot {
    /// An unused slot. For many: `[const { Slot::new() }; 16]`, or `vec![Slot::new(); n]`.
    #[inline(always)]
    pub const fn new() -> Self {
        Self { bits: 0, key: Key::new() }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Set {
    Closed,
    InBurst,
}

/// The slots, and how many keys each set has.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Keys<S> {
    counts: [u32; 2],
    pub words: usize,
    slots: S,
}

impl<S: AsRef<[Slot]> + AsMut<[Slot]>> Keys<S> {
    #[inline(always)]
    pub fn new(mut slots: S) -> Self {
        slots.as_mut().fill_with(Slot::new);
        Self { counts: [0; 2], words: slots.as_ref().len().div_ceil(32), slots }
    }

    pub fn get(&self, key: u32) -> Option<&Key> {
        Some(&self.slots.as_ref().get(usize::try_from(key).ok()?)?.key)
    }

    /// Whether no key is in a burst.
    pub fn is_settled(&self) -> bool {
        self.counts[Set::InBurst as usize] == 0
    }

    /// Whether every key is up and settled.
    pub fn is_idle(&self) -> bool {
        self.counts[0] | self.counts[1] == 0
    }

    /// Whether these levels, a word for each 32 keys, are those that the lines have.
    #[inline(always)]
    pub fn has_lines(&self, levels: &[u32]) -> bool {
        let slots = self.slots.as_ref();
        let Some((last, full)) = levels.split_last() else { return true };
        let spare_bits = slots.len().wrapping_neg() % 32;
        let Some([full_slots @ .., last_slot]) = slots.get(..levels.len()) else { return true };
        (last ^ last_slot.bits) << spare_bits == 0
            && full.iter().zip(full_slots).all(|(&level, slot)| level == slot.bits)
    }

    /// A caller who changes the key's line must then [`note`](Self::note) that.
    #[inline(always)]
    pub fn get_mut(&mut self, key: u32) -> Option<&mut Key> {
        Some(&mut self.slots.as_mut().get_mut(usize::try_from(key).ok()?)?.key)
    }

    /// Notes that a key has entered or left a set.
    #[inline(never)]
    pub fn note(&mut self, set: Set, key: u32, has_entered: bool) {
        let count = &mut self.counts[set as usize];
        *count = if has_entered { *count + 1 } else { *count - 1 };
        if let Some(slot) =
            self.slots.as_mut().get_mut(set as usize * self.words + key as usize / 32)
        {
            slot.bits ^= 1 << (key % 32);
        }
    }

    /// Changes every key, in a way that leaves its line's level and burst as they are.
    #[inline(always)]
    pub fn for_each(&mut self, change: impl Fn(&mut Key)) {
        self.slots.as_mut().iter_mut().for_each(|slot| change(&mut slot.key));
    }

    /// The first key of a walk's rest that is in a burst, or whose line differs from its level.
    #[inline(always)]
    pub fn next(&self, walk: &mut Walk) -> Option<(u32, &Key)> {
        let number = self.next_number(walk);
        Some((number, self.get(number)?))
    }

    /// With no key left, this gives a number that has no slot. So does a spare bit.
    #[inline(never)]
    fn next_number(&self, walk: &mut Walk) -> u32 {
        loop {
            if let Some(left) = NonZeroU32::new(walk.left) {
                walk.left &= walk.left - 1;
                return 32 * (walk.words as u32 - 1) + left.trailing_zeros();
            }
            if walk.words == self.words {
                return u32::MAX;
            }
            self.load(walk);
        }
    }

    #[inline(never)]
    fn load(&self, walk: &mut Walk) {
        walk.level = walk.levels.get(walk.words).copied().unwrap_or(0);
        // A meter of one key has no slot for its burst's bit, so that key is always given.
        let bits = |at: usize| self.slots.as_ref().get(at).map_or(1, |slot| slot.bits);
        walk.left = walk.level ^ bits(walk.words) | bits(self.words + walk.words);
        walk.words += 1;
    }
}

/// A walk over the keys that a scan must visit, in order. With no levels, those are the active keys.
pub(super) struct Walk<'a> {
    levels: &'a [u32],
    /// How many words have been loaded. The other fields describe the last of them.
    words: usize,
    level: u32,
    left: u32,
}

impl<'a> Walk<'a> {
    pub fn new(levels: &'a [u32]) -> Self {
        Self { levels, words: 0, level: 0, left: 0 }
    }

    /// The state that the walk gives the key that came last, if its line has another.
    #[inline(always)]
    pub fn change(&self, number: u32, key: &Key) -> Option<State> {
        let closed = self.level >> (number % 32) & 1 == 1;
        (closed != key.line.is_closed() && !self.levels.is_empty()).then_some(closed.into())
    }
}
