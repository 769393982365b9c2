// A simulated keypad for docs/recipes.md. fingers.c decides what physically happens, device.c
// plays it to the recipes, and judge.c compares their reports with it. Times are microseconds.
#ifndef WORLD_H
#define WORLD_H

#include <dwell.h>
#include <stdbool.h>

// The page: what it defines, and the figures that it promises.
extern dwell_meter meter;
extern dwell_hold top[];
extern size_t top_count;
dwell_status start_meter(void), start_ui(void), check_long_presses(void);
dwell_status run_polling(void), run_interrupts(void), run_sleeping(void);
void on_pin_change(void), rank_hold(const dwell_hold *hold);
enum { LONG_HOLD = 500000, QUEUE_ROOM = 64 };

// main.c
enum {
    BOUNCE = 1 << 0,
    SPIKES = 1 << 1,
    DROPOUTS = 1 << 2,
    NEIGHBOUR = 1 << 3,    // a key that nobody touches picks up storms of spikes
    LATE_HANDLER = 1 << 4, // by up to 60 microseconds
    SLOW_REPORT = 1 << 5,  // 5 ms
    STALLS = 1 << 6,       // of the main loop; the pin handler still runs
    CLOCK_BEHIND = 1 << 7, // by 1 ms, in the handler of a release's last edge
    MISREAD = 1 << 8,      // the handler gets the last level of a bounce wrong
    RACE = 1 << 9,         // presses come just before the loop would sleep
    NEARLY_LONG = 1 << 10, // holds are within 30 ms of a long press
    RESTLESS = 1 << 11,    // noise raises an interrupt just after the loop reads the clock
};
bool has(unsigned faults), is_polled(void);
int64_t between(int64_t low, int64_t high);

// fingers.c
enum { FINGERS = 3, NOISY_KEY = FINGERS, HOLDS = 150 };
typedef struct {
    int64_t press, pressed, release, released; // the first and last edge of each bounce
} true_hold;
typedef struct {
    int64_t time;
    uint32_t key;
    bool ends_bounce;
} true_edge;
extern true_hold holds[FINGERS][HOLDS];
extern true_edge edges[]; // in order, and ended by one at INT64_MAX
extern int64_t end_of_run;
void plan_fingers(void);

// device.c
extern int64_t now;

// main.c
void require(bool ok, uint32_t key, const char *complaint);

// judge.c
void note_outage(int64_t from, int64_t to), note_poll(uint32_t pins);
void judge_hold(const dwell_hold *hold), judge_run(void);

#endif
