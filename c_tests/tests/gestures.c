// Taps, long presses, repeats and chords, each at its exact bound.
#include "test.h"

enum { TAP = DWELL_GESTURE_TAP, LONG = DWELL_GESTURE_LONG_PRESS, REPEAT = DWELL_GESTURE_REPEAT };
#define ALONE DWELL_NO_KEY

typedef struct {
    dwell_keypad k;
    dwell_keypad_key keys[4];
    dwell_gestures g;
    uint32_t now;
    bool every_edge;
} hand;

// Every test runs twice: with a scan at each tick, and with one only at each change of the levels.
// The clock wraps at time 256, and no gesture is taken until the test asks.
#define EITHER_WAY for (uint32_t every_edge = 0; every_edge <= 1; every_edge++)
#define START(...) \
    hand h = {.every_edge = every_edge}; \
    OK(dwell_keypad_init( \
        &h.k, &(dwell_keypad_config){.debounce = 10, .long_press = 500, .every_edge = every_edge}, \
        h.keys, COUNT(h.keys))); \
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){__VA_ARGS__}, &h.k))
#define START_ALL() START(.multi_tap = 200, .repeat = 100, .chord = 50)

static dwell_status keep(hand *h, uint32_t levels, uint32_t ticks) {
    dwell_status status = DWELL_OK;
    for (uint32_t tick = 0; tick < (h->every_edge ? 1 : ticks); tick++)
        status |= dwell_gestures_scan(&h->g, &levels, 1, h->now + tick - 256);
    h->now += ticks;
    return status;
}

// Plays pairs of levels and ticks, and then lets all keys go for a second.
static dwell_status play(hand *h, const uint32_t *script, size_t count) {
    dwell_status status = DWELL_OK;
    for (size_t i = 0; i < count; i += 2)
        status |= keep(h, script[i], script[i + 1]);
    status |= keep(h, 0, 1000);
    return status | keep(h, 0, 1);
}
#define PLAY(...) OK(play(&h, ARRAY(uint32_t, 0, 100, __VA_ARGS__)))

static bool gave(hand *h, const dwell_gesture *wanted, size_t count) {
    dwell_gesture got;
    for (; dwell_gestures_next(&h->g, &got) == DWELL_OK; wanted++, count--) {
        if (got.kind != TAP)
            got.duration = 0; // It depends on when the scan came.
        if (count == 0 || memcmp(&got, wanted, sizeof got) != 0)
            return false;
    }
    return count == 0;
}
// Each is {key, with_key, kind, count, duration of a tap, flags}.
#define GESTURES(...) CHECK(gave(&h, ARRAY(dwell_gesture, __VA_ARGS__)))

TEST(taps_are_counted_until_a_pause_is_over_multi_tap) {
    EITHER_WAY {
        START_ALL();
        PLAY(1, 80, 0, 200, 1, 70, 0, 50, 1, 60, 0, 201, 1, 499);
        GESTURES({0, ALONE, TAP, 3, 60, 0}, {0, ALONE, TAP, 1, 499, 0});
    }
    return NULL;
}

TEST(with_no_settings_there_are_only_single_taps_and_long_presses) {
    EITHER_WAY {
        START(.multi_tap = 0);
        PLAY(1, 80, 0, 20, 3, 40, 2, 900);
        GESTURES({0, ALONE, TAP, 1, 80, 0}, {0, ALONE, TAP, 1, 40, 0}, {1, ALONE, LONG, 1, 0, 0});
    }
    return NULL;
}

TEST(another_key_or_a_long_press_ends_a_run_of_taps) {
    EITHER_WAY {
        START_ALL();
        PLAY(2, 80, 0, 50, 1, 70, 0, 50, 2, 60, 0, 50, 2, 500);
        GESTURES({1, ALONE, TAP, 1, 80, 0}, {0, ALONE, TAP, 1, 70, 0}, {1, ALONE, TAP, 1, 60, 0},
                 {1, ALONE, LONG, 1, 0, 0});
    }
    return NULL;
}

TEST(waiting_repeats_add_up_and_only_the_last_key_repeats) {
    EITHER_WAY {
        START_ALL();
        PLAY(1, 899, 0, 50, 1, 900);
        GESTURES({0, ALONE, LONG, 1, 0, 0}, {0, ALONE, REPEAT, 3, 0, 0}, {0, ALONE, LONG, 1, 0, 0},
                 {0, ALONE, REPEAT, 4, 0, 0});
        PLAY(1, 750, 3, 650, 1, 1000);
        GESTURES({0, ALONE, LONG, 1, 0, 0}, {0, ALONE, REPEAT, 2, 0, 0}, {1, ALONE, LONG, 1, 0, 0},
                 {1, ALONE, REPEAT, 1, 0, 0});
    }
    return NULL;
}

TEST(a_loop_that_redraws_gets_no_repeat_after_the_finger_has_left) {
    const uint32_t every_edge = 0;
    for (uint32_t release = 1000; release < 2400; release += 70) {
        START_ALL();
        uint32_t repeats = 0;
        while (h.now < 3000) {
            const bool closed = h.now >= 100 && h.now < release;
            OK(keep(&h, closed, 1));
            for (dwell_gesture got; dwell_gestures_next(&h.g, &got) == DWELL_OK; h.now += 200)
                repeats += got.kind == REPEAT ? got.count : 0;
        }
        CHECK(repeats <= (release - 600) / 100 && (repeats > 0 || release < 1400));
    }
    return NULL;
}

TEST(two_presses_within_chord_of_each_other_act_as_one) {
    EITHER_WAY {
        START_ALL();
        PLAY(4, 50, 5, 100, 1, 900);
        GESTURES({0, 2, TAP, 1, 150, 0});
        PLAY(4, 51, 5, 100, 1, 20);
        GESTURES({2, ALONE, TAP, 1, 151, 0}, {0, ALONE, TAP, 1, 120, 0});
        PLAY(8, 2, 10, 750, 8, 500);
        GESTURES({1, 3, LONG, 1, 0, 0}, {1, 3, REPEAT, 2, 0, 0});
    }
    return NULL;
}

TEST(two_quick_taps_that_never_overlap_are_no_chord) {
    EITHER_WAY {
        START_ALL();
        PLAY(2, 30, 0, 2, 1, 60);
        GESTURES({1, ALONE, TAP, 1, 30, 0}, {0, ALONE, TAP, 1, 60, 0});
    }
    return NULL;
}

TEST(a_chord_is_long_only_if_both_of_its_keys_are) {
    EITHER_WAY {
        START_ALL();
        PLAY(1, 20, 3, 400, 1, 900);
        GESTURES({0, 1, TAP, 1, 400, 0});
    }
    return NULL;
}

TEST(a_third_key_does_not_dissolve_a_chord) {
    EITHER_WAY {
        START(.chord = 50);
        PLAY(1, 15, 3, 15, 7, 60, 3, 100, 3, 500);
        GESTURES({2, ALONE, TAP, 1, 60, 0}, {0, 1, LONG, 1, 0, 0});
    }
    return NULL;
}

TEST(a_key_that_was_down_at_start_up_gives_no_gesture) {
    EITHER_WAY {
        START_ALL();
        OK(play(&h, ARRAY(uint32_t, 1, 30, 3, 60, 1, 900)));
        GESTURES({1, ALONE, TAP, 1, 60, 0});
    }
    return NULL;
}

TEST(a_full_queue_drops_the_newest_with_its_repeats_and_says_so) {
    EITHER_WAY {
        START_ALL();
        dwell_gesture got;
        for (int tap = 0; tap < 8; tap++)
            PLAY(1, 80);
        OK(keep(&h, 2, 600));
        OK(keep(&h, 2, 1));
        for (int tap = 0; tap < 7; tap++)
            CHECK(dwell_gestures_next(&h.g, &got) == DWELL_OK && got.flags == 0);
        OK(keep(&h, 2, 600));
        PLAY(4, 70);
        GESTURES({0, ALONE, TAP, 1, 80, DWELL_KEYPAD_MISSED}, {2, ALONE, TAP, 1, 70, 0});
    }
    return NULL;
}

static uint32_t due(const hand *h) {
    uint32_t ticks = UINT32_MAX;
    dwell_gestures_next_due(&h->g, &ticks);
    return ticks;
}

TEST(next_due_names_the_end_of_a_run_and_the_next_repeat) {
    const uint32_t every_edge = 1;
    START_ALL();
    OK(keep(&h, 0, 100));
    OK(keep(&h, 1, 80));
    OK(keep(&h, 0, 10));
    OK(keep(&h, 0, 191));
    CHECK(due(&h) == 191);
    OK(keep(&h, 0, 1));
    CHECK(due(&h) == 0);
    GESTURES({0, ALONE, TAP, 1, 80, 0});
    CHECK(due(&h) == UINT32_MAX);
    OK(keep(&h, 1, 530));
    OK(keep(&h, 1, 1));
    GESTURES({0, ALONE, LONG, 1, 0, 0});
    CHECK(due(&h) == 70);
    return NULL;
}

static const char *every_call_gives(dwell_status error, dwell_gestures *g) {
    dwell_gesture out;
    uint32_t word = 0;
    CHECK(dwell_gestures_scan(g, &word, 2, 0) == error);
    CHECK(dwell_gestures_next(g, &out) == error);
    CHECK(dwell_gestures_next_due(g, &word) == error);
    return NULL;
}

TEST(a_refused_gestures_call_gives_its_first_error_and_changes_no_byte) {
    const uint32_t every_edge = 0, words[2] = {0};
    const dwell_gestures_config good = {0}, bad = {.reserved = {0, 0, 1}};
    dwell_gestures zeroed = {{0}};
    dwell_keypad no_keypad = {{0}};
    hand before;
    START_ALL();
    PLAY(1, 80);
    remember(&before, &h, sizeof h);
    TRY(every_call_gives(DWELL_ERROR_POINTER, NULL));
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &zeroed));
    CHECK(dwell_gestures_init(NULL, &good, &h.k) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_init(&h.g, NULL, &no_keypad) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_init(&h.g, &bad, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_init(&h.g, &bad, &no_keypad) == DWELL_ERROR_UNINITIALIZED);
    CHECK(dwell_gestures_init(&h.g, &bad, &h.k) == DWELL_ERROR_CONFIG);
    CHECK(dwell_gestures_scan(&zeroed, NULL, 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_scan(&h.g, words, 2, 0) == DWELL_ERROR_LENGTH);
    CHECK(dwell_gestures_next(&h.g, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_next_due(&h.g, NULL) == DWELL_ERROR_POINTER);
    CHECK(memcmp(&before, &h, sizeof h) == 0);
    return NULL;
}

TEST(gestures_refuse_misaligned_pointers) {
    const uint32_t every_edge = 0;
    START_ALL();
    TRY(every_call_gives(DWELL_ERROR_POINTER, ASKEW(&h.g)));
    CHECK(dwell_gestures_init(&h.g, &(dwell_gestures_config){0}, ASKEW(&h.k)) ==
          DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_scan(&h.g, ASKEW(h.keys), 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_next(&h.g, ASKEW(h.keys)) == DWELL_ERROR_POINTER);
    return NULL;
}
