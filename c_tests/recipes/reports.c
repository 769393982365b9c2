// Runs the recipes for a GUI and for USB. .ci/recipes puts them in reports.h.
#include <stdio.h>

#include "reports.h"

static uint32_t now, pins;
static int masked, maskings;
static bool ok = true;
uint32_t micros(void) { return now; }
uint32_t read_pins(void) { return pins; }
void mask_interrupts(void) { masked++, maskings++; }
void unmask_interrupts(void) { masked--; }
void on_key(const dwell_keypad_event *event) { (void)event; }

static void keep(uint32_t closed, int milliseconds) {
    pins = closed;
    for (int scan = 0; scan < milliseconds; scan++, now += 1000)
        scan_keys();
}

static void expect(const char *name, const char *wanted, const char *got) {
    if (strcmp(wanted, got) != 0) {
        printf("%s: wanted \"%s\", and got \"%s\"\n", name, wanted, got);
        ok = false;
    }
}

// In `fingers`, A presses the first key and a releases it. A dash is a wait of a second, and at a
// dot the GUI reads. `seen` has the presses and releases that the GUI acts on, and the same dots.
static const struct {
    const char *name, *fingers, *seen;
} gui_cases[] = {
    {"no key", "..", ".."},
    {"a tap", "B..b.", "B..b."},
    {"a long press", "A.-.a.", "A..a."},
    {"a roll", "A.B.a.b.", "A.aB..b."},
    {"a tap within a hold", "A.B.b.-.a.", "A.aB.b..."},
    {"a roll of three", "A.B.C.a.b.c.", "A.aB.bC...c."},
    {"a key that comes back", "A.B.a.A.b.a.", "A.aB..bA..a."},
    {"taps during a redraw", "AaAaB.b.", "AaAaB.b."},
    {"a roll during a redraw", "ABab.", "AaBb."},
};

// This GUI follows the rule of LVGL's keypad. It acts only when the state changes, whichever key
// is named, and a release belongs to the key of the read before.
static char *read_as_gui(char *seen, const char *end) {
    static uint32_t previous_key;
    static bool was_down;
    for (bool ask_again = true; ask_again && seen < end;) {
        uint32_t key;
        bool is_down;
        ask_again = read_key(&key, &is_down);
        if (is_down != was_down)
            *seen++ = (char)(is_down ? 'A' + key : 'a' + previous_key);
        previous_key = key;
        was_down = is_down;
    }
    *seen++ = '.';
    return seen;
}

static void check_gui(void) {
    for (size_t i = 0; i < sizeof gui_cases / sizeof *gui_cases; i++) {
        char seen[64] = "", *next = seen;
        for (const char *step = gui_cases[i].fingers; *step; step++) {
            if (*step == '.')
                next = read_as_gui(next, seen + sizeof seen / 2);
            else if (*step == '-')
                keep(pins, 1000);
            else
                keep(*step < 'a' ? pins | 1u << (*step - 'A') : pins & ~(1u << (*step - 'a')), 50);
        }
        expect(gui_cases[i].name, gui_cases[i].seen, seen);
    }
}

// The reports are those of the HID specification 1.11, appendices B and C.
static const uint8_t usages[KEYS] = {0,    0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A,
                                     0xE0, 0xE1, 0xE2, 0xE3, 0xE4, 0xE5, 0xE6, 0xE7};
static const struct {
    const char *name;
    uint32_t closed;
    const char *report;
} usb_cases[] = {
    {"two letters", 0x0082, "00 00 04 0A 00 00 00 00"},
    {"Shift and a letter", 0x0202, "02 00 04 00 00 00 00 00"},
    {"the first and the last modifier", 0x8100, "81 00 00 00 00 00 00 00"},
    {"six keys and every modifier", 0xFF7E, "FF 00 04 05 06 07 08 09"},
    {"seven keys", 0x00FE, "00 00 01 01 01 01 01 01"},
    {"seven keys and two modifiers", 0x21FE, "21 00 01 01 01 01 01 01"},
    {"Fn and six keys", 0x007F, "00 00 04 05 06 07 08 09"},
    {"all keys up again", 0, "00 00 00 00 00 00 00 00"},
};

static void check_usb(void) {
    for (size_t i = 0; i < sizeof usb_cases / sizeof *usb_cases; i++) {
        uint8_t r[8];
        char text[32];
        memset(r, 0xFF, sizeof r);
        keep(usb_cases[i].closed, 50);
        fill_report(r, usages);
        sprintf(text, "%02X %02X %02X %02X %02X %02X %02X %02X", r[0], r[1], r[2], r[3], r[4], r[5],
                r[6], r[7]);
        expect(usb_cases[i].name, usb_cases[i].report, text);
    }
}

static void run(void (*check)(void)) {
    maskings = 0;
    check();
    if (maskings == 0 || masked != 0) {
        puts("a recipe could be interrupted, or left interrupts masked");
        ok = false;
    }
}

int main(void) {
    const dwell_keypad_config config = {.debounce = DEBOUNCE, .long_press = LONG_PRESS};
    dwell_keypad_init(&keypad, &config, keys, KEYS);
    keep(0, 50);
    run(check_gui);
    run(check_usb);
    if (ok)
        puts("-- the recipes for a GUI and USB: ok");
    return !ok;
}
