#include "hand.h"

#if __STDC_HOSTED__
#include <stdlib.h>
#endif

// One playing of a case.
typedef struct {
    hand *h;
    way how;
    program p;
    bool has_opened;
    outcome got[12];
    size_t found;
} playing;

#ifdef __AVR__
#define explain(place, fault, run, wanted, count) (place)
#else
enum { TEXT_SIZE = 1024 };

typedef struct {
    char *letters;
    size_t length;
} text;

static void put(text *t, const char *words) {
    while (*words && t->length < TEXT_SIZE - 1)
        t->letters[t->length++] = *words++;
    t->letters[t->length] = '\0';
}

static void put_number(text *t, const char *before, unsigned number) {
    char digits[12] = {0}, *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    put(t, before);
    put(t, first);
}

static void put_outcomes(text *t, const char *title, const outcome *list, size_t count) {
    static const char *const kinds[] = {", TAP",   ", LONG",    ", REPEAT",
                                        ", PRESS", ", RELEASE", ", BOOT_HOLD"};
    put(t, title);
    put(t, count ? "" : " nothing");
    for (size_t i = 0; i < count; i++) {
        put_number(t, " {", list[i].action);
        put(t, list[i].kind < COUNT(kinds) ? kinds[list[i].kind] : ", ?");
        put_number(t, ", ", list[i].count);
        put_number(t, ", ", list[i].at);
        put_number(t, ", ", list[i].flags);
        put(t, "}");
    }
}

static const char *explain(const char *place, const char *fault, const playing *run,
                           const outcome *wanted, size_t count) {
    static const char *const ways[] = {", by a timer", ", at edges", ", asleep"};
#if __STDC_HOSTED__
    // A host runs tests in several threads, so each failure keeps a text of its own.
    text t = {malloc(TEXT_SIZE), 0};
    if (!t.letters)
        return place;
#else
    static char letters[TEXT_SIZE];
    text t = {letters, 0};
#endif
    put(&t, place);
    put(&t, fault);
    put(&t, ways[run->how]);
    put_number(&t, ", with a debounce of ", (unsigned)run->h->debounce);
    put_outcomes(&t, "\n  came:  ", run->got, run->found);
    put_outcomes(&t, "\n  wanted:", wanted, count);
    return t.letters;
}
#endif

// `moment` if it lies between `time` and `end`, or else `end`.
static uint32_t sooner(uint32_t moment, uint32_t time, uint32_t end) {
    return moment > time && moment < end ? moment : end;
}

// The first time after `time` at which a finger moves, or else `end`.
static uint32_t next_edge(const finger *fingers, size_t count, uint32_t time, uint32_t end) {
    for (size_t i = 0; i < count; i++)
        end = sooner(fingers[i].from, time, sooner(fingers[i].to, time, end));
    return end;
}

static const char *note(playing *run, const dwell_gesture *g, uint32_t time) {
    const uint32_t keys = g->with_key == DWELL_NO_KEY ? g->key : 16 * g->key + g->with_key;
    outcome o = {(uint16_t)(g->action == DWELL_NO_ACTION ? keys : g->action), (uint16_t)g->kind,
                 (uint16_t)g->count, (uint16_t)time, (uint16_t)g->flags};
    outcome *latest = NULL;
    for (size_t i = 0; i < run->found; i++)
        latest = run->got[i].action == o.action ? &run->got[i] : latest;
    if (latest && latest->kind == REPEAT && o.kind == REPEAT) {
        o.count = (uint16_t)(o.count + latest->count);
        o.flags |= latest->flags;
        *latest = o;
        return NULL;
    }
    CHECK(run->found < COUNT(run->got));
    run->got[run->found++] = o;
    return NULL;
}

static dwell_status open_menu(playing *run) {
    run->has_opened = true;
    return dwell_gestures_set_actions(&run->h->g, run->p.menu, run->p.menu_count);
}

// What the program does after a scan.
static const char *take_turn(playing *run, uint32_t time) {
    const program *p = &run->p;
    if ((p->opens_at && time == p->opens_at) || (p->in_each_turn && run->has_opened))
        OK(open_menu(run));
    dwell_gesture g;
    while (time >= p->busy_until && dwell_gestures_next(&run->h->g, &g) == DWELL_OK) {
        TRY(note(run, &g, time));
        if (p->menu && !p->opens_at && !run->has_opened && g.action == p->opener)
            OK(open_menu(run));
    }
    return NULL;
}

static const char *move(playing *run, const finger *fingers, size_t count) {
    uint32_t end = 0, due;
    for (size_t i = 0; i < count; i++)
        end = fingers[i].to + 700u > end ? fingers[i].to + 700u : end;
    for (uint32_t time = 0, next; time <= end; time = next) {
        const bool had_opened = run->has_opened;
        OK(scan_at(run->h, levels_at(fingers, count, time), time));
        TRY(take_turn(run, time));
        next = time + 1;
        if (run->how != BY_TIMER && time < end) {
            next = next_edge(fingers, count, time, end);
            next = sooner(run->p.busy_until, time, sooner(run->p.opens_at, time, next));
        }
        if (run->how == ASLEEP && dwell_gestures_next_due(&run->h->g, &due) == DWELL_OK) {
            CHECK(due > 0 || time < run->p.busy_until || run->has_opened != had_opened);
            next = sooner(time + (due ? due : 1), time, next);
        }
    }
    CHECK(dwell_gestures_next_due(&run->h->g, &due) == DWELL_ERROR_EMPTY);
    return NULL;
}

static bool is_as_wanted(const playing *run, const outcome *wanted, size_t count) {
    bool same = run->found == count;
    for (size_t i = 0; same && i < count; i++) {
        const outcome o = run->got[i], w = wanted[i];
        const bool is_late = run->how != AT_EDGES && o.at > w.at + run->h->debounce + 1;
        same = o.action == w.action && o.kind == w.kind && o.count == w.count &&
               o.flags == w.flags && o.at >= w.at && !is_late;
    }
    return same;
}

const char *play(const char *place, hand *h, way how, const program *p, const finger *fingers,
                 size_t finger_count, const outcome *wanted, size_t count) {
    playing run = {.h = h, .how = how};
    if (p)
        run.p = *p;
    const char *fault = move(&run, fingers, finger_count);
    if (!fault && is_as_wanted(&run, wanted, count))
        return NULL;
    return explain(place, fault ? fault : "wrong gestures", &run, wanted, count);
}

const char *play_all(const char *place, const program *p, const dwell_action *actions,
                     size_t action_count, const finger *fingers, size_t finger_count,
                     const outcome *wanted, size_t count) {
    for (uint32_t debounce = 0; debounce <= 10; debounce += 10)
        for (way how = BY_TIMER; how < WAYS; how++) {
            // A program that wakes only at edges would open its menu at some other moment.
            if (how == AT_EDGES && p && p->menu && !p->opens_at)
                continue;
            hand h;
            const dwell_keypad_config config = {.debounce = debounce,
                                                .long_press = p ? p->long_press : 0,
                                                .every_edge = how != BY_TIMER};
            if (start(&h, config, actions, action_count) != DWELL_OK)
                return explain(place, "the table was refused", (&(playing){.h = &h}), wanted,
                               count);
            TRY(play(place, &h, how, p, fingers, finger_count, wanted, count));
        }
    return NULL;
}
