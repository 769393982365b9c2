// A product whose keys start slow work, such as a redraw. Dwell, with default settings, and the
// loop that users write themselves each run it with the same fingers. Only the fingers judge them.
#include "fingers.h"
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, LONG_PRESS = 600, SEEDS = 50 };
typedef enum { ON_PRESS, ON_RELEASE, ON_TIMER, TRIGGERS } trigger;

// What happened at one scan. Times are in milliseconds.
typedef struct {
    bool pressed, long_pressed, released, flagged;
    uint32_t duration;
} news;

typedef struct {
    uint32_t window;
    dwell_keypad keypad;
    dwell_keypad_key key;
    bool line, down, is_long; // These five are the plain loop's.
    uint32_t changed_at, pressed_at;
} button;

// A level counts once it is steady for the window, and a hold is the time between.
static news plain_loop(button *b, uint32_t closed, uint32_t now) {
    news n = {0};
    if (closed != b->line)
        b->line = closed, b->changed_at = now;
    if (b->line != b->down && now - b->changed_at >= b->window) {
        n = (news){.pressed = b->line, .released = !b->line, .duration = now - b->pressed_at};
        b->down = b->line, b->pressed_at = now, b->is_long = false;
    }
    if (b->down && closed && !b->is_long && now - b->pressed_at >= LONG_PRESS)
        n.long_pressed = b->is_long = true;
    return n;
}

static news with_dwell(button *b, uint32_t closed, uint32_t now) {
    news n = {0};
    dwell_keypad_scan(&b->keypad, &closed, 1, now);
    for (dwell_keypad_event e; dwell_keypad_next(&b->keypad, &e) == DWELL_OK;) {
        n.pressed |= e.kind == DWELL_KEYPAD_PRESS;
        n.long_pressed |= e.kind == DWELL_KEYPAD_LONG_PRESS;
        n.released |= e.kind == DWELL_KEYPAD_RELEASE;
        n.flagged = e.flags != 0, n.duration = e.duration;
    }
    return n;
}

typedef struct {
    int holds, false_long, missed_long, wrong, lost;
} score;

// Runs one finger's holds on a device of its own. A report stands for every hold that a scan found
// closed since the previous report.
static void run(news (*scan)(button *, uint32_t, uint32_t), uint32_t window, trigger work_on,
                int finger, score *s) {
    button b = {.window = window};
    const dwell_keypad_config config = {.debounce = window, .long_press = LONG_PRESS};
    if (dwell_keypad_init(&b.keypad, &config, &b.key, 1) != DWELL_OK)
        abort();
    const true_hold *const all = holds[finger], *h = all;
    const true_edge *edge = edges;
    int64_t first_seen[HOLDS] = {0}, last_seen[HOLDS] = {0}, next_work = 0;
    bool reported[HOLDS] = {0}, got_long[HOLDS] = {0}, is_down = false;
    const true_hold *first = NULL, *last = NULL;
    uint32_t closed = 0;
    for (int64_t now = 0; now < all[HOLDS - 1].released + 5000 * MS; now += between(200, 1500)) {
        for (; edge->time <= now; edge++)
            closed ^= edge->key == key_of[finger];
        while (h->released < now && h < all + HOLDS - 1)
            h++;
        if (h->pressed <= now && now < h->release) {
            first_seen[h - all] = first_seen[h - all] ? first_seen[h - all] : now;
            last_seen[h - all] = now;
        }
        last = closed ? h : last;

        const news n = scan(&b, closed, (uint32_t)(now / MS) - 20000);
        first = n.pressed ? last : first;
        is_down = n.pressed || (is_down && !n.released);
        if (is_down && closed)
            reported[h - all] = true;
        if (n.long_pressed) {
            bool is_real = false;
            for (const true_hold *held = first; held <= last; held++)
                is_real |= got_long[held - all] = held->release - held->pressed > LONGEST_TAP;
            s->false_long += !is_real;
        }
        if (n.released && !n.flagged)
            s->wrong += llabs(n.duration * MS - (first->release - first->press)) > 100 * MS;

        if (work_on == ON_PRESS     ? n.pressed
            : work_on == ON_RELEASE ? n.released
                                    : now > next_work) {
            now += between(30 * MS, 1500 * MS);
            next_work = now + between(500 * MS, 3000 * MS);
        }
    }
    for (int i = 0; i < HOLDS; i++, s->holds++) {
        s->missed_long += all[i].release - all[i].pressed > LONGEST_TAP && !got_long[i];
        s->lost += last_seen[i] / MS - first_seen[i] / MS >= window && !reported[i];
    }
}

static score run_all(const char *name, news (*scan)(button *, uint32_t, uint32_t),
                     uint32_t window) {
    score s = {0};
    for (uint64_t seed = 0; seed < TRIGGERS * SEEDS; seed++) {
        plan_fingers(seed, (habits){.taps = true, .rest = 1000 * MS});
        for (int finger = 0; finger < FINGERS; finger++)
            run(scan, window, (trigger)(seed % TRIGGERS), finger, &s);
    }
    printf("-- %2u ms, %-10s %d holds: %4d false and %4d missed long presses, %5d errors of over "
           "100 ms with no flag, %d lost\n",
           window, name, s.holds, s.false_long, s.missed_long, s.wrong, s.lost);
    return s;
}

int main(void) {
    bool ok = true;
    for (uint32_t window = 5; window <= 20; window *= 2) {
        run_all("plain loop", plain_loop, window);
        const score dwell = run_all("Dwell", with_dwell, window);
        ok &= dwell.false_long == 0 && dwell.missed_long <= 2100 && dwell.wrong == 0 &&
              dwell.lost == 0;
    }
    puts(ok ? "-- slow work: ok" : "Dwell is wrong too often");
    return !ok;
}
