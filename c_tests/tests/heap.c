// Some heaps give only the alignment of a pointer, though a uint64_t asks for more.
#include "test.h"

// Each object lies one pointer past a multiple of 16.
static void *allocate(char **heap, size_t size) {
    char *const object = *heap + (sizeof(void *) - (uintptr_t)*heap) % 16;
    *heap = object + size;
    return object;
}
#define NEW(type, count) allocate(&heap, (count) * sizeof(type))
#define HEAP() \
    void *memory[1024 / sizeof(void *)]; \
    char *heap = (char *)memory

TEST(a_keypad_and_its_gestures_work_on_any_heap) {
    HEAP();
    dwell_keypad *k = NEW(dwell_keypad, 1);
    dwell_gestures *g = NEW(dwell_gestures, 1);
    dwell_action *row = NEW(dwell_action, 1);
    dwell_gesture *out = NEW(dwell_gesture, 1);
    *row = (dwell_action){.key = 1, .kind = DWELL_GESTURE_RELEASE};
    OK(dwell_keypad_init(k, &(dwell_keypad_config){0}, NEW(dwell_keypad_key, 2), 2));
    OK(dwell_gestures_init(g, &(dwell_gestures_config){0}, k));
    OK(dwell_gestures_set_actions(g, row, 1));
    for (uint32_t now = 0; now < 30; now++)
        OK(dwell_gestures_scan(g, &(uint32_t){now / 10 == 1 ? 2 : 0}, 1, now));
    CHECK(dwell_gestures_next(g, out) == DWELL_OK && out->action == 0 && out->duration == 10);
    return NULL;
}

TEST(a_meter_works_on_any_heap) {
    HEAP();
    const dwell_meter_config config = {.clock = {.max_reading = DWELL_NEVER_WRAPS}};
    dwell_meter *m = NEW(dwell_meter, 1);
    dwell_hold hold;
    dwell_key_stats stats;
    OK(dwell_meter_init(m, &config, NEW(dwell_key_slot, 2), 2, 0));
    for (uint32_t scan = 0; scan < 30; scan++)
        OK(dwell_meter_scan(m, &(uint32_t){scan / 10 == 1 ? 2 : 0}, 1, (uint64_t)scan << 32));
    CHECK(dwell_meter_longest(m, &hold) == DWELL_OK && hold.duration == 10ull << 32);
    CHECK(dwell_meter_stats(m, 1, &stats) == DWELL_OK && stats.resolution == 1ull << 32);
    return NULL;
}

TEST(a_tracker_works_on_any_heap) {
    HEAP();
    const dwell_tracker_config config = {.clock = {.max_reading = DWELL_NEVER_WRAPS}};
    dwell_tracker *t = NEW(dwell_tracker, 1);
    dwell_longest longest;
    OK(dwell_tracker_init(t, &config, 5));
    OK(dwell_tracker_record(t, 7, 5 + (1ull << 40), NULL));
    CHECK(dwell_tracker_longest(t, &longest) == DWELL_OK && longest_is(longest, 7, 1ull << 40, 0));
    return NULL;
}
