// Runs the calls that `budgets` reports on. That script counts the instructions between `begin`
// and `end` in the emulator's log, and pairs each count with a line printed here.
#include "../firmware/board.h"
#include "../workload.h"

#include <stdbool.h>

enum { EVENTS = 1000, SEEDS = 8, PAINTED_WORDS = 256, PAINT = 0x5AC35AC3 };

#define OPAQUE __attribute__((noipa))
static OPAQUE void begin(void) {}
static OPAQUE void end(void) {}

static inline __attribute__((always_inline)) volatile uint32_t *stack_pointer(void) {
    volatile uint32_t *sp;
#ifdef __arm__
    __asm__ volatile("mov %0, sp" : "=r"(sp));
#else
    __asm__ volatile("mv %0, sp" : "=r"(sp));
#endif
    return sp;
}

static void report(const char *name, const char *variant, uint32_t calls, uint32_t stack_words) {
    print(name);
    print(variant);
    print(" ");
    print_number(calls);
    print(" ");
    print_number(4 * stack_words);
    print("\n");
}

// Runs a statement that makes `calls` calls, and prints their name, number and bytes of stack.
#define MEASURE(name, variant, calls, ...) \
    do { \
        volatile uint32_t *const paint = stack_pointer() - PAINTED_WORDS; \
        uint32_t clean = 0; \
        for (uint32_t word = 0; word < PAINTED_WORDS; word++) \
            paint[word] = PAINT; \
        begin(); \
        __VA_ARGS__; \
        end(); \
        while (clean < PAINTED_WORDS && paint[clean] == PAINT) \
            clean++; \
        report(name, variant, calls, PAINTED_WORDS - clean); \
    } while (0)

// Every status is gathered here: a call that is refused early would look cheap.
static dwell_status status;
#define ONCE(name, call) MEASURE(name, "", 1, status |= (call))

static OPAQUE uint32_t plain_keys(const event_log *log) {
    return plain_slowest_key(log->times, log->keys, log->len);
}
static OPAQUE uint32_t plain_events(const event_log *log) {
    return plain_longest_push(log->events, log->len);
}

static const dwell_clock clocks[] = {
    {.max_reading = DWELL_NEVER_WRAPS},
    {.max_reading = DWELL_NEVER_WRAPS, .counts_down = 1},
    {.max_reading = UINT32_MAX},
    {.max_reading = 0xFFFFFF, .counts_down = 1},
    {.max_reading = 0xFFFF},
    {.max_reading = 71999, .counts_down = 1},
    {.max_reading = 1199},
    {.max_reading = 1199, .counts_down = 1},
};

// A wrapping clock first wraps 3 ticks in.
static uint32_t reading(const dwell_clock *clock, uint32_t time) {
    const uint32_t max = (uint32_t)clock->max_reading;
    const uint32_t up = clock->max_reading == DWELL_NEVER_WRAPS ? time
                        : max == UINT32_MAX                     ? time - 3
                                                                : (time + max - 2) % (max + 1);
    return clock->counts_down ? max - up : up;
}

static OPAQUE void solvers(const event_log *log, const char *variant) {
    dwell_longest slowest, pushed;
    uint32_t plain_slowest, plain_pushed;
    MEASURE("slowest_key", variant, 1,
            status |= dwell_slowest_key(log->times, log->keys, EVENTS, &slowest));
    MEASURE("plain-slowest_key", variant, 1, plain_slowest = plain_keys(log));
    MEASURE("longest_push", variant, 1, status |= dwell_longest_push(log->events, EVENTS, &pushed));
    MEASURE("plain-longest_push", variant, 1, plain_pushed = plain_events(log));
    status |= slowest.key != plain_slowest || pushed.key != plain_pushed;
}

static OPAQUE void tracker(const event_log *log, const dwell_clock *clock) {
    const dwell_tracker_config config = {.clock = *clock, .tie = DWELL_TIE_SMALLEST_KEY};
    const uint64_t origin = reading(clock, 0);
    dwell_tracker t;
    dwell_longest longest;
    uint64_t duration;
    size_t taken;
    fill_log(log, RANDOM, 1024, 1629);
    for (size_t i = 0; i < log->len; i++)
        log->times[i] = log->events[i].time = reading(clock, log->times[i]);

    ONCE("other", dwell_tracker_init(&t, &config, origin));

    // Every way through: with and without a wrap, longer, shorter, and a tie won and lost.
    static const dwell_event script[] = {{5, 2}, {4, 4}, {6, 6}, {1, 7}, {1, 20}, {1, 1100}};
    for (size_t first = 0; first < 2; first++) {
        status |= dwell_tracker_init(&t, &config, origin);
        for (size_t i = first; i < COUNT(script); i++) {
            const uint64_t now = reading(clock, script[i].time);
            ONCE("record-worst", dwell_tracker_record(&t, script[i].key, now, &duration));
        }
    }

    ONCE("other", dwell_tracker_restart(&t, origin));
    ONCE("other", dwell_tracker_tick(&t, origin));
    ONCE("other", dwell_tracker_feed_u64(&t, &origin, log->times, 1, &taken));
    ONCE("other", dwell_tracker_feed_keys(&t, log->times, log->keys, 8, &taken));
    ONCE("other", dwell_tracker_feed_events(&t, log->events + 8, 8, &taken));
    ONCE("other", dwell_tracker_longest(&t, &longest));
    ONCE("other", dwell_tracker_clear(&t));
}

static OPAQUE void logs(void) {
    uint32_t times[EVENTS];
    char keys[EVENTS];
    dwell_event events[EVENTS];
    event_log log = {times, keys, events, EVENTS};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        fill_log(&log, RANDOM, 1024, seed);
        solvers(&log, "-random");
    }
    fill_log(&log, RISING, 1024, 1);
    solvers(&log, "-rising");
    log.len = 16;
    for (size_t i = 0; i < COUNT(clocks); i++)
        tracker(&log, &clocks[i]);
}

static OPAQUE dwell_status poll(dwell_keypad *k, const uint32_t *rows, size_t count, uint32_t now) {
    const dwell_status scanned = dwell_keypad_scan(k, rows, count, now);
    for (dwell_keypad_event event; dwell_keypad_next(k, &event) == DWELL_OK;)
        continue;
    return scanned;
}

// Two holds of the last key, each a new longest. Every poll takes all the events that it gives.
static OPAQUE void keypad(const char *variant, uint32_t rows, uint32_t columns) {
    const dwell_keypad_config config = {.columns = columns, .debounce = 10, .long_press = 500};
    const uint32_t none[4] = {0}, count = rows * columns;
    uint32_t one[4] = {0}, ticks;
    one[rows - 1] = 1u << (columns - 1);
    dwell_keypad k;
    dwell_keypad_key keys[16];
    dwell_keypad_event longest;
    dwell_status all = DWELL_OK;
    ONCE("other", dwell_keypad_init(&k, &config, keys, count));

#define POLL(name, levels, now) MEASURE(name, variant, 1, all |= poll(&k, levels, rows, now))
    POLL("other", none, 0);
    for (uint32_t down = 100, up = 150; down < 300; down += 100, up += 110) {
        for (uint32_t now = down - 32; now < down - 1; now += 10)
            POLL("other", none, now);
        POLL("keypad-idle", none, down - 1);
        POLL("keypad-release", one, down);
        POLL("keypad-release", one, down + 10);
        POLL("keypad-held", one, down + 11);
        MEASURE("keypad-next_due", variant, 1, all |= dwell_keypad_next_due(&k, &ticks));
        ONCE("other", dwell_keypad_down(&k, one, rows));
        ONCE("other", dwell_keypad_held_for(&k, count - 1, &ticks));
        POLL("other", one, up - 1);
        POLL("keypad-release", none, up);
        POLL("keypad-release", none, up + 10);
    }
    ONCE("other", dwell_keypad_longest(&k, &longest));
    ONCE("other", dwell_keypad_clear(&k));
    status |= all | (longest.duration != 60);
}

static OPAQUE dwell_status poll_gestures(dwell_gestures *g, uint32_t levels, uint32_t now) {
    const dwell_status scanned = dwell_gestures_scan(g, &levels, 1, now);
    for (dwell_gesture gesture; dwell_gestures_next(g, &gesture) == DWELL_OK;)
        continue;
    return scanned;
}

// Each key has a tap, a double tap, a long press and a chord. One key is held, and then two are
// tapped.
static OPAQUE void actions(const char *variant, uint32_t count) {
    dwell_action rows[64];
    for (uint32_t key = 0; key < 16; key++) {
        rows[4 * key] = (dwell_action){key, DWELL_GESTURE_TAP, 1, 0, 0, 0};
        rows[4 * key + 1] = (dwell_action){key, DWELL_GESTURE_TAP, 2, 0, 0, 0};
        rows[4 * key + 2] = (dwell_action){key, DWELL_GESTURE_LONG_PRESS, 0, 0, 20, 10};
        rows[4 * key + 3] = (dwell_action){DWELL_BOTH(key, (key + 1) % 16), 0, 1, 0, 0, 0};
    }
    const dwell_keypad_config timing = {.debounce = 10, .long_press = 100};
    const dwell_gestures_config config = {.multi_tap = 50, .chord = 20};
    dwell_keypad k;
    dwell_keypad_key keys[16];
    dwell_gestures g;
    uint32_t ticks;
    status |= dwell_keypad_init(&k, &timing, keys, 16);
    ONCE("other", dwell_gestures_init(&g, &config, &k));
    ONCE("other", dwell_gestures_set_actions(&g, rows, count));
    for (uint32_t now = 0; now < 400; now += 10) {
        const uint32_t levels = now >= 50 && now < 200 ? 2 : now == 250 || now == 260 ? 3 : 0;
        const char *name = now == 40    ? "actions-idle"
                           : now == 100 ? "actions-held"
                                        : "actions-most";
        MEASURE(name, variant, 1, status |= poll_gestures(&g, levels, now));
        if (levels)
            ONCE("other", dwell_gestures_next_due(&g, &ticks));
    }
}

static void ignore_hold(void *user, const dwell_hold *hold) { (void)user, (void)hold; }

static void ignore_burst(void *user, const dwell_burst *burst) { (void)user, (void)burst; }

// Each of the meter's figures is the larger of two: as it starts, and with every option on.
static void set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    status |= dwell_meter_set_limits(m, min_pulse, max_step);
    status |= dwell_meter_set_on_burst(m, ignore_burst, NULL);
}

// The key that is held is the last, so that no word is left out.
static OPAQUE void scans(const char *variant, uint32_t keys, bool limits) {
    const dwell_meter_config config = {.clock = {.max_reading = UINT32_MAX},
                                       .press_debounce = 5,
                                       .release_debounce = 5,
                                       .on_hold = ignore_hold};
    const size_t words = (keys + 31) / 32;
    const uint32_t none[4] = {0}, every[4] = {~0u, ~0u, ~0u, ~0u};
    uint32_t one[4] = {0};
    one[words - 1] = 1u << (keys - 1) % 32;
    dwell_meter m;
    dwell_key_slot slots[104];
    dwell_hold hold;
    uint64_t ticks;
    dwell_status all = dwell_meter_init(&m, &config, slots, keys, 0);
    if (limits)
        set_limits(&m, 2, 10000);

#define CALL(name, call) MEASURE(name, variant, 1, all |= dwell_meter_##call)
    CALL("scan-idle", scan(&m, none, words, 0));
    CALL("scan-idle", scan(&m, none, words, 1));
    CALL("scan-change", scan(&m, one, words, 10));
    CALL("scan-change", scan(&m, one, words, 15));
    CALL("scan-held", scan(&m, one, words, 16));
    CALL("tick-held", tick(&m, 17));
    CALL("next_due-held", next_due(&m, &ticks));
    CALL("longest_open-held", longest_open(&m, &hold));
    CALL("scan-change", scan(&m, none, words, 30));
    CALL("scan-change", scan(&m, one, words, 31));
    CALL("scan-change", scan(&m, none, words, 32));
    CALL("tick-burst", tick(&m, 33));
    CALL("next_due-burst", next_due(&m, &ticks));
    CALL("scan-change", scan(&m, none, words, 40));
    CALL("scan-change", scan(&m, one, words, 50));
    CALL("tick-burst", tick(&m, 55));
    CALL("scan-change", scan(&m, none, words, 100));
    CALL("tick-burst", tick(&m, 105));
    // Each of these ends a due burst on every key and changes its line. Half end a hold too.
    for (uint32_t i = 0, now = 300; i < 5; i++, now += 1000 * i)
        CALL("scan-all", scan(&m, i % 2 ? none : every, words, now));
    if (limits)
        CALL("scan-all", scan(&m, none, words, 100000));
    status |= all;
}

// Random edges of one key, with steps back and every window, to find the longest way through.
static OPAQUE void edges(const dwell_clock *clock, uint32_t press, uint32_t release, bool limits) {
    const dwell_meter_config config = {.clock = *clock,
                                       .press_debounce = press,
                                       .release_debounce = release,
                                       .chatter_gap = 1000,
                                       .on_hold = ignore_hold};
    dwell_meter m;
    dwell_key_slot slot;
    dwell_status last;
    status |= dwell_meter_init(&m, &config, &slot, 1, reading(clock, 0));
    if (limits)
        set_limits(&m, press < release ? press : release, 500);
    for (uint32_t i = 0, seed = 3386, time = 100; i < 50; i++) {
        const uint32_t steps[] = {1, 4, 1000, 0u - 1}, state = random_below(&seed, 2);
        const uint64_t now = reading(clock, time += steps[random_below(&seed, 4)]);
        MEASURE("edge-worst", "", 1, last = dwell_meter_edge(&m, 0, state, now));
        status |= last == DWELL_ERROR_ORDER ? DWELL_OK : last;
        if (i % 16 == 0)
            status |= dwell_meter_clear(&m);
    }
}

// The rest of the meter's calls, for their stack. Each that can end a hold does.
static OPAQUE void other_meter_calls(void) {
    const dwell_meter_config config = {
        .clock = {.max_reading = UINT32_MAX}, .release_debounce = 5, .on_hold = ignore_hold};
    const dwell_edge taps[] = {
        {0, 0, DWELL_DOWN}, {10, 0, DWELL_UP}, {20, 0, DWELL_DOWN}, {40, 0, DWELL_UP}};
    dwell_meter m;
    dwell_key_slot slot;
    dwell_hold hold;
    dwell_key_stats stats;
    uint64_t ticks;
    size_t taken;
    for (int ending = 0; ending < 4; ending++) {
        ONCE("other", dwell_meter_init(&m, &config, &slot, 1, 0));
        ONCE("other", dwell_meter_set_on_burst(&m, ignore_burst, NULL));
        ONCE("other", dwell_meter_set_limits(&m, 0, 30));
        ONCE("other", dwell_meter_set_strict(&m, 1));
        ONCE("other", dwell_meter_feed(&m, taps, COUNT(taps), &taken));
        ONCE("other", dwell_meter_longest(&m, &hold));
        ONCE("other", dwell_meter_longest_open(&m, &hold));
        ONCE("other", dwell_meter_stats(&m, 0, &stats));
        ONCE("other", dwell_meter_next_due(&m, &ticks));
        ONCE("other", ending == 0   ? dwell_meter_tick(&m, 50)
                      : ending == 1 ? dwell_meter_flush(&m)
                      : ending == 2 ? dwell_meter_resync(&m, 50)
                                    : dwell_meter_feed(&m, taps, 1, &taken));
        ONCE("other", dwell_meter_clear(&m));
    }
}

int main(void) {
    logs();
    keypad("-4x4", 4, 4);
    actions("-8", 8);
    actions("-64", 64);
    for (int limits = 0; limits < 2; limits++) {
        scans("-16", 16, limits);
        scans("-104", 104, limits);
        for (uint32_t windows = 0; windows < 4; windows++)
            edges(&clocks[COUNT(clocks) - 1], windows & 1 ? 3 : 0, windows & 2 ? 3 : 0, limits);
    }
    other_meter_calls();
    ONCE("other", dwell_version() != DWELL_VERSION || !dwell_status_text(DWELL_OK));
    return status != DWELL_OK;
}
