// The gestures' calls, and what they refuse.
#include "hand.h"

static const dwell_keypad_config polled = {.debounce = 10};
static const dwell_action talk[] = {{.key = A, .kind = PRESS},
                                    {.key = A, .kind = RELEASE},
                                    {.key = B},
                                    {.key = DWELL_BOTH(C, D), .kind = PRESS},
                                    {.key = DWELL_BOTH(C, D), .kind = RELEASE}};

static bool gave(hand *h, uint32_t action, uint32_t flags) {
    dwell_gesture g;
    return dwell_gestures_next(&h->g, &g) == DWELL_OK && g.action == action && g.flags == flags;
}
#define GAVE(action, flags) CHECK(gave(&h, action, flags))
#define NO_MORE() CHECK(dwell_gestures_next(&h.g, &(dwell_gesture){0}) == DWELL_ERROR_EMPTY)

TEST(a_table_of_no_rows_brings_the_usual_gestures_back) {
    hand h;
    OK(start(&h, polled, ROWS(talk)));
    OK(keep(&h, 0, 0, 100) | dwell_gestures_set_actions(&h.g, NO_TABLE));
    OK(keep(&h, 1, 100, 200) | keep(&h, 0, 200, 500));
    GAVE(DWELL_NO_ACTION, 0);
    NO_MORE();
    return NULL;
}

TEST(a_poller_that_sleeps_by_next_due_gets_its_double_tap_with_no_flag) {
    hand h;
    uint32_t due, time = 300;
    OK(start(&h, polled, NO_TABLE));
    OK(keep(&h, 0, 0, 100) | keep(&h, 1, 100, 150) | keep(&h, 0, 150, 200));
    OK(keep(&h, 1, 200, 250) | keep(&h, 0, 250, 301));
    while (dwell_gestures_next_due(&h.g, &due) == DWELL_OK && due > 0)
        OK(scan_at(&h, 0, time += due));
    CHECK(time == 501);
    GAVE(DWELL_NO_ACTION, 0);
    return NULL;
}

static const char *refuses(hand *h, dwell_status error, const dwell_action *rows, size_t count) {
    hand before;
    remember(&before, h, sizeof *h);
    CHECK(dwell_gestures_set_actions(&h->g, rows, count) == error);
    CHECK(memcmp(&before, h, sizeof *h) == 0);
    return NULL;
}

TEST(a_row_that_can_never_come_is_refused_and_changes_nothing) {
    // The keypad has neither a long press nor a multi_tap.
    static const dwell_action rows[] = {{.taps = 2},
                                        {.kind = LONG, .held = 900, .taps = 1},
                                        {.kind = LONG},
                                        {.kind = PRESS, .repeat = 50},
                                        {.kind = REPEAT},
                                        {.kind = 6},
                                        {.held = 900},
                                        {.repeat = 50},
                                        {.kind = PRESS, .held = 900},
                                        {.kind = PRESS, .taps = 1},
                                        {.kind = RELEASE, .taps = 1},
                                        {.kind = RELEASE, .held = 900, .repeat = 50},
                                        {.kind = LONG, .held = 900, .fastest = 50},
                                        {.kind = LONG, .held = 900, .repeat = 50, .fastest = 51},
                                        {.key = DWELL_BOTH(B, B)}};
    hand h;
    OK(dwell_keypad_init(&h.k, &polled, h.keys, HAND_KEYS));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){0}, &h.k));
    OK(keep(&h, 0, 0, 100) | keep(&h, 3, 100, 200) | keep(&h, 1, 200, 300));
    for (size_t i = 0; i < COUNT(rows); i++)
        TRY(refuses(&h, DWELL_ERROR_CONFIG, &rows[i], 1));
    TRY(refuses(&h, DWELL_ERROR_KEY, ARRAY(dwell_action, {.key = HAND_KEYS})));
    TRY(refuses(&h, DWELL_ERROR_KEY, ARRAY(dwell_action, {.key = DWELL_BOTH(A, HAND_KEYS)})));
    TRY(refuses(&h, DWELL_ERROR_KEY, ARRAY(dwell_action, {.key = DWELL_BOTH(HAND_KEYS, A)})));
    return NULL;
}

TEST(a_chord_of_three_keys_and_over_255_taps_are_refused) {
    static const dwell_action most = {.taps = 255};
    hand h;
    OK(start(&h, polled, &most, 1));
    TRY(refuses(&h, DWELL_ERROR_CONFIG, ARRAY(dwell_action, {.taps = 256})));
    TRY(refuses(&h, DWELL_ERROR_CONFIG, ARRAY(dwell_action, {.kind = LONG, .taps = 257})));
    TRY(refuses(&h, DWELL_ERROR_KEY,
                ARRAY(dwell_action, {.key = DWELL_BOTH(DWELL_BOTH(A, B), C)})));
    TRY(refuses(&h, DWELL_ERROR_KEY,
                ARRAY(dwell_action, {.key = DWELL_BOTH(C, DWELL_BOTH(A, B))})));
    return NULL;
}

TEST(rows_that_clash_are_refused_in_either_order) {
    static const dwell_action pairs[][2] = {
        {{.taps = 0}, {.taps = 1}},
        {{.key = DWELL_BOTH(A, B)}, {.key = DWELL_BOTH(B, A)}},
        {{.kind = LONG}, {.kind = LONG, .held = 600}},
        {{.kind = LONG, .repeat = 50}, {.kind = LONG, .held = 900}},
        {{.kind = LONG, .repeat = 50}, {.kind = PRESS, .repeat = 50}},
        {{.kind = PRESS}, {.kind = PRESS, .repeat = 50}},
        {{.kind = PRESS}, {.kind = RELEASE, .held = 900}}};
    hand h;
    OK(start(&h, polled, NO_TABLE));
    for (size_t i = 0; i < COUNT(pairs); i++) {
        TRY(refuses(&h, DWELL_ERROR_CONFIG, pairs[i], 2));
        TRY(refuses(&h, DWELL_ERROR_CONFIG, ARRAY(dwell_action, pairs[i][1], pairs[i][0])));
        OK(dwell_gestures_set_actions(&h.g, &pairs[i][0], 1));
        OK(dwell_gestures_set_actions(&h.g, &pairs[i][1], 1));
    }
    return NULL;
}

TEST(settings_that_could_have_no_effect_are_refused) {
    hand h;
    OK(start(&h, polled, NO_TABLE));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){.chord = 600}, &h.k));
    CHECK(dwell_gestures_init(&h.g, &(dwell_gestures_config){.chord = 601}, &h.k) ==
          DWELL_ERROR_CONFIG);
    OK(dwell_keypad_init(&h.k, &polled, h.keys, HAND_KEYS));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){.chord = 601}, &h.k));
    CHECK(dwell_gestures_init(&h.g, &(dwell_gestures_config){.repeat = 100}, &h.k) ==
          DWELL_ERROR_CONFIG);
    return NULL;
}

static const char *every_call_gives(dwell_status error, dwell_gestures *g) {
    dwell_gesture out;
    uint32_t word = 0;
    CHECK(dwell_gestures_scan(g, &word, 2, 0) == error);
    CHECK(dwell_gestures_set_actions(g, NULL, 0) == error);
    CHECK(dwell_gestures_next(g, &out) == error);
    CHECK(dwell_gestures_next_due(g, &word) == error);
    return NULL;
}

TEST(a_refused_gestures_call_gives_its_first_error_and_changes_no_byte) {
    const uint32_t words[2] = {0};
    const dwell_gestures_config good = {0}, bad = {.reserved = {0, 0, 1}};
    dwell_gestures zeroed = {.opaque = {0}};
    dwell_keypad no_keypad = {{0}};
    hand before;
    hand h;
    OK(start(&h, polled, ROWS(talk)));
    OK(keep(&h, 1, 0, 100));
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
    CHECK(dwell_gestures_set_actions(&zeroed, NULL, 1) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_set_actions(&h.g, talk, SIZE_MAX) == DWELL_ERROR_LENGTH);
    CHECK(memcmp(&before, &h, sizeof h) == 0);
    return NULL;
}

TEST(gestures_refuse_misaligned_pointers) {
    hand h;
    OK(start(&h, polled, ROWS(talk)));
    TRY(every_call_gives(DWELL_ERROR_POINTER, ASKEW(&h.g)));
    CHECK(dwell_gestures_init(&h.g, &(dwell_gestures_config){0}, ASKEW(&h.k)) ==
          DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_scan(&h.g, ASKEW(h.keys), 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_set_actions(&h.g, ASKEW(talk), 1) == DWELL_ERROR_POINTER);
    CHECK(dwell_gestures_next(&h.g, ASKEW(h.keys)) == DWELL_ERROR_POINTER);
    return NULL;
}
