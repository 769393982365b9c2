// The solvers' peers.
#include "peers.h"

#define MAX(a, b) ((a) > (b) ? (a) : (b))

// Defines the forms that compilers vectorise, for one layout. RANK(i) is larger for the key that
// wins a tie, and is kept in the narrowest type, which vectorises best.
#define TUNED(name, TIME, RANK, rank_type, KEY_OF) \
    static uint32_t name##_two_passes(const void *input) { \
        const event_log log = *(const event_log *)input; \
        uint32_t best = TIME(0); \
        for (size_t i = 1; i < log.len; i++) { \
            uint32_t d = TIME(i) - TIME(i - 1); \
            best = MAX(best, d); \
        } \
        rank_type rank = TIME(0) == best ? RANK(0) : 0; \
        for (size_t i = 1; i < log.len; i++) { \
            rank_type r = RANK(i) & -(rank_type)(TIME(i) - TIME(i - 1) == best); \
            rank = MAX(rank, r); \
        } \
        return KEY_OF(rank); \
    } \
    static uint32_t name##_packed(const void *input) { \
        const event_log log = *(const event_log *)input; \
        uint64_t best = (uint64_t)TIME(0) << 32 | RANK(0); \
        for (size_t i = 1; i < log.len; i++) { \
            uint64_t score = (uint64_t)(TIME(i) - TIME(i - 1)) << 32 | RANK(i); \
            best = MAX(best, score); \
        } \
        return KEY_OF((uint32_t)best); \
    }

#define KEY_TIME(i) log.times[i]
#define KEY_RANK(i) (unsigned char)log.keys[i]
TUNED(keys, KEY_TIME, KEY_RANK, unsigned char, +)

#define EVENT_TIME(i) log.events[i].time
#define EVENT_RANK(i) ~log.events[i].key
TUNED(events, EVENT_TIME, EVENT_RANK, uint32_t, ~)

static uint32_t keys_plain(const void *input) {
    const event_log *log = input;
    return plain_slowest_key(log->times, log->keys, log->len);
}

static uint32_t events_plain(const void *input) {
    const event_log *log = input;
    return plain_longest_push(log->events, log->len);
}

static uint32_t read_words(const uint32_t *words, size_t len) {
    uint32_t digest = 0;
    for (size_t i = 0; i < len; i++)
        digest ^= words[i];
    return digest;
}

static uint32_t keys_read(const void *input) {
    const event_log *log = input;
    return read_words(log->times, log->len);
}

static uint32_t events_read(const void *input) {
    const event_log *log = input;
    return read_words((const uint32_t *)log->events, 2 * log->len);
}

const solvers PEERS[PEER_FORMS] = {
    {"Plain loop", {keys_plain, events_plain}},
    {"Tuned C", {keys_plain, events_plain}},
    {"Tuned C", {keys_two_passes, events_two_passes}},
    {"Tuned C", {keys_packed, events_packed}},
    {BARE_READ, {keys_read, events_read}},
};
