// A 4 x 4 matrix in an ordinary loop, which stalls once while the millisecond counter wraps.
#include <dwell.h>
#include <stdio.h>

enum { ROWS = 4, COLUMNS = 4 };
static const char labels[] = "123A456B789C*0#D";

// This stands in for driving one row and reading its columns, `ms` after start-up.
static uint32_t read_row(uint32_t row, uint32_t ms) {
    static const struct {
        uint32_t key, from, to;
    } fingers[] = {{5, 100, 180}, {0, 150, 900}, {14, 1000, 1200}};
    uint32_t closed = 0;
    for (size_t i = 0; i < sizeof fingers / sizeof *fingers; i++) {
        const uint32_t key = fingers[i].key, bounce = fingers[i].from + 1;
        if (key / COLUMNS == row && ms >= fingers[i].from && ms < fingers[i].to && ms != bounce)
            closed |= 1u << key % COLUMNS;
    }
    return closed;
}

static void print_event(const dwell_keypad_event *e) {
    if (e->kind == DWELL_KEYPAD_PRESS)
        printf("%c pressed\n", labels[e->key]);
    else if (e->kind == DWELL_KEYPAD_LONG_PRESS)
        printf("%c long press\n", labels[e->key]);
    else if (e->kind == DWELL_KEYPAD_RELEASE)
        printf("%c held for %lu ms%s\n", labels[e->key], (unsigned long)e->duration,
               e->flags & DWELL_KEYPAD_PARTIAL ? " (partial)" : "");
}

int main(void) {
    const dwell_keypad_config config = {.columns = COLUMNS, .debounce = 10, .long_press = 500};
    dwell_keypad keypad;
    dwell_keypad_key keys[ROWS * COLUMNS];
    dwell_keypad_event event;
    if (dwell_keypad_init(&keypad, &config, keys, ROWS * COLUMNS) != DWELL_OK)
        return 1;

    for (uint32_t ms = 0; ms < 6000; ms += ms == 1100 ? 4000 : 1) { // The stall takes 4 s.
        uint32_t rows[ROWS];
        for (uint32_t row = 0; row < ROWS; row++)
            rows[row] = read_row(row, ms);
        dwell_keypad_scan(&keypad, rows, ROWS, ms - 500); // The counter wraps 500 ms in.
        while (dwell_keypad_next(&keypad, &event) == DWELL_OK)
            print_event(&event);
    }
    if (dwell_keypad_longest(&keypad, &event) == DWELL_OK)
        printf("the longest was %c\n", labels[event.key]);
    return 0;
}
