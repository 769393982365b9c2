//! Which keys are doing something: a bit for each that is closed, and one for each that is
//! unsettled. A call passes over the others 32 at a time.
//!
//! A meter has no room for the bits, so each slot lends a word. With `n` words of keys, the first
//! `n` slots hold the closed bits, and the next `n` the unsettled ones.

use core::cell::Cell;

use super::slot::Slot;

/// The slots, and how many bits of each kind they hold.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Keys<S> {
    closed: Cell<u32>,
    unsettled: Cell<u32>,
    slots: S,
}

impl<S: AsRef<[Slot]>> Keys<S> {
    pub fn new(slots: S) -> Self {
        Self { closed: Cell::new(0), unsettled: Cell::new(0), slots }
    }

    pub fn slots(&self) -> &[Slot] {
        self.slots.as_ref()
    }

    pub fn slot(&self, key: u32) -> Option<&Slot> {
        self.slots().get(usize::try_from(key).ok()?)
    }

    pub fn words(&self) -> usize {
        self.slots().len().div_ceil(32)
    }

    /// Whether no key is in a burst.
    pub fn is_settled(&self) -> bool {
        self.unsettled.get() == 0
    }

    /// Whether every key is up and settled.
    pub fn is_idle(&self) -> bool {
        self.is_settled() && self.closed.get() == 0
    }

    /// Whether these levels, a word for each 32 keys, are those that the lines have.
    #[inline(always)]
    pub fn has_lines(&self, levels: &[u32]) -> bool {
        let slots = self.slots();
        let Some((last, full)) = levels.split_last() else { return true };
        let spare_bits = slots.len().wrapping_neg() % 32;
        if self.closed.get() == 0 {
            // No line is closed, as in most scans, so the slots need not be read.
            return full.iter().fold(last << spare_bits, |closed, level| closed | level) == 0;
        }
        let Some([full_slots @ .., last_slot]) = slots.get(..levels.len()) else { return true };
        (last ^ last_slot.lent().get()) << spare_bits == 0
            && full.iter().zip(full_slots).all(|(&level, slot)| level == slot.lent().get())
    }

    /// Notes that a key's line has changed.
    #[inline(always)]
    pub fn note_line(&self, key: u32, closed: bool) {
        self.flip(&self.closed, 0, key, closed);
    }

    /// Notes that a key's burst has begun, or ended.
    #[inline(always)]
    pub fn note_burst(&self, key: u32, pending: bool) {
        self.flip(&self.unsettled, self.words(), key, pending);
    }

    #[inline(always)]
    fn flip(&self, count: &Cell<u32>, first_slot: usize, key: u32, set: bool) {
        // Slots that another meter has used can make the count wrong, and that must not panic.
        count.update(|count| count.wrapping_add_signed(if set { 1 } else { -1 }));
        if let Some(slot) = self.slots().get(first_slot + key as usize / 32) {
            slot.lent().update(|bits| bits ^ 1 << (key % 32));
        }
    }

    /// The keys that are closed or unsettled, in order.
    #[inline(always)]
    pub fn active(&self) -> impl Iterator<Item = (u32, &Slot)> {
        self.to_scan(&[])
    }

    /// The keys that are unsettled or whose line differs from its level, in order.
    #[inline(always)]
    pub fn to_scan<'a>(&'a self, levels: &'a [u32]) -> impl Iterator<Item = (u32, &'a Slot)> {
        let mut from = 0;
        core::iter::from_fn(move || {
            let (key, slot) = self.next_key(levels, from)?;
            from = key as usize + 1;
            Some((key, slot))
        })
    }

    #[inline(never)] // One copy saves flash.
    fn next_key(&self, levels: &[u32], from: usize) -> Option<(u32, &Slot)> {
        let (slots, words) = (self.slots(), self.words());
        slots.get(from)?;
        // A meter of one key has no slot for its unsettled bit, so that key is always given.
        let Some(unsettled) = slots.get(words..2 * words) else { return Some((0, slots.first()?)) };
        let (mut word, mut wanted) = (from / 32, u32::MAX << (from % 32));
        loop {
            let (unsettled, closed) = (unsettled.get(word)?, slots.get(word)?);
            let level = levels.get(word).copied().unwrap_or(0);
            let bits = ((level ^ closed.lent().get()) | unsettled.lent().get()) & wanted;
            if bits != 0 {
                // A spare bit has no slot and comes after every key, so it ends the search.
                let key = 32 * word + bits.trailing_zeros() as usize;
                return Some((key as u32, slots.get(key)?));
            }
            (word, wanted) = (word + 1, u32::MAX);
        }
    }
}
