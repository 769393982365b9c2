// One button: its events, a reader who is late, and what its calls refuse.
#include "pad.h"

static const dwell_keypad_config product = {.debounce = 10, .long_press = 500};

// Scans at each tick from `from` to just before `to`. The clock wraps at time 256.
static dwell_status keep(dwell_button *b, uint32_t closed, uint32_t from, uint32_t to) {
    dwell_status status = DWELL_OK;
    while (from < to)
        status |= dwell_button_scan(b, closed, from++ - 256);
    return status;
}
#define KEEP(closed, from, to) OK(keep(&b, closed, from, to))

static bool next_is(dwell_button *b, uint32_t kind, uint32_t duration, uint32_t flags) {
    dwell_keypad_event e;
    memset(&e, 0x5A, sizeof e);
    return dwell_button_next(b, &e) == DWELL_OK &&
           is_event(&e, (expected){0, kind, duration, flags});
}
#define GAVE(...) CHECK(next_is(&b, __VA_ARGS__))
#define NO_MORE() CHECK(dwell_button_next(&b, &(dwell_keypad_event){0}) == DWELL_ERROR_EMPTY)

TEST(a_button_times_a_hold_whose_edges_bounce) {
    dwell_button b;
    uint32_t ticks = UNTOUCHED;
    OK(dwell_button_init(&b, &product));
    KEEP(0, 0, 100);
    KEEP(1, 100, 102);
    KEEP(0, 102, 103);
    KEEP(1, 103, 108);
    NO_MORE();
    CHECK(dwell_button_held_for(&b, &ticks) == DWELL_ERROR_EMPTY && ticks == UNTOUCHED);
    KEEP(1, 108, 600);
    GAVE(PRESS, 0, 0);
    NO_MORE();
    CHECK(dwell_button_held_for(&b, &ticks) == DWELL_OK && ticks == 499);
    KEEP(1, 600, 601);
    GAVE(LONG_PRESS, 500, 0);
    KEEP(1, 601, 800);
    KEEP(0, 800, 802);
    KEEP(1, 802, 803);
    KEEP(0, 803, 900);
    GAVE(RELEASE, 700, 0);
    NO_MORE();
    return NULL;
}

TEST(any_level_but_0_closes_a_button) {
    const uint32_t levels[] = {2, 0x100, 0x10000, 0x80000000};
    for (size_t i = 0; i < COUNT(levels); i++) {
        dwell_button b;
        OK(dwell_button_init(&b, &product));
        KEEP(levels[i], 0, 50);
        GAVE(PRESS, 0, AT_START_UP);
    }
    return NULL;
}

TEST(a_button_that_sleeps_by_next_due_gives_each_event_on_time) {
    dwell_button b;
    uint32_t due;
    OK(dwell_button_init(
        &b, &(dwell_keypad_config){.debounce = 10, .long_press = 500, .every_edge = 1}));
    CHECK(dwell_button_next_due(&b, &due) == DWELL_OK && due == 0);
    OK(dwell_button_scan(&b, 0, 0) | dwell_button_scan(&b, 0, 50));
    CHECK(dwell_button_next_due(&b, &due) == DWELL_ERROR_EMPTY);
    OK(dwell_button_scan(&b, 1, 100));
    CHECK(dwell_button_next_due(&b, &due) == DWELL_OK && due == 10);
    OK(dwell_button_scan(&b, 1, 110));
    CHECK(dwell_button_next_due(&b, &due) == DWELL_OK && due == 0);
    GAVE(PRESS, 0, 0);
    CHECK(dwell_button_next_due(&b, &due) == DWELL_OK && due == 490);
    OK(dwell_button_scan(&b, 1, 600));
    GAVE(LONG_PRESS, 500, 0);
    OK(dwell_button_scan(&b, 0, 700) | dwell_button_scan(&b, 0, 710));
    GAVE(RELEASE, 600, 0);
    CHECK(dwell_button_next_due(&b, &due) == DWELL_ERROR_EMPTY);
    return NULL;
}

TEST(a_button_that_is_read_late_keeps_one_whole_hold) {
    dwell_button b;
    dwell_keypad_event e;
    OK(dwell_button_init(&b, &product));
    KEEP(0, 0, 100);
    KEEP(1, 100, 800);
    KEEP(0, 800, 1000);
    GAVE(PRESS, 0, 0);
    CHECK(dwell_button_next(&b, &e) == DWELL_OK && e.kind == LONG_PRESS && e.flags == 0);
    GAVE(RELEASE, 700, 0);
    NO_MORE();
    return NULL;
}

TEST(a_second_press_of_a_button_that_is_not_read_flags_what_comes_next) {
    for (uint32_t release = 380; release <= 600; release += 220) {
        dwell_button b;
        dwell_keypad_event e;
        uint32_t taken = 0;
        OK(dwell_button_init(&b, &product));
        KEEP(0, 0, 100);
        KEEP(1, 100, 180);
        KEEP(0, 180, 300);
        for (uint32_t time = 300; time < 700; time++) {
            KEEP(time < release, time, time + 1);
            for (; time >= 500 && dwell_button_next(&b, &e) == DWELL_OK; taken++)
                CHECK(e.kind == (taken % 2 ? RELEASE : PRESS) && (taken || e.flags & MISSED));
        }
        CHECK(taken > 0 && taken % 2 == 0);
        KEEP(1, 700, 780);
        KEEP(0, 780, 800);
        GAVE(PRESS, 0, 0);
        GAVE(RELEASE, 80, 0);
    }
    return NULL;
}

static const char *every_call_gives(dwell_status error, dwell_button *b) {
    dwell_keypad_event out;
    uint32_t ticks;
    CHECK(dwell_button_scan(b, 0, 0) == error);
    CHECK(dwell_button_next(b, &out) == error);
    CHECK(dwell_button_held_for(b, &ticks) == error);
    CHECK(dwell_button_next_due(b, &ticks) == error);
    return NULL;
}

#define REFUSES(error, call) CHECK(dwell_button_##call == DWELL_ERROR_##error)

TEST(a_refused_button_call_gives_its_first_error_and_changes_no_byte) {
    static const dwell_keypad_config bad[] = {
        {.columns = 33},   {.debounce = 65536},           {.every_edge = 2},
        {.reserved = {1}}, {.long_press_at_start_up = 2}, {.debounce = 10, .max_gap = 9}};
    dwell_button b, before;
    memset(&b, 0, sizeof b);
    TRY(every_call_gives(DWELL_ERROR_POINTER, NULL));
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &b));
    REFUSES(POINTER, next(&b, NULL));
    OK(dwell_button_init(&b, &product));
    KEEP(1, 0, 100);
    remember(&before, &b, sizeof b);
    for (size_t i = 0; i < COUNT(bad); i++)
        REFUSES(CONFIG, init(&b, &bad[i]));
    REFUSES(POINTER, init(NULL, bad));
    REFUSES(POINTER, init(&b, NULL));
    REFUSES(POINTER, next(&b, NULL));
    REFUSES(POINTER, held_for(&b, NULL));
    REFUSES(POINTER, next_due(&b, NULL));
    CHECK(memcmp(&before, &b, sizeof b) == 0);
    OK(dwell_button_init(&b, &product));
    NO_MORE();
    return NULL;
}

TEST(a_button_refuses_misaligned_pointers) {
    dwell_button b;
    uint32_t words[16] = {0};
    OK(dwell_button_init(&b, &product));
    TRY(every_call_gives(DWELL_ERROR_POINTER, ASKEW(&b)));
    REFUSES(POINTER, init(&b, ASKEW(words)));
    REFUSES(POINTER, next(&b, ASKEW(words)));
    REFUSES(POINTER, held_for(&b, ASKEW(words)));
    REFUSES(POINTER, next_due(&b, ASKEW(words)));
    return NULL;
}
