// The tracker's calls and statuses. core/tests/tracker.rs covers the arithmetic of clocks.
#include "test.h"

static const dwell_tracker_config bits_16 = {.clock = {.max_reading = 0xFFFF}};

static uint64_t recorded(dwell_tracker *t, uint32_t key, uint64_t now) {
    uint64_t duration = UNTOUCHED;
    return dwell_tracker_record(t, key, now, &duration) == DWELL_OK ? duration : UNTOUCHED;
}

static dwell_longest longest(const dwell_tracker *t) {
    dwell_longest out = untouched;
    return dwell_tracker_longest(t, &out) == DWELL_OK ? out : untouched;
}

TEST(tracker_measures_across_a_wrap) {
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &bits_16, 65000));
    CHECK(recorded(&t, 1, 65100) == 100);
    CHECK(recorded(&t, 2, 64) == 500);
    OK(dwell_tracker_record(&t, 3, 64, NULL));
    CHECK(longest_is(longest(&t), 2, 500, 1));
    return NULL;
}

TEST(tracker_follows_a_down_counter_of_any_period) {
    const dwell_tracker_config systick = {.clock = {.max_reading = 71999, .counts_down = 1}};
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &systick, 100));
    CHECK(recorded(&t, 1, 40) == 60);
    CHECK(recorded(&t, 2, 71990) == 50);
    CHECK(dwell_tracker_record(&t, 3, 71991, NULL) == DWELL_ERROR_ORDER);
    CHECK(dwell_tracker_record(&t, 3, 72000, NULL) == DWELL_ERROR_RANGE);
    return NULL;
}

TEST(a_sixteenth_of_the_period_behind_is_a_step_back) {
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &bits_16, 5000));
    CHECK(dwell_tracker_record(&t, 1, 5000 - 4096, NULL) == DWELL_ERROR_ORDER);
    CHECK(recorded(&t, 1, 5000 - 4097) == 65536 - 4097);
    return NULL;
}

TEST(on_a_clock_of_32_bits_three_eighths_behind_is_a_step_back_as_after_a_reset) {
    const dwell_tracker_config config = {.clock = {.max_reading = UINT32_MAX}};
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &config, 1000000000));
    CHECK(dwell_tracker_record(&t, 1, 70, NULL) == DWELL_ERROR_ORDER);
    OK(dwell_tracker_restart(&t, 0));
    CHECK(dwell_tracker_record(&t, 1, 0xA0000000, NULL) == DWELL_ERROR_ORDER);
    CHECK(recorded(&t, 1, 0x9FFFFFFF) == 0x9FFFFFFF);
    return NULL;
}

TEST(a_clock_that_never_wraps_has_63_bits) {
    const dwell_tracker_config config = {.clock = {.max_reading = DWELL_NEVER_WRAPS}};
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &config, 0));
    CHECK(recorded(&t, 1, INT64_MAX) == INT64_MAX);
    CHECK(dwell_tracker_record(&t, 1, 0, NULL) == DWELL_ERROR_ORDER);
    CHECK(dwell_tracker_record(&t, 1, (uint64_t)INT64_MAX + 1, NULL) == DWELL_ERROR_RANGE);
    return NULL;
}

TEST(ticks_carry_an_interval_past_day_49) {
    const dwell_tracker_config millis = {.clock = {.max_reading = UINT32_MAX}};
    const uint64_t day = 86400000;
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &millis, 0));
    for (uint64_t days = 1; days < 365; days++) {
        OK(dwell_tracker_tick(&t, (uint32_t)(days * day)));
        OK(dwell_tracker_tick(&t, (uint32_t)(days * day - 1))); // stale, and ignored
    }
    CHECK(recorded(&t, 7, (uint32_t)(365 * day)) == 365 * day);
    return NULL;
}

TEST(a_best_duration_past_32_bits_is_not_beaten_by_a_shorter_one) {
    const dwell_tracker_config config = {.clock = {.max_reading = UINT32_MAX}};
    const uint64_t best = (1ull << 32) + 5;
    dwell_event events[100]; // enough for a vector kernel
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &config, 0));
    OK(dwell_tracker_tick(&t, UINT32_C(1) << 31));
    CHECK(recorded(&t, 1, 5) == best);
    CHECK(recorded(&t, 2, 15) == 10);
    for (uint32_t i = 0; i < COUNT(events); i++)
        events[i] = (dwell_event){3, 100 * (i + 1)};
    OK(dwell_tracker_feed_events(&t, events, COUNT(events), NULL));
    CHECK(longest_is(longest(&t), 1, best, 0));
    return NULL;
}

TEST(restart_discards_only_the_open_interval) {
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &bits_16, 0));
    CHECK(recorded(&t, 1, 10) == 10);
    OK(dwell_tracker_tick(&t, 5000));
    OK(dwell_tracker_restart(&t, 4990));
    CHECK(recorded(&t, 2, 5010) == 20);
    CHECK(longest_is(longest(&t), 2, 20, 1));
    return NULL;
}

TEST(tracker_settles_ties_as_configured_and_can_be_copied) {
    for (uint32_t tie = DWELL_TIE_LARGEST_KEY; tie <= DWELL_TIE_SMALLEST_KEY; tie++) {
        dwell_tracker_config config = bits_16;
        config.tie = tie;
        dwell_tracker t;
        OK(dwell_tracker_init(&t, &config, 0));
        memset(&config, 0xFF, sizeof config);
        OK(dwell_tracker_feed_events(&t, ARRAY(dwell_event, {2, 5}, {3, 10}, {1, 15}, {3, 20}),
                                     NULL));
        const dwell_tracker snapshot = t;
        CHECK(recorded(&t, 9, 100) == 80);
        CHECK(tie == DWELL_TIE_LARGEST_KEY ? longest_is(longest(&snapshot), 3, 5, 1)
                                           : longest_is(longest(&snapshot), 1, 5, 2));
    }
    return NULL;
}

TEST(a_feed_keeps_what_came_before_a_refusal) {
    const uint32_t keys[] = {4, 5, 6};
    dwell_tracker t;
    size_t taken = UNTOUCHED_SIZE;
    OK(dwell_tracker_init(&t, &bits_16, 0));
    CHECK(dwell_tracker_feed_keys(&t, (const uint32_t[]){1, 9, 8, 99}, "a\x80yz", 4, &taken) ==
          DWELL_ERROR_ORDER);
    CHECK(taken == 2 && longest_is(longest(&t), 0x80, 8, 1));
    CHECK(dwell_tracker_feed_events(&t, ARRAY(dwell_event, {1, 20}, {2, 65536}), &taken) ==
          DWELL_ERROR_RANGE);
    CHECK(taken == 1 && longest_is(longest(&t), 1, 11, 2));
    CHECK(dwell_tracker_feed_u64(&t, (const uint64_t[]){21, 50, 1ull << 32}, keys, 3, &taken) ==
          DWELL_ERROR_RANGE);
    CHECK(taken == 2 && longest_is(longest(&t), 5, 29, 4));
    OK(dwell_tracker_feed_u64(&t, (const uint64_t[]){51, 52, 99}, keys, 3, &taken));
    CHECK(taken == 3 && longest_is(longest(&t), 6, 47, 7));
    OK(dwell_tracker_feed_keys(&t, NULL, NULL, 0, &taken));
    CHECK(taken == 0);
    return NULL;
}

// Long enough for the vector kernels, so that this tests them wherever the C tests travel.
TEST(a_long_feed_takes_a_wrap_and_stops_at_a_step_back) {
    enum { LEN = 300 };
    uint32_t times[LEN];
    char keys[LEN];
    dwell_event events[LEN];
    const event_log log = {times, keys, events, LEN};
    for (uint32_t at = 1; at < LEN; at++) {
        const dwell_tracker_config config = {.clock = {.max_reading = UINT32_MAX}, .tie = at % 2};
        fill_log(&log, TWO_VALUED, 0, 1629);
        const uint32_t origin = 0 - times[at];
        dwell_tracker by_records, by_keys, by_events;
        OK(dwell_tracker_init(&by_records, &config, origin));
        by_keys = by_events = by_records;

        const bool steps_back = at % 3 == 0;
        const size_t good = steps_back ? (size_t)at : LEN;
        for (size_t i = 0; i < LEN; i++)
            events[i].time = times[i] = i == good ? times[i - 1] - 1 : times[i] + origin;
        for (size_t i = 0; i < good; i++)
            OK(dwell_tracker_record(&by_records, events[i].key, times[i], NULL));

        const dwell_status status = steps_back ? DWELL_ERROR_ORDER : DWELL_OK;
        size_t taken;
        CHECK(dwell_tracker_feed_keys(&by_keys, times, keys, LEN, &taken) == status &&
              taken == good);
        CHECK(dwell_tracker_feed_events(&by_events, events, LEN, &taken) == status &&
              taken == good);
        CHECK(same_longest(longest(&by_keys), longest(&by_records)));
        CHECK(same_longest(longest(&by_events), longest(&by_records)));
    }
    return NULL;
}

// Every call but init, with arguments that are otherwise right.
static const char *every_call_gives(dwell_status status, dwell_tracker *t) {
    dwell_longest out = untouched;
    uint64_t duration = UNTOUCHED;
    size_t taken = UNTOUCHED_SIZE;
    CHECK(dwell_tracker_record(t, 0, 0, &duration) == status);
    CHECK(dwell_tracker_tick(t, 0) == status);
    CHECK(dwell_tracker_restart(t, 0) == status);
    CHECK(dwell_tracker_clear(t) == status);
    CHECK(dwell_tracker_feed_keys(t, NULL, NULL, 0, &taken) == status);
    CHECK(dwell_tracker_feed_events(t, NULL, 0, &taken) == status);
    CHECK(dwell_tracker_feed_u64(t, NULL, NULL, 0, &taken) == status);
    CHECK(dwell_tracker_longest(t, &out) == status);
    CHECK(duration == UNTOUCHED && taken == UNTOUCHED_SIZE && same_longest(out, untouched));
    return NULL;
}

TEST(a_tracker_must_exist_and_be_initialised) {
    dwell_tracker t = {{0}};
    TRY(every_call_gives(DWELL_ERROR_POINTER, NULL));
    CHECK(dwell_tracker_init(NULL, &bits_16, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_tracker_init(&t, NULL, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_tracker_init(&t, &bits_16, 65536) == DWELL_ERROR_RANGE);
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &t));
    CHECK(dwell_tracker_longest(&t, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_tracker_feed_events(&t, (dwell_event[1]){{0, 0}}, SIZE_MAX, NULL) ==
          DWELL_ERROR_UNINITIALIZED);
    return NULL;
}

TEST(a_refused_tracker_call_changes_nothing) {
    static const dwell_tracker_config bad[] = {
        {.clock = {.max_reading = 0}},
        {.clock = {.max_reading = 1ull << 63}},
        {.clock = {.max_reading = UINT64_MAX - 1}},
        {.clock = {.max_reading = 1, .counts_down = 2}},
        {.clock = {.max_reading = 1, .reserved = 1}},
        {.clock = {.max_reading = 1}, .tie = 2},
        {.clock = {.max_reading = 1}, .reserved = {1, 0, 0}},
        {.clock = {.max_reading = 1}, .reserved = {0, 0, 1}},
    };
    const uint32_t words[1] = {200};
    const uint64_t wide[1] = {200};
    dwell_longest out = untouched;
    uint64_t duration = UNTOUCHED;
    size_t taken = UNTOUCHED_SIZE;
    dwell_tracker t, before;
    OK(dwell_tracker_init(&t, &bits_16, 100));
    remember(&before, &t, sizeof t);

    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK(dwell_tracker_init(&t, &bad[i], UINT64_MAX) == DWELL_ERROR_CONFIG);
    CHECK(dwell_tracker_init(&t, &bits_16, 65536) == DWELL_ERROR_RANGE);
    CHECK(dwell_tracker_record(&t, 0, 99, &duration) == DWELL_ERROR_ORDER);
    CHECK(dwell_tracker_record(&t, 0, 65536, &duration) == DWELL_ERROR_RANGE);
    CHECK(dwell_tracker_tick(&t, 65536) == DWELL_ERROR_RANGE);
    CHECK(dwell_tracker_restart(&t, 65536) == DWELL_ERROR_RANGE);
    CHECK(dwell_tracker_feed_keys(&t, words, NULL, 1, &taken) == DWELL_ERROR_POINTER);
    CHECK(dwell_tracker_feed_keys(&t, words, "a", SIZE_MAX, &taken) == DWELL_ERROR_LENGTH);
    CHECK(dwell_tracker_feed_u64(&t, NULL, words, 1, &taken) == DWELL_ERROR_POINTER);
    CHECK(dwell_tracker_feed_u64(&t, wide, words, PTRDIFF_MAX / 8 + 1, &taken) ==
          DWELL_ERROR_LENGTH);
    CHECK(dwell_tracker_longest(&t, &out) == DWELL_ERROR_EMPTY);
    CHECK(memcmp(&before, &t, sizeof t) == 0);
    CHECK(duration == UNTOUCHED && taken == UNTOUCHED_SIZE && same_longest(out, untouched));
    return NULL;
}

TEST(a_tracker_refuses_misaligned_pointers) {
    const uint32_t words[1] = {200};
    uint64_t duration = UNTOUCHED;
    size_t taken = UNTOUCHED_SIZE;
    dwell_tracker t = {{0}}, before;
    TRY(every_call_gives(DWELL_ERROR_POINTER, ASKEW(&t)));
    CHECK(dwell_tracker_init(&t, ASKEW(&bits_16), 0) == DWELL_ERROR_POINTER);
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &t));
    CHECK(dwell_tracker_feed_events(&t, ASKEW(&t), 0, NULL) == DWELL_ERROR_POINTER);

    OK(dwell_tracker_init(&t, &bits_16, 100));
    remember(&before, &t, sizeof t);
    CHECK(dwell_tracker_record(&t, 0, 200, ASKEW(&duration)) == DWELL_ERROR_POINTER);
    CHECK(dwell_tracker_feed_keys(&t, words, "a", 1, ASKEW(&taken)) == DWELL_ERROR_POINTER);
    CHECK(memcmp(&before, &t, sizeof t) == 0 && duration == UNTOUCHED && taken == UNTOUCHED_SIZE);
    return NULL;
}

TEST(a_stage_can_span_the_end_of_a_reporting_window) {
    dwell_tracker t;
    dwell_longest out;
    OK(dwell_tracker_init(&t, &bits_16, 0));
    OK(dwell_tracker_record(&t, 9, 100, NULL));
    OK(dwell_tracker_tick(&t, 40100));
    OK(dwell_tracker_clear(&t));
    CHECK(dwell_tracker_longest(&t, &out) == DWELL_ERROR_EMPTY);
    OK(dwell_tracker_tick(&t, 14564));
    OK(dwell_tracker_record(&t, 2, 34564, NULL));
    CHECK(dwell_tracker_longest(&t, &out) == DWELL_OK && longest_is(out, 2, 100000, 0));
    // A shorter event wins the next window, even with the lowest score that there is.
    OK(dwell_tracker_record(&t, 3, 34564, NULL));
    OK(dwell_tracker_clear(&t));
    OK(dwell_tracker_record(&t, 0, 34564, NULL));
    CHECK(dwell_tracker_longest(&t, &out) == DWELL_OK && longest_is(out, 0, 0, 0));
    return NULL;
}
