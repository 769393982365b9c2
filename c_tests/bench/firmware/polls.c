// Polls keypads once a millisecond on an emulated board. As for measure.c, `count` takes the
// instructions between `begin` and `end`, and pairs each count with a line printed here.
#include "../../firmware/board.h"
#include <dwell.h>

enum { MOST_ROWS = 6, MOST_KEYS = 126 };

#define OPAQUE __attribute__((noipa))
static OPAQUE void begin(void) {}
static OPAQUE void end(void) {}

static dwell_keypad keypad;
static dwell_keypad_key keys[MOST_KEYS];
static uint32_t now, events;

// A call that is refused early would look cheap.
static void require(int condition) {
    if (!condition)
        fault();
}

static OPAQUE void poll(const uint32_t *rows, size_t row_count) {
    dwell_keypad_event event;
    require(dwell_keypad_scan(&keypad, rows, row_count, now++) == DWELL_OK);
    while (dwell_keypad_next(&keypad, &event) == DWELL_OK)
        events++;
}

// Lets these levels settle, and then measures one poll. The stack is not measured, so it is 0.
static void measure(const char *name, const char *variant, const uint32_t *rows, size_t row_count) {
    for (int polls = 0; polls < 30; polls++)
        poll(rows, row_count);
    begin();
    poll(rows, row_count);
    end();
    print(name);
    print(variant);
    print(" 1 0\n");
}

// The key that is held is the last, so that a search for it can leave nothing out.
static void matrix(const char *variant, uint32_t row_count, uint32_t columns) {
    const dwell_keypad_config config = {.columns = columns, .debounce = 10, .long_press = 500};
    uint32_t rows[MOST_ROWS] = {0};
    events = 0;
    require(dwell_keypad_init(&keypad, &config, keys, row_count * columns) == DWELL_OK);
    measure("program-idle", variant, rows, row_count);
    rows[row_count - 1] = 1u << (columns - 1);
    measure("program-held", variant, rows, row_count);
    require(events == 1);
}

int main(void) {
    matrix("-16", 4, 4);
    matrix("-126", 6, 21);
    return 0;
}
