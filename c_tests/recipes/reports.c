// Runs the recipes for a GUI and for USB. .ci/recipes puts them in reports.h.
#include <stdio.h>

#include "reports.h"

static uint32_t now, pins;
static int masked;
uint32_t micros(void) { return now; }
uint32_t read_pins(void) { return pins; }
void mask_interrupts(void) { masked++; }
void unmask_interrupts(void) { masked--; }
void on_key(const dwell_keypad_event *event) { (void)event; }

static void keep(uint32_t closed) {
    pins = closed;
    for (int scan = 0; scan < 50; scan++, now += 1000)
        scan_keys();
}

static bool reads(bool is_new, uint32_t key, bool is_down) {
    uint32_t got_key;
    bool got_down;
    return read_key(&got_key, &got_down) == is_new && got_key == key && got_down == is_down;
}

static bool reports(const char *wanted) {
    uint8_t report[8];
    memset(report, 0xFF, sizeof report);
    fill_report(report, (const uint8_t *)"abcdefghijklmnop");
    return memcmp(report, wanted, sizeof report) == 0;
}

int main(void) {
    dwell_keypad_init(&keypad, &(dwell_keypad_config){.debounce = DEBOUNCE}, keys, KEYS);
    keep(0);
    bool ok = reads(false, 0, false);
    keep(1 << 3), keep(0), keep(1 << 5); // The GUI is busy through a whole tap.
    ok &= reads(true, 3, true) && reads(true, 3, false) && reads(true, 5, true) &&
          reads(false, 5, true);
    keep(0x8001);
    ok &= reports("\0\0ap\0\0\0\0");
    keep(0xFF);
    ok &= reports("\0\0abcdef") && masked == 0;
    puts(ok ? "-- the recipes for a GUI and USB: ok" : "the recipe for a GUI or USB is wrong");
    return !ok;
}
