//! The plain teller, which gives a press, a long press and a release.

use super::{Contact, Flags, KeypadEventKind, Timeline};

/// Takes the oldest news of a contact that has some, and returns its kind and its duration.
#[inline(always)] // A program seldom has both of its callers.
pub fn tell(contact: &mut Contact, timeline: &Timeline) -> (KeypadEventKind, u32) {
    let rules = &timeline.rules;
    if contact.has_rung() {
        contact.silence();
        // If every edge is scanned, the key is known to have been down at that very moment.
        let duration = if rules.every_edge { rules.long_press } else { contact.duration() };
        return (KeypadEventKind::LongPress, duration);
    }
    contact.take_edge();
    if !contact.is_told() {
        return (KeypadEventKind::Release, contact.latest_hold());
    }
    if rules.long_press > 0 && !rules.is_left_over(contact.flags()) {
        contact.set_alarm(rules.long_press);
    }
    (KeypadEventKind::Press, 0)
}

/// The flags of that event. If a hold went by untold, its duration may be another hold's.
pub fn flags(contact: &Contact) -> Flags {
    let flags = contact.flags();
    if flags.has(Flags::MISSED) { flags | Flags::PARTIAL } else { flags }
}
