// The meter at the boundary: pointers, statuses, feeds and the callback.
#include "rig.h"

static const dwell_meter_config bits_16 = {BITS(16)};

static const char *changing_calls_give(dwell_status status, dwell_meter *m) {
    const dwell_edge edge = {0, 0, DWELL_DOWN};
    size_t taken = UNTOUCHED_SIZE;
    CHECK(dwell_meter_edge(m, KEYS, 3, UINT64_MAX) == status);
    CHECK(dwell_meter_feed(m, NULL, 0, &taken) == status);
    CHECK(dwell_meter_feed(m, &edge, SIZE_MAX, &taken) == status && taken == UNTOUCHED_SIZE);
    CHECK(dwell_meter_scan(m, &edge.key, SIZE_MAX, UINT64_MAX) == status);
    CHECK(dwell_meter_tick(m, UINT64_MAX) == status);
    CHECK(dwell_meter_flush(m) == status);
    CHECK(dwell_meter_resync(m, UINT64_MAX) == status);
    CHECK(dwell_meter_clear(m) == status);
    CHECK(dwell_meter_set_on_burst(m, NULL, NULL) == status);
    CHECK(dwell_meter_set_limits(m, UINT32_MAX, 1) == status);
    CHECK(dwell_meter_set_strict(m, 2) == status);
    return NULL;
}

static const char *every_call_gives(dwell_status status, dwell_meter *m) {
    dwell_hold hold = {.key = UNTOUCHED};
    dwell_key_stats stats = {.holds = UNTOUCHED};
    uint64_t ticks = UNTOUCHED;
    CHECK(dwell_meter_longest(m, &hold) == status);
    CHECK(dwell_meter_longest_open(m, &hold) == status && hold.key == UNTOUCHED);
    CHECK(dwell_meter_stats(m, KEYS, &stats) == status && stats.holds == UNTOUCHED);
    CHECK(dwell_meter_next_due(m, &ticks) == status && ticks == UNTOUCHED);
    return changing_calls_give(status, m);
}

TEST(a_meter_must_exist_and_be_initialised) {
    dwell_meter m = {.opaque = {0}};
    dwell_key_slot slot;
    TRY(every_call_gives(DWELL_ERROR_POINTER, NULL));
    CHECK(dwell_meter_init(NULL, &bits_16, &slot, 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_init(&m, NULL, &slot, 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_init(&m, &bits_16, NULL, 1, 0) == DWELL_ERROR_POINTER);
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &m));
    CHECK(dwell_meter_feed(&m, NULL, 1, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_scan(&m, NULL, 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_longest(&m, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_longest_open(&m, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_next_due(&m, NULL) == DWELL_ERROR_POINTER);
    return NULL;
}

TEST(a_meter_refuses_misaligned_pointers) {
    dwell_meter m = {.opaque = {0}};
    dwell_key_slot slot;
    TRY(every_call_gives(DWELL_ERROR_POINTER, ASKEW(&m)));
    CHECK(dwell_meter_init(&m, &bits_16, ASKEW(&slot), 1, 0) == DWELL_ERROR_POINTER);
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &m));
    CHECK(dwell_meter_feed(&m, NULL, 0, ASKEW(&slot)) == DWELL_ERROR_POINTER);
    CHECK(dwell_meter_stats(&m, 0, ASKEW(&slot)) == DWELL_ERROR_POINTER);
    return NULL;
}

TEST(a_refused_meter_call_gives_its_first_error_and_changes_no_byte) {
    static const dwell_meter_config bad[] = {
        {.clock = {.max_reading = 0}}, {BITS(16), .tie = 2}, {BITS(16), .reserved = {0, 0, 0, 1}}};
    const uint32_t bits[3] = {0};
    dwell_hold hold;
    dwell_key_stats stats;
    rig before;
    START(BITS(16), WINDOWS(5));
    PLAY(D(100));
    remember(&before, &r, sizeof r);
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK(dwell_meter_init(&r.m, &bad[i], r.slots, 0, 65536) == DWELL_ERROR_CONFIG);
    CHECK(dwell_meter_init(&r.m, &bits_16, NULL, 0, 65536) == DWELL_ERROR_LENGTH);
    CHECK(dwell_meter_init(&r.m, &bits_16, r.slots, SIZE_MAX, 65536) == DWELL_ERROR_LENGTH);
#if SIZE_MAX > UINT32_MAX
    CHECK(dwell_meter_init(&r.m, &bits_16, r.slots, 1ull << 32, 0) == DWELL_ERROR_LENGTH);
#endif
    CHECK(dwell_meter_init(&r.m, &bits_16, r.slots, KEYS, 65536) == DWELL_ERROR_RANGE);
    CHECK(dwell_meter_edge(&r.m, KEYS, 3, 65536) == DWELL_ERROR_KEY);
    CHECK(dwell_meter_edge(&r.m, 65536, DWELL_UP, 200) == DWELL_ERROR_KEY);
    CHECK(dwell_meter_stats(&r.m, 65536, &stats) == DWELL_ERROR_KEY);
    CHECK(dwell_meter_edge(&r.m, 0, 3, 99) == DWELL_ERROR_RANGE);
    CHECK(dwell_meter_scan(&r.m, NULL, 0, 200) == DWELL_ERROR_LENGTH);
    CHECK(dwell_meter_scan(&r.m, bits, 1, 65536) == DWELL_ERROR_LENGTH);
    CHECK(dwell_meter_scan(&r.m, bits, 3, 200) == DWELL_ERROR_LENGTH);
    CHECK(dwell_meter_set_limits(&r.m, 6, 50) == DWELL_ERROR_CONFIG);
    CHECK(dwell_meter_set_limits(&r.m, 2, 1) == DWELL_ERROR_CONFIG);
    CHECK(dwell_meter_set_strict(&r.m, 2) == DWELL_ERROR_CONFIG);
    REFUSES(RANGE, U(65536));
    REFUSES(RANGE, SCAN(0, 65536));
    REFUSES(RANGE, TICK(65536));
    REFUSES(RANGE, RESYNC(65536));
    REFUSES(ORDER, U(99));
    CHECK(dwell_meter_stats(&r.m, KEYS, &stats) == DWELL_ERROR_KEY);
    CHECK(dwell_meter_longest(&r.m, &hold) == DWELL_ERROR_EMPTY);
    CHECK(dwell_meter_longest_open(&r.m, &hold) == DWELL_ERROR_EMPTY);
    CHECK(memcmp(&before, &r, sizeof r) == 0);
    return NULL;
}

TEST(a_meter_feed_keeps_what_came_before_a_refusal) {
    const dwell_edge edges[] = {{10, 0, DWELL_DOWN},
                                {30, 0, DWELL_UP},
                                {40, KEYS, DWELL_DOWN},
                                {50, 0, DWELL_DOWN},
                                {60, 0, DWELL_UP}};
    size_t taken = UNTOUCHED_SIZE;
    START(PLAIN);
    CHECK(dwell_meter_feed(&r.m, edges, SIZE_MAX, &taken) == DWELL_ERROR_LENGTH &&
          taken == UNTOUCHED_SIZE);
    CHECK(dwell_meter_feed(&r.m, edges, 5, &taken) == DWELL_ERROR_KEY && taken == 2);
    CHECK(dwell_meter_feed(&r.m, edges + 3, 2, &taken) == DWELL_OK && taken == 2);
    CHECK(dwell_meter_feed(&r.m, NULL, 0, &taken) == DWELL_OK && taken == 0);
    HOLDS({10, 20, 0, 0}, {50, 10, 0, 0});
    return NULL;
}

TEST(a_meter_needs_no_callback_nor_clean_slots_and_can_be_moved) {
    dwell_meter first;
    rig r;
    memset(&r, 0xA5, sizeof r);
    memset(&first, 0xA5, sizeof first);
    OK(dwell_meter_init(&first, &bits_16, r.slots, KEYS, 0));
    OK(dwell_meter_edge(&first, 0, DWELL_DOWN, 10));
    r.m = first;
    memset(&first, 0, sizeof first);
    PLAY(U(30));
    STATS(0, ONE_HOLD(20));
    return NULL;
}

// Key 0 was held from 0 to 50. Key 1 has been down since 10, and the clock reads 60.
static const char *check_from_inside(rig *r) {
    uint64_t ticks;
    TRY(changing_calls_give(DWELL_ERROR_BUSY, &r->m));
    CHECK(has_stats(r, 0, (dwell_key_stats){ONE_HOLD(50)}));
    CHECK(finds(dwell_meter_longest, r, (outline){0, 50, 0, 0}));
    CHECK(finds(dwell_meter_longest_open, r, (outline){10, 50, 1, 0}));
    CHECK(dwell_meter_next_due(&r->m, &ticks) == DWELL_ERROR_EMPTY);
    return NULL;
}

typedef struct {
    rig r;
    const char *verdict;
} watched_rig;

static void look_inside(void *user, const dwell_hold *hold) {
    watched_rig *w = user;
    keep_hold(&w->r, hold);
    w->verdict = check_from_inside(&w->r);
}

static const char *look_during(const call *calls, size_t count) {
    watched_rig w = {.verdict = "on_hold was not called"};
    OK(start(&w.r, 0, (dwell_meter_config){.release_debounce = 5, .on_hold = look_inside}));
    OK(play(&w.r, ARRAY(call, D(0), DOWN(1, 10), U(50))));
    OK(play(&w.r, calls, count));
    CHECK(w.r.count == 1);
    OK(dwell_meter_clear(&w.r.m));
    return w.verdict;
}

TEST(on_hold_may_read_the_meter_but_not_change_it) {
    TRY(look_during(ARRAY(call, D(60))));
    TRY(look_during(ARRAY(call, SCAN(3, 60))));
    TRY(look_during(ARRAY(call, TICK(60))));
    TRY(look_during(ARRAY(call, UP(2, 60), FLUSH)));
    return NULL;
}

static void look_at_release(void *user, const dwell_burst *burst) {
    watched_rig *w = user;
    (void)burst;
    w->verdict = w->r.count > 0 ? "on_hold came first" : check_from_inside(&w->r);
}

TEST(on_burst_comes_before_on_hold_and_sees_the_same) {
    watched_rig w = {.verdict = "on_burst was not called"};
    OK(start(&w.r, 0, (dwell_meter_config){.release_debounce = 5}));
    OK(play(&w.r, ARRAY(call, D(0), DOWN(1, 10), U(50))));
    OK(dwell_meter_set_on_burst(&w.r.m, look_at_release, &w));
    OK(dwell_meter_tick(&w.r.m, 60));
    CHECK(w.r.count == 1);
    return w.verdict;
}
