// A meter with no setter called, in many kinds of loop. No measured hold may be wrong, and a hold
// may be unmeasured only if slow work touched it.
#include "fingers.h"
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, KEYS = 16, SEEDS = 12, BOUNCE = 5 * MS };
typedef enum { NEVER, AT_TIMES, ON_PRESS, ON_RELEASE } trigger;

static const struct loop {
    const char *name;
    int64_t least, most; // of a usual step
    int64_t scans, nap;  // It naps after each so many scans.
    trigger work_on;
    int64_t least_work, most_work, rest;
    bool is_busy;     // Other keys are pressed without end, so that the keys are never all at rest.
    bool is_at_edges; // It scans only at each edge, and when `dwell_meter_next_due` says.
} loops[] = {
    {"steady", .least = 200, .most = 1500},
    {"always slow", .least = 200 * MS, .most = 240 * MS},
    {"scans at edges", .is_at_edges = true},
    {"naps after 2", MS, MS, .scans = 2, .nap = 500 * MS},
    {"naps after 10", MS, MS, .scans = 10, .nap = 200 * MS},
    {"naps after 16", MS, MS, .scans = 16, .nap = 100 * MS},
    {"naps after 40", MS, MS, .work_on = AT_TIMES, 100 * MS, 100 * MS, .rest = 40 * MS},
    {"uneven", 200, 5 * MS, .work_on = AT_TIMES, 5 * MS, 200 * MS, .rest = 5 * MS},
    {"prints", 200, 1500, .work_on = AT_TIMES, 4 * MS, 60 * MS, .rest = 300 * MS},
    {"redraws", 200, 1500, .work_on = AT_TIMES, 100 * MS, 300 * MS, .rest = 3000 * MS},
    {"stalls", 200, 1500, .work_on = AT_TIMES, 400 * MS, 9000 * MS, .rest = 9000 * MS},
    {"work on a press", 200, 1500, .work_on = ON_PRESS, 30 * MS, 1000 * MS},
    {"work on a release", 200, 1500, .work_on = ON_RELEASE, 30 * MS, 1000 * MS},
    {"busy", 200, 1500, .is_busy = true},
    {"busy, with stalls", 200, 1500, .work_on = AT_TIMES, 100 * MS, 5000 * MS, 5000 * MS, true},
};

static const struct loop *loop;
static int64_t now, window;
static bool has_work;
static struct {
    int64_t first_seen, last_seen;
    bool is_touched, is_measured;
} watch[FINGERS][HOLDS];
static struct { int measured, unmeasured, wrong, lost; } score;

// The loop's usual longest step. Work that comes within every 16 scans is part of it.
static int64_t pace(void) {
    const bool is_usual = loop->work_on != NEVER && loop->rest < 16 * loop->most;
    return max(max(loop->most, loop->nap),
               is_usual && loop->work_on == AT_TIMES ? loop->most_work : 0);
}

static void note_burst(void *user, const dwell_burst *burst) {
    (void)user;
    has_work |=
        burst->key == key_of[0] && loop->work_on >= ON_PRESS &&
        burst->kind == (loop->work_on == ON_PRESS ? DWELL_BURST_PRESS : DWELL_BURST_RELEASE);
}

static void judge_hold(void *user, const dwell_hold *hold) {
    (void)user;
    const int64_t duration = (int64_t)hold->duration, end = hold->start + duration;
    const int64_t error = max(max(2 * pace(), 8 * window), duration / 6) + BOUNCE;
    for (int f = 0; f < FINGERS; f++) {
        if (key_of[f] != hold->key)
            continue;
        // It stands for the holds that it overlaps. With no window, a bounce is a hold of its own.
        const true_hold *first = NULL, *last = NULL;
        for (int i = 0; i < HOLDS; i++)
            if (watch[f][i].first_seen && watch[f][i].first_seen < end &&
                hold->start <= watch[f][i].last_seen) {
                first = first ? first : &holds[f][i];
                score.wrong += last && holds[f][i].press - last->released > error + window;
                last = &holds[f][i];
                watch[f][i].is_measured = true;
            }
        score.wrong += llabs(duration - (first ? last->release - first->press : 0)) > error;
        score.measured++;
    }
}

static void run(int64_t end) {
    const dwell_meter_config config = {.clock = {.max_reading = UINT32_MAX},
                                       .press_debounce = (uint32_t)window,
                                       .release_debounce = (uint32_t)window,
                                       .on_hold = judge_hold};
    dwell_meter meter;
    dwell_key_slot slots[KEYS];
    if (dwell_meter_init(&meter, &config, slots, KEYS, 0) != DWELL_OK ||
        dwell_meter_set_on_burst(&meter, note_burst, NULL) != DWELL_OK)
        abort();
    const true_edge *edge = edges;
    uint32_t lines = 0;
    int current[FINGERS] = {0};
    int64_t next_work = 500 * MS;
    for (int64_t pass = now = 0, step; now < end; now += step) {
        for (; edge->time <= now; edge++)
            lines ^= 1u << edge->key;
        for (int f = 0; f < FINGERS; f++) {
            while (current[f] < HOLDS - 1 && holds[f][current[f]].released < now)
                current[f]++;
            if (holds[f][current[f]].pressed <= now && now < holds[f][current[f]].release) {
                watch[f][current[f]].last_seen = now;
                if (!watch[f][current[f]].first_seen)
                    watch[f][current[f]].first_seen = now;
            }
        }
        // One of keys 1 to 3 is always in a burst.
        const int64_t beat = now / (4 * MS);
        const uint32_t others =
            (uint32_t)((beat / 3 & 1) << 1 | ((beat + 1) / 3 & 1) << 2 | ((beat + 2) / 3 & 1) << 3);
        dwell_meter_scan(&meter, &(uint32_t){lines | (loop->is_busy ? others : 0)}, 1,
                         (uint32_t)now);

        step =
            loop->scans && ++pass % loop->scans == 0 ? loop->nap : between(loop->least, loop->most);
        if (loop->is_at_edges) {
            uint64_t due = 1000000 * MS;
            dwell_meter_next_due(&meter, &due);
            step = min((int64_t)due, edge->time - now);
        }
        if (has_work || (loop->work_on == AT_TIMES && now > next_work)) {
            step = between(loop->least_work, loop->most_work);
            next_work = now + step + between(loop->rest / 2, loop->rest);
            has_work = false;
            for (int f = 0; f < FINGERS; f++)
                for (int i = (int)max(current[f] - 1, 0);
                     i < HOLDS && holds[f][i].press <= now + step + loop->most + window; i++)
                    watch[f][i].is_touched |= now <= holds[f][i].released + loop->most + window;
        }
    }
    for (int f = 0; f < FINGERS; f++) {
        dwell_key_stats stats;
        dwell_meter_stats(&meter, key_of[f], &stats);
        score.unmeasured += (int)stats.unmeasured;
        for (int i = 0; i < HOLDS; i++) {
            const bool is_seen =
                watch[f][i].first_seen && watch[f][i].last_seen - watch[f][i].first_seen >= window;
            score.lost += is_seen && !watch[f][i].is_measured && !watch[f][i].is_touched;
            watch[f][i].first_seen = watch[f][i].last_seen = 0;
            watch[f][i].is_measured = watch[f][i].is_touched = false;
        }
    }
}

int main(void) {
    bool ok = true;
    for (loop = loops; loop < loops + sizeof loops / sizeof *loops; loop++)
        for (window = 0; window <= 5 * MS; window += 5 * MS) {
            score.measured = score.unmeasured = score.wrong = score.lost = 0;
            for (uint64_t seed = 1; seed <= SEEDS; seed++)
                run(plan_fingers(seed, (habits){.shortest = 75 * MS, .rest = 1000 * MS}));
            printf("-- meter, windows of %d ms, %-18s %5d measured, %4d unmeasured, %d wrong, %d "
                   "lost\n",
                   (int)(window / MS), loop->name, score.measured, score.unmeasured, score.wrong,
                   score.lost);
            // A meter that measures nothing would never be wrong.
            ok &= score.wrong == 0 && score.lost == 0 &&
                  score.measured > SEEDS * FINGERS * HOLDS / 10;
        }
    return !ok;
}
