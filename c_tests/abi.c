// The ABI of the current SONAME, in C11. It is compiled and linked for every target that is tested.
// An addition to dwell.h passes, and then gets its line here. A change that would break a compiled
// program, such as a struct's new size, also takes a new SONAME in ffi/cmake/shared.cmake.
#include <dwell.h>

#define HAS_TYPE(expression, ...) _Generic(expression, __VA_ARGS__ : 1, default : 0)
#define PIN(...) _Static_assert(__VA_ARGS__, #__VA_ARGS__)

// The pointer makes the link need the symbol.
#define FUNCTION(result, name, parameters) \
    PIN(HAS_TYPE(&name, result(*) parameters)); \
    result(*const pinned_##name) parameters = name
#define STRUCT(name, size, alignment) \
    PIN(sizeof(name) == (size) && _Alignof(name) == ALIGNED(alignment) && \
        HAS_TYPE((name *)0, struct name *))
#define FIELD(name, field, offset, pointer_type) \
    PIN(offsetof(name, field) == (offset) && HAS_TYPE(&((name *)0)->field, pointer_type))

#ifdef __i386__
#define WIDE 4 // the alignment of uint64_t
#else
#define WIDE 8
#endif
#ifdef __AVR__
#define ALIGNED(alignment) 1 // An AVR aligns nothing.
#else
#define ALIGNED(alignment) (alignment)
#endif
#define POINTER sizeof(void *)

PIN(DWELL_VERSION == 0x000400);
PIN(HAS_TYPE((dwell_status)0, int32_t));
PIN(DWELL_OK == 0);
PIN(DWELL_ERROR_EMPTY == -1);
PIN(DWELL_ERROR_POINTER == -2);
PIN(DWELL_ERROR_LENGTH == -3);
PIN(DWELL_ERROR_ORDER == -4);
PIN(DWELL_ERROR_RANGE == -5);
PIN(DWELL_ERROR_KEY == -6);
PIN(DWELL_ERROR_CONFIG == -7);
PIN(DWELL_ERROR_UNINITIALIZED == -8);
PIN(DWELL_ERROR_BUSY == -9);
PIN(DWELL_NEVER_WRAPS == UINT64_MAX);
PIN(DWELL_TIE_LARGEST_KEY == 0);
PIN(DWELL_TIE_SMALLEST_KEY == 1);
PIN(DWELL_UP == 0);
PIN(DWELL_DOWN == 1);
PIN(DWELL_STILL_DOWN == 2);
PIN(DWELL_HOLD_CHATTER == 1);
PIN(DWELL_HOLD_PARTIAL == 2);
PIN(DWELL_HOLD_SUSPECT == 4);
PIN(DWELL_BURST_RELEASE == 0);
PIN(DWELL_BURST_PRESS == 1);
PIN(DWELL_BURST_GLITCH == 2);
PIN(DWELL_KEYPAD_RELEASE == 0);
PIN(DWELL_KEYPAD_PRESS == 1);
PIN(DWELL_KEYPAD_LONG_PRESS == 2);
PIN(DWELL_KEYPAD_PARTIAL == 1);
PIN(DWELL_KEYPAD_MISSED == 2);
PIN(DWELL_KEYPAD_AT_START_UP == 4);
PIN(DWELL_NO_KEY == UINT32_MAX);
PIN(DWELL_GESTURE_TAP == 0);
PIN(DWELL_GESTURE_LONG_PRESS == 1);
PIN(DWELL_GESTURE_REPEAT == 2);
PIN(DWELL_GESTURE_PRESS == 3);
PIN(DWELL_GESTURE_RELEASE == 4);
PIN(DWELL_GESTURE_BOOT_HOLD == 5);
PIN(DWELL_NO_ACTION == UINT32_MAX);
PIN(DWELL_BOTH(1, 2) == 0x30001);

STRUCT(dwell_event, 8, 4);
FIELD(dwell_event, key, 0, uint32_t *);
FIELD(dwell_event, time, 4, uint32_t *);

STRUCT(dwell_longest, 24, WIDE);
FIELD(dwell_longest, duration, 0, uint64_t *);
FIELD(dwell_longest, position, 8, uint64_t *);
FIELD(dwell_longest, key, 16, uint32_t *);
FIELD(dwell_longest, reserved, 20, uint32_t *);

STRUCT(dwell_clock, 16, WIDE);
FIELD(dwell_clock, max_reading, 0, uint64_t *);
FIELD(dwell_clock, counts_down, 8, uint32_t *);
FIELD(dwell_clock, reserved, 12, uint32_t *);

STRUCT(dwell_tracker_config, 32, WIDE);
FIELD(dwell_tracker_config, clock, 0, dwell_clock *);
FIELD(dwell_tracker_config, tie, 16, uint32_t *);
FIELD(dwell_tracker_config, reserved, 20, uint32_t (*)[3]);

STRUCT(dwell_hold, 32, WIDE);
FIELD(dwell_hold, start, 0, int64_t *);
FIELD(dwell_hold, duration, 8, uint64_t *);
FIELD(dwell_hold, key, 16, uint32_t *);
FIELD(dwell_hold, flags, 20, uint32_t *);
FIELD(dwell_hold, resolution, 24, uint64_t *);

STRUCT(dwell_burst, 24, WIDE);
FIELD(dwell_burst, start, 0, int64_t *);
FIELD(dwell_burst, length, 8, uint64_t *);
FIELD(dwell_burst, key, 16, uint32_t *);
FIELD(dwell_burst, kind, 20, uint32_t *);

STRUCT(dwell_meter_config, 48 + 2 * POINTER, WIDE);
FIELD(dwell_meter_config, clock, 0, dwell_clock *);
FIELD(dwell_meter_config, tie, 16, uint32_t *);
FIELD(dwell_meter_config, press_debounce, 20, uint32_t *);
FIELD(dwell_meter_config, release_debounce, 24, uint32_t *);
FIELD(dwell_meter_config, chatter_gap, 28, uint32_t *);
FIELD(dwell_meter_config, reserved, 32, uint32_t (*)[4]);
FIELD(dwell_meter_config, on_hold, 48, void (**)(void *, const dwell_hold *));
FIELD(dwell_meter_config, user, 48 + POINTER, void **);

STRUCT(dwell_key_stats, 88, WIDE);
FIELD(dwell_key_stats, longest, 0, uint64_t *);
FIELD(dwell_key_stats, shortest, 8, uint64_t *);
FIELD(dwell_key_stats, total, 16, uint64_t *);
FIELD(dwell_key_stats, held_for, 24, uint64_t *);
FIELD(dwell_key_stats, unsettled_for, 32, uint64_t *);
FIELD(dwell_key_stats, holds, 40, uint32_t *);
FIELD(dwell_key_stats, bounces, 44, uint32_t *);
FIELD(dwell_key_stats, glitches, 48, uint32_t *);
FIELD(dwell_key_stats, chatter, 52, uint32_t *);
FIELD(dwell_key_stats, unmeasured, 56, uint32_t *);
FIELD(dwell_key_stats, down, 60, uint32_t *);
FIELD(dwell_key_stats, longest_bounce, 64, uint64_t *);
FIELD(dwell_key_stats, shortest_pause, 72, uint64_t *);
FIELD(dwell_key_stats, resolution, 80, uint64_t *);

STRUCT(dwell_edge, 16, WIDE);
FIELD(dwell_edge, time, 0, uint64_t *);
FIELD(dwell_edge, key, 8, uint32_t *);
FIELD(dwell_edge, state, 12, uint32_t *);

STRUCT(dwell_keypad_config, 32, 4);
FIELD(dwell_keypad_config, columns, 0, uint32_t *);
FIELD(dwell_keypad_config, debounce, 4, uint32_t *);
FIELD(dwell_keypad_config, max_gap, 8, uint32_t *);
FIELD(dwell_keypad_config, long_press, 12, uint32_t *);
FIELD(dwell_keypad_config, every_edge, 16, uint32_t *);
FIELD(dwell_keypad_config, long_press_at_start_up, 20, uint32_t *);
FIELD(dwell_keypad_config, reserved, 24, uint32_t (*)[2]);

STRUCT(dwell_keypad_event, 24, 4);
FIELD(dwell_keypad_event, key, 0, uint32_t *);
FIELD(dwell_keypad_event, kind, 4, uint32_t *);
FIELD(dwell_keypad_event, duration, 8, uint32_t *);
FIELD(dwell_keypad_event, flags, 12, uint32_t *);
FIELD(dwell_keypad_event, reserved, 16, uint32_t (*)[2]);

STRUCT(dwell_gestures_config, 24, 4);
FIELD(dwell_gestures_config, multi_tap, 0, uint32_t *);
FIELD(dwell_gestures_config, repeat, 4, uint32_t *);
FIELD(dwell_gestures_config, chord, 8, uint32_t *);
FIELD(dwell_gestures_config, reserved, 12, uint32_t (*)[3]);

STRUCT(dwell_action, 20, 4);
FIELD(dwell_action, key, 0, uint32_t *);
FIELD(dwell_action, kind, 4, uint16_t *);
FIELD(dwell_action, taps, 6, uint16_t *);
FIELD(dwell_action, held, 8, uint32_t *);
FIELD(dwell_action, repeat, 12, uint32_t *);
FIELD(dwell_action, fastest, 16, uint32_t *);

STRUCT(dwell_gesture, 28, 4);
FIELD(dwell_gesture, key, 0, uint32_t *);
FIELD(dwell_gesture, with_key, 4, uint32_t *);
FIELD(dwell_gesture, kind, 8, uint32_t *);
FIELD(dwell_gesture, count, 12, uint32_t *);
FIELD(dwell_gesture, duration, 16, uint32_t *);
FIELD(dwell_gesture, flags, 20, uint32_t *);
FIELD(dwell_gesture, action, 24, uint32_t *);

STRUCT(dwell_tracker, 96, 4);
STRUCT(dwell_key_slot, 136, 4);
STRUCT(dwell_meter, 216 + 6 * POINTER, POINTER);
#ifdef __AVR__
STRUCT(dwell_button, 66, 1);
STRUCT(dwell_keypad_key, 33, 1);
STRUCT(dwell_keypad, 194, 1);
STRUCT(dwell_gestures, 54, 1);
#else
STRUCT(dwell_button, 68, 4);
STRUCT(dwell_keypad_key, 36, 4);
STRUCT(dwell_keypad, 240, 4);
STRUCT(dwell_gestures, 56 + 4 * POINTER, POINTER);
#endif

FUNCTION(const char *, dwell_status_text, (int32_t));
FUNCTION(uint32_t, dwell_version, (void));
FUNCTION(int32_t, dwell_slowest_key, (const uint32_t *, const char *, size_t, dwell_longest *));
FUNCTION(int32_t, dwell_longest_push, (const dwell_event *, size_t, dwell_longest *));
FUNCTION(int32_t, dwell_tracker_init, (dwell_tracker *, const dwell_tracker_config *, uint64_t));
FUNCTION(int32_t, dwell_tracker_record, (dwell_tracker *, uint32_t, uint64_t, uint64_t *));
FUNCTION(int32_t, dwell_tracker_tick, (dwell_tracker *, uint64_t));
FUNCTION(int32_t, dwell_tracker_restart, (dwell_tracker *, uint64_t));
FUNCTION(int32_t, dwell_tracker_feed_keys,
         (dwell_tracker *, const uint32_t *, const char *, size_t, size_t *));
FUNCTION(int32_t, dwell_tracker_feed_events,
         (dwell_tracker *, const dwell_event *, size_t, size_t *));
FUNCTION(int32_t, dwell_tracker_feed_u64,
         (dwell_tracker *, const uint64_t *, const uint32_t *, size_t, size_t *));
FUNCTION(int32_t, dwell_tracker_longest, (const dwell_tracker *, dwell_longest *));
FUNCTION(int32_t, dwell_meter_init,
         (dwell_meter *, const dwell_meter_config *, dwell_key_slot *, size_t, uint64_t));
FUNCTION(int32_t, dwell_meter_edge, (dwell_meter *, uint32_t, uint32_t, uint64_t));
FUNCTION(int32_t, dwell_meter_feed, (dwell_meter *, const dwell_edge *, size_t, size_t *));
FUNCTION(int32_t, dwell_meter_scan, (dwell_meter *, const uint32_t *, size_t, uint64_t));
FUNCTION(int32_t, dwell_meter_tick, (dwell_meter *, uint64_t));
FUNCTION(int32_t, dwell_meter_flush, (dwell_meter *));
FUNCTION(int32_t, dwell_meter_resync, (dwell_meter *, uint64_t));
FUNCTION(int32_t, dwell_meter_clear, (dwell_meter *));
FUNCTION(int32_t, dwell_meter_longest, (const dwell_meter *, dwell_hold *));
FUNCTION(int32_t, dwell_meter_longest_open, (const dwell_meter *, dwell_hold *));
FUNCTION(int32_t, dwell_meter_stats, (const dwell_meter *, uint32_t, dwell_key_stats *));
FUNCTION(int32_t, dwell_meter_next_due, (const dwell_meter *, uint64_t *));
FUNCTION(int32_t, dwell_meter_set_on_burst,
         (dwell_meter *, void (*)(void *, const dwell_burst *), void *));
FUNCTION(int32_t, dwell_meter_set_limits, (dwell_meter *, uint32_t, uint32_t));
FUNCTION(int32_t, dwell_meter_set_strict, (dwell_meter *, uint32_t));
FUNCTION(int32_t, dwell_tracker_clear, (dwell_tracker *));
FUNCTION(int32_t, dwell_keypad_init,
         (dwell_keypad *, const dwell_keypad_config *, dwell_keypad_key *, size_t));
FUNCTION(int32_t, dwell_keypad_scan, (dwell_keypad *, const uint32_t *, size_t, uint32_t));
FUNCTION(int32_t, dwell_keypad_next, (dwell_keypad *, dwell_keypad_event *));
FUNCTION(int32_t, dwell_keypad_down, (const dwell_keypad *, uint32_t *, size_t));
FUNCTION(int32_t, dwell_keypad_held_for, (const dwell_keypad *, uint32_t, uint32_t *));
FUNCTION(int32_t, dwell_keypad_longest, (const dwell_keypad *, dwell_keypad_event *));
FUNCTION(int32_t, dwell_keypad_clear, (dwell_keypad *));
FUNCTION(int32_t, dwell_keypad_next_due, (const dwell_keypad *, uint32_t *));
FUNCTION(int32_t, dwell_button_init, (dwell_button *, const dwell_keypad_config *));
FUNCTION(int32_t, dwell_button_scan, (dwell_button *, uint32_t, uint32_t));
FUNCTION(int32_t, dwell_button_next, (dwell_button *, dwell_keypad_event *));
FUNCTION(int32_t, dwell_button_held_for, (const dwell_button *, uint32_t *));
FUNCTION(int32_t, dwell_button_next_due, (const dwell_button *, uint32_t *));
FUNCTION(int32_t, dwell_gestures_init,
         (dwell_gestures *, const dwell_gestures_config *, dwell_keypad *));
FUNCTION(int32_t, dwell_gestures_set_actions, (dwell_gestures *, const dwell_action *, size_t));
FUNCTION(int32_t, dwell_gestures_scan, (dwell_gestures *, const uint32_t *, size_t, uint32_t));
FUNCTION(int32_t, dwell_gestures_next, (dwell_gestures *, dwell_gesture *));
FUNCTION(int32_t, dwell_gestures_next_due, (const dwell_gestures *, uint32_t *));

int main(void) { return 0; }
