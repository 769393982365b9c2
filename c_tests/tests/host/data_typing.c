// 13,750 real keystrokes: 1,250 passwords of 11 keys, in microseconds.
#include "data.h"

enum { PASSWORD = 11, STROKES = 1250 * PASSWORD, EDGES = 2 * STROKES };
#define LAST_RELEASE 2921143008u
#define WRAPS_HALF_WAY (0u - LAST_RELEASE / 2)

typedef struct {
    uint32_t key, down, up;
} stroke;

static int by_release(const void *a, const void *b) {
    const stroke *x = a, *y = b;
    return (x->up > y->up) - (x->up < y->up);
}

// Puts the strokes on one timeline, in order of release. A password starts at the last release
// of the one before.
static const char *read_strokes(stroke strokes[STROKES]) {
    FILE *file = open_data("typing.txt");
    CHECK(file != NULL);
    uint32_t origin = 0, key, down, hold;
    for (stroke *password = strokes; password < strokes + STROKES; password += PASSWORD) {
        for (size_t i = 0; i < PASSWORD; i++) {
            CHECK(read_number(file, &key) && read_number(file, &down) && read_number(file, &hold));
            password[i] = (stroke){key, origin + down, origin + down + hold};
        }
        qsort(password, PASSWORD, sizeof(stroke), by_release);
        origin = password[PASSWORD - 1].up;
    }
    CHECK(!read_number(file, &key) && origin == LAST_RELEASE);
    fclose(file);
    return NULL;
}

typedef struct {
    uint32_t times[STROKES];
    char keys[STROKES];
    dwell_event events[STROKES];
} releases;

// The releases as a 32-bit counter shows them, if it reads `origin` at the start.
static const char *read_releases(releases *log, uint32_t origin) {
    stroke strokes[STROKES];
    TRY(read_strokes(strokes));
    for (size_t i = 0; i < STROKES; i++) {
        log->events[i] = (dwell_event){strokes[i].key, origin + strokes[i].up};
        log->times[i] = log->events[i].time;
        log->keys[i] = (char)strokes[i].key;
    }
    return NULL;
}

static bool is_the_longest_pause(dwell_longest out) { return longest_is(out, 4, 4049197, 8419); }

TEST(solvers_find_the_longest_pause_in_real_typing) {
    releases log;
    dwell_longest slowest, pushed;
    TRY(read_releases(&log, 0));
    OK(dwell_slowest_key(log.times, log.keys, STROKES, &slowest));
    OK(dwell_longest_push(log.events, STROKES, &pushed));
    CHECK(is_the_longest_pause(slowest) && is_the_longest_pause(pushed));
    return NULL;
}

TEST(tracker_follows_real_typing_on_a_24_bit_down_counter) {
    const dwell_tracker_config config = {.clock = {.max_reading = 0xFFFFFF, .counts_down = 1}};
    releases log;
    dwell_tracker t;
    dwell_longest out;
    TRY(read_releases(&log, 0));
    OK(dwell_tracker_init(&t, &config, 1000));
    for (size_t i = 0; i < STROKES; i++)
        OK(dwell_tracker_record(&t, log.events[i].key, (1000 - log.times[i]) & 0xFFFFFF, NULL));
    OK(dwell_tracker_longest(&t, &out));
    CHECK(is_the_longest_pause(out));
    return NULL;
}

TEST(tracker_follows_real_typing_on_a_counter_that_wraps_half_way) {
    const dwell_tracker_config config = {.clock = {.max_reading = UINT32_MAX}};
    releases log;
    dwell_tracker by_keys, by_events;
    dwell_longest out;
    TRY(read_releases(&log, WRAPS_HALF_WAY));
    OK(dwell_tracker_init(&by_keys, &config, WRAPS_HALF_WAY));
    by_events = by_keys;
    OK(dwell_tracker_feed_keys(&by_keys, log.times, log.keys, STROKES, NULL));
    OK(dwell_tracker_feed_events(&by_events, log.events, STROKES, NULL));
    CHECK(dwell_tracker_longest(&by_keys, &out) == DWELL_OK && is_the_longest_pause(out));
    CHECK(dwell_tracker_longest(&by_events, &out) == DWELL_OK && is_the_longest_pause(out));
    return NULL;
}

// The holds that were reported, against the strokes that were given.
typedef struct {
    const stroke *strokes;
    size_t next[10]; // by key: where to look for its next stroke
    uint64_t exact, total;
} audit;

static void audit_hold(void *user, const dwell_hold *hold) {
    audit *a = user;
    size_t *next = &a->next[hold->key];
    while (*next < STROKES && a->strokes[*next].key != hold->key)
        ++*next;
    if (*next < STROKES) {
        const stroke s = a->strokes[(*next)++];
        a->exact += hold->start == s.down && hold->duration == s.up - s.down && hold->flags == 0;
    }
    a->total += hold->duration;
}

// At one instant, a release comes before a press.
static int by_time(const void *a, const void *b) {
    const dwell_edge *x = a, *y = b;
    const uint64_t first = 2 * x->time + x->state, second = 2 * y->time + y->state;
    return (first > second) - (first < second);
}

static const char *read_edges(stroke strokes[STROKES], dwell_edge edges[EDGES], uint32_t origin) {
    TRY(read_strokes(strokes));
    for (size_t i = 0; i < STROKES; i++) {
        edges[2 * i] = (dwell_edge){strokes[i].down, strokes[i].key, DWELL_DOWN};
        edges[2 * i + 1] = (dwell_edge){strokes[i].up, strokes[i].key, DWELL_UP};
    }
    qsort(edges, EDGES, sizeof edges[0], by_time);
    for (size_t i = 0; i < EDGES; i++)
        edges[i].time = (uint32_t)(edges[i].time + origin);
    return NULL;
}

static const char *meter_typing(uint64_t max_reading, uint32_t origin) {
    stroke strokes[STROKES];
    dwell_edge edges[EDGES];
    TRY(read_edges(strokes, edges, origin));

    audit a = {.strokes = strokes};
    const dwell_meter_config config = {
        .clock = {.max_reading = max_reading}, .on_hold = audit_hold, .user = &a};
    dwell_meter m;
    dwell_key_slot slots[COUNT(a.next)];
    OK(dwell_meter_init(&m, &config, slots, COUNT(slots), origin));
    OK(dwell_meter_feed(&m, edges, COUNT(edges), NULL));
    CHECK(a.exact == STROKES && a.total == 1615105331);

    dwell_hold longest;
    dwell_key_stats stats;
    CHECK(dwell_meter_longest(&m, &longest) == DWELL_OK && longest.key == 2 &&
          longest.duration == 309238);
    CHECK(dwell_meter_stats(&m, 9, &stats) == DWELL_OK && stats.shortest == 2801);
    return NULL;
}

TEST(meter_gives_all_13750_published_hold_times) {
    TRY(meter_typing(DWELL_NEVER_WRAPS, 0));
    TRY(meter_typing(UINT32_MAX, WRAPS_HALF_WAY));
    return NULL;
}

TEST(keypad_gives_all_13750_published_hold_times) {
    stroke strokes[STROKES];
    dwell_edge edges[EDGES];
    TRY(read_edges(strokes, edges, WRAPS_HALF_WAY));

    audit a = {.strokes = strokes};
    dwell_keypad k;
    dwell_keypad_key keys[COUNT(a.next)];
    dwell_keypad_event e;
    uint32_t closed = 0;
    OK(dwell_keypad_init(&k, &(dwell_keypad_config){.every_edge = 1}, keys, COUNT(keys)));
    OK(dwell_keypad_scan(&k, &closed, 1, WRAPS_HALF_WAY));
    for (const dwell_edge *edge = edges; edge < edges + EDGES; edge++) {
        closed ^= 1u << edge->key;
        OK(dwell_keypad_scan(&k, &closed, 1, (uint32_t)edge->time));
        const uint32_t time = (uint32_t)edge->time - WRAPS_HALF_WAY;
        while (dwell_keypad_next(&k, &e) == DWELL_OK)
            if (e.kind == DWELL_KEYPAD_RELEASE)
                audit_hold(&a, &(dwell_hold){time - e.duration, e.duration, e.key, e.flags, 0});
    }
    CHECK(a.exact == STROKES && a.total == 1615105331);
    CHECK(dwell_keypad_longest(&k, &e) == DWELL_OK && e.key == 2 && e.duration == 309238);
    return NULL;
}
