// A device whose main loop blocks for up to 1.2 s after each gesture. Every gesture must come out
// as the fingers made it, and in order.
#include "fingers.h"
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, KEYS = 6, GESTURES = 3000 };
enum { LONG_PRESS = 600 * MS, MULTI_TAP = 250 * MS, REPEAT = 100 * MS, CHORD = 50 * MS };
typedef enum { BY_TIMER, AT_EDGES, ASLEEP, WAYS } way;

static dwell_gesture made[2 * GESTURES + 1];
static size_t made_count;

static void expect(uint32_t key, uint32_t with_key, uint32_t kind, int64_t count) {
    made[made_count++] = (dwell_gesture){key, with_key, kind, (uint32_t)count, 0, 0};
}

// Returns when it is over. A finger stays clear of each limit by more than a bounce and a window.
static int64_t make_gesture(int64_t time) {
    const uint32_t key = (uint32_t)between(0, KEYS - 2);
    const uint32_t with_key = between(0, 2) ? DWELL_NO_KEY : (uint32_t)between(key + 1, KEYS - 1);
    const bool is_long = between(0, 2) == 0;
    const int64_t taps = is_long || with_key != DWELL_NO_KEY ? 1 : between(1, 4);
    const int64_t repeats = between(0, 8);
    expect(key, with_key, is_long ? DWELL_GESTURE_LONG_PRESS : DWELL_GESTURE_TAP, taps);
    if (is_long && repeats)
        expect(key, with_key, DWELL_GESTURE_REPEAT, repeats);

    for (int64_t tap = 0; tap < taps; tap++) {
        const int64_t press = time + CHORD;
        time = press + (is_long ? LONG_PRESS + repeats * REPEAT + between(20 * MS, 70 * MS)
                                : between(50 * MS, 300 * MS));
        // Of two keys, either comes first, and either leaves last.
        const int64_t early = between(0, 45 * MS), late = between(0, 300 * MS);
        const int64_t first = between(0, 1), last = between(0, 1),
                      is_chord = with_key != DWELL_NO_KEY;
        bounce(key, press - is_chord * first * early);
        bounce(key, time + is_chord * last * late);
        if (is_chord) {
            bounce(with_key, press - !first * early);
            bounce(with_key, time + !last * late);
            time += late;
        }
        time += between(0, 190 * MS);
    }
    return time + MULTI_TAP + between(0, 1500 * MS);
}

static dwell_gestures gestures;
static const true_edge *edge;
static int64_t now;
static uint32_t lines;

static void scan(void) { dwell_gestures_scan(&gestures, &lines, 1, (uint32_t)now); }

// Interrupts go on while the main loop is busy.
static void spend(way how, int64_t until) {
    while (now < until) {
        now = min(min(edge->time, until), how == BY_TIMER ? now - now % MS + MS : until);
        const uint32_t before = lines;
        for (; edge->time == now; edge++)
            lines ^= 1u << edge->key;
        if (how == BY_TIMER ? now % MS == 0 : lines != before)
            scan();
    }
}

// Returns how many of `made` came out right, before the first that did not.
static size_t run(way how, int64_t end) {
    const dwell_keypad_config keypad_config = {
        .debounce = 10 * MS, .long_press = LONG_PRESS, .every_edge = how != BY_TIMER};
    const dwell_gestures_config config = {.multi_tap = MULTI_TAP, .repeat = REPEAT, .chord = CHORD};
    dwell_keypad keypad;
    dwell_keypad_key keys[KEYS];
    if (dwell_keypad_init(&keypad, &keypad_config, keys, KEYS) != DWELL_OK ||
        dwell_gestures_init(&gestures, &config, &keypad) != DWELL_OK)
        abort();
    size_t right = 0;
    uint32_t count = 0, ticks;
    for (now = 0, edge = edges; now < end;) {
        if (how != BY_TIMER)
            scan();
        dwell_gesture g;
        if (dwell_gestures_next(&gestures, &g) == DWELL_OK) {
            const dwell_gesture *m = &made[right];
            count += g.count; // Repeats come in as many parts as the loop has time for.
            if (g.key != m->key || g.with_key != m->with_key || g.kind != m->kind || g.flags ||
                count > m->count || (count < m->count && g.kind != DWELL_GESTURE_REPEAT))
                break;
            if (count == m->count)
                right++, count = 0;
            spend(how, now + between(0, 1200 * MS));
        } else if (how == ASLEEP) {
            const bool is_due = dwell_gestures_next_due(&gestures, &ticks) == DWELL_OK;
            // An edge wakes the device, but it must not take one to finish a gesture.
            if (!is_due && count > 0)
                break;
            spend(how, min(edge->time, is_due ? now + ticks : end));
        } else {
            spend(how, now + between(200, 1500));
        }
    }
    return right;
}

int main(void) {
    static const char *const names[] = {"from a timer", "at every edge", "asleep by next_due"};
    int64_t end = 1000 * MS;
    begin_plan(26);
    for (int i = 0; i < GESTURES; i++)
        end = make_gesture(end);
    end_plan();
    bool ok = true;
    for (way how = 0; how < WAYS; how++) {
        const size_t right = run(how, end + 10000 * MS);
        printf("-- gestures, %-19s %zu of %zu right\n", names[how], right, made_count);
        ok &= right == made_count;
    }
    return !ok;
}
