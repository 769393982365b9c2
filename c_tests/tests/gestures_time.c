// Gestures in loops that are slow, stall or sleep.
#include "hand.h"

static const dwell_keypad_config polled = {.debounce = 10};
static const dwell_keypad_config at_edges = {.debounce = 10, .every_edge = 1};

static bool gave(hand *h, uint32_t kind, uint32_t count, uint32_t flags) {
    dwell_gesture g;
    return dwell_gestures_next(&h->g, &g) == DWELL_OK && g.kind == kind && g.count == count &&
           g.flags == flags;
}
#define GAVE(...) CHECK(gave(&h, __VA_ARGS__))
#define NO_MORE() CHECK(dwell_gestures_next(&h.g, &(dwell_gesture){0}) == DWELL_ERROR_EMPTY)

TEST(two_taps_around_two_stalls_give_no_long_action) {
    static const dwell_action rows[] = {{.key = A}, {.key = A, .kind = LONG}};
    hand h;
    OK(start(&h, (dwell_keypad_config){.debounce = 10, .long_press = 1000}, ROWS(rows)));
    OK(keep(&h, 0, 0, 100) | keep(&h, 1, 100, 151) | scan_at(&h, 1, 2150));
    OK(keep(&h, 1, 2240, 2250) | keep(&h, 0, 2250, 2600));
    GAVE(TAP, 1, PARTIAL);
    NO_MORE();
    return NULL;
}

TEST(a_waiting_tap_that_a_stall_ends_is_flagged) {
    hand h;
    OK(start(&h, polled, NO_TABLE));
    OK(keep(&h, 0, 0, 100) | keep(&h, 1, 100, 180) | keep(&h, 0, 180, 220));
    OK(keep(&h, 0, 900, 1300)); // A second tap may have gone by unseen.
    GAVE(TAP, 1, PARTIAL);
    NO_MORE();
    return NULL;
}

TEST(a_poll_that_finds_a_release_adds_no_repeat) {
    for (uint32_t debounce = 0; debounce <= 10; debounce += 10) {
        hand h;
        OK(start(&h, (dwell_keypad_config){.debounce = debounce}, NO_TABLE));
        // The finger leaves at 905, and the second repeat would be due at 920.
        for (uint32_t time = 0; time < 1200; time += 20)
            OK(scan_at(&h, time >= 120 && time < 905, time));
        GAVE(LONG, 1, 0);
        GAVE(REPEAT, 1, 0);
        NO_MORE();
    }
    return NULL;
}

TEST(repeats_that_wait_add_up_beyond_255) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS, .held = 5, .repeat = 5}};
    const program busy = {.busy_until = 2000};
    CASE_IN(busy, ROWS(rows), FINGERS({A, 100, 1603}),
            GIVE({0, PRESS, 1, 2000, 0}, {0, REPEAT, 300, 2000, 0}));
    return NULL;
}

TEST(taps_stop_at_255) {
    hand h;
    OK(start(&h, at_edges, NO_TABLE));
    for (uint32_t edge = 0; edge <= 600; edge++)
        OK(scan_at(&h, edge % 2, 50 * edge));
    OK(scan_at(&h, 0, 31000));
    GAVE(TAP, 255, 0);
    return NULL;
}

TEST(a_pause_is_timed_from_the_release_though_one_scan_finds_that_and_the_next_press) {
    CASE(NO_TABLE, FINGERS({A, 100, 180}, {A, 425, 500}), GIVE({A, TAP, 2, 750, 0}));
    CASE(NO_TABLE, FINGERS({A, 100, 180}, {A, 435, 500}),
         GIVE({A, TAP, 1, 430, 0}, {A, TAP, 1, 750, 0}));
    for (way how = BY_TIMER; how < WAYS; how++) {
        hand h; // A spike in the pause neither restarts it nor shortens it.
        OK(start(&h, how == BY_TIMER ? polled : at_edges, NO_TABLE));
        PLAY(&h, how,
             FINGERS({A, 100, 180}, {A, 300, 302}, {A, 425, 500}, {A, 600, 602}, {A, 760, 800}),
             GIVE({A, TAP, 2, 750, 0}, {A, TAP, 1, 1050, 0}));
    }
    return NULL;
}

TEST(a_stale_reading_does_not_wake_a_sleeper_twice_for_one_tap) {
    hand h;
    uint32_t due;
    OK(start(&h, at_edges, NO_TABLE));
    OK(scan_at(&h, 0, 0) | scan_at(&h, 1, 100) | scan_at(&h, 0, 180) | scan_at(&h, 0, 429));
    OK(scan_at(&h, 0, 420) | dwell_gestures_next_due(&h.g, &due));
    OK(scan_at(&h, 0, 420 + due));
    GAVE(TAP, 1, 0);
    return NULL;
}
