// Gestures on a keypad that plays a list of holds, and a check of what came and when.
#ifndef HAND_H
#define HAND_H

#include "test.h"

enum {
    TAP = DWELL_GESTURE_TAP,
    LONG = DWELL_GESTURE_LONG_PRESS,
    REPEAT = DWELL_GESTURE_REPEAT,
    PRESS = DWELL_GESTURE_PRESS,
    RELEASE = DWELL_GESTURE_RELEASE,
    BOOT_HOLD = DWELL_GESTURE_BOOT_HOLD,
    PARTIAL = DWELL_KEYPAD_PARTIAL,
    MISSED = DWELL_KEYPAD_MISSED,
    AT_START_UP = DWELL_KEYPAD_AT_START_UP | PARTIAL, // The first never comes alone.
};
enum { A, B, C, D, HAND_KEYS = 16 };

typedef enum { BY_TIMER, AT_EDGES, ASLEEP, WAYS } way;

typedef struct {
    uint16_t key, from, to;
} finger;

// `at` is the first moment at which it was certain. A hold's repeats are added up. They have
// the place of the first, and the moment of the last.
typedef struct {
    uint16_t action, kind, count, at, flags;
} outcome;

// What the program around the keys does. As all zero, it reads at once and keeps its table.
typedef struct {
    uint16_t long_press; // or 0 for 600
    uint16_t busy_until; // It takes no gesture before then.
    // It sets this table on taking the row `opener`, or else at `opens_at` if that is not 0.
    const dwell_action *menu;
    size_t menu_count;
    uint16_t opener, opens_at;
    bool in_each_turn; // From then on, it sets the same table again after each scan.
} program;

typedef struct {
    dwell_keypad k;
    dwell_keypad_key keys[HAND_KEYS];
    dwell_gestures g;
    uint32_t debounce;
} hand;

// Starts the keypad, with a long press of 600 unless it has one, and gestures with a multi_tap of
// 250 and a chord of 50.
static inline dwell_status start(hand *h, dwell_keypad_config keypad, const dwell_action *actions,
                                 size_t count) {
    const dwell_gestures_config config = {.multi_tap = 250, .repeat = 100, .chord = 50};
    keypad.long_press = keypad.long_press ? keypad.long_press : 600;
    h->debounce = keypad.debounce;
    dwell_status status = dwell_keypad_init(&h->k, &keypad, h->keys, HAND_KEYS);
    status |= dwell_gestures_init(&h->g, &config, &h->k);
    return status | dwell_gestures_set_actions(&h->g, actions, count);
}

static inline uint32_t levels_at(const finger *fingers, size_t count, uint32_t time) {
    uint32_t levels = 0;
    for (const finger *f = fingers; f < fingers + count; f++)
        levels |= f->from <= time && time < f->to ? (uint32_t)1 << f->key : 0;
    return levels;
}

// The clock wraps at time 256.
static inline dwell_status scan_at(hand *h, uint32_t levels, uint32_t time) {
    return dwell_gestures_scan(&h->g, &levels, 1, time - 256);
}

// Scans at each tick from `from` to just before `to`, and takes nothing.
static inline dwell_status keep(hand *h, uint32_t levels, uint32_t from, uint32_t to) {
    dwell_status status = DWELL_OK;
    while (from < to)
        status |= scan_at(h, levels, from++);
    return status;
}

// Plays the fingers one way, with the table's rows or the usual ones. With no table, `action`
// stands for the key, or for 16 * key + with_key. A failure starts with `place`, and says what
// came and what was wanted.
const char *play(const char *place, hand *h, way how, const program *p, const finger *fingers,
                 size_t finger_count, const outcome *wanted, size_t count);

// Does so in every way, with and without a window.
const char *play_all(const char *place, const program *p, const dwell_action *actions,
                     size_t action_count, const finger *fingers, size_t finger_count,
                     const outcome *wanted, size_t count);

#define FINGERS(...) ARRAY(finger, __VA_ARGS__)
#define GIVE(...) ARRAY(outcome, __VA_ARGS__)
#define GIVE_NOTHING NULL, 0
#define NO_TABLE NULL, 0
#define ROWS(table) table, COUNT(table)
#define CASE_IN(p, ...) TRY(play_all(FAILURE(""), &(p), __VA_ARGS__))
#define CASE(...) TRY(play_all(FAILURE(""), NULL, __VA_ARGS__))
// For a hand that the test has started itself.
#define PLAY(h, how, ...) TRY(play(FAILURE(""), h, how, NULL, __VA_ARGS__))

#endif
