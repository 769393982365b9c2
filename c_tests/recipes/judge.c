// Holds the recipes to the claim of docs/recipes.md. It knows what the fingers did and when the
// device was out of action, and none of Dwell's rules.
#include "world.h"
#include <stdio.h>
#include <stdlib.h>

enum { MAX_OUTAGES = 2000, TOP_PLACES = 10 };

// A stall, an overflow or a wrong reading of the clock.
typedef struct {
    int64_t from, to;
    uint32_t next_poll; // the lines at the first poll after it
} outage;
static outage outages[MAX_OUTAGES];
static size_t outage_count;

// What the recipes said about a true hold.
typedef struct {
    int64_t duration; // 0 until it is reported
    int presses, long_presses;
} account;
static account accounts[FINGERS][HOLDS];
static bool shown_down[32];

void note_outage(int64_t from, int64_t to) {
    require(outage_count < MAX_OUTAGES, 0, "too many outages");
    outages[outage_count++] = (outage){from, to, 0};
}

void note_poll(uint32_t pins) {
    static size_t polled;
    while (polled < outage_count)
        outages[polled++].next_poll = pins;
}

static bool outage_in(int64_t from, int64_t to) {
    for (size_t i = 0; i < outage_count; i++)
        if (outages[i].from <= to && outages[i].to >= from)
            return true;
    return false;
}

// The margins are the time for the loop to catch up, and for a release to settle.
static bool is_disturbed(const true_hold *h) {
    return outage_in(h->press - 25000, h->released + 10000);
}

// Stricter than the claim: only a disturbed hold may be off by `max_step`.
static int64_t tolerance(const true_hold *h) {
    const int64_t bounce = h->pressed - h->press + h->released - h->release;
    const int64_t sampling = is_polled() ? 1810 : has(MISREAD) ? 900 : 70;
    return bounce + sampling + (!is_disturbed(h) ? 0 : is_polled() ? 2000 : 30000);
}

// The key's last hold to begin by this time, or -1.
static int hold_at(uint32_t key, int64_t time) {
    int i = key < FINGERS ? HOLDS - 1 : -1;
    while (i >= 0 && holds[key][i].press > time)
        i--;
    return i;
}

static bool is_any_key_plainly_down(int64_t time) {
    for (uint32_t key = 0; key < FINGERS; key++) {
        const int i = hold_at(key, time);
        if (i >= 0 && holds[key][i].pressed + 2000 < time && time < holds[key][i].release)
            return true;
    }
    return false;
}

// The time from which the claim's bounds let a hold be measured: its press, or a stall's end.
static int64_t latest_start(uint32_t key, const true_hold *h) {
    int64_t start = h->press;
    for (const outage *o = outages; is_polled() && o < outages + outage_count; o++) {
        if (o->to + 2000 < h->press || o->to > h->release)
            continue;
        if (!(o->next_poll >> key & 1) || !is_any_key_plainly_down(o->from))
            start = o->to + 5000; // the rest of a dropout, and a poll
    }
    return start;
}

void judge_hold(const dwell_hold *hold) {
    const uint32_t key = hold->key;
    int i = hold_at(key, now);
    if (i >= 0 && holds[key][i].release > now)
        i--;
    require(i >= 0 && !accounts[key][i].duration, key, "a hold was invented");
    const true_hold *h = &holds[key][i];
    require(now - h->released < (outage_in(h->release, now) ? 80000 : 30000), key,
            "a hold was reported late, or invented");
    require(hold->flags == 0, key, "a sound hold was flagged");
    accounts[key][i].duration = (int64_t)hold->duration;
}

void on_press(uint32_t key) {
    require(!shown_down[key], key, "two presses in a row");
    shown_down[key] = true;
    const int i = hold_at(key, now);
    if (i >= 0 && now < holds[key][i].release)
        accounts[key][i].presses++;
    else // an outage can cut a burst short, as the page warns
        require(has(STALLS | SLOW_REPORT | CLOCK_BEHIND), key, "a press was invented");
}

void on_release(uint32_t key) {
    require(shown_down[key], key, "a release without a press");
    shown_down[key] = false;
}

void on_long_press(uint32_t key) {
    const int i = hold_at(key, now);
    require(i >= 0 && shown_down[key], key, "a long press was invented");
    accounts[key][i].long_presses++;
}

static void judge_account(uint32_t key, const true_hold *h, const account *a) {
    const int64_t length = h->release - h->press, slack = tolerance(h);
    now = h->release; // for the complaint
    if (a->duration) {
        require(a->duration <= length + slack, key, "a hold reads long");
        require(a->duration >= h->release - latest_start(key, h) - slack, key,
                "a hold reads short");
    }
    require(!a->long_presses || length + slack >= LONG_HOLD, key, "a short hold was a long press");
    if (is_disturbed(h))
        return;
    require(a->duration, key, "a hold was not measured, with nothing in its way");
    require(a->presses == 1, key, "a hold did not give one press");
    require(a->long_presses <= 1, key, "a long press came twice");
    require(a->long_presses || length < LONG_HOLD + 25000, key, "a long press was missed");
}

static int longest_first(const void *a, const void *b) {
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x < y) - (x > y);
}

static void judge_top_ten(int64_t *durations, size_t count) {
    qsort(durations, count, sizeof *durations, longest_first);
    require(top_count == TOP_PLACES, 0, "the top ten is not full");
    for (size_t i = 0; i < TOP_PLACES; i++)
        require((int64_t)top[i].duration == durations[i], top[i].key, "the top ten is wrong");
}

// Prints the holds that were measured, and those that were not.
void judge_run(void) {
    int64_t durations[FINGERS * HOLDS];
    size_t measured = 0;
    for (uint32_t key = 0; key < FINGERS; key++) {
        uint32_t owed = 0; // holds that plainly began, and were not reported
        for (int i = 0; i < HOLDS; i++) {
            const true_hold *h = &holds[key][i];
            judge_account(key, h, &accounts[key][i]);
            if (accounts[key][i].duration)
                durations[measured++] = accounts[key][i].duration;
            else
                owed += !outage_in(h->press - 15000, h->press + 10000);
        }
        dwell_key_stats stats;
        require(dwell_meter_stats(&meter, key, &stats) == DWELL_OK, key, "no statistics");
        require(stats.unmeasured >= owed, key, "a hold was lost, and not counted");
        require(!stats.unmeasured || outage_count, key, "a hold was counted that never happened");
        require(!stats.down && !shown_down[key], key, "the key is stuck");
    }
    require(measured > FINGERS * HOLDS / 2, 0, "too few holds were measured");
    judge_top_ten(durations, measured);
    printf("%zu %zu\n", measured, FINGERS * HOLDS - measured);
}
