// One button with plain events.
#include "chip.h"
#include <dwell.h>

static dwell_button button;

int main(void) {
    const dwell_keypad_config config = {.debounce = 10, .long_press = 500};
    if (dwell_button_init(&button, &config) != DWELL_OK)
        return 1;

    for (;;) {
        dwell_keypad_event event;
        dwell_button_scan(&button, INPUTS & 1, MILLISECONDS);
        while (dwell_button_next(&button, &event) == DWELL_OK)
            OUTPUTS = event.duration;
    }
}
