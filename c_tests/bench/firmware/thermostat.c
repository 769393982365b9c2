// Five keys and a table of actions.
#include "chip.h"
#include <dwell.h>

enum { UP, DOWN, OK, POWER, TALK, KEYS };

static const dwell_action actions[] = {
    {.key = UP, .kind = DWELL_GESTURE_PRESS, .repeat = 200, .fastest = 40},
    {.key = DOWN, .kind = DWELL_GESTURE_PRESS, .repeat = 200, .fastest = 40},
    {.key = OK},
    {.key = OK, .taps = 2},
    {.key = POWER, .kind = DWELL_GESTURE_LONG_PRESS, .held = 2000},
    {.key = POWER, .kind = DWELL_GESTURE_LONG_PRESS, .held = 10000},
    {.key = TALK, .kind = DWELL_GESTURE_PRESS},
    {.key = TALK, .kind = DWELL_GESTURE_RELEASE},
    {.key = DWELL_BOTH(UP, DOWN)},
};

static dwell_keypad keypad;
static dwell_keypad_key keys[KEYS];
static dwell_gestures gestures;

int main(void) {
    const dwell_keypad_config timing = {.debounce = 10, .long_press = 500};
    const dwell_gestures_config config = {.multi_tap = 250, .chord = 50};
    if (dwell_keypad_init(&keypad, &timing, keys, KEYS) != DWELL_OK ||
        dwell_gestures_init(&gestures, &config, &keypad) != DWELL_OK ||
        dwell_gestures_set_actions(&gestures, actions, sizeof actions / sizeof *actions) !=
            DWELL_OK)
        return 1;

    for (;;) {
        const uint32_t closed = INPUTS;
        dwell_gesture gesture;
        dwell_gestures_scan(&gestures, &closed, 1, MILLISECONDS);
        while (dwell_gestures_next(&gestures, &gesture) == DWELL_OK)
            OUTPUTS = gesture.action;
    }
}
