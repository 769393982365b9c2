// Which holds a meter measures in a loop that stalls, with no setter called.
#include "rig.h"

typedef struct {
    uint32_t from, to;
} span;

static bool is_within(const span *spans, size_t count, uint32_t now) {
    while (count > 0 && !(spans[count - 1].from <= now && now < spans[count - 1].to))
        count--;
    return count > 0;
}

// Scans at each tick up to `end`, but not strictly within any work.
static const char *poll(rig *r, uint32_t end, const span *holds, size_t hold_count,
                        const span *work, size_t work_count) {
    for (uint32_t now = 1; now <= end; now++)
        if (!is_within(work, work_count, now - 1) || !is_within(work, work_count, now))
            OK(play(r, ARRAY(call, SCAN(is_within(holds, hold_count, now), now))));
    return NULL;
}
#define POLL(end, holds, work) TRY(poll(&r, end, holds, work))
#define SPANS(...) ARRAY(span, __VA_ARGS__)

TEST(work_after_each_press_makes_no_longest_hold) {
    START(BITS(32), WINDOWS(5));
    POLL(5000, SPANS({300, 400}, {1400, 1500}, {2450, 2550}, {3400, 3500}),
         SPANS({305, 1305}, {1405, 2405}, {2455, 3455}, {3460, 4460}));
    STATS(0, .unmeasured = 3); // The last two were never seen apart.
    return NULL;
}

TEST(a_hold_that_a_stall_touches_anywhere_is_unmeasured) {
    static const span stalls[] = {{510, 790}, {300, 550}, {700, 900}, {500, 700}, {501, 60000}};
    WITH_AND_WITHOUT_WINDOWS {
        for (size_t i = 0; i < COUNT(stalls); i++) {
            START(BITS(32), WINDOWS(window));
            TRY(poll(&r, stalls[i].to + 400, SPANS({500, 800}), &stalls[i], 1));
            STATS(0, .unmeasured = 1);
        }
    }
    return NULL;
}

TEST(a_stall_beside_a_hold_costs_it_nothing_and_moves_no_start) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        POLL(6000, SPANS({5100, 5200}), SPANS({100, 5099}, {5205, 5500}));
        HOLDS({5100, 100, 0, 0});
        CHECK(r.holds[0].resolution == 1);
    }
    return NULL;
}

TEST(two_redraws_around_a_release_move_no_start) {
    START(BITS(32), WINDOWS(5));
    POLL(600, SPANS({100, 200}), SPANS({110, 310}, {311, 511}));
    STATS(0, .unmeasured = 1);
    BURSTS({100, 0, 0, PRESS}, {310, 0, 0, RELEASE});
    return NULL;
}

TEST(a_stall_is_measured_up_to_an_eighth_of_its_hold_and_suspect_above_a_64th) {
    static const struct {
        uint32_t duration, flags;
    } rows[] = {{399, PARTIAL}, {400, SUSPECT}, {3199, SUSPECT}, {3200, 0}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        START(BITS(32), WINDOWS(5));
        POLL(3400, SPANS({100, 100 + rows[i].duration}), SPANS({200, 250}));
        if (rows[i].flags == PARTIAL) {
            NO_HOLD();
            continue;
        }
        HOLDS({100, rows[i].duration, 0, rows[i].flags});
        CHECK(r.holds[0].resolution == 50 && stats_of(&r, 0).resolution == 50);
    }
    return NULL;
}

TEST(a_stall_shows_at_once_and_no_pause_is_measured_from_it) {
    START(BITS(32), WINDOWS(5), .chatter_gap = 50);
    SCANS(0, 0, 99);
    SCANS(1, 100, 199);
    PLAY(SCAN(1, 299));
    LONGEST_OPEN(100, 199, 0, PARTIAL | SUSPECT);
    SCANS(1, 300, 1999);
    SCANS(0, 2099, 2109);
    SCANS(1, 2110, 2119);
    HOLDS({100, 1999, 0, SUSPECT});
    CHECK(stats_of(&r, 0).shortest_pause == 0);
    LONGEST_OPEN(2110, 9, 0, 0);
    return NULL;
}

TEST(a_stall_in_a_dropout_belongs_to_the_hold) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 99);
    SCANS(1, 100, 199);
    PLAY(SCAN(0, 200), SCAN(1, 201));
    SCANS(1, 5000, 5099);
    SCANS(0, 5100, 5110);
    STATS(0, .unmeasured = 1, .bounces = 1, .glitches = 1);
    return NULL;
}

TEST(a_dropout_just_before_a_stall_gives_no_short_hold) {
    for (uint32_t closed = 0; closed <= 1; closed++) {
        START(BITS(32), WINDOWS(5));
        SCANS(0, 0, 99);
        SCANS(1, 100, 199);
        PLAY(SCAN(0, 200), SCAN(closed, 1200));
        CHECK(r.count == 0 && stats_of(&r, 0).unmeasured == 1);
    }
    return NULL;
}

TEST(a_busy_rig_knows_its_third_stall_too) {
    START(BITS(32), WINDOWS(40));
    for (uint32_t now = 0; now < 19000; now += now % 6000 == 999 ? 5001 : 1) {
        uint32_t closed = 0;
        for (uint32_t key = 0; key < 16; key++)
            closed |= (uint32_t)((now + 12 * key) % 200 < 100) << key;
        PLAY(SCAN(closed, now));
    }
    for (uint32_t key = 0; key < 16; key++) {
        const dwell_key_stats stats = stats_of(&r, key);
        CHECK(stats.shortest == 100 && stats.longest == 100 && stats.holds >= 14);
    }
    return NULL;
}

TEST(a_stall_beyond_32_bits_makes_no_hold) {
    START(PLAIN);
    SCANS(0, 0, 99);
    SCANS(1, 100, 149);
    PLAY(SCAN(0, 1ull << 40));
    STATS(0, .unmeasured = 1);
    return NULL;
}

// The loop scans `scans` times in as many ticks, and then naps. It must measure every hold.
static const char *measures_every_hold(uint32_t window, uint32_t scans, uint64_t nap) {
    START(WINDOWS(window));
    for (uint64_t now = 1, scan = 0, cycle = 0; cycle < 70; scan++) {
        PLAY(SCAN(cycle % 7 == 1 || cycle % 7 == 2, now));
        const bool naps = (uint32_t)scan % scans == scans - 1;
        now += naps ? nap : 1;
        cycle += naps;
    }
    const dwell_key_stats stats = stats_of(&r, 0);
    CHECK(stats.holds == 10 && stats.unmeasured == 0 && stats.resolution == nap);
    return NULL;
}

TEST(a_loop_that_is_always_slow_or_naps_after_up_to_16_scans_loses_no_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        for (uint32_t scans = 1; scans <= 16; scans++)
            TRY(measures_every_hold(window, scans, 500));
        TRY(measures_every_hold(window, 1, 1ull << 34));
    }
    return NULL;
}

TEST(a_rig_that_ticks_as_it_wakes_may_sleep_for_any_time) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 100);
    PLAY(TICK(5000), SCAN(1, 5000), TICK(5100), SCAN(0, 5100), TICK(5105));
    PLAY(SCAN(1, 9000), SCAN(0, 9100), FLUSH);
    HOLDS({5000, 100, 0, 0});
    CHECK(r.holds[0].resolution == 0 && stats_of(&r, 0).unmeasured == 1);
    return NULL;
}

TEST(scans_do_not_doubt_a_hold_whose_edges_were_reported) {
    START(BITS(32));
    SCANS(0, 0, 100);
    PLAY(SCAN(0, 500), D(725), SCAN(1, 1000), U(1022), SCAN(0, 1500));
    HOLDS({725, 297, 0, 0});
    CHECK(r.holds[0].resolution == 0);
    return NULL;
}

TEST(the_first_scan_may_end_a_hold_that_an_edge_began) {
    START(BITS(32), WINDOWS(5));
    PLAY(D(100), SCAN(0, 200), FLUSH);
    HOLDS({100, 100, 0, 0});
    CHECK(r.holds[0].resolution >= 100);
    return NULL;
}

TEST(a_caller_who_scans_only_at_edges_and_when_due_loses_no_hold) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 1, 8);
    for (uint64_t edge = 1, due; edge <= 60; edge++)
        for (uint64_t now = 5000 * edge; now < 5000 * (edge + 1); now += due) {
            PLAY(SCAN(edge % 2, now));
            due = 5000;
            dwell_meter_next_due(&r.m, &due);
        }
    STATS(0, .holds = 30, .shortest = 5000, .longest = 5000, .total = 150000,
          .shortest_pause = 5000);
    return NULL;
}

TEST(a_small_step_back_on_a_narrow_clock_is_stale_even_in_a_slow_loop) {
    START(BITS(8));
    PLAY(SCAN(0, 0), SCAN(0, 171), SCAN(0, 86), SCAN(1, 1), SCAN(1, 255), SCAN(0, 101));
    HOLDS({513, 100, 0, 0});
    return NULL;
}
