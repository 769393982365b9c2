// What Dwell is compared with. peers.c is compiled once by gcc and once by clang.
#ifndef PEERS_H
#define PEERS_H

#include "../../../workload.h"

// Takes an `event_log`, and returns the winning key (or, for a bare read, any digest).
typedef uint32_t contender(const void *input);

typedef struct {
    contender *plain, *two_passes, *packed, *bare_read;
} peers;

enum { SLOWEST_KEY, LONGEST_PUSH };
extern const peers gcc_peers[2], clang_peers[2];

#endif
