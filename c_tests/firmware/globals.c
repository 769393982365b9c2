// Linked with vendor.ld, this shows that Dwell adds no section that shifts the image of .data.
#include "board.h"

#include <dwell.h>

static volatile int five = 5;

int main(void) {
    const uint32_t times[] = {1, 9};
    dwell_longest longest;
    const int ok = five == 5 && dwell_slowest_key(times, "ab", 2, &longest) == DWELL_OK;
    print("an_initialised_global_keeps_its_value: ");
    print(ok ? "ok\n" : "FAILED\n");
    return !ok;
}
