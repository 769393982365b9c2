// Read-only inputs that touch an unreadable page: a stray read or any write is a crash.
#define _DEFAULT_SOURCE
#include "../test.h"

#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
enum { READ = PAGE_READONLY, WRITE = PAGE_READWRITE };
static char *map(size_t size) { return VirtualAlloc(NULL, size, MEM_RESERVE, PAGE_NOACCESS); }
static bool allow(char *start, size_t size, int access) {
    DWORD before;
    return VirtualAlloc(start, size, MEM_COMMIT, (DWORD)access) &&
           VirtualProtect(start, size, (DWORD)access, &before);
}
#define unmap(start, size) VirtualFree(start, 0, MEM_RELEASE)
#else
#include <sys/mman.h>
enum { READ = PROT_READ, WRITE = PROT_READ | PROT_WRITE };
static char *map(size_t size) {
    char *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}
static bool allow(char *start, size_t size, int access) { return !mprotect(start, size, access); }
#define unmap munmap
#endif

// ROOM is a multiple of any page size.
enum { ROOM = 64 * 1024, LONGEST_LOG = 3 * 256 + 40 };

typedef struct {
    char *mapping;
    const void *data;
} guarded;

static guarded guard(const void *data, size_t size, bool at_end) {
    char *mapping = map(3 * ROOM);
    if (!mapping || !allow(mapping + ROOM, ROOM, WRITE))
        abort();
    const void *copy = memcpy(mapping + (at_end ? 2 * ROOM - size : ROOM), data, size);
    if (!allow(mapping + ROOM, ROOM, READ))
        abort();
    return (guarded){mapping, copy};
}

static const char *solve_guarded(const event_log *log, bool at_end) {
    const guarded times = guard(log->times, log->len * sizeof(uint32_t), at_end);
    const guarded keys = guard(log->keys, log->len, at_end);
    const guarded events = guard(log->events, log->len * sizeof(dwell_event), at_end);
    const uint32_t slowest = plain_slowest_key(log->times, log->keys, log->len);
    const uint32_t pushed = plain_longest_push(log->events, log->len);

    dwell_longest out;
    CHECK(dwell_slowest_key(times.data, keys.data, log->len, &out) == DWELL_OK &&
          out.key == slowest);
    CHECK(dwell_longest_push(events.data, log->len, &out) == DWELL_OK && out.key == pushed);

    const dwell_tracker_config config = {.clock = {.max_reading = UINT32_MAX}};
    dwell_tracker t;
    OK(dwell_tracker_init(&t, &config, 0));
    OK(dwell_tracker_feed_keys(&t, times.data, keys.data, log->len, NULL));
    OK(dwell_tracker_restart(&t, 0));
    OK(dwell_tracker_feed_events(&t, events.data, log->len, NULL));
    CHECK(dwell_tracker_longest(&t, &out) == DWELL_OK && out.key == slowest);

    unmap(times.mapping, 3 * ROOM);
    unmap(keys.mapping, 3 * ROOM);
    unmap(events.mapping, 3 * ROOM);
    return NULL;
}

TEST(logs_are_read_only_within_their_bounds) {
    uint32_t times[LONGEST_LOG];
    char keys[LONGEST_LOG];
    dwell_event events[LONGEST_LOG];
    for (size_t len = 1; len <= LONGEST_LOG; len++) {
        for (log_shape shape = RANDOM; shape <= RISING; shape++) {
            const event_log log = {times, keys, events, len};
            fill_log(&log, shape, 60000, 1629);
            TRY(solve_guarded(&log, false));
            TRY(solve_guarded(&log, true));
        }
    }
    return NULL;
}

TEST(edges_and_levels_are_read_only_within_their_bounds) {
    const dwell_meter_config config = {.clock = {.max_reading = UINT32_MAX}};
    const dwell_edge two_edges[2] = {{10, 63, DWELL_DOWN}, {30, 63, DWELL_UP}};
    const uint32_t two_words[2] = {0, 1u << 31};
    for (int at_end = 0; at_end <= 1; at_end++) {
        const guarded edges = guard(two_edges, sizeof two_edges, at_end);
        const guarded levels = guard(two_words, sizeof two_words, at_end);
        dwell_meter m;
        dwell_key_slot slots[64];
        dwell_key_stats stats;
        OK(dwell_meter_init(&m, &config, slots, COUNT(slots), 0));
        OK(dwell_meter_feed(&m, edges.data, 2, NULL));
        OK(dwell_meter_scan(&m, levels.data, 2, 40));
        OK(dwell_meter_stats(&m, 63, &stats));
        CHECK(stats.total == 20 && stats.down == 1);
        unmap(edges.mapping, 3 * ROOM);
        unmap(levels.mapping, 3 * ROOM);
    }
    return NULL;
}
