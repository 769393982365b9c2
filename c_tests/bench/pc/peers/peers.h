// What Dwell is compared with. Each file here is compiled once by gcc and once by clang.
#ifndef PEERS_H
#define PEERS_H

#include "../../../workload.h"

// Takes an `event_log`, and returns the winning key (or, for a bare read, any digest).
typedef uint32_t contender(const void *input);

enum { SLOWEST_KEY, LONGEST_PUSH, SOLVERS };
typedef struct {
    const char *name;
    contender *run[SOLVERS];
} solvers;

#define BARE_READ "Bare read"
enum { PEER_FORMS = 5 };
extern const solvers gcc_peers[PEER_FORMS], clang_peers[PEER_FORMS];

// One log as a counter shows it, in each of the tracker's layouts.
typedef struct {
    uint64_t origin;
    event_log log;
    uint64_t *wide_times;
    uint32_t *wide_keys;
} readings;

// The plain loop for each clock and layout. Each takes `readings`.
enum { NEVER_WRAPS, BITS_32, BITS_24, DOWN_FROM_71999, CLOCKS };
enum { FEED_KEYS, FEED_EVENTS, FEED_U64, LAYOUTS };
extern contender *const gcc_loops[CLOCKS][LAYOUTS], *const clang_loops[CLOCKS][LAYOUTS];

#endif
