// A thermostat, and a device with no table, under fingers that know what they meant. Each action
// must come as it was meant, in order, never before it was certain, and at most a window and a scan
// after.
#include "fingers.h"
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, BOUNCE = 5 * MS, ROUNDS = 2000, MOST = 16 * ROUNDS };
enum { LONG = 500 * MS, MULTI_TAP = 250 * MS, REPEAT = 100 * MS, CHORD = 50 * MS };
enum { UP, DOWN, OK, POWER, TALK, KEYS };
enum { WARMER, COOLER, ENTER, BACK, STANDBY, RESET, TALK_ON, TALK_OFF, LOCK };

static const dwell_action thermostat[] = {
    [WARMER] = {.key = UP, .kind = DWELL_GESTURE_PRESS, .repeat = 200 * MS, .fastest = 40 * MS},
    [COOLER] = {.key = DOWN, .kind = DWELL_GESTURE_PRESS, .repeat = 200 * MS, .fastest = 40 * MS},
    [ENTER] = {.key = OK},
    [BACK] = {.key = OK, .taps = 2},
    [STANDBY] = {.key = POWER, .kind = DWELL_GESTURE_LONG_PRESS, .held = 2000 * MS},
    [RESET] = {.key = POWER, .kind = DWELL_GESTURE_LONG_PRESS, .held = 10000 * MS},
    [TALK_ON] = {.key = TALK, .kind = DWELL_GESTURE_PRESS},
    [TALK_OFF] = {.key = TALK, .kind = DWELL_GESTURE_RELEASE},
    [LOCK] = {.key = DWELL_BOTH(UP, DOWN)},
};

// What the fingers meant, and when that was certain. With no table, `what` names the keys.
typedef struct {
    uint32_t what, kind, count;
    int64_t at;
} intent;
static intent meant[MOST];
static size_t meant_count;

static void mean(uint32_t what, uint32_t kind, int64_t count, int64_t at) {
    if (meant_count == MOST)
        abort();
    meant[meant_count++] = (intent){what, kind, (uint32_t)count, at};
}

// Returns the time of the release.
static int64_t hold(uint32_t key, int64_t from, int64_t length) {
    bounce(key, from);
    bounce(key, from + length);
    return from + length;
}

static int64_t ms(int64_t low, int64_t high) { return between(low * MS, high * MS); }

// Holds UP or DOWN through some repeats, and lets go half way to the next.
static int64_t step(uint32_t key, int64_t from, int64_t certain, int64_t repeats) {
    int64_t at = LONG, interval = 200 * MS;
    for (int64_t repeat = 1; repeat < repeats; repeat++) {
        at += interval;
        interval = max(interval * 7 / 8, 40 * MS);
    }
    mean(key == UP ? WARMER : COOLER, DWELL_GESTURE_PRESS, 1, certain);
    if (repeats)
        mean(key == UP ? WARMER : COOLER, DWELL_GESTURE_REPEAT, repeats, from + at);
    return hold(key, from, repeats ? at + interval / 2 : ms(70, 300));
}

static int64_t click(int64_t time, int64_t taps) {
    for (int64_t tap = 1; tap <= taps; tap++) {
        time = hold(OK, time + (tap > 1 ? ms(40, 240) : 0), ms(40, 200));
        if (tap % 2 == 0)
            mean(BACK, DWELL_GESTURE_TAP, 2, time);
    }
    if (taps % 2)
        mean(ENTER, DWELL_GESTURE_TAP, 1, time + MULTI_TAP);
    return time;
}

// Each of these begins at a time, and returns when its last finger has left.
static int64_t use_thermostat(int64_t time) {
    const uint32_t key = between(0, 1) ? UP : DOWN, other = UP + DOWN - key;
    int64_t end, length;
    switch (between(0, 8)) {
    case 0:
        for (int64_t taps = between(1, 5); taps > 0; taps--)
            time = step(key, time, time + CHORD, 0) + ms(60, 150);
        return time;
    case 1:
        return step(key, time, time + CHORD, between(1, 40));
    case 2: // A finger rolls from one to the other.
        end = step(key, time, time + CHORD, between(0, 9));
        return step(other, end - 15 * MS, end - 15 * MS + CHORD, between(0, 20));
    case 3:
        return click(time, between(1, 3));
    case 4:
        length = between(0, 1) ? ms(100, 1990) : ms(2010, 9990);
        if (length > 2000 * MS)
            mean(STANDBY, DWELL_GESTURE_LONG_PRESS, 1, time + length);
        return hold(POWER, time, length);
    case 5: // OK may be brushed on the way to a reset.
        click(time + ms(100, 9000), between(0, 1));
        mean(RESET, DWELL_GESTURE_LONG_PRESS, 1, time + 10000 * MS);
        return hold(POWER, time, ms(10010, 12000));
    case 6:
        for (int64_t talks = between(1, 2); talks > 0; talks--, time += 60 * MS) {
            mean(TALK_ON, DWELL_GESTURE_PRESS, 1, time);
            time = hold(TALK, time, ms(200, 2000));
            mean(TALK_OFF, DWELL_GESTURE_RELEASE, 1, time);
        }
        return time;
    case 7: // Other fingers go on while one talks.
        mean(TALK_ON, DWELL_GESTURE_PRESS, 1, time);
        end = step(key, time + 40 * MS, time + 40 * MS + CHORD, between(0, 1) * 5);
        end = click(end + ms(0, 100), 2 * between(0, 1)) + ms(20, 300);
        mean(TALK_OFF, DWELL_GESTURE_RELEASE, 1, end);
        return hold(TALK, time, end - time);
    default:
        end = hold(key, time, ms(150, 900));
        time = hold(other, time + ms(0, 45), ms(150, 900));
        mean(LOCK, DWELL_GESTURE_TAP, 1, min(end, time));
        return max(end, time);
    }
}

static int64_t use_any_key(int64_t time) {
    const uint32_t key = (uint32_t)between(0, KEYS - 2);
    const uint32_t with_key = between(0, 2) ? DWELL_NO_KEY : (uint32_t)between(key + 1, KEYS - 1);
    const uint32_t keys = DWELL_BOTH(key, with_key);
    const bool is_long = between(0, 2) == 0, is_chord = with_key != DWELL_NO_KEY;
    const int64_t taps = is_long || is_chord ? 1 : between(1, 4), repeats = between(0, 8);
    const int64_t length = is_long ? LONG + repeats * REPEAT + ms(20, 70) : ms(50, 300);
    int64_t end = time + length;
    // Of two keys, either comes first, and either leaves last.
    const int64_t early = is_chord * ms(0, 45), late = is_chord * ms(0, 300);
    const int64_t first = between(0, 1), last = between(0, 1);
    hold(key, time - first * early, first * early + length + last * late);
    if (is_chord)
        hold(with_key, time - !first * early, !first * early + length + !last * late);
    for (int64_t tap = 1; tap < taps; tap++)
        end = hold(key, end + ms(40, 240), ms(50, 300));

    if (!is_long)
        mean(keys, DWELL_GESTURE_TAP, taps, end + !is_chord * MULTI_TAP);
    else
        mean(keys, DWELL_GESTURE_LONG_PRESS, 1, time + LONG);
    if (is_long && repeats)
        mean(keys, DWELL_GESTURE_REPEAT, repeats, time + LONG + repeats * REPEAT);
    return end + late;
}

typedef enum { BY_TIMER, AT_EDGES, ASLEEP, WAYS } way;
static dwell_gestures gestures;
static const true_edge *edge;
static int64_t now, slowest;
static uint32_t lines;

static void scan(void) { dwell_gestures_scan(&gestures, &lines, 1, (uint32_t)now); }

// Interrupts go on while the main loop is busy.
static void spend(way how, int64_t until) {
    do {
        now = min(min(edge->time, until), how == BY_TIMER ? now - now % MS + MS : until);
        const uint32_t before = lines;
        for (; edge->time == now; edge++)
            lines ^= 1u << edge->key;
        if (how == BY_TIMER ? now % MS == 0 : lines != before)
            scan();
    } while (now < until);
}

// A window is counted from the end of a bounce, and a poll can see both that and an edge late.
static bool is_on_time(const intent *m) {
    slowest = max(slowest, now - m->at);
    return m->at <= now && now <= m->at + BOUNCE + WINDOW + 2 * MS;
}

// Each action starts this much work. Returns how many came out right, before the first that did
// not.
static size_t run(bool has_table, way how, int64_t work, int64_t end) {
    const dwell_keypad_config timing = {
        .debounce = WINDOW, .long_press = LONG, .every_edge = how != BY_TIMER};
    const dwell_gestures_config config = {.multi_tap = MULTI_TAP, .repeat = REPEAT, .chord = CHORD};
    dwell_keypad keypad;
    dwell_keypad_key keys[KEYS];
    if (dwell_keypad_init(&keypad, &timing, keys, KEYS) != DWELL_OK ||
        dwell_gestures_init(&gestures, &config, &keypad) != DWELL_OK ||
        dwell_gestures_set_actions(&gestures, thermostat, has_table ? LOCK + 1 : 0) != DWELL_OK)
        abort();
    const intent *m = meant;
    uint32_t count = 0, ticks;
    for (now = slowest = lines = 0, edge = edges, spend(how, 0); now < end;) {
        if (how != BY_TIMER)
            scan();
        int taken = 0;
        for (dwell_gesture g; dwell_gestures_next(&gestures, &g) == DWELL_OK; taken++) {
            const uint32_t what = has_table ? g.action : DWELL_BOTH(g.key, g.with_key);
            if (m == meant + meant_count)
                return 0;
            count += g.count; // Repeats come in as many parts as the loop has time for.
            if (what != m->what || g.kind != m->kind || g.flags || count > m->count ||
                (count < m->count ? g.kind != DWELL_GESTURE_REPEAT : !work && !is_on_time(m)))
                return (size_t)(m - meant);
            if (count == m->count)
                m++, count = 0;
            if (work < 1000 * MS)
                spend(how, now + work);
        }
        if (work == 1000 * MS)
            spend(how, now + work);
        else if (how != ASLEEP)
            spend(how, how == BY_TIMER ? now - now % MS + MS : now + between(200, MS));
        else if (taken == 0)
            spend(how,
                  min(edge->time, dwell_gestures_next_due(&gestures, &ticks) ? end : now + ticks));
    }
    return (size_t)(m - meant);
}

int main(void) {
    static const char *const ways[] = {"from a timer", "at every edge", "asleep by next_due"};
    static const struct {
        const char *name;
        int64_t work;
    } readers[] = {{"read at once", 0}, {"with redraws", 250 * MS}, {"a second late", 1000 * MS}};
    bool ok = true;
    for (int has_table = 1; has_table >= 0; has_table--) {
        begin_plan(26);
        meant_count = 0;
        int64_t end = hold(POWER, 0, 11000 * MS); // This finger stayed through a reboot.
        for (int round = 0; round < ROUNDS; round++)
            end = (has_table ? use_thermostat : use_any_key)(end + MULTI_TAP + ms(70, 1500));
        end_plan();
        for (way how = 0; how < WAYS; how++)
            for (int reader = 0; reader < 3; reader++) {
                const size_t right = run(has_table, how, readers[reader].work, end + 10000 * MS);
                printf("-- %-11s %-18s %-14s %zu of %zu right",
                       has_table ? "thermostat," : "no table,", ways[how], readers[reader].name,
                       right, meant_count);
                printf(slowest ? ", at most %.1f ms after they were certain\n" : "\n",
                       (double)slowest / MS);
                ok &= right == meant_count;
            }
    }
    return !ok;
}
