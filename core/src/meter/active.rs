//! The keys, and which of them are active: a bit for each that is closed, and one for each that is
//! in a burst. A call passes over the others 32 at a time.

use core::num::NonZeroU32;

use super::key::Key;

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
        if self.counts[Set::Closed as usize] == 0 {
            return full.iter().fold(last << spare_bits, |closed, level| closed | level) == 0;
        }
        let Some([full_slots @ .., last_slot]) = slots.get(..levels.len()) else { return true };
        (last ^ last_slot.bits) << spare_bits == 0
            && full.iter().zip(full_slots).all(|(&level, slot)| level == slot.bits)
    }

    /// Puts each key that is about to change among the bursts, where its change will then count it.
    pub fn mark_changes(&mut self, levels: &[u32]) {
        let sets = self.slots.as_mut().split_at_mut_checked(levels.len());
        let Some((closed, in_burst)) = sets else { return };
        for ((level, closed), in_burst) in levels.iter().zip(closed).zip(in_burst) {
            in_burst.bits |= level ^ closed.bits;
        }
    }

    /// A caller who changes the key's line must then [`note`](Self::note) that.
    #[inline(always)]
    pub fn get_mut(&mut self, key: u32) -> Option<&mut Key> {
        Some(&mut self.slots.as_mut().get_mut(usize::try_from(key).ok()?)?.key)
    }

    /// Notes that a key has entered or left a set.
    #[inline(always)]
    pub fn note(&mut self, set: Set, key: u32, has_entered: bool) {
        let count = &mut self.counts[set as usize];
        *count = if has_entered { *count + 1 } else { *count - 1 };
        let (at, bit) = (set as usize * self.words + key as usize / 32, 1 << (key % 32));
        if let Some(slot) = self.slots.as_mut().get_mut(at) {
            slot.bits = if has_entered { slot.bits | bit } else { slot.bits & !bit };
        }
    }

    /// Changes every key, in a way that leaves its line's level and burst as they are.
    pub fn for_each(&mut self, change: impl Fn(&mut Key)) {
        self.slots.as_mut().iter_mut().for_each(|slot| change(&mut slot.key));
    }

    /// The first key of a set, from `from` on.
    pub fn next(&self, set: Set, from: u32) -> Option<(u32, &Key)> {
        let number = self.search(set as usize * self.words, from);
        Some((number, self.get(number)?))
    }

    pub fn iter(&self, set: Set) -> impl Iterator<Item = (u32, &Key)> {
        let mut from = 0;
        core::iter::from_fn(move || self.next(set, from).inspect(|(number, _)| from = number + 1))
    }

    /// With no key left, this gives a number that has no slot.
    #[inline(never)]
    fn search(&self, first_slot: usize, from: u32) -> u32 {
        let (mut word, mut wanted) = (from as usize / 32, u32::MAX << (from % 32));
        let set = self.slots.as_ref().get(first_slot + word..first_slot + self.words);
        // A meter of one key has no slot for its burst's bit, so that key is always given.
        let Some(set) = set else { return from };
        for slot in set {
            if let Some(bits) = NonZeroU32::new(slot.bits & wanted) {
                return 32 * word as u32 + bits.trailing_zeros();
            }
            (word, wanted) = (word + 1, u32::MAX);
        }
        u32::MAX
    }
}
