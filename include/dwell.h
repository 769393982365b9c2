// Dwell: which key was held longest, and for how long?
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Read this introduction and the statuses, and then only the section for the part that you use:
// - The keypad debounces the buttons of a product, and gives their presses and hold times.
// - A button does the same for one key, in less memory.
// - Gestures turn a keypad's events into the actions that you list: taps, holds, repeats and chords.
// - The solvers find the longest event of a recorded log.
// - The tracker finds the longest of intervals that follow one another live, such as loop stages.
// - The meter keeps statistics on each switch of a test rig, or each key of an input device.
//
// These words have one meaning throughout:
// - A key is a small number of your choice. It usually stands for a button.
// - A reading is the raw value of your counter, such as `millis()`. You pass it as `now`.
// - A tick is the unit of that counter. Every time and duration is in ticks.
// - A step is the difference between one reading and the next.
// - A line is the raw level of a switch, open or closed. An edge is a change of that level.
// - A burst is a run of edges that come close together, as they do when a contact bounces. It ends
//   once the line has kept one level for the debounce time. The key is then settled, up or down.
//   On a keypad, a brief return to the other level only sets that wait back.
// - A hold is the time that a key is down. It runs from the first edge of the burst that pressed
//   the key to the first edge of the burst that released it.
// - A key is active while it is down or in a burst.
// - A stall is a step that is far longer than your loop's usual one, as during a redraw.
//
// These rules apply to every call:
// - It uses no heap, lock or floating point. You own all the memory.
// - Calls on different objects never interfere. Only one thread or interrupt may use an object at
//   a time.
// - A call that fails changes nothing and writes no output, unless its comment says otherwise.
// - Inputs are never written, and an output must not overlap any other argument. An array may be
//   NULL if its length is 0. A misaligned pointer is always refused. On a 32-bit CPU, each opaque
//   object, key and slot needs only a multiple of 4, so it can come from any heap.
// - Start each config as all zero, and set what you need. Fields named `reserved` must be zero on
//   input, and are zero on output.
// - The bytes of an opaque object can differ between releases, so do not store them.
//
// This file is generated from ffi/dwell.h.in and ffi/src. CONTRIBUTING.md says how.

#ifndef DWELL_H
#define DWELL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// Version and statuses
// =================================================================================================
// Comments name an error without its DWELL_ERROR_ prefix. If several apply, you get the first of
// POINTER, UNINITIALIZED, BUSY, CONFIG, LENGTH, KEY, RANGE, ORDER and EMPTY.

// The version of this header, as major << 16 | minor << 8 | patch.
#define DWELL_VERSION 0x000400

// Returns the `DWELL_VERSION` that the library was built with.
uint32_t dwell_version(void);

// `DWELL_OK`, or a negative `DWELL_ERROR_*`. Later releases may add errors.
typedef int32_t dwell_status;

// The call succeeded.
#define DWELL_OK 0

// There is nothing to report.
#define DWELL_ERROR_EMPTY -1

// A pointer is NULL or misaligned.
#define DWELL_ERROR_POINTER -2

// A count of keys, rows or words is wrong, or a length overflows the address space.
#define DWELL_ERROR_LENGTH -3

// Time went backwards.
#define DWELL_ERROR_ORDER -4

// A reading is outside the clock's range, or an edge has an unknown state.
#define DWELL_ERROR_RANGE -5

// The keypad or meter has no such key.
#define DWELL_ERROR_KEY -6

// A setting is invalid, or a reserved field is not zero.
#define DWELL_ERROR_CONFIG -7

// The object is all zero, so no init has succeeded on it. Dwell cannot detect other garbage.
#define DWELL_ERROR_UNINITIALIZED -8

// A call that changes a meter was made from inside its `on_hold` or `on_burst`.
#define DWELL_ERROR_BUSY -9

// Returns a few words of English for any status. The text is static, and never NULL.
const char *dwell_status_text(dwell_status status);

// =================================================================================================
// The keypad
// =================================================================================================
// Call init once. Then, in your loop, call scan, and call next until it returns EMPTY.
//
// With a `debounce` of 10 ms and a `long_press` of 500 ms, a hold of 700 ms gives three events:
//
//   ms      0    100  200  300  400  500  600  700  800
//   line    _____###################################_____
//                ^ PRESS                  ^ LONG_PRESS
//                                                   ^ RELEASE, duration 700
//
// With those settings, in a quick loop, a gap of over 62 ms between two scans is a stall. Each hold
// that a stall touches is flagged PARTIAL. A key that is down on both sides of one may have been held,
// or tapped twice. So the stall's time is left out at first, and is added back once the key has stayed
// down for another half of `long_press`. A short stall, of up to a quarter of `long_press`, counts at
// once. A very long one, of over four times `long_press`, never does. docs/design.md has every case.

// The key is up again. `duration` is the whole hold.
#define DWELL_KEYPAD_RELEASE 0

// The key is down. `duration` is 0.
#define DWELL_KEYPAD_PRESS 1

// The hold has reached `long_press`. `duration` is the time held so far.
#define DWELL_KEYPAD_LONG_PRESS 2

// Part of the hold was not seen well, so `duration` is uncertain, and most likely short. The hold
// met a stall, began at start-up, had a burst of over 16 times `debounce`, or reached `UINT32_MAX`.
#define DWELL_KEYPAD_PARTIAL 1

// Events were taken too late, so this one may be late, or whole holds may be lost near it.
// A RELEASE that is PARTIAL as well may have lost its duration, and is no tap.
#define DWELL_KEYPAD_MISSED 2

// The key was already down at the first scan, or less than `debounce` after it. Each event of that
// hold has this flag. Do not take it for a tap, unless you set `long_press_at_start_up`.
#define DWELL_KEYPAD_AT_START_UP 4

// A keypad. You may move it with `memcpy`, but must then stop using the original.
typedef struct dwell_keypad {
#if defined(__AVR__)
  uint8_t opaque[194];
#else
  uint32_t opaque[60];
#endif
} dwell_keypad;

// How a keypad or a button is set up. Most programs set only `debounce`. Times are in ticks.
typedef struct dwell_keypad_config {
  // How many keys a row has, from 1 to 32. 0 means 32.
  uint32_t columns;
  // How long a line must keep its level before the key counts as down or up: at most 65,535.
  // 10 ms suits most switches. With 0, each change counts at once. 1 counts as 2.
  uint32_t debounce;
  // Leave this 0, and the keypad works out what a stall is. If you set it, a step between two scans
  // is a stall only if it is longer than this, and its time is then never added back.
  uint32_t max_gap;
  // A hold that lasts this long gives a LONG_PRESS, even if it is over before you ask. 0 turns
  // long presses off.
  uint32_t long_press;
  // 0 if you poll, in a loop or from a timer. 1 if you scan at every change of a line: then
  // scan once at start-up, from a pin-change interrupt, and from the main loop with that
  // interrupt masked.
  uint32_t every_edge;
  // 1 if a key that is down at start-up counts as any other, as it should on a device that boots because
  // a key is pressed. With 0, a finger that stays through a reboot gives no long press, and no tap.
  uint32_t long_press_at_start_up;
  uint32_t reserved[2];
} dwell_keypad_config;

// A keypad's memory for one key. Declare an array of them, and give it to init.
typedef struct dwell_keypad_key {
#if defined(__AVR__)
  uint8_t opaque[33];
#else
  uint32_t opaque[9];
#endif
} dwell_keypad_key;

// Something that a key did.
typedef struct dwell_keypad_event {
  uint32_t key;
  // `DWELL_KEYPAD_PRESS`, `_LONG_PRESS` or `_RELEASE`. Later releases may add kinds.
  uint32_t kind;
  // In ticks, from the first edge of the press.
  uint32_t duration;
  // Any of `DWELL_KEYPAD_PARTIAL`, `_MISSED` and `_AT_START_UP`. Later releases may add flags.
  uint32_t flags;
  uint32_t reserved[2];
} dwell_keypad_event;

// Starts a keypad for the keys 0 to `key_count - 1`. The config is copied. `keys` has `key_count`
// items, which need no initial value, and must stay in place while the keypad is used.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, CONFIG (a field is out of range, or `max_gap` is not 0 and is below
// `debounce`), LENGTH (no keys, more than 32 rows of them, or over 240 keys on an AVR).
dwell_status dwell_keypad_init(dwell_keypad *keypad,
                               const dwell_keypad_config *config,
                               dwell_keypad_key *keys,
                               size_t key_count);

// Tells the keypad the level of every line. Key `k` is closed if bit `k % columns` of
// `rows[k / columns]` is set, so you pass a matrix as you read it. Spare bits are ignored.
// Unless `debounce` is 0, a burst ends only at a scan that finds the line unchanged, so one noisy
// sample is never a press.
//
// `now` is a reading of any counter that runs up and wraps at 2^32, such as `millis()`. No reading
// is refused. One that is up to `debounce` behind the previous reading counts as that one.
//
// Cost: proportional to the number of rows, plus the keys from the first to the last that is in use. For
// each event that it finds, it looks at those keys once more.
// Errors: POINTER, UNINITIALIZED, LENGTH (`row_count` is not the number of rows that the keys
// fill).
dwell_status dwell_keypad_scan(dwell_keypad *keypad,
                               const uint32_t *rows,
                               size_t row_count,
                               uint32_t now);

// Takes the next event. Call it until it returns EMPTY. A key gives a PRESS, at most one
// LONG_PRESS and a RELEASE, always in that order.
//
// Events come in the order in which they happened, unless their edges are within `debounce` of each
// other. The lowest key is first among those of one moment.
//
// At least `key_count + 8` events can wait. If the queue is full, its last event is flagged MISSED.
// Once there is room, a scan gives the events that bring each key up to date, with the same flag. Whole
// holds can be lost, but each key's presses and releases still alternate, and no key is left down.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no event is waiting).
dwell_status dwell_keypad_next(dwell_keypad *keypad,
                               dwell_keypad_event *out);

// Gives the keys that are down after debouncing, as of the previous scan, for a GUI's read callback
// or a USB report. `rows` is laid out as for `dwell_keypad_scan`, and its spare bits are 0.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, UNINITIALIZED, LENGTH (`row_count` is not the number of rows that the keys
// fill).
dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count);

// Gives how long `key` has been held, as of the previous scan. A release that is still settling
// does not count.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, KEY, EMPTY (the key is up).
dwell_status dwell_keypad_held_for(const dwell_keypad *keypad,
                                   uint32_t key,
                                   uint32_t *ticks);

// Gives the RELEASE of the longest hold since init or clear, which may be PARTIAL. Among equals
// the largest key wins, then the first.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no hold has ended).
dwell_status dwell_keypad_longest(const dwell_keypad *keypad,
                                  dwell_keypad_event *out);

// Forgets the longest hold. Holds in progress and waiting events are kept.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED.
dwell_status dwell_keypad_clear(dwell_keypad *keypad);

// Gives the ticks that you may sleep, counted from the previous scan, if no line changes. A caller
// who scans then, and at each edge, gets every event on time. Set `every_edge`, or the sleep is a stall.
// It is 0 while an event waits, and before the first scan.
//
// Cost: constant while all keys are up and settled, and otherwise proportional to their number.
// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until a line changes).
dwell_status dwell_keypad_next_due(const dwell_keypad *keypad,
                                   uint32_t *ticks);

// =================================================================================================
// One button
// =================================================================================================
// A button is a keypad of one key, with no queue, in less flash and RAM. Call init once. Then, in your
// loop, call scan, and call next until it returns EMPTY.

// A button. It points to nothing, so you may copy it.
typedef struct dwell_button {
#if defined(__AVR__)
  uint8_t opaque[66];
#else
  uint32_t opaque[17];
#endif
} dwell_button;

// Starts a button. The config is a keypad's, and is copied.
//
// Cost: constant.
// Errors: POINTER, CONFIG (as for `dwell_keypad_init`).
dwell_status dwell_button_init(dwell_button *button, const dwell_keypad_config *config);

// Tells the button the level of its line, which is closed unless `closed` is 0. `now` is as for
// `dwell_keypad_scan`.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED.
dwell_status dwell_button_scan(dwell_button *button, uint32_t closed, uint32_t now);

// Takes the next event, whose `key` is 0. Call it after each scan, until it returns EMPTY. A button
// has no queue, so it keeps only one hold that you have not taken. If it is pressed again
// meanwhile, its events are flagged MISSED and PARTIAL.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no event is waiting).
dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out);

// Gives how long the button has been held, as `dwell_keypad_held_for` does.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (the button is up).
dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks);

// Gives the ticks that you may sleep, as `dwell_keypad_next_due` does.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until the line changes).
dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks);

// =================================================================================================
// Gestures
// =================================================================================================
// Call init on a keypad, and set_actions with a table of what your keys do. Then use scan and next in
// place of the keypad's. Each gesture names its row, and comes as soon as no other row could be meant.
// At least 12 can wait, so if an interrupt scans, a busy loop still gets each of them, in order.
// docs/gestures.md has a diagram for each kind.
//
// Taps and repeats
// - Each key counts its own. So two keys that are tapped twice, within `chord` of each other, give two
//   double taps.
// - Pressing another key ends the wait for a further tap, so that typing keeps its order. The
//   exception is a key that is pressed together with it, within `chord`.
//
// Chords
// - Two keys that have a row together act as one more key, and give nothing of their own. Only a key
//   that has given its PRESS already still gives its RELEASE.
// - A chord is timed from its second press. It ends at the first release, or when a new chord forms.
//   The key that stays down can form it again, as a shift key does.
// - Two keys that overlap may also be a roll, in which each acts alone. With a `chord` of 50 ms:
//
//     A  __########____       __########____       __##########__
//     B  ___########___       ______#######_       ______###_____
//        A chord: B comes     A roll: B comes      A chord: B comes
//        within 50 ms.        later, and A         later, but leaves
//                             leaves first.        first.
//
//   Until it is known which of the last two it is, neither key acts.
// - Keys that overlap for long are a chord, whichever leaves first. That takes `long_press`, or the
//   chord's shortest hold. If the chord has a row for one tap, and the first key gave no PRESS, it
//   takes only twice the time for which the first key was alone.
//
// Special cases
// - A key that was down at start-up matches only PRESS rows, BOOT_HOLD rows, and RELEASE rows with no
//   `held`. With `long_press_at_start_up`, it is an ordinary hold.
// - A key that goes down or up while the queue is full gives only a PRESS, and the RELEASE of a PRESS.
// - With no table, every key gives counted taps, and a long press with its repeats. Two keys that are
//   pressed within `chord` give one such tap or long press together, and a third key does not part them.

// The `key` of a chord's row. The order does not matter. A chord has two keys, so if either is a chord
// itself, this gives a key that is refused.
#define DWELL_BOTH(a, b) \
    ((uint32_t)(a) | ((uint32_t)(b) + 1) << 16 | (((uint32_t)(a) | ((uint32_t)(b) + 1)) >> 16 ? 0xFFFFu : 0))

// The `with_key` of a gesture that is no chord.
#define DWELL_NO_KEY UINT32_MAX

// The `action` of a gesture when there is no table.
#define DWELL_NO_ACTION UINT32_MAX

// One or more taps in a row. It comes at the release, unless the key has a row for more taps. Then it
// comes once `multi_tap` has passed, or another key is pressed. If no row has that many taps, the row
// for one tap gets them, and `count` says how many.
//
// If the key has a LONG_PRESS row, or a RELEASE row with a `held`, a tap must be shorter than each such
// row, and than `long_press`. Otherwise a hold of any length is a tap.
#define DWELL_GESTURE_TAP 0

// The key was held for the row's `held`. With rows at 2 s and 10 s, letting go at 3 s gives the first.
// Holding on gives the second at 10 s, and never the first. A row with `taps` is a hold that follows
// that many taps, which then give no TAP.
#define DWELL_GESTURE_LONG_PRESS 1

// A row with a `repeat` gives these while its hold goes on. Do not use it as the kind of a row.
#define DWELL_GESTURE_REPEAT 2

// The key is down. If it is also in a chord, this waits for a partner: for `chord` and a debounce time,
// or until its release or another key's press. If the partner comes after that, you get the chord as
// well. That partner's own PRESS comes only if the two turn out to be a roll.
#define DWELL_GESTURE_PRESS 3

// The key is up again, and no chord took its press. A PRESS that was given always gets its RELEASE, if
// the table that is then in use has that row.
#define DWELL_GESTURE_RELEASE 4

// A long press that only a key which was down at start-up gives, as for a factory reset. If two such
// keys share a row of this kind, their own rows come only if either is released before that row comes.
#define DWELL_GESTURE_BOOT_HOLD 5

// The gestures of one keypad. You may move it with `memcpy`, but must then stop using the original.
typedef struct dwell_gestures {
  void *opaque_pointers[4];
#if defined(__AVR__)
  uint8_t opaque[46];
#else
  uint32_t opaque[14];
#endif
} dwell_gestures;

// The times that all keys share, in ticks.
typedef struct dwell_gestures_config {
  // The longest pause between the taps of one gesture. With 0, each tap stands alone.
  uint32_t multi_tap;
  // With no table, the time between repeats after a long press, or 0 for none.
  uint32_t repeat;
  // The longest time between two presses that are surely a chord. With 0, there are no chords but
  // those of a table.
  uint32_t chord;
  uint32_t reserved[3];
} dwell_gestures_config;

// A row of a table: something that one key or chord does. Leave the fields that you do not need 0.
typedef struct dwell_action {
  // A key, or `DWELL_BOTH(a, b)` for a chord.
  uint32_t key;
  // `DWELL_GESTURE_TAP`, `_LONG_PRESS`, `_PRESS`, `_RELEASE` or `_BOOT_HOLD`.
  uint16_t kind;
  // For a TAP, how many, where 0 means 1. For a LONG_PRESS, how many come just before the hold.
  // It is at most 255.
  uint16_t taps;
  // How long a LONG_PRESS or a BOOT_HOLD is, or when a PRESS first repeats, where 0 means the
  // keypad's `long_press`. For a RELEASE, the shortest hold that counts.
  uint32_t held;
  // The time between the repeats of a PRESS, a LONG_PRESS or a BOOT_HOLD, or 0 for none.
  uint32_t repeat;
  // If this is not 0, each repeat comes an eighth sooner than the last, down to this.
  uint32_t fastest;
} dwell_action;

// Something that a finger did, or two.
typedef struct dwell_gesture {
  // The key, or the lower key of a chord.
  uint32_t key;
  // The higher key of a chord, or `DWELL_NO_KEY`.
  uint32_t with_key;
  // `DWELL_GESTURE_TAP`, `_LONG_PRESS`, `_REPEAT`, `_PRESS`, `_RELEASE` or `_BOOT_HOLD`. Later
  // releases may add kinds.
  uint32_t kind;
  // The taps in a row, or the repeats that this one stands for, or else 1. Taps stop at 255, and
  // repeats at 65,535.
  uint32_t count;
  // The length of its latest hold, so far. It is 0 for a PRESS. It is also 0 for a TAP that had to wait
  // until the next hold had ended, to see whether that was a second tap.
  uint32_t duration;
  // `DWELL_KEYPAD_PARTIAL` if a stall touched it, and `_AT_START_UP` as for the keypad. `_MISSED`
  // says that gestures near this one are late or were dropped, since the queue was full or a new
  // table has no row for them.
  uint32_t flags;
  // The index of its row, or `DWELL_NO_ACTION`. A REPEAT has that of the row that repeats.
  uint32_t action;
} dwell_gesture;

// Starts looking for gestures on a keypad that has been through init, and must stay in place. The
// config is copied. From now on, scan and take events only through `gestures`. The keypad's
// `down`, `held_for`, `longest` and `clear` still work, and the two are one object to an interrupt.
// Init empties the queue, and keys that are down give nothing more, not even a RELEASE.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, UNINITIALIZED (the keypad), CONFIG (a `repeat` with no `long_press`, or a `chord`
// above `long_press`).
dwell_status dwell_gestures_init(dwell_gestures *gestures,
                                 const dwell_gestures_config *config,
                                 dwell_keypad *keypad);

// From now on, gives only what these rows list. The table is not copied, so it can be `const`, and must
// stay in place and unchanged. With a `count` of 0 there is no table.
//
// A menu may change tables at any time. Setting the table that is in use changes nothing.
// - Gestures that you have not taken yet were recognised by the old table, and are looked up in the
//   new one. One that has no row there is dropped, and the next is flagged MISSED.
// - A key that is down goes on under the new table, if it has been down for less than `long_press`,
//   and you have taken no gesture from this press.
// - Any other key that is down gives only the RELEASE of its PRESS, if the new table has that row. So
//   the hold that opens a menu picks nothing in it.
//
// Cost: proportional to the number of keys, plus the square of `count`.
// Errors: POINTER, UNINITIALIZED, LENGTH (over 65,535 rows, or 255 on an AVR), KEY, and CONFIG for these:
// - an unknown kind, a field that its kind does not use, or `fastest` above `repeat`;
// - a double tap or a tap-then-hold with no `multi_tap`, or a needed `held` of 0 with no `long_press`;
// - a `repeat` on any but a key's longest hold, or on both its PRESS and its LONG_PRESS;
// - a key with both a PRESS row and a RELEASE row that sets `held`;
// - a chord of a key with itself, or two equal rows;
// - over 255 taps, or a BOOT_HOLD with `long_press_at_start_up`.
dwell_status dwell_gestures_set_actions(dwell_gestures *gestures,
                                        const dwell_action *actions,
                                        size_t count);

// Does a `dwell_keypad_scan`, and queues each gesture that this decides. It may run in an interrupt.
//
// Cost: that of the keypad's scan, plus a constant. For each key that goes down or up, or for which
// something is due, it also passes over the table and the keys a few times.
// Errors: those of `dwell_keypad_scan`.
dwell_status dwell_gestures_scan(dwell_gestures *gestures,
                                 const uint32_t *rows,
                                 size_t row_count,
                                 uint32_t now);

// Takes the oldest gesture. Call it until it returns EMPTY.
//
// Cost: one pass over the table for each gesture.
// Errors: POINTER, UNINITIALIZED, EMPTY (no gesture is waiting).
dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out);

// Gives the ticks that you may sleep, as `dwell_keypad_next_due` does. It also counts each action
// that time alone can decide, and is 0 while a gesture waits.
//
// Cost: that of `dwell_keypad_next_due`.
// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until a line changes).
dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks);

// =================================================================================================
// The solvers
// =================================================================================================
// A log is a list of events. Each has a key and the time at which it ended, and it began when the
// event before it ended.

// The longest event of a log.
typedef struct dwell_longest {
  // In ticks.
  uint64_t duration;
  // How many events came before it.
  uint64_t position;
  uint32_t key;
  uint32_t reserved;
} dwell_longest;

// One event of a log: `key` was in use until `time`. It has the layout of `uint32_t[2]`.
typedef struct dwell_event {
  uint32_t key;
  uint32_t time;
} dwell_event;

// Finds the longest event of a log. This is LeetCode 1629, "Slowest Key". Event `i` belongs to
// `keys[i]`, and lasts from `release_times[i - 1]` to `release_times[i]`. The first lasts from
// time 0. If several are longest, the largest key wins, and then the first position. Keys are
// unsigned bytes, and need no terminator.
//
// Cost: one pass over the log.
// Errors: POINTER, LENGTH, ORDER, EMPTY. ORDER means that a time is smaller than the one before
// it. Its index is then written to `out->position`, and nothing else is written.
dwell_status dwell_slowest_key(const uint32_t *release_times,
                               const char *keys,
                               size_t len,
                               dwell_longest *out);

// Finds the longest event of a log. This is LeetCode 3386, "Button with Longest Push Time". It
// works like `dwell_slowest_key`, except that if several are longest, the smallest key wins.
//
// Cost: one pass over the log.
// Errors: as for `dwell_slowest_key`.
dwell_status dwell_longest_push(const dwell_event *events,
                                size_t len,
                                dwell_longest *out);

// =================================================================================================
// Clocks and ties, for the tracker and the meter
// =================================================================================================

// The `max_reading` of a counter that runs from 0 to 2^63 - 1, and never wraps.
#define DWELL_NEVER_WRAPS UINT64_MAX

// Among equal durations, the largest key wins.
#define DWELL_TIE_LARGEST_KEY 0

// Among equal durations, the smallest key wins.
#define DWELL_TIE_SMALLEST_KEY 1

// Describes your counter. Its period is `max_reading + 1`, and need not be a power of two.
//
// Dwell must tell a wrap from a reset. So while something is being timed, your readings must be less
// than 5/8 of a period apart, or 15/16 for a counter of fewer than 32 bits. A reading that comes later
// looks like a step back. For a 16-bit timer at 1 MHz, that is one reading within each 61 ms. Durations
// are then exact across any number of wraps, for up to 2^63 ticks.
typedef struct dwell_clock {
  // The largest value that the counter shows, from 1 to 2^63 - 1, or `DWELL_NEVER_WRAPS`. It has
  // no default, since a wrong guess would fail only when the counter first wraps.
  uint64_t max_reading;
  // 1 if the counter runs from `max_reading` down to 0, as SysTick does. 0 if it runs up.
  uint32_t counts_down;
  uint32_t reserved;
} dwell_clock;

// =================================================================================================
// The tracker
// =================================================================================================
// Call init once, call record at the end of each interval, and ask for the longest at any time.
// A tracker always has one interval in progress. Its results use the solvers' structs.

// A tracker. You may copy it, to keep a snapshot.
typedef struct dwell_tracker {
  uint32_t opaque[24];
} dwell_tracker;

// How a tracker is set up.
typedef struct dwell_tracker_config {
  dwell_clock clock;
  // `DWELL_TIE_LARGEST_KEY` or `DWELL_TIE_SMALLEST_KEY`.
  uint32_t tie;
  uint32_t reserved[3];
} dwell_tracker_config;

// Starts a tracker, and begins its first interval at `now`. The config is copied.
//
// Cost: constant.
// Errors: POINTER, CONFIG, RANGE.
dwell_status dwell_tracker_init(dwell_tracker *t,
                                const dwell_tracker_config *config,
                                uint64_t now);

// Ends the interval in progress at `now`, counts it as an event of `key`, and begins the next. If
// `duration` is not NULL, it gets the interval's length.
//
// Cost: constant, with no division.
// Errors: POINTER, UNINITIALIZED, RANGE, ORDER (a step back). After an error the interval runs on,
// so the next record would include it. Record again with a fresh reading, or restart with one.
// Never restart with the reading that was refused.
dwell_status dwell_tracker_record(dwell_tracker *t,
                                  uint32_t key,
                                  uint64_t now,
                                  uint64_t *duration);

// Gives the tracker a reading without ending the interval. If an interval can last over half of the
// clock's period, call this twice in each period. The counter's own reload interrupt is too slow
// for that. A reading that is a step back is ignored, and is no error.
//
// Cost: constant, with no division.
// Errors: POINTER, UNINITIALIZED, RANGE.
dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now);

// Discards the interval in progress, and begins another at `now`, which may be any reading. Use it
// to leave out idle time, or after the clock was reset.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, RANGE.
dwell_status dwell_tracker_restart(dwell_tracker *t, uint64_t now);

// Forgets the longest event, and counts positions from 0 again. Use it to start a new reporting
// period. The interval in progress is kept, and counts in full when it ends.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED.
dwell_status dwell_tracker_clear(dwell_tracker *t);

// Calls `dwell_tracker_record` for each time and key. Keys are unsigned bytes, and `len` may be 0.
// It stops at the first event that is refused, and keeps those before it. If `taken` is not NULL,
// it gets the number accepted, unless the error is POINTER, UNINITIALIZED or LENGTH.
//
// Cost: about one pass over the accepted events. With AVX2 or NEON it takes many at a time.
// Errors: POINTER, UNINITIALIZED, LENGTH, RANGE, ORDER.
dwell_status dwell_tracker_feed_keys(dwell_tracker *t,
                                     const uint32_t *times,
                                     const char *keys,
                                     size_t len,
                                     size_t *taken);

// Works like `dwell_tracker_feed_keys`, for an array of events.
dwell_status dwell_tracker_feed_events(dwell_tracker *t,
                                       const dwell_event *events,
                                       size_t len,
                                       size_t *taken);

// Works like `dwell_tracker_feed_keys`, for 64-bit times and 32-bit keys.
dwell_status dwell_tracker_feed_u64(dwell_tracker *t,
                                    const uint64_t *times,
                                    const uint32_t *keys,
                                    size_t len,
                                    size_t *taken);

// Gives the longest event so far. If several are longest, `tie` decides, and then the first wins.
// `position` counts the events that were accepted since init or clear.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no interval has ended).
dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out);

// =================================================================================================
// The meter
// =================================================================================================
// Call init once. If you poll, call scan. If you get events, call edge for each, and call tick in
// between. Your `on_hold` callback gets each hold once the key is up again.
//
// - A window is a debounce time. A meter has one for a closed line, and one for an open line.
// - A hold is measured if it was seen well, and its `resolution` says how well.
// - Any other hold only adds 1 to `unmeasured`. That is one which lost an edge, met a stall or a gap, or
//   had a burst of over 16 windows.
// - A gap is a step that cannot be believed: the clock went back, or the step was longer than your
//   `max_step`. It adds no time, and ends every burst.
// - A glitch is a burst that leaves its key as it was.

// The line is open. This and the next two states have the values that Linux evdev uses.
#define DWELL_UP 0

// The line has just closed.
#define DWELL_DOWN 1

// The line closed at some earlier time. Use it for auto-repeat, or for a key found down at
// start-up.
#define DWELL_STILL_DOWN 2

// The hold began less than `chatter_gap` after the key's previous hold ended. It is still
// measured.
#define DWELL_HOLD_CHATTER 1

// Part of the hold was not seen well, so it would not be measured if it ended now. Only
// `dwell_meter_longest_open` shows such a hold.
#define DWELL_HOLD_PARTIAL 2

// The hold met a stall of over a 64th of its duration, or began with a misdated `DWELL_DOWN` for a
// key that was down. It is still measured.
#define DWELL_HOLD_SUSPECT 4

// The burst released the key.
#define DWELL_BURST_RELEASE 0

// The burst pressed the key.
#define DWELL_BURST_PRESS 1

// The burst left the key as it was.
#define DWELL_BURST_GLITCH 2

// A meter. You may move it with `memcpy`, but must then stop using the original.
typedef struct dwell_meter {
  void *opaque_pointers[6];
  uint32_t opaque[54];
} dwell_meter;

// One hold of a key.
typedef struct dwell_hold {
  // The first edge of the press, in ticks since init.
  int64_t start;
  // In ticks.
  uint64_t duration;
  uint32_t key;
  // Any of `DWELL_HOLD_*`. Later releases may add flags.
  uint32_t flags;
  // The longest step between readings, from the last before the press to the one that found the
  // release. It is 0 if `dwell_meter_edge` dated both. In any loop, `duration` is right to within
  // this, plus a tick and any bounce, and a pause that was missed is shorter than this plus the window.
  uint64_t resolution;
} dwell_hold;

// How a meter is set up. Only the clock is required. Times are in ticks, and 0
// turns each off.
//
// Make both windows longer than any bounce, and shorter than any real tap or pause: 5 ms suits
// good switches, and cheap ones can need 40. A stray contact that outlasts `press_debounce`
// becomes part of the hold, so widen both windows together.
typedef struct dwell_meter_config {
  dwell_clock clock;
  // `DWELL_TIE_LARGEST_KEY` or `DWELL_TIE_SMALLEST_KEY`.
  uint32_t tie;
  // How long a line must stay closed to end its burst.
  uint32_t press_debounce;
  // How long a line must stay open to end its burst.
  uint32_t release_debounce;
  // A hold is flagged CHATTER if it begins less than this after the key's previous one ended.
  uint32_t chatter_gap;
  uint32_t reserved[4];
  // Gets each measured hold, from inside the call that ends it. It may be NULL. `hold` is valid
  // only until it returns. It may use the meter's four `const` calls, which already see the key
  // up and the hold counted. The other calls return BUSY. It must not throw, `longjmp`, init
  // this meter, or change a buffer that the running call was given.
  void (*on_hold)(void *user, const dwell_hold *hold);
  // Passed to `on_hold`.
  void *user;
} dwell_meter_config;

// A meter's memory for one key. Declare an array of them, and give it to init.
typedef struct dwell_key_slot {
  uint32_t opaque[34];
} dwell_key_slot;

// One burst of a key's line.
typedef struct dwell_burst {
  // Its first edge, in ticks since init.
  int64_t start;
  // The ticks from its first edge to its last: the bounce time, or 0 for a clean edge.
  uint64_t length;
  uint32_t key;
  // `DWELL_BURST_PRESS`, `_RELEASE` or `_GLITCH`.
  uint32_t kind;
} dwell_burst;

// One edge, for `dwell_meter_feed`.
typedef struct dwell_edge {
  // The clock's reading.
  uint64_t time;
  uint32_t key;
  // `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN`.
  uint32_t state;
} dwell_edge;

// What a meter knows of one key. Durations are in ticks, and counts stop at `UINT32_MAX`.
typedef struct dwell_key_stats {
  // The longest measured hold, or 0 while there is none.
  uint64_t longest;
  // The shortest measured hold, or 0 while there is none.
  uint64_t shortest;
  // The sum of the measured holds.
  uint64_t total;
  // How long the key has been down, as of the previous reading, or 0. It finds a stuck key.
  uint64_t held_for;
  // How long a burst has been in progress, or 0. It finds a noisy line.
  uint64_t unsettled_for;
  // The number of measured holds.
  uint32_t holds;
  // The edges that followed the first of a burst, spikes included. A perfect switch has none.
  uint32_t bounces;
  // The bursts that left the key as it was, such as noise or a tap shorter than the window.
  uint32_t glitches;
  // The measured holds that were flagged CHATTER.
  uint32_t chatter;
  // The holds that were not seen well enough to time. They count nowhere else.
  uint32_t unmeasured;
  // 1 if the key is down after debouncing, and 0 if it is up.
  uint32_t down;
  // The longest bounce of a press or a release, which is what a data sheet limits. It stops at
  // `UINT32_MAX`.
  uint64_t longest_bounce;
  // The shortest time from a measured hold's release to the next press, or 0 while there is
  // none, so a pause of under a tick reads 1. A few milliseconds mean that the key chatters.
  uint64_t shortest_pause;
  // The largest `resolution` of a measured hold.
  uint64_t resolution;
} dwell_key_stats;

// Starts a meter at `now` for the keys 0 to `key_count - 1`, which are all up. The config is
// copied. `slots` has `key_count` items, which need no initial value, and must stay in place while
// the meter is used.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, CONFIG, LENGTH (no keys, or more than `UINT32_MAX`), RANGE.
dwell_status dwell_meter_init(dwell_meter *m,
                              const dwell_meter_config *config,
                              dwell_key_slot *slots,
                              size_t key_count,
                              uint64_t now);

// Registers a callback for each debounced press, release or glitch, with its bounce time. NULL, as
// after init, turns it off. It follows the rules of `on_hold`, and is called just before it when a
// release ends a measured hold.
//
// A key's presses and releases always alternate, even for holds that are not measured. For each
// key that a resync finds down, you get a release of length 0 at the resync's reading.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, BUSY.
dwell_status dwell_meter_set_on_burst(dwell_meter *m,
                                      void (*on_burst)(void *user, const dwell_burst *burst),
                                      void *user);

// Sets the noise filter and the stall limit. Both are in ticks, and are 0 after init.
//
// `min_pulse` is the noise filter, and 0 turns it off. An edge that is undone less than `min_pulse`
// later is a spike. A spike that began its burst ends that burst at once, as a glitch. Other spikes
// only increment `bounces`. A burst that began with `DWELL_STILL_DOWN` is not filtered. The first
// contacts of a healthy bounce can look like spikes, so leave this 0 on a clean line.
//
// `max_step` replaces the limit that `dwell_meter_scan` works out for itself, and applies to edges
// and ticks too. You promise a reading at least that often while any key is active. A larger step
// at such a time, forward or back, is a gap.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (`min_pulse` is above either window, or `max_step`
// is 1, or is the clock's period or more).
dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step);

// Says what a second `DWELL_DOWN` or `DWELL_UP` in a row means. With 1, as after init, an edge may have
// been lost. So if the key was settled, a hold counts in `unmeasured`, and after a second `DWELL_DOWN`
// nothing is measured up to the next `DWELL_UP`. With 0, your source just repeats its levels, so the
// second is ignored.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (neither 0 nor 1).
dwell_status dwell_meter_set_strict(dwell_meter *m,
                                    uint32_t strict);

// Tells the meter that `key` is `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN` at `now`. Pass
// every raw edge, bounces included. You get a hold from the first call that finds its window over:
// a later edge of that key, a scan or a tick. With a window of 0, that is this call.
//
// Each key's edges must be in order, but different keys' need not be. Even so, a reading must be
// within any `max_step` of the previous one, and no further behind it than `dwell_clock` allows.
//
// Cost: constant, for any number of keys, except that a gap visits every key.
// Errors: POINTER, UNINITIALIZED, BUSY, KEY, RANGE, ORDER (a change or a press, dated before the
// key's previous change). On a wrapping clock or with a `max_step`, a closing edge never gives
// ORDER. It begins a new hold, which is measured unless it lasts past that previous change.
dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now);

// Calls `dwell_meter_edge` for each entry, and `len` may be 0. It stops at the first entry that is
// refused, and keeps those before it. If `taken` is not NULL, it gets the number accepted, unless
// the error is POINTER, UNINITIALIZED, BUSY or LENGTH.
//
// Cost: proportional to `len`.
// Errors: those of `dwell_meter_edge`, and LENGTH.
dwell_status dwell_meter_feed(dwell_meter *m,
                              const dwell_edge *edges,
                              size_t len,
                              size_t *taken);

// Tells the meter the level of every line. Key `k` is closed if bit `k % 32` of `down_bits[k /
// 32]` is set. `words` must be `(key_count + 31) / 32`, and spare bits are ignored. You get each
// hold whose window is over, in key order, so you need not call edge or tick.
//
// With windows of 5 ms, in a quick loop, a step of over 40 ms is a stall. In general it is a step of
// over 8 times the larger window, and over twice your loop's usual longest. A hold that a stall touches
// is unmeasured, even if only its release was still settling, unless the hold is at least 8 times as
// long as its `resolution`. Nothing is a stall until 12 of 16 scans have found no change, so a log with
// a row at each change is exact.
//
// If you sleep until an edge, call `dwell_meter_tick` as you wake, or that sleep is a stall. Do not
// tick at any other time, since a tick says that nothing changed while you were not scanning.
//
// While any key is active, a step back of a stall's size is a gap, and a smaller one counts as the
// previous reading.
//
// If scans are a window or more apart, one noisy sample can become a hold. A key that is closed at
// the first scan after init or resync was pressed at an unknown time, so that hold is not measured.
//
// Cost: proportional to `words`, plus the keys that are active. A gap visits every key.
// Errors: POINTER, UNINITIALIZED, BUSY, LENGTH, RANGE.
dwell_status dwell_meter_scan(dwell_meter *m,
                              const uint32_t *down_bits,
                              size_t words,
                              uint64_t now);

// Tells the meter that no line has changed up to `now`, so it also ends a step between scans. You
// get each hold whose window is over, in key order. If you report edges, call this regularly, or
// when `dwell_meter_next_due` says. A reading that is a step back is ignored, and is no error. If
// you queue edges, first read the clock, then empty the queue, and then tick. Otherwise a bounce
// can count as a hold.
//
// Cost: constant while no key is in a burst. Otherwise it is proportional to the number of all
// keys divided by 32, plus the number that are in a burst. A gap visits every key.
// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now);

// Ends every burst without waiting for its window, and gives you the resulting holds in key order.
// Use it at the end of a log. On a live line, it can take a spike for a press.
//
// Cost: as for a tick during a burst.
// Errors: POINTER, UNINITIALIZED, BUSY.
dwell_status dwell_meter_flush(dwell_meter *m);

// Starts afresh after you lost events or the clock stopped, so that no hold spans that time. Each
// hold in progress counts in `unmeasured`, even if its release is in a burst. Every key is then up,
// as after init, so report again those that are held. Statistics, settings and callbacks are kept.
// `now` may be any reading, and a step back adds no time.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now);

// Forgets the statistics and the longest hold, to start a new reporting period. Holds in progress
// are kept.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, UNINITIALIZED, BUSY.
dwell_status dwell_meter_clear(dwell_meter *m);

// Gives the longest measured hold. If several are longest, `tie` decides, and then the first to
// end wins.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no hold has been measured).
dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out);

// Gives the longest hold that is still in progress, as of the previous reading. Use it to find a
// stuck key or a long press. If several are longest, `tie` decides.
//
// Cost: proportional to the number of all keys divided by 32, plus the number of active ones.
// Errors: POINTER, UNINITIALIZED, EMPTY (no key is down).
dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out);

// Gives the statistics of one key.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, KEY.
dwell_status dwell_meter_stats(const dwell_meter *m,
                               uint32_t key,
                               dwell_key_stats *out);

// Gives the ticks that you may sleep, counted from the previous reading, if no edge comes. After
// that, call `dwell_meter_tick`. While a key is active, it is at most half of a wrapping clock's
// period, and half of the longest step that is no stall or gap.
//
// After EMPTY you may sleep for any time, and durations stay exact. But if the clock wraps
// meanwhile, later `start` times lack those wraps, and the next press can be flagged CHATTER by
// chance.
//
// Cost: as for `dwell_meter_tick`.
// Errors: POINTER, UNINITIALIZED, EMPTY (no tick is needed).
dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks);

#ifdef __cplusplus
} // extern "C"
#endif

#endif // DWELL_H
