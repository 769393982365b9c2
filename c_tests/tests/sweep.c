// Both solvers against a plain reference: at each length and alignment, with something to find
// at each position.
#include "test.h"

// Past the 384 events that a vector kernel takes in one pass, and three blocks of 32 + 8 on a
// board.
enum { SHORT_LOG = 3 * 40 + 8, LONGEST_LOG = __STDC_HOSTED__ ? 3 * 128 + 40 : SHORT_LOG };

// An AVR has only one alignment, and its simulator is too slow to take every length.
#ifdef __AVR__
enum { ALIGNMENTS = 1, EVERY_LENGTH_TO = 48 };
#define SWEEP_STEP 40
#else
enum { ALIGNMENTS = 8, EVERY_LENGTH_TO = SHORT_LOG };
#endif

// Slow checkers, such as Valgrind, set this to take only some of the longer lengths.
#ifndef SWEEP_STEP
#define SWEEP_STEP 1
#endif

typedef enum { WINNER, TIE, STEP_BACK, WRAP } feature;

typedef struct {
    dwell_status status;
    dwell_longest out;
} answer;

static answer reference(const event_log *log, bool largest_key) {
    answer best = {DWELL_ERROR_EMPTY, untouched};
    uint32_t previous = 0;
    for (size_t i = 0; i < log->len; i++) {
        uint32_t time = log->events[i].time, key = log->events[i].key;
        if (time < previous)
            return (answer){DWELL_ERROR_ORDER, {UNTOUCHED, i, UNTOUCHED, UNTOUCHED}};
        uint32_t duration = time - previous;
        if (i == 0 || duration > best.out.duration ||
            (duration == best.out.duration &&
             (largest_key ? key > best.out.key : key < best.out.key)))
            best = (answer){DWELL_OK, {duration, i, key, 0}};
        previous = time;
    }
    return best;
}

// Durations of 2 to 9 ticks and three keys, with the feature at `position`.
static void plant(const event_log *log, feature what, size_t position, uint32_t *seed) {
    static const unsigned char keys[4] = {0x00, 0x7F, 0x80, 0x7F};
    size_t rival = what == TIE ? (size_t)random_below(seed, (uint32_t)log->len) : position;
    uint32_t time = 1, noise = random_below(seed, UINT32_MAX);
    for (size_t i = 0; i < log->len; i++) {
        noise = noise * 69069 + 1;
        if (i != position && i != rival)
            time += 2 + (noise >> 29);
        else
            time += what == STEP_BACK ? UINT32_MAX : what == WRAP ? 2 : 11 - (i == 0);
        log->events[i] = (dwell_event){keys[noise >> 27 & 3], time};
    }
    uint32_t shift = what == WRAP && log->len ? log->events[position].time : 0;
    for (size_t i = 0; i < log->len; i++) {
        log->times[i] = log->events[i].time -= shift;
        log->keys[i] = (char)log->events[i].key;
    }
}

static const char *compare_at_each_alignment(const event_log *log) {
    const answer slowest = reference(log, true), pushed = reference(log, false);
    uint32_t words[2 * LONGEST_LOG + ALIGNMENTS];
    char bytes[LONGEST_LOG + ALIGNMENTS];
    for (size_t offset = 0; offset < ALIGNMENTS; offset++) {
        const uint32_t *times = memcpy(words + offset, log->times, log->len * sizeof *times);
        const char *keys = memcpy(bytes + offset, log->keys, log->len);
        dwell_longest out = untouched;
        CHECK(dwell_slowest_key(times, keys, log->len, &out) == slowest.status);
        CHECK(same_longest(out, slowest.out));

        const dwell_event *events = memcpy(words + offset, log->events, log->len * sizeof *events);
        out = untouched;
        CHECK(dwell_longest_push(events, log->len, &out) == pushed.status);
        CHECK(same_longest(out, pushed.out));
    }
    return NULL;
}

static const char *sweep(feature what) {
    uint32_t times[LONGEST_LOG], seed = 3386;
    char keys[LONGEST_LOG];
    dwell_event events[LONGEST_LOG];
    for (size_t len = 0; len <= LONGEST_LOG; len += len < EVERY_LENGTH_TO ? 1 : SWEEP_STEP) {
        const event_log log = {times, keys, events, len};
        for (size_t position = 0; position == 0 || position < len; position++) {
            plant(&log, what, position, &seed);
            TRY(compare_at_each_alignment(&log));
        }
    }
    return NULL;
}

TEST(sweep_finds_the_winner_at_each_position) { return sweep(WINNER); }
TEST(sweep_settles_a_tie_at_each_position) { return sweep(TIE); }
TEST(sweep_finds_a_step_back_at_each_position) { return sweep(STEP_BACK); }
TEST(sweep_finds_a_wrap_at_each_position) { return sweep(WRAP); }
