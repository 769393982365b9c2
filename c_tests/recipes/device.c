// The functions that docs/recipes.md leaves to its reader, on a simulated chip.
#include "judge.h"
#include <stdlib.h>
#include <string.h>

// The page defines these.
extern dwell_keypad keypad;
void run_polling(void), run_matrix(void), run_timer(void), run_pin_change(void), run_rig(void);
void sleep_until_needed(void);

enum { QUEUE = 16 + 8 }; // the events that can wait in the page's keypad

// In every scenario the keys bounce, each hold takes 4 ms to print, and the clock wraps.
enum {
    WORK = 1 << 0,    // 40 ms of it, now and then
    SLOW = 1 << 1,    // delay(100) in every pass of the loop
    HICCUPS = 1 << 2, // delay(100) now and then
    STALLS = 1 << 3,  // of seconds; interrupts still run, until the keypad's queue is full
    NOISE = 1 << 4,   // lone spikes and dropouts, of up to 4 ms
    STALE = 1 << 5,   // some readings of the clock are 1 ms behind
    SLEEP = 1 << 6,   // also for longer than the clock's period
};

static const struct scenario {
    const char *name;
    void (*run)(void);
    unsigned faults;
} scenarios[] = {
    {"polling", run_polling, WORK | NOISE},
    {"polling_slow", run_polling, WORK | SLOW},
    {"polling_slow_noisy", run_polling, WORK | SLOW | NOISE | STALE | STALLS},
    {"polling_hiccups", run_polling, WORK | NOISE | HICCUPS},
    {"polling_stalls", run_polling, WORK | NOISE | STALE | STALLS},
    {"matrix_stalls", run_matrix, WORK | NOISE | STALE | STALLS},
    {"timer_slow", run_timer, WORK | NOISE | SLOW},
    {"timer_stalls", run_timer, WORK | NOISE | STALE | STALLS},
    {"edges_slow", run_pin_change, WORK | NOISE | SLOW},
    {"edges_stalls", run_pin_change, WORK | NOISE | STALLS},
    {"sleep", run_pin_change, WORK | NOISE | SLEEP},
    {"sleep_stalls", run_pin_change, WORK | NOISE | SLEEP | STALE | STALLS},
    {"rig", run_rig, WORK},
    {"rig_stalls", run_rig, WORK | STALLS},
};

static const struct scenario *scenario;
static device_facts facts;
static int64_t now, end_of_run, timer_period, next_tick = INT64_MAX;
static const true_edge *next_edge = edges;
static uint32_t lines;
static void (*handler)(void);
static bool masked, pending;

static bool has(unsigned fault) { return scenario->faults & fault; }

void mask_interrupts(void) { masked = true; }

void unmask_interrupts(void) {
    masked = false;
    if (pending)
        handler();
    pending = false;
}

// Only this lets time pass, so a handler is never late, and "to the tick" can be tested.
static void spend(int64_t ticks) {
    const int64_t until = now + ticks;
    while ((now = min(next_edge->time, next_tick)) <= until) {
        pending |= now == next_tick || facts.scans == AT_EVERY_EDGE;
        if (now == next_edge->time)
            lines ^= 1u << next_edge++->key;
        else
            next_tick += timer_period;
        if (!masked && now < next_edge->time)
            unmask_interrupts();
    }
    now = until;
}

void start_timer(uint32_t period, void (*on_tick)(void)) {
    facts.scans = BY_TIMER;
    handler = on_tick;
    next_tick = timer_period = period;
}

void start_pin_change(void (*on_edge)(void)) {
    facts.scans = AT_EVERY_EDGE;
    handler = on_edge;
}

uint32_t micros(void) {
    const int64_t before_wrap = 20000000;
    return (uint32_t)(now - before_wrap - (between(0, 9) ? 0 : facts.clock_error));
}

uint32_t read_pins(void) {
    require(!handler || masked || pending, now, "a scan could be interrupted");
    note_scan(now);
    return lines;
}

uint32_t read_row(unsigned row) { return ~(read_pins() >> 4 * row & 0xf) & 0xff; }

// .ci/recipes makes the page call this in place of dwell_keypad_next.
dwell_status checked_next(dwell_keypad *pad, dwell_keypad_event *event) {
    require(!handler || masked, now, "taking an event could be interrupted");
    return dwell_keypad_next(pad, event);
}

void sleep_until_interrupt_or(uint32_t ticks) {
    require(masked, now, "a press could come just before the sleep");
    spend(min(ticks, next_edge->time - now));
}

void sleep_until_interrupt(void) { spend(max(0, min(end_of_run, next_edge->time) - now)); }

void on_key(const dwell_keypad_event *event) {
    note_event(event, now);
    if (event->kind == DWELL_KEYPAD_RELEASE)
        spend(4000);
}

void print_hold(void *user, const dwell_hold *hold) {
    (void)user;
    const uint32_t duration = (uint32_t)hold->duration;
    note_event(&(dwell_keypad_event){hold->key, DWELL_KEYPAD_PRESS, .duration = 0}, now);
    note_event(&(dwell_keypad_event){hold->key, DWELL_KEYPAD_RELEASE, .duration = duration}, now);
    spend(4000);
}

// The most events that can be waiting at this time, if none is taken from now on.
static int events_by(int64_t time) {
    const int64_t from = now - 200000; // The loop may be this far behind already.
    int events = 0;
    for (int finger = 0; finger < FINGERS; finger++)
        for (const true_hold *h = holds[finger]; h < holds[finger] + HOLDS; h++) {
            const int64_t at[] = {h->press, min(h->press + LONG_HOLD, h->release), h->release};
            for (int i = 0; i < 3; i++)
                events += from < at[i] && at[i] <= time &&
                          (i != 1 || h->released - h->press >= LONG_HOLD - WINDOW);
        }
    return events;
}

void other_work(void) {
    static int64_t next_work, next_stall = 3000000;
    if (now >= end_of_run)
        exit(judge_run(facts, &keypad));
    spend(has(SLOW) ? 100000 : between(200, 1500));
    if (has(WORK) && now > next_work) {
        spend(40000);
        next_work = now + between(200000, 600000);
    }
    if (has(STALLS | HICCUPS) && now > next_stall && now < end_of_run - 5000000) {
        int64_t length = has(STALLS) ? between(1000000, 4000000) : 100000;
        // More events come while the first are being printed.
        while (handler && events_by(now + length + 20000) > QUEUE)
            length -= 10000;
        note_stall(now, now + length);
        spend(length);
        next_stall = now + between(1000000, 20000000);
    }
    if (has(SLEEP))
        sleep_until_needed();
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < sizeof scenarios / sizeof *scenarios; i++)
        if (strcmp(argv[1], scenarios[i].name) == 0)
            scenario = &scenarios[i];
    require(scenario, 0, "usage: device SCENARIO SEED");
    facts = (device_facts){BY_LOOP, scenario->run == run_rig, has(STALE) ? 1000 : 0};
    habits how = {.shortest = has(SLOW) ? 100000 : 45000, .rest = 1000000};
    if (has(NOISE)) // noise is lone if it is over two scans from any other edge
        how.calm = has(SLOW | HICCUPS) ? 400000 : 100000;
    if (has(SLEEP))
        how.rest = INT64_C(7000000000); // this is 1.6 periods, so the clock seems to step back
    end_of_run = plan_fingers(strtoull(argv[2], NULL, 10), how);
    scenario->run();
    require(false, now, "the configuration was refused");
}
