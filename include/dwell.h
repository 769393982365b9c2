// Dwell: which key was held longest, and for how long?
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// - For the buttons of a product, use a dwell_keypad: init it, scan it, and take its events.
// - For a recorded log, call a solver: dwell_slowest_key or dwell_longest_push.
// - For intervals that follow one another live, such as the stages of a loop, use a dwell_tracker:
//   init it, record the end of each interval, and ask for the longest.
// - For a test rig, use a dwell_meter: init it, tell it the keys by scan (if you poll) or by
//   edge and tick (if you get events), and take each hold in `on_hold`, once the key is up again.
//   To act on a press while the key is down, see dwell_meter_set_on_burst.
//
// A key is a small number of your choice. `now` is a raw reading of your counter, and a tick is
// its unit. Start each config as all zero, and set what you need; only the clock has no default.
//
// Rules for every call:
// - It uses no heap, lock or floating point. The caller owns all memory.
// - Calls on different objects never interfere. One object is used by one thread or interrupt
//   at a time.
// - A refused call changes nothing and writes no output, unless its comment says so. Of several
//   errors, the first of these is returned (each is DWELL_ERROR_*):
//   POINTER, UNINITIALIZED, BUSY, CONFIG, LENGTH, KEY, RANGE, ORDER, EMPTY.
// - Inputs are never written, and outputs must overlap nothing. An array may be NULL if its
//   length is 0. A misaligned pointer is always refused.
// - Fields named `reserved` must be zero on input, and are zero on output.
// - Opaque objects are not a storage format.

#ifndef DWELL_H
#define DWELL_H

// Generated from ffi/src by cbindgen. To update: DWELL_WRITE_HEADER=1 cargo test --test header

#include <stddef.h>
#include <stdint.h>

// major << 16 | minor << 8 | patch
#define DWELL_VERSION 0x000101

// The key is up again. `duration` is the whole hold.
#define DWELL_KEYPAD_RELEASE 0

// The key is down. `duration` is 0.
#define DWELL_KEYPAD_PRESS 1

// The hold has reached `long_press`. `duration` is the time held so far.
#define DWELL_KEYPAD_LONG_PRESS 2

// Part of the hold was not seen well, and is left out of `duration`. This is a warning, and not
// a proven lower bound. A hold gets the flag if:
// - a gap came while the key was down or in a burst (see `dwell_keypad_scan`);
// - its press or release began at a gap, or less than `debounce` after one;
// - one of its bursts lasted more than 8 times `debounce` and, if you poll, more than two polls,
//   which is noise and adds no time; or
// - its duration stopped at `UINT32_MAX`.
#define DWELL_KEYPAD_PARTIAL 1

// The key ended another hold before you took this RELEASE. The holds are reported as one, with
// the longest of their durations, and PARTIAL if any of them was.
#define DWELL_KEYPAD_MISSED 2

// As `max_reading`: readings run from 0 to 2^63 - 1, and never wrap.
#define DWELL_NEVER_WRAPS UINT64_MAX

// Among equal durations, the largest key wins.
#define DWELL_TIE_LARGEST_KEY 0

// Among equal durations, the smallest key wins.
#define DWELL_TIE_SMALLEST_KEY 1

// The key was released. The three states have Linux evdev's values.
#define DWELL_UP 0

// The key was pressed.
#define DWELL_DOWN 1

// Auto-repeat, or the key was found down at start-up.
#define DWELL_STILL_DOWN 2

// The hold began less than `chatter_gap` after the key's previous hold ended.
#define DWELL_HOLD_CHATTER 1

// The press was not seen, so the true duration is at least this one. Only
// `dwell_meter_longest_open` shows such a hold. CHATTER and SUSPECT holds are measured.
#define DWELL_HOLD_PARTIAL 2

// The key was pressed again while down, so a release may have been lost.
#define DWELL_HOLD_SUSPECT 4

// The burst released the key.
#define DWELL_BURST_RELEASE 0

// The burst pressed the key.
#define DWELL_BURST_PRESS 1

// The burst left the key as it was.
#define DWELL_BURST_GLITCH 2

// `DWELL_OK`, or a negative `DWELL_ERROR_*`. Later releases may add errors.
typedef int32_t dwell_status;

// A keypad. It may be moved, but never duplicated.
typedef struct dwell_keypad {
  uint64_t opaque[10];
} dwell_keypad;

// How a keypad is set up. Most programs set only `debounce`. Times are in ticks.
typedef struct dwell_keypad_config {
  // How many keys a row has, from 1 to 32. 0 means 32.
  uint32_t columns;
  // How long a line must stay unchanged before the key counts as down or up: at most 65,535.
  // 10 ms suits most switches. With 0, each change counts at once.
  uint32_t debounce;
  // The longest time between two scans that still counts towards a hold. 0 follows your loop:
  // it is 32 times `debounce`, or twice the previous time between scans if that is more. With
  // `every_edge` or with no debounce, 0 means 2^31 - 1, as any larger value does.
  uint32_t max_gap;
  // A hold that lasts this long gives a LONG_PRESS, even if it is over before you ask. A key
  // that was already down at the first scan, or less than `debounce` after it, gives none.
  // 0 turns long presses off.
  uint32_t long_press;
  // 0 if you poll, in a loop or from a timer. 1 if you scan at every change of a line: then
  // scan once at start-up, from a pin-change interrupt, and from the main loop with that
  // interrupt masked.
  uint32_t every_edge;
  uint32_t reserved[3];
} dwell_keypad_config;

// A keypad's memory for one key. Declare an array of them, and give it to init.
typedef struct dwell_keypad_key {
  uint32_t opaque[4];
} dwell_keypad_key;

// Something that a key did.
typedef struct dwell_keypad_event {
  uint32_t key;
  // `DWELL_KEYPAD_PRESS`, `_LONG_PRESS` or `_RELEASE`. Later releases may add kinds.
  uint32_t kind;
  // In ticks, from the first edge of the press.
  uint32_t duration;
  // Any of `DWELL_KEYPAD_PARTIAL` and `DWELL_KEYPAD_MISSED`. Later releases may add flags.
  uint32_t flags;
  uint32_t reserved[2];
} dwell_keypad_event;

// The longest event of a log.
typedef struct dwell_longest {
  // In ticks.
  uint64_t duration;
  // How many events came before it.
  uint64_t position;
  uint32_t key;
  uint32_t reserved;
} dwell_longest;

// One entry of a log: `key` was in use from the entry before until `time`.
// It has the layout of `uint32_t[2]`.
typedef struct dwell_event {
  uint32_t key;
  uint32_t time;
} dwell_event;

// Finds the longest interval of a live timeline. It may be copied, as a snapshot.
typedef struct dwell_tracker {
  uint64_t opaque[12];
} dwell_tracker;

// A hardware counter. Its period is `max_reading + 1`, and need not be a power of two.
//
// Each reading is placed relative to the previous reading: the last that the object accepted.
// On a wrapping clock, a reading up to `period / 16` ticks behind is a step back, and any other
// is a step forward. So while something is being timed, readings must be less than 15/16 of a
// period apart. Steps add up exactly for 2^63 ticks. All durations are in ticks.
typedef struct dwell_clock {
  // The largest value that the counter shows, from 1 to 2^63 - 1, or `DWELL_NEVER_WRAPS`.
  uint64_t max_reading;
  // 1 if it runs from `max_reading` down to 0, as SysTick does, and else 0.
  uint32_t counts_down;
  uint32_t reserved;
} dwell_clock;

// How a tracker is set up.
typedef struct dwell_tracker_config {
  struct dwell_clock clock;
  // A `DWELL_TIE_*`.
  uint32_t tie;
  uint32_t reserved[3];
} dwell_tracker_config;

// Measures how long real keys are held. It may be moved, but never duplicated.
// In the costs of its calls, a word is 32 keys, and a key is active while down or in a burst.
typedef struct dwell_meter {
  uint64_t opaque[20];
} dwell_meter;

// The time from a key's settled press to its settled release.
typedef struct dwell_hold {
  // The first edge of the press, in ticks since init.
  int64_t start;
  // In ticks.
  uint64_t duration;
  uint32_t key;
  // Any of `DWELL_HOLD_*`. Later releases may add flags.
  uint32_t flags;
} dwell_hold;

// A key's line is its raw level, open or closed. The changes of a line gather in a burst, which is
// due to end once the line has stayed put for its window. Only then does the key count as down or
// up, but as of the burst's first edge: a longer window delays a report, and changes no duration.
// Windows and the gap are in ticks, and 0 turns each off. 5 ms suits most switches.
typedef struct dwell_meter_config {
  struct dwell_clock clock;
  // A `DWELL_TIE_*`.
  uint32_t tie;
  // The window for a closed line: how long it must stay closed to make a press.
  uint32_t press_debounce;
  // The window for an open line: how long it must stay open to make a release.
  uint32_t release_debounce;
  // See `DWELL_HOLD_CHATTER`.
  uint32_t chatter_gap;
  uint32_t reserved[4];
  // Gets each measured hold, from inside the call that ends it, and may be NULL. `hold` lasts
  // only until it returns. It may use the meter's four `const` calls, which
  // see the key up and the hold counted; the others return BUSY. It must not throw, `longjmp`,
  // init this meter or change a buffer that the running call was given.
  void (*on_hold)(void *user, const struct dwell_hold *hold);
  // Passed to `on_hold`.
  void *user;
} dwell_meter_config;

// A meter's memory for one key. Declare an array of them, and give it to init.
typedef struct dwell_key_slot {
  uint64_t opaque[10];
} dwell_key_slot;

// The changes of one key's line, from the first until it has stayed put for its window.
typedef struct dwell_burst {
  // Its first edge, in ticks since init.
  int64_t start;
  // The ticks from its first edge to its last: the bounce time, or 0 for a clean edge.
  uint64_t length;
  uint32_t key;
  // A `DWELL_BURST_*`.
  uint32_t kind;
} dwell_burst;

// One report of a switch.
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
  // The shortest, likewise.
  uint64_t shortest;
  // The sum of the measured holds.
  uint64_t total;
  // From the press to the previous reading, or 0 while up. Large for a stuck key.
  uint64_t held_for;
  // From a pending burst's first edge to the previous reading, or 0. Large for a noisy line.
  uint64_t unsettled_for;
  // Measured holds.
  uint32_t holds;
  // Changes of the line after the first of a burst, spikes included: 0 for a perfect switch.
  uint32_t bounces;
  // Bursts that left the key as it was: spikes, dropouts, and taps shorter than the window.
  uint32_t glitches;
  // Measured holds flagged CHATTER.
  uint32_t chatter;
  // Holds whose press or release was not seen. They count nowhere else.
  uint32_t unmeasured;
  // 1 if the key is down, after debouncing, and else 0.
  uint32_t down;
  uint32_t reserved[4];
} dwell_key_stats;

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

// A reading that this clock cannot give, or an unknown state.
#define DWELL_ERROR_RANGE -5

// The keypad or meter has no such key.
#define DWELL_ERROR_KEY -6

// A limit or a field of the config is invalid, or a reserved one is not zero.
#define DWELL_ERROR_CONFIG -7

// The object is zeroed, and no init has succeeded. (Garbage cannot be told from an object.)
#define DWELL_ERROR_UNINITIALIZED -8

// A call that changes a meter was made from inside its `on_hold` or `on_burst`.
#define DWELL_ERROR_BUSY -9

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A few words of English for any status. The text is static, and never NULL.
const char *dwell_status_text(dwell_status status);

// The `DWELL_VERSION` that the library was built with.
uint32_t dwell_version(void);

// Starts a keypad for the keys 0 to `key_count - 1`. The config is copied. `keys` has `key_count`
// items, which need no initial value, and must stay in place while the keypad is used.
//
// Cost: proportional to the number of keys.
// Errors: POINTER, CONFIG (a field is out of range, or `max_gap` is not 0 and is below
// `debounce`), LENGTH (no keys, or more than 32 rows of them).
dwell_status dwell_keypad_init(struct dwell_keypad *keypad,
                               const struct dwell_keypad_config *config,
                               struct dwell_keypad_key *keys,
                               size_t key_count);

// Tells the keypad the level of every line. Key `k` is closed if bit `k % columns` of
// `rows[k / columns]` is set, so you pass a matrix as you read it. Spare bits are ignored.
// A burst ends only at a scan that finds the line unchanged, so one noisy sample is never a press.
//
// `now` is a reading of any counter that runs up and wraps at 2^32, such as `millis()`. No reading
// is refused:
// - One that is up to `debounce` behind the previous reading is stale, and counts as that one.
// - Any other step back, or a step above `max_gap`, is a gap. It adds no time, and makes the
//   holds in progress PARTIAL. The first scan follows a gap too.
// - A late poll hides when an edge came. So if you poll with a debounce, a step of more than
//   8 times `debounce` plus twice the previous step is a gap for each key that changed in it.
//   So is a step of more than `debounce` that starts less than `debounce` after a gap.
// - With `every_edge`, a sleep of any length with all keys up and settled is no gap.
//
// Cost: proportional to the number of rows, plus the keys of each row in which one is in use.
// Errors: POINTER, UNINITIALIZED, LENGTH (`row_count` is not the number of rows that the keys
// fill).
dwell_status dwell_keypad_scan(struct dwell_keypad *keypad,
                               const uint32_t *rows,
                               size_t row_count,
                               uint32_t now);

// Takes the next event. Call it until it returns EMPTY. A key gives a PRESS, at most one
// LONG_PRESS and a RELEASE, always in that order.
//
// Events wait in the keys' own memory, so there is no queue to overflow. Keys come in the order
// in which they began to wait, the lowest first within a scan, and each key's events come together.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no event is waiting).
dwell_status dwell_keypad_next(struct dwell_keypad *keypad, struct dwell_keypad_event *out);

// Gives how long `key` has been held, as of the previous scan. A release that is still settling
// does not count.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, KEY, EMPTY (the key is up).
dwell_status dwell_keypad_held_for(const struct dwell_keypad *keypad,
                                   uint32_t key,
                                   uint32_t *ticks);

// Gives the RELEASE of the longest hold since init or clear, which may be PARTIAL. Among equals
// the largest key wins, then the first.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY (no hold has ended).
dwell_status dwell_keypad_longest(const struct dwell_keypad *keypad,
                                  struct dwell_keypad_event *out);

// Forgets the longest hold. Holds in progress and waiting events are kept.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED.
dwell_status dwell_keypad_clear(struct dwell_keypad *keypad);

// Gives how long you may sleep if no line changes: the ticks from the previous scan until a
// debounce window ends, a long press is due or, with a key down, half of `max_gap` has passed.
// The `debounce` after a gap counts as a window. It is 0 while an event waits, and before the
// first scan.
//
// Cost: constant while all keys are up and settled, and otherwise proportional to their number.
// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until a line changes).
dwell_status dwell_keypad_next_due(const struct dwell_keypad *keypad, uint32_t *ticks);

// Finds the longest event of a log (LeetCode 1629). Event `i` belongs to `keys[i]` and lasts
// from `release_times[i - 1]` to `release_times[i]`; the first lasts from time 0. Among equals
// the largest key wins, then the first position. Keys are unsigned bytes with no terminator.
//
// Cost: one pass over the log.
// Errors: POINTER, LENGTH, ORDER, EMPTY. On ORDER, `out->position` alone is written: the index
// of the first time that is smaller than the one before.
dwell_status dwell_slowest_key(const uint32_t *release_times,
                               const char *keys,
                               size_t len,
                               struct dwell_longest *out);

// Finds the longest event of a log (LeetCode 3386). It is `dwell_slowest_key` for an array of
// events, except that among equals the smallest key wins.
//
// Cost: one pass over the log.
// Errors: as for `dwell_slowest_key`.
dwell_status dwell_longest_push(const struct dwell_event *events,
                                size_t len,
                                struct dwell_longest *out);

// Starts a tracker, and opens its first interval at `now`. The config is copied.
//
// Cost: constant.
// Errors: POINTER, CONFIG, RANGE.
dwell_status dwell_tracker_init(struct dwell_tracker *t,
                                const struct dwell_tracker_config *config,
                                uint64_t now);

// Credits `key` with the time since the last record, restart or init: the open interval, which
// ends at `now`. `duration` (may be NULL) gets its length. The next interval opens at once.
//
// Cost: constant, with no division.
// Errors: POINTER, UNINITIALIZED, RANGE, ORDER (a step back).
dwell_status dwell_tracker_record(struct dwell_tracker *t,
                                  uint32_t key,
                                  uint64_t now,
                                  uint64_t *duration);

// Keeps the open interval exact across wraps. If one can last 15/16 of the clock's period, call
// this twice a period: the counter's own reload interrupt is not enough. A step back (a stale
// `now`) is ignored, and is no error.
//
// Cost: constant, with no division.
// Errors: POINTER, UNINITIALIZED, RANGE.
dwell_status dwell_tracker_tick(struct dwell_tracker *t, uint64_t now);

// Discards the open interval and opens one at `now`, wherever in the clock's range that lies:
// for idle time, or after the clock was reset.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, RANGE.
dwell_status dwell_tracker_restart(struct dwell_tracker *t, uint64_t now);

// Forgets the longest event and counts positions from 0 again, to start a reporting window. The
// open interval runs on, and counts in the window in which it ends.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED.
dwell_status dwell_tracker_clear(struct dwell_tracker *t);

// Does a `dwell_tracker_record` for each time and key. Keys are unsigned bytes. It stops at the
// first event refused, and keeps those before. `taken` (may be NULL) gets the number accepted,
// unless the error is POINTER, UNINITIALIZED or LENGTH. An empty feed is no error.
//
// Cost: about one pass over the events that it accepts. With AVX2 or NEON it takes many at a
// time, on any clock; otherwise, a record each.
// Errors: POINTER, UNINITIALIZED, LENGTH, RANGE, ORDER.
dwell_status dwell_tracker_feed_keys(struct dwell_tracker *t,
                                     const uint32_t *times,
                                     const char *keys,
                                     size_t len,
                                     size_t *taken);

// `dwell_tracker_feed_keys` for an array of events.
dwell_status dwell_tracker_feed_events(struct dwell_tracker *t,
                                       const struct dwell_event *events,
                                       size_t len,
                                       size_t *taken);

// `dwell_tracker_feed_keys` for 64-bit times and 32-bit keys.
dwell_status dwell_tracker_feed_u64(struct dwell_tracker *t,
                                    const uint64_t *times,
                                    const uint32_t *keys,
                                    size_t len,
                                    size_t *taken);

// The longest event so far. Among equals `tie` decides, then the first position. `position`
// counts the events accepted since init or clear.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY.
dwell_status dwell_tracker_longest(const struct dwell_tracker *t, struct dwell_longest *out);

// Starts a meter at `now` for the keys 0 to `key_count - 1`, all open and up. The config is
// copied. `slots` has `key_count` items, which need no initial value, and must stay in place while
// the meter is used.
//
// Cost: a step for each key.
// Errors: POINTER, CONFIG, LENGTH (no keys, or more than `UINT32_MAX`), RANGE.
dwell_status dwell_meter_init(struct dwell_meter *m,
                              const struct dwell_meter_config *config,
                              struct dwell_key_slot *slots,
                              size_t key_count,
                              uint64_t now);

// Has every burst passed to `on_burst` as it ends: presses, releases and glitches, each with its
// bounce time. NULL, as after init, turns that off. It has `on_hold`'s rules and sees the same
// state; for a release that ends a measured hold, it comes first. A key's presses and releases
// always alternate: unmeasured holds have both, and a resync reports a release of length 0, at
// its reading, for each key that it drops.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, BUSY.
dwell_status dwell_meter_set_on_burst(struct dwell_meter *m,
                                      void (*on_burst)(void *user, const struct dwell_burst *burst),
                                      void *user);

// Sets what the meter believes. Both limits are in ticks; 0, as after init, turns each off.
//
// `min_pulse` keeps noise out of the times. A change of line that is undone less than
// `min_pulse` later is a spike. If it began its burst, that ends at once as a glitch; any other
// spike is forgotten, but for `bounces`. A burst that began with `DWELL_STILL_DOWN` has none.
// The first contacts of a healthy bounce can pass for spikes, so leave it 0 on a clean line.
//
// `max_step` keeps a stalled loop or a bad reading from becoming the longest hold. You promise a
// reading that often while any key is down or in a burst. At such a time, a reading that is
// further from the previous one, forward or back, is a jump in an edge, feed, scan or tick:
// - It is accepted, is never ORDER, and adds no time. It costs a step for each key.
// - Every burst ends. Each hold in progress (even one whose release is pending), each pending
//   press, and each press that the call itself reports becomes PARTIAL, and counts in
//   `unmeasured` when it ends.
//
// With a `max_step`, a resync also makes those holds PARTIAL before it flushes.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (a `min_pulse` above either window; a `max_step`
// of 1, or of the clock's period or more).
dwell_status dwell_meter_set_limits(struct dwell_meter *m, uint32_t min_pulse, uint32_t max_step);

// With 1, keeps every hold that the meter has reason to doubt out of `on_hold`, the statistics and
// `dwell_meter_longest`. Use it wherever edges can be lost or misdated. It is 0 after init.
// - `DWELL_DOWN` for a key that is down and settled means that its release was lost. That hold
//   counts in `unmeasured`, and `on_burst` gets a release of length 0. The edge then begins a new
//   press, which is debounced as usual and flagged SUSPECT.
// - A closing edge that is dated before the key's previous change, if it is accepted at all,
//   begins a hold that counts in `unmeasured`.
// - `dwell_meter_resync` counts a hold in `unmeasured` even if its release is pending.
// - No hold is flagged CHATTER because of one that ended before a jump, or in it.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (neither 0 nor 1).
dwell_status dwell_meter_set_strict(struct dwell_meter *m, uint32_t strict);

// Tells the meter that `key` is `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN` at `now`. Pass
// every raw edge, bounce and all. You get the key's hold from the first call that finds its window
// over: a later edge of that key, a scan or a tick. With a window of 0, that is this call. Edges
// need to be in order per key only, but each must be within any `max_step` of the previous
// reading, whatever its key, and on a wrapping clock no more than `period / 16` behind it.
//
// Cost: constant, for any number of keys.
// Errors: POINTER, UNINITIALIZED, BUSY, KEY, RANGE, ORDER (a change of line that is dated before
// the key's previous one. On a wrapping clock or with a `max_step`, a closing one is a new press).
dwell_status dwell_meter_edge(struct dwell_meter *m, uint32_t key, uint32_t state, uint64_t now);

// Does a `dwell_meter_edge` for each entry. It stops at the first one refused, and keeps those
// before. `taken` (may be NULL) gets the number accepted, unless the error is POINTER,
// UNINITIALIZED, BUSY or LENGTH. An empty feed is no error.
//
// Cost: that of an edge each.
// Errors: those of `dwell_meter_edge`, and LENGTH.
dwell_status dwell_meter_feed(struct dwell_meter *m,
                              const struct dwell_edge *edges,
                              size_t len,
                              size_t *taken);

// Tells the meter the level of every key: `k` is closed if `down_bits[k / 32] >> (k % 32) & 1`.
// `words` must be `(key_count + 31) / 32`, and spare bits are ignored. You need no edge or tick.
// You get each hold whose window is over, in key order. Scan at least twice in each window, or
// one noisy sample can be a hold. A key that is closed when first reported, after init or resync,
// was pressed at an unknown time: that hold counts in `unmeasured`. No scan flags a hold SUSPECT.
//
// Cost: a step for each word, and for each key that changes or is in a burst.
// Errors: POINTER, UNINITIALIZED, BUSY, LENGTH, RANGE, ORDER (if any key would give it).
dwell_status dwell_meter_scan(struct dwell_meter *m,
                              const uint32_t *down_bits,
                              size_t words,
                              uint64_t now);

// Tells the meter that no line has changed up to `now`. You get each hold whose window is over, in
// key order. With edges alone, call it regularly or when `dwell_meter_next_due` says. A step back
// (a stale `now`) is ignored, and is no error. If you queue edges, read the clock, drain the queue
// and then tick, or a bounce can count as a hold.
//
// Cost: constant while no key is in a burst; else a step for each word and each active key.
// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
dwell_status dwell_meter_tick(struct dwell_meter *m, uint64_t now);

// Gives you the holds that are still waiting for their window, in key order, as if every line
// stayed put for ever. It is for the end of a log: on a live line, it takes a spike for a press.
//
// Cost: a step for each word and each active key.
// Errors: POINTER, UNINITIALIZED, BUSY.
dwell_status dwell_meter_flush(struct dwell_meter *m);

// Starts afresh after lost events or a stopped clock, so that no hold spans the gap. You get what
// a flush gives; a hold that is still in progress counts in `unmeasured`. Every key is then as
// after init, so report those that are held again. Statistics, limits and callbacks are kept. Any
// reading in range will do; a step back adds no time.
//
// Cost: a step for each key.
// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
dwell_status dwell_meter_resync(struct dwell_meter *m, uint64_t now);

// Forgets the statistics and the longest hold, to start a reporting window. Holds in progress run
// on.
//
// Cost: a step for each key.
// Errors: POINTER, UNINITIALIZED, BUSY.
dwell_status dwell_meter_clear(struct dwell_meter *m);

// The longest measured hold. Among equals `tie` decides, then the hold that ended first.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, EMPTY.
dwell_status dwell_meter_longest(const struct dwell_meter *m, struct dwell_hold *out);

// The longest hold that is still in progress, as far as the previous reading: for a stuck key or
// a long press. Among equals `tie` decides.
//
// Cost: a step for each word and each active key.
// Errors: POINTER, UNINITIALIZED, EMPTY (no key is down).
dwell_status dwell_meter_longest_open(const struct dwell_meter *m, struct dwell_hold *out);

// The statistics of one key.
//
// Cost: constant.
// Errors: POINTER, UNINITIALIZED, KEY.
dwell_status dwell_meter_stats(const struct dwell_meter *m,
                               uint32_t key,
                               struct dwell_key_stats *out);

// How long you may sleep: the ticks from the previous reading until a `dwell_meter_tick` is
// needed, if no edge comes first. While a key is active, that is at most half of a wrapping
// clock's period, and half of any `max_step`. EMPTY means that you may sleep for any time.
// Durations then stay exact, but `start` lacks the wraps that nobody saw, and the next press can
// be flagged CHATTER by chance.
//
// Cost: as for `dwell_meter_tick`.
// Errors: POINTER, UNINITIALIZED, EMPTY (no tick is needed).
dwell_status dwell_meter_next_due(const struct dwell_meter *m, uint64_t *ticks);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DWELL_H */
