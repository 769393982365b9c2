// A meter that polls four switches, and reports each hold.
#include "chip.h"
#include <dwell.h>

enum { KEYS = 4 };
static dwell_meter meter;
static dwell_key_slot slots[KEYS];

static void on_hold(void *user, const dwell_hold *hold) {
    (void)user;
    OUTPUTS = (uint32_t)hold->duration;
}

int main(void) {
    const dwell_meter_config config = {.clock = {.max_reading = UINT32_MAX},
                                       .press_debounce = 5,
                                       .release_debounce = 5,
                                       .on_hold = on_hold};
    if (dwell_meter_init(&meter, &config, slots, KEYS, MILLISECONDS) != DWELL_OK)
        return 1;

    for (;;) {
        const uint32_t pins = INPUTS;
        dwell_meter_scan(&meter, &pins, 1, MILLISECONDS);
    }
}
