// A 4 x 4 matrix with plain events.
#include "chip.h"
#include <dwell.h>

enum { ROWS = 4, COLUMNS = 4 };

static dwell_keypad keypad;
static dwell_keypad_key keys[ROWS * COLUMNS];

int main(void) {
    const dwell_keypad_config config = {.columns = COLUMNS, .debounce = 10, .long_press = 500};
    if (dwell_keypad_init(&keypad, &config, keys, ROWS * COLUMNS) != DWELL_OK)
        return 1;

    for (;;) {
        uint32_t rows[ROWS];
        dwell_keypad_event event;
        for (uint32_t row = 0; row < ROWS; row++) {
            OUTPUTS = 1u << row;
            rows[row] = INPUTS;
        }
        dwell_keypad_scan(&keypad, rows, ROWS, MILLISECONDS);
        while (dwell_keypad_next(&keypad, &event) == DWELL_OK)
            OUTPUTS = event.key;
    }
}
